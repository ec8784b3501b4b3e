import MarqueeModel

/// Finds the children that a graph describes. A label does not identify a child of the catalog's own: a series may have
/// two episodes called "Pilot", and another series a third.
extension Matcher {
  /// Stands for a record that has yet to be created. No stored record has this id.
  static let idOfNewRecord = 0

  /// The stored record that each draft stands for, or `nil` if it is new. A draft with an id also gets `nil`.
  /// - Parameter parentID: The record whose present children a draft may stand for, each child once.
  package func children(describedBy drafts: [Draft], across relationship: Relationship, of parentID: Int?) throws
    -> [Int?]
  {
    var matches = try drafts.map { $0.id == nil ? try identified(by: $0)?.id : nil }
    let open = drafts.indices.filter { drafts[$0].id == nil && matches[$0] == nil }
    guard !open.isEmpty, let parentID else { return matches }
    let present = try presentChildren.group(across: relationship, of: parentID, in: store)
    guard !present.isEmpty else { return matches }

    var choice = ChildChoice(
      among: present, of: relationship.target, taken: Set(drafts.compactMap(\.id) + matches.compactMap { $0 }))
    let chosen = try choice.choose(for: try open.map { try withKnownKeys(drafts[$0]).values }) { place, id in
      try partnersAgree(with: drafts[open[place]], of: id)
    }
    for (index, id) in zip(open, chosen) { matches[index] = id }
    return matches
  }

  /// The record that has one of the draft's unique values. If the label is unique, a merged record's label also finds
  /// its survivor.
  private func identified(by draft: Draft) throws -> Record? {
    try draft.resource.labelField?.isUnique == true ? match(draft) : holderOfUniqueValue(in: draft)
  }

  /// Fills in the draft's match keys from its nested records, so that `{"series": {"name": "Lost"}}` gives a
  /// `seriesId`. A nested record that does not exist yet gives `idOfNewRecord`.
  func withKnownKeys(_ draft: Draft) throws -> Draft {
    var known = draft
    for related in draft.related {
      guard let key = related.relationship.key, draft.resource.matchRule.keys.contains(key),
        let target = related.drafts.first
      else { continue }
      known.values[key] = .integer(try target.id ?? match(target)?.id ?? Self.idOfNewRecord)
    }
    return known
  }

  /// Whether a record has no one-to-one partner other than those that the draft describes.
  func partnersAgree(with draft: Draft, of id: Int) throws -> Bool {
    try draft.related.allSatisfy { related in
      guard related.relationship.isOneToOne, let target = related.drafts.first,
        let partner = try store.relatedIDs(across: related.relationship, of: id).first
      else { return true }
      return try existingID(of: target, across: related.relationship, from: id) == partner
    }
  }

  /// The id of the record that a draft stands for across a record's to-one relationship, or `nil` if it is new.
  func existingID(of draft: Draft, across relationship: Relationship, from id: Int?) throws -> Int? {
    if let id = draft.id { return id }
    guard relationship.leadsToOwnChildren else { return try match(draft)?.id }
    return try children(describedBy: [draft], across: relationship, of: id)[0]
  }
}

extension Relationship {
  /// Whether its targets are records of the catalog's own that belong to one source each.
  package var leadsToOwnChildren: Bool { target.isMatchedByAllValues && inverse?.isToMany == false }
}
