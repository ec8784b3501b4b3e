import Foundation

/// A change to the catalog, and the type of its answer. Making one sends nothing: save it, preview it or add it to a
/// batch.
public struct Write<Value: Sendable>: Sendable {
  package let request: @Sendable () throws -> CatalogRequest
  package let decode: @Sendable (Data) throws -> Value
}

extension Write where Value: Decodable {
  init(_ request: @autoclosure @escaping @Sendable () throws -> CatalogRequest) {
    self.init(request: request) { try JSON.value(in: $0) }
  }
}

extension Write where Value == Void {
  init(withoutAnswer request: CatalogRequest) { self.init(request: { request }, decode: { _ in }) }
}

/// What a write that was stored answered.
public struct Saved<Value: Sendable>: Sendable {
  public let value: Value
  /// The number under which it can be undone, or `nil` if it changed nothing.
  public let changeset: Int?

  package init(value: Value, changeset: Int?) {
    self.value = value
    self.changeset = changeset
  }
}

extension Client {
  /// Stores a write, in one transaction.
  @discardableResult
  public func save<Value>(_ write: Write<Value>) async throws -> Saved<Value> {
    let answer = try await send(try write.request())
    return Saved(value: try write.decode(answer.body), changeset: answer.changeset)
  }

  /// Gives the answer, or throws the problem, that saving would. It stores nothing.
  public func preview<Value>(_ write: Write<Value>) async throws -> Value {
    var request = try write.request()
    request.parameters = request.parameters + ["dryRun": "true"]
    return try write.decode(try await send(request).body)
  }
}
