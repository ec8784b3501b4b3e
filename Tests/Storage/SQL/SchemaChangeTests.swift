import Foundation
import MarqueeFilms
import MarqueeJSON
import MarqueeModel
import MarqueeSQL
import Testing

@Suite struct SchemaChangeTests {
  /// The film catalog with a field, a resource and two relationships that its next version adds.
  private static var grown: SchemaDeclaration {
    let version = FilmCatalog.migrations.count + 1
    var declaration = FilmCatalog.declaration
    declaration.resources[0].fields.append(
      Field("motto", .text, "Its motto.", example: "Onward", traits: .searched, addedIn: version))
    let name = Field("name", .text, "Its name.", example: "Annie", traits: [.required, .unique, .searchedFirst])
    declaration.resources.append(
      ResourceDeclaration(
        "awards", singular: "award", "A prize.", storage: StorageNames(table: "awards", prefix: "award"),
        fields: [name], label: name, addedIn: version))
    let originalID = Field("originalId", .id, "What it follows.", example: 1, traits: .key, addedIn: version)
    declaration.resources[1].compoundIndexes.append([originalID, declaration.resources[1].fields[0]])
    declaration.relationships += [
      RelationshipDeclaration(
        from: "films", to: "awards", .manyToMany(table: "film_awards", columns: ("film_id", "award_id"), fields: []),
        .init("awards", count: ("awardCount", "How many awards it has.")),
        inverse: .init("films", count: ("filmCount", "How many films have it.")), addedIn: version),
      RelationshipDeclaration(
        from: "films", to: "films", .manyToOne(key: originalID),
        .init("original"), inverse: .init("sequels", count: ("sequelCount", "How many follow it.")), addedIn: version),
    ]
    return declaration
  }

  private static var growth: Migration { Migration("add awards", version: FilmCatalog.migrations.count + 1, of: grown) }

  private let folder = TemporaryFolder()
  private let url: String?

  init() throws { url = try TestCatalog.newPostgresURL() }

  /// Opens the same catalog each time, and applies whichever migrations it lacks.
  private func withCatalog(
    _ declaration: SchemaDeclaration, after later: [Migration], _ use: (TestCatalog) throws -> Void
  ) throws {
    let database = try TestCatalog.database(url: url, path: folder["c.db"], migrations: FilmCatalog.migrations + later)
    let catalog = try TestCatalog(on: database, schema: try Schema(declaration))
    try use(catalog)
    #expect(try catalog.faults == [])
    catalog.store.close()
  }

  private func fillAndGrow() throws {
    try withCatalog(FilmCatalog.declaration, after: []) { catalog in
      #expect(catalog.post("/v1/films", ["title": "Cars", "studio": ["name": "Pixar"]]).status == 201)
    }
    try withCatalog(Self.grown, after: [Self.growth]) { catalog in
      #expect(catalog.get("/v1/studios/count?q=pixar")["total"] == 1)
      #expect(catalog.patch("/v1/studios/1", ["motto": "Onward"])["motto"] == "Onward")
      #expect(catalog.get("/v1/studios/count?q=onward")["total"] == 1)
      let sequel = catalog.post("/v1/films", ["title": "Cars 2", "originalId": 1, "awards": [["name": "Annie"]]])
      #expect(sequel["awardCount"] == 1, "\(sequel.text)")
      let original = catalog.get("/v1/films?sequels.awards.name=Annie&include=sequels")
      #expect(original["data.0.title"] == "Cars" && original["data.0.sequels.data.0.title"] == "Cars 2")
    }
  }

  @Test func `a declaration and one migration entry add fields, resources and relationships`() throws {
    try fillAndGrow()
  }

  @Test func `an export from before they were added still loads`() throws {
    let (export, catalog) = (try TestCatalog.sample().get("/v1/export").text, try TestCatalog(declaring: Self.grown))
    let answer = catalog.upload(export)
    #expect(answer.status == 200 && catalog.count("films") == 8 && catalog.count("awards") == 0, "\(answer.text)")
  }

  @Test func `every built-in part has been added by a migration`() throws {
    let (declaration, last) = (FilmCatalog.declaration, FilmCatalog.migrations.count)
    let versions =
      declaration.resources.flatMap { [$0.addedIn] + $0.fields.map(\.addedIn) }
      + declaration.relationships.map(\.addedIn)
      + (try FilmCatalog.schema.junctions.flatMap(\.fields).map(\.addedIn))
    #expect(versions.allSatisfy { $0 <= last })
  }

  @Test func `taking them away again leaves all else as it was`() throws {
    try fillAndGrow()
    let removal = Migration("remove awards", from: Self.grown, to: FilmCatalog.declaration)
    try withCatalog(FilmCatalog.declaration, after: [Self.growth, removal]) { catalog in
      #expect(catalog.count("films") == 2 && catalog.get("/v1/films/1?include=studio")["studio.name"] == "Pixar")
      #expect(catalog.get("/v1/studios/count?q=onward")["total"] == 0)
      #expect(catalog.get("/v1/studios/count?q=pixar")["total"] == 1)
      #expect(catalog.delete("/v1/films/1").status == 200)
    }
  }

  @Test func `tables made from the film declaration hold all that the migrated ones do`() throws {
    let (migrated, made) = (try TestCatalog.sample(), try TestCatalog(declaring: FilmCatalog.declaration))
    let export = migrated.get("/v1/export").text
    #expect(made.upload(export).status == 200)
    #expect(try made.get("/v1/export").text == export && made.faults == [])
  }
}
