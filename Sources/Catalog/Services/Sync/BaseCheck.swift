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
  /// The most values that a conflict shows.
  private static let shownLimit = 100

  private let subject: Record
  /// Another user's values must not be kept among this user's results.
  private let showsValues: Bool
  /// The values that differed from the base before the write.
  private let surprises: [(seen: SeenValue, stored: JSONValue)]

  private init(_ values: [SeenValue], of record: Record, in store: any CatalogReader) throws {
    subject = record
    showsValues = !record.resource.isOwned || store.viewer.owns(record)
    surprises = try values.map { ($0, try $0.read()) }.filter { !$0.expected.contains($1) }
  }

  /// For a write to a record.
  package init(_ base: JSONObject, of record: Record, in store: any CatalogReader) throws {
    let values = try base.members.flatMap { try SeenValue.all(named: $0.key, seenAs: $0.value, of: record, in: store) }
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
    try self.init(try SeenValue.all(seenAs: base, of: key, in: store) { .member($0) }, of: record, in: store)
  }

  /// Call this after the write.
  /// - Parameter isDelete: A delete takes every value, even an unset one.
  package func confirm(isDelete: Bool = false) throws {
    let conflicts = try surprises.filter { try isDelete || $0.read() != $1 }
    guard !conflicts.isEmpty else { return }
    var stored: JSONObject = [:]
    for (seen, json) in conflicts.prefix(Self.shownLimit) {
      switch seen.place {
      case .member(let name): stored[name] = json
      case .partField(let part, let field):
        stored[part] = .object(
          JSONObject((stored[part]?.object?.members.map { ($0.key, $0.value) } ?? []) + [(field, json)]))
      case .linkField(let name, let id, let field):
        stored[name] = .array((stored[name]?.array ?? []) + [["id": JSONValue(id), "link": .object([field: json])]])
      }
    }
    let names = stored.members.prefix(5).map { "'\($0.key)'" }.joined(separator: ", ")
    throw CatalogError(
      .syncConflict,
      "The \(subject.resource.singular) \(subject.id) has other values than the device saw, in \(names). Nothing was stored. "
        + "To write over them, send the write under a new id, with the stored values as its base.",
      facts: ["recordId": JSONValue(subject.id), "stored": .object(showsValues ? stored : [:])])
  }

  package static func gone(_ id: Int, from resource: Resource, mergedInto survivorID: Int? = nil) -> CatalogError {
    var facts: JSONObject = ["recordId": JSONValue(id), "stored": .null]
    facts["mergedInto"] = survivorID.map { JSONValue($0) }
    let cause =
      survivorID.map {
        "has been merged into \($0), which holds more than the device saw. Remove that one if you mean to."
      }
      ?? "is gone. Create it again if you want to keep these values."
    return CatalogError(.syncConflict, "The \(resource.singular) \(id) \(cause)", facts: facts)
  }
}
