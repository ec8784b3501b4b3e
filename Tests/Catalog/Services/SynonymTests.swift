import MarqueeJSON
import Testing

@Suite struct SynonymTests {
  let catalog: TestCatalog

  init() throws {
    catalog = try TestCatalog()
    catalog.upload("title,genres,contentRating,studio\nMill,Space|Drama,U,Wheel\nWell,SF|space,G,Stone\nGate,Drama,,\n")
  }

  @discardableResult
  private func add(_ from: JSONValue, into: JSONValue, field: JSONValue = "genres", of resource: String = "films")
    -> Answer
  {
    catalog.post("/v1/\(resource)/synonyms", ["field": field, "from": from, "into": into])
  }

  private var synonyms: [JSONValue] { catalog.get("/v1/films/synonyms").records }

  @Test func `the stored entries are rewritten in place, without repeats`() throws {
    #expect(add(["space", "SF"], into: "Future")["updated"] == 2)
    #expect(catalog.values("genres") == [["Future", "Drama"], ["Future"], ["Drama"]])
    #expect(synonyms == [["field": "genres", "from": ["SF", "space"], "into": "Future"]])
    #expect(try catalog.faults == [])
  }

  @Test func `an import follows a synonym, and a request or a raw import does not`() {
    add(["U"], into: "G", field: "contentRating")
    catalog.upload("title,contentRating\nPond,u\n")
    catalog.post("/v1/films", ["title": "Weir", "contentRating": "U"])
    catalog.upload("title,contentRating\nFord,U\n", "raw=true")
    #expect(catalog.values("contentRating") == ["G", "G", .null, "G", "U", "U"])
  }

  @Test func `an import follows the synonyms of a related record's name`() {
    add(["Wheel", "Wheel Bros"], into: "Great Wheel", field: "name", of: "studios")
    catalog.upload("title,studio\nPond,Wheel Bros\n")
    #expect(catalog.values("studioId") == [1, 2, .null, 1])
  }

  @Test func `no synonym leads to another, or back`() {
    add(["SF"], into: "Space")
    add(["Space"], into: "Future")
    #expect(synonyms == [["field": "genres", "from": ["SF", "Space"], "into": "Future"]])
    add(["Future"], into: "SF")
    #expect(synonyms == [["field": "genres", "from": ["Future", "Space"], "into": "SF"]])
  }

  @Test(arguments: ["Space", "Unused"])
  func `an undo forgets a synonym, and a redo brings it back`(text: String) {
    let before = catalog.lastingContents
    let changeset = add([.string(text)], into: "Future").changeset
    let after = catalog.lastingContents
    let undo = catalog.undo(changeset).id
    #expect(catalog.lastingContents == before)
    catalog.undo(undo)
    #expect(catalog.lastingContents == after)
  }

  @Test func `an export has the synonyms, and a renamed field keeps them`() throws {
    catalog.patch("/v1/schema", ["resources": ["films": ["fields": ["place": ["kind": "text"]]]]])
    let changeset = add(["Attic"], into: "Loft", field: "place").changeset
    catalog.patch(
      "/v1/schema", ["resources": ["films": ["fields": ["shelf": ["kind": "text", "originalName": "place"]]]]])
    #expect(catalog.changes(of: changeset).map { $0.at("after.field") } == ["shelf"])
    let copy = try TestCatalog()
    copy.upload(catalog.get("/v1/export").text)
    #expect(copy.get("/v1/films/synonyms").records == [["field": "shelf", "from": ["Attic"], "into": "Loft"]])
  }

  @Test func `two records cannot be given one unique value`() {
    #expect(add(["Wheel"], into: "Stone", field: "name", of: "studios").code == "duplicate")
    #expect(catalog.get("/v1/studios/synonyms").records == [])
  }

  @Test func `a bad request names its place`() {
    #expect(add(["7"], into: "8", field: "rating").places == ["/field"])
    #expect(add([], into: "Future").places == ["/from"])
    #expect(add(["SF", 7], into: " ").places == ["/from/1", "/into"])
  }

  @Test func `a common synonym takes the catalog's spelling, or else the first in the file`() {
    catalog.upload("title,genres,countries\nPond,Science Fiction,USA\nWeir,Sci-Fi,United States\n")
    #expect(catalog.values("genres").suffix(2) == [["SF"], ["SF"]])
    #expect(catalog.values("countries").suffix(2) == [["USA"], ["USA"]])
  }

  @Test func `a long text takes synonyms too`() throws {
    let catalog = try TestCatalog.sample()
    catalog.patch("/v1/films/1", ["overview": "N/A"])
    #expect(
      catalog.post("/v1/films/synonyms", ["field": "overview", "from": ["n/a"], "into": "Unknown"])["updated"] == 1)
  }
}
