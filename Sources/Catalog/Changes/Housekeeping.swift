extension UnitOfWork {
  /// Deletes some of the changes and stored answers that have outlived their time. Returns whether changes may remain.
  package func forgetExpired() throws -> Bool {
    try store.forgetAnswers(before: now - StoredAnswer.lifetime)
    // A changeset goes before its changes, so that none is ever undone in part.
    if try store.forgetChangesets(before: now - Change.retention) { return true }
    let hadImportChanges = try store.forgetChanges(in: .imports, before: now - Change.retention) != nil
    guard let last = try store.forgetChanges(in: .feed, before: now - Change.retention) else { return hadImportChanges }
    store.set(.forgottenChange, to: last)
    return true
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
