import Foundation

/// One request of the API, apart from the server that it goes to. Queries and writes make these, and an app only
/// passes them on:
///
///     func answer(to request: CatalogRequest) async throws -> Data { try await client.answer(to: request) }
public struct CatalogRequest: Sendable {
  package enum Body: Sendable {
    case json(JSONBody)
    /// JSON that must be sent byte for byte as it is, because the server compares a retry with the first attempt.
    case encodedJSON(Data)
    case bytes(Data)
    case file(URL)
  }

  package let method: String
  /// As in `/v1/films/7`, without a query string.
  package let path: String
  package var parameters: Parameters
  package var body: Body?
  /// The version that the record must still have.
  package var version: Int?
  /// How long the server may stay silent. A write may wait 15 seconds for its turn, and then run for 60.
  package var timeout: TimeInterval = 90
  /// A write without one gets a new key each time that it is sent.
  package var idempotencyKey: UUID?

  package init(
    _ method: String, _ path: String, _ parameters: Parameters = [:], body: JSONBody? = nil, version: Int? = nil
  ) {
    self.method = method
    self.path = path
    self.parameters = parameters
    self.body = body.map(Body.json)
    self.version = version
  }

  /// - Parameter target: A path with its query string, such as the `next` of a page.
  package init(_ method: String, target: String, body: JSONBody? = nil, version: Int? = nil) throws {
    let query = try Parameters(encoded: target.drop { $0 != "?" }.dropFirst())
    self.init(method, String(target.prefix { $0 != "?" }), query, body: body, version: version)
  }

  package var target: String { parameters.pairs.isEmpty ? path : "\(path)?\(parameters.encoded)" }

  /// The body, or `nil` if it is not JSON or there is none. This throws for a number that is not finite.
  package func json() throws -> JSON? {
    try encodedJSON().map { try JSON.value(in: $0) }
  }

  func encodedJSON() throws -> Data? {
    switch body {
    case .json(let body): try JSON.data(of: body)
    case .encodedJSON(let data): data
    case .bytes, .file, nil: nil
    }
  }
}
