import MarqueeBudgets
import Synchronization

/// Lets each client do something a number of times at once, and that often in each period.
///
/// A client's whole state is the time at which its allowance is full again, at most a period ahead. So two
/// generations of a period each are all that need be kept, and a flood of addresses only makes them shorter.
package final class RateLimiter: Sendable {
  private static let generationSize = 50_000

  private struct State {
    var recent: [String: Instant] = [:]
    var older: [String: Instant] = [:]
    var start = Instant.now
  }

  private let rate: Int
  private let period: Duration
  private let state = Mutex(State())

  package convenience init(requestsPerSecond: Int) { self.init(requestsPerSecond, in: .seconds(1)) }

  init(_ rate: Int, in period: Duration) {
    self.rate = rate
    self.period = period
  }

  var trackedCount: Int { state.withLock { $0.recent.count + $0.older.count } }

  func admit(_ client: String, at now: Instant = .now) throws(Problem) {
    guard wait(for: client, at: now, spends: true) == nil else {
      throw Problem(.rateLimited, "The limit is \(rate) requests a second. Wait, then try again.")
    }
  }

  /// Returns how long the client must wait, or `nil` if it need not.
  /// - Parameter spends: Whether a client that need not wait uses up one of its turns.
  @discardableResult
  func wait(for client: String, at now: Instant = .now, spends: Bool) -> Duration? {
    state.withLock { state in
      if now - state.start > period || state.recent.count >= Self.generationSize {
        state = State(older: state.recent, start: now)
      }
      let turn = Duration.nanoseconds(period.components.seconds * 1_000_000_000 / Int64(rate))
      let full = max(now, state.recent[client] ?? state.older[client] ?? now) + turn
      guard full - now <= period else { return full - now - period }
      if spends { state.recent[client] = full }
      return nil
    }
  }
}
