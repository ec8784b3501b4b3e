import Budgets

package enum Role: String, CaseIterable, Comparable, Sendable {
  case read, write, admin

  private var rank: Int {
    switch self {
    case .read: 0
    case .write: 1
    case .admin: 2
    }
  }

  package static func < (left: Role, right: Role) -> Bool { left.rank < right.rank }
}

/// Who is asking, as far as the server can tell.
enum Caller: Sendable {
  case key(APIKey)
  /// A request from this machine to a server that has no keys.
  case local
  /// Any other request to a server that has no keys.
  case stranger
  case keyless(mayRead: Bool)
  case unknownKey

  static let nobody = Caller.keyless(mayRead: false)

  /// Tells one key from another, and gives away nothing of it.
  var keyID: String? { if case .key(let key) = self { String(key.digest.prefix(16)) } else { nil } }

  var keyName: String? { if case .key(let key) = self { key.name } else { nil } }
  var revocation: Cancellation? { if case .key(let key) = self { key.revocation } else { nil } }

  func require(_ role: Role?) throws(Problem) {
    guard let role else { return }
    switch self {
    case .local: return
    case .key(let key):
      guard key.role < role else { return }
      throw Problem(
        .forbidden,
        "This needs the role '\(role.rawValue)', and the key has '\(key.role.rawValue)'. Use a key with that role.")
    case .stranger where role == .read, .keyless(mayRead: true) where role == .read: return
    case .stranger:
      throw Self.unauthorized(
        "This server has no key, so it allows more than reads only to a loopback address, and not through a proxy or from another site's page. "
          + "Start it with MARQUEE_API_KEY set (or --keys FILE), and send 'Authorization: Bearer KEY'.")
    case .keyless:
      throw Self.unauthorized("This needs a key with the role '\(role.rawValue)'. Send 'Authorization: Bearer KEY'.")
    case .unknownKey:
      throw Self.unauthorized(
        "The key is not one of this server's. Check it, and send it as 'Authorization: Bearer KEY'.")
    }
  }

  private static func unauthorized(_ detail: String) -> Problem {
    Problem(.unauthorized, detail, headers: ["WWW-Authenticate": "Bearer realm=\"marquee\""])
  }
}
