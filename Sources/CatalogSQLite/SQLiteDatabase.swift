import CSQLite
import Catalog
import CatalogSQL
import Foundation
import Synchronization

/// A catalog in a SQLite file.
package final class SQLiteDatabase: MigratableDatabase {
  /// The name for a catalog that is gone at exit.
  package static let inMemory = ":memory:"

  package let path: String
  let migrations: [Migration]
  private let lock = Mutex<WriterLock?>(nil)
  /// A database in memory cannot have a write-ahead log, so `:memory:` is a file in a private folder.
  private let temporaryFolder: String?

  /// Refuses a file that is damaged, newer or not a catalog, and leaves it as it was.
  package init(path: String, isWritable: Bool, migrations: [Migration] = SQLiteDatabase.migrations) throws {
    temporaryFolder = path == Self.inMemory && isWritable ? try Self.makeTemporaryFolder() : nil
    self.path = temporaryFolder.map { $0 + "/catalog.db" } ?? path
    self.migrations = migrations
    guard isWritable || exists else { throw UnusableCatalog("there is no catalog at \(path); name one with --db") }
    _ = try pendingMigrations()
    if isWritable { try lock.withLock { $0 = try WriterLock(forCatalogAt: self.path) } }
  }

  package var isLocal: Bool { true }
  package var readerLimit: Int { .max }
  package var size: Int { Self.size(ofFile: path) }
  package var logSize: Int { Self.size(ofFile: path + "-wal") }
  private var exists: Bool { FileManager.default.fileExists(atPath: path) }

  package func connect(as role: ConnectionRole) throws -> any Connection {
    let connection = try SQLiteConnection(path: path, role: role)
    switch role {
    case .reader:
      // Mapped pages are shared by all connections, so each needs little cache of its own.
      try connection.run(script: "PRAGMA mmap_size = 2147418112; PRAGMA cache_size = -1024")
    case .scanner: break
    case .writer, .migrator:
      // `temp_store` stays on disk: in memory it makes the work inside a savepoint quadratic.
      try connection.run(
        script: """
          PRAGMA journal_mode = WAL;
          PRAGMA synchronous = \(temporaryFolder == nil ? "FULL" : "OFF");
          PRAGMA foreign_keys = \(role == .writer ? "ON" : "OFF");
          PRAGMA secure_delete = OFF;
          PRAGMA cache_size = -32768;
          PRAGMA wal_autocheckpoint = 4000;
          PRAGMA journal_size_limit = 33554432;
          """)
    }
    return connection
  }

  package func checkIsWritable() throws {}

  /// The writer's lock leaves no other process to watch.
  package func watchCommits(_ notify: @escaping @Sendable () -> Void) {}

  package func close() {
    lock.withLock { $0 = nil }
    if let temporaryFolder { try? FileManager.default.removeItem(atPath: temporaryFolder) }
  }

  package func pendingMigrations() throws -> [Migrator.Step] {
    guard exists else { return migrations.enumerated().map { ($0 + 1, $1) } }
    do {
      let connection = try SQLiteConnection(path: path, role: .reader)
      let isEmpty = try connection.integer("SELECT count(*) FROM sqlite_schema") == 0
      guard try isEmpty || connection.integer("PRAGMA application_id") == Self.applicationID else {
        throw UnusableCatalog("\(path) is another program's SQLite database; give --db a catalog, or a new file")
      }
      return try migrator(on: connection).pending()
    } catch let error as SQLiteError {
      guard error.isDamage else {
        throw UnusableCatalog("cannot open \(path): \(error); check its permissions and its folder's")
      }
      throw UnusableCatalog(
        "\(path) is damaged or is not a catalog (\(error)); check the name, or restore a sound backup")
    }
  }

  /// Applies the pending migrations. A catalog that has been used is first copied to a file beside it.
  @discardableResult
  package func migrate(report: (String) -> Void = { _ in }) throws -> [Migrator.Step] {
    guard let first = try pendingMigrations().first else { return [] }
    if first.version > 1 {
      let copy = Self.unusedPath(startingWith: "\(path).before-\(first.version)")
      try backUp(to: copy)
      report("saved a copy of the catalog as \(copy)")
    }
    return try migrator(on: try connect(as: .migrator)).migrate()
  }

  func migrator(on connection: any Connection) -> Migrator {
    Migrator(migrations, on: connection, hasHistory: "SELECT count(*) FROM sqlite_schema WHERE name = 'migrations'")
  }

  private static func size(ofFile path: String) -> Int {
    var status = stat()
    return stat(path, &status) == 0 ? status.st_size : 0
  }

  static func unusedPath(startingWith stem: String) -> String {
    (1...).lazy.map { $0 == 1 ? stem : "\(stem).\($0)" }.first { !FileManager.default.fileExists(atPath: $0) } ?? stem
  }

  private static func makeTemporaryFolder() throws -> String {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("marquee-\(UUID().uuidString)").path
    try FileManager.default.createDirectory(
      atPath: folder, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
    return folder
  }
}
