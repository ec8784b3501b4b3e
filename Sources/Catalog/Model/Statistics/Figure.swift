/// A number that statistics work out for each group, such as the sum of `gross`.
package struct Figure: Equatable, Sendable {
  package enum Function: String, CaseIterable, Sendable {
    case sum, avg, min, max
  }

  /// The most fields for each function.
  package static let limit = 10

  package let function: Function
  package let key: SortKey

  /// - Parameter name: A numeric field, or a path of to-one relationships to one.
  package init(_ function: Function, of name: String, in resource: Resource) throws(InvalidValue) {
    self.function = function
    key = try SortKey(name, of: resource)
    guard key.field.kind.numberRange != nil else { throw InvalidValue("is not a number; use a numeric field") }
  }

  /// As `sort` and a CSV header name it.
  package var name: String { "\(function.rawValue).\(key.text)" }
}

/// An exact whole number of any size that a sum can reach, or a decimal.
package enum Amount: Comparable, Sendable {
  case whole(Int128)
  case decimal(Double)

  package static func < (left: Amount, right: Amount) -> Bool {
    if case .whole(let left) = left, case .whole(let right) = right { return left < right }
    return left.approximation < right.approximation
  }

  private var approximation: Double {
    switch self {
    case .whole(let number): Double(number)
    case .decimal(let number): number
    }
  }
}

/// The records that share their keys.
package struct Group: Sendable {
  /// For each grouping, its value. A whole number with a step is given divided by that step.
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
