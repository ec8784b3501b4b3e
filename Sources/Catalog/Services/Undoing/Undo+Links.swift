import MarqueeJSON
import MarqueeModel

/// Reverts changes to links, and restores the links of deleted records.
extension Undo {
  /// - Parameter restored: The links that have been restored so far. A record's link to itself is listed on both sides
  ///   of the relationship, and must be restored only once.
  mutating func restoreLinks(
    _ entries: [JSONValue], across relationship: Relationship, of record: Record, besides restored: inout Set<Link.Key>
  ) throws {
    guard !entries.isEmpty else { return }
    let target = relationship.target
    let ids = entries.compactMap { $0["id"]?.integer }
    let existing = try existing(ids, of: target)
    for (id, entry) in zip(ids, entries) {
      guard let key = Link.Key(relationship, from: record.id, to: id), !earlyLinks.contains(key),
        !created.contains(key.junction.resource(at: .owner), key.ownerID), try !isCreatedAndGone(target, id),
        target != record.resource || restored.insert(key).inserted
      else { continue }
      guard existing.contains(id), let link = Link(key, logged: entry) else {
        try refuse(
          record.resource, record.id, "had a link to the \(target.singular) \(id), which cannot come back",
          blaming: (target, id))
        continue
      }
      try put(link, replacing: nil)
    }
  }

  mutating func revertLink(_ logged: LoggedChange, of resource: Resource) throws {
    guard let key = logged.linkKey else { return }
    let member = key.junction.resource(at: .member)
    guard try !isCreatedAndGone(member, key.memberID) else { return }
    let current = try store.link(key)
    let reason = "has had its link to the \(member.singular) \(key.memberID) changed"
    if let changeset = touched[.link(key)] { return try refuse(resource, logged.id, reason, changeset: changeset) }
    guard logged.before != .null else {
      earlyLinks.remove(key)
      if let current { return try stream.apply([.unlink(current)]) }
      // The link is gone already. That is a conflict only if one of its records was merged, because the merge has moved
      // the link to the survivor.
      for (end, id) in [(resource, key.ownerID), (member, key.memberID)]
      where try store.mergeTarget(of: end, id: id) != nil {
        try refuse(end, id, "has been merged into another", blaming: (end, id))
      }
      return
    }
    for (end, id) in [(resource, key.ownerID), (member, key.memberID)] where try existing([id], of: end).isEmpty {
      return try refuse(end, id, "has been deleted", blaming: (end, id))
    }
    // Both records of a link may have listed it.
    if logged.isFromOtherKind, current != nil { return }
    let expected = logged.after == .null ? nil : Link(key, logged: logged.after)?.placed(like: current)
    guard current == expected, let link = Link(key, logged: logged.before)?.placed(like: current) else {
      return try refuse(resource, logged.id, reason, blaming: (resource, logged.id))
    }
    try put(link, replacing: current)
  }

  private func isCreatedAndGone(_ resource: Resource, _ id: Int) throws -> Bool {
    try created.contains(resource, id) && store.record(resource, id: id) == nil
  }

  private mutating func put(_ logged: Link, replacing current: Link?) throws {
    let key = logged.key
    var link = logged
    if let field = key.junction.position, !link[field].isSet {
      link[field] = .integer(try store.highest(field, in: key.junction, ownerID: key.ownerID) + 1)
    }
    let isEarly = [Junction.End.owner, .member].contains {
      awaited.contains(key.junction.resource(at: $0), key.id(at: $0))
    }
    if isEarly { earlyLinks.insert(key) }

    // Claim the position, because later work may have given it to another link. That cannot have happened if this undo
    // restores the owner with its whole list.
    let owner = key.junction.resource(at: .owner)
    if !later.isEmpty, !awaited.contains(owner, key.ownerID),
      !stream.versions.isRestored(owner, id: key.ownerID), changeset.log == .feed,
      let field = key.junction.position, current?[field] != link[field], let position = link[field].integer
    {
      try stream.positions.claim(position, for: key, in: store)
    }
    try stream.apply([.link(before: current, after: link)])
  }
}

extension Link {
  /// Gives the link the stored link's position, if it was logged before its relationship had an order.
  fileprivate func placed(like current: Link?) -> Link {
    guard let field = junction.position, !self[field].isSet, let current else { return self }
    var link = self
    link[field] = current[field]
    return link
  }
}
