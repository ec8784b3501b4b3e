import MarqueeModel

/// What happens to other users' records when the record that they refer to is deleted or merged. Nothing here may tell
/// the caller more of them than a number.
struct OthersRecords {
  let stream: MutationStream
  private var store: any CatalogWriter { stream.store }

  // MARK: Deleting

  /// Throws if a record of another user refers to one of these records.
  func refuseDelete(of ids: [Int], in resource: Resource) throws {
    try forEachSelection(referringTo: ids, in: resource) { _, _, others in
      guard try !store.first(1, of: others).isEmpty else { return }
      throw CatalogError(
        .deleteDenied, "Other users' records refer to what this would delete.", remedy: .discardOthersRecords)
    }
  }

  /// Deletes the records of other users that cannot do without these records, and unlinks the rest.
  func discard(referringTo ids: [Int], in resource: Resource) throws -> DeletionReport {
    var report = DeletionReport()
    try forEachSelection(referringTo: ids, in: resource) { relationship, chunk, others in
      let otherIDs = try store.ids(of: others)
      if case .junction(let junction, let end) = relationship.storage {
        let isOthers = Set(otherIDs).contains
        let links = try store.links(junction, at: end, ids: chunk).filter { isOthers($0.key.id(at: end.other)) }
        try stream.apply(links.map(Mutation.unlink))
        report.removedLinks[junction, default: 0] += links.count
      } else if relationship.targetKey?.isRequired == true
        || stream.bounds.rules(for: relationship).deleteRule == .cascade
      {
        var deletion = Deletion(stream: stream)
        try deletion.run(on: relationship.target, ids: otherIDs, overrides: [:])
        report.add(deletion.report)
      } else {
        try LinkEditor(stream: stream).point(otherIDs, of: relationship, at: nil)
        report.orphaned[relationship, default: 0] += otherIDs.count
      }
    }
    return report
  }

  /// Visits, with everyone's records in reach, each relationship to owned records and some of the ids at a time.
  private func forEachSelection(
    referringTo ids: [Int], in resource: Resource,
    _ visit: (Relationship, _ ids: [Int], _ others: Selection) throws -> Void
  ) throws {
    let isOthers = Condition.not(store.viewer.ownRecords)
    for relationship in resource.relationships where relationship.target.isOwned && relationship.key == nil {
      guard let inverse = relationship.inverse, try store.value(of: .lastID(relationship.target)) > 0 else { continue }
      for chunk in ids.chunks() {
        let refers =
          relationship.targetKey.map { Condition.field($0, isIn: chunk) } ?? .some(inverse, .field(.id, isIn: chunk))
        try store.reaching(.everyone) {
          try visit(relationship, chunk, Selection(relationship.target, where: .and([refers, isOthers])))
        }
      }
    }
  }

  // MARK: Merging

  /// Moves everyone's records, the caller's too, from a duplicate of the catalog to its survivor.
  func move(across relationship: Relationship, from id: Int, to survivorID: Int) throws {
    do {
      try store.reaching(.everyone) {
        guard let relations = try Relations.read(relationship, of: [id], in: store)[id] else { return }
        guard let key = relationship.targetKey else {
          var unreported = RecordMerge(stream: stream)
          try unreported.move(relations, from: id, to: survivorID)
          return try stream.apply(relations.links.map(Mutation.unlink))
        }
        for targetID in relations.targetIDs { try point(targetID, of: relationship, by: key, at: survivorID) }
      }
    } catch let error as CatalogError where [.invalidBody, .duplicate, .cardinality].contains(error.kind) {
      throw CatalogError(
        .duplicate,
        "A user has \(relationship.target.name) for both \(relationship.source.name), which cannot be made into one, as when their joined text would be too long. "
          + "The merge has to wait until they have removed one.")
    }
  }

  /// If the record would then have a twin, such as its user's rating of the survivor, the two are merged first.
  private func point(_ id: Int, of relationship: Relationship, by key: Field, at survivorID: Int) throws {
    let resource = relationship.target
    while let record = try store.record(resource, id: id) {
      let moved = record.applying(Assignments([(key, .integer(survivorID))]))
      let twins = try resource.uniqueCombinations.filter { $0.contains(key) }.flatMap {
        try store.twins(of: moved, in: $0)
      }
      guard let twin = twins.first else {
        return try LinkEditor(stream: stream).point([id], of: relationship, at: survivorID)
      }
      var unreported = RecordMerge(stream: stream)
      try unreported.run(record.isLater(than: twin) ? [id, twin.id] : [twin.id, id], of: resource)
    }
  }
}

extension Record {
  /// Compares the first date field, such as `ratedOn`, if both have it. Otherwise the one that was changed last is later.
  fileprivate func isLater(than other: Record) -> Bool {
    if let field = resource.writableFields.first(where: { $0.kind is DateKind }), let day = self[field].text,
      let otherDay = other[field].text, day != otherDay
    {
      return day > otherDay
    }
    return (self[.updatedAt].integer ?? 0, id) > (other[.updatedAt].integer ?? 0, other.id)
  }
}
