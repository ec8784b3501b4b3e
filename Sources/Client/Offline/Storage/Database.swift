import CMarqueeSQLite
import Foundation

/// One connection to the SQLite file on the device. It is not thread-safe, so one actor must own it.
///
///     let database = try Database(path: "diary.db")
///     try database.transaction { try database.execute("DELETE FROM outbox WHERE id = \(id)") }
///     let paths = try database.rows("SELECT path FROM outbox").map { $0[0].text }
final class Database {
  /// Filters make statements of ever new texts, so the cache is emptied when it has this many.
  private static let statementLimit = 100
  private static let settings: [SQL] = [
    "PRAGMA busy_timeout = 5000",
    // A download writes and reads far fewer of these than of the usual 4 KiB pages.
    "PRAGMA page_size = 32768",
    // The file shrinks when an old generation of tables is dropped, and keeps no trace of what was deleted.
    "PRAGMA auto_vacuum = FULL", "PRAGMA secure_delete = ON",
    // A commit is on the disk when it returns, and costs one sync: https://sqlite.org/wal.html
    "PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "PRAGMA journal_size_limit = 4000000",
    "PRAGMA cache_size = -16000",
  ]

  let path: String
  private var handle: OpaquePointer?
  private var statements: [String: Statement] = [:]
  private var functions: [String: SQLFunction] = [:]

  /// Creates the file if there is none, for its owner alone to read. The path `:memory:` makes no file.
  init(path: String) throws {
    self.path = path
    // SQLite would create the file for everybody to read. It gives its journal the mode of the file.
    if path != ":memory:", case let file = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600), file >= 0 {
      Foundation.close(file)
    }
    let status = sqlite3_open_v2(path, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nil)
    guard status == SQLITE_OK else { throw error(for: status) }
    for setting in Self.settings { try execute(setting) }
  }

  deinit { close() }

  /// Leaves everything in the one file, without a journal beside it. Any later statement throws.
  func close() {
    statements = [:]
    sqlite3_close_v2(handle)
    handle = nil
  }

  func execute(_ sql: SQL) throws { try forEachRow(sql) { _ in } }

  func rows(_ sql: SQL) throws -> [[StoredValue]] {
    var rows: [[StoredValue]] = []
    try forEachRow(sql) { rows.append($0) }
    return rows
  }

  /// The first column of the first row, or null if there is no row.
  func value(_ sql: SQL) throws -> StoredValue { try rows(sql).first?.first ?? .null }

  /// `visit` may run other statements.
  func forEachRow(_ sql: SQL, _ visit: ([StoredValue]) throws -> Void) throws {
    try withStatement(sql.text) { try run($0, with: sql.values, visit) }
  }

  /// Lends `body` a function that runs one statement with new values each time, which saves looking it up.
  func repeating(_ sql: SQL, _ body: (_ run: ([StoredValue]) throws -> Void) throws -> Void) throws {
    try withStatement(sql.text) { statement in try body { try run(statement, with: $0) { _ in } } }
  }

  /// Stores all that `body` does, or nothing if it throws. Inside another transaction it is a savepoint.
  func transaction<Result>(_ body: () throws -> Result) throws -> Result {
    let isNested = isInTransaction
    try execute(isNested ? "SAVEPOINT nested" : "BEGIN IMMEDIATE")
    do {
      let result = try body()
      try execute(isNested ? "RELEASE nested" : "COMMIT")
      return result
    } catch {
      // After some errors, such as a full disk, SQLite has already rolled back.
      let undoing: [SQL] = isNested ? ["ROLLBACK TO nested", "RELEASE nested"] : ["ROLLBACK"]
      for statement in undoing where isInTransaction { try? execute(statement) }
      throw error
    }
  }

  /// Lets statements call `body` by a name. It replaces an earlier function of that name.
  func define(function name: String, _ body: @escaping ([StoredValue]) -> StoredValue) throws {
    if let function = functions[name] {
      function.body = body
      return
    }
    let function = SQLFunction(body)
    let status = function.register(as: name, on: try openHandle())
    guard status == SQLITE_OK else { throw error(for: status) }
    functions[name] = function
  }

  private var isInTransaction: Bool { handle != nil && sqlite3_get_autocommit(handle) == 0 }

  private func openHandle() throws -> OpaquePointer {
    guard let handle else { throw StorageError(.inaccessible, "The copy at \(path) has been closed. Open it again.") }
    return handle
  }

  /// A statement is out of the cache while it runs, so that the same text can run again inside it.
  private func withStatement(_ text: String, _ body: (Statement) throws -> Void) throws {
    let statement = try statements.removeValue(forKey: text) ?? prepare(text)
    defer {
      statement.reset()
      if statements.count >= Self.statementLimit { statements = [:] }
      if handle != nil { statements[text] = statement }
    }
    try body(statement)
  }

  private func prepare(_ text: String) throws -> Statement {
    var prepared: OpaquePointer?
    let status = sqlite3_prepare_v2(try openHandle(), text, -1, &prepared, nil)
    guard status == SQLITE_OK, let prepared else { throw error(for: status) }
    return Statement(prepared)
  }

  private func run(_ statement: Statement, with values: [StoredValue], _ visit: ([StoredValue]) throws -> Void) throws {
    var status = statement.bind(values)
    guard status == SQLITE_OK else { throw error(for: status) }
    repeat {
      status = statement.step()
      if status == SQLITE_ROW { try visit(statement.row) }
    } while status == SQLITE_ROW
    guard status == SQLITE_DONE else { throw error(for: status) }
  }

  private func error(for status: Int32) -> StorageError {
    let cause = String(cString: handle == nil ? sqlite3_errstr(status) : sqlite3_errmsg(handle))
    return switch status {
    case SQLITE_FULL:
      StorageError(.diskFull, "The disk that holds \(path) is full. Free some space, and try again.")
    case SQLITE_CORRUPT, SQLITE_NOTADB:
      StorageError(
        .damaged, "The file \(path) is damaged, or is not a copy of a catalog. Move it away, and sync again.")
    case SQLITE_BUSY, SQLITE_LOCKED:
      StorageError(.inUse, "Something else is writing to \(path). Open the file only once, and try again.")
    case SQLITE_CANTOPEN, SQLITE_PERM, SQLITE_READONLY, SQLITE_IOERR:
      StorageError(
        .inaccessible,
        "The file \(path) cannot be used: \(cause). Check that its folder exists, may be written to, and has room.")
    default: StorageError(.other, "SQLite failed on \(path): \(cause). If it fails again, report it as a bug.")
    }
  }
}

extension Database {
  func dropTables(where condition: SQL) throws {
    let drops: SQL = """
      SELECT printf('DROP TABLE "%w"', name) FROM sqlite_master WHERE type = 'table' AND \(condition)
      """
    for text in try rows(drops).compactMap(\.first?.text) { try execute(SQL(raw: text)) }
  }
}
