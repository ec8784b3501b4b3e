import MarqueeFilms
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Testing

@Suite struct SchemaTests {
  /// The film schema in a catalog that has added a field to films, and a resource that points at them.
  private let schema = try? OwnSchemaDecoder.schema(
    stored: """
      {"resources": {
        "films": {"fields": {"shelf": {"kind": "text", "number": 1, "storageNumber": 4}}},
        "copies": {"singular": "copy", "number": 2, "storageNumber": 2, "relationships": {
          "film": {"to": "films", "kind": "manyToOne", "inverse": "copies", "number": 3, "storageNumber": 5}}}}}
      """, revision: 1, beside: FilmCatalog.declaration)

  @Test func `fields come in the order of the declaration, then keys, counts and stamps`() throws {
    let names = try #require(schema?.resource(named: "films")).fields.map(\.name)
    #expect(names.prefix(2) == ["id", "title"])
    #expect(
      names.drop { $0 != "tmdbId" } == [
        "tmdbId", "tmdbSeriesId", "letterboxdId", "seasonNumber", "episodeNumber", "shelf", "studioId", "seriesId",
        "characterCount", "castCount", "crewCount", "coStudioCount", "episodeCount", "collectionCount",
        "copyCount", "version", "createdAt", "updatedAt",
      ])
  }

  @Test func `a PUT resets every built-in field, and keeps those that the catalog has added`() throws {
    let films = try #require(schema?.resource(named: "films"))
    #expect(films.writableFields.filter { !films.replaces($0) }.map(\.name) == ["shelf"])
  }

  @Test func `an own part is stored under its storage number, and logged under its first number`() throws {
    let shelf = try #require(schema?.resource(named: "films")?.field(named: "shelf"))
    let key = try #require(schema?.relationship(named: "copy.film")?.key)
    #expect([shelf.column, shelf.stableName] == ["own_4", "own_1"])
    #expect([key.column, key.stableName] == ["own_5", "own_3.forward.key"])
  }

  @Test func `a declaration that leads to an unknown resource is refused`() {
    let lost = RelationshipDeclaration(.manyToOne, to: "nowhere", .init("place"), inverse: .init("things"))
    let things = ResourceDeclaration("things", singular: "thing", relationships: [lost])
    #expect(throws: SchemaError.self) {
      try Schema(SchemaDeclaration("", resources: [things]) { _ in ImportRules(rowsOf: "things") })
    }
  }

  @Test func `a refinement that names an unknown field is refused`() {
    var declaration = FilmCatalog.declaration
    declaration.refinements["studios"] = { Refinements(compoundIndexes: [try $0(["motto"])]) }
    #expect(throws: SchemaError.self) { try Schema(declaration) }
  }
}
