import CMarqueeSQLite
import MarqueeBudgets
import MarqueeModel
import MarqueeServices

/// A prepared statement, which is also its current row.
final class Statement: Row {
  /// Tells SQLite to copy a bound text, whose bytes Swift lends only for the call.
  static var transient: sqlite3_destructor_type { unsafeBitCast(-1, to: sqlite3_destructor_type.self) }

  private let handle: OpaquePointer
  fileprivate let text: String
  /// Whether it returns rows and changes nothing.
  let isQuery: Bool
  private(set) var isRunning = false

  init(_ text: String, on connection: OpaquePointer) throws {
    var prepared: OpaquePointer?
    let status = sqlite3_prepare_v2(connection, text, -1, &prepared, nil)
    guard status == SQLITE_OK, let prepared else { throw SQLiteError.from(status, on: connection) }
    handle = prepared
    self.text = text
    isQuery = sqlite3_stmt_readonly(prepared) != 0 && sqlite3_column_count(prepared) > 0
  }

  deinit { sqlite3_finalize(handle) }

  func bind(_ values: some Sequence<Value>) throws {
    isRunning = true
    var index: Int32 = 0
    for value in values {
      index += 1
      let status =
        switch value {
        case .null, .list: sqlite3_bind_null(handle, index)
        case .integer(let number): sqlite3_bind_int64(handle, index, Int64(number))
        case .decimal(let number): sqlite3_bind_double(handle, index, number)
        case .text(let text): bind(text, at: index)
        }
      guard status == SQLITE_OK else { throw SQLiteError.from(status, on: sqlite3_db_handle(handle)) }
    }
  }

  private func bind(_ text: String, at index: Int32) -> Int32 {
    // An empty text may have no address, which SQLite would take for null.
    guard !text.isEmpty else { return sqlite3_bind_text(handle, index, "", 0, Self.transient) }
    var text = text
    return text.withUTF8 { bytes in
      let start = UnsafeRawPointer(bytes.baseAddress)?.assumingMemoryBound(to: CChar.self)
      return sqlite3_bind_text(handle, index, start, Int32(clamping: bytes.count), Self.transient)
    }
  }

  func bind(_ bytes: [UInt8], at index: Int32) throws {
    let status = sqlite3_bind_blob(handle, index, bytes, Int32(clamping: bytes.count), Self.transient)
    guard status == SQLITE_OK else { throw SQLiteError.from(status, on: sqlite3_db_handle(handle)) }
  }

  /// Returns whether there is a row.
  func step() throws -> Bool {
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

  func bytes(at column: Int) -> [UInt8] {
    let start = sqlite3_column_blob(handle, Int32(column))
    return Array(UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(handle, Int32(column)))))
  }

  func stored(at column: Int) -> StoredValue {
    let value = sqlite3_column_value(handle, Int32(truncatingIfNeeded: column))
    switch sqlite3_value_type(value) {
    case SQLITE_INTEGER: return .integer(Int(sqlite3_value_int64(value)))
    case SQLITE_FLOAT: return .decimal(sqlite3_value_double(value))
    case SQLITE_TEXT:
      // Read as a blob, the bytes are not copied to add a terminator.
      let start = sqlite3_value_blob(value)?.assumingMemoryBound(to: UInt8.self)
      return .text(UnsafeBufferPointer(start: start, count: Int(sqlite3_value_bytes(value))))
    default: return .null
    }
  }
}

/// Prepared statements by their text.
struct StatementCache {
  private static let longestText = 8192

  /// By a hash of the text, which is far quicker to work out than the one that a dictionary of strings would use.
  private var statements = BoundedCache<UInt64, Statement>(generationSize: 96)
  /// Spares a statement that runs again and again even that.
  private var latest: Statement?

  mutating func statement(for text: String, on connection: OpaquePointer) throws -> Statement {
    if let latest, !latest.isRunning, latest.text == text { return latest }
    guard text.utf8.count <= Self.longestText else { return try Statement(text, on: connection) }
    var bytes = text
    var key = bytes.withUTF8(Checksum.of)
    while true {
      let statement = try statements.value(for: key) { try Statement(text, on: connection) }
      if !statement.isRunning, statement.text == text {
        latest = statement
        return statement
      }
      // An include may run the same text inside a row of itself, so that needs a second statement.
      key &+= 1
    }
  }
}
