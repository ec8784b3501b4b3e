import Synchronization

/// Why memory could not be reserved.
package enum MemoryShortage: Error {
  /// Others hold too much of the budget at the moment.
  case takenByOthers
  /// It would not fit even if nothing else were reserved.
  case tooLarge
}

/// A number of bytes that many requests share.
///
/// The last eighth is kept for small reservations, so that large requests cannot crowd out ordinary ones.
package final class MemoryBudget: Sendable {
  package static let unlimited = MemoryBudget(bytes: .max / 2)
  private static let largestSmallReservation = 256 * 1024

  private let limit: Int
  private let used = Atomic(0)

  package init(bytes: Int) { limit = bytes }

  package var usedBytes: Int { used.load(ordering: .relaxed) }

  fileprivate func change(from oldSize: Int, to newSize: Int) throws(MemoryShortage) {
    let ceiling = newSize <= Self.largestSmallReservation ? limit : limit - limit / 8
    guard newSize <= ceiling else { throw .tooLarge }
    let total = used.add(newSize - oldSize, ordering: .relaxed).newValue
    guard total > ceiling, newSize > oldSize else { return }
    used.subtract(newSize - oldSize, ordering: .relaxed)
    throw .takenByOthers
  }
}

/// One holder's share of a budget, which goes back when the reservation is released. One thread uses it at a time.
package final class Reservation: Sendable {
  private let budget: MemoryBudget
  private let size = Atomic(0)

  package init(in budget: MemoryBudget) { self.budget = budget }

  deinit { release() }

  package var bytes: Int { size.load(ordering: .relaxed) }

  /// The reservation keeps its size if this throws. Making it smaller always succeeds.
  package func resize(to bytes: Int) throws(MemoryShortage) {
    guard bytes != self.bytes else { return }
    try budget.change(from: self.bytes, to: bytes)
    size.store(bytes, ordering: .relaxed)
  }

  package func release() { try? resize(to: 0) }
}
