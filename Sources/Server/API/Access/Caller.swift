import MarqueeBudgets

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
  /// A request from this machine without a key, on a server that trusts such requests.
  case local
  case keyless(mayRead: Bool)
  case unknownKey

  static let nobody = Caller.keyless(mayRead: false)

  /// Tells one key from another, and gives away nothing of it.
  var keyID: String? { if case .key(let key) = self { String(key.digest.prefix(16)) } else { nil } }

  var keyName: String? { if case .key(let key) = self { key.name } else { nil } }
  var revocation: Cancellation? { if case .key(let key) = self { key.revocation } else { nil } }

  /// The highest role that the caller has, if any.
  private var role: Role? {
    switch self {
    case .key(let key): key.role
    case .local: .admin
    case .keyless(let mayRead): mayRead ? .read : nil
    case .unknownKey: nil
    }
  }

  func has(_ wanted: Role) -> Bool { role.map { $0 >= wanted } ?? false }

  /// A 401 does not name the role, which would show a stranger that the route exists.
  func require(_ wanted: Role?) throws(Problem) {
    guard let wanted, !has(wanted) else { return }
    switch self {
    case .key(let key):
      throw Problem(
        .forbidden,
        "This needs the role '\(wanted.rawValue)', and the key has '\(key.role.rawValue)'. Use a key with that role.")
    case .unknownKey:
      throw Self.unauthorized(
        "The key is not one of this server's. Check it, and send it as 'Authorization: Bearer KEY'.")
    case .keyless, .local:
      throw Self.unauthorized(
        "This request needs a key. Send it as 'Authorization: Bearer KEY'. If you run this server, \(APIKey.howToMake)."
      )
    }
  }

  private static func unauthorized(_ detail: String) -> Problem {
    Problem(.unauthorized, detail, headers: ["WWW-Authenticate": "Bearer realm=\"marquee\""])
  }
}
