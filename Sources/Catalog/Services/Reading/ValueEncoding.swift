import MarqueeJSON
import MarqueeModel

/// How a field's stored value is written as JSON.
enum ValueEncoding: Sendable {
  case plain
  /// Stored as 0 or 1.
  case boolean
  /// Stored as seconds since 1970.
  case timestamp
  /// Stored as the JSON array that it is shown as, or as null if it is empty.
  case list

  init(_ field: Field) {
    self =
      switch field.kind {
      case .textList: .list
      case .timestamp: .timestamp
      case .boolean: .boolean
      default: .plain
      }
  }
}

extension JSONWriter {
  /// Every value of a record or a link is written here, whether it comes from a row or from a `Record`.
  @inline(__always)
  mutating func value(_ value: StoredValue, as encoding: ValueEncoding) {
    switch value {
    case .null: if encoding == .list { emptyArray() } else { null() }
    case .integer(let number):
      if encoding == .plain { return integer(number) }
      if encoding == .boolean { return self.value(JSONValue.bool(number != 0)) }
      let text = Timestamp.bytes(number)
      string(utf8: text.span)
    case .decimal(let number): real(number)
    case .text(let bytes): if encoding == .list { encoded(utf8: bytes.span) } else { string(utf8: bytes.span) }
    }
  }

  package mutating func value(_ value: Value, of field: Field) {
    switch value {
    case .null: null()
    case .integer(let number): self.value(.integer(number), as: ValueEncoding(field))
    case .decimal(let number): self.value(.decimal(number), as: .plain)
    case .text(var text): text.withUTF8 { self.value(.text($0), as: .plain) }
    case .list(let texts): self.value(JSONValue(texts))
    }
  }

  /// Writes some of a record's fields into an object that the caller opens and closes.
  mutating func members(_ fields: [Field], of record: Record) {
    for field in fields {
      key(field.name)
      value(record[field], of: field)
    }
  }

  /// Writes the member `link`.
  package mutating func fields(of link: Link) {
    key("link")
    beginObject()
    for (field, fieldValue) in zip(link.junction.fields, link.values) {
      key(field.name)
      value(fieldValue, of: field)
    }
    endObject()
  }
}
