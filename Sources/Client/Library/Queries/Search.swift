/// A record that the search box found, of any resource.
///
///     let people = try await catalog.search("tom hnks").compactMap { try $0.record(as: Person.self) }
public struct SearchHit: Codable, Hashable, Sendable {
  /// The name of its resource, such as `films`.
  public let resource: String
  private let record: JSON

  /// Returns `nil` if it is a record of another resource.
  public func record<Record: CatalogRecord>(as type: Record.Type) throws -> Record? {
    resource == Record.resource ? try record.decoded() as Record : nil
  }
}

extension Client {
  /// Finds records of every resource by what someone has typed so far, typos included. The best come first.
  public func search(_ text: String, limit: Int = 10) async throws -> [SearchHit] {
    try await hits(["q": text, "limit": String(limit)])
  }

  /// Finds records among a query's matches by what someone has typed so far, the best first. It uses the query's limit
  /// and includes, and not its order.
  public func search<Record: CatalogRecord>(_ text: String, in query: RecordQuery<Record>) async throws -> [Record] {
    let search: Parameters = ["q": text, "in": Record.resource]
    let parameters = try search + query.filters() + query.window + query.shape.contents()
    return try await hits(parameters).compactMap { try $0.record(as: Record.self) }
  }

  private func hits(_ parameters: Parameters) async throws -> [SearchHit] {
    (try await read(CatalogRequest("GET", "/v1/search", parameters)) as Listed).data
  }
}
