import MarqueeBudgets
import MarqueeModel
import MarqueeServices

/// Who is asking, as far as the server can tell.
enum Caller: Sendable {
  case key(APIKey)
  case session(SignedIn)
  /// A request from this machine without a key, on a server that trusts such requests.
  case local
  case keyless(mayRead: Bool)
  case unknownKey
  /// A session's token that this server does not know, or has yet to look up.
  case unknownToken(digest: String)

  /// What the repository lets the caller see.
  var viewer: Viewer {
    switch self {
    case .key(let key): key.actsAsOwner ? .owner : Viewer(keyWith: key.role)
    case .session(let session): Viewer(role: session.role, userID: session.userID)
    case .local: .owner
    case .keyless, .unknownKey, .unknownToken: .stranger
    }
  }

  /// Tells one key or user from another, for the rate limit and for idempotency keys. It ends in a colon, and gives
  /// away no secret.
  var scope: String? {
    switch self {
    case .key(let key): "\(key.digest.prefix(16)):"
    case .session(let session): StoredAnswer.prefix(ofUser: session.userID)
    case .local, .keyless, .unknownKey, .unknownToken: nil
    }
  }

  /// The name that the history shows.
  var name: String? { if case .key(let key) = self { key.name } else { session?.name } }

  var session: SignedIn? { if case .session(let session) = self { session } else { nil } }

  var revocation: Cancellation? { if case .key(let key) = self { key.revocation } else { session?.revocation } }

  /// The highest role that the caller has, if any.
  private var role: Role? {
    switch self {
    case .key(let key): key.role
    case .session(let session): session.role
    case .local: .admin
    case .keyless(let mayRead): mayRead ? .read : nil
    case .unknownKey, .unknownToken: nil
    }
  }

  func has(_ wanted: Role) -> Bool { role.map { $0 >= wanted } ?? false }

  /// A 401 does not name the role, which would show a stranger that the route exists.
  func require(_ wanted: Role?) throws(Problem) {
    guard let wanted, !has(wanted) else { return }
    switch self {
    case .key(let key):
      let remedy = wanted == .member ? "Sign in, or use a key with the role 'write'." : "Use a key with that role."
      throw Problem(
        .forbidden, "This needs the role '\(wanted.rawValue)', and the key has '\(key.role.rawValue)'. \(remedy)")
    case .session(let session):
      throw Problem(
        .forbidden,
        "This needs the role '\(wanted.rawValue)', and you have '\(session.role.rawValue)'. An admin can change that.")
    case .unknownKey:
      throw Problem(
        .unauthorized, "The key is not one of this server's. Check it, and send it as 'Authorization: Bearer KEY'.")
    case .unknownToken: throw Self.sessionEnded
    case .keyless, .local:
      throw Problem(
        .unauthorized,
        "This request needs a key. Send it as 'Authorization: Bearer KEY', or sign in with POST /v1/sessions. "
          + "If you run this server, \(APIKey.howToMake).")
    }
  }

  static let sessionEnded = Problem(
    .unauthorized, "The session is unknown or has ended. Sign in with POST /v1/sessions.")
}
