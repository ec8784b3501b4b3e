/// A film that is like another one, or like the caller's favourites.
///
///     for suggestion in try await catalog.similar(to: 8, in: Film.query.limit(5)) {
///       print(suggestion.record.title, suggestion.reasons)
///     }
public struct FilmSuggestion<Record: CatalogValue>: Codable, Hashable, Sendable {
  public let record: Record
  /// Between 0 and 1. It compares only with the other scores of the same answer.
  public let score: Double
  /// English sentences to show to a person.
  public let reasons: [String]
}

/// These use the query's conditions, includes, selected fields and limit, which is 10 unless given and at most 100. The
/// best film comes first, so the server refuses a query that has an order or an offset.
extension Client {
  /// The matches of a query that are most like the film with an id.
  public func similar<Record>(to film: Int, in query: RecordQuery<Record>) async throws -> [FilmSuggestion<Record>]
  where Record.Root: FilmRecord {
    try await suggestions(at: "\(Record.Root.path(of: film))/similar", in: query)
  }

  /// The matches of a query that are most like the caller's favourites, and that they have neither seen nor rated.
  public func recommendations<Record>(in query: RecordQuery<Record>) async throws -> [FilmSuggestion<Record>]
  where Record.Root: FilmRecord {
    try await suggestions(at: "/v1/me/recommendations", in: query)
  }

  private func suggestions<Record>(at path: String, in query: RecordQuery<Record>) async throws -> [FilmSuggestion<
    Record
  >] {
    guard query.parentResource == nil else {
      throw Problem(
        code: .invalidParameter, status: 400,
        description:
          "Films are not suggested from one record's relationship. Start from Film.query, and add a condition.")
    }
    let parameters = try query.filters() + query.window + query.order + query.shape.contents()
    return (try await read(CatalogRequest("GET", path, parameters)) as Listed).data
  }
}
