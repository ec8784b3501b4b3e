import MarqueeHTTP
import MarqueeModel

/// Slows down guessing and mass sign-ups. Everything is counted for the address that it comes from, so nobody can lock
/// a user out from elsewhere.
struct SignInThrottle: Sendable {
  private let failuresForName = RateLimiter(10, in: .seconds(600))
  private let failures = RateLimiter(100, in: .seconds(600))
  private let signUps = RateLimiter(20, in: .seconds(3600))

  /// - Parameter name: The user's name, or nothing for an invitation.
  func admitAttempt(on name: String, from address: String) throws(Problem) {
    let waits = [
      failures.wait(for: address, spends: false), failuresForName.wait(for: key(name, address), spends: false),
    ]
    if let wait = waits.compactMap({ $0 }).max() {
      throw Self.refusal("Too many attempts from your address have failed.", wait)
    }
  }

  func noteFailure(on name: String, from address: String) {
    failures.wait(for: address, spends: true)
    failuresForName.wait(for: key(name, address), spends: true)
  }

  func admitSignUp(from address: String) throws(Problem) {
    if let wait = signUps.wait(for: address, spends: true) {
      throw Self.refusal("Too many sign-ups have come from your address.", wait)
    }
  }

  private func key(_ name: String, _ address: String) -> String { "\(address) \(name.folded)" }

  private static func refusal(_ cause: String, _ wait: Duration) -> Problem {
    let seconds = String(wait.components.seconds + 1)
    return Problem(.rateLimited, "\(cause) Try again in \(seconds) seconds.", headers: ["Retry-After": seconds])
  }
}
