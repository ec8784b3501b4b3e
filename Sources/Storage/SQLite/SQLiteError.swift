import CMarqueeSQLite
import Glibc
import MarqueeServices

/// A failure that no request can mend. It goes to the log, never to a client.
struct SQLiteError: Error, CustomStringConvertible {
  let code: Int32
  let description: String

  var isDamage: Bool { code == SQLITE_CORRUPT || code == SQLITE_NOTADB }

  /// A `CatalogError` for the failures that a client should be told of.
  static func from(_ status: Int32, on connection: OpaquePointer?) -> any Error {
    // `sqlite3_system_errno` is not set when a commit fails.
    let systemError = errno
    switch status & 0xFF {
    case SQLITE_INTERRUPT: return CatalogError.readTimedOut
    case SQLITE_FULL: return CatalogError.storageFull
    case SQLITE_IOERR where [ENOSPC, EDQUOT, EFBIG].contains(systemError): return CatalogError.storageFull
    case SQLITE_BUSY:
      return CatalogError(.busy, "Another program has locked the catalog. Nothing was stored. Try again shortly.")
    case SQLITE_CANTOPEN where [EMFILE, ENFILE].contains(systemError):
      return CatalogError(.unavailable, "The server has too many files open. Try again shortly.")
    default:
      let message = String(cString: connection.flatMap(sqlite3_errmsg) ?? sqlite3_errstr(status))
      return SQLiteError(code: status & 0xFF, description: message)
    }
  }
}
