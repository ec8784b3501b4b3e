import Catalog
import CatalogModel

/// A sorted selection, as runs of rows to read one after another.
///
/// What follows a cursor is three runs: its ties, the values beyond it, and the unset ones. Each is an index seek,
/// which one condition with `OR` would not be. Relevance is three runs too, one a tier.
struct Listing {
  struct Run {
    let conditions: [SQL]
    let order: SQL
    /// The tier of relevance, from 1.
    var tier: Int?
  }

  private struct Key {
    let expression: SQL
    let isDescending: Bool
    let canBeUnset: Bool

    var order: SQL { "\(expression)\(raw: isDescending ? " DESC" : "")\(raw: canBeUnset ? " NULLS LAST" : "")" }
    var whenSet: Key { Key(expression: expression, isDescending: isDescending, canBeUnset: false) }

    func equals(_ value: Value) -> SQL { value == .null ? "\(expression) IS NULL" : "\(expression) = \(value)" }
    func isBeyond(_ value: Value) -> SQL { "\(expression) \(raw: isDescending ? "<" : ">") \(value)" }
  }

  private(set) var select: Select
  private(set) var runs: [Run] = []
  /// The record's columns, then its sort values except the id.
  private var columns: SQL
  private var keyCount = 0

  init(_ selection: Selection, sort: Sort, after cursor: Cursor?, wanted: Int, on connection: any Connection) throws {
    select = try Select(selection, wanted: wanted, on: connection)
    columns = select.recordColumns
    guard selection.search?.terms.isEmpty != true else { return }
    switch sort {
    case .keys(let keys): order(by: keys, after: cursor, where: select.matches(selection.search))
    case .relevance:
      let matches = selection.search.map { SearchPattern.tiers(of: $0).map { [connection.dialect.match($0)] } } ?? [[]]
      order(byTiers: matches, after: cursor)
    }
  }

  func statement(for run: Run, limit: Int?, offset: Int = 0) -> SQL {
    var rest: SQL = " ORDER BY \(run.order)"
    // Planners weigh a limit only when they can read it.
    if let limit { rest += " LIMIT \(raw: String(limit))" }
    if offset > 0 { rest += " OFFSET \(offset)" }
    return select.statement(columns, where: run.conditions, then: rest)
  }

  /// The place just after a row.
  func cursor(at row: any Row, in run: Run) -> Cursor {
    let start = select.recordColumnCount
    return Cursor(
      values: (run.tier.map { [.integer($0)] } ?? row.values(in: start..<start + keyCount)) + [row.value(at: 0)])
  }

  private mutating func order(byTiers matches: [[SQL]], after cursor: Cursor?) {
    let first = cursor?.values.first?.integer ?? 1
    for (tier, conditions) in zip(1..., matches) where tier >= first {
      let start: [SQL] = tier == first ? cursor?.values.last.map { ["\(select.id) > \($0)"] } ?? [] : []
      runs.append(Run(conditions: start + conditions, order: select.id, tier: tier))
    }
  }

  private mutating func order(by sortKeys: [SortKey], after cursor: Cursor?, where matches: [SQL]) {
    let keys = sortKeys.map { key in
      let expression = key.field == .id && key.source == .own ? select.id : select.column(for: key).key
      return Key(expression: expression, isDescending: key.isDescending, canBeUnset: key.canBeUnset)
    }
    keyCount = keys.count - 1
    for key in keys.dropLast() { columns += ", \(key.expression)" }
    func add(_ conditions: [SQL], order: some Collection<Key>) {
      runs.append(Run(conditions: conditions + matches, order: order.map(\.order).joined(", ")))
    }
    guard let values = cursor?.values, let first = keys.first, let value = values.first else {
      return add([], order: keys)
    }
    let rest = keys.dropFirst()
    if !rest.isEmpty { add([first.equals(value), Self.follows(values.dropFirst(), by: rest)], order: rest) }
    guard value != .null else { return }
    add([first.isBeyond(value)], order: [first.whenSet] + rest)
    if first.canBeUnset { add([first.equals(.null)], order: rest) }
  }

  private static func follows(_ values: ArraySlice<Value>, by keys: ArraySlice<Key>) -> SQL {
    guard let key = keys.first, let value = values.first else { return "1 = 0" }
    guard keys.count > 1 else { return key.isBeyond(value) }
    let tied: SQL = "(\(follows(values.dropFirst(), by: keys.dropFirst())) AND \(key.equals(value)))"
    guard value != .null else { return tied }
    return "(\(tied) OR \(key.isBeyond(value))\(key.canBeUnset ? " OR \(key.equals(.null))" as SQL : ""))"
  }
}
