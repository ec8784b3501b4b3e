import CMarqueeSQLite

/// A prepared statement of a `Database`. Its methods return SQLite's status.
final class Statement {
  private let handle: OpaquePointer

  init(_ handle: OpaquePointer) { self.handle = handle }

  deinit { sqlite3_finalize(handle) }

  /// Starts the statement again with these values.
  func bind(_ values: [StoredValue]) -> Int32 {
    reset()
    sqlite3_clear_bindings(handle)
    var place: Int32 = 0
    for value in values {
      place += 1
      let status =
        switch value {
        case .null: SQLITE_OK
        case .integer(let number): sqlite3_bind_int64(handle, place, Int64(number))
        case .decimal(let number): sqlite3_bind_double(handle, place, number)
        case .text(let text):
          sqlite3_bind_text(handle, place, text, Int32(clamping: text.utf8.count), StoredValue.copying)
        }
      guard status == SQLITE_OK else { return status }
    }
    return SQLITE_OK
  }

  func step() -> Int32 { sqlite3_step(handle) }

  func reset() { sqlite3_reset(handle) }

  /// The row that the last step found.
  var row: [StoredValue] { (0..<sqlite3_column_count(handle)).map { StoredValue(sqlite3_column_value(handle, $0)) } }
}

/// A Swift function that SQL can call. Its `Database` keeps it alive.
final class SQLFunction {
  var body: ([StoredValue]) -> StoredValue

  init(_ body: @escaping ([StoredValue]) -> StoredValue) { self.body = body }

  func register(as name: String, on connection: OpaquePointer) -> Int32 {
    sqlite3_create_function(
      connection, name, -1, SQLITE_UTF8, Unmanaged.passUnretained(self).toOpaque(),
      { context, count, arguments in
        let function = Unmanaged<SQLFunction>.fromOpaque(sqlite3_user_data(context)).takeUnretainedValue()
        switch function.body((0..<Int(count)).map { StoredValue(arguments?[$0]) }) {
        case .null: sqlite3_result_null(context)
        case .integer(let number): sqlite3_result_int64(context, Int64(number))
        case .decimal(let number): sqlite3_result_double(context, number)
        case .text(let text): sqlite3_result_text(context, text, Int32(clamping: text.utf8.count), StoredValue.copying)
        }
      }, nil, nil)
  }
}

extension StoredValue {
  /// `SQLITE_TRANSIENT`, a macro that Swift cannot import. It has SQLite copy a text.
  fileprivate static var copying: sqlite3_destructor_type { unsafeBitCast(-1, to: sqlite3_destructor_type.self) }

  fileprivate init(_ value: OpaquePointer?) {
    switch sqlite3_value_type(value) {
    case SQLITE_NULL: self = .null
    case SQLITE_INTEGER: self = .integer(Int(sqlite3_value_int64(value)))
    case SQLITE_FLOAT: self = .decimal(sqlite3_value_double(value))
    default:
      let start = sqlite3_value_text(value)
      let bytes = UnsafeBufferPointer(start: start, count: start == nil ? 0 : Int(sqlite3_value_bytes(value)))
      self = .text(String(decoding: bytes, as: UTF8.self))
    }
  }
}
