import MarqueeModel

/// Whose record a mutation is about, and whether other users see that record before and after it.
struct Belonging {
  let userID: Int
  let wasShared: Bool
  let isShared: Bool
}

/// Tells the observers of one unit of work whose each mutation is. A link belongs to the user of the record that owns
/// it.
final class Owners {
  private let store: any CatalogReader
  /// The record that was last asked about, because the links of one record tend to come one after another.
  private var last: Record?

  init(store: any CatalogReader) { self.store = store }

  /// Returns `nil` for a mutation of the catalog.
  func belonging(of mutation: Mutation) throws -> Belonging? {
    let (resource, id) = mutation.subject
    guard resource.isOwned else { return nil }
    let before: Record?
    let after: Record?
    switch mutation {
    case .create(let record, _, _):
      before = nil
      after = record
    case .update(let record, let changes, _):
      before = record
      after = record.applying(changes)
    case .delete(let record, _, _):
      before = record
      after = nil
    case .link(_, let link), .unlink(let link):
      // An undo may restore a link before the record that owns it. Its other end then has the same user.
      guard let owner = try record(resource, id: id) else {
        let member = try record(link.junction.resource(at: .member), id: link.key.memberID)
        return Belonging(userID: member?.userID ?? store.viewer.userID ?? 0, wasShared: false, isShared: false)
      }
      let member = link.junction.resource(at: .member)
      // Other users see a link only if they see both of its records.
      let isShared = try owner.isShared && (!member.isOwned || record(member, id: link.key.memberID)?.isShared == true)
      last = owner
      return Belonging(userID: owner.userID ?? 0, wasShared: isShared, isShared: isShared)
    }
    last = after
    return Belonging(
      userID: (before ?? after)?.userID ?? 0, wasShared: before?.isShared == true, isShared: after?.isShared == true)
  }

  /// Finds a record whoever its user is.
  func record(_ resource: Resource, id: Int) throws -> Record? {
    if let last, last.resource == resource, last.id == id { return last }
    return try store.reaching(.everyone) { try store.record(resource, id: id) }
  }
}
