import MarqueeJSON

/// Another catalog's id, such as `tt0114709`: a prefix of letters, and a number that is stored with at least seven
/// digits. Only built-in fields have this kind, and a schema document shows it as `text`.
package struct ExternalIDKind: StringKind {
  private let prefix: String

  package init(prefix: String) { self.prefix = prefix }

  package var name: String { "text" }
  package var storage: ValueStorage { .code }
  package var idPrefix: String? { prefix }
  package var expectation: String { "'\(prefix)' and up to 12 digits, such as \(example.asText)" }
  package var jsonSchemaKeywords: JSONObject { ["maxLength": JSONValue(storage.lengthLimit)] }
  package var example: JSONValue { .string(prefix + "0114709") }

  package func value(from json: JSONValue) throws(InvalidValue) -> Value? {
    guard let text = try json.string.map(storage.checked) else { return nil }
    return text.isEmpty ? .null : storedForm(of: text)
  }

  package func operand(_ text: String) -> Value? { storedForm(of: text.folded) }

  private func storedForm(of text: String) -> Value? {
    ExternalID.storedForm(of: text, prefix: prefix).map(Value.text)
  }

  /// Reads bare digits too, and an id inside a web address.
  package func json(fromCell text: String, habits: ColumnHabits) -> JSONValue {
    if text.utf8.starts(with: prefix.utf8), Int(digits: text.utf8.dropFirst(prefix.utf8.count)) != nil {
      return .string(text)
    }
    if let id = text.lowercased().parts(separatedBy: "/").first(where: { $0.hasPrefix(prefix) }) { return .string(id) }
    // Text with a letter is not read as a number, because in `1.15E+05` a spreadsheet has dropped some of the digits.
    let number = text.contains { $0.isLetter } ? nil : WrittenNumber.whole(text)
    return .string(number.map { "\(prefix)\($0)" } ?? text)
  }
}
