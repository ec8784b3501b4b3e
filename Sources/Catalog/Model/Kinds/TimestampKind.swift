import MarqueeJSON

/// A moment, written as `2026-01-02T03:04:05Z` and stored as seconds since 1970.
package struct TimestampKind: FieldKind {
  package init() {}

  package var name: String { "timestamp" }
  package var storage: ValueStorage { .integer }
  package var expectation: String { "a time such as 2026-01-02T03:04:05Z" }
  package var jsonForm: JSONForm { .timestamp }
  package var jsonType: JSONType { .string }
  package var jsonSchemaKeywords: JSONObject { ["format": "date-time"] }
  package var example: JSONValue { "2026-01-02T03:04:05Z" }
  package var swiftType: String { "Date" }
  package var isDateOrTime: Bool { true }

  package func value(from json: JSONValue) -> Value? {
    json.string.flatMap(Timestamp.seconds).flatMap { Timestamp.range.contains($0) ? .integer($0) : nil }
  }

  package func json(of value: Value) -> JSONValue { JSONValue(value.integer.map(Timestamp.text)) }

  package func operand(_ text: String) -> Value? { Timestamp.seconds(text).map(Value.integer) }

  package func step(_ text: String, of fieldName: String) throws(InvalidValue) -> Grouping.Step {
    try DateKind().step(text, of: fieldName)
  }

  package func converter() -> (JSONValue) -> JSONValue { { .string($0.asText) } }

  package func json(fromCell text: String, habits: ColumnHabits) -> JSONValue { .string(text) }
}
