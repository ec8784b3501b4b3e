import MarqueeModel

/// Collects the changes to records' counts of related records, so that each count is written once.
struct Counts {
  /// Above this many, a long run of writes settles them to limit its memory.
  static let pendingLimit = 450_000

  /// The records that an undo has yet to bring back. Their gains wait for them.
  var awaited = RecordSet()
  private var gains: [Relationship: [Int: Int]] = [:]

  var pendingCount: Int { gains.values.reduce(0) { $0 + $1.count } }

  mutating func add(_ gain: Int, across relationship: Relationship, of id: Int) {
    if relationship.isToMany { gains[relationship, default: [:]][id, default: 0] += gain }
  }

  mutating func settle(in store: any CatalogWriter) throws { try settle(exchange(&gains, with: [:]), in: store) }

  /// Settles the counts of some records alone.
  mutating func settle(_ resource: Resource, ids: Range<Int>, in store: any CatalogWriter) throws {
    for relationship in resource.relationships where gains[relationship] != nil {
      var taken: [Int: Int] = [:]
      for id in ids { taken[id] = gains[relationship]?.removeValue(forKey: id) }
      try settle([relationship: taken], in: store)
    }
  }

  private mutating func settle(_ taken: [Relationship: [Int: Int]], in store: any CatalogWriter) throws {
    for (relationship, gains) in taken {
      guard let counter = relationship.counter else { continue }
      var idsByGain: [Int: [Int]] = [:]
      for (id, gain) in gains {
        if awaited.contains(relationship.source, id) {
          add(gain, across: relationship, of: id)
        } else {
          idsByGain[gain, default: []].append(id)
        }
      }
      // A gain of zero is stored too: one link may have taken the place of another, which moves the link version.
      for (gain, ids) in idsByGain { try store.add(gain, to: counter, of: relationship.source, ids: ids.sorted()) }
    }
  }
}
