import MarqueeJSON
import MarqueeModel

/// Keeps a pushed write from overwriting a value that its device has not seen.
///
///     let check = try BaseCheck(["note": "Long"], of: viewing, in: work.store)
///     try work.records.change(viewing.id, to: draft, merge: .patch)
///     try check.confirm()
///
/// It compares after the write, and so needs to know nothing of how a route cleans or combines values. A conflict is a
/// stored value that differs from the base, and that the write has changed.
package struct BaseCheck {
  /// One value that the device has seen.
  private struct SeenValue {
    let name: String
    /// The field's name, if `name` is a part such as `artwork`.
    var partField: String?
    let base: JSONValue
    let read: () throws -> JSONValue
  }

  private let subject: Record
  /// Another user's values must not be kept among this user's results.
  private let showsValues: Bool
  private var seen: [(value: SeenValue, stored: JSONValue)] = []

  private init(_ values: [SeenValue], of record: Record, in store: any CatalogReader) throws {
    subject = record
    showsValues = !record.resource.isOwned || store.viewer.owns(record)
    seen = try values.map { ($0, try $0.read()) }
  }

  /// For a write to a record.
  package init(_ base: JSONObject, of record: Record, in store: any CatalogReader) throws {
    let values = try base.members.flatMap { try Self.values(named: $0.key, seenAs: $0.value, of: record, in: store) }
    try self.init(values, of: record, in: store)
  }

  /// For a POST that falls on a stored record. The device took whatever the base leaves out to be unset.
  package init(_ base: JSONObject, upserting record: Record, in store: any CatalogReader) throws {
    var whole = base
    for field in record.resource.writableFields where whole[field.name] == nil { whole[field.name] = .null }
    for part in record.resource.relationships where part.target.isPart {
      var fields = whole[part.name]?.object ?? [:]
      for field in part.target.writableFields where fields[field.name] == nil { fields[field.name] = .null }
      whole[part.name] = .object(fields)
    }
    try self.init(whole, of: record, in: store)
  }

  /// For a write to the fields of a link.
  package init(_ base: JSONObject, of key: Link.Key, from record: Record, in store: any CatalogReader) throws {
    let values = try base.members.map { member in
      guard let field = key.junction.field(named: member.key) else {
        throw Self.unknown(member.key, besides: key.junction.fields.map(\.name))
      }
      return Self.value(of: field, named: field.name, seenAs: member.value) { try store.link(key)?[field] }
    }
    try self.init(values, of: record, in: store)
  }

  /// Call this after the write.
  /// - Parameter isDelete: A delete takes every value, even an unset one.
  package func confirm(isDelete: Bool = false) throws {
    let conflicts = try seen.filter { try $1 != $0.base && (isDelete || $0.read() != $1) }
    guard !conflicts.isEmpty else { return }
    var stored: JSONObject = [:]
    for (value, json) in conflicts where showsValues {
      var part = stored[value.name]?.object ?? [:]
      if let field = value.partField { part[field] = json }
      stored[value.name] = value.partField == nil ? json : .object(part)
    }
    let names = conflicts.prefix(5).map { "'\($0.value.partField ?? $0.value.name)'" }.joined(separator: ", ")
    throw CatalogError(
      .syncConflict,
      "The \(subject.resource.singular) \(subject.id) has other values than the device saw, in \(names). Nothing was stored. "
        + "To write over them, send the write under a new id, with the stored values as its base.",
      facts: ["recordId": JSONValue(subject.id), "stored": .object(stored)])
  }

  package static func gone(_ id: Int, from resource: Resource, mergedInto survivorID: Int? = nil) -> CatalogError {
    var facts: JSONObject = ["recordId": JSONValue(id), "stored": .null]
    facts["mergedInto"] = survivorID.map { JSONValue($0) }
    let cause =
      survivorID.map {
        "has been merged into \($0), which holds more than the device saw. Delete that one if you mean to."
      }
      ?? "is gone. Create it again if you want to keep these values."
    return CatalogError(.syncConflict, "The \(resource.singular) \(id) \(cause)", facts: facts)
  }

  // MARK: Reading what a base names

  private static func values(named name: String, seenAs base: JSONValue, of record: Record, in store: any CatalogReader)
    throws -> [SeenValue]
  {
    let (resource, id) = (record.resource, record.id)
    if let field = resource.field(named: name), field.isWritable {
      return [value(of: field, named: name, seenAs: base) { try store.record(resource, id: id)?[field] }]
    }
    guard let relationship = resource.writableRelationships.first(where: { $0.name == name }) else {
      throw unknown(name, besides: resource.writableFields.map(\.name) + resource.writableRelationships.map(\.name))
    }
    let target = relationship.target
    guard target.isPart else {
      let isOrdered = relationship.ownsLinks && relationship.junction?.position != nil
      func json(of ids: [Int]) -> JSONValue {
        var listed: Set<Int> = []
        let distinct = (isOrdered ? ids : ids.sorted()).filter { listed.insert($0).inserted }
        return relationship.isToMany ? .array(distinct.map { JSONValue($0) }) : JSONValue(ids.first)
      }
      let seenIDs = (base.array ?? [base]).compactMap { ($0["id"] ?? $0).integer }
      return [
        SeenValue(name: name, base: json(of: seenIDs)) { json(of: try store.relatedIDs(across: relationship, of: id)) }
      ]
    }
    // A part that the device did not see at all has every field unset.
    let members = base.object ?? JSONObject(target.writableFields.map { ($0.name, .null) })
    return try members.members.map { member in
      guard let field = target.field(named: member.key) else {
        throw unknown(member.key, besides: target.writableFields.map(\.name))
      }
      var value = value(of: field, named: name, seenAs: member.value) { try store.record(target, id: id)?[field] }
      value.partField = field.name
      return value
    }
  }

  /// The base goes through the field's own cleaning, so that `8.0` is `8`.
  private static func value(
    of field: Field, named name: String, seenAs base: JSONValue, read: @escaping () throws -> Value?
  ) -> SeenValue {
    SeenValue(name: name, base: (try? field.json(of: field.value(from: base))) ?? base) {
      field.json(of: try read() ?? field.unset)
    }
  }

  private static func unknown(_ name: String, besides names: [String]) -> CatalogError {
    CatalogError(
      .invalidBody, "The base has \(name.quoted), which cannot be written here. \(name.suggestion(from: names))")
  }
}
