import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// A request while its route's `Parameter`s decode it. It remembers what they have taken, and refuses the rest.
struct RequestDecoder: Sendable {
  private static let jsonTypes = [
    "application/json", "application/merge-patch+json", "application/x-www-form-urlencoded",
  ]

  /// A route that takes no body still accepts `null` or `{}` of up to this length.
  static let longestEmptyBody = 15
  private static let valueLimit = 1_000_000

  let call: Call
  var query: QueryDecoder
  /// In a batch, the ids that `$name` stands for.
  let references: [String: Int]
  /// The comparisons in the filters that have been decoded so far. One limit holds for them all.
  var comparisonCount = 0
  /// The seed that all of the request's shuffles share, once one of them has asked for it.
  var seed: Int?
  /// In a batch, the operation's body.
  private let parsedBody: JSONValue?
  private var hasUsedBody = false
  private var hasUsedVersions = false

  init(_ call: Call, parsedBody: JSONValue? = nil, references: [String: Int] = [:]) {
    self.call = call
    self.parsedBody = parsedBody
    self.references = references
    query = QueryDecoder(call.queryItems)
  }

  private var request: Request { call.request }
  private var head: RequestHead { call.head }

  mutating func takeExpectedVersions() -> EntityTags? {
    hasUsedVersions = true
    return head.headers["If-Match"].map(EntityTags.init)
  }

  /// The body. The query's parameters must have been taken by now.
  mutating func json() throws -> JSONValue {
    guard let json = try optionalJSON() else {
      throw Problem(.malformedJson, "This request needs a JSON body. With curl, add -d '{…}'.")
    }
    return json
  }

  mutating func optionalJSON() throws -> JSONValue? {
    hasUsedBody = true
    try query.finish()
    guard parsedBody == nil, !request.body.isEmpty else { return parsedBody }
    if let type = head.headers.mediaTypes("Content-Type").first, !Self.jsonTypes.contains(type) {
      throw Problem(
        .unsupportedMediaType, "The body must be JSON, not \(type.quoted). Send 'Content-Type: application/json'.")
    }
    guard head.headers.tokens("Content-Encoding").allSatisfy({ $0 == "identity" }) else {
      throw Problem(
        .unsupportedMediaType, "Only an import may be compressed. Send the JSON without a Content-Encoding.")
    }
    try reserveMemoryForDecoding()
    do {
      return try JSONParser.parse(request.body)
    } catch {
      throw Problem(.malformedJson, "The body is not valid JSON: \(error). Correct it there.")
    }
  }

  /// Decoded values and records take many times the memory of their text, so they are counted before they are made.
  private func reserveMemoryForDecoding() throws {
    let values = request.body.withBuffer(JSONParser.valueCount)
    guard values <= Self.valueLimit else {
      throw Problem(
        .bodyTooLarge, "The body holds over \(Self.valueLimit) JSON values. Send it in parts, or import it.")
    }
    let records = min(values, DraftDecoder.recordLimit)
    let size = 2 * request.body.count + values * JSONParser.bytesPerValue + records * DraftDecoder.bytesPerRecord
    guard (try? request.allowance.bodyMemory.resize(to: size)) != nil else {
      throw Problem(.busy, "Too many large requests are in the server's memory. Nothing was stored. Try again shortly.")
    }
  }

  /// Refuses whatever the route has left unread, since to ignore it could do more than the client meant.
  mutating func finish() throws {
    // A route that takes a file, like one that takes JSON, refuses a bad query before it looks at the rest.
    if request.spool != nil { try query.finish() }
    if !hasUsedVersions, head.method != .get, head.method != .head, head.headers["If-Match"] != nil {
      query.refuse("If-Match", "is judged on one record's version, and this route has none; leave it out")
    }
    try query.finish()
    guard !hasUsedBody, parsedBody != nil || !request.body.isEmpty else { return }
    let body = parsedBody ?? (request.body.count <= Self.longestEmptyBody ? try? JSONParser.parse(request.body) : nil)
    guard body != .null, body != [:] else { return }
    throw Problem(
      .malformedRequest, "\(head.method.name) on this route takes no body. Put filters and options in the query.")
  }
}
