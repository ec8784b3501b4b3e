import Foundation

/// Rewrites a batch so that versions are checked before its first write.
///
/// The server checks a version when it reaches the operation that has it. By then the batch itself may have raised that
/// version, by changing the record or one of its links. So each check becomes a read at the start of the batch.
private struct BatchVersions {
  private struct Check: Hashable {
    let path: String
    let version: JSON
  }

  private static let operationLimit = 1000

  private var reads: [JSON] = []
  /// For each read, the index of the write whose version it checks.
  private var checkedWrites: [Int] = []
  private var writes: [JSON] = []

  init(_ operations: [[String: JSON]]) {
    var checks: Set<Check> = []
    for (index, var operation) in operations.enumerated() {
      defer { writes.append(.object(operation)) }
      guard let version = operation["ifMatch"], case .string(let target) = operation["path"] else { continue }
      let check = Check(path: String(target.prefix { $0 != "?" }), version: version)
      if checks.insert(check).inserted {
        // The first write needs no read, and a full batch has no room for one.
        guard index > 0, operations.count + reads.count < Self.operationLimit else { continue }
        reads.append(
          .object(["method": .string("GET"), "path": .string(check.path + "?fields=id"), "ifMatch": version]))
        checkedWrites.append(index)
      }
      operation["ifMatch"] = nil
    }
  }

  var body: JSONBody { JSONBody(["operations": reads + writes]) }

  func withoutReads(_ answer: Data) throws -> Data {
    let results = (try JSON.value(in: answer) as [String: [JSON]])["results"] ?? []
    return try JSON.data(of: ["results": Array(results.dropFirst(reads.count))])
  }

  /// The problem with the index that its write has in the app's batch.
  func renumbered(_ problem: Problem) -> Problem {
    guard let index = problem.operation, index >= 0, case .object(var answer) = problem.answer else { return problem }
    let write = index < reads.count ? checkedWrites[index] : index - reads.count
    answer["operation"] = .integer(write)
    if case .array(let faults) = answer["errors"] {
      answer["errors"] = .array(
        faults.map { $0.replacingPointer("/operations/\(index)/", with: "/operations/\(write)/") })
    }
    return Problem(status: problem.status, answer: .object(answer))
  }
}

extension JSON {
  fileprivate func replacingPointer(_ prefix: String, with other: String) -> JSON {
    guard case .object(var fault) = self, case .string(let pointer) = fault["pointer"], pointer.hasPrefix(prefix) else {
      return self
    }
    fault["pointer"] = .string(other + pointer.dropFirst(prefix.count))
    return .object(fault)
  }
}

extension Client {
  func send(batch: CatalogRequest) async throws -> Reply {
    let versions = BatchVersions(try (batch.json()?["operations"] ?? .null).decoded())
    var request = batch
    request.body = .json(versions.body)
    do {
      let reply = try await send(request)
      return Reply(
        body: try versions.withoutReads(reply.body), status: reply.status, changeset: reply.changeset, link: reply.link)
    } catch let problem as Problem {
      throw versions.renumbered(problem)
    }
  }
}
