import MarqueeJSON
import MarqueeModel

/// Replaces the ids in a pushed write with those that the records have now. A negative id stands for a record that the
/// device created, and a merged record's id for its survivor.
///
///     try translator.record(["filmId": -1, "score": 8], of: ratings)  // {"filmId": 57, "score": 8}
///
/// It leaves whatever it does not understand as it is, for the route to refuse.
package struct IDTranslator {
  private let client: SyncClient
  private let store: any CatalogReader

  package init(for client: SyncClient, reading store: any CatalogReader) {
    self.client = client
    self.store = store
  }

  /// The id that the server gave a record, which may since have been merged or deleted.
  package func givenID(for id: Int, in resource: Resource) throws -> Int {
    guard id < 0 else { return id }
    let result = try store.lastResult(withLocalID: id, by: client)
    guard result?.resource == resource.stableName, let recordID = result?.recordID else {
      throw CatalogError(
        .unknownLocalID,
        "This client has created no \(resource.singular) under the local id \(id), or that write was refused. "
          + "Push the write that creates it, and then this one again.")
    }
    return recordID
  }

  package func currentID(for id: Int, in resource: Resource) throws -> Int {
    let given = try givenID(for: id, in: resource)
    return try store.survivor(of: resource, id: given)?.id ?? given
  }

  /// For a record that is to be deleted or unlinked. The survivor of a merge stands for another record too, which the
  /// device did not mean to remove.
  package func removedID(for id: Int, in resource: Resource) throws -> Int {
    let given = try givenID(for: id, in: resource)
    guard let survivor = try store.survivor(of: resource, id: given) else { return given }
    throw BaseCheck.gone(given, from: resource, mergedInto: survivor.id)
  }

  /// An object that describes a record.
  package func record(_ json: JSONValue, of resource: Resource) throws -> JSONValue {
    guard let object = json.object, !resource.isPart else { return json }
    let members = try object.members.map { member -> (String, JSONValue) in
      let target =
        member.key == Field.id.name
        ? resource : resource.relationships.first { $0.name == member.key || $0.key?.name == member.key }?.target
      return (member.key, try target.map { try related(member.value, in: $0) } ?? member.value)
    }
    return .object(JSONObject(members))
  }

  /// An id, an object, a list of those, or an edit of such a list.
  package func related(_ json: JSONValue, in resource: Resource) throws -> JSONValue {
    if let id = json.integer { return JSONValue(try currentID(for: id, in: resource)) }
    if let elements = json.array { return .array(try elements.map { try related($0, in: resource) }) }
    guard var object = try record(json, of: resource).object else { return json }
    func isEdit(_ key: String) -> Bool { resource.field(named: key) == nil && resource.relationship(named: key) == nil }
    if isEdit("add") { object["add"] = try object["add"].map { try related($0, in: resource) } }
    if isEdit("remove"), let removals = object["remove"]?.array {
      for id in removals.compactMap({ ($0["id"] ?? $0).integer }) { _ = try removedID(for: id, in: resource) }
      object["remove"] = try related(.array(removals), in: resource)
    }
    return .object(object)
  }
}
