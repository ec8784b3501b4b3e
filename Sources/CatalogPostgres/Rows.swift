#if PostgreSQL
  import CatalogModel
  import CLibPQ
  import Catalog
  import CatalogSQL
  import Glibc

  /// A failure that no request can mend. It goes to the log, never to a client.
  struct PostgresError: Error, CustomStringConvertible {
    let description: String
  }

  /// The server is a standby, or has been made read-only.
  struct ReadOnlyError: Error {
    let reason: String
  }

  extension CatalogError {
    static let outcomeUnknown = CatalogError(
      .unavailable,
      "The database stopped answering, so the write may or may not be stored. "
        + "Look before you repeat it, or repeat it with the same Idempotency-Key.")
    static let schemaInUse = CatalogError(
      .busy, "A download or a long read is using the schema, so nothing was changed. Try again when it has ended.")
    static let columnsUsedUp = CatalogError(
      .schemaConflict,
      "PostgreSQL allows a table 1,600 columns, and goes on counting those of removed and converted fields. Nothing was changed. "
        + "To free them, export the catalog and import it into a new database.")
    static let tooManyLocks = CatalogError(
      .schemaConflict,
      "PostgreSQL cannot lock so many tables and indexes in one transaction. Nothing was changed. "
        + "Make the change in parts, or raise max_locks_per_transaction.")
    static let databaseAway = CatalogError(
      .unavailable, "The database cannot be reached. Nothing was stored. Try again shortly.")
  }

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

    /// By SQLSTATE: https://www.postgresql.org/docs/15/errcodes-appendix.html
    var failure: (any Error)? {
      guard PQresultStatus(handle) == PGRES_FATAL_ERROR else { return nil }
      func field(_ code: Unicode.Scalar) -> String {
        PQresultErrorField(handle, Int32(code.value)).map { String(cString: $0) } ?? ""
      }
      switch field("C") {
      case "57014": return CatalogError.readTimedOut
      case "55P03": return CatalogError.keptWaiting
      case "23503": return CatalogError.danglingReference
      case "53100": return CatalogError.storageFull
      case "54011": return CatalogError.columnsUsedUp
      case "53200" where field("H").contains("max_locks_per_transaction"): return CatalogError.tooManyLocks
      case "25006": return ReadOnlyError(reason: field("M"))
      // Lost connections, shutdowns, exhausted resources and conflicts.
      case let state where state.isEmpty || ["08", "40", "53", "57"].contains(where: state.hasPrefix):
        return CatalogError.databaseAway
      case let state: return PostgresError(description: "\(field("M")) (SQLSTATE \(state))")
      }
    }

    func visit(_ visit: (any Row) throws -> Void) rethrows {
      for index in 0..<PQntuples(handle) {
        row = index
        try visit(self)
      }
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
