import CatalogModel

/// Collects the records that an operation changes, so that each one's version rises by one however often it is touched.
struct Versions {
  private var revised: [Resource: Set<Int>] = [:]
  /// Records with this id or a higher one were created by the operation, and stay at version 1.
  private(set) var firstNewID: [Resource: Int] = [:]

  func revisedIDs(of resource: Resource) -> Set<Int> { revised[resource] ?? [] }
  func isRevised(_ resource: Resource, id: Int) -> Bool { revised[resource]?.contains(id) == true }

  mutating func follow(_ mutation: Mutation) {
    switch mutation {
    case .create(let record, _):
      firstNewID[record.resource] = min(record.id, firstNewID[record.resource] ?? .max)
    case .update(let record, _, _): revise(record.resource, id: record.id)
    case .link(_, let link), .unlink(let link): reviseOwner(of: link)
    case .delete(_, let relations):
      for each in relations where !each.isLeftInPlace {
        guard case .junction(_, from: .member) = each.relationship.storage else { continue }
        for link in each.links { reviseOwner(of: link) }
      }
    }
  }

  mutating func settle(in store: any CatalogWriter, now: Int) throws {
    for (resource, ids) in revised { try store.revise(resource, ids: ids.sorted(), at: now) }
    (revised, firstNewID) = ([:], [:])
  }

  private mutating func reviseOwner(of link: Link) { revise(link.junction.resource(at: .owner), id: link.key.ownerID) }

  private mutating func revise(_ resource: Resource, id: Int) {
    if id < firstNewID[resource] ?? .max { revised[resource, default: []].insert(id) }
  }
}
