import MarqueeModel

/// Collects the positions that an operation asks for in ordered lists. When the operation ends, it moves the other
/// links out of their way. Each list is read once, however many links the operation has put into it.
struct Positions {
  private struct List: Hashable {
    let junction: Junction
    let ownerID: Int
  }

  /// The members that have asked for a position, in the order in which they asked.
  private var askers: [List: [Int]] = [:]
  /// The lists in which such a position may have been taken, in the order in which that happened.
  private var crowded: [List] = []
  private var isCrowded: Set<List> = []

  /// Call this before the link is stored with that position.
  mutating func claim(_ position: Int, for key: Link.Key, in store: any CatalogWriter) throws {
    guard let field = key.junction.position else { return }
    let list = List(junction: key.junction, ownerID: key.ownerID)
    askers[list, default: []].append(key.memberID)
    guard !isCrowded.contains(list), try position <= store.highest(field, in: key.junction, ownerID: key.ownerID) else {
      return
    }
    isCrowded.insert(list)
    crowded.append(list)
  }

  /// Passes the changes that undo each list's ties to `apply`.
  func settle(in store: any CatalogReader, apply: ([Mutation]) throws -> Void) throws {
    for list in crowded {
      guard let field = list.junction.position else { continue }
      let links = try store.links(list.junction, at: .owner, ids: [list.ownerID])
      let stored = links.map { (id: $0.key.memberID, position: $0[field].integer ?? 0) }
      var others = Dictionary(uniqueKeysWithValues: stored.map { ($0.id, $0.position) })
      let requested = askers[list, default: []].compactMap { id in others.removeValue(forKey: id).map { (id, $0) } }
      let positions = ListOrder.positions(of: requested, among: stored.filter { others[$0.id] != nil })
      try field.checkIsPosition(positions.values.max() ?? 0, at: .root)
      try apply(
        links.compactMap { link in
          var moved = link
          moved[field] = positions[link.key.memberID].map(Value.integer) ?? link[field]
          return moved == link ? nil : .link(before: link, after: moved)
        })
    }
  }
}
