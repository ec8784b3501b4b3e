import JSON

extension JSONWriter {
  /// Writes a record's fields, or only the id and `selected`, into an object that the caller opens and closes.
  package mutating func fields(of record: Record, only selected: [Field]? = nil) {
    let fields = record.resource.fields
    for index in (record.resource.isOwned ? 1 : 0)..<fields.count {
      let field = fields[index]
      if let selected, index > 0, !selected.contains(field) { continue }
      plainKey(field.name)
      value(record.values[index], of: field)
    }
  }

  package mutating func attributes(of link: Link) {
    plainKey("link")
    beginObject()
    for (field, attribute) in zip(link.junction.attributes, link.attributes) {
      plainKey(field.name)
      value(attribute, of: field)
    }
    endObject()
  }

  /// An owned record, or `null`.
  package mutating func owned(_ record: Record?) {
    guard let record else { return null() }
    beginObject()
    fields(of: record)
    endObject()
  }

  package mutating func value(_ value: Value, of field: Field) {
    switch value {
    case .null: null()
    case .integer(let number):
      guard case .timestamp = field.kind else { return integer(number) }
      let text = Timestamp.bytes(number)
      string(utf8: text.span)
    case .decimal(let number): real(number)
    case .text(let text): string(text)
    case .list(let texts):
      beginArray()
      for text in texts { string(text) }
      endArray()
    }
  }
}
