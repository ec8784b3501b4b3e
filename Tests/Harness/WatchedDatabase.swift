import MarqueeSQL
import MarqueeServices
import Synchronization

/// Passes every call on to a real database, after showing it to a watcher that may fail it.
final class WatchedDatabase: MigratableDatabase {
  typealias Watcher = @Sendable (SQL, ConnectionRole) throws -> Void

  /// A mutex wraps a bare closure anew at each access, so each call would be slower than the last.
  private struct HeldWatcher { let call: Watcher }

  private let base: any MigratableDatabase
  private let watcher = Mutex(HeldWatcher { _, _ in })

  private let rows = Atomic(0)

  init(_ base: any MigratableDatabase) { self.base = base }

  /// How many rows all statements have returned so far.
  var rowCount: Int { rows.load(ordering: .relaxed) }

  func watch(_ new: @escaping Watcher) { watcher.withLock { $0 = HeldWatcher(call: new) } }

  /// Makes one call of a writing connection fail, counting from 1.
  func fail(call number: Int, with error: any Error) {
    let count = Atomic(0)
    watch { _, role in if !role.onlyReads, count.add(1, ordering: .relaxed).newValue == number { throw error } }
  }

  var isLocal: Bool { base.isLocal }
  var readerLimit: Int { base.readerLimit }

  func connect(as role: ConnectionRole) throws -> any Connection {
    WatchedConnection(try base.connect(as: role)) { [self] sql in
      try watcher.withLock { $0 }.call(sql, role)
    } countRow: { [self] in
      rows.add(1, ordering: .relaxed)
    }
  }

  func watchCommits(_ notify: @escaping @Sendable () -> Void) { base.watchCommits(notify) }
  func checkIsWritable() throws { try base.checkIsWritable() }
  func close() { base.close() }
  func pendingMigrations() throws -> [Migrator.Step] { try base.pendingMigrations() }
  func migrate(report: Migration.Report) throws -> [Migrator.Step] { try base.migrate(report: report) }
  func damage(on connection: any Connection, searchTables: [String]) throws -> [String] {
    try base.damage(on: connection, searchTables: searchTables)
  }
}

private final class WatchedConnection: Connection {
  private let base: any Connection
  private let show: (SQL) throws -> Void
  private let countRow: () -> Void

  init(_ base: any Connection, show: @escaping (SQL) throws -> Void, countRow: @escaping () -> Void) {
    (self.base, self.show, self.countRow) = (base, show, countRow)
  }

  var dialect: any Dialect { base.dialect }
  var isInTransaction: Bool { base.isInTransaction }
  var isUsable: Bool { base.isUsable }
  var mayLag: Bool { base.mayLag }
  var timeLimit: TimeLimit {
    get { base.timeLimit }
    set { base.timeLimit = newValue }
  }
  var tableUse: TableUse? {
    get { base.tableUse }
    set { base.tableUse = newValue }
  }

  func run(_ sql: SQL, _ visit: (any Row) throws -> Void) throws {
    try after(sql) { try base.run(sql) { try counting($0, visit) } }
  }
  func stream(_ sql: SQL, _ visit: (any Row) throws -> Void) throws {
    try after(sql) { try base.stream(sql) { try counting($0, visit) } }
  }
  func run(_ sql: SQL, endingWith bytes: [UInt8]) throws { try after(sql) { try base.run(sql, endingWith: bytes) } }
  func run(script: String) throws { try after(SQL(raw: script)) { try base.run(script: script) } }
  func prepare(for budget: ReadBudget) { base.prepare(for: budget) }
  func keepsOthersWaiting() throws -> Bool { try base.keepsOthersWaiting() }
  func begin() throws { try after("BEGIN", base.begin) }
  func beginAtSchemaRevision() throws -> Int {
    try show("BEGIN")
    return try base.beginAtSchemaRevision()
  }
  func prepareToChangeSchema() throws { try after("LOCK", base.prepareToChangeSchema) }
  func checkReferences() throws { try after("CHECK", base.checkReferences) }
  func commit() throws { try after("COMMIT", base.commit) }
  func rollBack() { base.rollBack() }

  private func counting(_ row: any Row, _ visit: (any Row) throws -> Void) rethrows {
    countRow()
    try visit(row)
  }

  private func after(_ sql: SQL, _ call: () throws -> Void) throws {
    try show(sql)
    try call()
  }
}
