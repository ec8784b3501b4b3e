import MarqueeJSON
import MarqueeModel

/// Finds the stored record that a draft without an id describes, by its resource's `MatchRule`.
///
/// It lives as long as one request, and keeps the large groups of namesakes that it has read. It follows the request's
/// mutations to keep them up to date.
///
///     let known: Record? = try work.matcher.match(draft)
package final class Matcher: WriteObserver {
  /// The record to which a draft is about to be linked.
  package struct Parent: Hashable {
    let relationship: Relationship
    let id: Int

    /// Returns `nil` unless the relationship's targets are matched within their parent.
    package init?(_ relationship: Relationship, id: Int) {
      guard let name = relationship.target.matchRule.parentName, relationship.inverse?.name == name else { return nil }
      self.relationship = relationship
      self.id = id
    }
  }

  /// A folded name that records may share, and the field in which they have it: the label, or their other names.
  private struct Name: Hashable {
    let field: Field
    let folded: String
  }

  /// What a match is for, which decides what rules a record out.
  package enum Purpose {
    /// An object in a graph.
    case related
    /// A row of an import. It never matches a record that another row of the file has described differently. If the
    /// import overwrites, a difference in the `comparedValues` does not rule a record out.
    case row(overwrites: Bool)

    fileprivate var honorsClaims: Bool { if case .row = self { true } else { false } }
    fileprivate var comparesValues: Bool { if case .row(overwrites: true) = self { false } else { true } }
  }

  let store: any CatalogReader
  /// Whether any record has been merged, for the resources of which that has been asked.
  var hasMergedRecords: [Resource: Bool] = [:]
  /// Whether any record has other names, for the resources of which that has been asked.
  private var hasOtherNames: [Resource: Bool] = [:]
  /// By resource, by name, and by parent if the group is only that parent's.
  private var largeGroups: [Resource: [Name: [Parent?: Namesakes]]] = [:]
  /// The records that are resolved but not yet linked to their parent, by name.
  private var awaitingLinks: [Parent: [Name: Set<Int>]] = [:]
  /// Set while a file is imported.
  private var claims: ValuesSeenInFile?
  var presentChildren = PresentChildren()

  init(store: any CatalogReader) { self.store = store }

  // MARK: Matching

  /// Throws if the draft's unique values name two records.
  func holderOfUniqueValue(in draft: Draft) throws -> Record? {
    var first: (field: Field, holder: Record)?
    for field in draft.resource.uniqueFields {
      guard let value = draft.values.given(field),
        let holder = try store.records(draft.resource, with: field, equalTo: value, limit: 1).first
      else { continue }
      if let first, first.holder.id != holder.id {
        let cause =
          "The \(draft.resource.singular) \(first.holder.mention) has this \(first.field.name), but \(holder.mention) has this \(field.name). "
          + "Correct one of the two values."
        throw CatalogError(
          .duplicate, faults: [Fault(at: draft.pointer[field.name], cause)],
          facts: .records([first.holder, holder], total: 2))
      }
      first = first ?? (field, holder)
    }
    if let first { return first.holder }
    for field in draft.resource.uniqueFields {
      guard let value = draft.values.given(field) else { continue }
      if let survivor = try survivor(ofRecordWith: value, in: field, of: draft.resource) { return survivor }
    }
    return nil
  }

  /// Throws if several records match.
  package func match(_ given: Draft, in parent: Parent? = nil, for purpose: Purpose = .related) throws -> Record? {
    let resource = given.resource
    if let holder = try holderOfUniqueValue(in: given) { return holder }
    guard let label = resource.labelField, let value = given.values.given(label) else { return nil }
    let draft = try withKnownKeys(given)
    if !label.isUnique, let record = try match(draft, having: value, in: label, parent: parent, for: purpose) {
      return record
    }
    if let otherNames = try otherNamesInUse(by: resource),
      let record = try match(draft, having: value, in: otherNames, parent: parent, for: purpose)
    {
      return record
    }
    guard let survivor = try survivor(ofRecordDescribedBy: draft, label: value.text ?? "", parent: parent) else {
      return nil
    }
    let differs = resource.matchRule.comparedValues.contains { field in
      let marks = [draft.given(field), survivor[field]].map(Namesakes.mark)
      return marks[0] != marks[1] && !marks.contains(Namesakes.unset)
    }
    return differs && purpose.comparesValues && !label.isUnique ? nil : survivor
  }

  /// The look-ups with which matching will start.
  func lookUps(for sought: SoughtValues) throws -> [LookUp] {
    try sought.entries.flatMap { resource, source, values in
      let otherNames = source == resource.labelField ? try otherNamesInUse(by: resource) : nil
      return [source, otherNames].compactMap { $0 }.map { field in
        LookUp(resource: resource, field: field, values: values, limit: field.isUnique ? 1 : Namesakes.largeSize)
      }
    }
  }

  /// The list of other names, if any record has an entry in it.
  private func otherNamesInUse(by resource: Resource) throws -> Field? {
    guard let otherNames = resource.matchRule.otherNames else { return nil }
    if let isInUse = hasOtherNames[resource] { return isInUse ? otherNames : nil }
    hasOtherNames[resource] = try store.hasEntries(in: otherNames, of: resource)
    return try otherNamesInUse(by: resource)
  }

  private func match(_ draft: Draft, having value: Value, in field: Field, parent: Parent?, for purpose: Purpose) throws
    -> Record?
  {
    let resource = draft.resource
    let rule = draft.resource.matchRule
    let first = try store.records(resource, with: field, equalTo: value, limit: Namesakes.largeSize)
    guard !first.isEmpty else { return nil }
    let hasLabel = Condition.equals(field, value)
    if rule.parentName == nil || parent != nil {
      let name = Name(field: field, folded: value.text?.folded ?? "")
      let namesakes = try namesakes(of: resource, named: name, where: hasLabel, first: first, in: parent)
      var ids = bestMatches(for: draft, among: namesakes, for: purpose)
      if resource.isOwn, purpose.comparesValues, !draft.related.isEmpty {
        ids = try ids.filter { try partnersAgree(with: draft, of: $0) }
      }
      if ids.count == 1, let record = first.first(where: { $0.id == ids[0] }) { return record }
      let matches = try store.records(resource, ids: Array(ids.prefix([Record].listedInError)))
      if !matches.isEmpty || rule.parentName == nil { return try only(matches, of: ids.count, matching: draft) }
    }
    return try matchOutsideParent(draft, where: hasLabel, first: first)
  }

  private func matchOutsideParent(_ draft: Draft, where hasLabel: Condition, first: [Record]) throws -> Record? {
    let resource = draft.resource
    let required = resource.matchRule.keys.filter { !$0.isUnique }
    let keys = required.compactMap { field in draft.given(field).map { (field: field, value: $0) } }
    guard keys.count == required.count else { return nil }
    // No record has the given unique values, so a match has none of its own in those fields.
    let unset = resource.matchRule.keys.filter { $0.isUnique && draft.given($0) != nil }
    if first.count < Namesakes.largeSize {
      let matches = first.filter { record in
        keys.allSatisfy { record[$0.field].isAlike($0.value) } && !unset.contains { record[$0].isSet }
      }
      return try only(matches, of: matches.count, matching: draft)
    }
    let conditions = [hasLabel] + keys.map { .equals($0.field, $0.value) } + unset.map { .not(.test($0, .isSet)) }
    let selection = Selection(resource, where: .all(conditions))
    let matches = try store.first([Record].listedInError, of: selection)
    return try only(matches, of: matches.count > 1 ? store.count(selection) : matches.count, matching: draft)
  }

  /// Returns the ids of the best matches, in ascending order. Each namesake has a list of marks, which are hashes of
  /// its keys, its compared values, its tie-breakers and the file's claims, in that order.
  private func bestMatches(for draft: Draft, among namesakes: Namesakes, for purpose: Purpose) -> [Int] {
    guard !namesakes.isEmpty else { return [] }
    let rule = draft.resource.matchRule
    let claims = purpose.honorsClaims ? claims : nil
    let given =
      (rule.keys + rule.comparedValues + rule.tieBreakers).map { Namesakes.mark(of: draft.given($0)) }
      + [claims?.markOfComparedFields(draft.given) ?? Namesakes.unset]
    let places = given.indices.filter { given[$0] != Namesakes.unset }
    let keys = places.filter { $0 < rule.keys.count + (purpose.comparesValues ? rule.comparedValues.count : 0) }
    let tieBreakers = places.filter { $0 >= rule.keys.count + rule.comparedValues.count }
    func isUnique(_ place: Int) -> Bool { place < rule.keys.count && rule.keys[place].isUnique }
    var wanted: Namesakes.Wanted = [:]
    func requiring(_ places: [Int]) -> Namesakes.Wanted {
      wanted.merging(places.map { ($0, [given[$0]]) }) { _, required in required }
    }
    // In a unique field, a match must have no value. A record with the draft's value would have been found already.
    for place in keys { wanted[place] = (isUnique(place) ? [] : [given[place]]) + [Namesakes.unset] }
    for (place, mark) in zip(given.count..., claims?.marks(of: draft) ?? []) where mark != Namesakes.unset {
      wanted[place] = [mark, Namesakes.unset]
    }
    for place in keys where !isUnique(place) && !namesakes.groups(with: requiring([place])).isEmpty {
      wanted = requiring([place])
    }

    var groups = namesakes.groups(with: requiring(tieBreakers))
    if groups.isEmpty { groups = tieBreakers.flatMap { namesakes.groups(with: requiring([$0])) } }
    if groups.isEmpty { groups = namesakes.groups(with: wanted) }
    return Set(groups.joined()).sorted()
  }

  private func only(_ matches: [Record], of total: Int, matching draft: Draft) throws -> Record? {
    guard total > 1 else { return matches.first }
    let cause = "Several \(draft.resource.name) match: \(matches.listed(of: total))."
    throw CatalogError(
      .ambiguousMatch, faults: [Fault(at: draft.pointer, cause, remedy: .nameByID)],
      facts: .records(matches, total: total))
  }

  // MARK: Groups of namesakes

  /// - Parameter first: The first records that have the label. If there are fewer than `Namesakes.largeSize`, there are
  ///   no others.
  private func namesakes(
    of resource: Resource, named name: Name, where hasLabel: Condition, first: [Record], in parent: Parent?
  ) throws
    -> Namesakes
  {
    if let known = largeGroups[resource]?[name]?[parent] { return known }
    let namesakes = Namesakes()
    func add(_ record: Record) { namesakes.set(record.id, marks: marks(of: record)) }
    let awaited = parent.flatMap { awaitingLinks[$0]?[name] } ?? []
    if first.count < Namesakes.largeSize {
      for record in first {
        let isRelated = try parent.map { try store.link($0.relationship, from: $0.id, to: record.id) != nil } ?? true
        if isRelated || awaited.contains(record.id) { add(record) }
      }
      return namesakes
    }
    let scope = parent.map { Selection.Scope($0.relationship, of: $0.id) }
    try store.visitAll(in: Selection(resource, scope: scope, where: hasLabel), sort: .byID, as: Shape(resource)) {
      add(try $1.record(from: $0))
    }
    try store.records(resource, ids: awaited.sorted()).forEach(add)
    if namesakes.isLarge { largeGroups[resource, default: [:]][name, default: [:]][parent] = namesakes }
    return namesakes
  }

  private static func names(of record: Record) -> [Name] {
    let fields = [record.resource.labelField, record.resource.matchRule.otherNames].compactMap { $0 }
    return fields.flatMap { field in
      (record[field].text.map { [$0] } ?? record[field].list).map { Name(field: field, folded: $0.folded) }
    }
  }

  private func marks(of record: Record) -> [Namesakes.Mark] {
    let rule = record.resource.matchRule
    let claims = claims?.resource == record.resource ? claims : nil
    let claimed = claims?[record.id] ?? Array(repeating: Namesakes.unset, count: rule.tieBreakers.count + 1)
    return (rule.keys + rule.comparedValues + rule.tieBreakers).map { Namesakes.mark(of: record[$0]) }
      + [claims?.markOfComparedFields { record[$0] } ?? Namesakes.unset] + claimed
  }

  // MARK: Following the request's writes

  /// Notes the tie-breakers that a row of an import gives a record, so that a row with other values is another record.
  package func claim(_ id: Int, for draft: Draft) throws {
    guard claims?.add(draft, for: id) == true, largeGroups[draft.resource] != nil,
      let record = try store.record(draft.resource, id: id)
    else { return }
    noteStored(record, was: record)
  }

  /// Whether no earlier row has described the record otherwise.
  package func mayClaim(_ id: Int, for draft: Draft) -> Bool { claims?.allow(draft, for: id) ?? true }

  /// Forgets the claims of any earlier file.
  /// - Parameter fields: Two rows that differ in any of these are two records.
  package func beginFile(of resource: Resource, comparing fields: [Field]) {
    claims = ValuesSeenInFile(for: resource, comparing: fields)
    largeGroups = [:]
  }

  func observe(_ mutation: Mutation) throws {
    presentChildren.follow(mutation)
    switch mutation {
    case .create(let record, _, _) where !record.otherNames.isEmpty: hasOtherNames[record.resource] = true
    case .update(let record, let changes, _) where record.resource.matchRule.otherNames.flatMap(changes.given) != nil:
      hasOtherNames[record.resource] = true
    case .delete(let record, _, mergedInto: .some): hasMergedRecords[record.resource] = true
    default: break
    }
    guard !largeGroups.isEmpty else { return }
    switch mutation {
    case .create(let record, _, _): noteStored(record, was: nil)
    case .update(let record, let changes, _): noteStored(record.applying(changes), was: record)
    case .link(_, let link): try noteLinked(link)
    // These are rare in a request that also matches many records.
    case .delete, .unlink: largeGroups = [:]
    }
  }

  /// - Parameter before: `nil` for a new record.
  private func noteStored(_ record: Record, was before: Record?) {
    guard let groups = largeGroups[record.resource] else { return }
    let names = Self.names(of: record)
    let changedNames = before.map { Set(Self.names(of: $0)).symmetricDifference(names) } ?? []
    for name in changedNames { largeGroups[record.resource]?[name] = nil }
    for name in names {
      for (parent, namesakes) in groups[name] ?? [:] where parent == nil || namesakes.contains(record.id) {
        namesakes.set(record.id, marks: marks(of: record))
      }
    }
  }

  /// Lets matching treat a record as linked to its parent, before the link is stored.
  func noteAwaitingLink(_ id: Int, to parent: Parent) throws {
    guard let record = try store.record(parent.relationship.target, id: id) else { return }
    for name in Self.names(of: record) { awaitingLinks[parent, default: [:]][name, default: []].insert(id) }
    add(record, toGroupsOf: parent)
  }

  private func add(_ record: Record, toGroupsOf parent: Parent) {
    for name in Self.names(of: record) {
      largeGroups[record.resource]?[name]?[parent]?.set(record.id, marks: marks(of: record))
    }
  }

  func forgetAwaitedLinks(to parent: Parent) { awaitingLinks[parent] = nil }

  private func noteLinked(_ link: Link) throws {
    for relationship in link.junction.relationships where largeGroups[relationship.target] != nil {
      guard case .junction(_, let end) = relationship.storage,
        let parent = Parent(relationship, id: link.key.id(at: end)),
        let record = try store.record(relationship.target, id: link.key.id(at: end.other))
      else { continue }
      add(record, toGroupsOf: parent)
    }
  }
}
