import MarqueeJSON

/// A day, written and stored as `1995-11-22`.
package struct DateKind: StringKind {
  package let years: ClosedRange<Int>

  package init(years: ClosedRange<Int> = 1...9999) { self.years = years }

  package var name: String { "date" }
  package var storage: ValueStorage { .code }
  package var expectation: String { "\(operandExpectation), from \(years.lowerBound) to \(years.upperBound)" }
  package var operandExpectation: String { "a date as YYYY-MM-DD" }
  package var jsonSchemaKeywords: JSONObject { ["format": "date"] }
  package var example: JSONValue { "2026-01-02" }
  package var swiftType: String { "Day" }
  package var isDateOrTime: Bool { true }

  package func value(from json: JSONValue) -> Value? {
    guard let text = json.string, let date = CivilDate(text), years.contains(date.year) else { return nil }
    return .text(text)
  }

  package func operand(_ text: String) -> Value? { CivilDate(text).map { .text($0.text) } }

  package func step(_ text: String, of fieldName: String) throws(InvalidValue) -> Grouping.Step {
    switch text {
    case "year": return .year
    case "month": return .month
    case "day": return .day
    default: throw InvalidValue("needs 'year', 'month' or 'day' as its step")
    }
  }

  /// Only a time at midnight becomes a date.
  package func converter() -> (JSONValue) -> JSONValue {
    { json in
      let text = json.asText
      return .string(text.utf8.count == 20 && text.hasSuffix("T00:00:00Z") ? String(text.prefix(10)) : text)
    }
  }

  package func json(fromCell text: String, habits: ColumnHabits) -> JSONValue {
    // A year of two digits does not say its century.
    guard let written = WrittenDate(cell: text), written.year >= 100 else { return .string(text) }
    return .string(written.date(in: written.year, order: habits.dateOrder)?.text ?? text)
  }
}
