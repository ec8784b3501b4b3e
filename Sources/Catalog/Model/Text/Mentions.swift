import MarqueeJSON

extension Resource {
  /// As in "1 row" and "3 rows".
  package func counted(_ count: Int) -> String { "\(count) \(count == 1 ? singular : name)" }
}

extension JSONValue {
  /// A short form for a message.
  package var excerpt: String {
    switch self {
    case .string(let text): text.quoted
    case .number(let number): String(number.literal.prefix(40))
    case .null, .bool: text
    case .array, .object: typeName
    }
  }
}
