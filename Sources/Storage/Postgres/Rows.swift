#if PostgreSQL
  import MarqueeBudgets
  import CMarqueeLibPQ
  import MarqueeServices
  import Glibc

  /// The result of one command, which is also its current row.
  final class Rows: Row {
    private let handle: OpaquePointer
    private var row: Int32 = 0

    init(_ handle: OpaquePointer) { self.handle = handle }

    deinit { PQclear(handle) }

    var count: Int { Int(PQntuples(handle)) }

    var columnCount: Int { Int(PQnfields(handle)) }

    /// Whether no empty result follows it, as for a COPY that now waits for its input, and for the end of a pipeline.
    var endsCommand: Bool { [PGRES_COPY_IN, PGRES_PIPELINE_SYNC].contains(PQresultStatus(handle)) }

    /// The bytes that libpq holds for it.
    var size: Int { PQresultMemorySize(handle) }

    var failure: ServerReport? {
      guard PQresultStatus(handle) == PGRES_FATAL_ERROR else { return nil }
      func field(_ code: Unicode.Scalar) -> String {
        PQresultErrorField(handle, Int32(code.value)).map { String(cString: $0) } ?? ""
      }
      return ServerReport(state: field("C"), message: field("M"), hint: field("H"))
    }

    func visit(_ visit: (any Row) throws -> Void) rethrows {
      for index in 0..<PQntuples(handle) {
        row = index
        try visit(self)
      }
    }

    func bytes(at column: Int) throws -> [UInt8] {
      var count = 0
      guard
        let start = PQunescapeBytea(
          UnsafeRawPointer(PQgetvalue(handle, row, Int32(column)))?.assumingMemoryBound(to: UInt8.self), &count)
      else { throw MemoryShortage.takenByOthers }
      defer { PQfreemem(start) }
      return Array(UnsafeBufferPointer(start: start, count: count))
    }

    func stored(at index: Int) -> StoredValue {
      let column = Int32(index)
      guard PQgetisnull(handle, row, column) == 0, let text = PQgetvalue(handle, row, column) else { return .null }
      switch PQftype(handle, column) {
      // The oids of `bigint`, `smallint` and `integer`, and of `double precision`.
      case 20, 21, 23: return .integer(strtol(text, nil, 10))
      case 701: return .decimal(strtod(text, nil))
      default:
        let start = UnsafeRawPointer(text).assumingMemoryBound(to: UInt8.self)
        return .text(UnsafeBufferPointer(start: start, count: Int(PQgetlength(handle, row, column))))
      }
    }
  }
#endif
