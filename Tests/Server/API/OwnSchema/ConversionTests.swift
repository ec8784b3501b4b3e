import MarqueeJSON
import Testing

@Suite struct ConversionTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.shelf() }

  private var lastAction: JSONValue? { catalog.walk("/v1/changes").last?["action"] }

  @Test func `a text becomes a choice once its values fit or are mapped`() {
    let choice: JSONValue = ["kind": "choice", "choices": ["dvd", "bluray"]]
    let refused = catalog.declare(["copies": ["fields": ["format": choice]]])
    #expect(
      refused.code == "schemaConflict" && refused["records"] == [["resource": "copies", "id": 2, "barcode": "B2"]])
    #expect(refused.detail.contains("('Blu-Ray')"))
    let mapped: JSONValue = ["copies": ["fields": ["format": choice.setting(["values", "Blu-Ray"], to: "bluray")]]]
    let steps: JSONValue = [["action": "convert", "path": "/resources/copies/fields/format", "records": 2]]
    #expect(catalog.declare(mapped, "dryRun=true")["steps"] == steps)
    #expect(catalog.get("/v1/copies/1")["format"] == "DVD" && lastAction != "imported")
    #expect(catalog.declare(mapped)["steps"] == steps)
    #expect(catalog.walk("/v1/copies").map { $0.at("format") } == ["dvd", "bluray", .null] && lastAction == "imported")
  }

  @Test(
    arguments: [
      ("text", "\"12\"", "integer", "12"), ("text", "\"007\"", "integer", nil), ("text", "\"Yes\"", "boolean", "true"),
      ("decimal", "2.5", "integer", nil), ("decimal", "2", "integer", "2"),
      ("integer", "9007199254740993", "decimal", nil),
      ("integer", "-9223372036854775808", "text", "\"-9223372036854775808\""), ("integer", "2", "boolean", nil),
      ("date", "\"1564-04-23\"", "timestamp", "\"1564-04-23T00:00:00Z\""),
      ("timestamp", "\"2020-01-02T00:00:00Z\"", "date", "\"2020-01-02\""),
      ("timestamp", "\"2020-01-02T03:00:00Z\"", "date", nil), ("text", "\"a, b\"", "textList", "[\"a, b\"]"),
      ("textList", "[\"a\",\"b\"]", "text", "\"a, b\""), ("textList", "[\"1\",\"2\"]", "integer", nil),
      ("text", "\"a.test\"", "url", nil),
      ("longText", "\"\(String(repeating: "a", count: 1001))\"", "text", nil),
    ] as [(String, String, String, String?)])
  func `a value is converted only if nothing is lost`(from: String, value: String, to: String, expected: String?) throws
  {
    catalog.declare(field: "extra", ["kind": .string(from)])
    try #require(catalog.patch("/v1/films/3", ["extra": try JSONParser.parse(value)]).status == 200)
    #expect(
      catalog.declare(field: "extra", ["kind": .string(to)], "discard=true").status == (expected == nil ? 409 : 200))
    #expect(catalog.get("/v1/films/3")["extra"].text == expected ?? value)
  }

  @Test(arguments: [(["unique": true], 2), (["required": true], 6), (JSONValue.null, 2)] as [(JSONValue, Int)])
  func `a change that records would break names them, and changes nothing`(patch: JSONValue, count: Int) {
    let before = catalog.contents
    let answer = catalog.declare(field: "shelf", patch)
    #expect(answer.code == "schemaConflict" && answer.places == ["/resources/films/fields/shelf"])
    #expect(answer["recordCount"].integer == count && answer["records"].array?.count == count)
    #expect(catalog.contents == before)
  }

  @Test func `existing records get a default when the field is added or becomes required`() {
    #expect(catalog.declare(field: "lent", ["kind": "boolean", "default": false])["steps.0.records"] == 8)
    #expect(catalog.declare(field: "shelf", ["default": "Box"])["steps.0.records"] == 0)
    #expect(catalog.declare(field: "shelf", ["required": true])["steps.0.records"] == 6)
    #expect(catalog.count("films", "lent=false&shelf=box") == 6)
    #expect(catalog.post("/v1/films", ["title": "Up", "lent": .null]).json.without(["title"]).at("lent") == .null)
    #expect(catalog.post("/v1/films", ["title": "Up", "shelf": .null]).places == ["/shelf"])
  }

  @Test func `two fields can swap names and values once, however often the document is applied`() {
    catalog.declare(field: "rack", ["kind": "text"])
    let swap: JSONValue = [
      "films": [
        "fields": [
          "rack": ["originalName": "shelf", "values": ["A1": "B1", "B1": "C1"]], "shelf": ["originalName": "rack"],
        ]
      ]
    ]
    #expect(catalog.declare(swap)["steps"].array?.count == 3)
    #expect(catalog.declare(swap)["steps"] == [])
    #expect(catalog.get("/v1/films/2?fields=rack,shelf").json == ["id": 2, "rack": "B1", "shelf": .null])
  }

  @Test func `a patch renames a resource and its label without repeating them`() {
    catalog.declare([
      "shops": [
        "singular": "shop", "relationships": ["stock": ["to": "copies", "kind": "oneToMany", "inverse": "shop"]],
      ]
    ])
    let answer = catalog.declare([
      "discs": ["originalName": "copies", "singular": "disc", "fields": ["code": ["originalName": "barcode"]]]
    ])
    #expect(answer.status == 200, "\(answer.text)")
    #expect(catalog.get("/v1/discs?q=b2")["data.0.code"] == "B2" && catalog.get("/v1/films/1")["discCount"] == 2)
    #expect(
      catalog.get("/v1/copies").status == 404 && catalog.get("/v1/relationships/film.copies")["deleteRule"] == "cascade"
    )
    #expect(catalog.declare(["discs": .null], "discard=true").places == ["/resources/shops/relationships/stock/to"])
  }

  @Test func `a part that is removed and declared again starts empty`() {
    #expect(catalog.put("/v1/schema", ["resources": [:]]).detail.contains("discard=true"))
    #expect(catalog.put("/v1/schema?discard=true", ["resources": [:]]).status == 200)
    catalog.declare(TestCatalog.shelfSchema)
    #expect(catalog.count("copies") == 0 && catalog.count("films", "filter=shelf != null or copyCount > 0") == 0)
  }

  /// PostgreSQL goes on counting a table's dropped columns.
  @Test(.enabled(if: Environment.number("LARGE") == 1 || Environment.postgresURL != nil, "set MARQUEE_TEST_LARGE=1"))
  func `adding and removing a field 2,000 times works, or is refused with the remedy`() throws {
    for _ in 0..<2000 {
      let answer = catalog.declare(field: "extra", ["kind": "text"])
      if answer.status != 200, Environment.postgresURL != nil {
        #expect(answer.code == "schemaConflict" && answer.detail.contains("export the catalog"), "\(answer.text)")
        let fresh = try TestCatalog()
        #expect(fresh.upload(catalog.get("/v1/export").text).status == 200)
        #expect(fresh.declare(field: "extra", ["kind": "text"]).status == 200)
        break
      }
      try #require(answer.status == 200 && catalog.declare(field: "extra", .null).status == 200)
    }
    #expect(try catalog.patch("/v1/films/1", ["shelf": "B2"]).status == 200 && catalog.faults == [])
  }

  @Test func `a mapping that stays in the document is not applied again when the choices change`() {
    func declare(_ choices: JSONValue) -> Answer {
      catalog.declare(field: "shelf", ["kind": "choice", "choices": choices, "values": ["A1": "B", "B": "C"]])
    }
    #expect(declare(["A1", "B", "C"]).status == 200)
    #expect(declare(["A1", "B", "C", "D"]).status == 200)
    #expect(catalog.get("/v1/films/1")["shelf"] == "B")
    #expect(declare(["C"]).status == 200)
    #expect(catalog.get("/v1/films/1")["shelf"] == "C")
  }

  @Test(arguments: ["12345678901234567890123", "1e-400", "0.12345678901234567890"])
  func `a text does not become a decimal that has fewer digits`(text: String) {
    catalog.patch("/v1/films?shelf=a1", ["shelf": .string(text)])
    #expect(catalog.declare(field: "shelf", ["kind": "decimal"]).code == "schemaConflict")
  }

  @Test func `a value cannot be mapped to an object`() {
    #expect(catalog.declare(field: "shelf", ["kind": "textList", "values": ["A1": ["x": 1]]]).status == 422)
  }
}
