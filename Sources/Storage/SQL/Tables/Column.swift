import MarqueeJSON
import MarqueeModel

/// How one field is stored.
///
/// Free text is stored with its folded form. For `title`, the column `title_key` holds the start of the folded text,
/// short enough for any index, and `title_full` holds all of it if it is longer. A long text is never indexed, so it
/// has only `_full`.
struct Column: Sendable {
  static var keyLength: Int { SortedText.keyLength }

  let field: Field
  let name: String

  /// - Parameter alias: The table's name in a query.
  init(_ field: Field, of alias: String? = nil) {
    self.field = field
    name = alias.map { "\($0).\(field.column)" } ?? field.column
  }

  /// One element of a list, in the list's own table.
  init(elementOf field: Field, of alias: String) {
    self.field = field
    name = "\(alias).value"
  }

  var value: SQL { SQL(raw: name) }

  /// What the field sorts by.
  var key: SQL { field.isFolded ? SQL(raw: name + "_key") : value }

  /// The whole value in folded form. Dates, ids and choices are ASCII, which `lower` can fold.
  var folded: SQL {
    if field.isLongText { return SQL(raw: name + "_full") }
    return SQL(raw: field.isFolded ? "coalesce(\(name)_full, \(name)_key)" : "lower(\(name))")
  }

  /// The columns that a write sets.
  var storedNames: [String] {
    if field.isLongText { return [name, name + "_full"] }
    return field.isFolded && !field.isList ? [name, name + "_key", name + "_full"] : [name]
  }

  /// Appends a value for each of `storedNames`.
  func encode(_ value: Value, into bindings: inout [Value]) {
    bindings.append(Self.stored(value))
    guard field.isFolded, !field.isList else { return }
    if field.isLongText { return bindings.append(value.text.map { .text($0.folded) } ?? .null) }
    Self.encode(folded: value.text?.folded, into: &bindings)
  }

  /// A list is stored as a JSON array, or as null if it is empty.
  static func stored(_ value: Value) -> Value {
    guard case .list(let texts) = value else { return value }
    return texts.isEmpty ? .null : .text(JSONValue(texts).text)
  }

  static func encode(folded: String?, into bindings: inout [Value]) {
    let key = folded.map(key(of:))
    bindings.append(key.map(Value.text) ?? .null)
    bindings.append(key?.utf8.count == folded?.utf8.count ? .null : folded.map(Value.text) ?? .null)
  }

  /// The folded text. One that is too long for an index is cut, and a checksum then stands for the rest.
  static func uniqueKey(of text: String) -> String {
    let folded = text.folded
    let start = key(of: folded)
    return start.utf8.count == folded.utf8.count ? start : start + String(Checksum.of(Array(folded.utf8)), radix: 36)
  }

  static func key(of folded: String) -> String { SortedText.key(of: folded) }
}

extension ShelfOrder {
  /// Only the key is stored, in the column by which a text field of that name would sort.
  var column: String { Column(field).key.text }

  func storedKey(of value: Value) -> Value { value.text.map { .text(Column.key(of: key(of: $0))) } ?? .null }
}
