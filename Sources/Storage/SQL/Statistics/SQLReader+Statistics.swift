import MarqueeModel
import MarqueeServices

extension SQLReader {
  /// An inner query gives a row for each record in each of its groups, and an outer one sums them up.
  /// Texts that fold alike are one group, shown in the spelling that sorts first.
  final func visitGroups(
    of selection: Selection, by groupings: [Grouping], figures: [Figure], _ visit: (Group) throws -> Void
  ) throws {
    if selection.resource.isOwned || groupings.flatMap(\.path).contains(where: \.target.isOwned) {
      mayHaveReadShared = true
    }
    var (select, arguments) = try select(selection)
    // Two related records may have one value, and the record still counts once for it.
    let mayRepeat = groupings.contains { $0.path.contains(where: \.isToMany) }
    var inner: [SQL] = ["a.id"]
    var outer: [SQL] = ["count(*)"]
    func add(_ value: SQL, as name: SQL) {
      inner.append(mayRepeat ? "min(\(value)) AS \(name)" : "\(value) AS \(name)")
    }

    let keys = groupings.indices.map { SQL(raw: "key\($0)") }
    for (place, grouping) in groupings.enumerated() {
      let column = select.column(of: grouping, prefix: place == 0 ? "x" : "y")
      inner.append("\(arguments.add(key(of: column, for: grouping)).sql) AS \(keys[place])")
      if grouping.field.isFolded { add(column.value, as: "shown_\(keys[place])") }
      outer += [keys[place], grouping.field.isFolded ? "min(shown_\(keys[place]))" : keys[place]]
    }
    let aggregates = figures.enumerated().map { place, figure in
      let name = SQL(raw: "value\(place)")
      add(select.column(of: figure.key.field, at: figure.key.source).value, as: name)
      return Aggregate(figure, of: name)
    }
    outer += aggregates.flatMap(\.columns)
    let rows = select.statement(
      inner.joined(", "), where: select.matches, then: mayRepeat ? " GROUP BY a.id, \(keys.joined(", "))" : "")
    let grouping: SQL = keys.isEmpty ? "" : " GROUP BY \(keys.joined(", "))"
    try connection.stream("SELECT \(outer.joined(", ")) FROM (\(rows.filled(with: arguments))) members\(grouping)") {
      row in
      var column = 1 + 2 * keys.count
      let amounts = try aggregates.map { aggregate in
        defer { column += aggregate.columns.count }
        return try aggregate.amount(in: row, at: column)
      }
      try visit(
        Group(
          keys: keys.indices.map { row.value(at: 2 + 2 * $0) },
          sortKeys: keys.indices.map { row.value(at: 1 + 2 * $0) },
          count: try row.integer(at: 0), amounts: amounts))
    }
  }

  private func key(of column: Column, for grouping: Grouping) -> SQL {
    let value = column.value
    switch grouping.step {
    case nil: return column.field.isFolded ? column.folded : value
    case .integers(let size):
      // SQL divides towards zero.
      let size = SQL(raw: String(size))
      return "\(value) / \(size) - CASE WHEN \(value) % \(size) < 0 THEN 1 ELSE 0 END"
    case .decimals(let size):
      // PostgreSQL fails on a quotient that is too small or too large for a decimal. In binary, 0.3 / 0.1 is just below
      // 3.
      let half = SQL(raw: String(size / 2))
      let huge = SQL(raw: String(size * 1e14))
      let size = SQL(raw: String(size))
      return """
        CASE WHEN abs(\(value)) >= \(huge) THEN \(value) WHEN abs(\(value)) >= \(half) \
        THEN floor(\(value) / \(size) + abs(\(value) / \(size)) * 1e-15) * \(size) \
        WHEN \(value) < 0 THEN -\(size) WHEN \(value) >= 0 THEN 0.0 END
        """
    case .year, .month, .day:
      let (length, divisor) =
        grouping.step == .year ? ("4", "10000") : grouping.step == .month ? ("7", "100") : ("10", "1")
      // A date is stored as text, and a timestamp as seconds since 1970.
      guard column.field.storage == .integer else { return "substr(\(value), 1, \(raw: length))" }
      return "\(dialect.day(ofTimestamp: value, in: grouping.timeZone)) / \(raw: divisor)"
    }
  }
}
