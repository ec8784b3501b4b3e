import MarqueeJSON

/// Another catalog's id that is the end of a short link, such as `2a9q` in `https://boxd.it/2a9q`. Its case matters. Only
/// built-in fields have this kind, and a schema document shows it as `text`.
package struct ShortLinkKind: StringKind {
  private static let lengthLimit = 16
  private let host: String

  package init(host: String) { self.host = host }

  package var name: String { "text" }
  package var storage: ValueStorage { .code }
  package var expectation: String { "the letters and digits that end a link to \(host), such as \(example.asText)" }
  package var jsonSchemaKeywords: JSONObject { ["maxLength": JSONValue(storage.lengthLimit)] }
  package var example: JSONValue { "2a9q" }

  package func value(from json: JSONValue) throws(InvalidValue) -> Value? {
    guard let text = try json.string.map(storage.checked) else { return nil }
    return text.isEmpty ? .null : operand(text)
  }

  package func operand(_ text: String) -> Value? {
    let isCode = text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    return isCode && (1...Self.lengthLimit).contains(text.utf8.count) ? .text(text) : nil
  }

  /// Reads the whole link too.
  package func json(fromCell text: String, habits: ColumnHabits) -> JSONValue {
    let parts = text.split(separator: "/")
    return .string(parts.dropLast().last?.lowercased() == host ? String(parts[parts.count - 1]) : text)
  }
}
