import MarqueeJSON
import MarqueeSQL
import Testing

@Suite struct CountTests {
  @Test func `a graph that leads back to its own root leaves exact counts and one entry in the feed`() throws {
    let catalog = try TestCatalog.sample()
    let position = catalog.get("/v1/changes")["latest"].text
    catalog.patch("/v1/films/1", ["studio": ["name": "Laika", "films": [1]]])
    #expect(catalog.get("/v1/studios").records.map { $0["filmCount"] } == [2, 1, 0, 1])
    #expect(catalog.get("/v1/changes?after=\(position)&resource=films").records.count == 1)
    #expect(try catalog.faults == [])
  }

  @Test func `grouping by an unknown field names that field`() throws {
    #expect(try TestCatalog().get("/v1/films/count?by=decade").detail.contains("'decade' is not a field of films"))
  }
}
