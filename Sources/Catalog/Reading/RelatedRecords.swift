import CatalogModel
import JSON

/// What some records are related to across one relationship, read for all of them at once.
package struct RelatedRecords {
  package let relationship: Relationship
  private(set) var links: [Int: [Link]] = [:]
  /// The targets of a relationship that has no junction.
  private(set) var targetIDs: [Int: [Int]] = [:]
  private var owned: [Int: Record] = [:]

  /// A many-to-one relationship yields nothing: it is a field of the record.
  package init(_ relationship: Relationship, of ids: [Int], in store: any CatalogReader) throws {
    self.relationship = relationship
    switch relationship.storage {
    case .keyOnSource: break
    case .keyOnTarget:
      for id in ids { targetIDs[id] = try store.ids(of: Selection(relationship, of: id)) }
    case .junction(let junction):
      links = Dictionary(grouping: try store.links(junction, of: relationship.source, ids: ids)) {
        $0.id(of: relationship.source)
      }
    case .owned:
      for record in try store.records(relationship.target, ids: ids) { owned[record.id] = record }
    }
  }

  func ids(relatedTo id: Int) -> [Int] { targetIDs[id] ?? links[id]?.map { $0.id(of: relationship.target) } ?? [] }

  /// Writes one record's side of the relationship in the form that a request body would take.
  package func write(for id: Int, into json: inout JSONWriter) {
    if case .keyOnSource = relationship.storage { return }
    json.key(relationship.name)
    guard relationship.isToMany else { return json.owned(owned[id]) }
    json.beginArray()
    for (index, target) in ids(relatedTo: id).enumerated() {
      json.beginObject()
      json.member("id", JSONValue(target))
      if let link = links[id]?[index] { json.attributes(of: link) }
      json.endObject()
    }
    json.endArray()
  }
}
