import Foundation

/// Something that answers queries: a `Client`, or a copy of a catalog on the device. Code that only reads can take
/// either.
///
///     func titles(in catalog: some RecordSource) async throws -> [String] {
///       try await catalog.fetch(Film.query.limit(10)).map(\.title)
///     }
public protocol RecordSource: Sendable {
  /// The JSON that the API answers to a request. A refusal is thrown as a `Problem`.
  func answer(to request: CatalogRequest) async throws -> Data
}

extension RecordSource {
  package func read<Value: Decodable>(_ request: CatalogRequest) async throws -> Value {
    try JSON.value(in: try await answer(to: request))
  }
}
