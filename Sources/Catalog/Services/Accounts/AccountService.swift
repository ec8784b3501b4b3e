import MarqueeJSON
import MarqueeModel

/// Changes users, sessions and invitations. None of that is a changeset, so none of it reaches the history or the feed.
///
///     let ann = try work.accounts.create(named: "ann", role: .member, passwordHash: nil)
///     let expiresAt = try work.accounts.invite(ann.id, by: nil, digest: digestOfToken)
///
/// It is given hashes and digests, because hashing a password is too slow for the writer's thread.
package struct AccountService {
  /// What a request changes of an account. A `nil` leaves the value as it is.
  package struct Changes: Sendable {
    package var name: String?
    package var role: Role?
    package var passwordHash: String?

    package init(name: String? = nil, role: Role? = nil, passwordHash: String? = nil) {
      self.name = name
      self.role = role
      self.passwordHash = passwordHash
    }
  }

  let store: any CatalogWriter
  let now: Int

  // MARK: Users

  package func create(named name: String, role: Role, passwordHash: String?) throws -> Account {
    // The ids given out are quicker to read than the number of users, and never fewer.
    guard try store.value(of: .lastUser) < Account.limit || store.accountCount() < Account.limit else {
      throw CatalogError(.quotaExceeded, "A catalog can have \(Account.limit) users. Delete some first.")
    }
    let account = Account(
      id: try store.advance(.lastUser), name: name, role: role, passwordHash: passwordHash, createdAt: now)
    try save(account)
    return account
  }

  /// A new password ends the user's invitations, and all their sessions but the one that is kept.
  package func change(_ id: Int, _ changes: Changes, keepingSession keptID: Int? = nil) throws -> Account {
    var account = try store.existingAccount(id)
    guard id != Viewer.ownerID || changes.role ?? .admin == .admin else {
      throw CatalogError(.forbidden, "The user \(account.name.quoted) is the catalog's owner, and always an admin.")
    }
    let before = account
    account.name = changes.name ?? account.name
    account.role = changes.role ?? account.role
    account.passwordHash = changes.passwordHash ?? account.passwordHash
    guard account != before else { return account }
    if account.role < before.role { try store.deleteInvitations(issuedBy: id) }
    try save(account)
    // Devices keep users' names, and learn from this number that one has changed.
    if account.name != before.name { try store.noteRename(ofUser: id, at: try store.advance(.lastChange)) }
    if changes.passwordHash != nil {
      try store.deleteSessions(ids: try store.sessions(ofUser: id).map(\.id).filter { $0 != keptID })
      try store.deleteInvitations(of: id)
    }
    _ = try store.advance(.accessChanges)
    return account
  }

  package func delete(_ id: Int) throws {
    let account = try store.existingAccount(id)
    guard id != Viewer.ownerID else {
      throw CatalogError(.forbidden, "The user \(account.name.quoted) is the catalog's owner, and cannot be deleted.")
    }
    try store.erase(account, at: now)
    try store.deleteInvitations(issuedBy: id)
    _ = try store.advance(.accessChanges)
    // An undo takes the catalog to be unchanged if its changeset has the last id, which would now be wrong.
    _ = try store.advance(.lastChangeset)
  }

  /// Stores a user as an export gives it. A stored user with its id must be the owner or have its name, and keeps their
  /// password if the export has none.
  package func restore(_ given: Account) throws {
    var account = given
    let stored = try store.account(given.id)
    if let stored, stored.id != Viewer.ownerID, stored.name.folded != given.name.folded {
      throw CatalogError(
        .invalidImport,
        "The user \(given.id) is \(given.name.quoted) in the export and \(stored.name.quoted) here. "
          + "Delete that user, or import into a new catalog.")
    }
    if given.id == Viewer.ownerID { account.role = .admin }
    account.passwordHash = stored?.passwordHash
    try save(account)
    _ = try change(given.id, Changes(passwordHash: given.passwordHash))
    _ = try store.advance(.accessChanges)
    store.set(.lastUser, to: max(given.id, try store.value(of: .lastUser)))
  }

  private func save(_ account: Account) throws {
    if let holder = try store.account(named: account.name), holder.id != account.id {
      let cause = "The name \(account.name.quoted) is taken, whatever its case and accents. Choose another."
      throw CatalogError(.duplicate, faults: [Fault(at: JSONPointer.root["name"], cause)])
    }
    try store.save(account)
  }

  // MARK: Invitations

  /// Returns the time at which the invitation expires. It ends sooner if its issuer stops being an admin.
  package func invite(_ id: Int, by issuerID: Int?, digest: String) throws -> Int {
    let expiresAt = now + Invitation.lifetime
    try store.saveInvitation(
      digest: digest, for: try store.existingAccount(id).id, from: issuerID, expiresAt: expiresAt)
    return expiresAt
  }

  /// Sets the invited user's password.
  package func acceptInvitation(digest: String, passwordHash: String) throws -> Account {
    guard let id = try store.invitedUserID(digest: digest, at: now) else { throw CatalogError.wrongInvitation }
    return try change(id, Changes(passwordHash: passwordHash))
  }

  // MARK: Sessions

  /// Returns the account as it is now. Throws if it has been deleted or given another password since `verified` was
  /// read, as it may have been while the password was being checked.
  package func confirm(_ verified: Account) throws -> Account {
    guard let account = try store.account(verified.id), account.passwordHash == verified.passwordHash else {
      throw CatalogError.wrongPassword
    }
    return account
  }

  package func startSession(of account: Account, digest: String) throws -> Session {
    let surplus = try store.sessions(ofUser: account.id).dropFirst(Session.limit - 1)
    if !surplus.isEmpty { try end(surplus.map(\.id)) }
    let session = Session(id: try store.advance(.lastSession), userID: account.id, createdAt: now, lastUsedAt: now)
    try store.save(session, digest: digest)
    return session
  }

  package func endSession(_ id: Int, of userID: Int) throws {
    guard try store.sessions(ofUser: userID).contains(where: { $0.id == id }) else {
      throw CatalogError(.notFound, "You have no session with the id \(id).")
    }
    try end([id])
  }

  private func end(_ ids: [Int]) throws {
    try store.deleteSessions(ids: ids)
    _ = try store.advance(.accessChanges)
  }
}

extension CatalogError {
  package static let wrongPassword = CatalogError(
    .unauthorized, "The name or the password is wrong. If you have forgotten it, ask an admin for an invitation.")
  package static let wrongInvitation = CatalogError(
    .unauthorized, "The invitation is unknown, has been used, or has expired. Ask an admin for another.")
}
