import MarqueeModel

/// Turns a plan into SQL.
///
/// SQLite's parser has a stack of 100 entries, which eight nested subqueries overflow. So each set of records is a
/// common table expression, side by side with the others, and the deepest operand of `AND` or `OR` is written first.
struct PlanCompiler {
  let dialect: any Dialect
  /// Whether few rows are tested, so that looking up each one's parent is cheaper than collecting all that match.
  private let isForFewRows: Bool
  private var sets: [SQL] = []

  init(dialect: any Dialect, isForFewRows: Bool = false) {
    self.dialect = dialect
    self.isForFewRows = isForFewRows
  }

  /// The `WITH` clause for the conditions compiled so far.
  var prelude: SQL { sets.isEmpty ? "" : "WITH \(sets.joined(", ")) " }

  /// - Parameter alias: `a` for the rows of a query, or `b` inside `EXISTS`. A nested `EXISTS` could take exponential
  ///   time, so a step from `b` collects its rows once instead. The link's alias is `l` for `a`, and `k` for `b`.
  mutating func sql(for plan: Plan, on resource: Resource, as alias: String = "a") -> SQL {

    switch plan {
    case .and(let parts): return parts.isEmpty ? "1 = 1" : joining(parts, by: " AND ", on: resource, as: alias)
    case .or(let parts): return parts.isEmpty ? "1 = 0" : joining(parts, by: " OR ", on: resource, as: alias)
    case .test(let field, let test, let negated): return passes(Column(field, of: alias), test, negated: negated)
    case .link(let junction, let field, let test, let negated):
      let link = alias == "a" ? "l" : "k"
      guard field.isList, test != .isSet else { return passes(Column(field, of: link), test, negated: negated) }
      let isOfLink = [Junction.End.owner, .member].map(junction.column).map { SQL(raw: "e.\($0) = \(link).\($0)") }
      let conditions = isOfLink + [Column(elementOf: field, of: "e").passes(test, dialect: dialect)]
      return negating(
        negated, "EXISTS (SELECT 1 FROM \(junction.listTable(field)) e WHERE \(conditions.joined(" AND ")))")
    case .relatedByLink(let relationship, let links, let inner, let reach, let negated):
      guard reach == .broad, alias == "a" else {
        let sources = set(of: links.source, in: "l", from: rows(of: links, to: relationship.target, passing: inner))
        return negating(negated, "\(raw: alias).id IN \(sources)")
      }
      return negating(negated, sql(across: relationship, from: alias, to: inner, .broad))
    case .element(let field, let test, let reach, let negated):
      let rows: SQL =
        "\(resource.listTable(field)) e WHERE \(Column(elementOf: field, of: "e").passes(test, dialect: dialect))"
      return negating(negated, step(from: alias, to: rows, by: "e.\(resource.reference)", reach))
    case .linked(let relationship, let ids, let reach, let negated):
      return negating(
        negated, sql(across: relationship, from: alias, reach) { [dialect] in dialect.test($0, isIn: ids) })
    case .related(let relationship, let inner, let reach, let negated):
      return negating(negated, sql(across: relationship, from: alias, to: inner, reach))
    }
  }

  /// The links, as `l`, that pass a plan together with their targets. The database chooses which of the two to start
  /// at.
  mutating func rows(of links: LinkColumns, to target: Resource, passing plan: Plan) -> SQL {
    "\(links.table) l, \(target.table) a WHERE \(sql(for: plan, on: target)) AND a.id = l.\(links.target)"
  }

  private func negating(_ negated: Bool, _ sql: SQL) -> SQL { negated ? "(\(sql)) IS NOT TRUE" : sql }

  private func passes(_ column: Column, _ test: Test, negated: Bool) -> SQL {
    guard test == .isSet else { return negating(negated, column.passes(test, dialect: dialect)) }
    return "\(column.field.isList ? column.value : column.indexedValue) IS \(raw: negated ? "NULL" : "NOT NULL")"
  }

  private mutating func joining(_ parts: [Plan], by word: String, on resource: Resource, as alias: String) -> SQL {
    "(\(parts.sorted { $0.depth > $1.depth }.map { sql(for: $0, on: resource, as: alias) }.joined(word)))"
  }

  private mutating func sql(across relationship: Relationship, from alias: String, to inner: Plan, _ reach: Plan.Reach)
    -> SQL
  {
    let target = relationship.target.table
    if reach == .broad, alias == "a", let links = LinkColumns(relationship) {
      let rows: SQL = """
        \(links.table) k CROSS JOIN \(target) b WHERE \(sql(for: inner, on: relationship.target, as: "b")) \
        AND b.id = k.\(links.target)
        """
      return step(from: alias, to: rows, by: "k.\(links.source)", .broad)
    }
    if let key = Self.keyOnTarget(of: relationship) {
      guard reach == .broad, alias == "a" else {
        return
          "\(raw: alias).id IN \(set(of: key, from: "\(target) a WHERE \(sql(for: inner, on: relationship.target))"))"
      }
      return step(
        from: alias, to: "\(target) b WHERE \(sql(for: inner, on: relationship.target, as: "b"))", by: "b.\(key)",
        .broad)
    }
    if isForFewRows, reach == .broad, alias == "a", let key = relationship.key {
      let passes = sql(for: inner, on: relationship.target, as: "b")
      return "EXISTS (SELECT 1 FROM \(target) b WHERE \(passes) AND b.id = \(Column(key, of: "a").value))"
    }
    let targets = set(of: "id", from: "\(target) a WHERE \(sql(for: inner, on: relationship.target))")
    return sql(across: relationship, from: alias, reach, correlates: false) { "\($0) IN \(targets)" }
  }

  /// - Parameter isTarget: Tests an expression that holds a related record's id.
  private mutating func sql(
    across relationship: Relationship, from alias: String, _ reach: Plan.Reach, correlates: Bool = true,
    isTarget: (SQL) -> SQL
  ) -> SQL {
    switch relationship.storage {
    case .part: return isTarget("\(raw: alias).id")
    case .keyOnSource(let key):
      // Adding zero keeps the key's index out of use, so that records come in the order of the sort.
      return isTarget("\(Column(key, of: alias).value)\(raw: reach == .broad ? " + 0" : "")")
    case .keyOnTarget(let key):
      return step(
        from: alias, to: "\(relationship.target.table) t WHERE \(isTarget("t.id"))",
        by: Column(key, of: "t").value, .narrow)
    case .junction(let junction, let end):
      let links = LinkColumns(junction, from: end)
      let source = links.source
      let target = links.target
      guard correlates else {
        let sources = set(of: source, from: "\(links.table) a WHERE \(isTarget("a.\(target)"))")
        return "\(raw: alias).id\(raw: reach == .broad ? " + 0" : "") IN \(sources)"
      }
      return step(from: alias, to: "\(links.table) k WHERE \(isTarget("k.\(target)"))", by: "k.\(source)", reach)
    }
  }

  /// A test that one of `rows`, given as `table WHERE condition`, has the record's id as its `key`.
  private func step(from alias: String, to rows: SQL, by key: SQL, _ reach: Plan.Reach) -> SQL {
    switch reach {
    case .narrow: "\(raw: alias).id IN (SELECT \(key) FROM \(rows))"
    case .broad: "EXISTS (SELECT 1 FROM \(rows) AND \(key) = \(raw: alias).id)"
    }
  }

  private mutating func set(of column: SQL, in alias: String = "a", from rows: SQL) -> SQL {
    let name = "set\(sets.count)"
    sets.append("\(raw: name) AS (SELECT \(raw: alias).\(column) AS id FROM \(rows))")
    return "(SELECT id FROM \(raw: name))"
  }

  private static func keyOnTarget(of relationship: Relationship) -> SQL? {
    switch relationship.storage {
    case .keyOnTarget(let key): Column(key).value
    case .part: "id"
    case .keyOnSource, .junction: nil
    }
  }
}
