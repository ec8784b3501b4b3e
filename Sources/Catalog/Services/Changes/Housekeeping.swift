import MarqueeModel

/// How much a catalog keeps besides its records, in bytes unless it says otherwise.
package struct StorageLimits: Sendable {
  /// The feed, the imports' log and the changesets together.
  package var history = 1 << 30
  package var storedAnswers = 1 << 30
  /// How many idempotency keys may be in use.
  package var idempotencyKeys = 10_000_000

  package init() {}
}

extension UnitOfWork {
  /// Deletes some of what has outlived its time, is over its size, or is no longer used. Returns whether more may remain.
  package func forgetExpired(within limits: StorageLimits = StorageLimits()) throws -> Bool {
    try store.forgetAnswers(before: now - StoredAnswer.lifetime)
    let hasMoreAnswers = try store.trimAnswers(to: limits, now: now)
    let hasMoreOldChanges = try forgetOldChanges()
    let hasMoreChanges = try store.trimHistory(to: limits.history)
    let hasMoreWords = try store.sweepVocabulary(now: now)
    return hasMoreAnswers || hasMoreOldChanges || hasMoreChanges || hasMoreWords
  }

  private func forgetOldChanges() throws -> Bool {
    // A changeset goes before its changes, so that none is ever undone in part.
    if try store.forgetChangesets(before: now - Change.retention) { return true }
    let hadImportChanges = try store.forgetChanges(in: .imports, before: now - Change.retention) != nil
    guard let last = try store.forgetChanges(in: .feed, before: now - Change.retention) else { return hadImportChanges }
    store.set(.forgottenChange, to: last)
    return true
  }

  /// Makes a catalog whose records have all been deleted as good as new, except for its own declarations.
  ///
  /// The numbers of changesets and feed entries go on, so that no earlier number comes to mean something else.
  package func forgetEarlierRecords() throws {
    try store.forgetAllMerges()
    try store.forgetAnswers(before: .max)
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

  /// Empties the feed and the history, and makes every earlier position expire. Returns the new position.
  ///
  /// After a restore, followers may hold positions that this catalog has yet to reach. The clock is ahead of them all.
  package func resetFeed() throws -> Int {
    let position = max(try store.value(of: .lastChange) + 1, now * 1000)
    try store.forgetAllChanges()
    store.set(.lastChange, to: position)
    store.set(.forgottenChange, to: position)
    return position
  }
}
