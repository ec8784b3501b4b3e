import CMarqueeBusError
import Foundation
import MarqueeFilms
import MarqueeSQL
import MarqueeSQLite

#if PostgreSQL
  import MarqueePostgres
#endif

/// Opens what `--db` names.
extension Arguments {
  var databaseName: String { text("db") ?? "marquee.db" }

  private var namesPostgres: Bool { databaseName.hasPrefix("postgres://") || databaseName.hasPrefix("postgresql://") }

  /// Whether the catalog is a SQLite file that outlasts the program.
  var namesFile: Bool { !namesPostgres && databaseName != SQLiteDatabase.inMemory }

  /// False for a catalog that does not exist yet.
  var mayHaveOwnSchema: Bool { namesPostgres || FileManager.default.fileExists(atPath: databaseName) }

  /// For a command that writes, but has no use for a new catalog.
  func requireCatalog() throws {
    guard mayHaveOwnSchema else { throw Failure("there is no catalog at \(databaseName); name one with --db") }
  }

  /// A dry run creates no file: an empty catalog in memory stands in for one that does not exist yet.
  func database(isWritable: Bool, isDryRun: Bool = false) throws -> any MigratableDatabase {
    guard namesPostgres else {
      guard !databaseName.contains("://") else {
        throw UsageError("--db must be a file, :memory: or a postgres:// URL")
      }
      let needsStandIn = isDryRun && !FileManager.default.fileExists(atPath: databaseName)
      reportTruncation()
      return try SQLiteDatabase(
        path: needsStandIn ? SQLiteDatabase.inMemory : databaseName, isWritable: isWritable || needsStandIn,
        migrations: FilmCatalog.migrations, log: Console.log)
    }
    #if PostgreSQL
      return try PostgresDatabase(url: databaseName, migrations: FilmCatalog.migrations, log: Console.log)
    #else
      throw Failure(
        "this marquee was built without PostgreSQL; use the container image, or install libpq-dev and build with "
          + "'swift build -c release --traits PostgreSQL'")
    #endif
  }

  /// For the commands that work on a SQLite file as a file.
  func sqlitePath(for command: String) throws -> String {
    guard !namesPostgres else {
      throw Failure("\(command) is for SQLite; for PostgreSQL use pg_dump, or 'marquee export' and 'import'")
    }
    reportTruncation()
    return databaseName
  }

  /// SQLite maps the catalog into memory, so reading a part that has been cut off raises SIGBUS.
  private func reportTruncation() {
    marquee_report_unreadable_mapping(
      "marquee: stopped by SIGBUS: a SQLite file was truncated or overwritten while in use, or its disk failed; "
        + "run 'marquee check', and restore a backup if it finds faults\n")
  }

  /// The catalog, migrated if it is older, for a command that writes.
  func writableStore(isDryRun: Bool = false) throws -> (store: SQLStore, database: any MigratableDatabase) {
    let database = try isDryRun ? databaseForDryRun() : database(isWritable: true)
    let applied = try database.migrateShowingProgress()
    for (version, migration) in applied where applied[0].version > 1 {
      Console.log("applied migration \(version): \(migration.name)")
    }
    return (try SQLStore(database, schema: FilmCatalog.schema, isWritable: true), database)
  }

  /// A dry run migrates nothing that lasts. A catalog that is new or older gets a temporary stand-in.
  private func databaseForDryRun() throws -> any MigratableDatabase {
    let database = try database(isWritable: false, isDryRun: true)
    defer { database.close() }
    switch try database.pendingMigrations().first?.version {
    case nil: return try self.database(isWritable: true)
    case 1:
      return try SQLiteDatabase(path: SQLiteDatabase.inMemory, isWritable: true, migrations: FilmCatalog.migrations)
    default:
      guard let file = database as? SQLiteDatabase else {
        throw Failure(
          "the catalog is from an older marquee, and a dry run does not upgrade it; run 'marquee migrate' first")
      }
      return try file.migratedCopy()
    }
  }

  /// Opens the catalog for a command that only reads, and so can run beside a server. The caller must read an older
  /// SQLite catalog through `withCurrentSchema`.
  private func readableDatabase() throws -> any MigratableDatabase {
    let database = try database(isWritable: false)
    if let next = try database.pendingMigrations().first, next.version == 1 || !(database is SQLiteDatabase) {
      throw Failure("the catalog is new or from an older marquee; run 'marquee migrate' first")
    }
    return database
  }

  func withReadableStore(_ read: (SQLStore) throws -> Void) throws {
    func open(_ database: any Database) throws {
      let store = try SQLStore(database, schema: FilmCatalog.schema, isWritable: false)
      defer { store.close() }
      try read(store)
    }
    let database = try readableDatabase()
    if let file = database as? SQLiteDatabase { try file.withCurrentSchema(open) } else { try open(database) }
  }

  func catalogFaults() throws -> [String] {
    let database = try readableDatabase()
    defer { database.close() }
    let schema = try FilmCatalog.schema
    return try (database as? SQLiteDatabase)?.faults(schema: schema) ?? Audit.faults(in: database, schema: schema)
  }
}

extension MigratableDatabase {
  func migrateShowingProgress() throws -> [Migrator.Step] {
    // A new catalog is made in a moment.
    guard try pendingMigrations().first?.version ?? 1 > 1 else { return try migrate { _ in } }
    defer { ProgressBar.show("") }
    return try migrate { event in
      switch event {
      case .working(let task): ProgressBar.show("upgrading the catalog, \(task)")
      case .savedCopy(let path):
        ProgressBar.show("")
        Console.log("saved a copy of the catalog as \(path)")
      case .renamed(let rename):
        ProgressBar.show("")
        Console.log("a built-in part has taken one of the catalog's names, so \(rename)")
      case .cleared(let sentence):
        ProgressBar.show("")
        Console.log(sentence)
      }
    }
  }
}
