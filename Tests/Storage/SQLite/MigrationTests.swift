import MarqueeFilms
import MarqueeModel
import MarqueeSQL
import MarqueeSQLite
import MarqueeServices
import Testing

@Suite struct MigrationTests {
  let folder = TemporaryFolder()

  /// The version of `toEnum`, which follows the product's migrations and `freeText`.
  static let lastVersion = FilmCatalog.migrations.count + 2

  static let freeText = Migration(
    "moods as text",
    sql:
      "CREATE TABLE moods (id INTEGER PRIMARY KEY, mood TEXT); INSERT INTO moods VALUES (1, ' Glad'), (2, 'SAD'), (3, 'meh')"
  )

  /// Rebuilds a table, and rewrites its rows in Swift.
  static func toEnum(failingAt failingID: Int? = nil) -> Migration {
    Migration("moods as an enum") { connection in
      try connection.run(
        script: "CREATE TABLE new_moods (id INTEGER PRIMARY KEY, mood TEXT CHECK (mood IN ('glad', 'sad')))")
      for (id, text) in try connection.rows("SELECT id, mood FROM moods", { try ($0.integer(at: 0), $0.text(at: 1)) }) {
        let mood = id == failingID ? "refused" : ["glad", "sad"].first { $0 == text.trimmed.folded }
        try connection.run("INSERT INTO new_moods VALUES (\(id), \(mood))")
      }
      try connection.run(script: "DROP TABLE moods; ALTER TABLE new_moods RENAME TO moods")
    }
  }

  private func open(_ name: String = "c.db", with later: Migration...) throws -> SQLiteDatabase {
    try SQLiteDatabase(path: folder[name], isWritable: true, migrations: FilmCatalog.migrations + later)
  }

  private func moods(in database: any Database) throws -> [String?] {
    try database.connect(as: .reader).rows("SELECT mood FROM moods ORDER BY id") { row in
      if case .null = row.stored(at: 0) { nil } else { try row.text(at: 0) }
    }
  }

  @Test func `a migration in Swift turns free text into an enum, after a copy is saved`() throws {
    try open(with: Self.freeText).migrate()
    let database = try open(with: Self.freeText, Self.toEnum())
    #expect(try database.migrate().map(\.version) == [Self.lastVersion] && database.migrate().isEmpty)
    #expect(try moods(in: database) == ["glad", "sad", nil])
    #expect(try moods(in: open("c.db.before-\(Self.lastVersion)", with: Self.freeText)) == [" Glad", "SAD", "meh"])
  }

  @Test func `a migration that fails halfway leaves no trace`() throws {
    let database = try open(with: Self.freeText, Self.toEnum(failingAt: 2))
    let error = #expect(throws: UnusableCatalog.self) { try database.migrate() }
    #expect(error?.description.contains("migration \(Self.lastVersion) (moods as an enum) failed") == true)
    #expect(
      try moods(in: database) == [" Glad", "SAD", "meh"]
        && database.pendingMigrations().map(\.version) == [Self.lastVersion])
    #expect(
      try database.connect(as: .reader).integer("SELECT count(*) FROM sqlite_schema WHERE name = 'new_moods'") == 0)
  }

  @Test func `the upgrade repairs the counts of a damaged catalog`() throws {
    let old = try SQLiteDatabase(path: folder["c.db"], isWritable: true, migrations: [FilmCatalog.migrations[0]])
    try old.migrate()
    try old.connect(as: .migrator).run(
      script: "INSERT INTO studios VALUES (1, 'Laika', NULL, NULL, 2, 1, 0, 0, 'laika', NULL, NULL, NULL)")
    old.close()
    #expect(try TestCatalog(on: try open()).get("/v1/studios/1")["filmCount"] == 0)
  }

  @Test func `a migration may not leave a dangling reference`() throws {
    let database = try open(with: Migration("careless", sql: "INSERT INTO film_cast VALUES (1, 1, 1, NULL)"))
    #expect(throws: UnusableCatalog.self) { try database.migrate() }
  }

  @Test func `whichever storage call of a migration fails, the catalog stays whole`() throws {
    let base = try open(with: Self.freeText)
    try base.migrate()
    let database = WatchedDatabase(base)
    for call in 1... {
      database.fail(call: call, with: CatalogError.storageFull)
      let migrator = Migrator(
        FilmCatalog.migrations + [Self.freeText, Self.toEnum()], on: try database.connect(as: .migrator),
        hasHistory: "SELECT 1")
      let hasFailed = (try? migrator.migrate()) == nil
      let version = try base.connect(as: .reader).integer("SELECT max(version) FROM migrations")
      try #require(
        try moods(in: base) == (version == Self.lastVersion ? ["glad", "sad", nil] : [" Glad", "SAD", "meh"])
          && Audit.faults(in: base, schema: FilmCatalog.schema) == [])
      guard hasFailed else {
        #expect(call > 10 && version == Self.lastVersion)
        break
      }
    }
  }

  @Test func `a newer, a foreign and a damaged file are each refused untouched`() throws {
    try open("newer.db", with: Self.freeText).migrate()
    try open("foreign.db").connect(as: .migrator).run(script: "CREATE TABLE notes (text)")
    folder.write("text.db", String(repeating: "not a database\n", count: 100).utf8)
    folder.write("cut.db", folder.read("newer.db").prefix(20_000))
    for (name, advice) in [
      ("newer.db", "newer marquee"), ("foreign.db", "another program"), ("text.db", "damaged"), ("cut.db", "damaged"),
    ] {
      let before = folder.read(name)
      let error = #expect(throws: UnusableCatalog.self) { try open(name) }
      #expect(error?.description.contains(advice) == true, "\(name)")
      #expect(folder.read(name) == before)
    }
  }

  @Test func `the audit finds dangling links, and an index that has lost its tokens`() throws {
    let catalog = try TestCatalog.sample(on: try open())
    let connection = try catalog.database.connect(as: .migrator)
    try connection.run(script: "DELETE FROM characters WHERE id = 4")
    #expect(try catalog.faults.contains("links: character.films points at missing characters: 4"))
    try connection.run(script: "UPDATE film_search_content SET c0 = 'other' WHERE id = 1")
    #expect(try catalog.faults == ["search index: film_search does not match its entries"])
  }
}
