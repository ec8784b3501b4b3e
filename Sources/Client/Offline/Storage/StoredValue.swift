/// A value as SQLite holds it.
enum StoredValue: Hashable, Sendable {
  case null
  case integer(Int)
  case decimal(Double)
  case text(String)

  var integer: Int? { if case .integer(let number) = self { number } else { nil } }
  var text: String? { if case .text(let text) = self { text } else { nil } }
}
