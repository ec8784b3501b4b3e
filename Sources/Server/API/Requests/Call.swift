import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// A request as a route sees it, whether it came alone or in a batch.
struct Call: Sendable {
  private static let jsonTypes = [
    "application/json", "application/merge-patch+json", "application/x-www-form-urlencoded",
  ]

  /// A route that takes no body still accepts `null` or `{}` of up to this length.
  static let longestEmptyBody = 15
  private static let valueLimit = 1_000_000

  let request: Request
  let caller: Caller
  /// The routes, and so the schema, with which the request is decoded.
  let routes: RouteTable
  /// The path's variable segments.
  let captures: [String]
  var parameters: Parameters
  /// In a batch, the body, and the ids that `$name` stands for.
  var parsedBody: JSONValue?
  var references: [String: Int] = [:]
  /// The role that its route needs.
  var role: Role?
  private var hasUsedBody = false
  private var hasSubject = false

  init(_ request: Request, from caller: Caller, routes: RouteTable, captures: [String]) throws {
    self.routes = routes
    self.request = request
    self.caller = caller
    self.captures = captures
    parameters = try Parameters(query: request.head.query)
  }

  var head: RequestHead { request.head }

  func id(at index: Int, in resource: Resource) throws -> Int {
    guard let id = Int(digits: captures[index].utf8), id > 0 else {
      throw CatalogError.missing(resource, id: captures[index].quoted)
    }
    return id
  }

  mutating func subject(in resource: Resource) throws -> Subject {
    hasSubject = true
    return Subject(in: resource, id: try id(at: 0, in: resource), head: head)
  }

  /// `If-Match`, for a route that judges it on something other than a record.
  mutating func expectedVersions() -> EntityTags? {
    hasSubject = true
    return head.headers["If-Match"].map(EntityTags.init)
  }

  /// The body. The parameters must have been taken by now.
  mutating func json() throws -> JSONValue {
    guard let json = try optionalJSON() else {
      throw Problem(.malformedJson, "This request needs a JSON body. With curl, add -d '{…}'.")
    }
    return json
  }

  mutating func optionalJSON() throws -> JSONValue? {
    try takeBody()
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

  /// Says that the route makes its own use of the body.
  mutating func takeBody() throws {
    hasUsedBody = true
    try parameters.finish()
  }

  /// Refuses whatever the route has left unread, since to ignore it could do more than the client meant.
  mutating func finish() throws {
    if !hasSubject, head.method != .get, head.method != .head, head.headers["If-Match"] != nil {
      parameters.refuse("If-Match", "is judged on one record's version, and this route has none; leave it out")
    }
    try parameters.finish()
    guard !hasUsedBody, parsedBody != nil || !request.body.isEmpty else { return }
    let body = parsedBody ?? (request.body.count <= Self.longestEmptyBody ? try? JSONParser.parse(request.body) : nil)
    guard body != .null, body != [:] else { return }
    throw Problem(
      .malformedRequest, "\(head.method.name) on this route takes no body. Put filters and options in the query.")
  }
}
