import MarqueeJSON

/// True or false, stored as 1 or 0.
package struct BooleanKind: FieldKind {
  package init() {}

  package var name: String { "boolean" }
  package var storage: ValueStorage { .integer }
  package var expectation: String { "true or false" }
  package var operators: [Operator] { [.eq, .ne, .null] }
  package var jsonForm: JSONForm { .computed }
  package var jsonType: JSONType { .boolean }
  package var example: JSONValue { true }
  package var swiftType: String { "Bool" }

  package func value(from json: JSONValue) -> Value? {
    guard case .bool(let isTrue) = json else { return nil }
    return .integer(isTrue ? 1 : 0)
  }

  package func json(of value: Value) -> JSONValue { .bool(value != .integer(0)) }

  package func operand(_ text: String) -> Value? { Bool(text).flatMap { value(from: .bool($0)) } }

  package func converter() -> (JSONValue) -> JSONValue { { Bool(word: $0.asText).map(JSONValue.bool) ?? $0 } }

  package func json(fromCell text: String, habits: ColumnHabits) -> JSONValue {
    Bool(word: text).map(JSONValue.bool) ?? .string(text)
  }
}

extension Bool {
  /// Reads the words that people and spreadsheets write, whatever their case.
  package init?(word: String) {
    switch word.trimmed.lowercased() {
    case "true", "yes", "y", "1": self = true
    case "false", "no", "n", "0": self = false
    default: return nil
    }
  }
}
