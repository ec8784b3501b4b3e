import Foundation
import MarqueeClient

/// Signing in and out. A file holds the copy of one user at a time.
extension OfflineCatalog {
  /// Starts a session, and fetches the first page of the copy, after which the catalog can be read and written.
  ///
  /// Signing in again as the same user keeps the copy and its writes. Another user's copy is removed first, which fails
  /// with `UnsentWrites` if it has any.
  public func signIn(name: String, password: String) async throws {
    let session = try await server.signIn(name: name, password: password)
    do {
      try await signIn(with: DeviceFile.Account(token: session.token, user: session.user))
    } catch let error as UnsentWrites {
      try? await server.using(key: session.token).signOut()
      throw error
    }
  }

  /// Does the same with a session's token or an API key. A key from the keys file has no user, so its copy is read-only.
  public func signIn(key: String) async throws {
    var account = DeviceFile.Account(token: key)
    do {
      account.user = try await server.using(key: key).me()
    } catch Problem.Code.forbidden {
      account.user = nil
    }
    try await signIn(with: account)
  }

  private func signIn(with account: DeviceFile.Account) async throws {
    let earlier = try file.value(of: .account)
    // The id alone may have gone to somebody else, on another server or after a restore.
    let isSameUser = earlier?.user?.id == account.user?.id && earlier?.user?.createdAt == account.user?.createdAt
    let replacesUser = earlier != nil && (!isSameUser || account.user == nil)
    let identity = try file.value(of: .identity)
    if replacesUser { try erase(discardingUnsentWrites: false) }
    stopSyncing()
    try file.database.transaction {
      try file.set(.account, to: account)
      try file.changeIdentity { _ in }
      // A restore ends every session. The writes that it took back must reach the server before any later one.
      try file.outbox.doubtApplied()
    }
    connection = .idle
    defer { startSyncing() }
    if replacesUser, earlier?.token != account.token { await leaveServer(as: earlier, identity) }
    guard try file.value(of: .shown) == nil else { return }
    try await inTurn { catalog, client in try await catalog.pull(with: client, onlyFirstPage: true) }
  }

  /// Removes the copy and the token, and ends the session if the server can be reached.
  ///
  /// - Parameter discardingUnsentWrites: Without it, this throws `UnsentWrites` if any write is unsent or refused.
  public func signOut(discardingUnsentWrites: Bool = false) async throws {
    let account = try file.value(of: .account)
    let identity = try file.value(of: .identity)
    try erase(discardingUnsentWrites: discardingUnsentWrites)
    await leaveServer(as: account, identity)
  }

  /// Signing out must work without a network, so this may fail. The session then expires by itself.
  private func leaveServer(as account: DeviceFile.Account?, _ identity: DeviceFile.Identity?) async {
    guard let account, let identity else { return }
    let client = server.using(key: account.token)
    for id in identity.retiredIDs + (identity.pushedCount > 0 ? [identity.clientID] : []) {
      _ = try? await client.send(CatalogRequest("DELETE", "/v1/sync/clients/\(id)"))
    }
    try? await client.signOut()
  }

  /// A client with the same session, for what only the server can do, such as a search or a look-up.
  public func onlineClient() throws -> Client {
    guard let account = try file.value(of: .account) else { throw Problem.signedOut }
    return Client(url: wish.url, key: account.token, configuration: configuration)
  }

  private func erase(discardingUnsentWrites: Bool) throws {
    let count = try file.outbox.count(.unsent) + file.outbox.count(.refused)
    guard discardingUnsentWrites || count == 0 else { throw UnsentWrites(count: count) }
    stopSyncing()
    try file.erase()
    announce(recordsChanged: true)
  }
}

/// Removing the copy would lose writes that exist nowhere else.
///
///     do { try await catalog.signOut() } catch let error as UnsentWrites { askWhetherToDiscard(error.count) }
public struct UnsentWrites: LocalizedError, Hashable, CustomStringConvertible {
  /// The unsent and the refused writes together.
  public let count: Int

  public var description: String {
    "The copy holds \(count == 1 ? "a write" : "\(count) writes") that the server has not applied. "
      + "Sync as the user who saved them, or sign out and discard them."
  }

  public var errorDescription: String? { description }
}
