import MarqueeJSON
import MarqueeModel

/// Folds duplicates into one record, through ordinary mutations.
package struct MergeService {
  /// The most records that one request may name.
  package static let recordLimit = 1000

  let stream: MutationStream
  private var store: any CatalogWriter { stream.store }
  private var links: LinkEditor { LinkEditor(stream: stream) }

  /// - Parameter patch: Values for the survivor, which win over all others.
  package func merge(_ ids: [Int], into survivorID: Int, in resource: Resource, then patch: Draft?) throws {
    try check(ids, in: resource, at: JSONPointer.root["from"], besides: survivorID)
    let names = try store.records(resource, ids: ids + [survivorID]).compactMap(\.label)
    for id in ids { try merge(try store.existing(resource, id: id), into: survivorID) }
    guard var patch else { return }
    // A name that the patch replaces is one of the other names too.
    if let label = resource.labelField.flatMap(patch.values.given),
      let otherNames = resource.matchRule.otherNames,
      patch.values[otherNames] == nil, patch.listEdits[otherNames] == nil
    {
      patch.listEdits[otherNames] = ListEdit(
        removals: [label.text ?? ""], additions: names.filter { !label.isAlike(.text($0)) })
    }
    try RecordService(stream: stream).change(survivorID, to: patch, merge: .patch)
  }

  /// Merges each group of duplicates into its oldest record. Returns how many records were merged, and how many were not
  /// because their group disagrees within itself.
  package func mergeAll(_ search: DuplicateSearch) throws -> (merged: Int, skipped: Int) {
    let groups = try search.groups(in: store)
    for ids in groups.agreeing {
      for id in ids.dropFirst() { try merge(try store.existing(search.resource, id: id), into: ids[0]) }
    }
    return (groups.agreeing.reduce(0) { $0 + $1.count - 1 }, groups.disagreeing.reduce(0) { $0 + $1.count - 1 })
  }

  package func dismiss(_ first: Int, _ second: Int, in resource: Resource) throws {
    try check([first, second], in: resource, at: JSONPointer.root["ids"], besides: nil)
    try store.save(DistinctPair(first, second), of: resource)
    stream.statistics.writes += 1
  }

  /// Deletes a record, and remembers where it has gone.
  func retire(_ record: Record, into survivorID: Int) throws {
    let resource = record.resource
    let fields = [resource.labelField].compactMap { $0 } + resource.matchRule.keys
    let identity = Assignments(fields.map { ($0, record[$0]) }.filter(\.1.isSet))
    try store.save(MergedRecord(resource, id: record.id, survivorID: survivorID, identity: identity))
    stream.matcher.noteMerge(of: resource)
    stream.changeLog.survivorID = survivorID
    defer { stream.changeLog.survivorID = nil }
    stream.changeLog.changeset.mergedCount += 1
    try Deletion.remove([record.id], of: resource, through: stream)
  }

  private func check(_ ids: [Int], in resource: Resource, at pointer: JSONPointer, besides survivorID: Int?) throws {
    var (faults, seen): ([Fault], Set<Int>) = ([], [])
    for (index, id) in ids.enumerated() {
      if id == survivorID {
        faults.append(
          Fault(at: pointer[index], "The \(resource.singular) \(id) cannot be merged into itself. Leave it out."))
      } else if !seen.insert(id).inserted {
        faults.append(Fault(at: pointer[index], "The id \(id) is given twice. Give different records."))
      } else if try store.record(resource, id: id) == nil {
        let error = try store.missing(id, in: resource)
        faults.append(Fault(at: pointer[index], error.cause ?? "", remedy: error.remedy))
      }
    }
    guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
  }

  /// The duplicate is deleted before the survivor takes its values, because some of them may be unique.
  private func merge(_ duplicate: Record, into survivorID: Int) throws {
    var parts: [Draft.Related] = []
    for relationship in duplicate.resource.relationships where relationship.key == nil {
      guard let relations = try Relations.read(relationship, of: [duplicate.id], in: store)[duplicate.id] else {
        continue
      }
      if let part = relations.part {
        var draft = Draft(part.resource)
        draft.values = Assignments(part.resource.writableFields.map { ($0, part[$0]) })
        parts.append(Draft.Related(relationship, [draft]))
      } else {
        try move(relations, from: duplicate.id, to: survivorID)
      }
    }
    try retire(duplicate, into: survivorID)
    let survivor = try store.existing(duplicate.resource, id: survivorID)
    // It is stored even without changes, so that history shows that the survivor now stands for both.
    try stream.apply([.update(before: survivor, changes: try changes(to: survivor, from: duplicate), parts: [])])
    guard !parts.isEmpty else { return }
    var draft = Draft(survivor.resource)
    draft.related = parts
    try RecordEditor(stream: stream).update([survivorID], from: draft, merge: .fill)
  }

  /// A link between the two records themselves is dropped.
  private func move(_ relations: Relations, from id: Int, to survivorID: Int) throws {
    let relationship = relations.relationship
    let isMoved: (Int) -> Bool = { relationship.target != relationship.source || ($0 != id && $0 != survivorID) }
    let targetIDs = relations.targetIDs.filter(isMoved)
    guard case .junction(let junction, let end) = relationship.storage else {
      if !relationship.isToMany, !targetIDs.isEmpty,
        let partner = try Relations.read(relationship, of: [survivorID], in: store)[survivorID]?.targetIDs.first
      {
        let cause =
          "Both \(relationship.source.name) have a \(relationship.name), and a record can have only one. Unlink one of them first."
        throw CatalogError(
          .cardinality, cause,
          facts: .records(try store.records(relationship.target, ids: [partner] + targetIDs), total: 2))
      }
      return try links.point(targetIDs, of: relationship, at: survivorID)
    }
    // The duplicate's own links go after the survivor's. In another record's order, the survivor takes the duplicate's place.
    let goesLast =
      try end == .owner
      && junction.position.map { try store.highest($0, in: junction, ownerID: survivorID) > 0 } == true
    for (targetID, link) in zip(relations.targetIDs, relations.links) where isMoved(targetID) {
      let values = zip(junction.fields, link.values).filter { field, _ in field != junction.position || !goesLast }
      try links.put(
        targetID, through: relationship, to: survivorID, values: Assignments(values),
        merge: .importing(overwrites: false))
      try joinRoles(of: link, to: targetID, across: relationship, from: survivorID)
    }
  }

  /// Two roles in one credit are joined, as an import joins them.
  private func joinRoles(of moved: Link, to targetID: Int, across relationship: Relationship, from survivorID: Int)
    throws
  {
    guard let field = store.schema.importRules.credit?.role, moved.junction.fields.contains(field),
      let role = moved[field].text,
      let known = try store.link(relationship, from: survivorID, to: targetID)?[field].text
    else { return }
    let joined = try field.joining(role: role, to: known, at: .root)
    try links.put(
      targetID, through: relationship, to: survivorID, values: Assignments([(field, joined)]), merge: .patch)
  }

  private func changes(to survivor: Record, from duplicate: Record) throws -> Assignments {
    let resource = survivor.resource
    var merged = survivor
    for field in resource.writableFields where !field.isList && !survivor[field].isSet {
      let pointsAtEither =
        resource.relationships.contains { $0.key == field && $0.target == resource }
        && [survivor.id, duplicate.id].contains(duplicate[field].integer)
      if !pointsAtEither { merged[field] = duplicate[field] }
    }

    let ownNames = Set(merged.titles.map(\.folded))
    for field in resource.writableFields where field.isList {
      var additions = duplicate[field].list
      if field == resource.matchRule.otherNames {
        additions = (duplicate.titles + additions).filter { !ownNames.contains($0.folded) }
      }
      merged[field] = try ListEdit(additions: additions).applied(to: survivor[field].list, of: field, at: .root)
    }
    return Assignments(resource.fields.filter { merged[$0] != survivor[$0] }.map { ($0, merged[$0]) })
  }
}

extension Record {
  /// Its label and the other single texts that name it.
  fileprivate var titles: [String] {
    resource.fields.filter { $0.traits.contains(.searchedFirst) }.compactMap { self[$0].text }
  }
}
