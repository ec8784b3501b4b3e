/// The order of the groups of statistics. Unset values come last in both directions, and ties go by the keys.
package struct GroupOrder: Sendable {
  private enum Column: Sendable {
    case key(Int), count, figure(Int)
  }

  private var columns: [(column: Column, isDescending: Bool)] = []

  /// - Parameter names: Each is a grouping, `count` or a figure, with a `-` in front if it is descending.
  package init(_ names: [String], groupings: [Grouping], figures: [Figure]) throws(InvalidValue) {
    guard names.count <= QueryLimits.sortKeys else {
      throw InvalidValue("has over the limit of \(QueryLimits.sortKeys) keys")
    }
    let keys = groupings.enumerated().map { (name: $1.name, column: Column.key($0)) }
    let known = [("count", .count)] + keys + figures.enumerated().map { (name: $1.name, column: Column.figure($0)) }
    for signed in names.isEmpty ? ["-count"] : names {
      let name = String(signed.trimmingPrefix("-").prefix { $0 != ":" })
      let named = known.first { $0.name == name } ?? keys.first { "by.\($0.name)" == name }
      guard let column = named?.column else {
        throw InvalidValue(
          "names \(name.quoted), which this request does not work out. Use one of: \(known.map(\.name).joined(separator: ", "))."
        )
      }
      columns.append((column, signed.hasPrefix("-")))
    }
    columns += keys.map { ($0.column, false) }
  }

  package func precedes(_ left: Group, _ right: Group) -> Bool {
    for (column, isDescending) in columns {
      func compare<Key: Comparable>(_ key: (Group) -> Key?) -> Bool? {
        let first = key(left)
        let second = key(right)
        guard first != second else { return nil }
        guard let first, let second else { return second == nil }
        return isDescending ? first > second : first < second
      }
      let verdict: Bool? =
        switch column {
        case .count: compare { $0.count }
        case .figure(let place): compare { $0.amounts[place] }
        case .key(let place): compare { $0.sortKeys[place].amount } ?? compare { $0.sortKeys[place].text }
        }
      if let verdict { return verdict }
    }
    return false
  }
}

extension Value {
  package var amount: Amount? {
    switch self {
    case .integer(let number): .whole(Int128(number))
    case .decimal(let number): .decimal(number)
    case .null, .text, .list: nil
    }
  }
}
