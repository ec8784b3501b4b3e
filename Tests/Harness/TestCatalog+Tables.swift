import MarqueeSQL

extension TestCatalog {
  /// The tables that have the text anywhere in their rows, the search index's own tables included.
  func tables(holding text: String) throws -> [String] {
    let connection = try database.connect(as: .scanner)
    let isSQLite = connection.dialect.engine == .sqlite
    let names: SQL =
      isSQLite
      ? "SELECT name FROM sqlite_schema WHERE type = 'table'"
      : "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()"
    return try connection.rows(names) { try $0.text(at: 0) }.filter { table in
      guard isSQLite else {
        return try connection.integer("SELECT count(*) FROM \(raw: table) t WHERE strpos(CAST(t AS TEXT), \(text)) > 0")
          > 0
      }
      let columns = try connection.rows("SELECT name FROM pragma_table_info(\(table))") { try $0.text(at: 0) }
      let tests = columns.map { "instr(CAST(\"\(raw: $0)\" AS BLOB), CAST(\(text) AS BLOB)) > 0" as SQL }
      return try connection.integer("SELECT count(*) FROM \(raw: table) WHERE \(tests.joined(" OR "))") > 0
    }
  }
}
