import MarqueeJSON

/// Why one value was refused, worded to follow the field's name: "must be a whole number".
package struct InvalidValue: Error {
  package let reason: String

  package init(_ reason: String) { self.reason = reason }
}

extension Field {
  package static let listLimit = 100

  /// The most Unicode scalars that a text may have.
  package var lengthLimit: Int { kind == .longText ? 20_000 : 1_000 }

  /// The years that a date may have. A catalog's own dates may be about anything, so they may have any.
  package var years: ClosedRange<Int> { isOwn ? 1...9999 : 1800...2200 }

  /// What the field takes, as a message says it.
  package var expectation: String {
    switch kind {
    case .integer: "a whole number\(boundsPhrase)"
    case .decimal: "a number\(boundsPhrase)"
    case .boolean: "true or false"
    case .text, .longText: "a string"
    case .url: "an http or https URL"
    case .textList: "an array of strings"
    case .choice(let choices):
      "one of \(choices.prefix(20).joined(separator: ", "))\(choices.count > 20 ? " and others" : "")"
    case .date: "a date as YYYY-MM-DD, from \(years.lowerBound) to \(years.upperBound)"
    case .timestamp: "a time such as 2026-01-02T03:04:05Z"
    case .externalID(let prefix): "'\(prefix)' and up to 12 digits, such as \(example.string ?? prefix + "0000001")"
    }
  }

  /// The least and the greatest value of a number, where they are narrower than its type's.
  package var bounds: (minimum: JSONNumber?, maximum: JSONNumber?) {
    switch kind {
    case .integer(let range):
      (
        range.lowerBound == .min ? nil : JSONNumber(range.lowerBound),
        range.upperBound == .max ? nil : JSONNumber(range.upperBound)
      )
    case .decimal(let range):
      (
        range.lowerBound.isInfinite ? nil : JSONNumber(range.lowerBound),
        range.upperBound.isInfinite ? nil : JSONNumber(range.upperBound)
      )
    default: (nil, nil)
    }
  }

  private var boundsPhrase: String {
    let start = bounds.minimum.map { " from \($0.literal)" }
    return (start ?? "") + (bounds.maximum.map { " \(start == nil ? "up " : "")to \($0.literal)" } ?? "")
  }

  /// A stored value as a request would give it.
  package func json(of value: Value) -> JSONValue {
    switch value {
    case .null: .null
    case .integer(let number) where kind == .boolean: .bool(number != 0)
    case .integer(let number): kind == .timestamp ? .string(Timestamp.text(number)) : JSONValue(number)
    case .decimal(let number): .number(JSONNumber(number))
    case .text(let text): .string(text)
    case .list(let texts): JSONValue(texts)
    }
  }

  /// The value to store for a JSON value. Nothing is coerced: a number in quotes is refused.
  package func value(from json: JSONValue) throws(InvalidValue) -> Value {
    switch (kind, json) {
    case (_, .null): return unset
    case (.integer(let range), .number(let number)):
      if let value = number.integer, range.contains(value) { return .integer(value) }
    case (.decimal(let range), .number(let number)):
      if let value = number.double, range.contains(value) { return .decimal(value == 0 ? 0 : value) }
    case (.boolean, .bool(let isTrue)): return .integer(isTrue ? 1 : 0)
    case (.textList, .array(let elements)): return .list(try list(from: elements))
    case (.choice, .string(let text)), (.date, .string(let text)), (.timestamp, .string(let text)):
      if let value = value(fromText: text) { return value }
    case (.text, .string(let text)), (.longText, .string(let text)), (.url, .string(let text)),
      (.externalID, .string(let text)):
      let text = try checked(text)
      if text.isEmpty { return .null }
      if let value = value(fromText: text) { return value }
    default: break
    }
    throw InvalidValue("must be \(expectation), not \(json.excerpt)")
  }

  private func value(fromText text: String) -> Value? {
    switch kind {
    case .url: Self.isWebURL(text) ? .text(text) : nil
    case .choice(let choices): choices.first { $0 == text }.map(Value.text)
    case .date: CivilDate(text).flatMap { years.contains($0.year) ? .text(text) : nil }
    case .timestamp: Timestamp.seconds(text).flatMap { Timestamp.range.contains($0) ? .integer($0) : nil }
    case .externalID(let prefix): Self.externalID(text, prefix: prefix).map(Value.text)
    default: .text(text)
    }
  }

  private func checked(_ text: String) throws(InvalidValue) -> String {
    let text = text.trimmed
    guard text.utf8.count <= lengthLimit || text.unicodeScalars.count <= lengthLimit else {
      throw InvalidValue("must have at most \(lengthLimit) characters, not \(text.unicodeScalars.count)")
    }
    try text.checkIsFoldable()
    return text
  }

  private func list(from elements: [JSONValue]) throws(InvalidValue) -> [String] {
    guard elements.count <= Self.listLimit else { throw InvalidValue("must have at most \(Self.listLimit) entries") }
    var texts: [String] = []
    var seen: Set<String> = []
    for element in elements {
      guard let text = try element.string.map(checked), !text.isEmpty else {
        throw InvalidValue("must hold only strings that are not empty, not \(element.excerpt)")
      }
      guard seen.insert(text.folded).inserted else { throw InvalidValue("must not repeat \(text.quoted)") }
      texts.append(text)
    }
    return texts
  }

  /// The stored form of an external id: the prefix and the number, padded to seven digits.
  static func externalID(_ text: String, prefix: String) -> String? {
    let digits = text.utf8.dropFirst(prefix.utf8.count)
    guard text.hasPrefix(prefix), digits.count <= 12, let number = Int(digits: digits) else { return nil }
    return prefix + number.padded(to: 7)
  }

  private static func isWebURL(_ text: String) -> Bool {
    guard let scheme = ["http://", "https://"].first(where: text.prefix(8).lowercased().hasPrefix) else { return false }
    let host = text.utf8.dropFirst(scheme.utf8.count).prefix { !"/?#:".utf8.contains($0) }
    return !host.isEmpty && text.utf8.allSatisfy { $0 > 0x20 && $0 != 0x7F }
  }
}
