import MarqueeJSON

/// The form in which the database holds a field's values. Columns, indexes and comparisons follow from it.
package enum ValueStorage: Sendable {
  case integer, decimal
  /// A short ASCII text with one spelling, such as a date. It is compared as it is.
  case code
  /// Free text, which is compared in folded form.
  case text
  /// Free text that is too long to sort by or to index.
  case longText
  /// Several free texts in an order.
  case list

  /// The most Unicode scalars that a text may have.
  package var lengthLimit: Int { self == .longText ? 20_000 : 1_000 }
}

/// How an answer is written from a stored value. All but `computed` are shortcuts that skip the kind's `json(of:)`.
package enum JSONForm: Sendable {
  /// The number or the text, unchanged.
  case asStored
  /// Seconds since 1970 are written as a time.
  case timestamp
  /// The stored text is the JSON array.
  case list
  case computed
}

/// The types of JSON Schema.
package enum JSONType: String, Sendable {
  case integer, number, boolean, string, array
}

package enum NumberRange: Sendable {
  case whole(ClosedRange<Int>)
  case decimal(ClosedRange<Double>)
}

/// How one column of an imported file writes its values.
package struct ColumnHabits: Sendable {
  package var dateOrder: DateOrder?
  /// The highest possible score, if the column's scores must be scaled to ten: 5 for stars, or 100 for percentages.
  package var bestScore: Int?
  /// Maps other words to choices, such as `movie` to `film`.
  package var spellings: [String: String]

  package init(dateOrder: DateOrder? = nil, bestScore: Int? = nil, spellings: [String: String] = [:]) {
    self.dateOrder = dateOrder
    self.bestScore = bestScore
    self.spellings = spellings
  }
}

/// A kind whose values are strings, and are stored as they are shown.
package protocol StringKind: FieldKind {}

extension StringKind {
  package var jsonType: JSONType { .string }
  package var jsonForm: JSONForm { .asStored }
  package var swiftType: String { "String" }
  package func json(of value: Value) -> JSONValue { value.plainJSON }
  package func converter() -> (JSONValue) -> JSONValue { { .string($0.asText) } }
}

extension ValueStorage {
  /// The text without the spaces around it. Throws if it is too long, or has a character that cannot be stored.
  func checked(_ text: String) throws(InvalidValue) -> String {
    let text = text.trimmed
    guard text.utf8.count <= lengthLimit || text.unicodeScalars.count <= lengthLimit else {
      throw InvalidValue("must have at most \(lengthLimit) characters, not \(text.unicodeScalars.count)")
    }
    try text.checkIsFoldable()
    return text
  }
}

extension Value {
  /// The number, text or list as it is stored.
  package var plainJSON: JSONValue {
    switch self {
    case .null: .null
    case .integer(let number): JSONValue(number)
    case .decimal(let number): .number(JSONNumber(number))
    case .text(let text): .string(text)
    case .list(let texts): JSONValue(texts)
    }
  }
}

extension JSONValue {
  /// A string's own text, or the JSON of any other value.
  package var asText: String { string ?? text }
}
