import Foundation
import MarqueeFilms
import MarqueeModel
import MarqueeSQL
import MarqueeSQLite
import Testing

@Suite struct OlderCatalogTests {
  let folder = TemporaryFolder()

  init() throws { try folder.makeCatalog("c.db", titles: (1...500).map { "Film \($0)" }) }

  /// Opens the catalog as a release with one more migration would.
  private func openAsOlder(isWritable: Bool = false) throws -> SQLiteDatabase {
    let later = Migration("add moods", sql: "CREATE TABLE moods (mood TEXT)")
    return try SQLiteDatabase(
      path: folder["c.db"], isWritable: isWritable, migrations: FilmCatalog.migrations + [later])
  }

  private func connect() throws -> any Connection {
    try SQLiteDatabase(path: folder["c.db"], isWritable: true, migrations: FilmCatalog.migrations).connect(
      as: .migrator)
  }

  @Test func `an older catalog is read through a migrated copy, and is left as it was`() throws {
    let before = folder.read("c.db")
    let count = try openAsOlder().withCurrentSchema {
      try $0.connect(as: .scanner).integer("SELECT count(*) FROM films LEFT JOIN moods")
    }
    #expect(count == 500)
    #expect(try openAsOlder().faults(schema: FilmCatalog.schema) == [])
    #expect(folder.read("c.db") == before)
    #expect(folder.hiddenNames == [])
  }

  @Test func `the audit of an older catalog names its dangling links`() throws {
    try connect().run(script: "INSERT INTO film_cast (film_id, billing, actor_id) VALUES (1, 7, 1)")
    #expect(try openAsOlder().faults(schema: FilmCatalog.schema).contains { $0.hasPrefix("links:") })
  }

  @Test func `an older catalog with a damaged index fails its audit, and can still be read`() throws {
    let page = try connect().integer("SELECT rootpage FROM sqlite_schema WHERE name = 'studios_by_name'")
    var bytes = folder.read("c.db")
    bytes.replaceSubrange((page - 1) * 4096..<page * 4096, with: repeatElement(0x55, count: 4096))
    folder.write("c.db", bytes)
    #expect(try openAsOlder().faults(schema: FilmCatalog.schema).first?.hasPrefix("file:") == true)
    let count = try openAsOlder().withCurrentSchema {
      try $0.connect(as: .scanner).integer("SELECT count(*) FROM films")
    }
    #expect(count == 500)
  }

  @Test func `the copy made before a migration is as private as the catalog`() throws {
    chmod(folder["c.db"], 0o600)
    let version = try #require(try openAsOlder(isWritable: true).migrate().first?.version)
    #expect(folder.mode(of: "c.db.before-\(version)") == "600")
  }
}
