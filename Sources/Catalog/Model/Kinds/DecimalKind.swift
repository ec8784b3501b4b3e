import MarqueeJSON

/// A number that may have a fraction, within a range.
package struct DecimalKind: FieldKind {
  package let range: ClosedRange<Double>

  package init(_ range: ClosedRange<Double> = -Double.infinity...Double.infinity) { self.range = range }

  package var name: String { "decimal" }
  package var storage: ValueStorage { .decimal }
  package var expectation: String { "a number\(bounds.phrase)" }
  package var operandExpectation: String { "a number" }
  package var numberRange: NumberRange? { .decimal(range) }
  package var jsonForm: JSONForm { .asStored }
  package var jsonType: JSONType { .number }
  package var jsonSchemaKeywords: JSONObject { options }
  package var example: JSONValue { bounds.example }
  package var swiftType: String { "Double" }

  private var bounds: NumberBounds {
    NumberBounds(
      minimum: range.lowerBound.isInfinite ? nil : JSONNumber(range.lowerBound),
      maximum: range.upperBound.isInfinite ? nil : JSONNumber(range.upperBound))
  }

  package var optionNames: [String] { NumberBounds.optionNames }
  package var options: JSONObject { bounds.options }

  package func with(options: JSONObject, at pointer: JSONPointer, refuse: (JSONPointer, String) -> Void) -> Self {
    DecimalKind(
      NumberBounds.range(
        in: options, within: DecimalKind().range, of: "a number", reading: Self.double, at: pointer, refuse: refuse))
  }

  private static func double(in json: JSONValue) -> Double? {
    guard case .number(let number) = json else { return nil }
    return number.double
  }

  package func value(from json: JSONValue) -> Value? {
    // A negative zero is stored as zero.
    Self.double(in: json).flatMap { range.contains($0) ? .decimal($0 == 0 ? 0 : $0) : nil }
  }

  package func json(of value: Value) -> JSONValue { value.plainJSON }

  package func operand(_ text: String) -> Value? {
    (try? JSONParser.parse(text)).flatMap(Self.double).map(Value.decimal)
  }

  package func step(_ text: String, of fieldName: String) throws(InvalidValue) -> Grouping.Step {
    if let size = Double(text), (1e-6...1e15).contains(size) { return .decimals(size) }
    throw InvalidValue("needs a number from 0.000001 to 1e15 as its step, as in '\(fieldName):0.5'")
  }

  /// A number with more digits than a `Double` holds is not converted.
  package func converter() -> (JSONValue) -> JSONValue {
    { json in
      guard let number = JSONNumber(converting: json) else { return json }
      let isRounded = number.double.map { JSONNumber($0).significantDigits != number.significantDigits } == true
      return isRounded ? .string(json.asText) : .number(number)
    }
  }

  package func json(fromCell text: String, habits: ColumnHabits) -> JSONValue {
    if let score = habits.bestScore.flatMap({ WrittenNumber.score(text, outOf: $0) }) {
      return .number(JSONNumber(score))
    }
    if let number = Int(digits: text.utf8) { return JSONValue(number) }
    // In a field that ends at ten, `7.5/10` is a score, and the comma in `7,125` cannot separate thousands.
    let number =
      range.upperBound == 10
      ? WrittenNumber.decimal(text).map { JSONNumber($0) } : WrittenNumber.plain(text, isWhole: false)
    return number.map(JSONValue.number) ?? .string(text)
  }
}

extension JSONNumber {
  /// The digits without leading and trailing zeros. They are the same for every spelling of a number: `1.50` and
  /// `15e-1` both give `15`.
  fileprivate var significantDigits: String {
    let digits = literal.prefix { $0 != "e" && $0 != "E" }.filter(\.isNumber).drop { $0 == "0" }
    return String(digits.reversed().drop { $0 == "0" }.reversed())
  }
}
