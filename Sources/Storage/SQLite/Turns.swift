import Foundation
import MarqueeBudgets
import Synchronization

/// Lets slow queries use the cores in turn, a few at a time.
///
/// If dozens of them ran at once, one that is descheduled while it holds a lock of the allocator or the kernel would
/// keep it for as long as all the others run, and the event loops would wait for that lock.
final class Turns: Sendable {
  static let shared = Turns(count: ProcessInfo.processInfo.activeProcessorCount)

  private let state: Mutex<(freeCount: Int, waiting: [DispatchSemaphore])>

  init(count: Int) { state = Mutex((count, [])) }

  /// Blocks until everyone who asked earlier has had a turn.
  func take() {
    let signal = DispatchSemaphore(value: 0)
    let mustWait = state.withLock { state in
      if state.freeCount == 0 { state.waiting.append(signal) } else { state.freeCount -= 1 }
      return state.waiting.last === signal
    }
    if mustWait { signal.wait() }
  }

  func giveBack() {
    state.withLock { state in
      if state.waiting.isEmpty { state.freeCount += 1 } else { state.waiting.removeFirst().signal() }
    }
  }
}

/// One query's use of the turns. It needs none until it has shown itself to be slow.
struct TurnTaker {
  private static let freeTime = Duration.milliseconds(20)
  private static let turnLength = Duration.milliseconds(20)

  private var endOfTurn: Instant?
  private var holdsTurn = false

  /// Called often while the query works. It blocks while other queries have their turns.
  mutating func proceed() {
    guard let end = endOfTurn else { return endOfTurn = .now + Self.freeTime }
    guard .now >= end else { return }
    if holdsTurn { Turns.shared.giveBack() }
    Turns.shared.take()
    holdsTurn = true
    endOfTurn = .now + Self.turnLength
  }

  mutating func finish() {
    if holdsTurn { Turns.shared.giveBack() }
    holdsTurn = false
    endOfTurn = nil
  }
}
