import MarqueeJSON
import MarqueeModel

/// What a delete removed.
package struct DeletionReport: Sendable {
  var deleted: [Resource: Int] = [:]
  /// For each relationship whose targets have the key, how many of them lost their key.
  var orphaned: [Relationship: Int] = [:]
  var removedLinks: [Junction: Int] = [:]

  package init() {}

  /// It has a member for every resource and relationship of the schema.
  package func json(for schema: Schema) -> JSONValue {
    let ofKeys = schema.relationships.filter { $0.targetKey != nil }.map { ($0.reportName, orphaned[$0]) }
    let ofLinks = schema.junctions.map { ($0.reportName, removedLinks[$0]) }
    let unlinked = JSONObject((ofKeys + ofLinks).map { ($0, JSONValue($1 ?? 0)) })
    return [
      "deleted": .object(JSONObject(schema.resources.map { ($0.name, JSONValue(deleted[$0] ?? 0)) })),
      "unlinked": .object(unlinked),
    ]
  }
}
