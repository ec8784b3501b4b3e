import MarqueeJSON
import MarqueeModel

/// Fills the columns that a migration has added, where only Swift can work out their values.
extension Connection {
  /// Fills the `_key` and `_full` columns beside a text.
  /// - Parameter keys: The integer columns of a unique index, in its order.
  package func fillFoldedColumns(of column: String, in table: String, keyedBy keys: [String], report: Migration.Report)
    throws
  {
    try fill([column + "_key", column + "_full"], from: column, in: table, keyedBy: keys, report: report) { text in
      var values: [Value] = []
      Column.encode(folded: text.folded, into: &values)
      return values
    }
  }

  package func fillKeys(of order: ShelfOrder, in table: String, report: Migration.Report) throws {
    try fill([order.column], from: order.source.column, in: table, keyedBy: ["id"], report: report) {
      [order.storedKey(of: .text($0))]
    }
  }

  /// - Parameters:
  ///   - texts: The columns that hold one name each.
  ///   - list: The column that holds a list of names.
  package func fillNameKeys(in table: String, prefix: String, texts: [String], list: String, report: Migration.Report)
    throws
  {
    let insertion = Insertion(into: prefix + "_name_keys", columns: [prefix + "_id", "name_key"])
    let columns = SQL(raw: (["id", list] + texts).joined(separator: ", "))
    let lastID = try integer("SELECT coalesce(max(id), 0) FROM \(raw: table)")
    var doneID = 0
    while doneID < lastID {
      report(.working("indexing the names of \(table): \(doneID * 100 / lastID)%"))
      let found = try rows("SELECT \(columns) FROM \(raw: table) WHERE id > \(doneID) ORDER BY id LIMIT 2000") { row in
        let listed = try row.value(at: 1).text.map { try JSONParser.parse($0) }?.array?.compactMap(\.string) ?? []
        return (id: try row.integer(at: 0), names: row.values(in: 2..<2 + texts.count).compactMap(\.text) + listed)
      }
      let values = found.flatMap { id, names in
        NameKeys.keys(ofNames: names).flatMap { [Value.integer(id), .integer($0)] }
      }
      try insert(values, with: insertion)
      doneID = found.last?.id ?? lastID
    }
  }

  private func fill(
    _ targets: [String], from source: String, in table: String, keyedBy keys: [String], report: Migration.Report,
    with values: (String) -> [Value]
  ) throws {
    let key = SQL(raw: keys.joined(separator: ", "))
    let total = try integer("SELECT count(\(raw: source)) FROM \(raw: table)")
    // Both engines call the columns of a VALUES list column1, column2 and so on.
    let matches = keys.enumerated().map { "\(table).\($1) = given.column\($0 + 1)" }.joined(separator: " AND ")
    let assignments = targets.enumerated().map { "\($1) = given.column\(keys.count + $0 + 1)" }.joined(separator: ", ")
    let placeholders = keys.map { _ in "CAST(? AS BIGINT)" } + targets.map { _ in "CAST(? AS TEXT)" }
    var last = keys.map { _ in Value.integer(0) }
    var done = 0
    while done < total {
      report(.working("filling \(table): \(done * 100 / total)%"))
      let found = try rows(
        "SELECT \(raw: source), \(key) FROM \(raw: table) WHERE (\(key)) > (\(last)) AND \(raw: source) IS NOT NULL ORDER BY \(key) LIMIT 400"
      ) { $0.values(in: 1..<1 + keys.count) + values(try $0.text(at: 0)) }
      guard let end = found.last else { return }
      let given = found.map { SQL(raw: "(\(placeholders.joined(separator: ", ")))", bindings: $0) }.joined(", ")
      try run("UPDATE \(raw: table) SET \(raw: assignments) FROM (VALUES \(given)) AS given WHERE \(raw: matches)")
      last = Array(end.prefix(keys.count))
      done += found.count
    }
  }
}
