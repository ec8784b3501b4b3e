import MarqueeFilms
import MarqueeJSON
import MarqueeSQLite
import Synchronization
import Testing

@testable import MarqueeSQL

#if PostgreSQL
  import MarqueePostgres
#endif

@Suite struct ReleaseMigrationTextTests {
  @Test(arguments: Release.all, Engine.available)
  func `a released migration still runs the same text`(release: Release, engine: Engine) throws {
    let released = try release.lines(of: MigrationDigests.file).filter { $0["engine"]?.string == engine.rawValue }
    try #require(!released.isEmpty)
    let current = try MigrationDigests.current(on: engine)
    #expect(current.prefix(released.count).map(\.text) == released.map(\.text), "Add a new migration instead.")
  }
}

/// The name of each migration in the source, with a SHA-256 of the SQL by which it changes an empty catalog.
enum MigrationDigests {
  static let file = "migrations.jsonl"

  static func current(on engine: Engine) throws -> [JSONValue] {
    #if PostgreSQL
      if engine == .postgres {
        let scratch = try ScratchDatabase()
        defer { withExtendedLifetime(scratch) {} }
        return try digests(
          of: FilmCatalog.migrations, in: try PostgresDatabase(url: scratch.url, migrations: FilmCatalog.migrations),
          on: engine)
      }
    #endif
    let database = try SQLiteDatabase(
      path: SQLiteDatabase.inMemory, isWritable: true, migrations: FilmCatalog.migrations)
    return try digests(of: FilmCatalog.migrations, in: database, on: engine)
  }

  private static func digests(of migrations: [Migration], in database: any MigratableDatabase, on engine: Engine) throws
    -> [JSONValue]
  {
    defer { database.close() }
    let watched = WatchedDatabase(database)
    let connection = try watched.connect(as: .migrator)
    return try migrations.map { migration in
      let statements = Mutex<[String]>([])
      try connection.begin()
      watched.watch { sql, _ in statements.withLock { $0.append(sql.text) } }
      try migration.apply(connection) { _ in }
      let text = statements.withLock { $0.filter { !$0.hasPrefix("SELECT") }.joined(separator: "\n") }
      try connection.commit()
      let digest = try Program.output(of: ["sha256sum"], input: Array(text.utf8)).prefix(64)
      return ["engine": .string(engine.rawValue), "name": .string(migration.name), "sha256": .string(String(digest))]
    }
  }
}
