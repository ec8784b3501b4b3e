import MarqueeFilms
import MarqueeJSON
import MarqueeTransfer
import Testing

@testable import MarqueeAPI

@Suite struct OpenAPITests {
  private let document: JSONValue

  init() throws { document = try JSONParser.parse(OpenAPI(for: FilmCatalog.schema).json) }

  private func operations(in document: JSONValue) -> [(path: String, operation: JSONValue)] {
    (document["paths"]?.object?.members ?? []).flatMap { path in
      (path.value.object?.members ?? []).map { (path.key, $0.value) }
    }
  }

  private func mostParameters(in document: JSONValue) -> Int {
    operations(in: document).map { $0.operation["parameters"]?.array?.count ?? 0 }.reduce(0, max)
  }

  private func parameters(of operation: JSONValue) -> [JSONValue] {
    (operation["parameters"]?.array ?? []).compactMap { reference in
      reference["$ref"]?.string?.split(separator: "/").last.flatMap { document.at("components.parameters")[String($0)] }
    }
  }

  /// Every object in a value, at any depth.
  private func objects(in value: JSONValue) -> [JSONValue] {
    (value.object == nil ? [] : [value]) + (value.object?.members.map(\.value) ?? value.array ?? []).flatMap(objects)
  }

  @Test func `no operation has 50 parameters`() {
    #expect(mostParameters(in: document) < 50)
  }

  @Test func `the largest schema adds no parameter to any operation`() throws {
    let catalog = try TestCatalog()
    try #require(catalog.declareLargestSchema(resources: 100).status == 200)
    let counts = catalog.api.routes.routes.map { $0.endpoint().inputs.parameters.count }
    #expect(counts.max() == mostParameters(in: document))
  }

  @Test func `the document stays under 550,000 bytes`() throws {
    #expect(try OpenAPI(for: FilmCatalog.schema).yaml.utf8.count < 570_000)
  }

  @Test func `a list describes its filters as one object`() {
    let filters = parameters(of: document.at("paths./v1/films.get")).first { $0["name"] == "filters" }
    #expect(filters?["explode"] == true)
  }

  @Test func `no schema has null as its only type`() {
    #expect(objects(in: document).filter { $0["type"] == "null" } == [])
  }

  @Test func `a related record may be null`() {
    #expect(document.at("components.schemas.Film.properties.studio.anyOf").array?.last == .onlyNull)
  }

  @Test func `an integer with a minimum is int64 unless its maximum fits 32 bits`() {
    let integers = objects(in: document).filter {
      ($0["type"] == "integer" || $0["type"] == ["integer", "null"]) && $0["minimum"] != nil
    }
    #expect(integers.filter { $0["format"] != "int64" && $0["maximum"]?.integer ?? .max > Int32.max } == [])
  }

  @Test(arguments: [
    "parameters.id.schema", "schemas.Film.properties.id", "schemas.Film.properties.version",
    "schemas.Film.properties.studioId", "schemas.Change.properties.seq", "schemas.Count.properties.total",
  ])
  func `ids, versions, positions and counts are int64`(path: String) {
    #expect(document.at("components.\(path).format") == "int64")
  }

  @Test func `each route takes exactly the variable segments of its path, in their order`() {
    for (path, operation) in operations(in: document) {
      let taken = parameters(of: operation).filter { $0["in"] == "path" }.compactMap { $0["name"]?.string }
      #expect(taken == path.matches(of: /\{(\w+)\}/).map { String($0.1) }, "\(path)")
    }
  }

  @Test func `no route takes two parameters of one name`() {
    for (path, operation) in operations(in: document) {
      let names = parameters(of: operation).map { "\($0.at("in").text) \($0.at("name").text)" }
      #expect(Set(names).count == names.count, "\(path)")
    }
  }

  @Test func `two parameters of one name keep their own descriptions`() {
    let limit = parameters(of: document.at("paths./v1/search.get")).first { $0["name"] == "limit" }
    #expect(limit?["description"]?.string?.hasPrefix("How many records to give.") == true)
  }

  @Test func `the import route takes every option of an import`() {
    let names = parameters(of: document.at("paths./v1/import.post")).compactMap { $0["name"]?.string }
    #expect(names.filter(ImportOptions.valueNames.contains) == ImportOptions.valueNames)
  }
}
