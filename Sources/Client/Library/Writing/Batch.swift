import Foundation

/// Up to 1,000 writes that are stored together or not at all. Each sees those before it.
public struct Batch: Sendable {
  /// One write of a batch. A later draft can link its record, and the batch's results have its answer.
  public struct Step<Value: Sendable>: Sendable {
    /// It differs from that of every other step, so that a step of another batch is never mistaken for one of these.
    let name = UUID().uuidString
    fileprivate let decode: @Sendable (Data) throws -> Value
  }

  /// The answers of a batch's writes.
  public struct Results: Sendable {
    fileprivate let bodies: [String: JSON]

    /// Throws a `DecodingError` for a step of another batch.
    public subscript<Value>(step: Step<Value>) -> Value {
      get throws { try step.decode(try JSON.data(of: bodies[step.name] ?? .null)) }
    }
  }

  private struct Operation: Sendable {
    let name: String
    let answersWithRecord: Bool
    let request: @Sendable () throws -> CatalogRequest

    func body() throws -> JSONBody {
      let request = try request()
      var operation = JSONBody(["method": request.method, "path": request.target])
      if case .json(let body) = request.body { operation.members["body"] = body }
      if let version = request.version { operation.members["ifMatch"] = version }
      if answersWithRecord { operation.members["ref"] = name }
      return operation
    }
  }

  private struct Answer: Decodable {
    struct Result: Decodable { let body: JSON? }

    let results: [Result]
  }

  private var operations: [Operation] = []

  public init() {}

  /// The server refuses a batch that holds an import, an undo or another batch.
  @discardableResult
  public mutating func add<Value>(_ write: Write<Value>) -> Step<Value> {
    let step = Step(decode: write.decode)
    let isRecord = Value.self is any CatalogRecord.Type
    operations.append(Operation(name: step.name, answersWithRecord: isRecord, request: write.request))
    return step
  }

  /// The whole batch, to save or to preview. It is one changeset.
  public var write: Write<Results> {
    Write(
      request: {
        CatalogRequest("POST", "/v1/batch", body: JSONBody(["operations": try operations.map { try $0.body() }]))
      },
      decode: { data in
        let bodies = (try JSON.value(in: data) as Answer).results.map { $0.body ?? .null }
        return Results(bodies: Dictionary(uniqueKeysWithValues: zip(operations.map(\.name), bodies)))
      })
  }
}
