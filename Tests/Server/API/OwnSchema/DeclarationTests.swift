import Foundation
import MarqueeFilms
import MarqueeJSON
import MarqueeModel
import MarqueeSQL
import Testing

@Suite struct DeclarationTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.shelf() }

  @Test func `the own form is what was declared, and the whole form can be sent back`() {
    #expect(catalog.get("/v1/schema?own=true").json == ["resources": TestCatalog.shelfSchema])
    let whole = catalog.get("/v1/schema")
    #expect(whole["version"] == 2 && whole["resources.films.fields.title.builtIn"] == true)
    #expect(whole["resources.films.relationships.copies.deleteRule"] == "cascade")
    #expect(catalog.put("/v1/schema", whole.json).json == ["version": 2, "steps": []])
    let edited = whole.json.setting(["resources", "studios", "relationships", "films", "deleteRule"], to: "nullify")
    #expect(catalog.put("/v1/schema", edited)["steps.0.path"] == "/resources/studios/relationships/films")
    #expect(catalog.get("/v1/relationships/studio.films")["deleteRule"] == "nullify")
  }

  @Test func `a relationship's rules are the same settings through both routes`() {
    catalog.patch("/v1/relationships/film.copies", ["deleteRule": "deny", "maximum": 5])
    #expect(
      catalog.get("/v1/schema?own=true")["resources.copies.relationships.film.inverse"] == [
        "name": "copies", "deleteRule": "deny", "maximum": 5,
      ])
    catalog.declare(["copies": ["relationships": ["film": ["inverse": "discs"]]]])
    #expect(catalog.get("/v1/relationships/film.discs")["maximum"] == 5)
    let refused = catalog.declare(["films": ["relationships": ["discs": ["minimum": 1]]]])
    #expect(refused.code == "schemaConflict" && refused["recordCount"] == 6, "\(refused.text)")
  }

  @Test func `no resource can take the name of a route`() {
    let paths = catalog.get("/")["routes"].array?.compactMap { $0["path"]?.string?.split(separator: "/") } ?? []
    let resources = catalog.store.schema.resources.map(\.name)
    let words = Set(paths.filter { $0.first == "v1" }.map { String($0[1]) }).subtracting(resources)
    #expect(words.contains("batch"))
    let accepted = words.filter { catalog.declare([$0: ["singular": "thing"]], "dryRun=true").status != 422 }
    #expect(accepted == [], "Add these to ReservedNames.routeWords.")
  }

  @Test func `a change can be made to depend on the version, which a rule raises too`() {
    let tag = catalog.get("/v1/schema?own=true").headers["ETag"] ?? ""
    let body: JSONValue = ["resources": ["films": ["fields": ["lent": ["kind": "boolean"]]]]]
    #expect(catalog.patch("/v1/schema?dryRun=true", body, headers: ["If-Match": tag])["version"] == 3)
    catalog.patch("/v1/relationships/studio.films", ["deleteRule": "cascade"])
    #expect(catalog.patch("/v1/schema", body, headers: ["If-Match": tag]).status == 412)
    #expect(catalog.patch("/v1/schema", body, headers: ["If-Match": "3"])["version"] == 4)
  }

  @Test func `an invalid schema lists every fault with its pointer, and changes nothing`() {
    let answer = catalog.declare([
      "films": [
        "fields": ["Bad name": ["kind": "text"], "title": ["kind": "text"], "a": ["kind": "txet", "uniqe": true]]
      ],
      "awards": [
        "label": "year",
        "fields": [
          "year": ["kind": "integer", "minimum": 5, "maximum": 1, "searched": true],
          "grade": ["kind": "choice", "choices": ["a", "A"], "default": "b"],
        ],
        "relationships": ["film": ["to": "flims", "kind": "manyToOne", "ordered": true]],
      ],
      "batch": ["singular": "film"],
    ])
    let expected = [
      "films/fields/Bad name", "films/fields/title", "films/fields/a/kind", "films/fields/a/uniqe", "awards/singular",
      "awards/label",
      "awards/fields/year/maximum", "awards/fields/year/searched", "awards/fields/grade/choices/1",
      "awards/fields/grade/default",
      "awards/relationships/film/to", "awards/relationships/film/inverse", "awards/relationships/film/ordered", "batch",
      "batch/singular",
    ]
    #expect(answer.status == 422)
    #expect(answer.places.sorted() == expected.map { "/resources/\($0)" }.sorted())
    #expect(catalog.get("/v1/schema")["version"] == 2)
  }

  @Test(arguments: [
    (#"{"films": null}"#, "cannot be removed"), (#"{"films": {"fields": {"title": null}}}"#, "cannot be removed"),
    (#"{"films": {"fields": {"title": {"required": false}}}}"#, "is built in"),
    (#"{"films": {"singular": "movie"}}"#, "is built in"),
    (#"{"films": {"fields": {"name": {"kind": "text", "originalName": "title"}}}}"#, "cannot be renamed"),
    (#"{"films": {"relationships": {"cast": {"link": {"fee": {"kind": "integer"}}}}}}"#, "is built in"),
    (#"{"films": {"relationships": {"copies": null}}}"#, "Remove that instead"),
    (#"{"films": {"fields": {"copyCount": {"kind": "integer"}}}}"#, "such as 'ownCopyCount'"),
    (#"{"films": {"fields": {"releaseyear": {"kind": "text"}}}}"#, "is taken"),
    (#"{"films": {"fields": {"not": {"kind": "text"}}}}"#, "a word of filters"),
    (#"{"films": {"fields": {"watchedOn": {"originalName": "shelf"}}}}"#, "which is taken"),
    (#"{"films": {"relationships": {"sort": {"to": "films", "kind": "oneToOne", "inverse": "b"}}}}"#, "ambiguous"),
    (
      #"{"films": {"relationships": {"a": {"to": "films", "kind": "manyToMany", "inverse": "b"}}}}"#,
      "Name it with 'count'"
    ),
    (#"{"artwork": {"fields": {"a": {"kind": "text"}}}}"#, "takes no declarations"),
  ])
  func `what is built in or taken is refused with the remedy`(resources: String, remedy: String) throws {
    let answer = catalog.declare(try JSONParser.parse(resources))
    #expect(answer.status == 422 && answer.detail.contains(remedy), "\(answer.text)")
  }

  @Test func `each limit is allowed, and one more is refused`() {
    func numbered(_ stem: String, _ count: Int, _ entry: (Int) -> JSONValue) -> JSONValue {
      .object(JSONObject((1...count).map { ("\(stem)\($0)", entry($0)) }))
    }
    let limits: [(limit: Int, patch: (Int) -> JSONValue)] = [
      (99, { numbered("things", $0) { ["singular": "thing\($0)"] } }),
      (100, { ["people": ["fields": numbered("field", $0) { _ in ["kind": "integer"] }]] }),
      (
        20,
        {
          [
            "people": [
              "relationships": numbered("to", $0) { ["to": "people", "kind": "oneToOne", "inverse": "from\($0)"] }
            ]
          ]
        }
      ),
    ]
    for (limit, patch) in limits {
      #expect(catalog.declare(patch(limit + 1)).detail.contains("over the limit"))
      #expect(catalog.declare(patch(limit)).status == 200)
    }
    let includes = (1...20).map { "to\($0)" }
    #expect(catalog.get("/v1/people?include=\(includes.prefix(10).joined(separator: ","))").status == 200)
    #expect(catalog.get("/v1/people?include=\(includes.joined(separator: ","))").detail.contains("1500 fields"))
    #expect(
      catalog.get("/v1/people?include=\(includes.map { "\($0).to1.to2" }.joined(separator: ","))").detail.contains(
        "40 to-one"))
    #expect(catalog.get("/v1/thing7/1").detail.contains("Did you mean"))
  }

  @Test func `names and descriptions never reach SQL, and stay text in OpenAPI`() throws {
    let database = WatchedDatabase(try TestCatalog.newDatabase())
    let catalog = try TestCatalog(on: database)
    database.watch { sql, _ in if sql.text.contains("zebra") { throw SchemaError(sql.text) } }
    let text = "zebra'); DROP TABLE films; --\n<b>\"x\": y"
    let field: JSONValue = [
      "kind": "choice", "choices": [.string(text)], "default": .string(text), "description": .string(text),
      "indexed": true,
    ]
    let relationship: JSONValue = [
      "to": "films", "kind": "manyToMany", "inverse": "zebras", "deleteRule": "deny", "link": ["zebraField": field],
    ]
    let zebras: JSONValue = [
      "singular": "zebra", "description": .string(text), "fields": ["zebraField": field],
      "relationships": ["zebraFilms": relationship],
    ]
    #expect(catalog.declare(["zebras": zebras]).status == 200)
    #expect(catalog.post("/v1/zebras", ["zebraFilms": [["title": "Madagascar"]]])["zebraField"] == .string(text))
    #expect(
      catalog.get("/openapi.json")["components.schemas.Zebra.properties.zebraField.anyOf.0.enum.0"] == .string(text))
    #expect(!catalog.get("/openapi.yaml").text.contains("\n<b>"))
    #expect(catalog.declare(["zebras": .null], "discard=true").status == 200)
  }

  @Test func `own names cannot collide with those of the OpenAPI document`() throws {
    catalog.declare([
      "problems": ["singular": "problem"], "series": ["singular": "series"], "links": ["singular": "filmPage"],
    ])
    let document = catalog.get("/openapi.json")
    #expect(
      document["components.schemas.Problem.properties.code"] != .absent
        && document["components.schemas.FilmPage.properties.data"] != .absent)
    let ids = (document["paths"].object?.members ?? []).flatMap { $0.value.object?.members ?? [] }.compactMap {
      $0.value["operationId"]?.string
    }
    #expect(ids.contains("listSeries") && Set(ids).count == ids.count)
    catalog.post("/v1/links", [:])
    #expect(try TestCatalog().upload(catalog.get("/v1/export").text)["created.links"] == 1)
  }

  @Test(arguments: [
    ["copies", "relationships", "film", "inverse", "deleteRule"], ["studios", "relationships", "films", "deleteRule"],
  ])
  func `the whole schema with one rule edited does nothing the second time`(path: [String]) {
    let edited = catalog.get("/v1/schema").json.setting(["resources"] + path, to: "noAction")
    #expect(catalog.put("/v1/schema", edited)["steps"].array?.count == 1)
    #expect(catalog.put("/v1/schema", edited)["steps"] == [])
  }
}
