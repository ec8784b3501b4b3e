import MarqueeJSON
import MarqueeModel

/// Finds the stored record that a draft without an id describes. It takes candidates from `CandidateFinder`, and has
/// `Resolver` judge them.
///
///     let known: Record? = try work.matcher.match(draft)
///
/// It lives as long as one request, and follows the request's mutations to keep what it has read up to date. The rows
/// of an import go through a `RowMatcher`, which adds what is known of their file.
package final class Matcher: WriteObserver {
  /// The record to which a draft is about to be linked.
  package struct Parent: Hashable {
    let relationship: Relationship
    let id: Int

    /// Returns `nil` unless the parent bears on which record the draft is, as a film does for characters and people.
    package init?(_ relationship: Relationship, id: Int) {
      self.relationship = relationship
      self.id = id
      guard isScope || relationship.leadsToCreditedPeople else { return nil }
    }

    /// Whether a label identifies a record only among those of this parent.
    var isScope: Bool { relationship.target.matchRule.parentName.map { $0 == relationship.inverse?.name } == true }
  }

  let store: any CatalogReader
  let finder: CandidateFinder
  var presentChildren = PresentChildren()
  private var credits = Credits()

  package init(store: any CatalogReader) {
    self.store = store
    finder = CandidateFinder(store: store)
  }

  /// Returns the record that is certain. Throws if there are several.
  package func match(_ draft: Draft, in parent: Parent? = nil) throws -> Record? {
    try choose(for: draft, in: parent).record
  }

  /// Throws if several records are certain, or if the draft lacks the year that would tell which one it means.
  package func choose(for draft: Draft, in parent: Parent? = nil) throws -> Choice {
    if let holder = try holderOfUniqueValue(in: draft) { return Self.choice(of: holder, for: draft) }
    let isScope = parent?.isScope == true

    let given = try describe(draft)
    if let parent, !isScope, let credited = try credits.person(describedBy: given, in: parent, from: store) {
      return credited
    }
    let (choice, found) = try choose(for: given, from: draft, in: isScope ? parent : nil)
    if !found.crowd.isEmpty { throw try ambiguity(of: draft, among: found.crowd.joined().sorted()) }
    switch choice {
    case .tie(let several): throw try ambiguity(of: draft, among: several.compactMap(\.stored.id))
    case .rivals(let several) where given[draft.resource.matchRule.year] == nil:
      throw try ambiguity(of: draft, among: several.compactMap(\.stored.id))
    case .none, .same, .rivals, .doubt: return choice
    }
  }

  /// Tries the records that have the name, then those that are also known by it, and then those that were merged.
  /// - Parameter file: What the earlier rows have said, if the draft is a row of an import.
  func choose(for given: Description, from draft: Draft, in parent: Parent?, file: RowMatcher? = nil) throws -> (
    Choice, Candidates
  ) {
    var found = Candidates()
    var choice = Choice.none
    func choose() {
      choice = Choice(for: given, among: found.descriptions, comparing: file?.claims.comparedFields ?? [])
    }
    let checksPartners =
      draft.resource.isMatchedByAllValues && !given.overwrites
      && draft.related.contains(where: \.relationship.isOneToOne)
    try finder.search(for: given, in: parent, claimedAs: file?.claims.marks(of: draft)) { more in
      var more = more
      if checksPartners { try more.keep(in: store, of: draft.resource) { try partnersAgree(with: draft, of: $0) } }
      found.crowd = more.crowd
      for record in more.records {
        let stored = try finder.describe(record, beside: given)
        if file?.admits(stored, for: given, from: draft) != false { found.descriptions.append(stored) }
      }
      if !found.descriptions.isEmpty { choose() }
      return !choice.judged.isEmpty || !found.crowd.isEmpty
    }
    guard !choice.isFirm, case let earlier = try finder.merged(like: given, in: parent, beside: found.descriptions),
      !earlier.isEmpty
    else { return (choice, found) }
    found.descriptions += earlier
    choose()
    return (choice, found)
  }

  func describe(_ draft: Draft) throws -> Description {
    let given = Description(draft.related.isEmpty ? draft : try withKnownKeys(draft))
    for related in draft.related where related.relationship == draft.resource.creditedRelationship {
      given.related = try names(of: related.drafts)
    }
    return given
  }

  func names(of people: some Sequence<Draft>) throws -> [String] {
    try people.prefix(Description.relatedLimit).compactMap { person in
      try person.label ?? person.id.flatMap { try store.record(person.resource, id: $0)?.label }
    }
  }

  func ambiguity(of draft: Draft, among ids: [Int]) throws -> CatalogError {
    let matches = try ids.sorted().prefix([Record].listedInError).compactMap {
      try store.record(draft.resource, id: $0)
    }
    let cause = "Several \(draft.resource.name) match: \(matches.listed(of: ids.count))."
    return CatalogError(
      .ambiguousMatch, faults: [Fault(at: draft.pointer, cause, remedy: .nameByID)],
      facts: .records(matches, total: ids.count))
  }

  // MARK: Unique values

  /// The record that has one of the draft's unique values, or has taken over from one that had. Throws if the values
  /// name two records.
  package func holderOfUniqueValue(in draft: Draft) throws -> Record? {
    var first: (field: Field, holder: Record)?
    for field in draft.resource.uniqueFields {
      guard let value = draft.values.given(field),
        let holder = try store.records(draft.resource, with: field, equalTo: value, limit: 1).first
      else { continue }
      try checkIsNotSeries(draft, claiming: field, of: holder)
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
      if let survivor = try finder.survivor(ofRecordWith: value, in: field, of: draft.resource) { return survivor }
    }
    return try holderOfCombination(in: draft)
  }

  /// Films and series are numbered separately, so a series must not be taken for the film that has its number.
  private func checkIsNotSeries(_ draft: Draft, claiming field: Field, of holder: Record) throws {
    guard let series = store.schema.importRules.series, field == series.ids.ofFilms,
      let kind = draft.values[series.kinds.field]?.text, kind == series.kinds.series || kind == series.kinds.episode
    else { return }
    let isSame = holder[series.kinds.field].text.map { $0 == kind } ?? (holder.label?.folded == draft.label?.folded)
    guard !isSame else { return }
    let remedy = kind == series.kinds.series ? "Give it as '\(series.ids.ofSeries.name)'." : "Leave it out."
    let cause = "The \(draft.resource.singular) \(holder.mention) has this \(field.name), which is for films alone."
    throw CatalogError(.invalidBody, faults: [Fault(at: draft.pointer[field.name], "\(cause) \(remedy)")])
  }

  /// The record that has all the draft's values in a unique combination. If it is owned, it is the caller's.
  private func holderOfCombination(in draft: Draft) throws -> Record? {
    let resource = draft.resource
    for fields in resource.uniqueCombinations where !fields.contains(where: draft.lacks) {
      let tests = try fields.map { field -> Condition in
        guard let target = draft.related.first(where: { $0.relationship.key == field })?.drafts.first else {
          return .equals(field, draft.given(field) ?? field.defaultValue ?? .null)
        }
        return .equals(field, .integer(try target.id ?? match(target)?.id ?? Self.idOfNewRecord))
      }
      let holders = try store.amongOwnRecords(of: resource) {
        try store.first(1, of: Selection(resource, where: .all(tests)))
      }
      if let holder = holders.first { return holder }
    }
    return nil
  }

  /// Whether a record already has all the values of a draft, and all that it points at.
  package func hasEverything(of draft: Draft, _ record: Record) throws -> Bool {
    let known = try withoutSearchValues(draft, of: record)
    let (changes, conflicts) = try Merge.importing(overwrites: false).changes(to: record, from: known)
    guard changes.isEmpty, conflicts.isEmpty else { return false }
    return try known.related.allSatisfy { related in
      let relationship = related.relationship
      let ids = relationship.targetKey == nil ? [] : try store.relatedIDs(across: relationship, of: record.id)
      return try related.drafts.allSatisfy { other in
        if relationship.target.isPart {
          return try store.record(other.resource, id: record.id).map { try hasEverything(of: other, $0) } == true
        }
        let id = try existingID(of: other, across: relationship, from: record.id)
        return id != nil && (relationship.key.map { record[$0].integer == id } ?? ids.contains { $0 == id })
      }
    }
  }

  /// The holder is known by the draft's unique values, even if one of them was that of a record merged into it.
  static func choice(of holder: Record, for draft: Draft) -> Choice {
    let values = Assignments(draft.values.pairs.filter { $0.0.isUnique && $0.1.isSet })
    let stored = Description(holder, as: values)
    let choice = Choice(for: Description(of: draft.resource, values: values), among: [stored])
    guard choice.record == nil, let field = draft.resource.uniqueCombinations.first?.first else { return choice }
    return .same((stored, Verdict(.certain, because: .same(field))))
  }

  /// Removes the values that only served to find the match, and must not replace its own: the unique values of a record
  /// that was merged into it, and another spelling of its label.
  func withoutSearchValues(_ given: Draft, of match: Record) throws -> Draft {
    var draft = given
    var isIdentified = try holderOfCombination(in: given)?.id == match.id
    for field in draft.resource.uniqueFields where match[field].isSet {
      guard let value = draft.values.given(field) else { continue }
      if field.takesAsSame(value, match[field]) {
        isIdentified = true
      } else if try finder.survivor(ofRecordWith: value, in: field, of: draft.resource)?.id == match.id {
        isIdentified = true
        draft.values[field] = nil
      }
    }
    guard !isIdentified, let label = draft.resource.labelField,
      draft.values.given(label)?.isAlike(match[label]) == false
    else { return draft }
    // An episode is found by its place, and so may really have been given another title.
    let isPlaced =
      draft.resource.matchRule.place.map { match[$0.series].isSet && draft.given($0.number) != nil } == true
    if !isPlaced || NameAgreement(Description(draft), Description(match)) <= .near { draft.values[label] = nil }
    return draft
  }

  func observe(_ mutation: Mutation) throws {
    presentChildren.follow(mutation)
    credits.follow(mutation)
    try finder.follow(mutation)
  }
}

extension Choice {
  /// The record, if one is certain.
  package var record: Record? { if case .same(let one) = self { one.stored.record } else { nil } }

  /// Whether several records are certain.
  package var isTie: Bool { if case .tie = self { true } else { false } }
}
