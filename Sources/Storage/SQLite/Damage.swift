import MarqueeModel
import MarqueeSQL
import MarqueeServices

extension SQLiteDatabase {
  package func damage(on connection: any Connection, searchTables: [String]) throws -> [String] {
    do {
      let findings = try connection.rows("PRAGMA integrity_check(20)") { try $0.text(at: 0) }
      guard findings == ["ok"] else { return findings.map { "file: \($0)" } }
      return try searchTables.filter { try !isIndexed($0, on: connection) }.map {
        "search index: \($0) does not match its entries"
      }
    } catch let error as SQLiteError {
      return ["file: \(error)"]
    }
  }

  /// FTS5's own check needs the write lock, which a live server holds. This one sums a hash of every token's place,
  /// once from the documents and once from the index.
  private func isIndexed(_ table: String, on connection: any Connection) throws -> Bool {
    func hash(_ token: String, id: Int, offset: Int) -> UInt64 { Checksum.of(Array("\(id) \(offset) \(token)".utf8)) }
    var sum: UInt64 = 0
    try connection.run("SELECT rowid, document FROM \(raw: table)") { row in
      for (offset, token) in try row.text(at: 1).parts(separatedBy: " ").enumerated() {
        sum &+= hash(token, id: try row.integer(at: 0), offset: offset)
      }
    }
    try connection.run(script: "CREATE VIRTUAL TABLE temp.\(table)_tokens USING fts5vocab (main, \(table), instance)")
    try connection.run("SELECT term, doc, offset FROM temp.\(raw: table)_tokens") { row in
      sum &-= try hash(row.text(at: 0), id: row.integer(at: 1), offset: row.integer(at: 2))
    }
    return sum == 0
  }
}
