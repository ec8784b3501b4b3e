import CatalogModel
import JSON

/// One entry of a request's list of related records, once its record is known.
struct ListEntry {
  let targetID: Int
  var values: Assignments
  /// Where the link's values stand in the request's body.
  let pointer: JSONPointer
}

/// Makes the links that a request lists.
extension LinkEditor {
  /// - Parameter isWholeList: Whether the record has no links but these. The entries then set the order.
  func put(_ entries: [ListEntry], through relationship: Relationship, to id: Int, isWholeList: Bool, merge: Merge)
    throws
  {
    guard case .junction(let junction, let end) = relationship.storage else { return }
    var entries = entries
    // A file's links are stored as it gives them, and its report lists the values that differ.
    if !merge.isImport {
      entries = try combining(entries, across: relationship)
      if end == .owner {
        try place(&entries, in: junction, ownerID: id, isWholeList: isWholeList)
      } else {
        // Each link is in the order of another record.
        for index in entries.indices {
          var seenFromOwner = [ListEntry(targetID: id, values: entries[index].values, pointer: entries[index].pointer)]
          try place(&seenFromOwner, in: junction, ownerID: entries[index].targetID, isWholeList: false)
        }
      }
    }
    for entry in entries {
      try put(entry.targetID, through: relationship, to: id, values: entry.values, merge: merge, at: entry.pointer)
    }
  }

  /// Makes one entry of those that name the same record.
  private func combining(_ entries: [ListEntry], across relationship: Relationship) throws -> [ListEntry] {
    var combined: [ListEntry] = []
    var places: [Int: Int] = [:]
    for entry in entries {
      guard let place = places[entry.targetID] else {
        places[entry.targetID] = combined.count
        combined.append(entry)
        continue
      }
      for (field, value) in entry.values.pairs where value.isSet {
        let earlier = combined[place].values.given(field) ?? value
        guard let both = try combining(earlier, and: value, of: field, at: entry.pointer) else {
          let cause =
            "The \(relationship.target.singular) \(entry.targetID) is listed twice, with different values for "
            + "'\(field.name)'. Two records have only one link, so give one value."
          throw CatalogError(.invalidBody, faults: [Fault(at: entry.pointer[field.name], cause)])
        }
        combined[place].values[field] = both
      }
    }
    return combined
  }

  /// Returns `nil` if one value cannot hold both.
  private func combining(_ first: Value, and second: Value, of field: Field, at pointer: JSONPointer) throws -> Value? {
    if first == second { return first }
    if field.isList { return try ListEdit(additions: second.list).applied(to: first.list, of: field, at: pointer) }
    guard field == store.schema.declaration.importRules.credit?.role else { return nil }
    return try field.joining(role: second.text ?? "", to: first.text ?? "", at: pointer[field.name])
  }

  /// Gives the entries their positions in an owner's list, and moves the links that are in their way.
  private func place(_ entries: inout [ListEntry], in junction: Junction, ownerID: Int, isWholeList: Bool) throws {
    guard let field = junction.position else { return }
    let lowest = entries.compactMap { $0.values[field]?.integer }.min()
    guard isWholeList || lowest != nil else { return }
    var links: [Link] = []
    if !isWholeList, let lowest {
      let highest = try store.highest(field, in: junction, ownerID: ownerID)
      // A single link that goes after all the others needs no look at them.
      if entries.count == 1, lowest > highest { return }
      links = try store.links(junction, at: .owner, ids: [ownerID])
    }
    let linked = Set(links.map(\.key.memberID))
    let placed = entries.filter { $0.values[field] != nil || !linked.contains($0.targetID) }
    let placedIDs = Set(placed.map(\.targetID))
    let others = links.filter { !placedIDs.contains($0.key.memberID) }
    let positions = ListOrder.positions(
      of: placed.map { ($0.targetID, $0.values[field]?.integer) },
      among: others.map { ($0.key.memberID, $0[field].integer ?? 0) })
    if let highest = positions.values.max() { try field.checkIsPosition(highest, at: entries[0].pointer) }

    let moves = others.compactMap { link -> Mutation? in
      guard let position = positions[link.key.memberID] else { return nil }
      var moved = link
      moved[field] = .integer(position)
      return .link(before: link, after: moved)
    }
    try stream.apply(moves)
    for index in entries.indices where placedIDs.contains(entries[index].targetID) {
      entries[index].values[field] = positions[entries[index].targetID].map(Value.integer)
    }
  }
}

extension Field {
  /// Throws if a list would go on beyond the highest position.
  func checkIsPosition(_ position: Int, at pointer: JSONPointer) throws {
    guard case .integer(let range) = kind, position > range.upperBound else { return }
    let cause = "The list would go on past the \(name) \(range.upperBound). Give its last links lower numbers."
    throw CatalogError(.invalidBody, faults: [Fault(at: pointer[name], cause)])
  }

  /// Two roles in one credit, as in `Woody / Narrator`. Throws if they are too long together.
  func joining(role: String, to known: String, at pointer: JSONPointer) throws -> Value {
    guard !" / \(known.folded) / ".contains(" / \(role.folded) / ") else { return .text(known) }
    do {
      return try value(from: .string("\(known) / \(role)"))
    } catch {
      let cause = "With \(role.quoted) added, \(error.sentence(about: name)) Shorten one of the two first."
      throw CatalogError(.invalidBody, faults: [Fault(at: pointer, cause)])
    }
  }
}
