import Foundation
import MarqueeJSON
import MarqueeModel
import Synchronization
import Testing

#if PostgreSQL
  import MarqueePostgres
  import MarqueeSQL
  import MarqueeServices
  import MarqueeFilms

  /// Several servers on one PostgreSQL. Every other suite runs on that engine too.
  @Suite(.enabled(if: Environment.postgresURL != nil, "set MARQUEE_TEST_POSTGRES"))
  struct ReplicaTests {
    @Test func `replicas that start together migrate and load the example once, and hear each other's writes`() throws {
      let url = try #require(try TestCatalog.newPostgresURL())
      let replicas = inParallel(3) { _ in try? ServerProgram("--db", url, "--example") }.compactMap { $0 }
      #expect(replicas.map { $0.count("films") } == [23, 23, 23])
      let latest = try #require(replicas[0].get("/v1/changes")["latest"].integer)
      let stream = Wire(port: replicas[0].port).request(
        "GET", "/v1/changes?after=\(latest)", headers: ["Accept": "text/event-stream"])
      try #require(stream.answer(hasBody: false).status == 200)
      _ = inParallel(6) { thread in for _ in 0..<10 { replicas[1 + thread % 2].post("/v1/people", ["name": "A"]) } }
      #expect(stream.eventIDs(count: 60) == Array(latest + 1...latest + 60))
      #expect(replicas[0].get("/v1/backup").detail.contains("pg_dump"))
    }

    /// The reading replica has its statement prepared, and sends it before it knows of the change.
    @Test(arguments: [["kind": "integer"], JSONValue.null])
    func `a read that begins under another replica's new schema starts again`(declaration: JSONValue) throws {
      let url = try #require(try TestCatalog.newPostgresURL())
      let replicas = try (0..<2).map { _ in
        try TestCatalog(on: PostgresDatabase(url: url, migrations: FilmCatalog.migrations))
      }
      func declare(_ shelf: JSONValue) -> Int {
        replicas[0].patch("/v1/schema?discard=true", ["resources": ["films": ["fields": ["shelf": shelf]]]]).status
      }
      func shelf() -> JSONValue { replicas[1].get("/v1/films", headers: ["Cache-Control": "no-cache"])["data.0.shelf"] }
      try #require(declare(["kind": "text"]) == 200)
      replicas[0].post("/v1/films", ["title": "Up", "shelf": "7"])
      #expect([shelf(), shelf()] == ["7", "7"])
      try #require(declare(declaration) == 200)
      #expect(shelf() == (declaration == .null ? .absent : 7))
    }

    @Test func `a catalog moves from SQLite to PostgreSQL unchanged`() throws {
      let (url, server) = (
        try #require(try TestCatalog.newPostgresURL()), try ServerProgram("--db", ":memory:", "--example")
      )
      let export = server.get("/v1/export")
      #expect(try Program.marquee("import", "--db", url, "-", input: export.bytes).status == 0)
      #expect(
        try Program.marquee("export", "--db", url).output == export.text
          && Program.marquee("check", "--db", url).status == 0)
      server.program.stop()
    }

    @Test(arguments: [true, false])
    func `a replica stops serving once the catalog is newer than it knows`(writesAtOnce: Bool) throws {
      let url = try #require(try TestCatalog.newPostgresURL())
      let replica = try ServerProgram("--db", url, "--example")
      let later = FilmCatalog.migrations + [Migration("add moods", sql: "CREATE TABLE moods (mood TEXT)")]
      let newer = try PostgresDatabase(url: url, migrations: later)
      _ = try newer.migrate { _ in }
      if writesAtOnce { #expect(replica.delete("/v1/films/1").status == 503) }
      #expect(eventually { replica.get("/readyz").status == 503 })
      for answer in [replica.get("/v1/films/1"), replica.get("/v1/films"), replica.post("/v1/people", ["name": "A"])] {
        #expect(answer.status == 503 && answer.detail.contains("migrated to version \(later.count)"), "\(answer.text)")
      }
      #expect(try newer.connect(as: .reader).integer("SELECT count(*) FROM films") == 23)
      replica.program.stop()
      #expect(replica.program.log.contains("stopped serving"))
    }

    @Test func `no password reaches a message`() throws {
      let address = try #require(Environment.postgresURL?.split(separator: "@").last)
      for password in ["hunter2", "hun@ter2", "hun/ter2", "hun%ter2"] {
        let program = try Program.marquee("serve", "--db", "postgres://nobody:\(password)@\(address)")
        #expect(program.status == 1 && !program.log.contains("hun") && !program.log.contains("ter2"), "\(program.log)")
      }
    }

    @Test func `a write whose connection is lost is not run again, and the next one reconnects`() throws {
      let catalog = try TestCatalog.sample()
      let runs = Atomic(0)
      let outcome = Result {
        try catalog.store.writeAndWait(as: WriteContext(by: .owner, request: "a test")) { work in
          runs.add(1, ordering: .relaxed)
          _ = try work.delete(.films, ids: [8])
          try catalog.database.connect(as: .migrator).run(
            script:
              "SELECT pg_terminate_backend(pid, 5000) FROM pg_locks WHERE locktype = 'advisory' AND objid = hashtext(current_schema())::oid"
          )
        }
      }
      let count = runs.load(ordering: .relaxed)
      #expect((try? outcome.get()) == nil && count == 1 && catalog.count("films") == 8)
      #expect(catalog.delete("/v1/films/8").status == 200)
    }
  }
#else
  @Test func `a build without PostgreSQL says how to get one with it`() throws {
    let program = try Program.marquee("serve", "--db", "postgres://user:hunter2@127.0.0.1/films")
    #expect(program.status == 1 && program.log.contains("--traits PostgreSQL") && !program.log.contains("hunter2"))
  }
#endif
