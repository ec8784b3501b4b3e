import CatalogModel
import JSON

/// What a delete removed.
package struct DeletionReport: Sendable {
  var deleted: [Resource: Int] = [:]
  /// For each one-to-many relationship, how many records lost their key.
  var orphaned: [Relationship: Int] = [:]
  var removedLinks: [Junction: Int] = [:]

  package init() {}

  /// It has a member for every resource and relationship of the schema.
  package func json(for schema: Schema) -> JSONValue {
    var unlinked: JSONObject = [:]
    func add(_ count: Int?, as name: String) {
      unlinked[name] = JSONValue((unlinked[name]?.integer ?? 0) + (count ?? 0))
    }
    for relationship in schema.relationships {
      if case .keyOnTarget = relationship.storage { add(orphaned[relationship], as: relationship.name) }
    }
    for junction in schema.junctions { add(removedLinks[junction], as: junction.name) }
    return [
      "deleted": .object(JSONObject(schema.resources.map { ($0.name, JSONValue(deleted[$0] ?? 0)) })),
      "unlinked": .object(unlinked),
    ]
  }
}
