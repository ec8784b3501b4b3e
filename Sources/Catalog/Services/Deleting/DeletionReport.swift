import MarqueeJSON
import MarqueeModel

/// What a delete removed.
package struct DeletionReport: Sendable {
  var deleted: [Resource: Int] = [:]
  /// For each relationship whose targets have the key, how many of them lost their key.
  var orphaned: [Relationship: Int] = [:]
  var removedLinks: [Junction: Int] = [:]

  package init() {}

  mutating func add(_ other: DeletionReport) {
    deleted.merge(other.deleted, uniquingKeysWith: +)
    orphaned.merge(other.orphaned, uniquingKeysWith: +)
    removedLinks.merge(other.removedLinks, uniquingKeysWith: +)
  }

  package func json(for schema: Schema) -> JSONValue {
    let ofKeys = schema.relationships.filter { $0.targetKey != nil }.map { ($0.target, $0.reportName, orphaned[$0]) }
    let ofLinks = schema.junctions.map { ($0.resource(at: .owner), $0.reportName, removedLinks[$0]) }
    return [
      "deleted": .counts(schema.resources.map { ($0, $0.name, deleted[$0]) }), "unlinked": .counts(ofKeys + ofLinks),
    ]
  }
}

extension JSONValue {
  /// The numbers of a report, each with the resource that it is about. Those about the catalog are always shown, and
  /// those about owned records only if they are above zero.
  package static func counts(_ entries: [(resource: Resource, name: String, count: Int?)]) -> JSONValue {
    let shown = entries.filter { !$0.resource.isOwned || $0.count ?? 0 > 0 }
    return .object(JSONObject(shown.map { ($0.name, JSONValue($0.count ?? 0)) }))
  }
}
