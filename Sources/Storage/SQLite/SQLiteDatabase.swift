import CMarqueeSQLite
import Foundation
import MarqueeSQL
import MarqueeServices
import Synchronization

/// A catalog in a SQLite file.
package final class SQLiteDatabase: MigratableDatabase {
  /// The name for a catalog that is gone at exit.
  package static let inMemory = ":memory:"

  package let path: String
  let migrations: [Migration]
  /// Set for a stopped catalog in a read-only folder.
  let unlockedReading: UnlockedReading?
  private let lock = Mutex<WriterLock?>(nil)
  private let fileWatch: FileWatch
  private let temporaryFiles: TemporaryFiles.Total
  /// A database in memory cannot have a write-ahead log, so `:memory:` is a file in a private folder.
  private let temporaryFolder: ScratchFolder?

  /// Refuses a file that is damaged, newer or not a catalog, and leaves it as it was.
  package convenience init(
    path: String, isWritable: Bool, migrations: [Migration], limits: TemporaryFileLimits = TemporaryFileLimits(),
    log: @escaping @Sendable (String) -> Void = { _ in }
  ) throws {
    if path == Self.inMemory, isWritable {
      self.init(in: try ScratchFolder(in: Self.systemTemporaryFolder), migrations: migrations, limits: limits, log: log)
      return
    }
    let unlockedReading = isWritable ? nil : UnlockedReading(ifNeededFor: path)
    self.init(
      path: path, temporaryFolder: nil, unlockedReading: unlockedReading, migrations: migrations, limits: limits,
      log: log)
    guard isWritable || exists else { throw UnusableCatalog("there is no catalog at \(path); name one with --db") }
    _ = try pendingMigrations()
    guard isWritable else { return }
    try lock.withLock { $0 = try WriterLock(forCatalogAt: path) }
    for folder in Set([path, Files.target(of: path)].map(Files.folder)) { ScratchFolder.removeAbandoned(in: folder) }
  }

  /// A catalog that is removed, with its folder, when it is closed.
  convenience init(
    in folder: ScratchFolder, migrations: [Migration], limits: TemporaryFileLimits = TemporaryFileLimits(),
    log: @escaping @Sendable (String) -> Void = { _ in }
  ) {
    self.init(
      path: folder.path + "/catalog.db", temporaryFolder: folder, unlockedReading: nil, migrations: migrations,
      limits: limits, log: log
    )
  }

  private init(
    path: String, temporaryFolder: ScratchFolder?, unlockedReading: UnlockedReading?, migrations: [Migration],
    limits: TemporaryFileLimits, log: @escaping @Sendable (String) -> Void
  ) {
    self.path = path
    self.temporaryFolder = temporaryFolder
    self.unlockedReading = unlockedReading
    self.migrations = migrations
    temporaryFiles = TemporaryFiles.Total(limits: limits)
    fileWatch = FileWatch(path: path, log: log)
  }

  static var systemTemporaryFolder: String { FileManager.default.temporaryDirectory.path }

  package var isLocal: Bool { true }
  package var readerLimit: Int { .max }
  package var size: Int { Files.status(of: path)?.st_size ?? 0 }
  package var logSize: Int { Files.status(of: Files.target(of: path) + "-wal")?.st_size ?? 0 }
  private var exists: Bool { FileManager.default.fileExists(atPath: path) }

  package func connect(as role: ConnectionRole) throws -> any Connection {
    try role.onlyReads ? openReader(as: role) : openWriter(as: role)
  }

  /// Throws once the catalog or its log has been removed or replaced. It costs two `stat` calls.
  package func checkIsWritable() throws { try fileWatch.check() }

  func openReader(as role: ConnectionRole) throws -> SQLiteConnection {
    let connection = try withFilesInPlace {
      let connection =
        try unlockedReading?.connect(as: role) ?? SQLiteConnection(path: path, role: role, total: temporaryFiles)
      try connection.openLog()
      return connection
    }
    if role == .reader { try connection.mapFile() }
    return connection
  }

  private func openWriter(as role: ConnectionRole) throws -> SQLiteConnection {
    let connection = try withFilesInPlace {
      // A catalog holds diaries and password hashes. SQLite would let everyone read a new file.
      Files.createPrivately(Files.target(of: path))
      return try SQLiteConnection(path: path, role: role, total: temporaryFiles)
    }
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
    try connection.openLog()
    fileWatch.add(connection)
    return connection
  }

  /// Keeps a new connection from pairing a file that replaced the catalog with the old catalog's log.
  private func withFilesInPlace(_ open: () throws -> SQLiteConnection) throws -> SQLiteConnection {
    try fileWatch.check()
    let connection = Result(catching: open)
    try fileWatch.check()
    return try connection.get()
  }

  /// The writer's lock leaves no other process to watch.
  package func watchCommits(_ notify: @escaping @Sendable () -> Void) {}

  package func close() {
    lock.withLock { $0 = nil }
    temporaryFolder?.remove()
  }

  package func pendingMigrations() throws -> [Migrator.Step] {
    guard exists else { return migrations.enumerated().map { ($0 + 1, $1) } }
    do {
      let connection = try openReader(as: .scanner)
      let isEmpty = try connection.integer("SELECT count(*) FROM sqlite_schema") == 0
      guard try isEmpty || connection.integer("PRAGMA application_id") == SQLiteDialect.applicationID else {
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
  package func migrate(report: Migration.Report = { _ in }) throws -> [Migrator.Step] {
    guard let first = try pendingMigrations().first else { return [] }
    if first.version > 1 {
      let copy = Files.unusedPath(startingWith: "\(path).before-\(first.version)")
      report(.working("saving a copy"))
      try backUp(to: copy)
      Permissions(of: path)?.apply(to: copy)
      report(.savedCopy(path: copy))
    }
    return try migrator(on: try connect(as: .migrator)).migrate(report: report)
  }

  func migrator(on connection: any Connection) -> Migrator {
    Migrator(migrations, on: connection, hasHistory: "SELECT count(*) FROM sqlite_schema WHERE name = 'migrations'")
  }
}
