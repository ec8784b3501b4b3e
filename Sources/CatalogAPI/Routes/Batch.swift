import Catalog
import HTTP
import JSON

/// `/v1/batch`: several requests in one transaction, each through the route that it would take alone.
enum Batch {
  static let path = "/v1/batch"
  static let operationLimit = 1000

  static var route: Route {
    .write(.post, path, .batch) { call in
      let operations = try operations(in: try call.json(), call: call)
      return { [caller = call.caller, peer = call.request.peer] work in
        try run(operations, by: caller, from: peer, in: work)
      }
    }
  }

  private static func operations(in json: JSONValue, call: Call) throws -> [BatchOperation] {
    let pointer = JSONPointer.root["operations"]
    var faults = (json.object?.members ?? []).filter { $0.key != "operations" }.map {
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
        let operation = try BatchOperation(json, at: pointer[index], takenNames: &names)
        try call.caller.require(operation.route.role)
        return operation
      }
    }
  }

  private static func run(_ operations: [BatchOperation], by caller: Caller, from peer: Peer, in work: UnitOfWork)
    throws -> Response
  {
    var references: [String: Int] = [:]
    return try Response { json in
      json.beginObject()
      json.key("results")
      json.beginArray()
      for (index, operation) in operations.enumerated() {
        work.operation = index
        let response = try blaming(index) {
          try operation.run(by: caller, from: peer, references: &references, in: work)
        }
        let body = response.bytes?.dropLast() ?? []
        json.beginObject()
        json.member("status", JSONValue(response.status.rawValue))
        json.key("body")
        json.encoded(body.isEmpty ? "null" : String(decoding: body, as: UTF8.self))
        json.endObject()
        guard json.count <= QueryLimits.bytesInAnswer else { throw CatalogError.answerTooLarge }
      }
      json.endArray()
      json.endObject()
      // Bounds and `noAction` are judged here, so that a failure can still name its operation.
      try blaming(work.operation) { try work.finish() }
    }
  }

  private static func blaming<Value>(_ index: @autoclosure () -> Int, _ work: () throws -> Value) throws -> Value {
    do {
      return try work()
    } catch {
      guard var problem = Problem(error) else { throw error }
      problem.facts["operation"] = JSONValue(index())
      // The methods of an operation's path are not those of the batch's own.
      if problem.code == .methodNotAllowed { problem.headers["Allow"] = "POST, OPTIONS" }
      throw problem
    }
  }
}
