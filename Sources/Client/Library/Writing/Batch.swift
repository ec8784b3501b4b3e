import Foundation

/// Up to 1,000 writes that are stored together or not at all. Each sees those before it.
///
///     var batch = Batch()
///     let studio = batch.add(Studio.create { $0.name = "Laika" })
///     batch.add(film.update { $0.studio = Draft(studio) })
///     let laika = try await catalog.save(batch.write).value[studio]
public struct Batch: Sendable {
  /// One write of a batch. A later draft can link its record, and the batch's results have its answer.
  public struct Step<Value: Sendable>: Codable, Sendable {
    /// It differs from that of every other step, so that a step of another batch is never mistaken for one of these.
    let name: String
  }

  /// The answers of a batch's writes.
  public struct Results: Codable, Sendable {
    private struct Answer: Decodable {
      struct Result: Decodable { let body: JSON? }

      let results: [Result]
    }

    private let bodies: [String: JSON]

    init(in answer: Data, stepNames: [String]) throws {
      let results = (try JSON.value(in: answer) as Answer).results
      bodies = Dictionary(zip(stepNames, results.map { $0.body ?? .null })) { first, _ in first }
    }

    /// Throws a `DecodingError` for a step of another batch.
    public subscript<Value>(step: Step<Value>) -> Value {
      get throws { try Write<Value>.value(in: try JSON.data(of: bodies[step.name] ?? .null)) }
    }
  }

  private struct Operation: Sendable {
    let name: String
    let answersWithRecord: Bool
    let request: @Sendable () throws -> CatalogRequest

    func body() throws -> JSONBody {
      let request = try request()
      var operation = JSONBody(["method": request.method, "path": request.target])
      if let body = try request.json() { operation.members["body"] = body }
      if let version = request.version { operation.members["ifMatch"] = version }
      if answersWithRecord { operation.members["ref"] = name }
      return operation
    }
  }

  private var operations: [Operation] = []
  /// The batch holds the idempotency key, so that `write` is the same write each time that it is read.
  private var key = Locked(UUID())

  public init() {}

  /// The server refuses a batch that holds an import, an undo, a request to TMDB or another batch.
  @discardableResult
  public mutating func add<Value>(_ write: Write<Value>) -> Step<Value> {
    let step = Step<Value>(name: UUID().uuidString)
    let isRecord = Value.self is any CatalogRecord.Type
    operations.append(Operation(name: step.name, answersWithRecord: isRecord, request: write.request))
    key = Locked(UUID())
    return step
  }

  /// The whole batch, to save or to preview. It is one changeset.
  public var write: Write<Results> {
    Write(
      CatalogRequest("POST", "/v1/batch", body: JSONBody(["operations": try operations.map { try $0.body() }])),
      stepNames: operations.map(\.name), key: key)
  }
}
