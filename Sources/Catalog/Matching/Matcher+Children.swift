import CatalogModel

/// Finds the children that a graph describes. A label does not identify a child of the catalog's own: a series may have
/// two episodes called "Pilot", and another series a third.
extension Matcher {
  /// A value of one field, reduced to a hash.
  private struct Trait: Hashable {
    let field: Field
    let mark: Namesakes.Mark
  }

  /// The stored record that each draft stands for, or `nil` if it is new. A draft with an id also gets `nil`.
  /// - Parameter present: The ids of the parent's children. A draft that agrees with one stands for it, each child once.
  func children(describedBy drafts: [Draft], of resource: Resource, among present: [Int]) throws -> [Int?] {
    var matches = try drafts.map { $0.id == nil ? try identified(by: $0)?.id : nil }
    var free = Set(present).subtracting(drafts.compactMap(\.id)).subtracting(matches.compactMap { $0 })
    let open = drafts.indices.filter { drafts[$0].id == nil && matches[$0] == nil }
    guard !open.isEmpty, !free.isEmpty else { return matches }

    var given: [Int: [Trait]] = [:]
    for index in open {
      given[index] = try withKnownKeys(drafts[index]).values.pairs.filter(\.1.isSet).map {
        Trait(field: $0, mark: Namesakes.mark(of: $1))
      }
    }
    let wanted = Set(given.values.joined())
    let fields = Set(wanted.map(\.field))
    var holders: [Trait: [Int]] = [:]
    var marks: [Int: [Field: Namesakes.Mark]] = [:]
    let candidates = free.sorted()
    for chunk in candidates.chunks() {
      for child in try store.records(resource, ids: chunk) {
        let traits = fields.map { Trait(field: $0, mark: Namesakes.mark(of: child[$0])) }
        for trait in traits where wanted.contains(trait) { holders[trait, default: []].append(child.id) }
        guard traits.contains(where: wanted.contains) else { continue }
        marks[child.id] = Dictionary(uniqueKeysWithValues: traits.map { ($0.field, $0.mark) })
      }
    }

    // First come the drafts whose every value a child has, the most detailed first. Then come those that have a child's
    // label, and values for some of its unset fields.
    let mostDetailedFirst = open.sorted { given[$0, default: []].count > given[$1, default: []].count }
    for mayFill in [false, true] {
      for index in mostDetailedFirst where matches[index] == nil {
        let traits = given[index, default: []]
        let required = mayFill ? traits.filter { $0.field == resource.labelField } : traits
        guard !mayFill || !required.isEmpty else { continue }
        let fewest = required.map { holders[$0, default: []] }.min { $0.count < $1.count } ?? candidates
        matches[index] = try fewest.first { id in
          guard free.contains(id), let stored = marks[id] ?? (traits.isEmpty ? [:] : nil) else { return false }
          return try traits.allSatisfy {
            stored[$0.field] == $0.mark || (mayFill && stored[$0.field] == Namesakes.unset)
          }
            && partnersAgree(with: drafts[index], of: id)
        }
        if let id = matches[index] { free.remove(id) }
      }
    }
    return matches
  }

  /// The record that has one of the draft's unique values. A unique label also leads on from a merged record.
  private func identified(by draft: Draft) throws -> Record? {
    try draft.resource.labelField?.isUnique == true ? match(draft) : holderOfUniqueValue(in: draft)
  }

  /// The draft with a key for each record that it describes across a many-to-one relationship, where that key counts
  /// for matching. A record that is yet to be created gets an id that no record has.
  func withKnownKeys(_ draft: Draft) throws -> Draft {
    var known = draft
    for related in draft.related {
      guard let key = related.relationship.key, draft.resource.matchRule.keys.contains(key),
        let target = related.drafts.first
      else { continue }
      known.values[key] = .integer(try target.id ?? match(target)?.id ?? 0)
    }
    return known
  }

  /// Whether a record has no one-to-one partner other than those that the draft describes.
  func partnersAgree(with draft: Draft, of id: Int) throws -> Bool {
    try draft.related.allSatisfy { related in
      guard related.relationship.isOneToOne, let target = related.drafts.first,
        let partner = try store.relatedIDs(across: related.relationship, of: id).first
      else { return true }
      return try existingID(of: target, across: related.relationship, besides: partner) == partner
    }
  }

  /// The id of the record that a draft stands for across a to-one relationship, or `nil` if it is new.
  /// - Parameter current: The id of the record that is related now.
  func existingID(of draft: Draft, across relationship: Relationship, besides current: Int?) throws -> Int? {
    if let id = draft.id { return id }
    guard relationship.leadsToOwnChildren else { return try match(draft)?.id }
    return try children(describedBy: [draft], of: relationship.target, among: current.map { [$0] } ?? [])[0]
  }
}

extension Relationship {
  /// Whether its targets are records of the catalog's own that belong to one source each.
  var leadsToOwnChildren: Bool { target.origin.isOwn && inverse?.isToMany == false }
}
