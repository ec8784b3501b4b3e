import Catalog
import CatalogModel

/// The rows of a selection: everything in a `SELECT` but its columns and its order.
struct Select {
  let table: Table
  /// Set when the records are reached through a many-to-many relationship.
  private(set) var links: LinkTable?
  /// The record's id in the outermost table, by which that table's rows can be read in order.
  private(set) var id: SQL = "a.id"
  private let dialect: any Dialect
  private var prelude: SQL = ""
  private var tables: SQL
  private var joined: [Relationship] = []
  /// The first binding of a scoped selection without a condition is its parent's id.
  private var conditions: [SQL] = []

  /// A search joins its table here, and `matches` gives its condition.
  init(_ selection: Selection, wanted: Int, on connection: any Connection) throws {
    table = Table.of(selection.resource)
    dialect = connection.dialect
    tables = "\(table.name) a"
    if let scope = selection.scope { narrow(to: scope) }
    if let search = selection.search {
      tables = "\(raw: table.searchTable) s CROSS JOIN \(tables)"
      conditions.append("\(id) = s.rowid")
      id = "s.rowid"
      if search.terms.isEmpty { conditions.append("1 = 0") }
    }
    guard selection.condition != .always else { return }
    let plan = try Planner(connection: connection, wanted: wanted).plan(selection.condition, on: selection.resource)
    if conditions.isEmpty, case .linked(let relationship, let ids, .narrow, negated: false) = plan, ids.count == 1,
      let inverse = relationship.inverse, let junction = relationship.junction
    {
      // The links of one record hold no repeats, so a join can stand in for `IN`, which would fill a temporary table.
      join(LinkTable.of(junction), along: inverse, from: ids[0])
      return
    }
    var compiler = PlanCompiler(dialect: dialect)
    conditions.append(compiler.sql(for: plan, on: selection.resource))
    prelude = compiler.prelude
  }

  private mutating func narrow(to scope: Selection.Scope) {
    let relationship = scope.relationship
    switch relationship.storage {
    case .keyOnTarget(let key): conditions.append("\(Column(key, of: "a").value) = \(scope.parentID)")
    case .owned: conditions.append("a.id = \(scope.parentID)")
    case .keyOnSource(let key):
      conditions.append(
        "a.id = (SELECT \(Column(key).value) FROM \(Table.of(relationship.source).name) WHERE id = \(scope.parentID))")
    case .junction(let junction):
      links = LinkTable.of(junction)
      join(LinkTable.of(junction), along: relationship, from: scope.parentID)
    }
  }

  private mutating func join(_ links: LinkTable, along relationship: Relationship, from parentID: Int) {
    id = "l.\(links.column(for: relationship.target))"
    // SQLite keeps the order of a CROSS JOIN: https://sqlite.org/optoverview.html#crossjoin
    tables = "\(links.name) l CROSS JOIN \(tables)"
    conditions.append("l.\(links.column(for: relationship.source)) = \(parentID) AND a.id = \(id)")
  }

  /// The conditions for a search as a whole.
  func matches(_ search: Search?) -> [SQL] {
    guard let search, !search.terms.isEmpty else { return [] }
    return [dialect.match(SearchPattern(search))]
  }

  /// The column behind a key, whose table is joined if it is not yet.
  mutating func column(for key: SortKey) -> Column {
    switch key.source {
    case .link: return Column(key.field, of: "l")
    case .own where key.field.isList:
      tables += " JOIN \(table.listTable(key.field)) g ON g.\(raw: table.reference) = a.id"
      return Column(elementOf: key.field, of: "g")
    case .own: return Column(key.field, of: "a")
    case .related(let relationship):
      if !joined.contains(relationship) {
        joined.append(relationship)
        let pointer = if case .keyOnSource(let field) = relationship.storage { field } else { Field.id }
        let alias = "\(relationship.name)_"
        tables +=
          " LEFT JOIN \(Table.of(relationship.target).name) \(raw: alias) ON \(raw: alias).id = \(Column(pointer, of: "a").value)"
      }
      return Column(key.field, of: "\(relationship.name)_")
    }
  }

  /// - Parameter leading: Conditions to put first. Of two bounds on one column, SQLite seeks to the first.
  func statement(_ columns: SQL, where leading: [SQL], then rest: SQL = "") -> SQL {
    var sql = SQL(literalCapacity: columns.text.utf8.count + 300, interpolationCount: 0)
    sql += prelude
    sql += "SELECT "
    sql += columns
    sql += " FROM "
    sql += tables
    for (index, condition) in (leading + conditions).enumerated() {
      sql += index == 0 ? " WHERE " : " AND "
      sql += condition
    }
    sql += rest
    return sql
  }

  /// The columns that `record(from:)` reads.
  var recordColumns: SQL { links.map { "\(table.selectList), \($0.selectList)" } ?? table.selectList }
  var recordColumnCount: Int { table.columns.count + (links?.columnCount ?? 0) }

  func record(from row: any Row) -> Record {
    var record = table.record(from: row)
    if let links { record.link = links.link(from: row, at: table.columns.count) }
    return record
  }
}
