import MarqueeModel

/// Loads and compares the records that a `NameIndex` lists as sharing a name. It takes a few hundred at a time,
/// starting with the oldest.
struct PairFinder {
  struct Batch {
    /// The pairs that have at least the requested confidence. Passing a pair's comparison to `batch(of:)` gives that
    /// pair again.
    var pairs: [(pair: DuplicatePair, comparison: NameIndex.Comparison)] = []
    /// Pairs whose records disagree too much. A bulk merge must not join them through other pairs either.
    var doubted: [DistinctPair] = []
  }

  let scorer: MatchScorer
  let memory: WorkingMemory
  private(set) var dismissed: Set<DistinctPair> = []
  private let resource: Resource
  private let least: Confidence
  private let store: any CatalogReader
  private let index: NameIndex

  /// Returns `nil` for a resource in which duplicates cannot be found.
  init?(in resource: Resource, atLeast least: Confidence, including wanted: Selection, from store: any CatalogReader)
    throws
  {
    guard let scorer = MatchScorer(resource) else { return nil }
    let cause =
      "The search for duplicates needs more memory than one request may hold. Use a lower 'offset', or add a filter."
    self.scorer = scorer
    self.least = least
    self.store = store
    self.resource = resource
    memory = WorkingMemory(in: store.answerMemory, tooLarge: CatalogError(.tooManyRecords, cause))
    index = try NameIndex(of: resource, including: wanted, by: scorer, in: store, memory: memory)
    dismissed = try dismissedPairs()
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
      let candidates = try candidates(Set(open.flatMap { [index.entries[$0.earlier].id, index.entries[$0.later].id] }))
      var batch = Batch()
      for comparison in open {
        let verdicts = index.comparisons(ofSameRecordsAs: comparison).compactMap { verdict(on: $0, among: candidates) }
        let isWanted = index.entries[comparison.earlier].isWanted || index.entries[comparison.later].isWanted
        let best = verdicts.filter { $0.ceiling >= least }.max {
          ($0.confidence, $0.ceiling, -$0.reasons.count) < ($1.confidence, $1.ceiling, -$1.reasons.count)
        }
        if let best, isWanted {
          batch.pairs.append((best, comparison))
        } else if verdicts.contains(where: { $0.ceiling < least }) {
          batch.doubted.append(index.ids(of: comparison))
        }
      }
      try weighSharedRecords(in: &batch)
      batch.pairs.removeAll { $0.pair.confidence < least }
      return batch
    }
  }

  /// Reads the compared fields of some records, and adds them to `memory`.
  func candidates(_ ids: some Sequence<Int>) throws -> [Int: Candidate] {
    var found: [Int: Candidate] = [:]
    let shape = Shape(resource, fields: scorer.comparedFields)
    for chunk in ids.sorted().chunks() {
      try store.scan(Selection(resource, where: .field(.id, isIn: chunk)), as: shape) { row, layout in
        let values = try layout.fields.map { ($0, try row.value(of: $0, at: $1)) }.filter { $0 != .id && $1.isSet }
        try memory.add(values.reduce(256) { $0 + 16 + $1.1.footprint })
        let id = try row.integer(at: layout.idColumn)
        found[id] = Candidate(id: id, values: Assignments(values))
      }
    }
    return found
  }

  private func verdict(on comparison: NameIndex.Comparison, among candidates: [Int: Candidate]) -> DuplicatePair? {
    let earlier = index.entries[comparison.earlier]
    let later = index.entries[comparison.later]
    guard let first = candidates[earlier.id], let second = candidates[later.id] else { return nil }
    return scorer.pair(first, second, kinds: (earlier.kind, later.kind))
  }

  /// A dismissal also holds for the record into which one of the two has been merged.
  private func dismissedPairs() throws -> Set<DistinctPair> {
    let hasMerges = try store.hasMergedRecords(of: resource)
    func current(_ id: Int) throws -> Int { hasMerges ? try store.survivor(of: resource, id: id)?.id ?? id : id }
    var pairs: Set<DistinctPair> = []
    try store.forEachDistinctPair(of: resource) { pair in
      try memory.add(64)
      pairs.insert(DistinctPair(try current(pair.olderID), try current(pair.newerID)))
    }
    return pairs
  }

  /// Raises the confidence of each pair that is below its ceiling, if its two records share a related record, such as
  /// an actor.
  private func weighSharedRecords(in batch: inout Batch) throws {
    guard let relationship = scorer.likeness.sharedRelationship.flatMap(resource.relationship(named:)),
      case .junction(let junction, let end) = relationship.storage
    else { return }
    let doubtful = batch.pairs.map(\.pair).filter { $0.confidence < $0.ceiling }.flatMap { [$0.olderID, $0.newerID] }
    var related: [Int: Set<Int>] = [:]
    for chunk in Set(doubtful).sorted().chunks() {
      try store.forEachLinkedID(junction, at: end, ids: chunk) { id, otherID in
        try memory.add(32)
        related[id, default: []].insert(otherID)
      }
    }
    for (position, (pair, _)) in batch.pairs.enumerated() where pair.confidence < pair.ceiling {
      guard let older = related[pair.olderID], let newer = related[pair.newerID], !older.isDisjoint(with: newer) else {
        continue
      }
      batch.pairs[position].pair.raise(because: "They share some of their \(relationship.name).")
    }
  }
}
