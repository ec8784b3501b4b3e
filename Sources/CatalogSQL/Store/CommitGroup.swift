import Catalog

/// One transaction, and the writes that share it and its sync. Each write is all or nothing by itself.
struct CommitGroup {
  /// A group takes in no more writes after this long, so that the first are not kept waiting.
  private static let duration = Duration.milliseconds(25)

  private let connection: any Connection
  private let readers: ReaderPool
  /// Each write that was tried, and why it was refused if it was.
  private(set) var outcomes: [(write: Write, error: (any Error)?)] = []
  private(set) var hasChanges = false

  init(on connection: any Connection, readers: ReaderPool) {
    self.connection = connection
    self.readers = readers
  }

  /// Throws if the transaction as a whole failed, and with it every write in `outcomes`.
  mutating func run(_ first: Write, then next: () -> Write?) throws {
    let end = ContinuousClock.now + Self.duration
    outcomes = [(first, nil)]
    defer { connection.rollBack() }
    try connection.begin()
    let writer = SQLWriter(connection)
    // The first write needs no savepoint: undoing it ends the transaction.
    outcomes[0].error = attempt(first, with: writer)
    guard outcomes[0].error == nil, !first.isDryRun else { return }
    while first.mode == .grouped, .now < end, let write = next() {
      outcomes.append((write, nil))
      outcomes[outcomes.count - 1].error = try attemptInSavepoint(write, with: writer)
    }
    try writer.prepareToCommit()
    try readers.excludingSnapshots(during: connection.commit)
    hasChanges = true
  }

  private func attempt(_ write: Write, with writer: SQLWriter) -> (any Error)? {
    do {
      try write.body(writer)
      // The database checks references only at the commit, where one write's fault would fail them all.
      try connection.checkReferences()
      return nil
    } catch {
      return error
    }
  }

  private func attemptInSavepoint(_ write: Write, with writer: SQLWriter) throws -> (any Error)? {
    let memory = writer.memory
    try connection.run("SAVEPOINT request")
    let error = attempt(write, with: writer)
    if let error, !connection.isInTransaction { throw error }
    if error != nil || write.isDryRun {
      try connection.run("ROLLBACK TO request")
      writer.memory = memory
    }
    try connection.run("RELEASE request")
    return error
  }
}
