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
  /// Set if the answer may be kept.
  var filling: CacheFilling?
  private let request: Request

  init(_ request: Request) { self.request = request }

  func apply(to response: inout Response) {
    if variesByAccept, response.headers["Vary"] == nil { response.headers.append("Vary", verbatim: "Accept") }
    guard let body = response.bytes, !body.isEmpty else { return }
    if encode(body, of: &response) { filling?.finish(with: response) }
    response.omitBody(ifKnownTo: request.head)
  }

  /// Indents and compresses the body. Returns `false` if it has skipped a step, so that the result must not be cached.
  private func encode(_ plain: Bytes, of response: inout Response) -> Bool {
    let memory = request.allowance.answerMemory
    var body = plain
    if isPretty, response.headers["Content-Type"]?.hasSuffix("json") == true {
      guard let indented = try? JSONWriter.indenting(plain, budget: memory) else { return false }
      body = indented
      response.body = .bytes(body)
    }
    guard body.count >= Self.smallestCompressed, response.isWorthCompressing else { return true }
    response.headers.add("Accept-Encoding", to: "Vary")
    guard request.head.acceptsGzip else { return true }
    let needsBody = filling != nil || !response.isKnown(to: request.head)
    if needsBody {
      guard let compressed = try? body.gzipped(budget: memory) else { return false }
      response.body = .bytes(compressed)
      response.headers.append("Content-Encoding", verbatim: "gzip")
    }
    response.headers["ETag"] = response.headers["ETag"].map(EntityTags.gzipped)
    return needsBody
  }
}

extension RequestHead {
  var acceptsGzip: Bool { headers.quality(of: "gzip", in: "Accept-Encoding") > 0 }
}

extension Response {
  /// Makes it a 304 if the request's `If-None-Match` has its tag.
  mutating func omitBody(ifKnownTo head: RequestHead) {
    guard isKnown(to: head) else { return }
    status = .notModified
    headers["Content-Type"] = nil
    headers["Content-Encoding"] = nil
    body = .bytes(.empty)
  }

  fileprivate func isKnown(to head: RequestHead) -> Bool {
    guard let known = head.headers["If-None-Match"], head.method == .get || head.method == .head, status == .ok,
      let tag = headers["ETag"]
    else { return false }
    return EntityTags(known).weaklyMatch(tag)
  }

  fileprivate var isWorthCompressing: Bool {
    let type = headers["Content-Type"]
    return type != "image/jpeg" && type != "image/png"
  }
}
