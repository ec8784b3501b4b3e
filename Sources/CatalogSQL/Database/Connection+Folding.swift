import CatalogModel

extension Connection {
  /// Fills the `_key` and `_full` columns that a migration has added beside a text. Only Swift can fold it.
  /// - Parameter keys: The integer columns of a unique index, in its order.
  package func fillFoldedColumns(of column: String, in table: String, keyedBy keys: [String]) throws {
    let key = SQL(raw: keys.joined(separator: ", "))
    let update =
      "UPDATE \(table) SET \(column)_key = ?, \(column)_full = ? WHERE "
      + keys.map { "\($0) = ?" }.joined(separator: " AND ")
    var last = keys.map { _ in Value.integer(0) }
    while true {
      let found = try rows(
        "SELECT \(raw: column), \(key) FROM \(raw: table) WHERE (\(key)) > (\(last)) AND \(raw: column) IS NOT NULL ORDER BY \(key) LIMIT 1000"
      ) {
        (text: try $0.text(at: 0), key: $0.values(in: 1..<1 + keys.count))
      }
      guard let end = found.last else { return }
      for row in found {
        var bindings: [Value] = []
        Column.encode(folded: row.text.folded, into: &bindings)
        try run(SQL(raw: update, bindings: bindings + row.key))
      }
      last = end.key
    }
  }
}
