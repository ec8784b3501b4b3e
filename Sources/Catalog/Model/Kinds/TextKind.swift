import MarqueeJSON

/// Any text. The spaces around it are dropped, and an empty text leaves the field unset.
package struct TextKind: StringKind {
  package static let long = TextKind(name: "longText", storage: .longText)

  package let name: String
  package let storage: ValueStorage

  package var expectation: String { "a string" }
  package var takesAnyText: Bool { true }
  package var jsonSchemaKeywords: JSONObject { ["maxLength": JSONValue(storage.lengthLimit)] }
  package var example: JSONValue { "Some text" }

  package func value(from json: JSONValue) throws(InvalidValue) -> Value? {
    guard let text = try json.string.map(storage.checked) else { return nil }
    return text.isEmpty ? .null : .text(text)
  }

  package func operand(_ text: String) -> Value? { .text(text) }

  package func json(fromCell text: String, habits: ColumnHabits) -> JSONValue { .string(text) }
}

extension TextKind {
  package init() { self.init(name: "text", storage: .text) }
}
