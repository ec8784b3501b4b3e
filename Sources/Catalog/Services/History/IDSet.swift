import MarqueeModel

/// A set of ids that takes about two bits for each when they lie close together, as those of an import do.
struct IDSet {
  /// Each word has a bit for each of 64 ids.
  private var words: [Int: UInt64] = [:]

  var count: Int { words.values.reduce(0) { $0 + $1.nonzeroBitCount } }

  func contains(_ id: Int) -> Bool { words[id >> 6].map { $0 & Self.bit(of: id) != 0 } ?? false }
  mutating func insert(_ id: Int) { words[id >> 6, default: 0] |= Self.bit(of: id) }
  mutating func remove(_ id: Int) { words[id >> 6]? &= ~Self.bit(of: id) }

  /// In ascending order.
  var ranges: [ClosedRange<Int>] {
    var ranges: [ClosedRange<Int>] = []
    for (place, word) in words.sorted(by: { $0.key < $1.key }) {
      for id in place << 6...(place << 6 + 63) where word & Self.bit(of: id) != 0 {
        if let last = ranges.last, last.upperBound == id - 1 {
          ranges[ranges.count - 1] = last.lowerBound...id
        } else {
          ranges.append(id...id)
        }
      }
    }
    return ranges
  }

  private static func bit(of id: Int) -> UInt64 { 1 << UInt64(id & 63) }
}

/// Records of any resources, by their ids.
struct RecordSet {
  private(set) var sets: [Resource: IDSet] = [:]

  func contains(_ resource: Resource, _ id: Int) -> Bool { sets[resource]?.contains(id) == true }
  mutating func insert(_ resource: Resource, _ id: Int) { sets[resource, default: IDSet()].insert(id) }
  mutating func remove(_ resource: Resource, _ id: Int) { sets[resource]?.remove(id) }

  /// In ascending order.
  func ids(of resource: Resource) -> [Int] { Array((sets[resource]?.ranges ?? []).joined()) }
}
