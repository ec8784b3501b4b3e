import CMarqueeSQLite
import MarqueeModel
import MarqueeSQL
import MarqueeServices

/// One connection to a SQLite file.
final class SQLiteConnection: Connection {
  /// SQLite can be configured only before the first connection opens.
  private static let configuration = marquee_sqlite_configure()

  let handle: OpaquePointer
  /// Set for the connections that write a catalog.
  var fileWatch: FileWatch?
  var tableUse: TableUse?
  private let role: ConnectionRole
  private var statements = StatementCache()
  var timeLimit = TimeLimit.none {
    didSet {
      checksToSkip = if case .firstTry = timeLimit.kind { 30 } else { 0 }
      limitsTemporaryFiles = timeLimit.limitsTemporaryFiles
    }
  }
  /// A copy of the time limit's property, which is needed for every row.
  private var limitsTemporaryFiles = false
  /// A read that has done little work is not started again only because its thread was descheduled for a moment.
  private var checksToSkip = 0
  /// Whether the running statement leaves the catalog as it is. Interrupting any other would roll back a whole group of writes.
  private var isInterruptible = false
  /// Why the running statement was interrupted.
  private var interruption: CatalogError?
  /// Set while the page cache is larger than usual.
  private var usualCacheSize: Int?
  private var turns = TurnTaker()
  private let temporaryFiles: TemporaryFiles?
  private var mapping: KeptMapping?

  /// - Parameter total: Where the connection's temporary files are counted, if they have a limit.
  init(path: String, role: ConnectionRole, uriQuery: String? = nil, total: TemporaryFiles.Total? = nil) throws {
    _ = Self.configuration
    let temporaryFiles = total.map(TemporaryFiles.init)
    self.temporaryFiles = temporaryFiles
    var opened: OpaquePointer?
    let access = role.onlyReads ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
    let name = Self.name(for: path, uriQuery: uriQuery)
    var status = sqlite3_open_v2(
      name, &opened, access | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI, temporaryFiles?.layerName)
    if status == SQLITE_OK, let opened { status = LocalDayFunction.add(to: opened) }
    if status == SQLITE_OK, let opened { status = LowestFunction.add(to: opened) }
    guard status == SQLITE_OK, let opened else {
      defer { sqlite3_close(opened) }
      throw SQLiteError.from(status, on: opened)
    }
    handle = opened
    self.role = role
    sqlite3_extended_result_codes(handle, 1)
    sqlite3_busy_timeout(handle, 5000)
    marquee_sqlite_disable_seek_scan(handle)
    let isOverdue: @convention(c) (UnsafeMutableRawPointer?) -> Int32 = { context in
      context.map { Unmanaged<SQLiteConnection>.fromOpaque($0).takeUnretainedValue().mustStop() } == true ? 1 : 0
    }
    sqlite3_progress_handler(handle, role == .scanner ? 50 : 500, isOverdue, Unmanaged.passUnretained(self).toOpaque())
  }

  deinit {
    statements = StatementCache()
    fileWatch?.remove(self)
    sqlite3_close_v2(handle)
  }

  /// Mapped pages are shared by all connections, so each needs little cache of its own.
  func mapFile() throws {
    try run(script: "PRAGMA mmap_size = \(KeptMapping.limit); PRAGMA cache_size = -1024")
    mapping = KeptMapping(on: handle)
  }

  var dialect: any Dialect { SQLiteDialect() }
  var isInTransaction: Bool { sqlite3_get_autocommit(handle) == 0 }
  var isUsable: Bool { true }
  var mayLag: Bool { false }

  func run(_ sql: SQL, _ visit: (any Row) throws -> Void) throws {
    if !role.onlyReads { try timeLimit.check() }
    let statement = try statement(for: sql.text)
    // A statement that is not reset keeps its snapshot, and the log grows behind it.
    defer { statement.reset() }
    try statement.bind(sql.bindings)
    while try step(statement) { try visit(statement) }
  }

  func run(_ sql: SQL, endingWith bytes: [UInt8]) throws {
    try timeLimit.check()
    let statement = try statement(for: sql.text)
    defer { statement.reset() }
    try statement.bind(sql.bindings)
    try statement.bind(bytes, at: Int32(sql.bindings.count + 1))
    _ = try statement.step()
  }

  func insert(_ values: [Value], with insertion: Insertion) throws {
    guard !values.isEmpty else { return }
    try timeLimit.check()
    let statement = try statement(for: insertion.statement)
    for start in stride(from: 0, to: values.count, by: insertion.columnCount) {
      defer { statement.reset() }
      try statement.bind(values[start..<start + insertion.columnCount])
      _ = try statement.step()
    }
  }

  private func statement(for text: String) throws -> Statement {
    tableUse?.note(text)
    return try statements.statement(for: text, on: handle)
  }

  /// Pages that are pushed out of the cache have to be written to the log, and read from it again.
  func prepareForManyWrites() throws {
    guard usualCacheSize == nil else { return }
    usualCacheSize = try integer("PRAGMA cache_size")
    try run(script: "PRAGMA cache_size = -65536")
  }

  /// SQLite calls this every few hundred steps of a statement.
  private func mustStop() -> Bool {
    checksToSkip -= 1
    guard isInterruptible, checksToSkip < 0 else { return false }
    interruption = timeLimit.violation ?? temporaryFiles?.violation
    guard interruption == nil else { return true }
    if role.onlyReads { turns.proceed() }
    return false
  }

  private func step(_ statement: Statement) throws -> Bool {
    isInterruptible = statement.isQuery || role == .scanner
    temporaryFiles?.isMeasuring = isInterruptible && limitsTemporaryFiles
    defer {
      temporaryFiles?.isMeasuring = false
      isInterruptible = false
      turns.finish()
    }
    do {
      return try statement.step()
    } catch let error as CatalogError where error.kind == .readTimedOut {
      throw interruption ?? error
    }
  }

  func stream(_ sql: SQL, _ visit: (any Row) throws -> Void) throws { try run(sql, visit) }

  func run(script: String) throws {
    tableUse?.note(script)
    let status = sqlite3_exec(handle, script, nil, nil, nil)
    guard status == SQLITE_OK else { throw SQLiteError.from(status, on: handle) }
  }

  func begin() throws {
    try fileWatch?.checkBeforeTransaction(on: self)
    try run(role.onlyReads ? "BEGIN" : "BEGIN IMMEDIATE")
  }

  func beginAtSchemaRevision() throws -> Int {
    try begin()
    return try integer(SQL(raw: SchemaDocument.revisionQuery))
  }

  /// A reader's snapshot includes the tables' definitions, and statements are prepared again by themselves.
  func prepareToChangeSchema() throws {}

  func checkReferences() throws {
    var violations: Int32 = 0
    var unused: Int32 = 0
    sqlite3_db_status(handle, SQLITE_DBSTATUS_DEFERRED_FKS, &violations, &unused, 0)
    // Foreign keys are off while tables are rebuilt: https://sqlite.org/lang_altertable.html#otheralter
    if role == .migrator { try run("PRAGMA foreign_key_check") { _ in violations = 1 } }
    guard violations == 0 else { throw CatalogError.danglingReference }
  }

  func commit() throws {
    try fileWatch?.check()
    try run("COMMIT")
    try fileWatch?.checkAfterCommit()
  }

  func rollBack() {
    timeLimit = .none
    if isInTransaction { try? run("ROLLBACK") }
    if let size = usualCacheSize.take() { try? run(script: "PRAGMA cache_size = \(size)") }
  }
}
