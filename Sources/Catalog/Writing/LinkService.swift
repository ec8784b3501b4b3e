import CatalogModel
import JSON

/// Links and unlinks records. Both directions of a relationship come down to the same stored fact.
package struct LinkService {
  let work: UnitOfWork
  private var store: any CatalogWriter { work.store }

  /// Adds one related record, which is created unless it is named or matched.
  package func add(_ draft: Draft, through relationship: Relationship, to id: Int) throws -> RecordService.Outcome {
    try work.records.checkReferences(in: [draft])
    return try relate([draft], through: relationship, to: id, replaces: false, merge: .fill)[0]
  }

  /// Makes the drafts the whole relationship. For a to-one, that is one draft or none.
  package func replace(_ relationship: Relationship, of parent: Record, with drafts: [Draft]) throws {
    var draft = Draft(parent.resource)
    draft.related = [Draft.Related(relationship, drafts)]
    if relationship.target.isOwned, !drafts.isEmpty {
      for field in relationship.target.writableFields {
        draft.related[0].drafts[0].values[field] = drafts[0].values[field] ?? field.unset
      }
    }
    try work.records.change(parent, to: draft, merge: .patch)
  }

  /// Empties a to-one relationship.
  package func clear(_ relationship: Relationship, of parent: Record) throws {
    let writes = work.statistics.writes
    try replace(relationship, of: parent, with: [])
    if work.statistics.writes == writes { throw CatalogError.nothingRelated(relationship, id: parent.id) }
  }

  package func link(_ targetID: Int, through relationship: Relationship, to id: Int, attributes: Assignments) throws {
    var draft = Draft(relationship.target, id: try store.existing(relationship.target, id: targetID).id)
    draft.link = attributes
    try relate([draft], through: relationship, to: id, replaces: false, merge: .fill)
  }

  /// Neither record need exist: a batch may have deleted one under `noAction`.
  package func unlink(_ targetID: Int, through relationship: Relationship, from id: Int) throws {
    if let link = try store.link(relationship, from: id, to: targetID) { return try remove(link) }
    if case .keyOnTarget(let key) = relationship.storage,
      try store.record(relationship.target, id: targetID)?[key] == .integer(id)
    {
      return try point([targetID], of: relationship, at: nil)
    }
    _ = try (store.existing(relationship.source, id: id), store.existing(relationship.target, id: targetID))
    throw CatalogError(
      .notFound,
      "The \(relationship.target.singular) \(targetID) is not linked to the \(relationship.source.singular) \(id). PUT links it."
    )
  }

  @discardableResult
  func relate(_ drafts: [Draft], through relationship: Relationship, to id: Int, replaces: Bool, merge: Merge)
    throws -> [RecordService.Outcome]
  {
    // All are resolved before any link is removed, since a character is matched among those its film has.
    let parent = drafts.contains { $0.id == nil } ? Matcher.Parent(relationship, id: id) : nil
    defer { if let parent { work.matcher.forgetAwaitedLinks(to: parent) } }
    let outcomes: [RecordService.Outcome] = try drafts.map { draft in
      let outcome = try work.records.resolve(
        try naming(parent: id, across: relationship, in: draft), in: parent, merge: merge)
      if let parent { try work.matcher.noteAwaitingLink(outcome.id, to: parent) }
      return outcome
    }
    if replaces { try unlinkAll(across: relationship, from: id, except: Set(outcomes.map(\.id))) }
    guard relationship.junction != nil else {
      try point(Set(outcomes.filter { !$0.isNew }.map(\.id)).sorted(), of: relationship, at: id)
      return outcomes
    }
    for (draft, outcome) in zip(drafts, outcomes) {
      try put(outcome.id, through: relationship, to: id, attributes: draft.link, merge: merge)
    }
    return outcomes
  }

  /// Sets the key of a one-to-many relationship's targets.
  func point(_ targetIDs: [Int], of relationship: Relationship, at id: Int?) throws {
    guard case .keyOnTarget(let key) = relationship.storage else { return }
    var draft = Draft(relationship.target)
    draft.values[key] = id.map(Value.integer) ?? .null
    for chunk in targetIDs.chunks() {
      try work.records.update(try store.records(relationship.target, ids: chunk), from: draft, merge: .patch)
    }
  }

  /// Notes a link that was added or removed, for the counts on both sides and for the film's version.
  func note(_ links: [Link], of junction: Junction, change: Int) {
    for relationship in junction.relationships {
      for link in links { work.noteCount(change, across: relationship, of: link.id(of: relationship.source)) }
    }
    for link in links { work.noteChanged(.films, id: link.filmID) }
    if change < 0 { work.matcher.forgetGroups(of: junction.other) }
  }

  /// A film that is written inside a studio belongs to it from the start, and may not name another.
  private func naming(parent id: Int, across relationship: Relationship, in draft: Draft) throws -> Draft {
    guard case .keyOnTarget(let key) = relationship.storage, draft.id == nil else { return draft }
    guard draft.values.given(key) ?? .integer(id) == .integer(id) else {
      let detail =
        "'\(key.name)' names another \(relationship.source.singular) than the one it is written in. Leave it out."
      throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer[key.name], detail)])
    }
    var draft = draft
    draft.values[key] = .integer(id)
    return draft
  }

  private func unlinkAll(across relationship: Relationship, from id: Int, except kept: Set<Int>) throws {
    let current = try RelatedRecords(relationship, of: [id], in: store)
    for link in current.links[id] ?? [] where !kept.contains(link.id(of: relationship.target)) { try remove(link) }
    try point((current.targetIDs[id] ?? []).filter { !kept.contains($0) }, of: relationship, at: nil)
  }

  /// Stores a link as an export gives it, leaving the film's version alone.
  package func restore(_ otherID: Int, through relationship: Relationship, to filmID: Int, attributes: Assignments)
    throws
  {
    _ = try (store.existing(.films, id: filmID), store.existing(relationship.target, id: otherID))
    try put(otherID, through: relationship, to: filmID, attributes: attributes, merge: .fill)
    work.forgetRevisions()
  }

  /// Links two records that exist across a many-to-many relationship. Attributes that are left out stay as they are,
  /// and a new link without a billing goes after the film's others.
  package func put(
    _ targetID: Int, through relationship: Relationship, to id: Int, attributes: Assignments, merge: Merge
  ) throws {
    guard let junction = relationship.junction else { return }
    let (filmID, otherID) = relationship.source == .films ? (id, targetID) : (targetID, id)
    let before = try store.link(junction, filmID: filmID, otherID: otherID)
    var link = before ?? Link(junction, filmID: filmID, otherID: otherID, attributes: junction.attributes.map(\.unset))
    for (index, field) in junction.attributes.enumerated() {
      guard let value = field.canBeUnset ? attributes[field] : attributes.given(field) else { continue }
      if case .importing(overwrites: false) = merge, link.attributes[index].isSet {
        if !value.isAlike(link.attributes[index]) { work.statistics.conflicts += 1 }
      } else {
        link.attributes[index] = value
      }
    }
    if !link.attributes[0].isSet {
      link.attributes[0] = .integer(
        min(try store.highestBilling(junction, filmID: filmID) + 1, Junction.highestBilling))
    }
    guard link != before else { return }
    if let before { try store.delete(before) } else { work.statistics.linked[junction, default: 0] += 1 }
    try store.insert(link)
    try work.matcher.noteLinked(link)
    note([link], of: junction, change: before == nil ? 1 : 0)
    try work.changes.relinked(from: before, to: link)
  }

  private func remove(_ link: Link) throws {
    try store.delete(link)
    note([link], of: link.junction, change: -1)
    try work.changes.relinked(from: link, to: nil)
  }
}
