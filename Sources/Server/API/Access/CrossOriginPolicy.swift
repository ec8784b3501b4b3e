import MarqueeHTTP

/// Which other sites' pages may read answers (CORS). It grants no role: a write from such a page still needs a key.
package struct CrossOriginPolicy: Sendable {
  private static let requestHeaders =
    "Authorization, Cache-Control, Content-Type, Idempotency-Key, If-Match, If-None-Match, Last-Event-ID, X-Request-Id"
  private static let answerHeaders =
    "Changeset, Content-Disposition, Dry-Run, ETag, Idempotent-Replayed, Left-Out, Link, Location, Retry-After, X-Request-Id"

  private let origins: [String]

  /// - Parameter origins: Each a scheme, a host and perhaps a port, or `*`.
  package init(origins: [String]) { self.origins = origins.map { $0.lowercased() } }

  func addHeaders(to response: inout Response, answering head: RequestHead) {
    response.headers.add("Origin", to: "Vary")
    guard let origin = head.headers["Origin"], origins.contains("*") || origins.contains(origin.lowercased()) else {
      return
    }
    response.headers.append("Access-Control-Allow-Origin", origins.contains("*") ? "*" : origin)
    guard head.method == .options, let methods = response.headers["Allow"] else {
      return response.headers.append("Access-Control-Expose-Headers", Self.answerHeaders)
    }
    response.headers.append("Access-Control-Allow-Methods", methods)
    response.headers.append("Access-Control-Allow-Headers", Self.requestHeaders)
    response.headers.append("Access-Control-Max-Age", "7200")
  }
}
