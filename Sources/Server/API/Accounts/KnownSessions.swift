import MarqueeBudgets
import MarqueeModel
import MarqueeServices
import Synchronization

/// The user behind a request's token.
struct SignedIn: Sendable {
  let sessionID: Int
  let userID: Int
  var name: String
  var role: Role
  /// Set once the session has ended or has a lower role. Its streams and downloads then end.
  var revocation = Cancellation()
}

/// Remembers the sessions that are in use, so that a request with a token needs no query.
///
/// Every write that could end a session raises a counter in the database. This server looks at the counter after each
/// of its own such writes, and once a second for those of other replicas. If it has risen, all the sessions are read
/// again. While the counter cannot be read, no remembered session is trusted.
final class KnownSessions: Sendable {
  private static let trustedFor = Duration.seconds(4)
  /// A session is forgotten after this many seconds without a request, unless it has a stream open.
  private static let idleLimit = 600

  private struct Entry {
    var user: SignedIn
    var stored: Session
    var lastSeen: Int

    /// - Parameter account: `nil` if the session has ended.
    func updated(to account: Account?) -> Entry? {
      guard let account, account.id == user.userID else {
        user.revocation.cancel()
        return nil
      }
      var entry = self
      if account.role < user.role { exchange(&entry.user.revocation, with: Cancellation()).cancel() }
      entry.user.name = account.name
      entry.user.role = account.role
      return entry
    }
  }

  private struct State {
    /// By the token's digest.
    var entries: [String: Entry] = [:]
    /// The value of the counter for which the entries are right.
    var accessChanges = 0
    /// Until when the entries may be used without another look at the counter.
    var trustedUntil = Instant.now
  }

  private let store: any CatalogStore
  private let state = Mutex(State())
  /// Held during a whole `refresh`, so that one which finds nothing to do returns only after the other has finished.
  private let refreshing = Mutex(())
  private let ticker = Ticker()

  init(store: any CatalogStore) {
    self.store = store
    ticker.start(everyMilliseconds: 1000) { [weak self] in
      self?.tick()
      return self != nil
    }
  }

  var count: Int { state.withLock { $0.entries.count } }

  /// Returns `nil` if the token has to be looked up. It never blocks.
  func find(_ digest: String, at now: Int = Timestamp.now) -> SignedIn? {
    let found = state.withLock { state -> (user: SignedIn, isUseDue: Bool)? in
      guard let index = state.entries.index(forKey: digest), .now < state.trustedUntil,
        now < state.entries.values[index].stored.expiresAt
      else { return nil }
      let isUseDue = now - state.entries.values[index].stored.lastUsedAt >= Session.useInterval
      if isUseDue { state.entries.values[index].stored.lastUsedAt = now }
      state.entries.values[index].lastSeen = now
      return (state.entries.values[index].user, isUseDue)
    }
    if let found, found.isUseDue {
      store.write(as: .housekeeping) { [id = found.user.sessionID] in
        try $0.store.noteUse(ofSession: id, at: now)
      } completion: { _ in
      }
    }
    return found?.user
  }

  /// Reads a session from the database. Returns `nil` if there is none, or if it has expired.
  func lookUp(_ digest: String, at now: Int = Timestamp.now) throws -> SignedIn? {
    guard try read({ try $0.session(withDigest: digest) }) != nil else { return nil }
    let user = try refreshing.withLock { _ -> SignedIn? in
      // It is read again under the lock, so that no refresh can come between reading it and remembering it.
      try update()
      guard let (session, account) = try read({ try $0.session(withDigest: digest) }), now < session.expiresAt else {
        return nil
      }
      let user = SignedIn(sessionID: session.id, userID: account.id, name: account.name, role: account.role)
      return state.withLock { state in
        let known = state.entries[digest]?.user ?? user
        state.entries[digest] = Entry(user: known, stored: session, lastSeen: now)
        return known
      }
    }
    // `find` notes the use. It gives nothing if the database has failed since, which is no reason to sign anybody out.
    return user.map { find(digest, at: now) ?? $0 }
  }

  /// Brings the remembered sessions up to date. If that fails, they are not trusted until it has succeeded.
  func refresh() {
    refreshing.withLock { _ in
      do { try update() } catch { state.withLock { $0.trustedUntil = .now } }
    }
  }

  private func update() throws {
    let start = Instant.now
    let known = state.withLock { $0.accessChanges }
    let (latest, sessions) = try read { reader -> (Int, [(session: Session, account: Account)]?) in
      let latest = try reader.value(of: .accessChanges)
      return (
        latest, latest == known ? nil : try reader.sessions(ids: state.withLock { $0.entries.values.map(\.stored.id) })
      )
    }
    let accounts = sessions.map { Dictionary(uniqueKeysWithValues: $0.map { ($0.session.id, $0.account) }) }
    state.withLock { state in
      state.accessChanges = latest
      state.trustedUntil = start + Self.trustedFor
      guard let accounts else { return }
      state.entries = state.entries.compactMapValues { $0.updated(to: accounts[$0.stored.id]) }
    }
  }

  private func tick() {
    guard count > 0 else { return }
    refresh()
    let now = Timestamp.now
    state.withLock { state in
      var idle: [String] = []
      for index in state.entries.indices where now - state.entries.values[index].lastSeen > Self.idleLimit {
        if now >= state.entries.values[index].stored.expiresAt { state.entries.values[index].user.revocation.cancel() }
        // Whoever else holds the revocation is a stream or a download that may yet have to be ended.
        if isKnownUniquelyReferenced(&state.entries.values[index].user.revocation) {
          idle.append(state.entries.keys[index])
        }
      }
      for digest in idle { state.entries[digest] = nil }
    }
  }

  private func read<Result>(_ body: (any CatalogReader) throws -> Result) throws -> Result {
    try store.read(as: .server, within: ReadBudget(time: TimeLimit(.read, until: .now + .seconds(2))), body)
  }
}
