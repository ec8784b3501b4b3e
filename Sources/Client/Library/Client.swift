import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// Reads and writes the catalog of one Marquee server. It keeps no records, and can be used from any task.
///
///     let catalog = Client(url: url, key: key)
///     let films = try await catalog.fetch(Film.query.where { $0.releaseYear == 1995 })
///
/// Its methods throw a `Problem` when the server refuses a request, and a `URLError` when it cannot be reached.
public struct Client: RecordSource {
  /// A successful answer.
  package struct Reply: Sendable {
    package let body: Data
    package let status: Int
    /// The `Changeset` header.
    package let changeset: Int?
    /// The `Link` header, as in `</v1/films?after=x>; rel="next"`.
    package let link: String?
  }

  private static let usualSession = URLSession(configuration: .ephemeral)
  private static let longestWait: Double = 10

  /// The server's address, without a last slash.
  let base: String
  private var key: String?
  var retryLimit: Int
  var session: URLSession

  /// - Parameters:
  ///   - url: The server's address, without `/v1`.
  ///   - key: An API key, or a user's token. Only a server with `--public` or `--trust-local` answers without one.
  ///   - retryLimit: How often a request is sent again after a lost connection, or when the server is busy or away.
  ///     The waits double from a quarter of a second, up to ten seconds.
  ///   - configuration: Settings for its connections, such as a proxy. Keep a client that has its own, and use it
  ///     again.
  public init(url: URL, key: String? = nil, retryLimit: Int = 5, configuration: URLSessionConfiguration? = nil) {
    base = url.absoluteString.hasSuffix("/") ? String(url.absoluteString.dropLast()) : url.absoluteString
    self.key = key
    self.retryLimit = retryLimit
    session = configuration.map(URLSession.init(configuration:)) ?? Self.usualSession
  }

  /// A client of the same server and with the same settings, which sends another key or token, or none.
  public func using(key: String?) -> Client {
    var copy = self
    copy.key = key
    return copy
  }

  public func answer(to request: CatalogRequest) async throws -> Data { try await send(request).body }

  /// Every try of a write has the same idempotency key, so the server stores it once.
  package func send(_ request: CatalogRequest) async throws -> Reply {
    let prepared = try urlRequest(for: request)
    var retries = 0
    var wait = 0.25
    while true {
      var askedWait = 0.0
      do {
        let (body, response) = try await session.exchange(
          prepared, body: request.body, redirects: Redirects(of: prepared, base: base))
        guard let response = response as? HTTPURLResponse else { throw URLError(.badServerResponse) }
        askedWait = response.value(forHTTPHeaderField: "Retry-After").flatMap { Int($0) }.map(Double.init) ?? 0
        guard response.statusCode < 300 else { throw Problem(status: response.statusCode, body: body) }
        return Reply(
          body: body, status: response.statusCode,
          changeset: response.value(forHTTPHeaderField: "Changeset").flatMap { Int($0) },
          link: response.value(forHTTPHeaderField: "Link"))
      } catch  where retries < retryLimit && Self.mayPass(error) {
        try await Task.sleep(for: .seconds(min(max(wait, askedWait), Self.longestWait)))
        retries += 1
        wait *= 2
      }
    }
  }

  /// Whether the same request may succeed later. One that ran out of the server's time would only do so again.
  package static func mayPass(_ error: any Error) -> Bool {
    if let problem = error as? Problem {
      return [429, 502, 503, 504].contains(problem.status) && ![.readTimedOut, .writeTimedOut].contains(problem.code)
    }
    // On Linux, a connection that breaks in the middle of an answer is `unknown` or `badServerResponse`.
    let passing: [URLError.Code] = [
      .networkConnectionLost, .cannotConnectToHost, .cannotFindHost, .dnsLookupFailed, .notConnectedToInternet,
      .timedOut, .badServerResponse, .unknown,
    ]
    return (error as? URLError).map { passing.contains($0.code) } ?? false
  }

  func urlRequest(for request: CatalogRequest) throws -> URLRequest {
    guard request.target.hasPrefix("/"), let address = URL(string: base + request.target) else {
      throw URLError(.badURL)
    }
    var prepared = URLRequest(url: address, cachePolicy: .reloadIgnoringLocalCacheData)
    prepared.httpMethod = request.method
    prepared.timeoutInterval = request.timeout
    prepared.setValue(key.map { "Bearer \($0)" }, forHTTPHeaderField: "Authorization")
    prepared.setValue(request.version.map { "\"\($0)\"" }, forHTTPHeaderField: "If-Match")
    if request.method != "GET" {
      prepared.setValue((request.idempotencyKey ?? UUID()).uuidString, forHTTPHeaderField: "Idempotency-Key")
    }
    switch request.body {
    case .json, .encodedJSON:
      prepared.httpBody = try request.encodedJSON()
      prepared.setValue("application/json", forHTTPHeaderField: "Content-Type")
    case .bytes(let data):
      prepared.httpBody = data
      prepared.setValue("application/octet-stream", forHTTPHeaderField: "Content-Type")
    case .file: prepared.setValue("application/octet-stream", forHTTPHeaderField: "Content-Type")
    case nil: break
    }
    return prepared
  }
}
