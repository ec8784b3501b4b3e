import MarqueeModel
import MarqueeServices

/// The compiled statements for a sorted selection, as runs of rows to read one after another.
///
/// The rows after a cursor are three runs: those that tie with the cursor in the first sort key, those with a later
/// value, and those with no value. Each run is an index seek, which one condition with `OR` would not be. Relevance is
/// three runs too, one for each tier.
final class Listing {
  /// Everything that decides the statements. Requests of one form share a listing.
  struct Form: Hashable {
    let selection: SelectionForm
    let shape: Shape
    let sort: Sort
    var shuffle: Shuffle?
    /// The cursor's values, with `nil` for each that is unset.
    var cursor: [Fragment?] = []
    /// Under relevance, the tier that the cursor is in.
    var firstTier = 1
    /// The limit is written into the SQL text, because the database's planner takes a limit into account only if it is
    /// a literal.
    var limit: Int?
    var offset: Fragment?
  }

  struct Run {
    let rows: Template
    /// Counts the run's rows, for an offset that reaches past them.
    let count: Template
    /// The tier of relevance, from 1.
    let tier: Int?
  }

  private struct Key {
    let expression: SQL
    let isDescending: Bool
    let canBeUnset: Bool
    /// Whether an index may hold it, so that separate runs can be seeks.
    var isStored = true

    var order: SQL { "\(expression)\(raw: isDescending ? " DESC" : "")\(raw: canBeUnset ? " NULLS LAST" : "")" }
    var whenSet: Key { Key(expression: expression, isDescending: isDescending, canBeUnset: false) }

    func equals(_ value: SQL?) -> SQL { value.map { "\(expression) = \($0)" } ?? "\(expression) IS NULL" }
    func isBeyond(_ value: SQL) -> SQL { "\(expression) \(raw: isDescending ? "<" : ">") \(value)" }
  }

  private typealias Part = (conditions: [SQL], order: SQL, tier: Int?)

  let layout: Layout
  let runs: [Run]
  /// The columns after the layout's, which hold a row's sort values except the id.
  private let keyColumns: Range<Int>

  init(_ form: Form) {
    layout = Layout(form.shape, through: form.selection.scope?.relationship.junction)
    var select = Select(form.selection)
    var columns = layout.sources.map { select.column(of: $0.field, at: $0.place).value }
    let cursor = form.cursor.map { $0?.sql }
    let parts: [Part]
    switch form.sort {
    case .relevance:
      parts = Self.tiers(
        of: form.selection.matches?.map { [$0.sql] } ?? [[]], from: form.firstTier, after: cursor.last ?? nil,
        id: select.id)
    case .keys(let sortKeys), .shuffled(let sortKeys, _):
      var keys = sortKeys.map { key in
        let isID = key.field == .id && key.source == .own
        let expression = isID ? select.id : select.column(of: key.field, at: key.source).key
        return Key(expression: expression, isDescending: key.isDescending, canBeUnset: key.canBeUnset)
      }
      if let shuffle = form.shuffle {
        keys.append(
          Key(expression: shuffle.key(of: select.id), isDescending: false, canBeUnset: false, isStored: false))
        keys.append(Key(expression: select.id, isDescending: false, canBeUnset: false))
      }
      columns += keys.dropLast().map(\.expression)
      parts = Self.runs(sortedBy: keys, after: cursor).map { ($0 + select.matches, $1.map(\.order).joined(", "), nil) }
    }
    keyColumns = layout.sources.count..<columns.count
    var window: SQL = form.limit.map { " LIMIT \(raw: String($0))" } ?? ""
    if let offset = form.offset { window += " OFFSET \(offset.sql)" }
    runs = parts.map { conditions, order, tier in
      Run(
        rows: select.statement(columns.joined(", "), where: conditions, then: " ORDER BY \(order)\(window)"),
        count: select.statement("count(*)", where: conditions), tier: tier)
    }
  }

  /// The place just after a row.
  func cursor(at row: any Row, in run: Run) -> Cursor {
    Cursor(values: (run.tier.map { [.integer($0)] } ?? row.values(in: keyColumns)) + [row.value(at: layout.idColumn)])
  }

  private static func tiers(of matches: [[SQL]], from first: Int, after lastID: SQL?, id: SQL) -> [Part] {
    zip(1..., matches).filter { $0.0 >= first }.map { tier, conditions in
      let start: [SQL] = tier == first ? lastID.map { ["\(id) > \($0)"] } ?? [] : []
      return (start + conditions, id, tier)
    }
  }

  private static func runs(sortedBy keys: [Key], after values: [SQL?]) -> [(conditions: [SQL], order: [Key])] {
    guard let first = keys.first, let value = values.first else { return [([], keys)] }
    guard first.isStored else { return [([follows(values[...], by: keys[...])], keys)] }
    let rest = keys.dropFirst()
    var runs: [(conditions: [SQL], order: [Key])] = []
    if !rest.isEmpty { runs.append(([first.equals(value), follows(values.dropFirst(), by: rest)], Array(rest))) }
    guard let value else { return runs }
    runs.append(([first.isBeyond(value)], [first.whenSet] + rest))
    if first.canBeUnset { runs.append(([first.equals(nil)], Array(rest))) }
    return runs
  }

  private static func follows(_ values: ArraySlice<SQL?>, by keys: ArraySlice<Key>) -> SQL {
    guard let key = keys.first, let value = values.first else { return "1 = 0" }
    guard keys.count > 1 else { return value.map(key.isBeyond) ?? "1 = 0" }
    let tied: SQL = "(\(follows(values.dropFirst(), by: keys.dropFirst())) AND \(key.equals(value)))"
    guard let value else { return tied }
    return "(\(tied) OR \(key.isBeyond(value))\(key.canBeUnset ? " OR \(key.equals(nil))" as SQL : ""))"
  }
}
