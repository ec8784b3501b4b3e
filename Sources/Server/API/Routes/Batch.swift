import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// `/v1/batch`: several requests in one transaction, each through the route that it would take alone.
enum Batch {
  static let path = "/v1/batch"
  static let operationLimit = 1000

  /// The route itself asks only for the role `read`. Each operation needs the role that it would need alone.
  static func route(for schema: Schema) -> Route {
    Route(.post, path, access: .role(.read)) {
      let example = schema.builtIn.examples.map { ["operations": $0.batch] as JSONValue }
      let operations = Parameter<JSONValue>.body(.named("Batch", example: example)).checked { json, request in
        try Self.operations(in: json, call: request.call)
      }
      return .custom(
        id: "runBatch", tag: "catalog", summary: "Run several requests in one transaction",
        description: "Each sees those before it. After `\"ref\": \"a\"`, `$a` stands for that record's id. "
          + "The first failure is the answer, with its index as `operation`, and nothing is stored. "
          + "Each needs the role that it would need alone.",
        takes: .all(.writeGuards, operations, .call),
        answers: [Answer(.ok, "An answer for each operation.", .named("BatchResults"))]
      ) { guards, operations, call in reply(to: operations, guards: guards, call: call) }
    }
  }

  private static func reply(to operations: [BatchOperation], guards: WriteGuards, call: Call) -> Reply {
    // Storing an answer under an idempotency key is a write, so the key is ignored if the caller may only read.
    if operations.allSatisfy(\.onlyReads), guards.idempotency == nil || !call.caller.has(.member) {
      // A batch of reads needs only one snapshot, so it does not wait for the writer or hold it up.
      let read = Read(isSlow: true) { [isDryRun = guards.isDryRun] store in
        var response = try run(operations, of: call, reading: store, writing: nil).response
        if isDryRun { response.headers.append("Dry-Run", "true") }
        return Outcome(.response(response))
      }
      return call.api.reply(reading: read, for: call)
    }
    var guards = guards
    guards.role = operations.compactMap(\.route.role).max()
    guards.isPersonal = operations.contains { !$0.onlyReads && $0.route.role == .member }
    let mayBeSlow = operations.contains { $0.onlyReads || $0.route.isBulk }
    return call.api.reply(
      writing: { try run(operations, of: call, reading: $0.store, writing: $0) }, guards: guards, for: call,
      mode: mayBeSlow ? .large : .small)
  }

  private static func operations(in json: JSONValue, call: Call) throws -> [BatchOperation] {
    let pointer = JSONPointer.root["operations"]
    var faults = (json.object?.members ?? []).filter { $0.key != "operations" }.prefix(Fault.limit).map {
      Fault(
        at: JSONPointer.root[$0.key], "A batch has only 'operations', not \($0.key.quoted). Options go in the query.")
    }
    let list = json["operations"]?.array
    if list == nil {
      faults.append(Fault(at: pointer, "Send {\"operations\": [{\"method\": …, \"path\": …, \"body\": …}]}."))
    }
    if let list, list.count > operationLimit {
      faults.append(
        Fault(at: pointer, "A batch holds \(operationLimit) operations at most, not \(list.count). Send it in parts."))
    }
    guard faults.isEmpty, let list else { throw CatalogError(.invalidBody, faults: faults) }
    var names: Set<String> = []
    return try list.enumerated().map { index, json in
      try blaming(index) {
        let operation = try BatchOperation(json, at: pointer[index], routes: call.routes, takenNames: &names)
        try call.caller.require(operation.route.role)
        return operation
      }
    }
  }

  /// - Parameter work: `nil` for a batch that only reads.
  private static func run(
    _ operations: [BatchOperation], of batch: Call, reading store: any CatalogReader, writing work: UnitOfWork?
  ) throws -> Outcome {
    var references: [String: Int] = [:]
    let results = try Outcome(memory: store.answerMemory) { json in
      json.beginObject()
      json.key("results")
      json.beginArray()
      for (index, operation) in operations.enumerated() {
        try work?.beginOperation(index)
        let outcome = try blaming(index, keepsTimeouts: work == nil) {
          try operation.run(in: batch, references: &references, reading: store, writing: work)
        }
        json.beginObject()
        json.member("status", JSONValue(outcome.status.rawValue))
        json.key("body")
        if let body = outcome.body, !body.isEmpty {
          body.withBuffer { json.encoded(utf8: $0.span.extracting(droppingLast: 1)) }
        } else {
          json.null()
        }
        json.endObject()
        try json.checkAnswerSize()
      }
      json.endArray()
      json.endObject()
      // Bounds and `noAction` are checked here, so that a failure can still name its operation.
      try blaming(operations.count - 1) { try work?.finish() }
    }
    // The results of a batch have no address of their own, and so no `ETag`.
    return Outcome(
      .response(Response(.ok, headers: ["Content-Type": Response.jsonType], body: .bytes(results.body ?? .empty))))
  }

  /// - Parameter keepsTimeouts: Passes a read's timeout on as it is, so that the read can be tried again with more
  ///   time.
  private static func blaming<Value>(
    _ index: Int, keepsTimeouts: Bool = false, _ work: () throws -> Value
  ) throws -> Value {
    do {
      return try work()
    } catch let error as CatalogError where keepsTimeouts && error.kind == .readTimedOut {
      throw error
    } catch {
      guard var problem = Problem(error) else { throw error }
      problem.newAddress = nil
      problem.facts["operation"] = JSONValue((error as? CatalogError)?.operation ?? index)
      // `Allow` must list the methods of `/v1/batch`, not those of the operation's path.
      if problem.code == .methodNotAllowed { problem.headers["Allow"] = "POST, OPTIONS" }
      throw problem
    }
  }
}
