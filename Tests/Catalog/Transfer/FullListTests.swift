import MarqueeJSON
import Testing

@Suite struct FullListTests {
  private static let addition = "title,Genre\nMill,g1|Drama|Crime|Horror\n"

  let catalog: TestCatalog

  init() throws {
    catalog = try TestCatalog()
    catalog.upload("title,genres\nMill,\((1...99).map { "g\($0)" }.joined(separator: "|"))\n")
  }

  @Test(arguments: ["", "overwrite=true"])
  func `entries that find no room in a stored list get a warning`(options: String) {
    let report = catalog.upload(Self.addition, options)
    #expect(["line", "column", "value"].map { report["warnings.0.\($0)"] } == [2, "Genre", "Crime|Horror"])
    #expect([report["warningCount"], report["conflicts"]] == [1, 0])
    #expect(catalog.values("genres").first?.array?.last == "Drama")
  }

  @Test func `they fail a strict import, also if the list is full already`() {
    #expect(catalog.upload(Self.addition, "strict=true").status == 422)
    #expect(catalog.upload("title,genres\nMill,Drama\n", "strict=true").status == 200)
    #expect(catalog.upload("title,genres\nMill,Crime\n", "strict=true").status == 422)
  }

  @Test func `a merge is refused if two roles are too long to be joined`() {
    let cast = ["a", "b"].map { name -> JSONValue in
      ["name": .string(name), "link": ["role": .string(String(repeating: name, count: 900))]]
    }
    #expect(catalog.post("/v1/films", ["title": "Pond", "cast": .array(cast)]).status == 201)
    let answer = catalog.post("/v1/people/1/merge", ["from": [2]])
    #expect(answer.status == 422)
    #expect(answer.detail.contains("Shorten one of the two"))
  }
}
