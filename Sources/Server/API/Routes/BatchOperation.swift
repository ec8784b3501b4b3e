import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// One request of a batch.
struct BatchOperation: Sendable {
  static let methods = ["GET", "POST", "PUT", "PATCH", "DELETE"]
  private static let keys = ["method", "path", "body", "ifMatch", "ref"]

  let route: Route
  private let pointer: JSONPointer
  private let head: RequestHead
  private let captures: [String]
  private let body: JSONValue?
  private let name: String?

  init(_ json: JSONValue, at pointer: JSONPointer, routes table: RouteTable, takenNames: inout Set<String>) throws {
    self.pointer = pointer
    var faults = (json.object?.members ?? []).filter { !Self.keys.contains($0.key) }.prefix(Fault.limit).map {
      Fault(at: pointer[$0.key], "An operation has no \($0.key.quoted). \($0.key.suggestion(from: Self.keys))")
    }
    func text(_ key: String, isRequired: Bool, _ expected: String, _ isValid: (String) -> Bool) -> String? {
      let value = json[key] ?? .null
      if let text = value.string, isValid(text) { return text }
      if value != .null || isRequired {
        faults.append(Fault(at: pointer[key], "'\(key)' must be \(expected), not \(value.excerpt)."))
      }
      return nil
    }
    let method = text(
      "method", isRequired: true, "one of \(Self.methods.joined(separator: ", "))", Self.methods.contains)
    let target = text("path", isRequired: true, "a path such as \(table.examplePath), of 16 KiB at most") {
      $0.hasPrefix("/") && $0.utf8.count <= RequestParser.requestLineLimit
    }
    let tag =
      json["ifMatch"]?.integer.map(String.init)
      ?? text("ifMatch", isRequired: false, "an ETag or a version") { _ in true }
    name = text("ref", isRequired: false, "a name of letters, digits, '_' and '-' that no earlier operation has") {
      !$0.isEmpty && $0.utf8.allSatisfy(\.isReferencePart) && takenNames.insert($0).inserted
    }
    guard faults.isEmpty, let method, let target else { throw CatalogError(.invalidBody, faults: faults) }
    head = RequestHead(method: Method(method), target: target, headers: tag.map { ["If-Match": $0] } ?? [:])
    body = json.given("body")
    let found = try table.find(head.method, path: head.path)
    route = table.routes[found.index]
    captures = found.captures
    if case .custom = route.action { throw notBatchable }
  }

  var onlyReads: Bool { head.method == .get }

  func run(in batch: Call, references: inout [String: Int], reading store: any CatalogReader, writing work: UnitOfWork?)
    throws -> Outcome
  {
    let query = try resolvingQuery(with: references, in: store.schema)
    let head = RequestHead(method: head.method, path: head.path, query: query, headers: head.headers)
    let captures = try captures.map { try resolve($0, with: references) }
    let request = Request(head: head, from: batch.request.peer, allowance: batch.request.allowance)
    let call = try Call(
      request, from: batch.caller, to: batch.api, routes: batch.routes, captures: captures, role: route.role)
    var decoder = RequestDecoder(call, parsedBody: body, references: references)
    let outcome: Outcome
    switch (route.action, work) {
    case (.write(let decode), let work?):
      let step = try decode(&decoder)
      try decoder.finish()
      outcome = try step(work)
      try work.settle()
    case (.read(let decode), _):
      guard case .answer(_, _, let answer) = try decode(&decoder) else { throw notBatchable }
      try decoder.finish()
      try store.expect(records: 0)
      outcome = try work?.store.withinReadTimeout { try answer(store) } ?? answer(store)
    case (.custom, _), (.write, nil): throw notBatchable
    }
    guard let name else { return outcome }
    guard let id = outcome.record?.id else {
      throw CatalogError(
        .invalidBody,
        faults: [Fault(at: pointer["ref"], "This operation answers with no record for 'ref' to name. Leave it out.")])
    }
    references[name] = id
    return outcome
  }

  private var notBatchable: CatalogError {
    CatalogError(
      .invalidBody,
      faults: [
        Fault(at: pointer["path"], "A batch holds only record, relationship and bulk requests. Send this one alone.")
      ])
  }

  /// Replaces each `$name` in the query with its id. Only filters on ids are changed, so that `name=$9.99` is left as
  /// it is.
  private func resolvingQuery(with references: [String: Int], in schema: Schema) throws -> String {
    guard let items = try? QueryString.decode(head.query), items.contains(where: { $0.value.contains("$") }) else {
      return head.query
    }
    let idNames = Set(schema.resources.flatMap(\.fields).filter(\.holdsID).map(\.name))
    return QueryString.encode(
      try items.map { item in
        guard item.name.parts(separatedBy: ".").contains(where: idNames.contains) else { return item }
        return QueryItem(
          item.name,
          try item.value.parts(separatedBy: ",").map { try resolve($0, with: references) }.joined(separator: ","))
      })
  }

  private func resolve(_ text: String, with references: [String: Int]) throws -> String {
    guard text.hasPrefix("$") else { return text }
    guard let id = references[String(text.dropFirst())] else {
      throw CatalogError(
        .invalidBody,
        faults: [Fault(at: pointer["path"], "No earlier operation has the 'ref' for \(text.quoted). Add it to one.")])
    }
    return String(id)
  }
}

extension UInt8 {
  fileprivate var isReferencePart: Bool {
    (0x61...0x7A).contains(self | 0x20) || (0x30...0x39).contains(self) || "_-".utf8.contains(self)
  }
}
