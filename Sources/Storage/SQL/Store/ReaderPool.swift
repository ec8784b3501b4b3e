import Foundation
import MarqueeModel
import MarqueeServices

/// Lends reading connections, each inside a snapshot.
///
/// When no other process can write, a connection keeps its snapshot until the next commit, which saves every read
/// the system calls that take and release a lock.
///
/// Unchecked because `condition` guards every mutable property, and a reader belongs to one thread while it is lent.
final class ReaderPool: @unchecked Sendable {
  private let database: any Database
  private let schemas: SchemaCache
  private let keepsSnapshots: Bool
  private let condition = NSCondition()
  /// The most recently used is last, and is lent first: its cache is the warmest.
  private var idle: [SQLReader] = []
  private var lentCount = 0
  /// Odd while a commit is under way.
  private var epoch = 0
  private var isClosed = false

  init(_ database: any Database, schemas: SchemaCache, keepsSnapshots: Bool) {
    self.schemas = schemas
    self.database = database
    self.keepsSnapshots = keepsSnapshots
  }

  /// The epoch, if every commit raises it and none is under way.
  var steadyEpoch: Int? { keepsSnapshots ? condition.withLock { epoch.isMultiple(of: 2) ? epoch : nil } : nil }

  func read<Result>(
    as viewer: Viewer, within budget: ReadBudget, expecting expected: Schema?,
    _ body: (any CatalogReader) throws -> Result
  ) throws -> Result {
    // A scan of a local database gets a connection of its own. That is cheap to open, and closing it frees whatever the
    // scan has cached.
    if budget.extent == .scan, database.isLocal {
      return try run(
        body, on: SQLReader(database.connect(as: .scanner), schemas: schemas), as: viewer, within: budget,
        expecting: expected
      )
    }
    var (reader, epoch) = try borrow(within: budget.time)
    defer { giveBack(reader, borrowedIn: epoch) }
    if let lent = reader, !lent.idleConnection.isUsable { reader = nil }
    let lent = try reader ?? SQLReader(database.connect(as: .reader), schemas: schemas)
    reader = lent
    return try run(body, on: lent, as: viewer, within: budget, expecting: expected)
  }

  private func run<Result>(
    _ body: (any CatalogReader) throws -> Result, on reader: SQLReader, as viewer: Viewer, within budget: ReadBudget,
    expecting expected: Schema?
  ) throws -> Result {
    reader.budget = budget
    reader.idleConnection.timeLimit = budget.time
    // Read a single record without a transaction, because beginning and ending one takes two more round trips across a
    // network.
    if !keepsSnapshots, budget.extent == .oneRecord {
      return try runAlone(body, on: reader, as: viewer, expecting: expected)
    }
    if !database.isLocal, budget.extent == .ordinary, let expected {
      return try run(body, on: reader, as: viewer, assuming: expected)
    }
    return try runInTransaction(body, on: reader, as: viewer, expecting: expected)
  }

  /// Starts the read with the schema that this process knows. If that is outdated, it loads the new one for the
  /// caller's next attempt.
  @inline(never)
  private func run<Value>(
    _ body: (any CatalogReader) throws -> Value, on reader: SQLReader, as viewer: Viewer, assuming expected: Schema
  ) throws -> Value {
    let connection = reader.idleConnection
    reader.use(schemas.tables)
    try reader.look(as: viewer)
    try reader.checkSchema(is: expected)
    var outcome = Result<Value, any Error>.failure(SchemaChanged())
    do {
      try connection.read(atSchemaRevision: reader.tables.revision) { outcome = .success(try body(reader)) }
    } catch let error as SchemaChanged {
      connection.rollBack()
      connection.timeLimit = reader.budget.time
      _ = try schemas.begin(on: connection)
      throw error
    }
    return try outcome.get()
  }

  private func runInTransaction<Value>(
    _ body: (any CatalogReader) throws -> Value, on reader: SQLReader, as viewer: Viewer, expecting expected: Schema?
  ) throws -> Value {
    if !reader.idleConnection.isInTransaction { reader.use(try schemas.begin(on: reader.idleConnection)) }
    try reader.look(as: viewer)
    try reader.checkSchema(is: expected)
    return try body(reader)
  }

  /// Runs a read of one statement without a transaction. If the schema has changed, it repeats the read in one.
  ///
  /// Inlined, it would make every other read look up the type of its `Result` too.
  @inline(never)
  private func runAlone<Value>(
    _ body: (any CatalogReader) throws -> Value, on reader: SQLReader, as viewer: Viewer, expecting expected: Schema?
  ) throws -> Value {
    reader.use(schemas.tables)
    try reader.look(as: viewer)
    try reader.checkSchema(is: expected)
    reader.isSchemaInDoubt = true
    let outcome = Result { try body(reader) }
    let wasInDoubt = exchange(&reader.isSchemaInDoubt, with: false)
    if case .success(let value) = outcome, !wasInDoubt { return value }
    if case .failure(let error as CatalogError) = outcome, error.kind != .notFound { throw error }
    let revision = try reader.idleConnection.integer(SQL(raw: SchemaDocument.revisionQuery))
    return try revision == reader.tables.revision
      ? outcome.get() : runInTransaction(body, on: reader, as: viewer, expecting: expected)
  }

  /// No snapshot from before or during `commit` is lent afterwards.
  func excludingSnapshots(during commit: () throws -> Void) rethrows {
    advanceEpoch(by: 1)
    defer { advanceEpoch(by: 1) }
    try commit()
  }

  /// Lets reads see what another program has written to the file.
  func dropSnapshots() { advanceEpoch(by: 2) }

  func close() {
    condition.withLock {
      isClosed = true
      idle = []
      condition.broadcast()
    }
  }

  private func advanceEpoch(by steps: Int) {
    guard keepsSnapshots else { return }
    condition.withLock {
      epoch += steps
      for reader in idle { reader.idleConnection.rollBack() }
    }
  }

  /// Returns `nil` when the caller should open a new connection.
  private func borrow(within timeLimit: TimeLimit) throws -> (SQLReader?, epoch: Int) {
    condition.lock()
    defer { condition.unlock() }
    while lentCount >= database.readerLimit, !isClosed {
      try timeLimit.check()
      _ = condition.wait(until: Date(timeIntervalSinceNow: 0.1))
    }
    guard !isClosed else { throw CatalogError.stopping }
    lentCount += 1
    return (idle.popLast(), epoch)
  }

  private func giveBack(_ reader: SQLReader?, borrowedIn borrowed: Int) {
    if !keepsSnapshots { reader?.idleConnection.rollBack() }
    condition.lock()
    defer { condition.unlock() }
    if lentCount >= database.readerLimit { condition.signal() }
    lentCount -= 1
    guard let reader, !isClosed else { return }
    if borrowed != epoch || epoch % 2 == 1 { reader.idleConnection.rollBack() }
    idle.append(reader)
  }
}
