import Foundation
import MarqueeModel
import MarqueeSQL
import MarqueeServices

extension SQLiteDatabase {
  /// Replaces the catalog at `path`, which may be damaged, missing or behind a symbolic link. Returns where the old
  /// one was kept, if there was one.
  package static func restore(_ path: String, from backup: String, schema: Schema, migrations: [Migration]) throws
    -> String?
  {
    let path = Files.target(of: path)
    let lock = try WriterLock(forCatalogAt: path)
    defer { withExtendedLifetime(lock) {} }
    let folder = try ScratchFolder(in: Files.folder(of: path))
    defer { folder.remove() }
    let staged = folder.path + "/restored.db"
    try stage(backup, at: staged, following: counters(at: path), schema: schema, migrations: migrations)
    if let permissions = Permissions(of: path) { permissions.apply(to: staged) } else { chmod(staged, 0o600) }
    return try ScratchFolder.delayingExit { try replace(path, with: staged) }
  }

  private static func replace(_ path: String, with staged: String) throws -> String? {
    let kept = FileManager.default.fileExists(atPath: path) ? Files.unusedPath(startingWith: path + ".replaced") : nil
    if let kept {
      // The log may hold commits that the file lacks, so it goes along.
      guard rename(path + "-wal", kept + "-wal") == 0 || errno == ENOENT else {
        throw UnusableCatalog("cannot move \(path)-wal aside")
      }
      try Files.moveDurably(path, to: kept)
    }
    for suffix in ["-wal", "-shm"] { unlink(path + suffix) }
    try Files.moveDurably(staged, to: path)
    return kept
  }

  /// Makes a migrated and verified copy of the backup.
  private static func stage(
    _ backup: String, at path: String, following counters: [(name: String, value: Int)], schema: Schema,
    migrations: [Migration]
  ) throws {
    guard FileManager.default.fileExists(atPath: backup) else {
      throw UnusableCatalog("there is no backup at \(backup)")
    }
    let source = try SQLiteDatabase(path: backup, isWritable: false, migrations: migrations)
    guard try source.pendingMigrations().first?.version != 1 else {
      throw UnusableCatalog("\(backup) is empty, not a backup")
    }
    var faults = try source.damage(on: try source.connect(as: .reader), searchTables: [])
    if faults.isEmpty {
      try source.backUp(to: path)
      let copy = try SQLiteDatabase(path: path, isWritable: true, migrations: migrations)
      try copy.migrator(on: try copy.connect(as: .migrator)).migrate()
      faults = try Audit.faults(in: copy, schema: schema, listsLoops: false)
      try advance(counters, on: try copy.connect(as: .writer))
    }
    if let fault = faults.first { throw UnusableCatalog("\(backup) has faults, so nothing was replaced: \(fault)") }
  }

  /// Ids that the replaced catalog gave out are not given again, and every position in its change feed expires. The
  /// clock stands in for a catalog that cannot be read.
  private static func advance(_ counters: [(name: String, value: Int)], on connection: any Connection) throws {
    try connection.begin()
    for (name, value) in counters {
      try connection.run("UPDATE counters SET value = max(value, \(value)) WHERE name = \(name)")
    }
    let seq = max(try connection.integer("SELECT value FROM counters WHERE name = 'changes'") + 1, Timestamp.now * 1000)
    try connection.run("UPDATE counters SET value = \(seq) WHERE name IN ('changes', 'forgotten')")
    try connection.forgetHistory()
    try connection.commit()
    try connection.run(script: "PRAGMA wal_checkpoint(TRUNCATE)")
  }

  private static func counters(at path: String) -> [(name: String, value: Int)] {
    let rows = try? SQLiteConnection(path: path, role: .reader).rows("SELECT name, value FROM counters") {
      (try $0.text(at: 0), try $0.integer(at: 1))
    }
    return rows ?? []
  }
}
