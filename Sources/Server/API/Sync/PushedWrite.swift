import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// One write that a device has pushed. It goes through the route that it would take alone, once its ids are translated.
///
///     {"id": "7c9e…", "method": "PATCH", "path": "/v1/viewings/-1", "body": {"score": 9}, "base": {"score": 8}}
struct PushedWrite: Sendable {
  static let methods = ["POST", "PUT", "PATCH", "DELETE"]
  private static let keys = ["id", "method", "path", "body", "base", "localId"]

  /// The UUID as the device spelled it, and as results are stored under it.
  let id: String
  let key: String
  private let json: JSONValue

  /// Returns `nil` without a valid id. Any other fault becomes the write's result, and holds up no other write.
  init?(_ json: JSONValue) {
    guard let id = json["id"]?.string, let key = id.asUUID else { return nil }
    self.id = id
    self.key = key
    self.json = json
  }

  var localID: Int? { json["localId"]?.integer.flatMap { $0 < 0 ? $0 : nil } }

  func apply(by client: SyncClient, within push: Call, in outer: UnitOfWork) throws -> SyncResult {
    let head = try head()
    let (index, _) = try push.routes.find(head.method, path: head.path)
    let route = push.routes.routes[index]
    guard case .write(let decode) = route.action else {
      throw Problem(.invalidBody, "Only record, relationship and bulk writes can be pushed. Send this request alone.")
    }
    try push.caller.require(route.role)
    let translator = IDTranslator(for: client, reading: outer.store)
    var seen = json.given("base")?.object
    let createdAt = try seen?[Field.createdAt.name].map { json in
      guard let time = try? Field.createdAt.value(from: json), time.isSet else {
        throw Problem(.invalidBody, "The base's 'createdAt' must be the record's timestamp, not \(json.excerpt).")
      }
      return time
    }
    seen?[Field.createdAt.name] = nil
    let target = try PushTarget(of: head, route: route, createdAt: createdAt, translator: translator, in: outer.store)
    if try target.isDoneAlready(in: outer.store) { return SyncResult(status: Status.noContent.rawValue) }
    let body = try json.given("body").map { try target.translating($0, with: translator) }
    let base = try seen.flatMap { try target.translating(.object($0), with: translator).object }

    let translated = RequestHead(method: head.method, path: target.path, query: head.query, headers: [:])
    let call = try Call(
      Request(head: translated, from: push.request.peer, allowance: push.request.allowance), from: push.caller,
      to: push.api, routes: push.routes, captures: try push.routes.find(head.method, path: target.path).captures,
      role: route.role)
    var decoder = RequestDecoder(call, parsedBody: body)
    let step = try decode(&decoder)
    try decoder.finish()

    let guards = WriteGuards(isDryRun: false, idempotency: nil, role: route.role, isPersonal: route.role == .member)
    let outcome = try outer.separately(as: call.writeContext(guards: guards, intent: .request)) { work in
      let check = try target.check(of: base, body: body, in: work)
      let outcome = try step(work)
      try work.settle()
      try check?.confirm(isDelete: head.method == .delete)
      return outcome
    }
    var result = SyncResult(status: outcome.status.rawValue)
    result.recordID = outcome.record?.id
    result.resource = outcome.record?.resource.stableName
    return result
  }

  /// Checks the write's own members.
  private func head() throws -> RequestHead {
    var faults = Fault.unknownMembers(of: json, besides: Self.keys).map(\.cause)
    let method = json["method"]?.string ?? ""
    let target = json["path"]?.string ?? ""
    if !Self.methods.contains(method) {
      faults.append("'method' must be one of \(Self.methods.joined(separator: ", ")).")
    }
    if !target.hasPrefix("/") || target.utf8.count > RequestParser.requestLineLimit {
      faults.append("'path' must be a path such as /v1/viewings, of 16 KiB at most.")
    }
    if json.given("localId") != nil, localID == nil || method != "POST" {
      faults.append("'localId' must be a negative whole number, and only a POST takes one.")
    }
    if let base = json.given("base"), base.object == nil {
      faults.append("'base' must be an object, not \(base.excerpt).")
    }
    guard faults.isEmpty else { throw Problem(.invalidBody, faults.prefix(3).joined(separator: " ")) }
    return RequestHead(method: Method(method), target: target, headers: [:])
  }
}
