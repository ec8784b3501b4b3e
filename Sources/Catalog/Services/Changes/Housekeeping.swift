import MarqueeModel

/// Limits on what a catalog keeps besides its records. The sizes are in bytes.
package struct StorageLimits: Sendable {
  /// The feed, the imports' log and the changesets together.
  package var history = 1 << 30
  package var storedAnswers = 1 << 30
  /// How many idempotency keys may be in use.
  package var idempotencyKeys = 10_000_000

  package init() {}
}

extension UnitOfWork {
  /// Deletes one portion of the stored answers, sessions, history, pictures and search words that are expired, over
  /// their limit or unused. Returns whether more may remain.
  package func forgetExpired(within limits: StorageLimits = StorageLimits()) throws -> Bool {
    try store.forgetAnswers(before: now - StoredAnswer.lifetime)
    try store.forgetSessionsAndInvitations(expiredAt: now)
    let hasMoreAnswers = try store.trimAnswers(to: limits, now: now)
    let hasMoreOldChanges = try forgetOldChanges()
    let hasMoreChanges = try store.trimHistory(to: limits.history)
    let hasMoreWords = try store.sweepVocabulary(now: now)
    let hasMorePictures = try pictures.forgetUnused()
    return hasMorePictures || hasMoreAnswers || hasMoreOldChanges || hasMoreChanges || hasMoreWords
  }

  private func forgetOldChanges() throws -> Bool {
    // Delete changesets before their changes, so that nobody can undo a changeset that has lost some of its changes.
    if try store.forgetChangesets(before: now - Change.retention) { return true }
    let hadImportChanges = try store.forgetChanges(in: .imports, before: now - Change.retention) != nil
    guard let last = try store.forgetChanges(in: .feed, before: now - Change.retention) else { return hadImportChanges }
    store.set(.forgottenChange, to: last)
    return true
  }

  /// Resets a catalog whose records have all been deleted, so that an export can be loaded. The catalog keeps its own
  /// declarations.
  ///
  /// Changeset ids and feed positions are not reset, so that an old number never comes to mean something else.
  package func forgetEarlierRecords() throws {
    try store.forgetMatchMemory()
    try store.forgetRefreshMemory()
    store.set(.refreshPosition, to: 0)
    try store.forgetAllPictures()
    try store.forgetAnswers(before: .max)
    try store.forgetLocalIDs()
    try store.forgetVocabulary()
    for resource in store.schema.resources { store.set(.lastID(resource), to: 0) }
    for relationship in try store.storedRules().keys where !relationship.isOwn {
      _ = try rules.patch(relationship, with: .object(RelationshipRules(initialFor: relationship).json))
    }
    try store.forgetAllChanges()
    let position = try store.value(of: .lastChange)
    store.set(.forgottenChange, to: position)
    // The feed's followers must be told, even if nothing else is stored.
    if position > 0 { try stream.announce(.historyForgotten) }
  }

  /// A restored database has the sessions and invitations of its time, some of which have since been ended on purpose.
  package func endSessionsAndInvitations() throws {
    try store.forgetSessionsAndInvitations(expiredAt: .max)
    _ = try store.advance(.accessChanges)
  }

  /// Empties the feed and the history, and makes every earlier position expire. Returns the new position.
  ///
  /// After a restore, followers may hold positions that this catalog has not reached yet. The new position is at least
  /// the time in milliseconds, which is higher than any of those.
  package func resetFeed() throws -> Int {
    let position = max(try store.value(of: .lastChange) + 1, now * 1000)
    try store.forgetAllChanges()
    store.set(.lastChange, to: position)
    store.set(.forgottenChange, to: position)
    return position
  }
}
