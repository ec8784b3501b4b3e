import MarqueeBudgets
import MarqueeModel

/// Counts what a read holds while it works out its answer, against the budget that all answers share.
///
/// The read adds an estimate for each thing that it keeps. The memory goes back to the budget when this is released.
package final class WorkingMemory {
  private let reservation: Reservation
  private let tooLarge: CatalogError

  /// - Parameter tooLarge: The error for a read that would not fit even if it had the budget to itself.
  package init(in budget: MemoryBudget, tooLarge: CatalogError) {
    reservation = Reservation(in: budget)
    self.tooLarge = tooLarge
  }

  package func add(_ bytes: Int) throws {
    do {
      try reservation.resize(to: reservation.bytes + bytes)
    } catch {
      guard error == .takenByOthers else { throw tooLarge }
      throw CatalogError(.busy, "Other requests hold too much of the server's memory. Nothing was stored. Try again.")
    }
  }

  func remove(_ bytes: Int) { try? reservation.resize(to: reservation.bytes - bytes) }

  /// Gives back whatever `work` has added, once it has ended.
  func temporarily<Result>(_ work: () throws -> Result) rethrows -> Result {
    let before = reservation.bytes
    defer { remove(reservation.bytes - before) }
    return try work()
  }
}

extension Value {
  /// About how many bytes the value takes in an array.
  package var footprint: Int {
    switch self {
    case .null, .integer, .decimal: 24
    case .text(let text): 72 + text.utf8.count
    case .list(let texts): texts.reduce(72) { $0 + 64 + $1.utf8.count }
    }
  }
}
