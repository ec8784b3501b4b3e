#if PostgreSQL
  import MarqueeFilms
  import MarqueePostgres
  import MarqueeSQL
  import Foundation
  import Testing

  /// Each test has a database of its own, which it can lock, close or make read-only without disturbing other suites.
  @Suite(.enabled(if: Environment.postgresURL != nil, "set MARQUEE_TEST_POSTGRES"))
  struct OutageTests {
    let name = "outage\(UInt64.random(in: 0...UInt64.max))"
    let clusterURL = Environment.postgresURL ?? ""
    var url: String { "\(clusterURL.prefix(upTo: clusterURL.lastIndex(of: "/") ?? clusterURL.endIndex))/\(name)" }

    init() throws { try administer("CREATE DATABASE \(name)") }

    private func connect(to url: String) throws -> any Connection {
      try PostgresDatabase(url: url, migrations: FilmCatalog.migrations).connect(as: .migrator)
    }

    private func administer(_ command: String) throws { try connect(to: clusterURL).run(script: command) }

    /// Changes a setting of the database, and ends its connections so that the change takes effect.
    private func alterDatabase(_ setting: String) throws {
      try administer("ALTER DATABASE \(name) \(setting)")
      try administer("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '\(name)'")
    }

    private func backends(where condition: SQL = "true") throws -> [Int] {
      try connect(to: clusterURL).rows("SELECT pid FROM pg_stat_activity WHERE datname = \(name) AND \(condition)") {
        try $0.integer(at: 0)
      }
    }

    @Test func `reads that time out behind a lock leave no backends behind`() throws {
      let server = try ServerProgram("--db", url, "--example", "--read-timeout", "200ms")
      let locker = try connect(to: url)
      try locker.run(script: "BEGIN; LOCK TABLE films")
      let codes = inParallel(4) { _ in (0..<10).map { _ in server.get("/v1/films/1").code } }
      #expect(Set(codes.joined()) == ["readTimedOut"])
      #expect(try backends().count <= 26 + 1)
      locker.rollBack()
      #expect(eventually { server.get("/v1/films/1").status == 200 })
    }

    @Test func `readiness and the log tell when the database is read-only, and writes resume after it`() throws {
      let server = try ServerProgram("--db", url, "--example")
      try alterDatabase("SET default_transaction_read_only = on")
      #expect(server.post("/v1/people", ["name": "Ann Alpha"]).code == "unavailable")
      #expect(server.get("/readyz").status == 503)
      #expect(server.program.log.contains("read-only"))
      #expect(server.get("/v1/films/1").status == 200)
      try administer("ALTER DATABASE \(name) RESET default_transaction_read_only")
      #expect(eventually { server.get("/readyz").status == 200 })
      #expect(server.post("/v1/people", ["name": "Ann Alpha"]).status == 201)
    }

    @Test func `a writer that meets a read-only error connects again, and says why`() throws {
      let server = try ServerProgram("--db", url, "--example")
      try connect(to: url).run(
        script: """
          CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
          AS 'BEGIN RAISE EXCEPTION ''made read-only'' USING ERRCODE = ''25006''; END';
          CREATE TRIGGER refuse BEFORE INSERT ON studios EXECUTE FUNCTION refuse()
          """)
      server.post("/v1/people", ["name": "Ann Alpha"])
      let writer = try #require(try backends(where: "query LIKE 'NOTIFY%'").first)
      #expect(server.post("/v1/studios", ["name": "Laika"]).code == "unavailable")
      #expect(server.program.log.contains("made read-only"))
      #expect(eventually { (try? backends())?.contains(writer) == false })
    }

    @Test(.enabled(if: geteuid() == 0, "stopping a backend needs root"))
    func `a write to a backend that has stopped times out, with its outcome unknown`() throws {
      let server = try ServerProgram("--db", url, "--example", environment: ["MARQUEE_WRITE_TIMEOUT": "2s"])
      server.post("/v1/people", ["name": "Ann Alpha"])
      let writer = pid_t(try #require(try backends(where: "query LIKE 'NOTIFY%'").first))
      kill(writer, SIGSTOP)
      defer { kill(writer, SIGCONT) }
      #expect(server.post("/v1/people", ["name": "Bob Beta"]).detail.contains("may or may not be stored"))
      #expect(eventually { server.post("/v1/people", ["name": "Bob Beta"]).status == 201 })
    }

    @Test func `an event stream outlives an outage, and one that starts during it is told to retry`() throws {
      let server = try ServerProgram("--db", url, "--example")
      let latest = try #require(server.get("/v1/changes")["latest"].integer)
      func follow() -> Wire {
        Wire(port: server.port).request("GET", "/v1/changes?after=\(latest)", headers: ["Accept": "text/event-stream"])
      }
      let early = follow()
      try #require(early.answer(hasBody: false).status == 200)
      try alterDatabase("ALLOW_CONNECTIONS false")
      let late = follow().answer()
      #expect(late.status == 200)
      #expect(late.text.contains("\nretry: "))
      try administer("ALTER DATABASE \(name) ALLOW_CONNECTIONS true")
      #expect(eventually { server.post("/v1/people", ["name": "Ann Alpha"]).status == 201 })
      #expect(early.eventIDs(count: 1) == [latest + 1])
    }

    @Test func `after the feed is reset, a position from before a restore stays gone however much is written`() throws {
      let server = try ServerProgram("--db", url, "--example")
      let lostPosition = try #require(server.get("/v1/changes")["latest"].integer) + 2
      #expect(try Program.marquee("reset-feed", "--db", url).status == 0)
      let restart = server.get("/v1/changes")["latest"].text
      for _ in 0..<4 { server.post("/v1/people", ["name": "Ann Alpha"]) }
      #expect(server.get("/v1/changes?after=\(lostPosition)").code == "changesExpired")
      #expect(server.get("/v1/changes?after=\(restart)").records.count == 4)
    }
  }
#endif
