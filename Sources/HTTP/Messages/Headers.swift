/// Header fields in order. Names match in any case, and no value holds a control character.
package struct Headers: Equatable, Sendable {
  package struct Field: Equatable, Sendable {
    package let name: String
    package let value: String
  }

  package private(set) var fields: [Field] = []

  /// The field's value; several lines of one name are joined as a list (RFC 9110, 5.3).
  package subscript(name: String) -> String? {
    get {
      var found: String?
      for field in fields where field.name.equalsIgnoringASCIICase(name) {
        found = found.map { "\($0), \(field.value)" } ?? field.value
      }
      return found
    }
    set {
      fields.removeAll { $0.name.equalsIgnoringASCIICase(name) }
      if let newValue { append(name, newValue) }
    }
  }

  /// Adds a field. Control characters become spaces, so that no value can start a line of its own.
  package mutating func append(_ name: String, _ value: String) {
    var value = value
    if value.withUTF8({ Self.hasControlCharacter($0) }) {
      value = String(decoding: value.utf8.map { $0.isFieldValue ? $0 : .space }, as: UTF8.self)
    }
    fields.append(Field(name: name, value: value))
  }

  /// It does not stop early, which lets the compiler test many bytes at once.
  private static func hasControlCharacter(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
    bytes.reduce(UInt8(0)) { $0 | ($1.isFieldValue ? 0 : 1) } != 0
  }

  /// The members of a comma-separated field, trimmed and in lower case.
  package func tokens(_ name: String) -> [String] {
    guard let value = self[name] else { return [] }
    return value.split(separator: ",").map { $0.trimmingBlanks.lowercased() }.filter { !$0.isEmpty }
  }

  /// The media types that a `Content-Type` or `Accept` field names, without their parameters.
  package func mediaTypes(_ name: String) -> [String] {
    tokens(name).map { $0.prefix { $0 != ";" }.trimmingBlanks }
  }

  func count(of name: String) -> Int { fields.count { $0.name.equalsIgnoringASCIICase(name) } }
}

extension Headers: ExpressibleByDictionaryLiteral {
  package init(dictionaryLiteral elements: (String, String)...) {
    fields.reserveCapacity(4)
    for (name, value) in elements { append(name, value) }
  }
}
