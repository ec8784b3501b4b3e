import MarqueeModel

/// Adds up the changes to records' counts of related records, so that each count is written once.
final class Counts: WriteObserver {
  /// A long run of writes stores the pending changes once there are more than this, to limit its memory.
  private static let pendingLimit = 450_000

  private let store: any CatalogWriter
  /// An undo may restore a link before the record at its other end.
  private let mayLinkMissingRecords: Bool
  /// By relationship and by record, how many related records the record has gained.
  private var gains: [Relationship: [Int: Int]] = [:]
  /// The gains of records that an undo will restore later. They are held until the record exists.
  private var held: [Relationship: [Int: Int]] = [:]

  init(store: any CatalogWriter, context: WriteContext) {
    self.store = store
    mayLinkMissingRecords = context.isUndo
  }

  func observe(_ mutation: Mutation) {
    mutation.forEachTouchedRelationship { relationship, id, gain in
      if relationship.counter != nil { gains[relationship, default: [:]][id, default: 0] += gain }
    }
    guard !held.isEmpty, case .create(let record, _, _) = mutation else { return }
    for relationship in record.resource.relationships {
      guard let gain = held[relationship]?.removeValue(forKey: record.id) else { continue }
      gains[relationship, default: [:]][record.id, default: 0] += gain
    }
  }

  func settle() throws { if !gains.isEmpty { try store(exchange(&gains, with: [:])) } }

  func settleIfMany() throws {
    if gains.values.reduce(0, { $0 + $1.count }) > Self.pendingLimit { try settle() }
  }

  /// Stores the pending changes to the counts of these records only.
  func settle(_ resource: Resource, ids: Range<Int>) throws {
    for relationship in resource.relationships where gains[relationship] != nil {
      var taken: [Int: Int] = [:]
      for id in ids { taken[id] = gains[relationship]?.removeValue(forKey: id) }
      try store([relationship: taken])
    }
  }

  private func store(_ taken: [Relationship: [Int: Int]]) throws {
    for (relationship, gains) in taken {
      guard let counter = relationship.counter else { continue }
      let existing = mayLinkMissingRecords ? try store.existingIDs(of: relationship.source, among: gains.keys) : nil
      var idsByGain: [Int: [Int]] = [:]
      for (id, gain) in gains {
        if existing?.contains(id) == false {
          held[relationship, default: [:]][id, default: 0] += gain
        } else {
          idsByGain[gain, default: []].append(id)
        }
      }
      // A gain of zero is stored too. One link may have replaced another, and that must raise the link version.
      for (gain, ids) in idsByGain { try store.add(gain, to: counter, of: relationship.source, ids: ids.sorted()) }
    }
  }
}
