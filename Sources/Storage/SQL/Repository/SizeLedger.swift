/// Knows the size of a table that grows at one end and is deleted from the other, such as the feed.
///
/// It measures each run of rows once and keeps the result in memory. So writes do nothing to keep count, and it does
/// not matter which process has written or deleted the rows.
struct SizeLedger {
  struct Run {
    let keys: ClosedRange<Int>
    let rowCount: Int
    let bytes: Int

    /// Whether the run is complete. If the last run is not, the next update measures it again together with any newer
    /// rows.
    var isFull: Bool { rowCount >= SizeLedger.runLength || bytes >= 4 << 20 }
  }

  static let runLength = 2000

  let table: SQL
  /// An indexed integer that rises with each new row, or at least never falls.
  let key: SQL
  private let texts: [SQL]
  private let overhead: Int
  /// Oldest first.
  private(set) var runs: [Run] = []
  /// How many runs one update measures. It rises by one with each update that leaves rows unmeasured, so that measuring
  /// catches up with any rate of writing.
  private var runsPerUpdate = 1

  /// - Parameter overhead: The bytes that are added to the size of each row's texts.
  init(of table: SQL, by key: SQL, texts: [SQL], overhead: Int) {
    self.table = table
    self.key = key
    self.texts = texts
    self.overhead = overhead
  }

  var bytes: Int { runs.reduce(0) { $0 + $1.bytes } }
  var rowCount: Int { runs.reduce(0) { $0 + $1.rowCount } }

  func rowSize(in dialect: any Dialect) -> SQL {
    ([SQL(raw: String(overhead))] + texts.map(dialect.byteLength)).joined(" + ")
  }

  /// Brings the ledger up to date with deleted and added rows. Returns `false` if some rows are still unmeasured.
  mutating func update(below end: Int = .max, on connection: any Connection) throws -> Bool {
    try followDeletions(on: connection)
    if runs.last?.isFull == false { runs.removeLast() }
    for _ in 0..<runsPerUpdate {
      let keys = try connection.rows(
        """
        SELECT \(key) FROM \(table) WHERE \(key) > \(runs.last?.keys.upperBound ?? .min) AND \(key) < \(end) \
        ORDER BY \(key) LIMIT \(Self.runLength)
        """
      ) { try $0.integer(at: 0) }
      if let first = keys.first, let last = keys.last { runs.append(try measure(first...last, on: connection)) }
      guard keys.count == Self.runLength else {
        runsPerUpdate = 1
        return true
      }
    }
    runsPerUpdate += 1
    return false
  }

  mutating func measureAgain(run index: Int, on connection: any Connection) throws {
    runs[index] = try measure(runs[index].keys, on: connection)
  }

  private mutating func followDeletions(on connection: any Connection) throws {
    guard let first = runs.first?.keys.lowerBound, let last = runs.last?.keys.upperBound else { return }
    let oldest = try connection.integer("SELECT min(\(key)) FROM \(table)")
    // A deletion may have been rolled back, and a database server can go back to a standby or a restored dump.
    guard oldest >= first, try connection.integer("SELECT max(\(key)) FROM \(table)") >= last else {
      runs = []
      return
    }
    runs.removeAll { $0.keys.upperBound < oldest }
    if let keys = runs.first?.keys, keys.lowerBound < oldest {
      runs[0] = try measure(oldest...keys.upperBound, on: connection)
    }
  }

  private func measure(_ keys: ClosedRange<Int>, on connection: any Connection) throws -> Run {
    var run = Run(keys: keys, rowCount: 0, bytes: 0)
    try connection.run(
      """
      SELECT count(*), coalesce(sum(\(rowSize(in: connection.dialect))), 0) FROM \(table) \
      WHERE \(key) BETWEEN \(keys.lowerBound) AND \(keys.upperBound)
      """
    ) { run = Run(keys: keys, rowCount: try $0.integer(at: 0), bytes: try $0.integer(at: 1)) }
    return run
  }
}
