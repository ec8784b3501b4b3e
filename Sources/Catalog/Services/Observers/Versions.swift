import MarqueeModel

/// Collects the records that an operation changes, so that each one's version rises by one however often it is touched.
final class Versions: WriteObserver {
  private let store: any CatalogWriter
  private let now: Int
  private var revised: [Resource: Set<Int>] = [:]
  /// Records with this id or a higher one were created by the operation, and stay at version 1.
  private var firstNewID: [Resource: Int] = [:]

  /// Whether this is an undo. An undo creates records under their old ids, so `firstNewID` cannot identify them, and
  /// each is noted in `restored`.
  private let isRestoring: Bool
  private var restored = RecordSet()
  /// Caches the stored version of the last record that was looked up, because the links of one record tend to come one
  /// after another.
  private var lastStored: (resource: Resource, id: Int, version: Int?)?

  init(store: any CatalogWriter, context: WriteContext, now: Int) {
    self.store = store
    self.now = now
    isRestoring = context.isUndo
  }

  func revisedIDs(of resource: Resource) -> Set<Int> { revised[resource] ?? [] }
  func isRevised(_ resource: Resource, id: Int) -> Bool { revised[resource]?.contains(id) == true }

  func isRestored(_ resource: Resource, id: Int) -> Bool { restored.contains(resource, id) }

  func observe(_ mutation: Mutation) {
    switch mutation {
    case .create(let record, _, _) where isRestoring:
      restored.insert(record.resource, record.id)
      revised[record.resource]?.remove(record.id)
    case .create(let record, _, _):
      firstNewID[record.resource] = min(record.id, firstNewID[record.resource] ?? .max)
    case .update(let record, _, _): revise(record.resource, id: record.id)
    case .link(_, let link), .unlink(let link): reviseOwner(of: link)
    case .delete:
      lastStored = nil
      for link in mutation.linksLostByOwners { reviseOwner(of: link) }
    }
  }

  /// The version that a mutation's record or a link's owner will have when the operation ends.
  func version(after mutation: Mutation) throws -> Int? {
    let (resource, id) = mutation.subject
    switch mutation {
    case .delete: return nil
    case .create(let record, _, _), .update(let record, _, _): lastStored = (resource, id, record[.version].integer)
    case .link, .unlink:
      if lastStored?.resource != resource || lastStored?.id != id {
        lastStored = (resource, id, try store.record(resource, id: id)?[.version].integer)
      }
    }
    return lastStored?.version.map { $0 + (isRevised(resource, id: id) ? 1 : 0) }
  }

  func settle() throws {
    for (resource, ids) in revised { try store.revise(resource, ids: ids.sorted(), at: now) }
    revised = [:]
    firstNewID = [:]
    restored = RecordSet()
    lastStored = nil
  }

  private func reviseOwner(of link: Link) { revise(link.junction.resource(at: .owner), id: link.key.ownerID) }

  private func revise(_ resource: Resource, id: Int) {
    if id < firstNewID[resource] ?? .max, !restored.contains(resource, id) { revised[resource, default: []].insert(id) }
  }
}
