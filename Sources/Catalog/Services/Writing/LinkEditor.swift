import MarqueeJSON
import MarqueeModel

/// Links and unlinks records that exist. Both directions of a relationship come down to the same stored fact.
package struct LinkEditor {
  let stream: MutationStream
  var store: any CatalogWriter { stream.store }

  /// Links two records across a many-to-many relationship. Values that are left out stay as they are, and
  /// lists are added to unless the merge is one that clears.
  package func put(
    _ targetID: Int, through relationship: Relationship, to id: Int, values: Assignments, merge: Merge,
    at pointer: JSONPointer = .root
  )
    throws
  {
    guard let key = Link.Key(relationship, from: id, to: targetID) else { return }
    let before = try store.link(key)
    var link = before ?? Link(key)
    for (field, value) in values.pairs where value.isSet || field.canBeUnset {
      if field.isList, before != nil, !merge.clears {
        link[field] = try ListEdit(additions: value.list).applied(to: link[field].list, of: field, at: pointer)
      } else if case .importing(overwrites: false) = merge, before?[field].isSet == true {
        guard !value.isAlike(link[field]) else { continue }
        let name = "\(relationship.name).link.\(field.name)"
        stream.conflicts.note([
          Conflict(relationship.source, id: id, in: field, named: name, stored: link[field], given: value)
        ])
      } else {
        link[field] = value
      }
    }
    if let field = key.junction.position, !link[field].isSet {
      let position = try store.highest(field, in: key.junction, ownerID: key.ownerID) + 1
      try field.checkIsPosition(position, at: pointer)
      link[field] = .integer(position)
    }
    if let missing = key.junction.fields.first(where: { $0.isRequired && !link[$0].isSet }) {
      throw CatalogError(.invalidBody, faults: [.required(missing, in: pointer)])
    }

    if link != before { try stream.apply([.link(before: before, after: link)]) }
  }

  /// Neither record need exist, because a batch may have deleted one of them under `noAction`.
  package func unlink(_ targetID: Int, through relationship: Relationship, from id: Int) throws {
    if try unlinkIfLinked(targetID, through: relationship, from: id) { return }
    _ = try (store.existing(relationship.source, id: id), store.existing(relationship.target, id: targetID))
    throw CatalogError(
      .notFound,
      "The \(relationship.target.singular) \(targetID) is not linked to the \(relationship.source.singular) \(id).",
      remedy: .link)
  }

  /// Returns whether the two were linked.
  @discardableResult
  func unlinkIfLinked(_ targetID: Int, through relationship: Relationship, from id: Int) throws -> Bool {
    if let link = try store.link(relationship, from: id, to: targetID) {
      try stream.apply([.unlink(link)])
      return true
    }
    guard relationship.junction == nil, try store.isLinked(id, to: targetID, across: relationship) else { return false }
    try point([targetID], of: relationship, at: nil)
    return true
  }

  func unlinkAll(across relationship: Relationship, from id: Int, except kept: Set<Int>) throws {
    guard let current = try Relations.read(relationship, of: [id], in: store)[id] else { return }
    try stream.apply(zip(current.targetIDs, current.links).filter { !kept.contains($0.0) }.map { .unlink($0.1) })
    try point(current.targetIDs.filter { !kept.contains($0) }, of: relationship, at: nil)
  }

  /// Sets the key of a relationship's targets. If they have none, it does nothing.
  func point(_ targetIDs: [Int], of relationship: Relationship, at id: Int?) throws {
    guard case .keyOnTarget(let key) = relationship.storage else { return }
    var draft = Draft(relationship.target)
    draft.values[key] = id.map(Value.integer) ?? .null
    try RecordEditor(stream: stream).update(targetIDs, from: draft, merge: .patch)
  }
}
