/// A value that statistics work out for each group, such as the sum of `gross`.
package struct Figure: Equatable, Sendable {
  package enum Function: String, CaseIterable, Sendable {
    case sum, avg, min, max

    /// Whether its result is one of the values, as opposed to being worked out from them.
    package var picksValue: Bool { self == .min || self == .max }
  }

  /// The most fields for each function.
  package static let limit = 10

  package let function: Function
  package let key: SortKey

  /// - Parameter name: A numeric field, or a path of to-one relationships to one. `min` and `max` also take dates
  ///   and timestamps.
  package init(_ function: Function, of name: String, in resource: Resource) throws(InvalidValue) {
    self.function = function
    key = try SortKey(name, of: resource)
    guard key.field.kind.numberRange != nil || (function.picksValue && key.field.kind.isDateOrTime) else {
      throw InvalidValue(
        function.picksValue
          ? "is not a number, a date or a timestamp; use a field that is" : "is not a number; use a numeric field")
    }
  }

  /// As `sort` and a CSV header name it.
  package var name: String { "\(function.rawValue).\(key.text)" }
}

/// An exact whole number of any size that a sum can reach, a decimal, or a date. A timestamp is its seconds.
package enum Amount: Comparable, Sendable {
  case whole(Int128)
  case decimal(Double)
  case date(String)

  package static func < (left: Amount, right: Amount) -> Bool {
    switch (left, right) {
    case (.whole(let left), .whole(let right)): left < right
    case (.whole(let left), .decimal(let right)): Double(left) < right
    case (.decimal(let left), .whole(let right)): left < Double(right)
    case (.decimal(let left), .decimal(let right)): left < right
    case (.date(let left), .date(let right)): left < right
    case (.date, _): false
    case (_, .date): true
    }
  }
}

/// The records that share their keys.
package struct Group: Sendable {
  /// For each grouping, its value. A whole number with a step is given divided by that step. The month of a
  /// timestamp is a number such as 202601, and its day one such as 20260102.
  package let keys: [Value]
  /// The same with texts in folded form, for sorting.
  package let sortKeys: [Value]
  package let count: Int
  /// For each figure, its amount, or `nil` if no record has a value.
  package let amounts: [Amount?]

  package init(keys: [Value], sortKeys: [Value], count: Int, amounts: [Amount?]) {
    self.keys = keys
    self.sortKeys = sortKeys
    self.count = count
    self.amounts = amounts
  }
}
