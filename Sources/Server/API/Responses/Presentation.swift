import MarqueeBudgets
import MarqueeGzip
import MarqueeHTTP
import MarqueeJSON

/// What a request asks of any answer: indentation, compression, or none at all if it has not changed.
///
/// An answer is sent as it is when there is no memory to indent or compress it, since its write may be stored by now.
struct Presentation: Sendable {
  /// Below this, compression saves no packet.
  private static let smallestCompressed = 1400

  var isPretty = false
  /// Whether the `Accept` header chose among several forms of the answer.
  var variesByAccept = false
  let acceptsGzip: Bool
  private let knownTags: String?
  private let memory: MemoryBudget

  init(_ request: Request) {
    let head = request.head
    acceptsGzip = head.headers.quality(of: "gzip", in: "Accept-Encoding") > 0
    knownTags = head.method == .get || head.method == .head ? head.headers["If-None-Match"] : nil
    memory = request.allowance.answerMemory
  }

  func apply(to response: inout Response) {
    if variesByAccept, response.headers["Vary"] == nil { response.headers.append("Vary", "Accept") }
    guard var body = response.bytes, !body.isEmpty else { return }
    guard isPretty || knownTags != nil || body.count >= Self.smallestCompressed else { return }
    if isPretty, response.headers["Content-Type"]?.hasSuffix("json") == true {
      body = (try? JSONWriter.indenting(body, budget: memory)) ?? body
    }
    let isPicture = ["image/jpeg", "image/png"].contains(response.headers["Content-Type"])
    let isCompressible = body.count >= Self.smallestCompressed && !isPicture
    if isCompressible { response.headers.append("Vary", "Accept-Encoding") }
    var isGzipped = acceptsGzip && isCompressible
    if let knownTags, response.status == .ok, let tag = response.headers["ETag"], EntityTags(knownTags).weaklyMatch(tag)
    {
      response.status = .notModified
      response.headers["Content-Type"] = nil
      body = .empty
    } else if isGzipped, let compressed = try? body.gzipped(budget: memory) {
      body = compressed
      response.headers.append("Content-Encoding", "gzip")
    } else {
      isGzipped = false
    }
    if isGzipped { response.headers["ETag"] = response.headers["ETag"].map(EntityTags.gzipped) }
    response.body = .bytes(body)
  }
}
