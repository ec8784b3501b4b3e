import MarqueeModel

/// What the changesets after one have done to some records, as far as that is still in force.
struct LaterWork {
  enum Subject: Hashable {
    case record(Resource, id: Int)
    /// A field or a part.
    case member(Resource, id: Int, name: String)
    case link(Link.Key)
  }

  private let changeset: Int
  private let store: any CatalogReader
  let renamings: [Renaming]
  /// Whether there is no later changeset at all. Everything is then exactly as this one left it.
  let isEmpty: Bool
  private var forces: [Int: Bool] = [:]

  init(after changeset: Int, in store: any CatalogReader) throws {
    (self.changeset, self.store) = (changeset, store)
    isEmpty = try store.value(of: .lastChangeset) == changeset
    renamings = try Renaming.all(after: changeset, in: store)
  }

  /// A changeset that has changed each subject, for the records of any resource that have these ids.
  mutating func changesets(touching ids: [Int]) throws -> [Subject: Int] {
    guard !isEmpty else { return [:] }
    var found: [Subject: Int] = [:]
    let store = store
    try store.forEachChange(afterChangeset: changeset, toRecords: ids) { change in
      guard let later = change.changeset, try isInForce(later) else { return }
      let isCreatedOrDeleted =
        change.action == Change.Action.created.rawValue || change.action == Change.Action.deleted.rawValue
      guard !isCreatedOrDeleted else { return }
      let logged = try LoggedChange(change, in: store.schema, renamings: renamings)
      guard let resource = logged.resource, !logged.repeatsDelete else { return }
      found[.record(resource, id: logged.id)] = later
      if logged.isAboutLink {
        if let key = logged.linkKey { found[.link(key)] = later }
      } else {
        for member in logged.after.object?.members ?? [] {
          found[.member(resource, id: logged.id, name: member.key)] = later
        }
      }
    }
    return found
  }

  /// A changeset and its undo cancel out. So a chain of undos and redos is in force if an odd number of them are later.
  private mutating func isInForce(_ id: Int) throws -> Bool {
    if let known = forces[id] { return known }
    var chain = [id]
    var (earlier, later) = (try store.changeset(id)?.undoes, try store.changeset(id)?.undoneBy)
    while let next = earlier, next > changeset {
      chain.append(next)
      earlier = try store.changeset(next)?.undoes
    }
    while let next = later {
      chain.append(next)
      later = try store.changeset(next)?.undoneBy
    }
    // The chain's effect is that of its last changeset.
    let last = chain.max()
    for member in chain { forces[member] = !chain.count.isMultiple(of: 2) && member == last }
    return forces[id] == true
  }
}
