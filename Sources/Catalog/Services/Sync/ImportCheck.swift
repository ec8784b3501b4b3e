import MarqueeModel

/// Decides whether an import, or its undo, has changed a device's copy. The feed has one entry for it all.
struct ImportCheck {
  private static let mostRanges = 1000

  let store: any CatalogReader

  /// Throws if the device must download again.
  func check(_ entry: Change, for selection: SyncSelection) throws {
    let changeset = try entry.changeset.flatMap { id in try store.reaching(.everyone) { try store.changeset(id) } }
    guard let changeset, try !selection.all.contains(where: { try changes($0, changeset) }) else {
      throw CatalogError.positionExpired("is from before an import")
    }
  }

  private func changes(_ resource: Resource, _ changeset: Changeset) throws -> Bool {
    // A count changes with the records that it counts. A list's own links change with those only if they are deleted.
    let counted = resource.relationships.filter { $0.counter != nil && (!$0.ownsLinks || changeset.undoes != nil) }
    if ([resource] + counted.map(\.target)).contains(where: {
      changeset.resources.contains($0.stableName) && !$0.isOwned
    }) {
      return true
    }
    return try resource.isOwned && changesVisibleRecords(of: resource, changeset)
  }

  /// Another user's private records must make no difference.
  private func changesVisibleRecords(of resource: Resource, _ changeset: Changeset) throws -> Bool {
    func newestEntries(limit: Int) throws -> [Change] {
      try store.changes(
        in: .imports, at: changeset.seqs, matching: ChangeFilter(resource: resource), newestFirst: true, limit: limit,
        byteLimit: 1 << 20
      ).changes
    }
    guard try newestEntries(limit: 1).isEmpty else { return true }
    // The log ends with the ranges of ids that were created, and does not say which of those are shared.
    let ranges = try store.reaching(.everyone) { try newestEntries(limit: Self.mostRanges) }.filter { $0.lastID != nil }
    return try ranges.count == Self.mostRanges
      || ranges.contains { range in
        let isInRange = Condition.and([
          .test(.id, .ordered(.atLeast, .integer(range.id ?? 0))),
          .test(.id, .ordered(.atMost, .integer(range.lastID ?? 0))),
        ])
        return try !store.first(1, of: Selection(resource, where: isInRange)).isEmpty
      }
  }
}
