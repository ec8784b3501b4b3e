import MarqueeModel

#if PostgreSQL
  import MarqueePostgres
  import MarqueeSQL
  import MarqueeFilms
  import Foundation
  import Testing

  @Suite(.enabled(if: Environment.postgresURL != nil, "set MARQUEE_TEST_POSTGRES"))
  struct UnreadDownloadTests {
    let url: String

    init() throws { url = try #require(try TestCatalog.newPostgresURL()) }

    /// Starts a download that is larger than the sockets' buffers, and reads none of it.
    private func unreadDownload(_ target: String, from server: ServerProgram) throws -> Wire {
      let wire = Wire(port: server.port, receiveBuffer: 65536).request("GET", target)
      try #require(eventually { wire.hasInput })
      return wire
    }

    @Test(arguments: ["/v1/films?format=jsonl", "/v1/export"])
    func `an unread download lets another replica change the schema, and still arrives whole`(target: String) throws {
      let server = try ServerProgram("--db", url)
      let replica = try ServerProgram("--db", url)
      try SlowCatalog.fill(server, films: 400)
      let expected = server.get(target).bytes
      let download = try unreadDownload(target, from: server)
      #expect(replica.declare(field: "shelf", ["kind": "text"]).status == 200)
      #expect(server.gauge("downloads") == 1)
      let isWhole = download.answer().bytes == expected
      #expect(isWhole)
    }

    @Test func `an unread download lets any other session take its tables, as a migration does`() throws {
      let server = try ServerProgram("--db", url)
      try SlowCatalog.fill(server, films: 400)
      let download = try unreadDownload("/v1/films?format=jsonl", from: server)
      let migrator = try PostgresDatabase(url: url, migrations: FilmCatalog.migrations).connect(as: .migrator)
      try migrator.run(script: "BEGIN; SET LOCAL lock_timeout = '20s'; LOCK TABLE films; COMMIT")
      #expect(download.answer().bytes.count { $0 == 0x0A } == 400)
    }

    @Test func `an unread download that has no room for its rest is cut off, and the log says why`() throws {
      let folder = TemporaryFolder()
      let server = try ServerProgram("--db", url, environment: ["TMPDIR": folder.path])
      try SlowCatalog.fill(server, films: 400)
      try FileManager.default.removeItem(atPath: folder.path)
      let download = try unreadDownload("/v1/films?format=jsonl", from: server)
      #expect(server.declare(field: "shelf", ["kind": "text"]).status == 200)
      #expect(download.answer().status == 0)
      #expect(eventually { server.program.log.contains("no temporary file could be made") })
    }

    @Test func `reads go on while a schema change waits for a download`() throws {
      let catalog = try TestCatalog.sample()
      let observer = try catalog.database.connect(as: .reader)
      let waitingModes: SQL =
        "SELECT mode FROM pg_locks WHERE NOT granted AND relation = to_regclass(\(SchemaDocument.table))"
      let change = DispatchGroup()
      try catalog.store.read(as: .owner, within: .init(time: .none, extent: .scan)) { download in
        change.enter()
        Thread.detachNewThread {
          catalog.declare(field: "shelf", ["kind": "text"])
          change.leave()
        }
        try #require(try eventually { try download.keepsOthersWaiting() })
        #expect(catalog.count("films") == 8)
        // A read would have to queue behind a request for an AccessExclusiveLock.
        #expect(try observer.rows(waitingModes) { try $0.text(at: 0) } == ["ExclusiveLock"])
      }
      change.wait()
      #expect(catalog.get("/v1/films/1")["shelf"] == .null)
    }
  }
#endif
