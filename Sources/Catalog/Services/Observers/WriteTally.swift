import MarqueeModel

/// What a unit of work has done so far. To learn what one step does, compare the totals before it and after it.
package struct WriteTotals {
  package var created: [Resource: Int] = [:]
  package var linked: [Junction: Int] = [:]
  /// Rises with every change of any kind.
  package var writes = 0
}

/// Keeps the `WriteTotals`.
final class WriteTally: WriteObserver {
  private(set) var totals = WriteTotals()

  func observe(_ mutation: Mutation) {
    totals.writes += 1
    switch mutation {
    case .create(let record, _, _): totals.created[record.resource, default: 0] += 1
    case .link(before: nil, let link): totals.linked[link.junction, default: 0] += 1
    case .update, .delete, .link, .unlink: break
    }
  }

  func observe(_ event: WriteEvent) {
    if case .operationBegan = event { return }
    totals.writes += 1
  }
}
