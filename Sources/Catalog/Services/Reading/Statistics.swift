import Foundation
import MarqueeJSON
import MarqueeModel

/// A question about groups of records.
package struct Statistics: Sendable {
  /// A group as an answer shows it.
  package struct Line {
    package let keys: [JSONValue]
    package let count: Int
    package let amounts: [JSONValue]
  }

  /// The first groups in order. Their memory is counted for as long as this exists.
  package struct Groups {
    fileprivate let first: [Group]
    fileprivate let memory: WorkingMemory
    /// How many groups there are in all.
    package let total: Int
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
    self.selection = selection
    self.groupings = groupings
    self.figures = figures
    self.order = order
    self.minimumCount = minimumCount
  }

  package func groups(limit: Int, from store: any CatalogReader) throws -> Groups {
    let cause = "The groups need more memory than one request may hold. Lower 'limit', or add 'minCount' or a filter."
    let memory = WorkingMemory(in: store.answerMemory, tooLarge: CatalogError(.tooManyRecords, cause))
    var first = FirstInOrder<Group>(limit, by: order.precedes, memory: memory) { group in
      (group.keys + group.sortKeys).reduce(144 + group.amounts.count * MemoryLayout<Amount?>.stride) {
        $0 + $1.footprint
      }
    }
    try store.visitGroups(of: selection, by: groupings, figures: figures) { group in
      if group.count >= minimumCount { try first.offer(group) }
    }
    let groups = Groups(first: first.sorted(), memory: memory, total: first.offeredCount)
    // A download can report this only before it has written its first line.
    for group in groups.first {
      for (figure, amount) in zip(figures, group.amounts) { try Self.checkIsFinite(amount, of: figure) }
    }
    return groups
  }

  package func forEachLine(of groups: Groups, _ visit: (Line) throws -> Void) rethrows {
    defer { withExtendedLifetime(groups.memory) {} }
    for group in groups.first { try visit(line(for: group)) }
  }

  private func line(for group: Group) -> Line {
    Line(
      keys: zip(groupings, group.keys).map(Self.json), count: group.count,
      amounts: zip(figures, group.amounts).map(Self.json))
  }

  private static func json(of grouping: Grouping, _ key: Value) -> JSONValue {
    switch (grouping.step, key) {
    case (.integers(let size), .integer(let number)): .number(JSONNumber(Int128(number) * Int128(size)))
    case (.decimals, .decimal(let number)): .number(JSONNumber(number.withoutBinaryNoise))
    case (.year, .text(let year)): JSONValue(Int(year))
    case (.year, .integer(let year)): JSONValue(year)
    case (.month, .integer(let month)): .string(String(format: "%04ld-%02ld", month / 100, month % 100))
    case (.day, .integer(let day)):
      .string(String(format: "%04ld-%02ld-%02ld", day / 10000, day / 100 % 100, day % 100))
    default: grouping.field.json(of: key)
    }
  }

  private static func json(of figure: Figure, _ amount: Amount?) -> JSONValue {
    switch amount {
    case nil: .null
    case .date(let date): .string(date)
    case .whole(let seconds) where figure.key.field.kind.isDateOrTime:
      figure.key.field.json(of: .integer(Int(clamping: seconds)))
    case .whole(let number): .number(JSONNumber(number))
    case .decimal(let number):
      .number(JSONNumber(figure.function.picksValue ? number : number.withoutBinaryNoise))
    }
  }

  private static func checkIsFinite(_ amount: Amount?, of figure: Figure) throws {
    guard case .decimal(let number) = amount, !number.isFinite else { return }
    let cause =
      "The sum of '\(figure.key.text)' is too large for a number. Ask for 'avg' instead, or filter the largest values out."
    throw CatalogError(.invalidParameter, faults: [Fault(parameter: figure.function.rawValue, cause)])
  }
}
