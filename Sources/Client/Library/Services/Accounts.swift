import Foundation

/// A user, as they see themselves.
///
///     if try await catalog.me().role == .admin { showSettings() }
public struct UserAccount: Codable, Hashable, Identifiable, Sendable {
  /// What a user may do.
  public struct Role: Choice {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let read = Role(rawValue: "read")
    public static let member = Role(rawValue: "member")
    public static let write = Role(rawValue: "write")
    public static let admin = Role(rawValue: "admin")
  }

  public let id: Int
  public let name: String
  public let role: Role
  public let hasPassword: Bool
  public let createdAt: Date
}

/// What signing in gives. Keep its token as you would a password.
///
///     let session = try await catalog.signIn(name: "ann", password: password)
///     let mine = catalog.using(key: session.token)
public struct UserSession: Codable, Hashable, Sendable {
  public let token: String
  /// When the session ends, unless it is used before then.
  public let expiresAt: Date
  public let user: UserAccount
}

extension Client {
  /// Starts a session. A wrong name or password throws `unauthorized`, and too many of them `rateLimited`.
  public func signIn(name: String, password: String) async throws -> UserSession {
    try await startSession(["name": name, "password": password])
  }

  /// Uses up an invitation's token to set the user's password, and starts a session.
  public func signIn(invitation: String, newPassword: String) async throws -> UserSession {
    try await startSession(["invitation": invitation, "password": newPassword])
  }

  /// Ends the session whose token this client has. It also succeeds if the session has ended already.
  public func signOut() async throws {
    do {
      _ = try await send(CatalogRequest("DELETE", "/v1/sessions/current"))
    } catch Problem.Code.unauthorized {
      return
    }
  }

  /// The user for whom this client acts. An API key from the keys file has none, and gets `forbidden`.
  public func me() async throws -> UserAccount { try await read(CatalogRequest("GET", "/v1/me")) }

  /// It sends no key, which may be one that has expired. It is tried once, because an invitation works only once, and
  /// because waiting does not outlast the limit on wrong passwords.
  private func startSession(_ credentials: [String: String]) async throws -> UserSession {
    var stranger = using(key: nil)
    stranger.retryLimit = 0
    return try await stranger.read(CatalogRequest("POST", "/v1/sessions", body: JSONBody(credentials)))
  }
}
