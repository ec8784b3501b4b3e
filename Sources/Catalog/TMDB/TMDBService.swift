import MarqueeBudgets
import MarqueeServices
import Synchronization

/// Where TMDB is, and the token for it. All the threads of a process share one.
package final class TMDBService: Sendable {
  package static let usualAddress = "https://api.themoviedb.org/3"
  static let howToGetToken =
    "Get an API Read Access Token at https://www.themoviedb.org/settings/api, and set MARQUEE_TMDB_TOKEN to it."
  package static let lacksToken = CatalogError(
    .notImplemented, "Look-ups and refreshes need a token for TMDB. \(howToGetToken)")
  /// However long TMDB asks to be left alone, it is tried again after this many seconds.
  private static let longestPause = 600

  let address: String
  /// The token is in one of these, and nowhere else.
  let headers: [String]
  /// For one request, with its whole answer.
  let timeout: Duration
  private let pausedUntil = Mutex<Instant?>(nil)

  /// - Parameter address: With or without the `/3` that starts every path of the API.
  package init(token: String, address: String = usualAddress, timeout: Duration = .seconds(15)) {
    let base = address.hasSuffix("/") ? String(address.dropLast()) : address
    self.address = base.hasSuffix("/3") ? base : base + "/3"
    headers = ["Authorization: Bearer \(token)", "Accept: application/json", "User-Agent: Marquee"]
    self.timeout = timeout
  }

  /// How long it is until TMDB may be asked again after a 429.
  var pause: Duration { max(.zero, pausedUntil.withLock { $0.map { $0 - .now } } ?? .zero) }

  /// TMDB may give no `Retry-After`, or one of zero.
  func startPause(seconds: Int) {
    pausedUntil.withLock { $0 = .now + .seconds(min(max(1, seconds), Self.longestPause)) }
  }
}
