/// What a record must satisfy. Logic has two values: a test of an unset field is false.
indirect enum Filter {
  case and([Filter])
  case or([Filter])
  case not(Filter)
  case comparison(Comparison)
  /// Holds when some related record satisfies the filter.
  case related(Step, Filter)

  static var always: Filter { .and([]) }

  /// How deeply brackets nest in its SQL.
  fileprivate var depth: Int {
    switch self {
    case .and(let parts), .or(let parts): 1 + (parts.map(\.depth).max() ?? 0)
    case .not(let inner), .related(_, let inner): 1 + inner.depth
    case .comparison: 1
    }
  }
}

/// Turns a filter into SQL.
///
/// A step either looks up each record's related rows with `EXISTS`, or collects the matching rows once as a named set.
/// Sets keep the time linear however many to-many steps nest. They also stand side by side in the `WITH` clause, where
/// nested subqueries would overflow the 100 entries of the stack of SQLite's parser.
struct FilterCompiler {
  /// The most `EXISTS` inside each other.
  private static let lookUpDepth = 2

  private var sets: [SQL] = []

  /// The `WITH` clause for the filters compiled so far.
  var prelude: SQL { sets.isEmpty ? "" : "WITH \(sets.joined(by: ", ")) " }

  /// - Parameters:
  ///   - depth: How many `EXISTS` are around it. The record's alias is `a` outside them, and `b1` or `b2` inside.
  ///   - isForFewRows: Whether so few records are tested that looking up their to-many relationships is cheaper.
  mutating func sql(for filter: Filter, depth: Int = 0, isForFewRows: Bool = false) -> SQL {
    let alias = Self.alias(at: depth)
    func joining(_ parts: [Filter], by word: String) -> SQL {
      // The parser's stack stays lowest if the deepest operand comes first.
      let terms = parts.sorted { $0.depth > $1.depth }.map { sql(for: $0, depth: depth, isForFewRows: isForFewRows) }
      return terms.count == 1 ? terms[0] : "(\(terms.joined(by: word)))"
    }
    switch filter {
    case .and(let parts): return parts.isEmpty ? "1" : joining(parts, by: " AND ")
    case .or(let parts): return parts.isEmpty ? "0" : joining(parts, by: " OR ")
    case .not(let inner): return "(\(sql(for: inner, depth: depth, isForFewRows: isForFewRows))) IS NOT 1"
    case .comparison(let comparison): return comparison.sql(on: alias)
    case .related(let step, let inner) where depth < Self.lookUpDepth && (isForFewRows || !step.relationship.toMany):
      let target = Self.alias(at: depth + 1)
      let passes = sql(for: inner, depth: depth + 1, isForFewRows: isForFewRows && !step.relationship.toMany)
      // The `+` keeps SQLite from choosing the index of a tested field over that of the relationship.
      return """
        EXISTS (SELECT 1 FROM \(step.rows(as: target)) \
        WHERE +(\(passes)) AND \(step.pointer(of: target)) = \(step.sourceColumn(of: alias)))
        """
    case .related(let step, let inner):
      let passes = sql(for: inner)
      let name = SQL(raw: "set\(sets.count)")
      let rows = step.rows(as: "a", startingAtTarget: true)
      sets.append("\(name) AS (SELECT \(step.pointer(of: "a")) FROM \(rows) WHERE \(passes))")
      return "\(step.sourceColumn(of: alias)) IN \(name)"
    }
  }

  private static func alias(at depth: Int) -> SQL { SQL(raw: depth == 0 ? "a" : "b\(depth)") }
}
