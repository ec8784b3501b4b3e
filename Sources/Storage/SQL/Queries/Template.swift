import MarqueeModel

/// A piece of SQL whose values have been taken out and put among a query's arguments.
///
/// Two queries that differ only in their values have equal fragments, which is how a compiled plan is found again.
struct Fragment: Hashable {
  let text: String
  /// Where its values are among the arguments.
  let places: Range<Int>

  /// For building a template. Each binding is the place of an argument, not its value.
  var sql: SQL { SQL(raw: text, bindings: places.map(Value.integer)) }
}

/// The values of one query.
struct Arguments {
  /// Stands for the viewer's user in a template. It is always the first argument, so users share their templates.
  static let userID = Fragment(text: "?", places: 0..<1)

  private(set) var values: [Value]

  init(for viewer: Viewer) { values = [.integer(viewer.userID ?? Record.privateToNobody)] }

  mutating func add(_ sql: SQL) -> Fragment {
    values += sql.bindings
    return Fragment(text: sql.text, places: values.count - sql.bindings.count..<values.count)
  }

  mutating func add(_ value: Value) -> Fragment {
    values.append(value)
    return Fragment(text: "?", places: values.count - 1..<values.count)
  }
}

/// A whole statement that is made of fragments and the program's own words, and can be run with any arguments.
struct Template {
  private let text: String
  private let places: [Int]

  init(_ sql: SQL) {
    text = sql.text
    places = sql.bindings.compactMap(\.integer)
  }

  func filled(with arguments: Arguments) -> SQL { SQL(raw: text, bindings: places.map { arguments.values[$0] }) }
}
