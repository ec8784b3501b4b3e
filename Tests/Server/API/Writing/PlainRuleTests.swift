import MarqueeJSON
import Testing

/// What a delete's `rule` parameter reaches when it names no relationship.
@Suite struct PlainRuleTests {
  let catalog: TestCatalog

  /// Film 1 is in a collection and on a shelf, which has a note.
  init() throws {
    catalog = try TestCatalog.shelf()
    let relationships: JSONValue = [
      "films": ["to": "films", "kind": "manyToMany", "inverse": "racks"],
      "notes": ["to": "notes", "kind": "oneToMany", "inverse": "rack"],
    ]
    catalog.declare(["racks": ["singular": "rack", "relationships": relationships], "notes": ["singular": "note"]])
    try #require(catalog.post("/v1/racks", ["films": [1], "notes": [[:]]]).status == 201)
    try #require(catalog.post("/v1/collections", ["name": "Toys", "films": [1]]).status == 201)
  }

  @Test func `a cascade deletes children, and no shared records`() {
    let deleted = catalog.delete("/v1/racks/1?rule=cascade")["deleted"]
    #expect(deleted["notes"] == 1)
    #expect(deleted["films"] == 0)
  }

  @Test func `a cascade leaves a collection's films`() {
    #expect(catalog.delete("/v1/collections/1?rule=cascade")["deleted.films"] == 0)
  }

  @Test func `a cascade deletes the characters that are in no other film`() {
    #expect(catalog.delete("/v1/films/3?rule=cascade")["deleted.characters"] == 1)
  }

  @Test(arguments: ["racks", "collections"])
  func `a cascade that names a many-to-many relationship crosses it`(resource: String) {
    #expect(catalog.delete("/v1/\(resource)/1?rule.films=cascade")["deleted.films"] == 1)
  }

  @Test(arguments: ["cast", "crew", "coStudios", "collections", "racks", "copies"])
  func `deny covers every to-many relationship`(name: String) {
    catalog.post("/v1/people", ["name": "Tom Hanks"])
    catalog.put("/v1/films/5/\(name)/1")
    #expect(catalog.delete("/v1/films/5?rule=deny").code == "deleteDenied")
  }

  @Test func `a cascade deletes the children that a catalog has added to films`() {
    catalog.patch("/v1/relationships/film.copies", ["deleteRule": "nullify"])
    #expect(catalog.delete("/v1/films/1?rule=cascade")["deleted.copies"] == 2)
  }
}
