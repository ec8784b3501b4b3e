import CMarqueeSQLite
import Foundation
import MarqueeModel
import MarqueeSQL

/// Lets dry runs, and the commands that only read, work on a catalog from an older release, without changing it.
extension SQLiteDatabase {
  /// Calls `read` with this catalog or, if it is older, with a migrated copy that is removed afterwards.
  package func withCurrentSchema<Result>(_ read: (SQLiteDatabase) throws -> Result) throws -> Result {
    let readable = try pendingMigrations().isEmpty ? self : migratedCopy()
    defer { if readable !== self { readable.close() } }
    let result = Swift.Result { try read(readable) }
    try unlockedReading?.checkIsUnchanged()
    return try result.get()
  }

  /// Audits the catalog. An older one is checked for damage as it is, and for all else as it will be once migrated.
  package func faults(schema: Schema) throws -> [String] {
    if try !pendingMigrations().isEmpty {
      let damage = try damage(on: try connect(as: .scanner), searchTables: [])
      try unlockedReading?.checkIsUnchanged()
      guard damage.isEmpty else { return damage }
    }
    return try withCurrentSchema { try Audit.faults(in: $0, schema: schema) }
  }

  /// A copy in the current form, which can be written to and is removed when it is closed.
  package func migratedCopy() throws -> SQLiteDatabase {
    // The catalog's volume is sized for it, while a container's /tmp may be small or read-only.
    let beside = Files.folder(of: Files.target(of: path))
    let folder = try ScratchFolder(in: Files.canCreate(in: beside) ? beside : Self.systemTemporaryFolder)
    let copy = SQLiteDatabase(in: folder, migrations: migrations)
    // Unlike a migrator, this connection checks no references, so a catalog with faults can still be exported.
    let connection = try SQLiteConnection(path: copy.path, role: .writer)
    try connection.run(script: "PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF")
    try copyPages(to: connection)
    try migrator(on: connection).migrate()
    return copy
  }

  /// Copies one snapshot. `VACUUM INTO` would fail on damage that an export may never touch.
  private func copyPages(to destination: SQLiteConnection) throws {
    let source = try openReader(as: .scanner)
    defer { withExtendedLifetime(source) {} }
    guard let backup = sqlite3_backup_init(destination.handle, "main", source.handle, "main") else {
      throw SQLiteError.from(sqlite3_errcode(destination.handle), on: destination.handle)
    }
    let status = sqlite3_backup_step(backup, -1)
    sqlite3_backup_finish(backup)
    guard status == SQLITE_DONE else {
      throw UnusableCatalog(
        "\(path) is from an older marquee, and a temporary copy of it could not be made "
          + "(\(String(cString: sqlite3_errstr(status)))); make room for one, or run 'marquee migrate' first")
    }
  }
}
