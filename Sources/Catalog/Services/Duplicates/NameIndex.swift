import MarqueeModel

/// The records that share a loose form of a name with another record, in the order in which they are compared.
///
/// It reads every name once, and keeps only hashes. Entries with the same hash, called namesakes, are adjacent and
/// sorted by their year, or by another key. Each is compared with the few before it.
struct NameIndex {
  /// One loose form of one record.
  struct Entry {
    let hash: Int
    let id: Int
    /// Sorts the entry among its namesakes, so that records that agree in that key come together.
    fileprivate var rank: Int32
    fileprivate let hasOtherForms: Bool
    /// Whether the record meets the search's filter.
    fileprivate(set) var isWanted: Bool
  }

  /// The positions of two entries that are to be compared.
  struct Comparison: Equatable {
    let earlier: Int
    let later: Int
  }

  /// Namesakes that are few enough to be loaded together.
  struct Section {
    let positions: Range<Int>
    /// No comparison of the section involves an older record than this one.
    let lowestID: Int
  }

  /// Each record is compared with at most this many of the namesakes before it, so that a common name costs no more per
  /// record than a rare one.
  private static let neighbourLimit = 12
  static let sectionSize = 250

  private(set) var entries: [Entry] = []
  /// In the order of their `lowestID`.
  private(set) var sections: [Section] = []
  /// Where the entries of each record with several loose forms are, in ascending order.
  private var positionsByID: [Int: [Int]] = [:]

  /// - Parameter wanted: A group of namesakes is left out unless one of its records is in this selection.
  init(
    of resource: Resource, including wanted: Selection, in store: any CatalogReader,
    memory: WorkingMemory
  )
    throws
  {
    try memory.temporarily {
      try readNames(of: resource, in: store, memory: memory)
      try mark(wanted, in: store)
      entries.sort { ($0.hash, $0.rank, $0.id) < ($1.hash, $1.rank, $1.id) }
      keepNamesakes()
    }
    try memory.add(entries.capacity * MemoryLayout<Entry>.stride + sections.capacity * MemoryLayout<Section>.stride)
    for (position, entry) in entries.enumerated() where entry.hasOtherForms {
      try memory.add(128)
      positionsByID[entry.id, default: []].append(position)
    }
  }

  func ids(of comparison: Comparison) -> DistinctPair {
    DistinctPair(entries[comparison.earlier].id, entries[comparison.later].id)
  }

  /// Returns the comparisons to make in a section. Two records that share several loose forms are compared in only one
  /// section.
  func comparisons(in section: Section) -> [Comparison] {
    section.positions.flatMap { later in
      neighbours(of: later).prefix { $0 < later }.map { Comparison(earlier: $0, later: later) }
    }
    .filter { firstComparison(ofSameRecordsAs: $0) == $0 }
  }

  /// The comparison under the first loose form by which the two records are neighbours.
  private func firstComparison(ofSameRecordsAs comparison: Comparison) -> Comparison? {
    let ids = ids(of: comparison)
    guard positionsByID[ids.newerID] != nil, let positions = positionsByID[ids.olderID] else { return comparison }
    for position in positions {
      guard let other = neighbours(of: position).first(where: { entries[$0].id == ids.newerID }) else { continue }
      return Comparison(earlier: min(position, other), later: max(position, other))
    }
    return nil
  }

  /// The other records that have the name which the two share, or `nil` if they are too many to compare.
  func namesakes(beside comparison: Comparison) -> [Int]? {
    let near = neighbours(of: comparison.later)
    guard near.count <= Self.neighbourLimit else { return nil }
    return near.filter { $0 != comparison.earlier && $0 != comparison.later }.map { entries[$0].id }
  }

  /// The positions of the namesakes on both sides of an entry, and its own.
  private func neighbours(of position: Int) -> Range<Int> {
    let hash = entries[position].hash
    let near = (position - Self.neighbourLimit..<position + Self.neighbourLimit + 1).clamped(to: entries.indices)
    return near.drop { entries[$0].hash != hash }.prefix { entries[$0].hash == hash }
  }

  /// Leaves the entries in the order of their ids.
  private mutating func readNames(
    of resource: Resource, in store: any CatalogReader, memory: WorkingMemory
  )
    throws
  {
    let rule = resource.matchRule
    let key = rule.year ?? rule.keys.first { !$0.isUnique }
    let fields = resource.fields.filter {
      resource.nameFields.contains($0) || $0 == key || rule.place?.fields.contains($0) == true
    }
    // Until all values of the key are known, an entry's rank is the number under which its value was first seen.
    var numbers: [Value: Int32] = [:]
    let selection = Selection(resource, where: .always)
    try store.scan(selection, as: Shape(resource, fields: fields)) { row, layout in
      let id = try row.integer(at: layout.idColumn)
      let value = try layout.fields.first { $0.0 == key }.map { try row.value(of: $0.0, at: $0.1) } ?? .null
      let number = numbers[value] ?? Int32(clamping: numbers.count)
      if number == numbers.count {
        try memory.add(3 * value.footprint)
        numbers[value] = number
      }
      let names = try layout.fields.filter { resource.nameFields.contains($0.0) }.flatMap {
        try row.value(of: $0, at: $1).texts
      }
      var forms = Set(
        names.flatMap(rule.form.variants).map { NameAgreement.key(of: $0, triesNear: resource.nameKeys != nil) })
      // Two episodes in one place are compared whatever they are called.
      let place = try layout.fields.filter { rule.place?.fields.contains($0.0) == true }.map {
        ($0, try row.value(of: $0, at: $1))
      }
      if !place.isEmpty, place.allSatisfy({ $1.isSet || $0 == rule.place?.season }) {
        forms.insert(place.map(\.1).hashValue)
      }
      // An array takes twice its size while it grows, and half as much again while it is sorted.
      try memory.add(2 * forms.count * MemoryLayout<Entry>.stride)
      for form in forms {
        entries.append(Entry(hash: form, id: id, rank: number, hasOtherForms: forms.count > 1, isWanted: false))
      }
    }
    let ranks = Self.ranks(of: numbers)
    for position in entries.indices { entries[position].rank = ranks[Int(entries[position].rank)] }
  }

  /// Returns the sort rank of each value, indexed by the value's number. Texts that fold alike have the same rank.
  private static func ranks(of numbers: [Value: Int32]) -> [Int32] {
    let sorted = numbers.map { (text: $0.integer?.padded(to: 20) ?? $0.text?.folded ?? "", number: Int($1)) }
      .sorted { $0.text < $1.text }
    var ranks = [Int32](repeating: 0, count: sorted.count)
    for (previous, next) in zip(sorted, sorted.dropFirst()) {
      ranks[next.number] = ranks[previous.number] + (next.text == previous.text ? 0 : 1)
    }
    return ranks
  }

  private mutating func mark(_ wanted: Selection, in store: any CatalogReader) throws {
    guard wanted.condition != .always || wanted.search != nil else {
      for position in entries.indices { entries[position].isWanted = true }
      return
    }
    var position = 0
    try store.scan(wanted, as: Shape(wanted.resource, fields: [.id])) { row, layout in
      let id = try row.integer(at: layout.idColumn)
      while position < entries.count, entries[position].id <= id {
        entries[position].isWanted = entries[position].id == id
        position += 1
      }
    }
  }

  /// Drops the entries that nothing is compared with, and divides the rest into sections.
  private mutating func keepNamesakes() {
    var kept: [Entry] = []
    var rest = entries[...]
    while let hash = rest.first?.hash {
      let namesakes = rest.prefix { $0.hash == hash }
      rest = rest.dropFirst(namesakes.count)
      guard namesakes.count > 1, namesakes.contains(where: \.isWanted) else { continue }
      let first = kept.count
      kept += namesakes
      for start in stride(from: first, to: kept.count, by: Self.sectionSize) {
        let end = min(start + Self.sectionSize, kept.count)
        let lowestID = kept[max(first, start - Self.neighbourLimit)..<end].reduce(Int.max) { min($0, $1.id) }
        sections.append(Section(positions: start..<end, lowestID: lowestID))
      }
    }
    entries = kept
    sections.sort { $0.lowestID < $1.lowestID }
  }
}
