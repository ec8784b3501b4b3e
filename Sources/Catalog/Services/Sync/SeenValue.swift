import MarqueeJSON
import MarqueeModel

/// One value that a device has seen, as the base of its write gives it, and the way to read what is stored there.
struct SeenValue {
  /// Where the value stands in a base.
  enum Place {
    /// A field or a relationship.
    case member(String)
    case partField(part: String, field: String)
    case linkField(relationship: String, id: Int, field: String)
  }

  let place: Place
  /// The stored values that agree with the base.
  let expected: [JSONValue]
  let read: () throws -> JSONValue

  /// The base goes through the field's own cleaning, so that `8.0` is `8`. A device that saw no value would not be
  /// surprised by the field's default, which nobody has chosen.
  init(_ field: Field, at place: Place, seenAs base: JSONValue, read: @escaping () throws -> Value?) {
    let seen = (try? field.json(of: field.value(from: base))) ?? base
    self.place = place
    expected = [seen] + (base == .null ? [field.defaultValue.map(field.json)].compactMap { $0 } : [])
    self.read = { field.json(of: try read() ?? field.unset) }
  }

  /// The ids that a relationship leads to.
  private init(_ relationship: Relationship, of id: Int, seenAs entries: [JSONValue], in store: any CatalogReader) {
    let isOrdered = relationship.ownsLinks && relationship.junction?.position != nil
    func json(of ids: [Int]) -> JSONValue {
      var listed: Set<Int> = []
      let distinct = (isOrdered ? ids : ids.sorted()).filter { listed.insert($0).inserted }
      return relationship.isToMany ? .array(distinct.map { JSONValue($0) }) : JSONValue(ids.first)
    }
    place = .member(relationship.name)
    expected = [json(of: entries.compactMap { ($0["id"] ?? $0).integer })]
    read = { json(of: try store.relatedIDs(across: relationship, of: id)) }
  }

  /// The values that one member of a record's base stands for.
  static func all(named name: String, seenAs base: JSONValue, of record: Record, in store: any CatalogReader) throws
    -> [SeenValue]
  {
    let (resource, id) = (record.resource, record.id)
    if let field = resource.field(named: name), field.isWritable {
      return [SeenValue(field, at: .member(name), seenAs: base) { try store.record(resource, id: id)?[field] }]
    }
    guard let relationship = resource.writableRelationships.first(where: { $0.name == name }) else {
      throw unknown(name, besides: resource.writableFields.map(\.name) + resource.writableRelationships.map(\.name))
    }
    let target = relationship.target
    if target.isPart {
      // A part that the device did not see at all has every field unset.
      let members = base.object ?? JSONObject(target.writableFields.map { ($0.name, .null) })
      return try fields(in: members, among: target.writableFields).map { field, seen in
        SeenValue(field, at: .partField(part: name, field: field.name), seenAs: seen) {
          try store.record(target, id: id)?[field]
        }
      }
    }
    // The base of an edit has only the links whose fields it sets, and says nothing of the rest of the list.
    let edited = relationship.isToMany ? base["add"]?.array : nil
    let entries = edited ?? base.array ?? [base]
    let linkValues = try entries.flatMap { entry -> [SeenValue] in
      guard let link = entry["link"]?.object, let otherID = entry["id"]?.integer,
        let key = Link.Key(relationship, from: id, to: otherID)
      else { return [] }
      return try all(seenAs: link, of: key, in: store) { .linkField(relationship: name, id: otherID, field: $0) }
    }
    return linkValues + (edited == nil ? [SeenValue(relationship, of: id, seenAs: entries, in: store)] : [])
  }

  /// The values of a link's fields.
  static func all(seenAs base: JSONObject, of key: Link.Key, in store: any CatalogReader, place: (String) -> Place)
    throws
    -> [SeenValue]
  {
    try fields(in: base, among: key.junction.fields).map { field, seen in
      SeenValue(field, at: place(field.name), seenAs: seen) { try store.link(key)?[field] }
    }
  }

  private static func fields(in base: JSONObject, among known: [Field]) throws -> [(Field, JSONValue)] {
    try base.members.map { member in
      guard let field = known.first(where: { $0.name == member.key }) else {
        throw unknown(member.key, besides: known.map(\.name))
      }
      return (field, member.value)
    }
  }

  private static func unknown(_ name: String, besides names: [String]) -> CatalogError {
    CatalogError(
      .invalidBody, "The base has \(name.quoted), which cannot be written here. \(name.suggestion(from: names))")
  }
}
