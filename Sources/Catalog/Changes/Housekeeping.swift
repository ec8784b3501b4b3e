extension UnitOfWork {
  /// Deletes some of the changes and stored answers that have outlived their time. Returns whether changes may remain.
  package func forgetExpired() throws -> Bool {
    try store.forgetAnswers(before: now - StoredAnswer.lifetime)
    guard let last = try store.forgetChanges(before: now - Change.retention) else { return false }
    store.set(.forgottenChange, to: last)
    return true
  }
}
