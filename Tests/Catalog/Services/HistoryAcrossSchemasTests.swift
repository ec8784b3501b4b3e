import MarqueeJSON
import Testing

/// The history is logged under stable names, so it can be read and undone after the schema has changed.
@Suite struct HistoryAcrossSchemasTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.shelf() }

  private func declare(format: JSONValue) throws {
    try #require(catalog.declare(["copies": ["fields": ["format": format]]], "discard=true").status == 200)
  }

  private func declareFavourites(as kind: JSONValue, ordered: JSONValue = .null) throws {
    let inverse: JSONValue = [
      "name": "favouriteOf", "count": kind.string?.hasPrefix("many") == true ? "fanCount" : .null,
    ]
    let count: JSONValue = kind.string?.hasSuffix("Many") == true ? "favouriteCount" : .null
    let favourites: JSONValue = [
      "to": "characters", "kind": kind, "inverse": inverse, "count": count, "ordered": ordered,
    ]
    let answer = catalog.declare(["studios": ["relationships": ["favourites": favourites]]], "discard=true")
    try #require(answer.status == 200, "\(answer.text)")
  }

  private var favourites: [Int] { catalog.walkIDs("/v1/characters?favouriteOf.id=1") }

  @Test func `a logged value follows the conversion of its field`() throws {
    let changeset = catalog.patch("/v1/copies/2", ["format": "DVD"]).changeset
    try declare(format: ["kind": "choice", "choices": ["dvd", "bluray"], "values": ["Blu-Ray": "bluray"]])
    #expect(catalog.undo(changeset).status == 200)
    #expect(catalog.get("/v1/copies/2")["format"] == "bluray")
  }

  @Test func `a logged value goes through every later conversion, and through no earlier one`() throws {
    try declare(format: ["kind": "choice", "choices": ["a", "b"], "values": ["DVD": "a", "Blu-Ray": "b"]])
    let changeset = catalog.delete("/v1/copies/1").changeset
    try declare(format: ["values": ["a": "b", "b": "a"]])
    try declare(format: ["kind": "integer", "values": ["a": 1, "b": 2]])
    catalog.undo(changeset)
    #expect(catalog.values("format", of: "copies") == [2, 1, .null])
  }

  @Test(arguments: ["oneToMany", "manyToOne", "oneToOne"] as [JSONValue])
  func `a removed link comes back after its relationship has got a key`(kind: JSONValue) throws {
    try declareFavourites(as: "manyToMany")
    catalog.put("/v1/studios/1/favourites/2")
    let changeset = catalog.delete("/v1/studios/1/favourites/2").changeset
    try declareFavourites(as: kind)
    #expect(catalog.undo(changeset).status == 200)
    #expect(favourites == [2])
    #expect(try catalog.faults == [])
  }

  @Test(arguments: [(false, 200), (true, 409)])
  func `a link of a removed relationship needs no undoing, unless the removal may have been a change of kind`(
    isUncertain: Bool, status: Int
  ) throws {
    try declareFavourites(as: "manyToMany")
    let character = catalog.post("/v1/characters", ["name": "Dug"]).id
    let linking = catalog.send("PUT", "/v1/studios/1/favourites/\(character)").changeset
    catalog.declare(["studios": ["relationships": ["favourites": .null]]], "discard=true")
    try catalog.database.connect(as: .migrator).run(
      script: """
        UPDATE changesets SET retired_parts = replace(retired_parts, '{"removed"', '{"uncertain":\(isUncertain),"removed"')
        """)
    #expect(catalog.undo(linking).status == status)
  }

  @Test func `a link that no longer fits is a conflict`() throws {
    try declareFavourites(as: "manyToMany")
    catalog.put("/v1/studios/1/favourites", [1, 2])
    let changeset = catalog.delete("/v1/studios/1/favourites/2").changeset
    try declareFavourites(as: "manyToOne")
    #expect(catalog.undo(changeset).code == "undoConflict")
  }

  @Test func `a deleted record's key comes back as a link, at the end of an order`() throws {
    try declareFavourites(as: "oneToMany")
    catalog.put("/v1/studios/1/favourites", [1, 2])
    let changeset = catalog.delete("/v1/characters/1").changeset
    try declareFavourites(as: "manyToMany", ordered: true)
    #expect(catalog.undo(changeset).status == 200)
    #expect(catalog.walkIDs("/v1/studios/1/favourites") == [2, 1])
    #expect(try catalog.faults == [])
  }

  @Test func `earlier entries are shown under today's names`() {
    let changeset = catalog.patch("/v1/copies/1", ["format": "VHS"]).changeset
    catalog.declare(["discs": ["originalName": "copies", "fields": ["medium": ["originalName": "format"]]]])
    let entry = catalog.changes(of: changeset).first
    #expect(entry?["resource"] == "discs")
    #expect(entry?["after"] == ["medium": "VHS"])
    #expect(catalog.walk("/v1/changes?resource=discs").contains { $0["after"] == ["medium": "VHS"] })
  }

  @Test func `a removed field keeps its last name, apart from a field that has taken it`() throws {
    let changeset = catalog.delete("/v1/copies/1").changeset
    try declare(format: .null)
    #expect(catalog.changes(of: changeset).first?.at("before.format") == "DVD")
    catalog.declare(["copies": ["label": "format", "fields": ["format": ["originalName": "barcode"]]]])
    let before = catalog.changes(of: changeset).first?["before"]
    #expect([before?["format"], before?["formatRemoved"]] == ["B1", "DVD"])
  }

  @Test func `a changeset's changes can be narrowed to one record, also of an import`() {
    let changeset = catalog.upload("title,year,rating\nNew A,2001,1\nNew B,2002,2\nNew C,2003,3\nToy Story,1995,8\n")
      .changeset
    func actions(_ query: String) -> [[JSONValue?]] {
      catalog.walk("/v1/changesets/\(changeset)/changes?limit=1&\(query)").map { [$0["id"], $0["action"]] }
    }
    #expect(actions("resource=films&id=10") == [[10, "created"]])
    #expect(actions("resource=films&id=1") == [[1, "updated"]])
    #expect(actions("resource=films").count == 4)
    #expect(actions("resource=studios") == [])
  }

  @Test func `a changed to-one link shows the related record's label`() {
    let entry = catalog.changes(of: catalog.patch("/v1/films/1", ["studioId": 2]).changeset).first
    #expect(entry?["before"] == ["studioId": 1, "studio": ["id": 1, "name": "Pixar"]])
    #expect(entry?["after"] == ["studioId": 2, "studio": ["id": 2, "name": "Studio Ghibli"]])
  }
}
