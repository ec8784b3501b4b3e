import MarqueeModel

/// Finds the pairs of records whose names have the same loose form.
///
/// It holds a hash of each name and one batch of records, and counts both against the budget for answers.
package struct DuplicateSearch: Sendable {
  package struct Page {
    package var pairs: [DuplicatePair] = []
    package var hasMore = false
    /// The number of pairs on all pages, if it was asked for.
    package var total: Int?
  }

  /// Groups of records that are connected by pairs. The ids in each group are in ascending order, and so are the
  /// groups.
  struct Groups {
    var agreeing: [[Int]] = []
    var disagreeing: [[Int]] = []
    /// Keeps the groups' memory counted against the budget while they are merged.
    fileprivate var memory: WorkingMemory?
  }

  /// A pair without its reasons, which is enough to sort it and to find it again.
  private struct Ranked {
    let confidence: Confidence
    let olderID: Int
    let newerID: Int
    let comparison: NameIndex.Comparison

    func precedes(_ other: Ranked) -> Bool {
      (other.confidence, olderID, newerID) < (confidence, other.olderID, other.newerID)
    }
  }

  let resource: Resource
  private let least: Confidence
  /// At least one record of each pair is among these.
  private let wanted: Selection

  package init(in resource: Resource, atLeast least: Confidence, including wanted: Selection) {
    self.resource = resource
    self.least = least
    self.wanted = wanted
  }

  /// The surest pairs come first, and then the oldest. Without a total, the search stops as soon as no pair that it has
  /// yet to judge could be on the page.
  package func page(offset: Int, limit: Int, withTotal: Bool, in store: any CatalogReader) throws -> Page {
    try store.amongOwnRecords(of: resource) {
      try findPage(offset: offset, limit: limit, withTotal: withTotal, in: store)
    }
  }

  private func findPage(offset: Int, limit: Int, withTotal: Bool, in store: any CatalogReader) throws -> Page {
    guard let finder = try PairFinder(in: resource, atLeast: least, including: wanted, from: store) else {
      return Page(total: withTotal ? 0 : nil)
    }
    // One pair beyond the page shows that there is another page.
    var first = FirstInOrder<Ranked>(min(offset, .max / 4) + limit + 1, by: { $0.precedes($1) }, memory: finder.memory)
    try finder.forEachBatch { lowestID in
      !withTotal && first.cutoff.map { $0.confidence == .certain && $0.olderID < lowestID } == true
    } _: { batch in
      for (pair, comparison) in batch.pairs {
        try first.offer(
          Ranked(confidence: pair.confidence, olderID: pair.olderID, newerID: pair.newerID, comparison: comparison))
      }
    }
    let rest = first.sorted().dropFirst(offset)
    return Page(
      pairs: try finder.batch(of: rest.prefix(limit).map(\.comparison)).pairs.map(\.pair), hasMore: rest.count > limit,
      total: withTotal ? first.offeredCount : nil)
  }

  func groups(in store: any CatalogReader) throws -> Groups {
    guard let finder = try PairFinder(in: resource, atLeast: least, including: wanted, from: store) else {
      return Groups()
    }
    var joined = JoinedIDs()
    var doubted: [DistinctPair] = []
    try finder.forEachBatch { batch in
      let countBefore = joined.count
      for (pair, _) in batch.pairs { joined.join(pair.olderID, pair.newerID) }
      try finder.memory.add(160 * (joined.count - countBefore) + 32 * batch.doubted.count)
      doubted += batch.doubted
    }
    var contradicted: Set<Int> = []
    func keepApart(_ pair: DistinctPair) {
      guard let oldest = joined.oldest(with: pair.olderID), oldest == joined.oldest(with: pair.newerID) else { return }
      contradicted.insert(oldest)
    }
    for pair in doubted { keepApart(pair) }
    for pair in finder.dismissed { keepApart(pair) }

    var groups = Groups(memory: finder.memory)
    var rest = joined.groups()[...]
    while !rest.isEmpty {
      var batch: [[Int]] = []
      var recordCount = 0
      while recordCount < NameIndex.sectionSize, let group = rest.popFirst() {
        batch.append(group)
        recordCount += group.count
      }
      try store.expect(records: 0)
      try finder.memory.temporarily {
        let stored = try finder.descriptions(batch.joined())
        for group in batch {
          if !contradicted.contains(group[0]), Self.agree(group.compactMap { stored[$0] }) {
            groups.agreeing.append(group)
          } else {
            groups.disagreeing.append(group)
          }
        }
      }
    }
    return groups
  }

  /// Whether every two records of the group can be one. A chain of pairs does not prove that: films of 1994 and 1996 each
  /// pair with one of 1995, but not with each other.
  private static func agree(_ group: [Description]) -> Bool {
    guard let rule = group.first?.resource.matchRule else { return true }
    let fields = rule.identifyingFields + [rule.maker].compactMap { $0 }
    let distinct = Dictionary(group.map { each in (fields.map { Namesakes.mark(of: each[$0]) }, each) }) { first, _ in
      first
    }.values
    return distinct.count <= 50
      && distinct.allSatisfy { first in distinct.allSatisfy { Resolver(first, $0).differingField == nil } }
  }
}

/// Ids that pairs have joined into groups: a disjoint-set forest in which the lowest id of a group is its root.
private struct JoinedIDs {
  private var parents: [Int: Int] = [:]

  var count: Int { parents.count }

  mutating func join(_ first: Int, _ second: Int) {
    let roots = [oldest(with: first) ?? first, oldest(with: second) ?? second]
    for root in roots { parents[root] = roots.min() }
  }

  /// The lowest id in the group of `id`, or `nil` if it is in no group.
  mutating func oldest(with id: Int) -> Int? {
    var current = id
    while let parent = parents[current] {
      guard parent != current else { return current }
      parents[current] = parents[parent]
      current = parent
    }
    return nil
  }

  mutating func groups() -> [[Int]] {
    Dictionary(grouping: parents.keys.sorted()) { oldest(with: $0) }.values.sorted { $0[0] < $1[0] }
  }
}
