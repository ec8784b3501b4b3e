import MarqueeText

/// The records that a list or statistics are about: those that pass `filter` and `q`, perhaps among one parent's.
struct Selection {
  let table: RecordTable
  /// The to-many relationship through which the records are reached, if they are.
  let step: Step?
  let relevance: Relevance?
  let isFiltered: Bool
  private let prelude: SQL
  private let condition: SQL

  init(_ table: RecordTable, through step: Step?, _ parameters: inout UnreadParameters, in context: QueryContext) throws
  {
    self.table = table
    self.step = step
    let search = try parameters.one("q") { $0.isEmpty ? nil : try Search($0) } ?? nil
    relevance = search.map { Relevance(of: $0, in: table.resource) }
    let filters = try parameters.each("filter") {
      try FilterParser.parse($0, for: table, through: step?.links, in: context)
    }
    isFiltered = !filters.isEmpty
    var compiler = FilterCompiler()
    condition = compiler.sql(for: .and(filters), isForFewRows: step != nil)
    prelude = compiler.prelude
  }

  /// Runs a query of the records, whose alias is `a`.
  /// - Parameters:
  ///   - parentID: The record whose relationship is listed, if there is a `step`.
  ///   - range: Narrows the records further. It is tested first, so it should be cheap.
  func forEachRow(
    of columns: [SQL], joining joins: Joins = Joins(), parentID: Int? = nil, within range: [SQL] = [],
    then ending: SQL = "", in database: Database, _ visit: ([StoredValue]) throws -> Void
  ) throws {
    var conditions = range + [condition]
    if let step, let parentID {
      // The `+` keeps SQLite from choosing the index of a tested field over that of the relationship.
      conditions = ["\(step.pointer(of: "a")) = \(StoredID.value(parentID))"] + conditions.map { "+(\($0))" }
    }
    if let relevance {
      try relevance.define(in: database)
      conditions.append("\(relevance.sql) IS NOT NULL")
    }
    let rows: SQL = "\(step?.rows(as: "a") ?? "\(table.name) a")\(joins.sql)"
    try database.forEachRow(
      "\(prelude)SELECT \(columns.joined(by: ", ")) FROM \(rows) WHERE \(conditions.joined(by: " AND "))\(ending)",
      visit)
  }
}
