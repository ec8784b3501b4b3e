import MarqueeModel

/// The children of the parents that a request has asked about, each with a mark for every writable field.
///
/// Large groups are kept and brought up to date, so that many rows about one parent do not each read all its children.
struct PresentChildren {
  /// Once the kept groups were read with this many children, they are dropped to make room.
  private static let childLimit = 200_000

  private var kept: [Relationship: [Int: Namesakes]] = [:]
  private var keptCount = 0

  mutating func group(across relationship: Relationship, of parentID: Int, in store: any CatalogReader) throws
    -> Namesakes
  {
    if let known = kept[relationship]?[parentID] { return known }
    let group = Namesakes()
    let ids = try store.relatedIDs(across: relationship, of: parentID)
    for chunk in ids.chunks() {
      for child in try store.records(relationship.target, ids: chunk) { group.set(child.id, marks: child.marks) }
    }
    guard group.isLarge else { return group }
    if keptCount > Self.childLimit { self = PresentChildren() }
    kept[relationship, default: [:]][parentID] = group
    keptCount += ids.count
    return group
  }

  mutating func follow(_ mutation: Mutation) {
    guard !kept.isEmpty else { return }
    switch mutation {
    case .create(let record, _, _): replace(nil, with: record)
    case .update(let record, let changes, _): replace(record, with: record.applying(changes))
    case .delete: self = PresentChildren()
    case .link, .unlink: break
    }
  }

  private func replace(_ old: Record?, with new: Record) {
    for (relationship, groups) in kept where relationship.target == new.resource {
      guard let key = relationship.targetKey else { continue }
      if let parentID = old?[key].integer { groups[parentID]?.set(new.id, marks: nil) }
      if let parentID = new[key].integer { groups[parentID]?.set(new.id, marks: new.marks) }
    }
  }
}

extension Record {
  fileprivate var marks: [Namesakes.Mark] { resource.writableFields.map { Namesakes.mark(of: self[$0]) } }
}
