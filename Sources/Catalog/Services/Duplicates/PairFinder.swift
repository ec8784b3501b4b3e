import MarqueeModel

/// Two records that may be the same thing.
package struct DuplicatePair: Sendable {
  package let olderID: Int
  package let newerID: Int
  package let confidence: Confidence
  package let verdict: Verdict
}

/// Loads the records that a `NameIndex` lists as sharing a name, and has `Resolver` compare them. It takes a few hundred
/// at a time, starting with the oldest.
struct PairFinder {
  struct Batch {
    /// The pairs that have at least the requested confidence. Passing a pair's comparison to `batch(of:)` gives that
    /// pair again.
    var pairs: [(pair: DuplicatePair, comparison: NameIndex.Comparison)] = []
    /// Pairs whose records disagree too much. A bulk merge must not join them through other pairs either.
    var doubted: [DistinctPair] = []
  }

  let memory: WorkingMemory
  private(set) var dismissed: Set<DistinctPair> = []
  /// By a record's id, the files that have told it apart from a namesake.
  private var lists: [Int: Set<Int>] = [:]
  private let resource: Resource
  private let least: Confidence
  private let store: any CatalogReader
  private let index: NameIndex

  /// Returns `nil` for a resource without a label, in which duplicates cannot be found.
  init?(in resource: Resource, atLeast least: Confidence, including wanted: Selection, from store: any CatalogReader)
    throws
  {
    guard resource.labelField != nil else { return nil }
    let cause =
      "The search for duplicates needs more memory than one request may hold. Use a lower 'offset', or add a filter."
    self.least = least
    self.store = store
    self.resource = resource
    memory = WorkingMemory(in: store.answerMemory, tooLarge: CatalogError(.tooManyRecords, cause))
    index = try NameIndex(of: resource, including: wanted, in: store, memory: memory)
    (dismissed, lists) = try distinctions()
  }

  /// - Parameter isFinished: Is asked before each batch, with the id of the oldest record that can still be in a pair.
  func forEachBatch(until isFinished: (_ lowestID: Int) -> Bool = { _ in false }, _ visit: (Batch) throws -> Void)
    throws
  {
    var sections = index.sections[...]
    while let first = sections.first, !isFinished(first.lowestID) {
      var comparisons: [NameIndex.Comparison] = []
      var recordCount = 0
      while recordCount < NameIndex.sectionSize, let section = sections.popFirst() {
        comparisons += index.comparisons(in: section)
        recordCount += section.positions.count
      }
      try visit(batch(of: comparisons))
    }
  }

  /// The pairs are in the order of their comparisons.
  func batch(of comparisons: [NameIndex.Comparison]) throws -> Batch {
    try store.expect(records: 0)
    return try memory.temporarily {
      try memory.add(256 * comparisons.count)
      let open = comparisons.filter { !dismissed.contains(index.ids(of: $0)) }
      let ids = open.flatMap {
        [index.entries[$0.earlier].id, index.entries[$0.later].id] + (index.namesakes(beside: $0) ?? [])
      }
      let stored = try descriptions(Set(ids))
      try addRelated(to: stored)
      var batch = Batch()
      for comparison in open {
        let pair = index.ids(of: comparison)
        guard let older = stored[pair.olderID], let newer = stored[pair.newerID] else { continue }
        var verdict = Resolver(older, newer).verdict
        if verdict.needsSoleCandidate, hasRivals(comparison, among: stored) { verdict = verdict.amongRivals }
        let isWanted = index.entries[comparison.earlier].isWanted || index.entries[comparison.later].isWanted
        if let confidence = verdict.confidence, confidence >= least {
          guard isWanted else { continue }
          batch.pairs.append(
            (
              DuplicatePair(olderID: pair.olderID, newerID: pair.newerID, confidence: confidence, verdict: verdict),
              comparison
            ))
        } else if verdict.ceiling < least || verdict.reasons == [.otherNumbers] {
          batch.doubted.append(pair)
        }
      }
      return batch
    }
  }

  /// Reads the fields that are evidence, and adds them to `memory`.
  func descriptions(_ ids: some Sequence<Int>) throws -> [Int: Description] {
    let rule = resource.matchRule
    let evidence = resource.nameFields + rule.identifyingFields + rule.details + rule.measures
    let fields = resource.fields.filter { evidence.contains($0) || $0 == rule.maker || $0 == rule.story }
    var found: [Int: Description] = [:]
    for chunk in ids.sorted().chunks() {
      try store.scan(Selection(resource, where: .field(.id, isIn: chunk)), as: Shape(resource, fields: fields)) {
        row, layout in
        let values = try layout.fields.map { ($0, try row.value(of: $0, at: $1)) }.filter { $0 != .id && $1.isSet }
        try memory.add(values.reduce(256) { $0 + 16 + $1.1.footprint })
        let id = try row.integer(at: layout.idColumn)
        found[id] = Description(of: resource, id: id, values: Assignments(values))
        found[id]?.separatingFiles = lists[id] ?? []
      }
    }
    return found
  }

  /// Whether a third record could be one of the two.
  private func hasRivals(_ comparison: NameIndex.Comparison, among stored: [Int: Description]) -> Bool {
    let pair = [comparison.earlier, comparison.later].compactMap { stored[index.entries[$0].id] }
    return index.namesakes(beside: comparison)?.compactMap { stored[$0] }.contains { third in
      pair.contains { one in
        let verdict = Resolver(one, third).verdict
        return verdict.confidence != nil && !verdict.reasons.contains(.otherKind)
      }
    } ?? true
  }

  /// What was said of a record also holds for the one into which it has been merged.
  private func distinctions() throws -> (dismissed: Set<DistinctPair>, lists: [Int: Set<Int>]) {
    let hasMerges = try store.hasMergedRecords(of: resource)
    func current(_ id: Int) throws -> Int { hasMerges ? try store.survivor(of: resource, id: id)?.id ?? id : id }
    var pairs: Set<DistinctPair> = []
    try store.forEachDistinctPair(of: resource) { pair in
      try memory.add(64)
      pairs.insert(DistinctPair(try current(pair.olderID), try current(pair.newerID)))
    }
    var lists: [Int: Set<Int>] = [:]
    try store.forEachKeptApart(of: resource) { entry in
      try memory.add(128)
      lists[try current(entry.id), default: []].insert(entry.list)
    }
    return (pairs, lists)
  }

  private func addRelated(to stored: [Int: Description]) throws {
    guard let relationship = resource.matchRule.sharedRelationship.flatMap(resource.relationship(named:)),
      case .junction(let junction, let end) = relationship.storage
    else { return }
    var related: [Int: [Int]] = [:]
    for chunk in stored.keys.sorted().chunks() {
      try store.forEachLinkedID(junction, at: end, ids: chunk) { id, otherID in
        try memory.add(64)
        related[id, default: []].append(otherID)
      }
    }
    guard relationship == resource.creditedRelationship, let label = relationship.target.labelField else {
      for (id, others) in related { stored[id]?.related = others.map(String.init) }
      return
    }
    related = related.mapValues { Array($0.sorted().prefix(Description.relatedLimit)) }
    var names: [Int: String] = [:]
    let people = relationship.target
    for chunk in Set(related.values.joined()).sorted().chunks() {
      try store.scan(Selection(people, where: .field(.id, isIn: chunk)), as: Shape(people, fields: [label])) {
        row, layout in
        let name = try layout.fields.first { $0.0 == label }.map { try row.value(of: $0, at: $1) } ?? .null
        try memory.add(2 * name.footprint)
        names[try row.integer(at: layout.idColumn)] = name.text
      }
    }
    for (id, others) in related { stored[id]?.related = others.compactMap { names[$0] } }
  }
}
