import MarqueeModel
import MarqueeServices

/// The SQL for one figure, and how to read its result.
///
/// Both engines fail when a sum overflows. So a field that may hold large values is summed in two parts that cannot
/// overflow, and the parts are added in Swift.
struct Aggregate {
  private static let large = 1e290
  private static let scale = 1e20

  private let figure: Figure
  private let isWhole: Bool
  let columns: [SQL]

  init(_ figure: Figure, of value: SQL) {
    self.figure = figure
    let parts: [SQL]
    switch figure.key.field.kind.numberRange {
    case .whole(let range):
      let isSmall = range.lowerBound >= Int32.min && range.upperBound <= Int32.max
      let terms: [SQL] = isSmall ? [value] : ["\(value) & 4294967295", "\(value) >> 32"]
      isWhole = true
      parts = terms.map { "CAST(sum(\($0)) AS BIGINT)" }
    case .decimal(let range) where range.lowerBound > -Self.large && range.upperBound < Self.large:
      isWhole = false
      parts = ["sum(\(value))"]
    default:
      let isLarge: SQL = "abs(\(value)) >= \(raw: String(Self.large))"
      isWhole = false
      parts = [
        "sum(CASE WHEN \(isLarge) THEN 0.0 ELSE \(value) END)",
        "sum(CASE WHEN \(isLarge) THEN \(value) / \(raw: String(Self.scale)) ELSE 0.0 END)",
      ]
    }
    columns =
      switch figure.function {
      case .min, .max: ["\(raw: figure.function.rawValue)(\(value))"]
      case .sum, .avg: ["count(\(value))"] + parts
      }
  }

  func amount(in row: any Row, at column: Int) throws -> Amount? {
    if figure.function.picksValue {
      let value = row.value(at: column)
      return value.amount ?? value.text.map(Amount.date)
    }
    let count = try row.integer(at: column)
    let hasLargePart = columns.count > 2
    guard count > 0 else { return nil }
    let divisor = figure.function == .avg ? Double(count) : 1
    if isWhole {
      let sum = try Int128(row.integer(at: column + 1)) + (hasLargePart ? Int128(row.integer(at: column + 2)) << 32 : 0)
      return figure.function == .sum ? .whole(sum) : .decimal(Double(sum) / divisor)
    }
    let largePart = hasLargePart ? try row.decimal(at: column + 2) : 0
    return .decimal(try row.decimal(at: column + 1) / divisor + largePart / divisor * Self.scale)
  }
}
