import CSQLite
import Catalog
import CatalogModel
import CatalogSQL

/// A prepared statement, which is also its current row.
final class Statement: Row {
  /// Tells SQLite to copy a bound text, whose bytes Swift lends only for the call.
  private static var transient: sqlite3_destructor_type { unsafeBitCast(-1, to: sqlite3_destructor_type.self) }

  private let handle: OpaquePointer
  /// Whether it returns rows and changes nothing.
  let isQuery: Bool
  private(set) var isRunning = false
  private(set) var textSize = 0

  init(_ text: String, on connection: OpaquePointer) throws {
    var prepared: OpaquePointer?
    let status = sqlite3_prepare_v2(connection, text, -1, &prepared, nil)
    guard status == SQLITE_OK, let prepared else { throw SQLiteError.from(status, on: connection) }
    handle = prepared
    isQuery = sqlite3_stmt_readonly(prepared) != 0 && sqlite3_column_count(prepared) > 0
  }

  deinit { sqlite3_finalize(handle) }

  func bind(_ values: [Value]) throws {
    isRunning = true
    var index: Int32 = 0
    for value in values {
      index += 1
      let status =
        switch value {
        case .null, .list: sqlite3_bind_null(handle, index)
        case .integer(let number): sqlite3_bind_int64(handle, index, Int64(number))
        case .decimal(let number): sqlite3_bind_double(handle, index, number)
        case .text(let text): sqlite3_bind_text(handle, index, text, Int32(clamping: text.utf8.count), Self.transient)
        }
      guard status == SQLITE_OK else { throw SQLiteError.from(status, on: sqlite3_db_handle(handle)) }
    }
  }

  /// Returns whether there is a row.
  func step() throws -> Bool {
    textSize = 0
    let status = sqlite3_step(handle)
    guard status == SQLITE_ROW || status == SQLITE_DONE else {
      throw SQLiteError.from(status, on: sqlite3_db_handle(handle))
    }
    return status == SQLITE_ROW
  }

  func reset() {
    sqlite3_reset(handle)
    isRunning = false
  }

  @inline(__always)
  func value(at column: Int) -> Value {
    let value = sqlite3_column_value(handle, Int32(truncatingIfNeeded: column))
    switch sqlite3_value_type(value) {
    case SQLITE_INTEGER: return .integer(Int(sqlite3_value_int64(value)))
    case SQLITE_FLOAT: return .decimal(sqlite3_value_double(value))
    case SQLITE_TEXT:
      // Read as a blob, the bytes are not copied to add a terminator.
      let start = sqlite3_value_blob(value)?.assumingMemoryBound(to: UInt8.self)
      let count = Int(sqlite3_value_bytes(value))
      textSize &+= count
      return .text(String(decoding: UnsafeBufferPointer(start: start, count: count), as: UTF8.self))
    default: return .null
    }
  }

  func values(in columns: Range<Int>) -> [Value] {
    Array(unsafeUninitializedCapacity: columns.count) { values, count in
      for column in columns { values.initializeElement(at: column &- columns.lowerBound, to: value(at: column)) }
      count = columns.count
    }
  }
}

/// Prepared statements by their text. Clients shape the SQL, so it is bounded: a statement that goes unused for two
/// generations is dropped.
struct StatementCache {
  private static let generationSize = 96
  private static let longestText = 4096

  private var recent: [String: Statement] = [:]
  private var older: [String: Statement] = [:]
  /// Spares a statement that runs again and again the hashing of its text.
  private var latest: (text: String, statement: Statement)?

  mutating func statement(for text: String, on connection: OpaquePointer) throws -> Statement {
    if latest?.text != text { latest = (text, try cached(text, on: connection)) }
    guard let statement = latest?.statement, !statement.isRunning else { return try Statement(text, on: connection) }
    return statement
  }

  private mutating func cached(_ text: String, on connection: OpaquePointer) throws -> Statement {
    if let statement = recent[text] { return statement }
    let statement =
      try older.removeValue(forKey: text) ?? Statement(text, on: connection)
    guard text.utf8.count <= Self.longestText else { return statement }
    if recent.count == Self.generationSize { (older, recent) = (recent, [:]) }
    recent[text] = statement
    return statement
  }
}
