import CatalogModel

/// The records that share one label, reduced to the values that tell them apart.
///
/// A large group is searched through hash tables, so that matching each of its members costs no more than matching one.
final class Namesakes {
  /// A hash of a value in its folded form.
  typealias Mark = Int
  /// The marks that are allowed at some places of a member's list of marks.
  typealias Wanted = [Int: [Mark]]

  /// The mark of a field that has no value.
  static let unset: Mark = 0
  /// Below this size it is quicker to look at every member than to build a table.
  static let largeSize = 12

  private var members: [Int: [Mark]] = [:]
  /// For each list of places that has been searched, the members by their marks at those places.
  private var tables: [[Int]: [[Mark]: Set<Int>]] = [:]

  var isEmpty: Bool { members.isEmpty }
  var isLarge: Bool { members.count >= Self.largeSize }

  static func mark(of value: Value?) -> Mark {
    switch value {
    case .integer(let number): number.hashValue | 1
    case .decimal(let number): number.hashValue | 1
    case .text(let text): text.folded.hashValue | 1
    case .list, .null, nil: unset
    }
  }

  func contains(_ id: Int) -> Bool { members[id] != nil }

  /// Adds or replaces a member, or removes it if `marks` is `nil`.
  func set(_ id: Int, marks: [Mark]?) {
    for places in Array(tables.keys) {
      if let old = members[id] { tables[places]?[places.map { old[$0] }]?.remove(id) }
      if let marks { tables[places]?[places.map { marks[$0] }, default: []].insert(id) }
    }
    members[id] = marks
  }

  /// The ids of the members that have the wanted marks, in sets that are not empty.
  func groups(with wanted: Wanted) -> [Set<Int>] {
    guard isLarge else {
      return members.filter { _, marks in wanted.allSatisfy { $1.contains(marks[$0]) } }.map { [$0.key] }
    }
    let places = wanted.keys.sorted()
    if tables[places] == nil {
      tables[places] = Dictionary(grouping: members) { member in places.map { member.value[$0] } }
        .mapValues { Set($0.map(\.key)) }
    }
    let combinations = places.reduce([[Mark]()]) { starts, place in
      starts.flatMap { start in wanted[place, default: []].map { start + [$0] } }
    }
    return combinations.compactMap { tables[places]?[$0] }.filter { !$0.isEmpty }
  }
}
