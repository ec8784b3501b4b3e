import CatalogModel

/// Stores a draft with the whole graph that hangs from it: it matches or creates each related record, and links it.
package struct GraphWriter {
  /// The record that a draft turned out to stand for.
  package struct Stored {
    package let id: Int
    package let isNew: Bool
  }

  let stream: MutationStream
  private var records: RecordEditor { RecordEditor(stream: stream) }
  private var links: LinkEditor { LinkEditor(stream: stream) }

  /// Merges a draft into its match, or creates it if it has none.
  package func store(_ draft: Draft, as match: Record?, merge: Merge) throws -> Stored {
    guard let match else { return Stored(id: try create(draft, nested: merge), isNew: true) }
    let (changes, conflicts) = try merge.changes(to: match, from: draft)
    if changes.isEmpty, draft.related.isEmpty {
      // Most matches only name a record, which then need not be read again.
      stream.statistics.note(conflicts)
    } else {
      try update([match.id], from: draft, merge: merge, keepingKeysOf: merge.overwrites ? nil : match)
    }
    return Stored(id: match.id, isNew: false)
  }

  func create(_ draft: Draft, nested merge: Merge) throws -> Int {
    if let missing = draft.missingField {
      let subject = draft.label.map { "The \(draft.resource.singular) \($0.quoted) is new, and " } ?? ""
      let fault = Fault.required(missing, in: draft.pointer)
      throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer[missing.name], subject + fault.cause)])
    }
    let id = try records.create(try resolvingKeys(of: draft, keepingThoseOf: nil, merge: merge))
    try storeTargets(of: draft, id: id, rootMerge: .fill, merge: merge)
    return id
  }

  /// Returns how many of the records changed.
  /// - Parameter record: A record whose keys stay as they are if they are set.
  @discardableResult
  func update(_ ids: [Int], from draft: Draft, merge: Merge, keepingKeysOf record: Record? = nil) throws -> Int {
    var changedCount = 0
    for chunk in ids.chunks() {
      try records.update(chunk, from: try resolvingKeys(of: draft, keepingThoseOf: record, merge: merge), merge: merge)
      for id in chunk {
        let writes = stream.statistics.writes
        try storeTargets(of: draft, id: id, rootMerge: merge, merge: merge.nested)
        if stream.statistics.writes != writes || stream.versions.isRevised(draft.resource, id: id) { changedCount += 1 }
      }
    }
    return changedCount
  }

  /// Makes the drafts related records of one record, across a relationship for which it has no key itself.
  @discardableResult
  func relate(_ drafts: [Draft], through relationship: Relationship, to id: Int, replaces: Bool, merge: Merge) throws
    -> [Stored]
  {
    // A new record cannot be given a key that must be unique while another record still has it.
    if replaces, !relationship.isToMany { try release(across: relationship, from: id, unlessItIs: drafts.first) }
    // All are resolved before any link is removed, since a draft may be matched among the records that its parent has.
    let parent = drafts.contains { $0.id == nil } ? Matcher.Parent(relationship, id: id) : nil
    let targets: [Stored] = try drafts.map { draft in
      let placed = try naming(parent: id, across: relationship, in: draft).placed(in: relationship.targetView)
      let target = try resolve(placed, in: parent, merge: merge)
      if let parent { try stream.matcher.noteAwaitingLink(target.id, to: parent) }
      return target
    }
    if let parent { stream.matcher.forgetAwaitedLinks(to: parent) }
    if replaces { try links.unlinkAll(across: relationship, from: id, except: Set(targets.map(\.id))) }
    if relationship.junction == nil {
      if !relationship.isToMany { try checkAreFree(targets, of: drafts, across: relationship, for: id) }
      try links.point(Set(targets.filter { !$0.isNew }.map(\.id)).sorted(), of: relationship, at: id)
    }
    // Where the relationship is replaced, a link's lists start afresh, and only a second mention of the record adds to them.
    var mentioned: Set<Int> = []
    for (draft, target) in zip(drafts, targets) {
      let linkMerge = replaces && mentioned.insert(target.id).inserted ? .patch : merge.nested
      try links.put(
        target.id, through: relationship, to: id, values: draft.link, merge: linkMerge, at: draft.pointer["link"])
    }
    return targets
  }

  /// The record that a draft inside a graph stands for: the one it names, the one it matches, or a new one.
  private func resolve(_ draft: Draft, in parent: Matcher.Parent? = nil, merge: Merge) throws -> Stored {
    if let id = draft.id { return Stored(id: id, isNew: false) }
    return try store(draft, as: try stream.matcher.match(draft, in: parent), merge: merge)
  }

  /// Stores the related records for which the record has no key itself.
  /// - Parameter rootMerge: How the draft meets its own record, while `merge` is for the related ones.
  private func storeTargets(of draft: Draft, id: Int, rootMerge: Merge, merge: Merge) throws {
    for related in draft.related where related.relationship.key == nil && !related.relationship.target.isPart {
      let relationship = related.relationship
      var replaces = rootMerge.clears
      if !relationship.isToMany, !replaces, let target = related.drafts.first,
        let current = try partner(of: id, across: relationship)
      {
        guard try rootMerge.overwrites || existingID(of: target) == current else {
          try noteConflict(of: id, across: relationship, storedID: current, given: target)
          continue
        }
        replaces = true
      }
      try relate(related.drafts, through: relationship, to: id, replaces: replaces, merge: merge)
    }
  }

  private func existingID(of draft: Draft) throws -> Int? { try draft.id ?? stream.matcher.match(draft)?.id }

  private func noteConflict(of id: Int, across relationship: Relationship, storedID: Int, given: Draft) throws {
    let stored = try stream.store.record(relationship.target, id: storedID)
    stream.statistics.note([Conflict(id: id, across: relationship, stored: stored, given: given)])
  }

  // MARK: One-to-one

  private func partner(of id: Int, across relationship: Relationship) throws -> Int? {
    try Relations.read(relationship, of: [id], in: stream.store)[id]?.targetIDs.first
  }

  private func release(across relationship: Relationship, from id: Int, unlessItIs draft: Draft?) throws {
    try links.unlinkAll(across: relationship, from: id, except: Set([try draft.flatMap(existingID)].compactMap { $0 }))
  }

  /// A record that has another partner must be unlinked first, whichever side the request comes from.
  private func checkAreFree(_ targets: [Stored], of drafts: [Draft], across relationship: Relationship, for id: Int)
    throws
  {
    guard let inverse = relationship.inverse else { return }
    for (target, draft) in zip(targets, drafts) {
      guard let other = try partner(of: target.id, across: inverse), other != id else { continue }
      throw CatalogError.hasPartner(
        target.id, across: inverse, partner: try stream.store.existing(inverse.target, id: other), at: draft.pointer)
    }
  }

  // MARK: Keys

  /// Turns the record that a draft gives for a many-to-one relationship into the value of that relationship's key.
  private func resolvingKeys(of draft: Draft, keepingThoseOf record: Record?, merge: Merge) throws -> Draft {
    var draft = draft
    for related in draft.related {
      guard let key = related.relationship.key else { continue }
      var value = Value.null
      if let target = related.drafts.first, let record, let storedID = record[key].integer {
        // The stored key stays, so a target that matches nothing must not be created for nothing.
        guard try existingID(of: target) == storedID else {
          try noteConflict(of: record.id, across: related.relationship, storedID: storedID, given: target)
          continue
        }
        value = .integer(storedID)
      } else if let target = related.drafts.first {
        value = .integer(try resolve(target, merge: merge.nested).id)
      }
      guard draft.values[key] ?? value == value else {
        let name = related.relationship.name
        let cause =
          "'\(name)' disagrees with '\(key.name)', or with the \(name) that holds this record. Give only one."
        throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer[name], cause)])
      }
      draft.values[key] = value
    }
    return draft
  }

  /// A record that is written inside its parent belongs to that parent from the start, and may not name another.
  private func naming(parent id: Int, across relationship: Relationship, in draft: Draft) throws -> Draft {
    guard case .keyOnTarget(let key) = relationship.storage, draft.id == nil else { return draft }
    guard draft.values.given(key) ?? .integer(id) == .integer(id) else {
      let cause =
        "'\(key.name)' names another \(relationship.source.singular) than the one it is written in. Leave it out."
      throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer[key.name], cause)])
    }
    var draft = draft
    draft.values[key] = .integer(id)
    return draft
  }
}
