import MarqueeModel

/// A page of a list that is in the order of its ids.
///
/// If its only condition crosses a many-to-many relationship, the links alone say which ids are on the page. Picking
/// the lowest of them is several times cheaper than collecting them all for `IN`.
struct PageByID {
  /// Multiplies the number of matches that the planner is told to expect, so that it accepts more links before it
  /// switches to `EXISTS`. On the benchmark's catalog the two plans then cost the same where it switches.
  private static let advantage = 5
  private static let largestCount = 2000

  let relationship: Relationship
  /// How many ids are needed: those before the page, those on it, and one to show that it is not the last.
  private let count: Int
  private let isDescending: Bool
  private let lastID: Int?

  /// Returns `nil` for a page that this does not help.
  init?(of selection: Selection, in window: Window) {
    guard case .some(let relationship, let inner) = selection.condition, relationship.junction != nil, !inner.testsLink,
      selection.scope == nil, selection.search == nil,
      case .keys(let keys) = window.sort, keys.count == 1, keys[0].field == .id, keys[0].source == .own
    else { return nil }
    self.relationship = relationship
    isDescending = keys[0].isDescending
    switch window.start {
    case .offset(let offset) where offset > Self.largestCount: return nil
    case .offset(let offset):
      count = offset + window.limit + 1
      lastID = nil
    case .after(let cursor):
      count = window.limit + 1
      lastID = cursor.values.first?.integer
    }
  }

  var wantedByPlanner: Int { count * Self.advantage }

  /// Returns the first `count` matching ids, which include the page's, or `nil` if the plan is of another kind.
  func ids(passing plan: Plan, on connection: any Connection) throws -> [Int]? {
    var compiler = PlanCompiler(dialect: connection.dialect)
    guard let (links, rows) = Self.links(passing: plan, &compiler) else { return nil }
    // The arithmetic also keeps the database from going through all the links in this order.
    let sign = isDescending ? -1 : 1
    let key: SQL = isDescending ? "0 - l.\(links.source)" : "l.\(links.source) + 0"
    let start: SQL = lastID.map { " AND \(key) > \(sign &* $0)" } ?? ""
    let query = connection.dialect.selecting(lowest: count, of: key, from: "\(rows)\(start)")
    return try connection.rows("\(compiler.prelude)\(query)") { sign * (try $0.integer(at: 0)) }
  }

  private static func links(passing plan: Plan, _ compiler: inout PlanCompiler) -> (LinkColumns, rows: SQL)? {
    switch plan {
    case .linked(let relationship, let ids, .narrow, negated: false):
      LinkColumns(relationship).map {
        ($0, "\($0.table) l WHERE \(compiler.dialect.test("l.\($0.target)", isIn: ids))")
      }
    case .related(let relationship, let inner, .narrow, negated: false):
      LinkColumns(relationship).map {
        let passes = compiler.sql(for: inner, on: relationship.target)
        return ($0, "\(relationship.target.table) a CROSS JOIN \($0.table) l WHERE \(passes) AND l.\($0.target) = a.id")
      }
    default: nil
    }
  }
}
