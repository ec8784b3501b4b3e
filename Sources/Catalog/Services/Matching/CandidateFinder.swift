import MarqueeModel

/// The stored records that are worth comparing with a description.
struct Candidates {
  var records: [Record] = []
  var descriptions: [Description] = []
  /// Set if too many records fit for each to be compared. It has their ids, in groups.
  var crowd: [Set<Int>] = []

  /// Leaves out the records that fail a test, which may leave few enough of a crowd.
  mutating func keep(in store: any CatalogReader, of resource: Resource, where passes: (_ id: Int) throws -> Bool)
    throws
  {
    let ids = try Set(records.map(\.id)).union(crowd.joined()).sorted().filter(passes)
    records = try store.fewRecords(resource, ids: Array(ids.prefix(Namesakes.largeSize)))
    crowd = ids.count > Namesakes.largeSize && !crowd.isEmpty ? [Set(ids)] : []
  }
}

/// Finds candidates through indexes: by name, by place in a series, and by what merged records were called. It judges
/// nothing, and the work for one description does not grow with the catalog.
final class CandidateFinder {
  /// The most keys of one description's names that are looked up.
  static let nameKeyLimit = 16
  /// The most merged records of one label that are tried.
  private static let mergedRecordLimit = 100

  private let store: any CatalogReader
  let crowds: Crowds
  /// Whether any record has been merged, and whether any has other names, where that has been asked.
  private var hasMergedRecords: [Resource: Bool] = [:]
  private var hasOtherNames: [Resource: Bool] = [:]

  init(store: any CatalogReader) {
    self.store = store
    crowds = Crowds(store: store)
  }

  /// Offers candidates, the most promising first, until `isSettled` returns `true`.
  /// - Parameter claims: The marks of a row, so that a crowd gives the records which its file has not told apart from it.
  func search(
    for given: Description, in parent: Matcher.Parent?, claimedAs claims: [Namesakes.Mark]?,
    until isSettled: (Candidates) throws -> Bool
  ) throws {
    let resource = given.resource
    guard let label = resource.labelField, let name = given[label] else { return }
    if let field = resource.nameKeys?.field {
      if let placed = try records(inPlaceOf: given), try isSettled(Candidates(records: placed)) { return }
      var all = Candidates()
      let variants = given.variants.ofLabel + given.variants.ofOthers
      let keys = NameKeys.keys(of: variants).prefix(Self.nameKeyLimit)
      // Many titles may end in one remark, such as `(Documentary)`. That does not make them namesakes.
      let ownKeys = variants.count == 1 ? Array(keys) : NameKeys.keys(of: variants.filter { $0.kind != .inBrackets })
      for key in keys {
        let first = try store.records(resource, with: field, equalTo: .integer(key), limit: Namesakes.largeSize)
        guard first.count < Namesakes.largeSize || ownKeys.contains(key) else { continue }
        let found = try namesakes(
          of: given, under: Crowds.Name(field, .integer(key)), first: first, in: nil, claims: claims)
        all.records += found.records.filter { record in !all.records.contains { $0.id == record.id } }
        if all.crowd.isEmpty { all.crowd = found.crowd }
      }
      _ = try isSettled(all)
      return
    }
    func settles(by field: Field) throws -> Bool {
      let first = try store.records(resource, with: field, equalTo: name, limit: Namesakes.largeSize)
      guard !first.isEmpty else { return false }
      let isScoped = resource.matchRule.parentName != nil
      if !isScoped || parent != nil,
        try isSettled(namesakes(of: given, under: Crowds.Name(field, name), first: first, in: parent, claims: claims))
      {
        return true
      }
      return try isScoped && isSettled(outsideParent(given, where: .equals(field, name), first: first))
    }
    if try !label.isUnique && settles(by: label) { return }
    if let otherNames = try otherNamesInUse(by: resource) { _ = try settles(by: otherNames) }
  }

  /// A stored record with what is needed to compare it with `given`.
  func describe(_ record: Record, as earlier: Assignments = Assignments(), beside given: Description) throws
    -> Description
  {
    let stored = Description(record, as: earlier)
    guard !given.related.isEmpty, Resolver(given, stored).differingField == nil,
      let relationship = record.resource.creditedRelationship, let junction = relationship.junction
    else { return stored }
    let ids = try store.memberIDs(in: junction, of: record.id, limit: Description.relatedLimit)
    stored.related = try store.fewRecords(relationship.target, ids: ids).compactMap(\.label)
    return stored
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

  func follow(_ mutation: Mutation) throws {
    switch mutation {
    case .create(let record, _, _) where !record.otherNames.isEmpty: hasOtherNames[record.resource] = true
    case .update(let record, let changes, _) where record.resource.matchRule.otherNames.flatMap(changes.given) != nil:
      hasOtherNames[record.resource] = true
    case .delete(let record, _, mergedInto: .some): hasMergedRecords[record.resource] = true
    default: break
    }
    try crowds.follow(mutation)
  }

  // MARK: By name and by place

  /// The list of other names, if any record has an entry in it.
  private func otherNamesInUse(by resource: Resource) throws -> Field? {
    guard let otherNames = resource.matchRule.otherNames else { return nil }
    if let isInUse = hasOtherNames[resource] { return isInUse ? otherNames : nil }
    hasOtherNames[resource] = try store.hasEntries(in: otherNames, of: resource)
    return try otherNamesInUse(by: resource)
  }

  /// - Parameter first: The first records that have the name. If there are fewer than `Namesakes.largeSize`, there are
  ///   no others.
  private func namesakes(
    of given: Description, under name: @autoclosure () -> Crowds.Name, first: [Record], in parent: Matcher.Parent?,
    claims: [Namesakes.Mark]?
  ) throws -> Candidates {
    var found = Candidates(
      records: try parent.map { parent in try first.filter { try crowds.isLinked($0.id, to: parent) } } ?? first)
    guard first.count == Namesakes.largeSize else { return found }
    let groups = try crowds.fitting(given, under: name(), in: parent, claims: claims)
    if groups.reduce(0, { $0 + $1.count }) > Namesakes.largeSize {
      found.crowd = groups
    } else {
      let ids = Set(groups.joined()).subtracting(first.map(\.id))
      found.records += try store.fewRecords(given.resource, ids: ids.sorted())
    }
    return found
  }

  private func outsideParent(_ given: Description, where hasName: Condition, first: [Record]) throws -> Candidates {
    let resource = given.resource
    let required = resource.matchRule.keys.filter { !$0.isUnique }
    let keys = required.compactMap { field in given[field].map { (field: field, value: $0) } }
    guard keys.count == required.count else { return Candidates() }
    if first.count < Namesakes.largeSize {
      return Candidates(records: first.filter { record in keys.allSatisfy { record[$0.field].isAlike($0.value) } })
    }
    // No record has the given unique values, so a match has none of its own in those fields.
    let unset = resource.matchRule.keys.filter { $0.isUnique && given[$0] != nil }
    let conditions = [hasName] + keys.map { .equals($0.field, $0.value) } + unset.map { .not(.test($0, .isSet)) }
    let selection = Selection(resource, where: .all(conditions))
    let records = try store.first(Namesakes.largeSize, of: selection)
    return Candidates(
      records: records, crowd: records.count < Namesakes.largeSize ? [] : [Set(try store.ids(of: selection))])
  }

  private func records(inPlaceOf given: Description) throws -> [Record]? {
    guard let place = given.resource.matchRule.place, given[place.series] != nil, given[place.number] != nil else {
      return nil
    }
    let conditions = place.fields.map { field in
      given[field].map { Condition.equals(field, $0) } ?? .not(.test(field, .isSet))
    }
    return try store.first(Namesakes.largeSize, of: Selection(given.resource, where: .all(conditions)))
  }

  // MARK: Merged records

  private func hasMerges(of resource: Resource) throws -> Bool {
    if let known = hasMergedRecords[resource] { return known }
    let found = try store.hasMergedRecords(of: resource)
    hasMergedRecords[resource] = found
    return found
  }

  /// The survivor of a merged record that had a unique value which the survivor did not take.
  func survivor(ofRecordWith value: Value, in field: Field, of resource: Resource) throws -> Record? {
    guard field != resource.labelField, try hasMerges(of: resource) else { return nil }
    return try store.mergedRecordID(of: resource, withFormerID: value, in: field).flatMap {
      try store.survivor(of: resource, id: $0)
    }
  }

  /// Survivors, each described as a record that was merged into it.
  /// - Parameter namesakes: A merged record's label has become another name of its survivor, so these tell under which
  ///   other spellings to look.
  func merged(like given: Description, in parent: Matcher.Parent?, beside namesakes: [Description]) throws
    -> [Description]
  {
    let resource = given.resource
    let rule = resource.matchRule
    guard let label = given.label, try hasMerges(of: resource) else { return [] }
    var labels: Set = [label.folded]
    if resource.nameKeys != nil {
      let keys = Set(NameKeys.keys(of: given.variants.ofLabel))
      let names = namesakes.flatMap { stored in resource.nameFields.flatMap { stored[$0]?.texts ?? [] } }
      labels.formUnion(names.filter { !keys.isDisjoint(with: NameKeys.keys(ofNames: [$0])) }.map(\.folded))
    }
    let merged = try labels.sorted().flatMap {
      try store.mergedRecords(of: resource, labelled: $0, limit: Self.mergedRecordLimit)
    }
    return try merged.compactMap { merged in
      guard let survivor = try store.survivor(of: resource, id: merged.id) else { return nil }
      let hasKey = rule.keys.contains { key in given[key].flatMap { merged.identity[key]?.isAlike($0) } == true }
      guard try rule.parentName == nil || hasKey || parent.map({ try crowds.isLinked(survivor.id, to: $0) }) == true
      else { return nil }
      return try describe(survivor, as: merged.identity, beside: given)
    }
  }
}
