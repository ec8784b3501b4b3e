import MarqueeModel
import MarqueeServices

/// A `Condition` that is ready to become SQL. Each `not` has been moved down to the single tests, and each step to
/// another table has a `Reach`.
///
/// For `characters.name=Woody`, few links match, so the step is narrow and becomes `id IN (…)`. For
/// `characters.name.ne=Woody`, many match, so the step is broad and becomes `EXISTS (…)`.
indirect enum Plan {
  /// How many rows a step to another table matches. A probe, which is a quick limited query, finds that out.
  enum Reach {
    /// Few: collect them first, and look up the records they lead to.
    case narrow
    /// Many: go through the records in order, and look for one such row each.
    case broad
  }

  case and([Plan])
  case or([Plan])
  case test(Field, Test, negated: Bool)
  case element(of: Field, Test, Reach, negated: Bool)
  /// A test of the link through which the record is reached.
  case link(Junction, Field, Test, negated: Bool)
  case related(Relationship, Plan, Reach, negated: Bool)
  /// Like `related`, for a plan that tests the links as well as the records that they lead to.
  case relatedByLink(Relationship, LinkColumns, Plan, Reach, negated: Bool)
  /// Related to one of these ids. The probe found so few matching records that it could list them all.
  case linked(Relationship, to: [Int], Reach, negated: Bool)

  /// How deeply brackets nest in its SQL.
  var depth: Int {
    switch self {
    case .and(let parts), .or(let parts): 1 + (parts.map(\.depth).max() ?? 0)
    case .related(_, let inner, _, _), .relatedByLink(_, _, let inner, _, _): 1 + inner.depth
    case .test, .element, .link, .linked: 1
    }
  }

  /// Whether it follows a relationship to very many records.
  var spreads: Bool {
    switch self {
    case .and(let parts), .or(let parts): parts.contains(where: \.spreads)
    case .related(let relationship, let inner, let reach, _),
      .relatedByLink(let relationship, _, let inner, let reach, _):
      (relationship.isToMany && reach == .broad) || inner.spreads
    case .test, .element, .link, .linked: false
    }
  }
}

/// Chooses between `IN` and `EXISTS` for each step to another table. The wrong choice can be a thousand times slower.
struct Planner {
  /// How many related records a probe fetches. If fewer match, the plan lists their ids.
  private static let sampleSize = 64
  /// How many of those records have their stored count of links read.
  private static let countedSize = 12
  /// Collecting this many rows is always cheap.
  private static let smallestCap = 400

  let connection: any Connection
  let viewer: Viewer
  /// How many matches the query stops after.
  let wanted: Int
  var pageByID: PageByID?

  func plan(_ condition: Condition, on resource: Resource, negated: Bool = false) throws -> Plan {
    switch condition {
    case .not(let inner): return try plan(inner, on: resource, negated: !negated)
    case .and(let parts), .or(let parts):
      let plans = try parts.map { try plan($0, on: resource, negated: negated) }
      if plans.count == 1 { return plans[0] }
      if case .and = condition { return negated ? .or(plans) : .and(plans) }
      return negated ? .and(plans) : .or(plans)
    case .test(let field, let test):
      guard field.isList, test != .isSet else { return .test(field, test, negated: negated) }
      let passes = Column(elementOf: field, of: "e").passes(test, dialect: connection.dialect)
      let rows: SQL = "FROM \(resource.listTable(field)) e WHERE \(passes)"
      let cap = try cap(for: resource)
      return .element(of: field, test, try count(rows, upTo: cap) < cap ? .narrow : .broad, negated: negated)
    case .link(let junction, let field, let test): return .link(junction, field, test, negated: negated)
    case .some(let relationship, let given):
      let inner = viewer.restricting(given, on: relationship.target)
      if negated, relationship.leadsOutOfCatalog, !inner.testsLink {
        // For "films that I have not seen", one look-up for each film is cheaper than collecting all that I have.
        return .related(relationship, try plan(inner, on: relationship.target), .broad, negated: true)
      }
      if inner.testsLink, let links = LinkColumns(relationship) {
        return try probe(links, of: relationship, try plan(inner, on: relationship.target), negated: negated)
      }
      if inner == .always, let counter = relationship.counter {
        return .test(counter, .ordered(negated ? .atMost : .greater, .integer(0)), negated: false)
      }
      if inner == .always, case .keyOnSource(let key) = relationship.storage {
        return .test(key, .isSet, negated: negated)
      }
      return try probe(relationship, try plan(inner, on: relationship.target), negated: negated)
    }
  }

  /// Plans a step across a relationship. It fetches a sample of the matching related records, and estimates the number
  /// of links from their stored counts.
  private func probe(_ relationship: Relationship, _ inner: Plan, negated: Bool) throws -> Plan {
    // Skip the probe if the inner plan is expensive, because the probe would run it a second time.
    guard !inner.spreads else { return .related(relationship, inner, .broad, negated: negated) }
    var compiler = PlanCompiler(dialect: connection.dialect)
    let rows: SQL =
      "FROM \(relationship.target.table) a WHERE \(compiler.sql(for: inner, on: relationship.target))"
    let ids = try connection.rows("\(compiler.prelude)SELECT a.id \(rows) LIMIT \(raw: String(Self.sampleSize))") {
      try $0.integer(at: 0)
    }
    // One record's links are indexed in the order of the ids, so a page by id stops when it is full.
    if relationship == pageByID?.relationship, ids.count == 1 {
      return .linked(relationship, to: ids, .narrow, negated: negated)
    }
    let links = try estimatedLinks(of: ids, across: relationship)
    guard ids.count == Self.sampleSize else {
      let isNarrow = try links <= Self.smallestCap || links < cap(for: relationship.source)
      return .linked(relationship, to: ids, isNarrow ? .narrow : .broad, negated: negated)
    }
    let targetCap = try cap(for: relationship.source) * Self.sampleSize / max(links, Self.sampleSize)
    let isNarrow = try count(rows, after: compiler.prelude, upTo: targetCap) < targetCap
    return .related(relationship, inner, isNarrow ? .narrow : .broad, negated: negated)
  }

  /// How many links lead to some records, going by the stored counts of the first few. An index has found the ids, but
  /// each count takes a look-up of its own.
  private func estimatedLinks(of ids: [Int], across relationship: Relationship) throws -> Int {
    guard let counter = relationship.inverse?.counter, !ids.isEmpty else { return ids.count }
    let counted = Array(ids.prefix(Self.countedSize))
    let counts = try connection.rows(
      "SELECT \(Column(counter).value) FROM \(relationship.target.table) WHERE \(connection.dialect.test("id", isIn: counted))"
    ) { try $0.integer(at: 0) }
    return counts.reduce(0, +) * ids.count / counted.count
  }

  /// No stored count tells how many links pass a test, so they are counted up to the cap.
  private func probe(_ links: LinkColumns, of relationship: Relationship, _ inner: Plan, negated: Bool) throws -> Plan {
    guard !inner.spreads else { return .relatedByLink(relationship, links, inner, .broad, negated: negated) }
    var compiler = PlanCompiler(dialect: connection.dialect)
    let rows = compiler.rows(of: links, to: relationship.target, passing: inner)
    let cap = try cap(for: relationship.source)
    let isNarrow = try count("FROM \(rows)", after: compiler.prelude, upTo: cap) < cap
    return .relatedByLink(relationship, links, inner, isNarrow ? .narrow : .broad, negated: negated)
  }

  /// The number of matching rows `n` below which `IN` is cheaper than `EXISTS`. `IN` takes time in proportion to `n`,
  /// and `EXISTS` in proportion to `wanted × size / n`. So they cost the same at about the square root of
  /// `wanted × size`.
  private func cap(for source: Resource) throws -> Int {
    let size = try connection.integer(
      "SELECT value FROM counters WHERE name = \(Counter.lastID(source).name)")
    return max(
      Self.smallestCap, Int((2 * Double(min(wanted, 10_000)) * Double(max(0, min(size, 1 << 32)))).squareRoot()))
  }

  private func count(_ rows: SQL, after prelude: SQL = "", upTo cap: Int) throws -> Int {
    try connection.integer("\(prelude)SELECT count(*) FROM (SELECT 1 \(rows) LIMIT \(cap)) probe")
  }
}
