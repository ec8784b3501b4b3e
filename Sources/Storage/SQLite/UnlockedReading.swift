import CMarqueeSQLite
import Foundation
import MarqueeSQL

/// Reads a stopped catalog in a read-only folder, where SQLite cannot create the `-wal` and `-shm` files through
/// which readers normally take locks: https://sqlite.org/wal.html#read_only_databases
struct UnlockedReading {
  private let path: String
  private let hasLog: Bool
  private let fingerprint: [Int]

  /// Returns `nil` when the catalog should be opened in the usual way.
  init?(ifNeededFor path: String) {
    let target = Files.target(of: path)
    // A rollback journal means that the file holds half a transaction, which only a writer can undo.
    guard !Files.canCreate(in: Files.folder(of: target)), Files.status(of: target + "-journal") == nil else {
      return nil
    }
    self.path = target
    fingerprint = Self.fingerprint(of: target)
    hasLog = Files.status(of: target + "-wal")?.st_size ?? 0 > 0
    do {
      try SQLiteConnection(path: target, role: .reader).openLog()
      return nil
    } catch {
      guard let code = (error as? SQLiteError)?.code, code == SQLITE_READONLY || code == SQLITE_CANTOPEN else {
        return nil
      }
    }
  }

  func connect(as role: ConnectionRole) throws -> SQLiteConnection {
    // `immutable` ignores the log. In exclusive mode SQLite reads it, and keeps its index in memory.
    let connection = try SQLiteConnection(path: path, role: role, uriQuery: hasLog ? "vfs=unix-none" : "immutable=1")
    if hasLog { try connection.run(script: "PRAGMA main.locking_mode = EXCLUSIVE") }
    return connection
  }

  /// Without a lock, a user who may write in the folder could have started a server meanwhile.
  func checkIsUnchanged() throws {
    guard Self.fingerprint(of: path) == fingerprint else {
      throw UnusableCatalog("\(path) changed while it was being read, so the result is unreliable; try again")
    }
  }

  private static func fingerprint(of path: String) -> [Int] {
    [path, path + "-wal"].compactMap(Files.status).filter { $0.st_size > 0 }.flatMap {
      [Int(truncatingIfNeeded: $0.st_ino), $0.st_size, $0.st_mtim.tv_sec, $0.st_mtim.tv_nsec]
    }
  }
}
