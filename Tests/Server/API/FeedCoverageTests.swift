import MarqueeJSON
import Testing

/// Every change of a version or of the schema has an entry in the feed.
@Suite struct FeedCoverageTests {
  let catalog: TestCatalog

  init() throws {
    catalog = try TestCatalog.sample()
    catalog.patch(
      "/v1/films/5", ["cast": [["name": "A"]], "crew": [["name": "B"]], "characters": [4], "coStudios": [3]])
    catalog.post("/v1/collections", ["name": "Favourites", "films": [5]])
  }

  private func entries(_ filter: String = "", during write: () -> Void) -> [JSONValue] {
    let latest = catalog.get("/v1/changes")["latest"].text
    write()
    return catalog.walk("/v1/changes?after=\(latest)&\(filter)")
  }

  @Test(arguments: ["people/1", "people/2", "characters/4", "studios/3"])
  func `deleting a linked record gives the film an entry with its new version`(record: String) {
    let entries = entries("resource=films&id=5") { catalog.delete("/v1/\(record)") }
    #expect(entries.map { $0["action"] } == ["unlinked"])
    #expect(entries.last?["version"] == catalog.get("/v1/films/5")["version"])
    #expect(entries.last?.at("before.deleted") == true)
  }

  @Test func `merging a record into one that the film has too gives the film an entry`() {
    catalog.put("/v1/films/5/cast/2")
    let entries = entries("resource=films&id=5") { catalog.post("/v1/people/2/merge", ["from": [1]]) }
    #expect(entries.last?["version"] == catalog.get("/v1/films/5")["version"])
  }

  @Test func `deleting a film gives its collection an entry, and an undo brings the link back once`() {
    let deletion = catalog.delete("/v1/films/5").changeset
    #expect(catalog.walk("/v1/changes?resource=collections").last?["action"] == "unlinked")
    #expect(catalog.undo(deletion).status == 200)
    #expect(catalog.get("/v1/collections/1/films").ids == [5])
  }

  @Test func `a change to the schema that affects no record has an entry, under any filter`() {
    let entries = entries("resource=studios") { catalog.declare(field: "shelf", ["kind": "text"]) }
    #expect(entries.map { $0["action"] } == ["schemaChanged"])
  }

  @Test func `a change to a rule has an entry`() {
    let entries = entries { catalog.patch("/v1/relationships/film.characters", ["maximum": 50]) }
    #expect(entries.map { $0["action"] } == ["schemaChanged"])
  }
}
