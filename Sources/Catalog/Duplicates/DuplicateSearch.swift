import CatalogModel

/// Finds the pairs of records whose names have the same loose form. It reads every name once, and keeps only hashes.
package struct DuplicateSearch: Sendable {
  /// A record is compared with this many of its namesakes at most, so that a common name costs no more than a rare one.
  private static let neighbourLimit = 12

  /// One loose form of one record.
  private struct Entry {
    let hash: Int
    let id: Int
    let kind: LooseForm.Variant.Kind
  }

  private let view: View
  private let least: Confidence
  /// At least one record of each pair is among these.
  private let wanted: Selection

  package init(in view: View, atLeast least: Confidence, including wanted: Selection) {
    (self.view, self.least, self.wanted) = (view, least, wanted)
  }

  var resource: Resource { view.resource }

  /// The surest come first, and then the oldest.
  package func pairs(in store: any CatalogReader) throws -> [DuplicatePair] { try search(in: store).pairs }

  /// The records that pairs join, each group in ascending order.
  func groups(in store: any CatalogReader) throws -> (agreeing: [[Int]], disagreeing: [[Int]]) {
    let (pairs, candidates, keptApart) = try search(in: store)
    var neighbours: [Int: [Int]] = [:]
    for pair in pairs {
      neighbours[pair.olderID, default: []].append(pair.newerID)
      neighbours[pair.newerID, default: []].append(pair.olderID)
    }
    var (groups, places): ([[Int]], [Int: Int]) = ([], [:])
    for first in neighbours.keys.sorted() where places[first] == nil {
      var (group, pending): ([Int], [Int]) = ([], [first])
      while let id = pending.popLast() {
        guard places.updateValue(groups.count, forKey: id) == nil else { continue }
        group.append(id)
        pending += neighbours[id] ?? []
      }
      groups.append(group.sorted())
    }
    var disagreeing = Set(keptApart.compactMap { places[$0.olderID] == places[$0.newerID] ? places[$0.olderID] : nil })
    let judge = Judge(resource)
    disagreeing.formUnion(groups.indices.filter { judge?.agree(groups[$0].compactMap { candidates[$0] }) != true })
    return (groups.indices.filter { !disagreeing.contains($0) }.map { groups[$0] }, disagreeing.map { groups[$0] })
  }

  private func search(in store: any CatalogReader) throws -> (
    pairs: [DuplicatePair], candidates: [Int: Candidate], keptApart: Set<DistinctPair>
  ) {
    guard let judge = Judge(resource) else { return ([], [:], []) }
    let isFiltered = wanted.condition != .always || wanted.search != nil
    let wantedIDs = isFiltered ? Set(try store.ids(of: wanted)) : nil
    let groups = try namesakes(by: judge, in: store).filter { group in
      wantedIDs.map { ids in group.contains { ids.contains($0.id) } } ?? true
    }
    let candidates = try candidates(Set(groups.joined().map(\.id)).sorted(), fields: judge.comparedFields, in: store)
    let dismissed = try dismissedPairs(in: store)
    var best: [DistinctPair: DuplicatePair] = [:]
    // Pairs in which something disagrees too much. No chain may join them.
    var doubted: Set<DistinctPair> = []
    for group in groups {
      try store.expect(records: 0)
      // Those that agree in the deciding key come together.
      let members = group.compactMap { entry in
        candidates[entry.id].map { (entry: entry, record: $0, place: place(of: $0, by: judge)) }
      }
      .sorted { ($0.place, $0.entry.id) < ($1.place, $1.entry.id) }
      for (index, member) in members.enumerated() {
        for other in members[max(0, index - Self.neighbourLimit)..<index] {
          let ids = DistinctPair(member.entry.id, other.entry.id)
          guard !dismissed.contains(ids),
            let pair = judge.pair(other.record, member.record, kinds: (other.entry.kind, member.entry.kind))
          else { continue }
          if pair.ceiling < least { doubted.insert(ids) }
          guard pair.ceiling >= least, wantedIDs.map({ $0.contains(ids.olderID) || $0.contains(ids.newerID) }) ?? true,
            best[ids].map({ (pair.confidence, pair.ceiling) > ($0.confidence, $0.ceiling) }) ?? true
          else { continue }
          best[ids] = pair
        }
      }
    }
    let pairs = try weighSharedRecords(of: Array(best.values), by: judge, in: store).filter { $0.confidence >= least }
    return (
      pairs.sorted { ($1.confidence, $0.olderID, $0.newerID) < ($0.confidence, $1.olderID, $1.newerID) }, candidates,
      dismissed.union(doubted.subtracting(best.keys))
    )
  }

  private func place(of candidate: Candidate, by judge: Judge) -> String {
    let value = judge.likeness.decidingKey.flatMap { candidate.values[$0.field] }
    return value?.integer.map { $0.padded(to: 20) } ?? value?.text?.folded ?? ""
  }

  /// The groups of two or more records that share a loose form.
  private func namesakes(by judge: Judge, in store: any CatalogReader) throws -> [ArraySlice<Entry>] {
    var entries: [Entry] = []
    let selection = Selection(resource, where: view.narrowing(.always))
    try store.visitAll(in: selection, sort: .byID, as: Shape(resource, fields: judge.names)) { row, layout in
      let id = try row.integer(at: layout.idColumn)
      if id.isMultiple(of: 1024) { try store.expect(records: 0) }
      entries += try judge.looseForms(in: row, as: layout).map { Entry(hash: $0.text.hashValue, id: id, kind: $0.kind) }
    }
    entries.sort { $0.hash < $1.hash }
    var (groups, start): ([ArraySlice<Entry>], Int) = ([], 0)
    while start < entries.count {
      let group = entries[start...].prefix { $0.hash == entries[start].hash }
      if group.count > 1 { groups.append(group) }
      start = group.endIndex
    }
    return groups
  }

  private func candidates(_ ids: [Int], fields: [Field], in store: any CatalogReader) throws -> [Int: Candidate] {
    var found: [Int: Candidate] = [:]
    for chunk in ids.chunks() {
      try store.visitAll(
        in: Selection(resource, where: .field(.id, isIn: chunk)), sort: .byID, as: Shape(resource, fields: fields)
      ) { row, layout in
        let values = try layout.fields.map { ($0, try row.value(of: $0, at: $1)) }
        let id = try row.integer(at: layout.idColumn)
        found[id] = Candidate(id: id, values: Assignments(values.filter { $0 != .id && $1.isSet }))
      }
    }
    return found
  }

  /// A dismissal also holds for the record into which one of the two has been merged.
  private func dismissedPairs(in store: any CatalogReader) throws -> Set<DistinctPair> {
    let pairs = try store.distinctPairs(of: resource)
    guard try !pairs.isEmpty && store.hasMergedRecords(of: resource) else { return Set(pairs) }
    func current(_ id: Int) throws -> Int { try store.survivor(of: resource, id: id)?.id ?? id }
    return Set(try pairs.map { DistinctPair(try current($0.olderID), try current($0.newerID)) })
  }

  private func weighSharedRecords(of pairs: [DuplicatePair], by judge: Judge, in store: any CatalogReader) throws
    -> [DuplicatePair]
  {
    guard let relationship = judge.likeness.sharedRelationship.flatMap(resource.relationship(named:)) else {
      return pairs
    }
    let doubtful = Set(pairs.filter { $0.confidence < $0.ceiling }.flatMap { [$0.olderID, $0.newerID] })
    var related: [Int: Set<Int>] = [:]
    for chunk in doubtful.sorted().chunks() {
      for (id, relations) in try Relations.read(relationship, of: chunk, in: store) {
        related[id] = Set(relations.targetIDs)
      }
    }
    return pairs.map { pair in
      guard let older = related[pair.olderID], let newer = related[pair.newerID], !older.isDisjoint(with: newer) else {
        return pair
      }
      var pair = pair
      pair.raise(because: "They share some of their \(relationship.name).")
      return pair
    }
  }
}
