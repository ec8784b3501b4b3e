import MarqueeHTTPServer
import MarqueeJSON
import MarqueeServices
import Testing

@Suite struct ChangeTests {
  let catalog: TestCatalog
  let start: Int

  init() throws {
    catalog = try TestCatalog.sample { $0.heartbeat = .milliseconds(200) }
    start = try #require(catalog.get("/v1/changes")["latest"].integer)
  }

  private func changes(_ query: String = "") -> [JSONValue] {
    catalog.walk("/v1/changes?after=\(start)&limit=2&\(query)").map {
      $0.without(["seq", "at", "changeset", "version"])
    }
  }

  @Test func `an update holds only the fields that changed`() {
    catalog.patch("/v1/films/1", ["title": "Toy Story", "rating": 8, "artwork": ["posterUrl": "http://a.test"]])
    catalog.patch("/v1/films/1", ["rating": 8])
    #expect(
      changes() == [
        [
          "resource": "films", "id": 1, "action": "updated", "before": ["rating": .null, "artwork": .null],
          "after": ["rating": 8, "artwork": ["posterUrl": "http://a.test", "backdropUrl": .null]],
        ]
      ])
  }

  @Test func `links are changes to the film, from whichever side they were made`() {
    catalog.put("/v1/characters/4/films/1")
    catalog.delete("/v1/characters/4/films/1")
    let link: JSONValue = ["relationship": "characters", "id": 4, "link": ["billing": 3]]
    #expect(
      changes() == [
        ["resource": "films", "id": 1, "action": "linked", "before": .null, "after": link],
        ["resource": "films", "id": 1, "action": "unlinked", "before": link, "after": .null],
      ])
  }

  @Test func `cascaded and nullified records get entries, and a deleted one holds its links`() {
    catalog.delete("/v1/studios/2?rule=nullify")
    catalog.delete("/v1/studios/1?rule=cascade")
    #expect(changes().map { $0["action"] } == ["updated", "deleted", "deleted", "deleted", "deleted", "deleted"])
    #expect(changes("resource=films&id=3").map { $0.at("before.characters") } == [[["id": 4, "link": ["billing": 1]]]])
  }

  @Test func `an import is one entry, which passes every narrowing`() {
    for _ in 0..<2 { catalog.upload("title\nCars\nBrave\n") }
    #expect(changes("resource=people&id=7").map { $0["action"] } == ["imported"])
  }

  @Test func `a position that is no longer kept is gone`() throws {
    _ = try catalog.store.writeAndWait(as: .housekeeping) {
      try UnitOfWork($0.store, context: $0.context, now: $0.now + Change.retention + 1).forgetExpired()
    }
    #expect(
      [0, start - 1, start, start + 1].map { catalog.get("/v1/changes?after=\($0)").status } == [410, 410, 200, 410])
    #expect(catalog.get("/v1/changes?after=0", headers: ["Accept": "text/event-stream"]).code == "changesExpired")
  }

  @Test func `a stream sends each commit and a comment now and then, and resumes`() throws {
    let server = try Server(host: "127.0.0.1", port: 0, responder: catalog.api)
    let wire = Wire(port: server.port).request(
      "GET", "/v1/changes?after=0", headers: ["Accept": "text/event-stream", "Last-Event-ID": "\(start - 1)"])
    #expect(wire.answer(hasBody: false).headers["Content-Type"] == "text/event-stream")
    #expect(wire.eventIDs(count: 1) == [start])
    catalog.post("/v1/people", ["name": "Tom Hanks"])
    #expect(wire.eventIDs(count: 1) == [start + 1])
    #expect(wire.chunk()?.starts(with: ":\n\n".utf8) == true)
    catalog.api.beginStop()
    #expect(wire.eventIDs(count: 1) == [])
    server.stop()
  }

  @Test func `a follower that does not read is dropped, and holds up nobody`() throws {
    var limits = ServerLimits()
    limits.stallTimeout = .milliseconds(500)
    let server = try Server(host: "127.0.0.1", port: 0, responder: catalog.api, limits: limits)
    defer { server.stop() }
    let stalled = Wire(port: server.port, receiveBuffer: 2048).request(
      "GET", "/v1/changes", headers: ["Accept": "text/event-stream"])
    #expect(eventually { server.connectionCount == 1 })
    for round in 0..<40 {
      #expect(
        catalog.patch(
          "/v1/characters?all=true", ["description": .string(String(repeating: "\(round % 10)", count: 20_000))]
        ).status == 200)
    }
    #expect(eventually { server.connectionCount == 0 })
    withExtendedLifetime(stalled) {}
  }
}
