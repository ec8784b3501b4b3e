#if PostgreSQL
  import MarqueePostgres
  import MarqueeSQL
  import MarqueeFilms
  import Foundation
  import Testing

  /// The timeouts and limits that an operator can set in PostgreSQL.
  @Suite(.enabled(if: Environment.postgresURL != nil, "set MARQUEE_TEST_POSTGRES"))
  struct ServerLimitTests {
    let url: String

    init() throws {
      url = try #require(try TestCatalog.newPostgresURL())
      _ = try PostgresDatabase(url: url, migrations: FilmCatalog.migrations).migrate { _ in }
    }

    private func url(setting name: String, to value: String) -> String { "\(url)%20-c\(name)%3D\(value)" }

    private func connect(to url: String, as role: ConnectionRole = .migrator) throws -> any Connection {
      try PostgresDatabase(url: url, migrations: FilmCatalog.migrations).connect(as: role)
    }

    private func whileFilmsAreLocked<Result>(_ body: () -> Result) throws -> Result {
      let locker = try connect(to: url)
      try locker.run(script: "BEGIN; LOCK TABLE films")
      defer { locker.rollBack() }
      return body()
    }

    /// The URL of a new role that is no superuser, and may only do `privileges` with the catalog's tables.
    private func urlOfRole(privileges: String, options: String = "") throws -> String {
      let name = "role\(UInt64.random(in: 0...UInt64.max))"
      let admin = try connect(to: url)
      let schema = try admin.rows("SELECT current_schema()") { try $0.text(at: 0) }[0]
      try admin.run(
        script: """
          CREATE ROLE \(name) LOGIN PASSWORD '\(name)' \(options); GRANT USAGE ON SCHEMA \(schema) TO \(name);
          GRANT \(privileges) ON ALL TABLES IN SCHEMA \(schema) TO \(name)
          """)
      return "\(url)&user=\(name)&password=\(name)"
    }

    @Test func `statement_timeout names itself in a read, a download and a write`() throws {
      let server = try ServerProgram("--db", url(setting: "statement_timeout", to: "500"))
      let answers = try whileFilmsAreLocked {
        [server.get("/v1/films"), server.get("/v1/films?format=csv"), server.post("/v1/films", ["title": "Up"])]
      }
      #expect(answers.map(\.code) == ["readTimedOut", "readTimedOut", "writeTimedOut"])
      for answer in answers { #expect(answer.detail.contains("ran past PostgreSQL's statement_timeout")) }
    }

    @Test func `lock_timeout names itself`() throws {
      let server = try ServerProgram("--db", url(setting: "lock_timeout", to: "100"))
      let answer = try whileFilmsAreLocked { server.get("/v1/films") }
      #expect(answer.code == "busy")
      #expect(answer.detail.contains("lock_timeout"))
    }

    @Test func `idle_in_transaction_session_timeout names itself`() throws {
      let reader = try connect(to: url(setting: "idle_in_transaction_session_timeout", to: "50"), as: .reader)
      try reader.begin()
      try #require(eventually { !reader.isUsable })
      let error = #expect(throws: (any Error).self) { try reader.integer("SELECT count(*) FROM films") }
      #expect(error.map { "\($0)" }?.contains("idle_in_transaction_session_timeout") == true)
    }

    @Test func `the operator's own temp_file_limit is kept, and names itself`() throws {
      let server = try ServerProgram("--db", url(setting: "temp_file_limit", to: "1MB"))
      try CrowdedFilm.fill(server, size: 400)
      #expect(server.get(CrowdedFilm.statistics).detail.contains("temp_file_limit"))
    }

    @Test func `a role that may not limit temporary files is served, and the log says what to grant`() throws {
      let server = try ServerProgram("--db", try urlOfRole(privileges: "ALL"))
      #expect(server.post("/v1/films", ["title": "Up"]).status == 201)
      #expect(server.get("/v1/films?format=csv&fields=title").text == "id,title\r\n1,Up\r\n")
      #expect(eventually { server.program.log.contains("GRANT SET ON PARAMETER temp_file_limit") })
    }

    @Test func `a role that may only read can export`() throws {
      let program = try Program.marquee("export", "--db", try urlOfRole(privileges: "SELECT"))
      #expect(program.status == 0, "\(program.log)")
    }

    @Test func `a role that may not make temporary tables can try an import that adds fields`() throws {
      let name = "role\(UInt64.random(in: 0...UInt64.max))"
      let admin = try connect(to: url)
      try admin.run(script: "CREATE ROLE \(name) LOGIN PASSWORD '\(name)'")
      try admin.run(script: "CREATE DATABASE \(name) OWNER \(name)")
      try admin.run(script: "REVOKE TEMPORARY ON DATABASE \(name) FROM PUBLIC, \(name)")
      let limited = "\(try #require(Environment.postgresURL))?dbname=\(name)&user=\(name)&password=\(name)"
      let catalog = try TestCatalog(on: try PostgresDatabase(url: limited, migrations: FilmCatalog.migrations))
      #expect(catalog.upload("title,Shelf\nMill,B2\n", "keep=true&dryRun=true")["columns.Shelf"] == "shelf")
      #expect(catalog.count("films") == 0)
    }

    @Test func `a limit on connections names itself`() throws {
      let limited = try urlOfRole(privileges: "ALL", options: "CONNECTION LIMIT 3")
      let database = try PostgresDatabase(url: limited, migrations: FilmCatalog.migrations)
      let error = #expect(throws: (any Error).self) { try (0..<4).map { _ in try database.connect(as: .reader) } }
      #expect(error.map { "\($0)" }?.contains("connection limit") == true)
    }
  }
#endif
