import MarqueeModel

/// Deletes the records that the changeset created, apart from those that later work needs.
extension Undo {
  private static let neededByUser = "is needed by a user's own records"

  mutating func keepChangedRecords() throws {
    guard !later.isEmpty else { return }
    for resource in store.schema.resources {
      for chunk in created.ids(of: resource).chunks() {
        let touched = try later.changesets(touching: chunk)
        for id in chunk {
          guard let changeset = touched[.record(resource, id: id)], try store.record(resource, id: id) != nil else {
            continue
          }
          kept.insert(resource, id)
          try refuse(resource, id, "has been changed", changeset: changeset)
        }
      }
      guard created.sets[resource] != nil else { continue }
      var mergedIDs: [Int] = []
      try store.forEachMergedRecord(of: resource) { merged in
        if created.contains(resource, merged.id), !shortLived.contains(resource, merged.id) {
          mergedIDs.append(merged.id)
        }
      }
      for id in mergedIDs { try refuse(resource, id, "has been merged into another", blaming: (resource, id)) }
    }
    for (record, survivorID) in formerMerges.values.sorted(by: { $0.record.id < $1.record.id })
    where record.resource.isOwned {
      // Its texts could not be joined with the survivor's again, so merging it would lose them.
      guard let changeset = try later.changesets(touching: [survivorID])[.record(record.resource, id: survivorID)]
      else { continue }
      kept.insert(record.resource, record.id)
      try refuse(
        record.resource, record.id, "was merged into a \(record.resource.singular) that has been changed",
        changeset: changeset)
    }
    for (record, survivorID) in formerMerges.values.sorted(by: { $0.record.id < $1.record.id })
    where try store.record(record.resource, id: survivorID) == nil && !shortLived.contains(record.resource, survivorID)
    {
      // If the survivor was gone already when the changeset restored the record, no later work is in the way.
      guard let deletion = try later.changesets(touching: [survivorID])[.deletion(record.resource, id: survivorID)]
      else {
        continue
      }
      kept.insert(record.resource, record.id)
      let reason = "was merged into the \(record.resource.singular) \(survivorID), which has been deleted"
      try refuse(record.resource, record.id, reason, changeset: deletion)
    }
  }

  mutating func deleteCreatedRecords() throws {
    // Start with the resources that hold the most keys and links, so that the other records have no links left to
    // remove when their turn comes.
    let resources = store.schema.resources.sorted { Self.weight(of: $0) > Self.weight(of: $1) }
    if !later.isEmpty {
      for resource in resources {
        for chunk in created.ids(of: resource).chunks() { try keepRecordsThatOthersNeed(among: chunk, of: resource) }
      }
      try keepWhatKeptRecordsNeed()
    }
    for resource in resources {
      try delete(created.ids(of: resource).filter { !kept.contains(resource, $0) }, of: resource)
    }
  }

  /// Returns `false` if later work needs the record.
  mutating func deleteEarly(_ record: Record) throws -> Bool {
    if !later.isEmpty { try keepRecordsThatOthersNeed(among: [record.id], of: record.resource) }
    guard !kept.contains(record.resource, record.id) else { return false }
    try delete([record.id], of: record.resource)
    return true
  }

  /// Resources with a higher weight are emptied first.
  private static func weight(of resource: Resource) -> (isOwned: Int, requiredKeyDepth: Int, heldRelationships: Int) {
    // A required key cannot be cleared, so its records must go before those that they point at.
    var depth = 0
    var needed: Set = [resource]
    var seen = needed
    while true {
      needed = Set(needed.flatMap(\.relationships).filter { $0.key?.isRequired == true }.map(\.target))
      guard !needed.isEmpty, depth <= seen.count else { break }
      seen.formUnion(needed)
      depth += 1
    }
    return (resource.isOwned ? 1 : 0, depth, resource.relationships.count(where: \.isHeldBySource))
  }

  /// Keeps each created record that a record from outside the changeset links to. The changeset's own links have been
  /// reverted by now, so any such link is later work.
  private mutating func keepRecordsThatOthersNeed(among ids: [Int], of resource: Resource) throws {
    for relationship in resource.relationships where relationship.inverse?.isHeldBySource == true {
      let target = relationship.target
      for (id, relations) in try Relations.read(relationship, of: ids, in: store).sorted(by: { $0.key < $1.key }) {
        guard let other = relations.targetIDs.first(where: { !created.contains(target, $0) }) else { continue }
        kept.insert(resource, id)
        if target.isOwned, try store.record(target, id: other).map(store.viewer.owns) != true {
          try refuse(resource, id, Self.neededByUser, changeset: nil)
          continue
        }
        try refuse(resource, id, "has been linked to the \(target.singular) \(other)", blaming: (target, other))
      }
    }
  }

  /// Keeps the created records that a kept record links to, because a kept record keeps its links.
  private mutating func keepWhatKeptRecordsNeed() throws {
    var pending = store.schema.resources.map { ($0, kept.ids(of: $0)) }
    while let (resource, ids) = pending.popLast() {
      for relationship in resource.relationships where relationship.isHeldBySource {
        let target = relationship.target
        for chunk in ids.chunks() {
          let related = Set(try Relations.read(relationship, of: chunk, in: store).values.flatMap(\.targetIDs))
          let needed = related.filter { created.contains(target, $0) && !kept.contains(target, $0) }.sorted()
          for id in needed {
            kept.insert(target, id)
            try refuse(
              target, id,
              resource.isOwned && !target.isOwned
                ? Self.neededByUser : "belongs with a \(resource.singular) that stays", changeset: nil)
          }
          if !needed.isEmpty { pending.append((target, needed)) }
        }
      }
    }
  }

  /// Deletes the records. If the changeset had undone a record's merge, that record is merged again.
  private func delete(_ ids: [Int], of resource: Resource) throws {
    var plain: [Int] = []
    for id in ids {
      if let (record, survivorID) = formerMerges[.record(resource, id: id)], try store.record(resource, id: id) != nil {
        try MergeService(stream: stream).retire(record, into: survivorID)
      } else {
        plain.append(id)
      }
    }
    try Deletion.remove(plain, of: resource, through: stream)
  }
}

extension Relationship {
  /// Whether its source has the key or owns the links, so that a change to it is logged as the source's.
  fileprivate var isHeldBySource: Bool {
    switch storage {
    case .keyOnSource, .junction(_, from: .owner): true
    case .keyOnTarget, .junction(_, from: .member), .part: false
    }
  }
}
