import MarqueeJSON
import MarqueeModel
import Testing

@Suite struct FieldKindTests {
  private static func field(_ kind: any FieldKind) -> Field { Field(FieldDeclaration("field", kind)) }

  /// Every kind that a catalog can declare, with the options that it needs.
  private static let kinds = FieldKinds.declarable.map { kind in
    kind.with(options: ["choices": ["One", "Two"]], at: .root) { _, _ in }
  }

  @Test(arguments: kinds.indices)
  func `a kind takes its own example, and shows it unchanged`(place: Int) throws {
    let field = Self.field(Self.kinds[place])
    #expect(field.json(of: try field.value(from: field.example)) == field.example)
  }

  @Test(arguments: kinds.indices)
  func `a kind reads its example from a filter, a cell and a text`(place: Int) throws {
    let kind = Self.kinds[place]
    let single = kind.example.array?.first ?? kind.example
    #expect(kind.operand(single.asText).map(kind.json) == single)
    #expect(kind.json(fromCell: single.asText, habits: ColumnHabits()) == single)
    #expect(kind.converter()(.string(single.asText)) == single)
  }

  @Test(arguments: kinds.indices)
  func `a kind refuses an object, and says what it takes`(place: Int) {
    let refusal = #expect(throws: InvalidValue.self) { try Self.field(Self.kinds[place]).value(from: ["a": 1]) }
    #expect(refusal?.reason.contains(Self.kinds[place].expectation) == true)
  }

  @Test func `no two kinds have the same name`() {
    #expect(Set(FieldKinds.declarable.map(\.name)).count == FieldKinds.declarable.count)
  }

  @Test(
    arguments: [
      (IntegerKind(), "$1,375,000", 1_375_000), (IntegerKind(), "35.000", 35000), (IntegerKind(), "1h 21m", "1h 21m"),
      (IntegerKind(unit: .minutes), "1h 21m", 81), (IntegerKind.year, "2008–2013", 2008),
      (DecimalKind(0...10), "7,125", 7.125), (DecimalKind(0...10), "7.5/10", 7.5), (DecimalKind(), "7,125", "7,125"),
      (BooleanKind(), "Yes", true), (DateKind(), "22 November 1995", "1995-11-22"),
      (DateKind(), "22/11/95", "22/11/95"),
      (ChoiceKind(["Blu-ray"]), "BLU-RAY", "Blu-ray"), (ChoiceKind(["A+"]), "A-", "A-"),
      (ChoiceKind(keywords: ["inProduction"]), "In Production", "inProduction"),
      (ExternalIDKind(prefix: "tt"), "https://www.imdb.com/title/tt0114709/", "tt0114709"),
    ] as [(any FieldKind, String, JSONValue)])
  func `a cell is read as people write it, or left for the field to refuse`(
    kind: any FieldKind, cell: String, expected: JSONValue
  ) {
    #expect(kind.json(fromCell: cell, habits: ColumnHabits()) == expected)
  }

  @Test(
    arguments: [
      (IntegerKind(), "007"), (DecimalKind(), "0.12345678901234567890123"), (DateKind(), "2026-01-02T03:04:05Z"),
      (BooleanKind(), "perhaps"),
    ] as [(any FieldKind, String)])
  func `a value that would lose something is not converted`(kind: any FieldKind, text: String) {
    #expect(throws: InvalidValue.self) { try Self.field(kind).value(from: kind.converter()(.string(text))) }
  }

  @Test func `a maximum below the minimum is refused at its place`() {
    var refused: [JSONPointer] = []
    _ = IntegerKind().with(options: ["minimum": 5, "maximum": 4], at: .root) { pointer, _ in refused.append(pointer) }
    #expect(refused == [JSONPointer.root["maximum"]])
  }

  @Test func `only whole numbers that do not fit 32 bits are described as int64`() {
    #expect(IntegerKind.count.jsonSchemaKeywords["format"] == "int64")
    #expect(IntegerKind.year.jsonSchemaKeywords["format"] == nil)
  }
}
