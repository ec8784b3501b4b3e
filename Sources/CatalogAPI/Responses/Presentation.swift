import Gzip
import HTTP
import JSON

/// What a request asks of any answer: indentation, compression, or none at all if it has not changed.
struct Presentation: Sendable {
  /// Below this, compression saves no packet.
  private static let smallestCompressed = 1400

  var isPretty = false
  let acceptsGzip: Bool
  private let knownTags: String?

  init(_ head: RequestHead) {
    acceptsGzip = head.headers.tokens("Accept-Encoding").contains { coding in
      let parts = coding.split(separator: ";").map(\.trimmingBlanks)
      return parts.first == "gzip" && !parts.contains { $0.hasPrefix("q=") && Double($0.dropFirst(2)) == 0 }
    }
    knownTags = head.method == .get || head.method == .head ? head.headers["If-None-Match"] : nil
  }

  func apply(to response: inout Response) {
    guard var body = response.bytes, !body.isEmpty else { return }
    if isPretty, response.headers["Content-Type"]?.hasSuffix("json") == true { body = JSONWriter.indenting(body) }
    let isCompressible = body.count >= Self.smallestCompressed
    if isCompressible { response.headers.append("Vary", "Accept-Encoding") }
    if let knownTags, response.status == .ok, let tag = response.headers["ETag"], EntityTags(knownTags).weaklyMatch(tag)
    {
      response.status = .notModified
      response.headers["Content-Type"] = nil
      body = []
    } else if acceptsGzip, isCompressible, let encoder = try? GzipEncoder() {
      body = encoder.encode(body, isLast: true)
      response.headers.append("Content-Encoding", "gzip")
    }
    response.body = .bytes(body)
  }
}
