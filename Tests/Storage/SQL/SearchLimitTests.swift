import MarqueeJSON
import Testing

@Suite struct SearchLimitTests {
  private let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  private func declare(searched: Bool) -> Answer {
    let fields = JSONObject((0..<60).map { ("text\($0)", ["kind": "longText", "searched": .bool(searched)]) })
    return catalog.declare(["notes": ["singular": "note", "fields": .object(fields)]])
  }

  /// A word of 199 letters and digits.
  private func word(_ number: Int) -> String { "w\(10_000 + number)" + String(repeating: "x", count: 193) }

  /// Fills fields with 100 words each, which no other field has.
  private func texts(_ fields: Range<Int>) -> JSONValue {
    .object(
      JSONObject(
        fields.map { field in ("text\(field)", .string((0..<100).map { word(100 * field + $0) }.joined(separator: " ")))
        }))
  }

  @Test func `a record is searched up to the limit on its different words, and refused beyond it`() {
    #expect(declare(searched: true).status == 200)
    #expect(catalog.post("/v1/notes", texts(0..<60)).status == 422)
    #expect(catalog.post("/v1/notes?fields=id", texts(0..<50)).status == 201)
    #expect(catalog.count("notes", "q=\(word(4999))") == 1)
    #expect(catalog.patch("/v1/notes/1", texts(50..<51)).detail.contains("search fewer fields"))
  }

  @Test func `fields cannot become searched if a record would be over the limit`() {
    #expect(declare(searched: false).status == 200)
    #expect(catalog.post("/v1/notes?fields=id", texts(0..<51)).status == 201)
    #expect(declare(searched: true).detail.hasPrefix("The note 1 would have"))
  }

  @Test func `searched fields cannot be added if their defaults would take a record over the limit`() {
    catalog.post("/v1/films", ["title": "Up"])
    let fields = (texts(0..<60).object?.members ?? []).map { member -> (String, JSONValue) in
      (member.key, ["kind": "longText", "searched": true, "default": member.value])
    }
    #expect(catalog.declare(["films": ["fields": .object(JSONObject(fields))]]).status == 422)
  }
}
