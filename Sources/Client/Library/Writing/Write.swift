import Foundation

/// A change to the catalog, and the type of its answer. Making one sends nothing: save it, preview it or add it to a
/// batch.
///
///     let write = Viewing.create { $0.filmId = 1 }
///     do { try await catalog.save(write) } catch is URLError { try await catalog.save(write) }
///
/// A write and its copies keep one idempotency key until a save succeeds, so saving again after an error never stores
/// it twice. The key is encoded with the write.
public struct Write<Value: Sendable>: Sendable {
  package let request: @Sendable () throws -> CatalogRequest
  /// For a batch, the names of its steps in their order.
  let stepNames: [String]?
  let key: Locked<UUID>

  package init(_ request: @autoclosure @escaping @Sendable () throws -> CatalogRequest) {
    self.init(try request(), stepNames: nil)
  }

  init(
    _ request: @autoclosure @escaping @Sendable () throws -> CatalogRequest, stepNames: [String]?,
    key: Locked<UUID> = Locked(UUID())
  ) {
    self.request = request
    self.stepNames = stepNames
    self.key = key
  }

  package var idempotencyKey: UUID { key.withLock { $0 } }

  /// Makes the next save a new write, unless another save with the same key has done that already.
  package func noteSaved(with usedKey: UUID) { key.withLock { if $0 == usedKey { $0 = UUID() } } }

  /// Reads the server's answer.
  package func decode(_ answer: Data) throws -> Value {
    if let stepNames, let results = try Batch.Results(in: answer, stepNames: stepNames) as? Value { return results }
    return try Self.value(in: answer)
  }

  /// It goes by the type at run time, because a decoded write has nothing else, and `Void` is not `Decodable`.
  static func value(in answer: Data) throws -> Value {
    func decoded<Answer: Decodable>(as type: Answer.Type) throws -> Value? {
      try JSON.value(in: answer) as Answer as? Value
    }
    if let nothing = () as? Value { return nothing }
    if let type = Value.self as? any Decodable.Type, let value = try decoded(as: type) { return value }
    let advice = "No write answers with \(Value.self). Decode a write with the type that it was encoded with."
    throw DecodingError.typeMismatch(Value.self, .init(codingPath: [], debugDescription: advice))
  }
}

/// What a write that was stored answered.
///
///     let saved = try await catalog.save(Film.create { $0.title = "Coraline" })
///     print(saved.value.id, saved.changeset ?? 0)
public struct Saved<Value: Sendable>: Sendable {
  public let value: Value
  /// The number under which it can be undone, or `nil` if it changed nothing.
  public let changeset: Int?

  package init(value: Value, changeset: Int?) {
    self.value = value
    self.changeset = changeset
  }
}

extension Saved: Codable where Value: Codable {}

extension Client {
  /// Stores a write, in one transaction.
  @discardableResult
  public func save<Value>(_ write: Write<Value>) async throws -> Saved<Value> {
    let key = write.idempotencyKey
    var request = try write.request()
    request.idempotencyKey = key
    let saved = try await perform(write, as: request)
    write.noteSaved(with: key)
    return saved
  }

  /// Gives the answer, or throws the problem, that saving would. It stores nothing.
  public func preview<Value>(_ write: Write<Value>) async throws -> Value {
    var request = try write.request()
    request.parameters = request.parameters + ["dryRun": "true"]
    return try await perform(write, as: request).value
  }

  private func perform<Value>(_ write: Write<Value>, as request: CatalogRequest) async throws -> Saved<Value> {
    let reply = write.stepNames == nil ? try await send(request) : try await send(batch: request)
    return Saved(value: try write.decode(reply.body), changeset: reply.changeset)
  }
}
