import CMarqueeSQLite

/// The SQL aggregate `lowest(count, number)`, which gives the `count` lowest different numbers as a JSON array.
///
/// It turns most rows away with one comparison. `SELECT DISTINCT … ORDER BY … LIMIT` would put every one into a
/// temporary index.
enum LowestFunction {
  /// SQLite's memory for a query's aggregate holds a pointer to this.
  private final class Numbers {
    /// In ascending order.
    var lowest: [Int64] = []
  }

  private struct State {
    var numbers: Unmanaged<Numbers>?
    /// Once there are enough numbers, a new one must be below the last of them.
    var isFull: Bool
    var last: Int64
  }

  static let name = "lowest"

  /// Returns SQLite's status.
  static func add(to handle: OpaquePointer) -> Int32 {
    sqlite3_create_function(
      handle, name, 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nil, nil,
      { context, _, arguments in LowestFunction.step(context, count: arguments?[0], number: arguments?[1]) },
      { context in LowestFunction.finish(context) })
  }

  private static func step(_ context: OpaquePointer?, count: OpaquePointer?, number: OpaquePointer?) {
    // SQLite fills the memory with zeros at first.
    guard
      let state = sqlite3_aggregate_context(context, Int32(MemoryLayout<State>.size))?.assumingMemoryBound(
        to: State.self)
    else { return sqlite3_result_error_nomem(context) }
    let number = sqlite3_value_int64(number)
    if state.pointee.isFull, number >= state.pointee.last { return }
    let held = state.pointee.numbers ?? Unmanaged.passRetained(Numbers())
    let numbers = held.takeUnretainedValue()
    let place = numbers.lowest.lastIndex { $0 <= number }.map { $0 + 1 } ?? 0
    guard place == 0 || numbers.lowest[place - 1] != number else { return }
    numbers.lowest.insert(number, at: place)
    if state.pointee.isFull { numbers.lowest.removeLast() }
    state.pointee = State(
      numbers: held, isFull: numbers.lowest.count >= sqlite3_value_int64(count), last: numbers.lowest.last ?? number)
  }

  /// SQLite also calls this for a query that is interrupted.
  private static func finish(_ context: OpaquePointer?) {
    let state = sqlite3_aggregate_context(context, 0)?.assumingMemoryBound(to: State.self)
    let numbers = state?.pointee.numbers?.takeRetainedValue().lowest ?? []
    sqlite3_result_text(context, "[\(numbers.map(String.init).joined(separator: ","))]", -1, Statement.transient)
  }
}
