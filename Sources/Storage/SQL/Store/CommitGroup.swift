import MarqueeBudgets
import MarqueeServices

/// One transaction that several writes share, so that they need only one sync to disk. Each write succeeds or fails by
/// itself.
struct CommitGroup {
  /// A group takes in no more writes after this long, so that the first are not kept waiting.
  private static let duration = Duration.milliseconds(25)

  private let writer: SQLWriter
  private var connection: any Connection { writer.idleConnection }
  private let readers: ReaderPool
  private let schemas: SchemaCache
  private let stopping: Cancellation
  /// Each write that was tried, and why it was refused if it was.
  private(set) var outcomes: [(write: Write, error: (any Error)?)] = []
  private(set) var hasChanges = false

  init(with writer: SQLWriter, readers: ReaderPool, schemas: SchemaCache, stopping: Cancellation) {
    self.schemas = schemas
    self.stopping = stopping
    self.writer = writer
    self.readers = readers
  }

  /// Throws if the transaction as a whole failed, and with it every write in `outcomes`.
  mutating func run(_ first: Write, then next: () -> Write?) throws {
    let end = Instant.now + Self.duration
    outcomes = [(first, nil)]
    let written = TableUse(.writing)
    connection.tableUse = written
    defer {
      connection.tableUse = nil
      connection.rollBack()
      // Forget the cached counters and rules, because another replica may change them before the next transaction.
      writer.memory = SQLWriter.Memory()
    }
    startClock(for: first)
    writer.use(try schemas.begin(on: connection))
    // The first write needs no savepoint: undoing it ends the transaction.
    outcomes[0].error = attempt(first)
    guard outcomes[0].error == nil, !first.isDryRun else { return }
    while first.mode != .alone, .now < end, let write = next() {
      outcomes.append((write, nil))
      outcomes[outcomes.count - 1].error = try attemptInSavepoint(write)
    }
    startClock(for: first)
    try writer.look(as: .server)
    try writer.prepareToCommit()
    try writer.markTables(writtenIn: written)
    try readers.excludingSnapshots(during: connection.commit)
    schemas.offer(writer.wholeTables)
    hasChanges = true
  }

  /// Restarts the write's timeout for the next step. So a write that has used up its time cannot fail the steps that
  /// the whole group shares, such as the commit.
  private func startClock(for write: Write) {
    connection.timeLimit = TimeLimit(.write, until: write.limits.time.map { .now + $0 }, cancellation: stopping)
  }

  private func attempt(_ write: Write) -> (any Error)? {
    writer.budget = ReadBudget(time: .none, memory: write.limits.answerMemory)
    writer.remainingReadTime = write.limits.readTime
    startClock(for: write)
    defer { startClock(for: write) }
    do {
      try writer.look(as: write.viewer)
      try writer.checkSchema(is: write.expectedSchema)
      try write.body(writer)
      try writer.finishRequest()
      return nil
    } catch {
      return error
    }
  }

  private func attemptInSavepoint(_ write: Write) throws -> (any Error)? {
    let memory = writer.memory
    try connection.run("SAVEPOINT request")
    let error = attempt(write)
    if let error, !connection.isInTransaction { throw error }
    if error != nil || write.isDryRun {
      try connection.run("ROLLBACK TO request")
      writer.memory = memory
    }
    try connection.run("RELEASE request")
    return error
  }
}
