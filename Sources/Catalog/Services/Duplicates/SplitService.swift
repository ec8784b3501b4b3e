import MarqueeJSON
import MarqueeModel

/// Makes two records of one that stood for two things, such as two actors of one name.
///
///     let newID = try work.splits.split(7, setting: birthYear, moving: [(films, [12, 40])])
package struct SplitService {
  /// The records that go with the new one, across one relationship.
  package typealias Move = (relationship: Relationship, ids: [Int])

  /// The most related records that one request may move across one relationship.
  package static let moveLimit = 10_000

  let stream: MutationStream
  private var store: any CatalogWriter { stream.store }
  private var links: LinkEditor { LinkEditor(stream: stream) }

  /// Returns the id of the new record.
  /// - Parameter given: The new record's values. It has the old one's label unless this gives another.
  package func split(_ id: Int, setting given: Draft, moving moves: [Move]) throws -> Int {
    let resource = given.resource
    let old = try store.existingToReshape(resource, id: id)
    try check(moves, of: old)
    var draft = given
    for (field, edit) in draft.listEdits {
      draft.values[field] = try edit.applied(to: [], of: field, at: draft.pointer)
    }
    if let label = resource.labelField, draft.values[label] == nil { draft.values[label] = old[label] }

    // What only one record can have is first taken from the old one.
    var cleared = Draft(resource)
    for field in resource.distinctFields
    where draft.values.given(field).map({ field.takesAsSame($0, old[field]) }) == true {
      guard field.canBeUnset else {
        let cause =
          "'\(field.name)' is unique, and the \(resource.singular) \(old.mention) needs its own. Give the new one another in 'set'."
        throw CatalogError(.duplicate, faults: [Fault(at: draft.pointer[field.name], cause)])
      }
      cleared.values[field] = .null
    }
    for (relationship, ids) in moves {
      guard let key = relationship.key, let targetID = ids.first else { continue }
      guard draft.values[key] ?? .integer(targetID) == .integer(targetID) else {
        throw CatalogError(
          .invalidBody,
          faults: [Fault(at: draft.pointer[key.name], "'\(key.name)' disagrees with 'move'. Give only one.")])
      }
      draft.values[key] = .integer(targetID)
      cleared.values[key] = .null
    }
    try RecordEditor(stream: stream).update([id], from: cleared, merge: .patch)

    let newID = try RecordService(stream: stream).post(draft, upserts: false).id
    for (relationship, ids) in moves where relationship.key == nil {
      try move(ids, across: relationship, from: id, to: newID)
    }
    try MergeService(stream: stream).setDismissal(of: DistinctPair(id, newID), in: resource, to: true)
    return newID
  }

  /// A link keeps its values, and so its place in a list.
  private func move(_ targetIDs: [Int], across relationship: Relationship, from id: Int, to newID: Int) throws {
    guard let junction = relationship.junction else { return try links.point(targetIDs, of: relationship, at: newID) }
    for targetID in targetIDs {
      guard let link = try store.link(relationship, from: id, to: targetID) else { continue }
      try stream.apply([.unlink(link)])
      try links.put(
        targetID, through: relationship, to: newID, values: Assignments(Array(zip(junction.fields, link.values))),
        merge: .patch)
    }
  }

  private func check(_ moves: [Move], of record: Record) throws {
    var faults: [Fault] = []
    for (relationship, ids) in moves {
      let related = Set(
        try relationship.key.map { [record[$0].integer].compactMap { $0 } }
          ?? store.relatedIDs(across: relationship, of: record.id))
      var seen: Set<Int> = []
      for (index, id) in ids.enumerated() where faults.count < Fault.limit {
        let pointer = JSONPointer.root["move"][relationship.name][index]
        if !related.contains(id) {
          let cause =
            "The \(relationship.target.singular) \(id) is not in '\(relationship.name)' of the \(record.resource.singular) \(record.mention). Leave it out."
          faults.append(Fault(at: pointer, cause))
        } else if !seen.insert(id).inserted {
          faults.append(Fault(at: pointer, "The id \(id) is given twice. Give different records."))
        }
      }
    }
    guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
  }
}
