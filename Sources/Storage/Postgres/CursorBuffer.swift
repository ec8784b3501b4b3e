#if PostgreSQL
  import MarqueeBudgets
  import MarqueeServices

  /// The rows that have been fetched from a cursor, and wait to be visited.
  ///
  /// Each fetch asks for about a mebibyte, judging by the rows before it. Rows can be far larger than those before
  /// them, so they are received one at a time, and counted against a budget as they arrive.
  final class CursorBuffer {
    private static let usualSize = 1 << 20
    /// A smaller buffer is not counted, so that ordinary downloads go on when the budget is taken.
    private static let largestUncounted = 2 * usualSize
    private static let mostRows = 500

    private let name: String
    private let reservation: Reservation
    private var rows: [Rows] = []
    private var size = 0
    private var rowsToFetch = 32
    private var isAtEnd = false

    init(name: String, memory: MemoryBudget) {
      self.name = name
      reservation = Reservation(in: memory)
    }

    /// Replaces the rows with the next ones, and returns whether there are any.
    func fetch(on session: Session) throws -> Bool {
      rows.removeAll(keepingCapacity: true)
      size = 0
      reservation.release()
      guard !isAtEnd else { return false }
      try session.run(query: "FETCH \(rowsToFetch) FROM \(name)") { [self] row in
        size += row.size
        if size > Self.largestUncounted { try reservation.resize(to: size) }
        rows.append(row)
      }
      isAtEnd = rows.count < rowsToFetch
      rowsToFetch = min(Self.mostRows, max(1, rows.count * Self.usualSize / max(1, size)))
      return !rows.isEmpty
    }

    func visit(_ visit: (any Row) throws -> Void) rethrows {
      for row in rows { try row.visit(visit) }
    }
  }
#endif
