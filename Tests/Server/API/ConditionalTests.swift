import MarqueeHTTP
import MarqueeJSON
import Testing

@Suite struct ConditionalTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.sample() }

  private func ifMatch(tagOf target: String) throws -> Headers {
    ["If-Match": try #require(catalog.get(target).headers["ETag"])]
  }

  @Test(arguments: ["/v1/studios/1/films", "/v1/characters/1/films"])
  func `a list that has gained a record is not replaced under its old tag`(list: String) throws {
    let stale = try ifMatch(tagOf: "\(list)?limit=1&fields=title")
    catalog.put("\(list)/8")
    #expect(catalog.send("PUT", list, [1], headers: stale).code == "versionMismatch")
    #expect(catalog.get(list).ids.contains(8))
    #expect(catalog.send("PUT", list, [1], headers: try ifMatch(tagOf: list)).status == 200)
  }

  @Test func `a list in which one record took the place of another has a new tag`() throws {
    let stale = try ifMatch(tagOf: "/v1/studios/1/films?limit=1")
    catalog.put("/v1/studios/1/films", [1, 2, 8])
    #expect(catalog.send("PUT", "/v1/studios/1/films", [1, 2, 3], headers: stale).status == 412)
  }

  @Test func `the tag of a record with an included list guards that list, and only that list`() throws {
    let stale = try ifMatch(tagOf: "/v1/studios/1?include=films")
    catalog.put("/v1/studios/1/films/8")
    #expect(catalog.patch("/v1/studios/1", ["films": [1, 2, 3]], headers: stale).status == 412)
    #expect(catalog.patch("/v1/studios/1", ["country": "US"], headers: stale).status == 200)
  }

  @Test func `a studio keeps its version when it gains a film, and the bare version still matches`() {
    catalog.put("/v1/studios/3/films/8")
    #expect(catalog.get("/v1/studios/3")["version"] == 1)
    #expect(catalog.send("PUT", "/v1/studios/3/films", [7], headers: ["If-Match": "\"1\""]).status == 200)
  }
}
