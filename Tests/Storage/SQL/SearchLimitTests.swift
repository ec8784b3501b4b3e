import MarqueeFilms
import MarqueeJSON
import MarqueeModel
import Testing

@testable import MarqueeSQL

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

  /// A title that has every kind of key, and whose ligatures each fold to 18 letters.
  private func swellingTitle(_ number: Int) -> String {
    "a \(number)ё & ii²" + (0..<38).map { "\u{FDFA}\(number)\($0)" }.joined()
  }

  @Test func `names whose size is not checked stay within the limit with all their forms`() throws {
    let titles = (100..<200).map(swellingTitle)
    try #require((30_000...SearchDocument.harmlessSize).contains(titles.joined().utf8.count))
    let field = try #require(FilmCatalog.schema.resources.flatMap(\.nameFields).first { $0.isList })
    let document = SearchDocument.text(of: [.list(titles)], for: [field])
    #expect(throws: Never.self) { try SearchDocument.checkSize(of: document, for: "The film") }
  }

  @Test func `the forgiving forms of one record have a limit`() {
    let titles = (100..<200).map {
      JSONValue.string("\($0 < 199 ? "ёж" : "ёлка") \($0)" + String(repeating: "я", count: 150))
    }
    catalog.post("/v1/films", ["title": "Up", "alternativeTitles": .array(titles)])
    #expect(catalog.found("еж") == ["Up"])
    #expect(catalog.found("ел") == [])
    #expect(catalog.found("ёл") == ["Up"])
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
