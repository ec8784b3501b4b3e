import MarqueeFilms
import MarqueeJSON
import MarqueeModel
import MarqueeSQL
import Testing

/// What happens to a catalog when a later release adds built-in parts.
@Suite struct LaterReleaseTests {
  /// The film catalog with a field, a resource and a relationship whose names the shelf's own parts have.
  private static var later: SchemaDeclaration {
    var declaration = FilmCatalog.declaration
    declaration.resources[1].fields.append(
      FieldDeclaration("shelf", TextKind(), "A built-in shelf.", traits: .searched))
    declaration.resources.append(
      ResourceDeclaration(
        "copies", singular: "copy", "A built-in copy.",
        relationships: [RelationshipDeclaration(.manyToOne, to: "films", .init("film"), inverse: .init("copies"))]))
    return declaration
  }

  private static let migrations = (FilmCatalog.migrations + [.changing(FilmCatalog.declaration, to: later)])
    .leading(to: later)

  private static let renames = [
    "the resource 'copies' is now 'copiesCustom'", "the singular 'copy' is now 'copyCustom'",
    "'shelf' of films is now 'shelfCustom'", "'copies' of films is now 'copiesCustom'",
    "'copyCount' of films is now 'copyCountCustom'",
  ]

  private let folder = TemporaryFolder()
  private let url: String?
  private let export: String

  /// Leaves a closed catalog with the shelf's own parts, in which the last changeset moved a film to another shelf.
  init() throws {
    url = try TestCatalog.newPostgresURL()
    let catalog = try TestCatalog.shelf(
      on: try TestCatalog.database(url: url, path: folder["c.db"], migrations: FilmCatalog.migrations))
    catalog.patch("/v1/relationships/film.copies", ["maximum": 9])
    catalog.patch("/v1/films/1", ["shelf": "Z9"])
    export = catalog.get("/v1/export").text
    catalog.store.close()
  }

  private func database() throws -> any MigratableDatabase {
    try TestCatalog.database(url: url, path: folder["c.db"], migrations: Self.migrations)
  }

  private func migrated() throws -> TestCatalog { try TestCatalog(on: try database(), schema: try Schema(Self.later)) }

  private func expectOwnPartsAreRenamed(in catalog: TestCatalog) throws {
    #expect(catalog.post("/v1/copies", ["filmId": 1]).status == 201)
    let film = catalog.patch("/v1/films/1", ["shelf": "theirs"])
    #expect(
      [film["shelfCustom"], film["shelf"], film["copyCountCustom"], film["copyCount"]] == ["Z9", "theirs", 2, 1])
    #expect(catalog.count("copiesCustom") == 3)
    #expect(catalog.get("/v1/relationships/film.copiesCustom")["maximum"] == 9)
    #expect(catalog.put("/v1/schema", catalog.get("/v1/schema?own=true").json)["steps"] == [])
    #expect(try catalog.faults == [])
  }

  @Test func `a migration renames the own parts whose names it takes, and keeps their data`() throws {
    try expectOwnPartsAreRenamed(in: try migrated())
  }

  @Test func `the renames can be listed beforehand, and are reported afterwards`() throws {
    let database = try database()
    defer { database.close() }
    #expect(Set(try database.pendingRenames()) == Set(Self.renames))
    var reported: Set<String> = []
    _ = try database.migrate { if case .renamed(let sentence) = $0 { reported.insert(sentence) } }
    #expect(reported == Set(Self.renames))
    #expect(try database.pendingRenames() == [])
  }

  @Test func `followers of the feed are told about the renames`() throws {
    #expect(try migrated().walk("/v1/changes").last?["action"] == "imported")
  }

  @Test func `loading an older export makes the same renames, and reports them`() throws {
    let catalog = try TestCatalog(
      on: try TestCatalog.newDatabase(migrations: Self.migrations), schema: try Schema(Self.later))
    let report = catalog.upload(export)
    #expect(report["noticeCount"] == JSONValue(Self.renames.count), "\(report.text)")
    try expectOwnPartsAreRenamed(in: catalog)
  }
}
