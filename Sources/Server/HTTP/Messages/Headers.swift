/// Header fields in order. Names match in any case, and no value holds a control character.
@usableFromInline
package struct Headers: Equatable, Sendable {
  package struct Field: Equatable, Sendable {
    package let name: String
    package let value: String
  }

  package private(set) var fields: [Field] = []

  /// A bit for the length of each name. Most lookups are for a field that is absent, and this answers them at once.
  @usableFromInline var nameLengths: UInt64 = 0

  /// The field's value; several lines of one name are joined as a list (RFC 9110, 5.3).
  @inlinable
  package subscript(name: String) -> String? {
    get { nameLengths & 1 &<< name.utf8.count == 0 ? nil : value(of: name) }
    set { replace(name, with: newValue) }
  }

  @usableFromInline
  func value(of name: String) -> String? {
    var found: String?
    for index in fields.indices where fields[index].name.equalsIgnoringASCIICase(name) {
      found = found.map { "\($0), \(fields[index].value)" } ?? fields[index].value
    }
    return found
  }

  @usableFromInline
  mutating func replace(_ name: String, with value: String?) {
    fields.removeAll { $0.name.equalsIgnoringASCIICase(name) }
    nameLengths = fields.reduce(0) { $0 | 1 &<< $1.name.utf8.count }
    if let value { append(name, value) }
  }

  /// Adds a field. Control characters become spaces, so that no value can start a line of its own.
  package mutating func append(_ name: String, _ value: String) {
    var value = value
    if value.withUTF8({ Self.hasControlCharacter($0) }) {
      value = String(decoding: value.utf8.map { $0.isFieldValue ? $0 : .space }, as: UTF8.self)
    }
    append(name, verbatim: value)
  }

  /// Adds a field whose value is known to hold no control character.
  package mutating func append(_ name: String, verbatim value: String) {
    if fields.isEmpty { fields.reserveCapacity(8) }
    fields.append(Field(name: name, value: value))
    nameLengths |= 1 &<< name.utf8.count
  }

  /// Adds a member to a comma-separated field. It keeps the field on one line, because some proxies read only the last.
  package mutating func add(_ member: String, to name: String) {
    let mayExist = nameLengths & 1 &<< name.utf8.count != 0
    guard mayExist, let index = fields.firstIndex(where: { $0.name.equalsIgnoringASCIICase(name) }) else {
      return append(name, verbatim: member)
    }
    fields[index] = Field(name: name, value: fields[index].value + ", " + member)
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

  /// Whether a comma-separated field has a member, which must be given in lower case.
  package func has(_ member: String, in name: String) -> Bool {
    guard let value = self[name] else { return false }
    return value == member || tokens(name).contains(member)
  }

  /// The media types that a `Content-Type` or `Accept` field names, without their parameters.
  package func mediaTypes(_ name: String) -> [String] {
    tokens(name).map { $0.prefix { $0 != ";" }.trimmingBlanks }
  }

  func count(of name: String) -> Int { fields.count { $0.name.equalsIgnoringASCIICase(name) } }
}

extension Headers: ExpressibleByDictionaryLiteral {
  @usableFromInline
  package init(dictionaryLiteral elements: (String, String)...) {
    for (name, value) in elements { append(name, value) }
  }
}
