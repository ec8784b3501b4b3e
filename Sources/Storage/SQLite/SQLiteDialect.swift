import MarqueeModel
import MarqueeSQL

struct SQLiteDialect: Dialect {
  var positionFunction: String { "instr" }

  func membership(of expression: SQL, in integers: [Int]) -> SQL {
    "\(expression) IN (SELECT value FROM json_each(\("[" + integers.map(String.init).joined(separator: ",") + "]")))"
  }

  func selecting(lowest count: Int, of number: SQL, from rows: SQL) -> SQL {
    "SELECT value FROM json_each((SELECT \(raw: LowestFunction.name)(\(count), \(number)) FROM \(rows)))"
  }

  func day(ofTimestamp seconds: SQL, in timeZone: NamedTimeZone) -> SQL {
    "\(raw: LocalDayFunction.name)(\(timeZone.name), \(seconds))"
  }

  func match(_ pattern: SearchPattern) -> SQL { "s.document MATCH \(Self.query(pattern))" }

  func index(_ document: String, id: Int, in table: String) -> SQL {
    "INSERT OR REPLACE INTO \(raw: table) (rowid, document) VALUES (\(id), \(document))"
  }

  /// A large write leaves the index in many segments. Every search would read each of them, and small writes would pay
  /// for merging them: https://sqlite.org/fts5.html#the_optimize_command
  func compaction(ofSearchTable table: SQL) -> SQL? { "INSERT INTO \(table) (\(table)) VALUES ('optimize')" }

  /// FTS5 parses even a bound query, so every phrase is quoted: https://sqlite.org/fts5.html#fts5_strings
  private static func query(_ pattern: SearchPattern) -> String {
    switch pattern {
    case .phrase(let tokens, let isPrefix): "\"\(tokens.joined(separator: " "))\"\(isPrefix ? "*" : "")"
    case .all(let parts): "(\(parts.map(query).joined(separator: " AND ")))"
    case .any(let parts): "(\(parts.map(query).joined(separator: " OR ")))"
    case .excluding(let wanted, let unwanted): "(\(query(wanted)) NOT \(query(unwanted)))"
    }
  }
}
