import MarqueeJSON

/// A whole number within a range.
package struct IntegerKind: FieldKind {
  /// What the number counts, which decides the other ways in which a file may write it.
  package enum Unit: Sendable {
    case none
    /// Also `2008–2013` and `22 November 1995`.
    case year
    /// Also `81 min` and `1h 21m`.
    case minutes
  }

  package static let id = IntegerKind(1...Int.max)
  package static let count = IntegerKind(0...Int.max)
  package static let year = IntegerKind(1800...2200, unit: .year)

  package let range: ClosedRange<Int>
  package let unit: Unit

  package init(_ range: ClosedRange<Int> = Int.min...Int.max, unit: Unit = .none) {
    self.range = range
    self.unit = unit
  }

  package var name: String { "integer" }
  package var storage: ValueStorage { .integer }
  package var expectation: String { "a whole number\(bounds.phrase)" }
  package var operandExpectation: String { "a whole number" }
  package var numberRange: NumberRange? { .whole(range) }
  package var jsonForm: JSONForm { .asStored }
  package var jsonType: JSONType { .integer }
  package var example: JSONValue { bounds.example }
  package var swiftType: String { "Int" }

  package var jsonSchemaKeywords: JSONObject {
    var keywords = options
    if Int32(exactly: range.lowerBound) == nil || Int32(exactly: range.upperBound) == nil {
      keywords["format"] = "int64"
    }
    return keywords
  }

  private var bounds: NumberBounds {
    NumberBounds(
      minimum: range.lowerBound == .min ? nil : JSONNumber(range.lowerBound),
      maximum: range.upperBound == .max ? nil : JSONNumber(range.upperBound))
  }

  package var optionNames: [String] { NumberBounds.optionNames }
  package var options: JSONObject { bounds.options }

  package func with(options: JSONObject, at pointer: JSONPointer, refuse: (JSONPointer, String) -> Void) -> Self {
    IntegerKind(
      NumberBounds.range(
        in: options, within: Int.min...Int.max, of: "a whole number", reading: \.integer, at: pointer, refuse: refuse))
  }

  package func value(from json: JSONValue) -> Value? {
    json.integer.flatMap { range.contains($0) ? .integer($0) : nil }
  }

  package func json(of value: Value) -> JSONValue { value.plainJSON }

  package func operand(_ text: String) -> Value? { text.hasPrefix("+") ? nil : Int(text).map(Value.integer) }

  package func step(_ text: String, of fieldName: String) throws(InvalidValue) -> Grouping.Step {
    if let size = Int(digits: text.utf8), size > 0 { return .integers(size) }
    throw InvalidValue("needs a whole number above 0 as its step, as in '\(fieldName):10'")
  }

  package func converter() -> (JSONValue) -> JSONValue { { JSONNumber(converting: $0).map(JSONValue.number) ?? $0 } }

  package func json(fromCell text: String, habits: ColumnHabits) -> JSONValue {
    if let number = Int(digits: text.utf8) { return JSONValue(number) }
    let number =
      switch unit {
      case .none: WrittenNumber.plain(text, isWhole: true)
      case .year: (WrittenNumber.whole(text) ?? WrittenNumber.year(text)).map { JSONNumber($0) }
      case .minutes: (WrittenNumber.whole(text) ?? WrittenNumber.minutes(text)).map { JSONNumber($0) }
      }
    return number.map(JSONValue.number) ?? .string(text)
  }
}
