import Foundation
import MarqueeBudgets
import MarqueeModel
import MarqueeServices

/// The writes that wait for their turn.
///
/// Unchecked because `condition` guards every mutable property.
final class WriteQueue: @unchecked Sendable {
  private let waitLimit: Duration
  private let condition = NSCondition()
  /// This is an array and not a slice, because a slice's storage would keep the removed writes and their bodies in
  /// memory.
  private var waiting: [(write: Write, deadline: Instant)] = []
  private var isClosed = false

  init(waitLimit: Duration) { self.waitLimit = waitLimit }

  var count: Int { condition.withLock { waiting.count } }

  func add(_ write: Write) {
    let isAccepted = condition.withLock {
      if !isClosed { waiting.append((write, .now + waitLimit)) }
      condition.signal()
      return !isClosed
    }
    if !isAccepted { write.completion(CatalogError.stopping) }
  }

  /// Blocks until there is a write. `nil` once the queue is closed.
  func next() -> Write? {
    condition.withLock {
      while waiting.isEmpty, !isClosed { condition.wait() }
      return waiting.isEmpty ? nil : waiting.removeFirst().write
    }
  }

  /// Takes the next write if it is small, and so can join the open transaction without delaying the others.
  func nextInGroup() -> Write? {
    condition.withLock { waiting.first?.write.mode == .small ? waiting.removeFirst().write : nil }
  }

  /// Moves the small writes to the front, so that each waits for one slow write at most, however many are queued.
  func letSmallWritesOvertake() {
    condition.withLock {
      waiting = waiting.filter { $0.write.mode == .small } + waiting.filter { $0.write.mode != .small }
    }
  }

  /// Moves the writes of members who have just had a long turn to the back, so that none can keep the others waiting.
  func letOthersOvertake(_ authors: [Viewer]) {
    let members = Set(authors.filter { !$0.role.isStaff }.map(\.userID))
    guard !members.isEmpty else { return }
    condition.withLock {
      waiting =
        waiting.filter { !members.contains($0.write.viewer.userID) }
        + waiting.filter { members.contains($0.write.viewer.userID) }
    }
  }

  func failOverdue() {
    let now = Instant.now
    let overdue = condition.withLock {
      defer { waiting.removeAll { $0.deadline < now } }
      return waiting.filter { $0.deadline < now }
    }
    for (write, _) in overdue { write.completion(CatalogError.keptWaiting) }
  }

  func close() {
    let abandoned = condition.withLock {
      isClosed = true
      condition.broadcast()
      defer { waiting = [] }
      return waiting
    }
    for (write, _) in abandoned { write.completion(CatalogError.stopping) }
  }
}
