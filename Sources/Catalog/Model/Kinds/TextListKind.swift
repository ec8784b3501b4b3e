import MarqueeJSON

/// Texts in an order, without repeats, such as a film's genres. Filters and conversions work on one entry at a time.
package struct TextListKind: FieldKind {
  package init() {}

  package var name: String { "textList" }
  package var storage: ValueStorage { .list }
  package var expectation: String { "an array of strings" }
  package var jsonForm: JSONForm { .list }
  package var jsonType: JSONType { .array }
  package var example: JSONValue { ["One", "Another"] }
  package var swiftType: String { "[String]" }

  package var jsonSchemaKeywords: JSONObject {
    [
      "items": ["type": "string", "maxLength": JSONValue(storage.lengthLimit)],
      "maxItems": JSONValue(Field.listLimit), "uniqueItems": true,
    ]
  }

  package func value(from json: JSONValue) throws(InvalidValue) -> Value? {
    guard let elements = json.array else { return nil }
    guard elements.count <= Field.listLimit else { throw InvalidValue("must have at most \(Field.listLimit) entries") }
    var texts: [String] = []
    var seen: Set<String> = []
    for element in elements {
      guard let text = try element.string.map(storage.checked), !text.isEmpty else {
        throw InvalidValue("must hold only strings that are not empty, not \(element.excerpt)")
      }
      guard seen.insert(text.folded).inserted else { throw InvalidValue("must not repeat \(text.quoted)") }
      texts.append(text)
    }
    return .list(texts)
  }

  package func json(of value: Value) -> JSONValue { value.plainJSON }

  package func operand(_ text: String) -> Value? { .text(text) }

  package func converter() -> (JSONValue) -> JSONValue { { .string($0.asText) } }

  package func json(fromCell text: String, habits: ColumnHabits) -> JSONValue { .string(text) }
}
