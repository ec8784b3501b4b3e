import MarqueeFilms
import MarqueeJSON
import MarqueeSQL
import MarqueeSQLite
import MarqueeServices
import Testing

#if PostgreSQL
  import MarqueePostgres
#endif

@Suite struct TemporaryFileLimitTests {
  private func crowdedCatalog(limits: TemporaryFileLimits, size: Int = 400) throws -> TestCatalog {
    var database: (any MigratableDatabase)?
    #if PostgreSQL
      database = try TestCatalog.newPostgresURL().map {
        try PostgresDatabase(url: $0, migrations: FilmCatalog.migrations, limits: limits)
      }
    #endif
    let catalog = try TestCatalog(
      on: database
        ?? SQLiteDatabase(
          path: SQLiteDatabase.inMemory, isWritable: true, migrations: FilmCatalog.migrations, limits: limits))
    try CrowdedFilm.fill(catalog, size: size)
    return catalog
  }

  @Test func `a read, a download and a query inside a write stop at the limit, and name it`() throws {
    // SQLite's writer sorts up to 32 MiB in memory.
    let catalog = try crowdedCatalog(limits: TemporaryFileLimits(oneQuery: 1 << 20), size: 900)
    let operations: JSONValue = [
      ["method": "POST", "path": "/v1/studios", "body": ["name": "Laika"]],
      ["method": "GET", "path": .string(CrowdedFilm.statistics)],
    ]
    for answer in [
      catalog.get(CrowdedFilm.statistics), catalog.get(CrowdedFilm.statistics + "&format=csv&limit=5"),
      catalog.post("/v1/batch", ["operations": operations]),
    ] {
      #expect(answer.code == "tooManyRecords")
      #expect(answer.detail.contains("temporary files"))
    }
    #expect(catalog.get("/v1/films/stats?by=cast.name")["groupCount"] == 900)
    #expect(catalog.post("/v1/studios", ["name": "Aardman"]).id == 1)
  }

  @Test func `a query gives its share of the limit back when it ends`() throws {
    let catalog = try crowdedCatalog(limits: TemporaryFileLimits(oneQuery: 32 << 20, allQueries: 32 << 20))
    for _ in 0..<3 { #expect(catalog.get(CrowdedFilm.statistics + "&limit=1").status == 200) }
  }

  @Test(.enabled(if: Environment.postgresURL == nil, "PostgreSQL has no limit for all queries together"))
  func `all queries together have a limit too`() throws {
    let catalog = try crowdedCatalog(limits: TemporaryFileLimits(allQueries: 1 << 20))
    let answer = catalog.get(CrowdedFilm.statistics)
    #expect(answer.code == "busy")
    #expect(answer.detail.contains("1 MiB of temporary files"))
  }
}
