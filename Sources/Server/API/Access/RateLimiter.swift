import MarqueeBudgets
import Synchronization

/// Lets each client make a number of requests a second, and that many at once.
///
/// A client's whole state is the time at which its allowance is full again, at most a second ahead. So two
/// generations of a second each are all that need be kept, and a flood of addresses only makes them shorter.
package final class RateLimiter: Sendable {
  private static let generationSize = 50_000

  private struct State {
    var recent: [String: Instant] = [:]
    var older: [String: Instant] = [:]
    var start = Instant.now
  }

  private let rate: Int
  private let state = Mutex(State())

  package init(requestsPerSecond: Int) { rate = requestsPerSecond }

  var trackedCount: Int { state.withLock { $0.recent.count + $0.older.count } }

  func admit(_ client: String, at now: Instant = .now) throws(Problem) {
    let isAdmitted = state.withLock { state in
      if now - state.start > .seconds(1) || state.recent.count >= Self.generationSize {
        state = State(older: state.recent, start: now)
      }
      let full = max(now, state.recent[client] ?? state.older[client] ?? now) + .nanoseconds(1_000_000_000 / rate)
      guard full - now <= .seconds(1) else { return false }
      state.recent[client] = full
      return true
    }
    guard isAdmitted else {
      throw Problem(.rateLimited, "The limit is \(rate) requests a second. Wait, then try again.")
    }
  }
}
