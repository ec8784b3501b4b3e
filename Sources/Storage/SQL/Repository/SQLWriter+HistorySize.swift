import MarqueeServices

/// The sizes of the three tables of history. A row's size is taken to be the bytes of its texts, plus 100.
struct HistorySize {
  /// Each table's ledger, and the column that has a row's changeset.
  var tables: [(ledger: SizeLedger, changeset: SQL)] =
    [Change.Log.feed, .imports].map {
      (SizeLedger(of: $0.table, by: "seq", texts: ["old_values", "new_values"], overhead: 100), "changeset")
    } + [
      (
        SizeLedger(
          of: "changesets", by: "id", texts: ["request", "summary", "resources", "retired_parts"], overhead: 100),
        "id"
      )
    ]
  /// How many runs of `SizeLedger.runLength` rows one trim may delete. It rises by one with each trim that finds the
  /// history too large, so that trimming catches up with any rate of writing.
  var runsPerTrim = 1
}

/// Keeps the history within its size.
extension SQLWriter {
  func trimHistory(to byteLimit: Int) throws -> Bool {
    var isMeasured = true
    for index in historySize.tables.indices {
      let connection = try connection
      if try !historySize.tables[index].ledger.update(on: connection) { isMeasured = false }
    }
    let excess = historySize.tables.reduce(0) { $0 + $1.ledger.bytes } - byteLimit
    guard excess > 0, let last = try lastChangeset(toFree: excess) else {
      historySize.runsPerTrim = 1
      return !isMeasured
    }
    for (ledger, changeset) in historySize.tables {
      let firstKept =
        try connection.rows(
          "SELECT \(ledger.key) FROM \(ledger.table) WHERE \(changeset) > \(last) ORDER BY \(ledger.key) LIMIT 1"
        ) { try $0.integer(at: 0) }.first ?? .max
      let end = try connection.integer(
        "SELECT max(\(ledger.key)) FROM \(ledger.table) WHERE \(ledger.key) < \(firstKept)")
      try connection.run("DELETE FROM \(ledger.table) WHERE \(ledger.key) <= \(end)")
      if ledger.table == Change.Log.feed.table, end > 0 { set(.forgottenChange, to: end) }
    }
    historySize.runsPerTrim += 1
    return true
  }

  /// Returns the id up to which changesets must be deleted to free `bytes`, or as far as one call may delete. Changes
  /// that have no changeset count as changeset 0. Returns `nil` if only the newest changeset is left.
  private func lastChangeset(toFree bytes: Int) throws -> Int? {
    let rowLimit = SizeLedger.runLength * historySize.runsPerTrim
    var highest = try value(of: .lastChangeset) - 1
    var sizes: [Int: Int] = [:]
    for (ledger, changeset) in historySize.tables {
      let oldest = try connection.rows(
        "SELECT coalesce(\(changeset), 0), \(ledger.rowSize(in: dialect)) FROM \(ledger.table) ORDER BY \(ledger.key) LIMIT \(rowLimit)"
      ) { (changeset: try $0.integer(at: 0), size: try $0.integer(at: 1)) }
      for row in oldest { sizes[row.changeset, default: 0] += row.size }
      // The sizes of later changesets are not known.
      if oldest.count == rowLimit { highest = min(highest, oldest[rowLimit - 1].changeset) }
    }
    var last: Int?
    var freed = 0
    for (changeset, size) in sizes.sorted(by: { $0.key < $1.key }) where changeset <= max(0, highest) && freed < bytes {
      last = changeset
      freed += size
    }
    return last
  }
}
