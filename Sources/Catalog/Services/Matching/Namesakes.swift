import MarqueeModel

/// The records that share one label or one parent, reduced to the values that tell them apart.
///
/// A large group is searched through hash tables, so that matching each of its members costs no more than matching one.
final class Namesakes {
  /// A hash of a value in its folded form.
  typealias Mark = Int
  /// What is allowed at some places of a member's list of marks: one mark, or `unset`, or both.
  typealias Wanted = [Int: [Mark]]

  /// The mark of a field that has no value.
  static let unset: Mark = 0
  /// From this size on, a group is worth keeping until the request ends.
  static let largeSize = 12
  /// Below this size it is nearly as quick to look at every member, and a table would take many times their memory.
  private static let tableSize = 64

  /// The tables are all dropped when there are this many, to limit their memory.
  private static let tableLimit = 16

  /// The members by their marks at some places.
  private struct Table {
    var ids: [[Mark]: Set<Int>] = [:]
    /// Which of the places are unset, in each combination that some member has had.
    var unsetPatterns: Set<[Bool]> = []

    mutating func insert(_ id: Int, marks: [Mark]) {
      ids[marks, default: []].insert(id)
      unsetPatterns.insert(marks.map { $0 == unset })
    }
  }

  private var members: [Int: [Mark]] = [:]
  /// A table for each list of places that has been searched.
  private var tables: [[Int]: Table] = [:]

  var isEmpty: Bool { members.isEmpty }
  var isLarge: Bool { members.count >= Self.largeSize }

  static func mark(of value: Value?) -> Mark {
    switch value {
    case .integer(let number): number.hashValue | 1
    case .decimal(let number): number.hashValue | 1
    case .text(let text): text.folded.hashValue | 1
    case .list(let entries): entries.isEmpty ? unset : Set(entries.map(\.folded)).hashValue | 1
    case .null, nil: unset
    }
  }

  func contains(_ id: Int) -> Bool { members[id] != nil }

  /// Adds or replaces a member, or removes it if `marks` is `nil`.
  func set(_ id: Int, marks: [Mark]?) {
    for places in Array(tables.keys) {
      if let old = members[id] { tables[places]?.ids[places.map { old[$0] }]?.remove(id) }
      if let marks { tables[places]?.insert(id, marks: places.map { marks[$0] }) }
    }
    members[id] = marks
  }

  /// The ids of the members that have the wanted marks, in sets that are not empty.
  func groups(with wanted: Wanted) -> [Set<Int>] {
    guard members.count >= Self.tableSize else {
      return members.filter { _, marks in wanted.allSatisfy { $1.contains(marks[$0]) } }.map { [$0.key] }
    }
    return groupsByMarks(with: wanted).map(\.ids)
  }

  /// The same, narrowed down by each preferred mark that some of them have. Of those, it gives the members that have all
  /// the tie-breakers, or else any of them, or else all.
  func best(with wanted: Wanted, preferring preferred: [(Int, Mark)], then tieBreakers: [(Int, Mark)]) -> [Set<Int>] {
    var wanted = wanted
    func requiring(_ marks: [(Int, Mark)]) -> Wanted { wanted.merging(marks.map { ($0, [$1]) }) { $1 } }
    for mark in preferred where !groups(with: requiring([mark])).isEmpty { wanted = requiring([mark]) }
    var found = groups(with: requiring(tieBreakers))
    if found.isEmpty { found = tieBreakers.flatMap { groups(with: requiring([$0])) } }
    return found.isEmpty ? groups(with: wanted) : found
  }

  /// The members that have the wanted marks, grouped by the marks that they have at those places.
  func groupsByMarks(with wanted: Wanted) -> [(marks: [Mark], ids: Set<Int>)] {
    let places = wanted.keys.sorted()
    let table = table(for: places)
    return table.unsetPatterns.compactMap { pattern in
      let marks = zip(places, pattern).compactMap { place, isUnset in
        wanted[place]?.first { ($0 == Self.unset) == isUnset }
      }
      guard marks.count == places.count, let ids = table.ids[marks], !ids.isEmpty else { return nil }
      return (marks, ids)
    }
  }

  private func table(for places: [Int]) -> Table {
    if let known = tables[places] { return known }
    var table = Table()
    for (id, marks) in members { table.insert(id, marks: places.map { marks[$0] }) }
    if tables.count == Self.tableLimit { tables = [:] }
    tables[places] = table
    return table
  }
}
