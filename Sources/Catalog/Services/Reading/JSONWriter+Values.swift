import MarqueeJSON
import MarqueeModel

/// Writes the values of records and links, whether they come from a row or from a `Record`.
extension JSONWriter {
  /// Writes a value in any form but `computed`, which needs the field's kind.
  @inline(__always)
  mutating func value(_ value: StoredValue, as form: JSONForm) {
    switch value {
    case .null: if case .list = form { emptyArray() } else { null() }
    case .integer(let number):
      guard case .timestamp = form else { return integer(number) }
      let text = Timestamp.bytes(number)
      string(utf8: text.span)
    case .decimal(let number): real(number)
    case .text(let bytes): if case .list = form { encoded(utf8: bytes.span) } else { string(utf8: bytes.span) }
    }
  }

  package mutating func value(_ value: Value, of field: Field) {
    if case .computed = field.jsonForm { return self.value(field.json(of: value)) }
    switch value {
    case .null: null()
    case .integer(let number): self.value(.integer(number), as: field.jsonForm)
    case .decimal(let number): self.value(.decimal(number), as: .asStored)
    case .text(var text): text.withUTF8 { self.value(.text($0), as: .asStored) }
    case .list(let texts): self.value(JSONValue(texts))
    }
  }

  /// Writes the member `link`.
  package mutating func fields(of link: Link, named name: (Field) -> String = \.name) {
    key("link")
    beginObject()
    for (field, fieldValue) in zip(link.junction.fields, link.values) {
      key(name(field))
      value(fieldValue, of: field)
    }
    endObject()
  }
}
