import CatalogModel
import Foundation
import JSON

/// A question about groups of records.
package struct Statistics: Sendable {
  /// A group as an answer shows it.
  package struct Line {
    package let keys: [JSONValue]
    package let count: Int
    package let amounts: [JSONValue]
  }

  package static let groupingLimit = 2

  package let groupings: [Grouping]
  package let figures: [Figure]
  private let selection: Selection
  private let order: GroupOrder
  private let minimumCount: Int

  package init(
    of selection: Selection, by groupings: [Grouping], figures: [Figure], order: GroupOrder, minimumCount: Int
  ) {
    (self.selection, self.groupings, self.figures) = (selection, groupings, figures)
    (self.order, self.minimumCount) = (order, minimumCount)
  }

  /// The first groups, and how many there are in all. No more than twice the limit are held at a time.
  package func lines(limit: Int, from store: any CatalogReader) throws -> (lines: [Line], groupCount: Int) {
    var (kept, groupCount): ([Group], Int) = ([], 0)
    var lastKept: Group?
    func trim() { kept = Array(kept.sorted(by: order.precedes).prefix(limit)) }
    try store.visitGroups(of: selection, by: groupings, figures: figures) { group in
      guard group.count >= minimumCount else { return }
      groupCount += 1
      guard lastKept.map({ order.precedes(group, $0) }) ?? true else { return }
      kept.append(group)
      guard kept.count == 2 * limit else { return }
      trim()
      lastKept = kept.last
    }
    trim()
    return (try kept.map(line), groupCount)
  }

  private func line(for group: Group) throws -> Line {
    Line(
      keys: zip(groupings, group.keys).map(Self.json), count: group.count,
      amounts: try zip(figures, group.amounts).map(Self.json))
  }

  private static func json(of grouping: Grouping, _ key: Value) -> JSONValue {
    switch (grouping.step, key) {
    case (.integers(let size), .integer(let number)): .number(JSONNumber(Int128(number) * Int128(size)))
    case (.decimals, .decimal(let number)): .number(JSONNumber(rounded(number)))
    case (.year, .text(let year)): JSONValue(Int(year))
    default: grouping.field.json(of: key)
    }
  }

  private static func json(of figure: Figure, _ amount: Amount?) throws -> JSONValue {
    switch amount {
    case nil: return .null
    case .whole(let number): return .number(JSONNumber(number))
    case .decimal(let number) where number.isFinite:
      return .number(JSONNumber(figure.function == .min || figure.function == .max ? number : rounded(number)))
    case .decimal:
      let cause =
        "The sum of '\(figure.key.text)' is too large for a number. Ask for 'avg' instead, or filter the largest values out."
      throw CatalogError(.invalidParameter, faults: [Fault(parameter: figure.function.rawValue, cause)])
    }
  }

  /// Takes off what binary arithmetic adds, as in 0.1 + 0.2 = 0.30000000000000004.
  private static func rounded(_ number: Double) -> Double {
    Double(String(format: "%.15g", number)).flatMap { $0.isFinite ? $0 : nil } ?? number
  }
}
