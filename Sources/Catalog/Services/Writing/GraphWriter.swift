import MarqueeModel

/// Stores a draft together with the drafts nested in it. It matches or creates each related record, and links it.
///
///     // For {"title": "Up", "studio": {"name": "Pixar"}}, this creates the film, and the studio if it is new.
///     try work.graphs.store(draft, as: nil, merge: .upsert)
package struct GraphWriter {
  /// The record that a draft turned out to stand for.
  package struct Stored {
    package let id: Int
    package let isNew: Bool
  }

  /// What a list of related records does to the links that a record has.
  enum ListEffect {
    case replaces
    case adds
    /// It adds to them, but an object that describes a present child stands for that child.
    case addsMissing
  }

  let stream: MutationStream
  private var records: RecordEditor { RecordEditor(stream: stream) }
  private var links: LinkEditor { LinkEditor(stream: stream) }

  /// Merges a draft into its match, or creates it if it has none.
  package func store(_ given: Draft, as match: Record?, merge: Merge) throws -> Stored {
    guard given.resource.isOwned || stream.context.viewer.role.isStaff else { return try onlyLinking(given, as: match) }
    guard let match else { return Stored(id: try create(given, nested: merge), isNew: true) }
    let draft = try stream.matcher.withoutSearchValues(given, of: match)
    let (changes, conflicts) = try merge.changes(to: match, from: draft)
    if changes.isEmpty, draft.related.isEmpty, draft.pages.isEmpty, draft.claimedUserID == nil {
      // Most drafts change nothing in their match, so there is no need to read the record again.
      stream.conflicts.note(conflicts)
    } else {
      try update([match.id], from: draft, merge: merge, keepingKeysOf: merge.overwrites ? nil : match)
    }
    return Stored(id: match.id, isNew: false)
  }

  /// A member's description of a catalog record serves only to find it.
  private func onlyLinking(_ draft: Draft, as match: Record?) throws -> Stored {
    if let match { return Stored(id: match.id, isNew: false) }
    let cause =
      "No \(draft.resource.singular) matches this, and only staff can add one. Ask them to, or give the id of one that exists."
    throw CatalogError(.forbidden, faults: [Fault(at: draft.pointer, cause)])
  }

  func create(_ draft: Draft, nested merge: Merge) throws -> Int {
    if let missing = draft.missingField {
      let subject = draft.label.map { "The \(draft.resource.singular) \($0.quoted) is new, and " } ?? ""
      let fault = Fault.required(missing, in: draft.pointer)
      throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer[missing.name], subject + fault.cause)])
    }
    try GraphCheck.checkPages(of: draft, storedIn: nil, in: stream.store)
    let id = try records.create(try resolvingKeys(of: draft, for: nil, keepingThoseOf: nil, merge: merge))
    for related in draft.related where related.relationship.targetKey != nil || related.relationship.junction != nil {
      try relate(related.drafts, through: related.relationship, to: id, as: .adds, merge: merge)
    }
    return id
  }

  /// Returns how many of the records changed.
  /// - Parameter record: A record whose keys stay as they are if they are set.
  @discardableResult
  func update(_ ids: [Int], from draft: Draft, merge: Merge, keepingKeysOf record: Record? = nil) throws -> Int {
    var changedCount = 0
    for chunk in ids.chunks() {
      for id in chunk { try GraphCheck.checkPages(of: draft, storedIn: id, in: stream.store) }
      let resolved = try resolvingKeys(of: draft, for: chunk.first, keepingThoseOf: record, merge: merge)
      try records.update(chunk, from: resolved, merge: merge)
      for id in chunk {
        let writes = stream.tally.totals.writes
        try storeTargets(of: draft, id: id, merge: merge)
        if stream.tally.totals.writes != writes || stream.versions.isRevised(draft.resource, id: id) {
          changedCount += 1
        }
      }
    }
    return changedCount
  }

  /// Matches or creates the drafts' records, and links them to one record. The relationship must not be stored as a key
  /// of that record.
  @discardableResult
  func relate(_ drafts: [Draft], through relationship: Relationship, to id: Int, as effect: ListEffect, merge: Merge)
    throws
    -> [Stored]
  {
    // Resolve all the drafts before removing any link, because a draft may match one of the records that the parent has
    // now.
    let targets =
      try relationship.leadsToOwnChildren
      ? resolve(children: drafts, across: relationship, of: id, as: effect, merge: merge)
      : resolve(shared: drafts, across: relationship, of: id, as: effect, merge: merge)
    if effect == .replaces { try links.unlinkAll(across: relationship, from: id, except: Set(targets.map(\.id))) }
    guard relationship.junction != nil else {
      if !relationship.isToMany { try checkAreFree(targets, of: drafts, across: relationship, for: id) }
      try links.point(Set(targets.filter { !$0.isNew }.map(\.id)).sorted(), of: relationship, at: id)
      return targets
    }
    let entries = zip(drafts, targets).map { ListEntry(targetID: $1.id, values: $0.link, pointer: $0.pointer["link"]) }
    try links.put(
      entries, through: relationship, to: id, isWholeList: effect == .replaces,
      merge: effect == .replaces ? .patch : merge.nested)
    return targets
  }

  /// Resolves records that are matched anywhere in the catalog.
  private func resolve(
    shared drafts: [Draft], across relationship: Relationship, of id: Int, as effect: ListEffect, merge: Merge
  ) throws -> [Stored] {
    if effect == .replaces, !relationship.isToMany {
      let match = try drafts.first.flatMap { try $0.id ?? stream.matcher.match($0)?.id }
      try release(across: relationship, from: id, unlessItIs: match)
    }
    let parent = drafts.contains { $0.id == nil } ? Matcher.Parent(relationship, id: id) : nil
    defer { if let parent { stream.matcher.finder.crowds.forgetAwaitedLinks(to: parent) } }
    return try drafts.map { draft in
      let placed = try naming(parent: id, across: relationship, in: draft)
      let target = try resolve(placed, in: parent, merge: merge)
      if let parent { try stream.matcher.finder.crowds.noteAwaitingLink(target.id, to: parent) }
      return target
    }
  }

  /// Resolves records of the catalog's own that belong to one parent each.
  private func resolve(
    children drafts: [Draft], across relationship: Relationship, of id: Int, as effect: ListEffect, merge: Merge
  ) throws -> [Stored] {
    let matches = try stream.matcher.children(describedBy: drafts, across: relationship, of: effect == .adds ? nil : id)
    if effect == .replaces, !relationship.isToMany {
      try release(across: relationship, from: id, unlessItIs: drafts.first.flatMap { $0.id ?? matches[0] })
    }
    return try zip(drafts, matches).map { draft, match in
      try resolve(child: try naming(parent: id, across: relationship, in: draft), as: match, merge: merge)
    }
  }

  private func resolve(child draft: Draft, as matchID: Int?, merge: Merge) throws -> Stored {
    if let id = draft.id { return Stored(id: id, isNew: false) }
    // An earlier object of the same request may have just created the record that has this one's unique value.
    let match =
      try matchID.flatMap { try stream.store.record(draft.resource, id: $0) }
      ?? stream.matcher.holderOfUniqueValue(in: draft)
    return try store(draft, as: match, merge: merge)
  }

  /// The record that a draft inside a graph stands for: the one it names, the one it matches, or a new one.
  private func resolve(_ draft: Draft, in parent: Matcher.Parent? = nil, merge: Merge) throws -> Stored {
    if let id = draft.id { return Stored(id: id, isNew: false) }
    return try store(draft, as: try stream.matcher.match(draft, in: parent), merge: merge)
  }

  /// Stores the draft's related records, except for parts and those that the record points at with a key of its own.
  private func storeTargets(of draft: Draft, id: Int, merge: Merge) throws {
    for related in draft.related where related.relationship.key == nil && !related.relationship.target.isPart {
      let relationship = related.relationship
      if let removals = related.removals {
        for targetID in removals.compactMap(\.id) {
          try links.unlinkIfLinked(targetID, through: relationship, from: id)
        }
        try relate(related.drafts, through: relationship, to: id, as: .adds, merge: .fill)
        continue
      }
      var effect: ListEffect = merge.clears ? .replaces : merge.recognizesChildren ? .addsMissing : .adds
      if !relationship.isToMany, effect != .replaces, let target = related.drafts.first,
        let current = try partner(of: id, across: relationship)
      {
        guard
          try merge.overwrites
            || stream.matcher.existingID(of: target, across: relationship, from: id) == current
        else {
          try noteConflict(of: id, across: relationship, storedID: current, given: target)
          continue
        }
        effect = .replaces
      }
      try relate(related.drafts, through: relationship, to: id, as: effect, merge: merge.nested)
    }
  }

  private func noteConflict(of id: Int, across relationship: Relationship, storedID: Int, given: Draft) throws {
    let stored = try stream.store.record(relationship.target, id: storedID)
    stream.conflicts.note([Conflict(id: id, across: relationship, stored: stored, given: given)])
  }

  // MARK: One-to-one

  private func partner(of id: Int, across relationship: Relationship) throws -> Int? {
    try stream.store.relatedIDs(across: relationship, of: id).first
  }

  /// Unlinks the present one-to-one partner, unless it is `kept`. The key is unique, so the old partner must give it up
  /// before a new one can be created with it.
  private func release(across relationship: Relationship, from id: Int, unlessItIs kept: Int?) throws {
    try links.unlinkAll(across: relationship, from: id, except: kept.map { [$0] } ?? [])
  }

  /// Throws if a target already has another one-to-one partner. The client must unlink that first, from whichever side
  /// the request comes.
  private func checkAreFree(_ targets: [Stored], of drafts: [Draft], across relationship: Relationship, for id: Int)
    throws
  {
    guard let inverse = relationship.inverse else { return }
    for (target, draft) in zip(targets, drafts) {
      guard let other = try partner(of: target.id, across: inverse), other != id else { continue }
      throw CatalogError.hasPartner(
        target.id, across: inverse, partner: try stream.store.existing(inverse.target, id: other), at: draft.idPointer)
    }
  }

  // MARK: Keys

  /// Turns the record that a draft gives for a many-to-one relationship into the value of that relationship's key.
  /// - Parameter id: The record that is being changed, whose present one-to-one partner a draft may describe.
  private func resolvingKeys(of draft: Draft, for id: Int?, keepingThoseOf record: Record?, merge: Merge) throws
    -> Draft
  {
    var draft = draft
    for related in draft.related {
      let relationship = related.relationship
      guard let key = relationship.key else { continue }
      var value = Value.null
      if let target = related.drafts.first, let record, let storedID = record[key].integer {
        // The stored key will not change, so only look the target up. Creating it would leave a record that nothing
        // links to.
        guard try stream.matcher.existingID(of: target, across: relationship, from: record.id) == storedID else {
          try noteConflict(of: record.id, across: relationship, storedID: storedID, given: target)
          continue
        }
        value = .integer(storedID)
      } else if let target = related.drafts.first, relationship.leadsToOwnChildren {
        let match = try stream.matcher.existingID(of: target, across: relationship, from: id)
        value = .integer(try resolve(child: target, as: match, merge: merge.nested).id)
      } else if let target = related.drafts.first {
        value = .integer(try resolve(target, merge: merge.nested).id)
      }
      guard draft.values[key] ?? value == value else {
        let name = relationship.name
        let cause =
          "'\(name)' disagrees with '\(key.name)', or with the \(name) that holds this record. Give only one."
        throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer[name], cause)])
      }
      draft.values[key] = value
    }
    return draft
  }

  /// Sets the parent's key in a draft that is nested in its parent. Throws if the draft names another parent.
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
