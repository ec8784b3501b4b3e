import MarqueeModel

/// Stores what the source says of a work, and undoes no edit that a person has made. `RecordComparison` decides whose
/// each value is. The unit of work must have the intent `refresh`.
///
///     let refresher = Refresher(in: work)
///     let id = try refresher.store(draft, as: try refresher.match(draft))
///     refresher.kept  // The values that differ from the source's, and have stayed.
package final class Refresher {
  let stream: MutationStream
  var store: any CatalogWriter { stream.store }
  let relationships: [Relationship]
  /// The related records that are up to date already, by their surest `SourceName`.
  private var refreshedIDs: [String: Int] = [:]
  /// The values that differ from the source's and have stayed.
  package private(set) var kept = Conflicts()

  package init(in work: UnitOfWork) {
    stream = work.stream
    relationships = work.store.schema.refreshedRelationships
  }

  /// The stored work that is certainly the source's. Throws if several are.
  package func match(_ draft: Draft) throws -> Record? {
    var described = draft
    described.related = draft.related.filter { $0.relationship == draft.resource.creditedRelationship }
    return try stream.matcher.match(described)
  }

  /// Returns the work's id. Without a match, the work is created.
  /// - Parameter unknownFields: The names of the fields about which the source has said nothing this time.
  package func store(_ draft: Draft, as match: Record?, leaving unknownFields: Set<String> = []) throws -> Int {
    let record = try match ?? create(draft)
    var comparison = try comparison(for: record, isNew: match == nil)
    try update(record, from: draft, leaving: unknownFields, comparing: &comparison)
    try store.save(comparison.memory, of: record.resource, id: record.id)
    return record.id
  }

  func create(_ draft: Draft) throws -> Record {
    var bare = draft
    bare.related = draft.related.filter(\.relationship.target.isPart)
    return try store.existing(draft.resource, id: try GraphWriter(stream: stream).create(bare, nested: .fill))
  }

  func comparison(for record: Record, isNew: Bool) throws -> RecordComparison {
    RecordComparison(
      earlier: isNew ? nil : try store.refreshMemory(of: record.resource, id: record.id),
      removals: isNew ? [] : try store.removals(from: record.resource, id: record.id), now: stream.now)
  }

  func update(
    _ record: Record, from draft: Draft, leaving unknownFields: Set<String> = [],
    comparing comparison: inout RecordComparison
  ) throws {
    let own = relationships.filter { $0.source == record.resource && $0.targetKey == nil }
    var mentions = Dictionary(draft.related.map { ($0.relationship, $0.drafts) }, uniquingKeysWith: +)

    // The source credits only the people of a series' latest season, so those whom it drops have still taken part.
    let seriesID = store.schema.importRules.series?.ids.ofSeries
    let keepsCredits =
      seriesID.flatMap { field in
        draft.values.given(field).map { !comparison.hasSaid(otherThan: $0, for: ValuePath(field)) }
      } == true
    var changes = try changes(to: record, from: draft, leaving: unknownFields, comparing: &comparison)
    let parts = try record.resource.relationships.filter(\.target.isPart).compactMap {
      try change(to: $0, of: record, from: mentions[$0]?.first, comparing: &comparison)
    }
    for relationship in own { try comparison.followMerges(across: relationship, in: store) }
    for relationship in own {
      guard let key = relationship.key else { continue }
      let value = try self.key(of: record, across: relationship, from: &mentions, comparing: &comparison)
      if value != record[key] { changes[key] = value }
    }
    if !changes.isEmpty || !parts.isEmpty {
      try stream.apply([.update(before: record, changes: changes, parts: parts)])
    }
    for relationship in own {
      try updateLinks(
        of: record.applying(changes), across: relationship, from: mentions[relationship] ?? [],
        onlyAdds: keepsCredits && relationship.leadsToCreditedPeople, comparing: &comparison)
    }
  }

  // MARK: Values

  private func changes(
    to record: Record, from draft: Draft, as part: Relationship? = nil, leaving unknownFields: Set<String> = [],
    comparing comparison: inout RecordComparison
  ) throws -> Assignments {
    var changes = Assignments()
    for field in record.resource.writableFields where !field.isOwn && !field.holdsID {
      let given = draft.given(field) ?? field.unset
      guard given.isSet || !(field.isRequired || unknownFields.contains(field.name)) else { continue }
      // An episode that has never been fetched, and is called after its number, has no title yet.
      let stored =
        field == record.resource.labelField && record.hasStandInLabel && comparison.isFirstRefresh
        ? .null : record[field]
      let isTaken = comparison.decideToTake(given, for: ValuePath(field, of: part), inPlaceOf: stored)
      guard given != record[field] else { continue }
      if try isTaken && isFree(given, in: field, of: record.resource) {
        changes[field] = given
      } else if given.isSet {
        let name = part.map { "\($0.name).\(field.name)" }
        keep(
          Conflict(part?.source ?? record.resource, id: record.id, in: field, named: name, stored: stored, given: given)
        )
      }
    }
    return changes
  }

  private func change(
    to part: Relationship, of owner: Record, from draft: Draft?, comparing comparison: inout RecordComparison
  ) throws -> PartChange? {
    let before = try store.record(part.target, id: owner.id)
    let stored = before ?? Record(part.target, id: owner.id, createdAt: stream.now)
    let changes = try changes(to: stored, from: draft ?? Draft(part.target), as: part, comparing: &comparison)
    return changes.isEmpty ? nil : PartChange(relationship: part, before: before, after: stored.applying(changes))
  }

  private func isFree(_ value: Value, in field: Field, of resource: Resource) throws -> Bool {
    try !field.isUnique || !value.isSet || store.records(resource, with: field, equalTo: value, limit: 1).isEmpty
  }

  func keep(_ conflict: Conflict) { kept.note([conflict]) }

  // MARK: Related records

  /// The record that has the source's id, or else the one that it stood for last time, or else the resolver's choice.
  func find(_ mention: Draft, across relationship: Relationship, of id: Int, comparing comparison: RecordComparison)
    throws -> Record?
  {
    let resource = mention.resource
    if let field = store.schema.sourceIDField(of: resource), let value = mention.values.given(field),
      let holder = try store.records(resource, with: field, equalTo: value, limit: 1).first
    {
      return holder
    }
    if let earlier = comparison.id(named: SourceName.all(of: mention, in: store.schema)),
      let record = try store.record(resource, id: earlier) ?? store.survivor(of: resource, id: earlier)
    {
      return record
    }
    do {
      return try stream.matcher.match(mention, in: Matcher.Parent(relationship, id: id))
    } catch let error as CatalogError where error.kind == .ambiguousMatch {
      // A wrong link is worse than one more namesake, which `/duplicates` will offer.
      return nil
    }
  }

  /// Creates or updates a record that a work is related to, and returns its id.
  func storeRelated(_ mention: Draft, as known: Record?, comparing parent: inout RecordComparison) throws -> Int {
    let names = SourceName.all(of: mention, in: store.schema)
    let record = try known ?? create(mention)
    parent.remember(id: record.id, named: names)
    // A studio or a collection has only its name at the source, so there is nothing in it to follow. Of two people who have
    // been merged here, the one whose id the survivor has describes it.
    guard let idField = store.schema.sourceIDField(of: record.resource),
      !record[idField].isSet || record[idField] == mention.values[idField],
      refreshedIDs.updateValue(record.id, forKey: names.first ?? "") != record.id
    else {
      return record.id
    }
    var comparison = try comparison(for: record, isNew: known == nil)
    try update(record, from: mention, comparing: &comparison)
    if comparison.hasChanged { try store.save(comparison.memory, of: record.resource, id: record.id) }
    return record.id
  }
}
