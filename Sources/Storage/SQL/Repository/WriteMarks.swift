import MarqueeModel
import MarqueeServices

/// Each commit leaves a mark on the tables that it has written, by which any replica can tell whether an earlier read
/// is still current. The marks are kept among the counters.
///
/// A mark is a random number. A count could reach the same value twice, after a restore or a failover.
package enum WriteMarks {
  fileprivate static let prefix = "written: "
  /// These tables change with every write or with time alone. They hold nothing that a stamped read may show, and
  /// a change to them alone calls for no new backup.
  private static let unmarkedTables: Set = [
    "counters", "changes", "import_changes", "changesets", "stored_answers", "sessions", "invitations",
  ]

  /// Two copies of a catalog have the same fingerprint if no marked table was written between them.
  package struct Fingerprint: Equatable {
    private let marks: [[Value]]
    /// A restore changes this, and it is above zero in a catalog that was filled before it had marks.
    private let feedPosition: Int

    package init(on connection: any Connection) throws {
      // The vocabulary for correcting typos is derived from the records, and housekeeping changes it.
      let isMark: SQL = "name LIKE \(prefix + "%") AND name <> \(prefix + "search_words")"
      marks = try connection.rows("SELECT name, value FROM counters WHERE \(isMark) ORDER BY name") {
        $0.values(in: 0..<2)
      }
      feedPosition = try connection.integer("SELECT value FROM counters WHERE name = \(Counter.lastChange.name)")
    }

    package var isOfUnusedCatalog: Bool { marks.isEmpty && feedPosition == 0 }
  }

  static func markedTables(of schema: Schema) -> Set<String> {
    Set(schema.tableDefinitions.map(\.name) + schema.resources.map(\.searchTable.text)).subtracting(unmarkedTables)
  }
}

extension SQLReader {
  final func stamping<Result>(_ read: () throws -> Result) throws -> (Result, ReadStamp) {
    let use = TableUse(.reading)
    use.note(table: SQL(raw: SchemaDocument.table))
    idleConnection.tableUse = use
    defer { idleConnection.tableUse = nil }
    let result = try read()
    idleConnection.tableUse = nil
    let tables = Array(use.names.filter(wholeTables.markedTables.contains))
    return (result, ReadStamp(tables: tables, sum: try sumOfMarks(on: tables)))
  }

  final func isCurrent(_ stamp: ReadStamp) throws -> Bool {
    // Every stamp covers the schema's table, and whoever finds a stamp outdated reads again.
    isSchemaInDoubt = false
    return try sumOfMarks(on: stamp.tables) == stamp.sum
  }

  private func sumOfMarks(on tables: [String]) throws -> Int {
    var sum = 0
    try connection.run("SELECT value FROM counters WHERE name IN (\(tables.map { .text(WriteMarks.prefix + $0) }))") {
      sum &+= try $0.integer(at: 0)
    }
    return sum
  }
}

extension SQLWriter {
  func markTables(writtenIn use: TableUse) throws {
    let tables = use.names.filter(wholeTables.markedTables.contains)
    // A new schema outdates every stamp, so this is the time to forget the tables that it has dropped.
    if tables.contains(SchemaDocument.table) {
      try connection.run("DELETE FROM counters WHERE name LIKE \(WriteMarks.prefix + "%")")
    }
    for some in Array(tables).chunks() {
      let rows: [SQL] = some.map { "(\(WriteMarks.prefix + $0), \(Int.random(in: 1...Int.max)))" }
      try connection.run(
        "INSERT INTO counters VALUES \(rows.joined(", ")) ON CONFLICT (name) DO UPDATE SET value = excluded.value")
    }
  }
}
