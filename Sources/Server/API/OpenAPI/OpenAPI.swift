import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel

/// The OpenAPI 3.1 document, made from the routes and the schema that serve requests.
package struct OpenAPI {
  private let schema: Schema
  private let routes: [Route]

  package init(for schema: Schema) { self.init(for: RouteTable(for: schema)) }

  init(for table: RouteTable) {
    schema = table.schema
    routes = table.routes
  }

  package var yaml: String { get throws { try yaml(within: .unlimited).text } }
  package var json: String { get throws { try json(within: .unlimited).text } }

  /// A piece of the document. The document is written piece by piece, because as one `JSONValue` it would take many
  /// times its size in memory.
  private enum Piece {
    case member(String, JSONValue)
    /// Starts a member that is an object. The pieces up to its `end` are its members.
    case begin(String)
    case end
  }

  func yaml(within budget: MemoryBudget) throws -> Bytes {
    var buffer = ByteBuffer(capacity: 1000, budget: budget)
    var margin = ""
    try forEachPiece { piece in
      switch piece {
      case .member(let key, let value): YAML.write(key, value, margin: margin, to: &buffer)
      case .begin(let key):
        YAML.begin(key, margin: margin, to: &buffer)
        margin += "  "
      case .end: margin.removeLast(2)
      }
      if let shortage = buffer.shortage { throw shortage }
    }
    return try Bytes(buffer)
  }

  func json(within budget: MemoryBudget) throws -> Bytes {
    var json = JSONWriter(budget: budget)
    json.beginObject()
    try forEachPiece { piece in
      switch piece {
      case .member(let key, let value): json.member(key, value)
      case .begin(let key):
        json.key(key)
        json.beginObject()
      case .end: json.endObject()
      }
      try json.checkBudget()
    }
    json.endObject()
    json.endLine()
    return try json.finish()
  }

  private static let problems = [
    (Status.badRequest, "The request, its JSON or a parameter is malformed."),
    (.unauthorized, "It needs a key or a session, or the key, token or password is wrong."),
    (.forbidden, "The role is too low, the record is another user's, or the quota is reached."),
    (.notFound, "There is no such record or link."),
    (
      .conflict,
      "It would break a delete rule, a bound, a tree or a unique value, several records match, stored records conflict with a schema, or an undo would destroy later work."
    ),
    (.preconditionFailed, "The record or the schema is at another version."),
    (.contentTooLarge, "The body is over its limit."),
    (.unsupportedMediaType, "The body has a type that this route does not take."),
    (.unprocessableContent, "It is well-formed but invalid. `errors` points at each fault."),
    (.tooManyRequests, "The rate limit is reached."),
    (.serviceUnavailable, "It ran out of time, or the server is busy or stopping."),
    (.insufficientStorage, "The disk is full."),
  ].map { Answer($0, $1, .problem, sharedAs: $0.reason.filter { $0 != " " }) }

  private static let merged = Answer(
    .permanentRedirect, "The record has been merged into the one at `Location`.", sharedAs: "Merged")

  private func forEachPiece(_ write: (Piece) throws -> Void) rethrows {
    for member in introduction.members { try write(.member(member.key, member.value)) }

    try write(.begin("paths"))
    var routesByPattern = Dictionary(grouping: routes, by: \.pattern)
    var operationIDs: Set<String> = []
    var shared = (parameters: Components("parameters"), answers: Components("responses"))
    for pattern in routes.map(\.pattern) {
      guard let routes = routesByPattern.removeValue(forKey: pattern) else { continue }
      let operations = routes.map {
        ($0.method.name.lowercased(), operation(for: $0, takenIDs: &operationIDs, sharing: &shared))
      }
      try write(.member(pattern, .object(JSONObject(operations))))
    }
    try write(.end)

    try write(.begin("components"))
    let key: JSONValue = [
      "type": "http", "scheme": "bearer", "description": "An API key, or the token of a session.",
    ]
    try write(.member("securitySchemes", ["key": key]))
    try write(.begin("schemas"))
    try Schemas(catalog: schema).forEach { try write(.member($0, $1)) }
    try write(.end)
    try write(.member("responses", .object(JSONObject(shared.answers.all))))
    try write(.begin("parameters"))
    let examples = schema.builtIn.examples.map { ["filter": $0.filter, "include": $0.include, "sort": $0.sort] }
    for (key, parameter) in shared.parameters.all {
      let summary = examples?[key].map { "\(parameter["description"]?.string ?? "") For example: `\($0)`." }
      try write(.member(key, summary.map(parameter.described) ?? parameter))
    }
    try write(.end)
    try write(.end)
  }

  private var introduction: JSONObject {
    let tags =
      schema.resources.map { ($0.name, $0.summary) }
      + [
        ("relationships", "Delete rules and bounds."),
        ("schema", "The catalog's own fields, resources and relationships."),
        ("history", "Who changed what, and undoing it."), ("catalog", "The catalog as a whole."),
        ("pictures", "Uploaded pictures."), ("lookup", "Films and details from TMDB."),
        ("sync", "Pulls and pushes of devices."), ("accounts", "Users, sessions and invitations."),
        ("server", "The server itself."),
      ].filter { schema.resource(named: $0.0) == nil }
    return [
      "openapi": "3.1.0",
      "info": [
        "title": "Marquee", "version": .string(API.version),
        "description":
          "\(schema.builtIn.summary) Later versions may add fields, values and routes.",
      ],
      "servers": [["url": "/"]],
      // A server may be started with --public or --trust-local, and then answers some requests that have no key.
      "security": [["key": []], [:]],
      "tags": .array(tags.map { ["name": .string($0), "description": .string($1)] }),
    ]
  }

  private func operation(
    for route: Route, takenIDs: inout Set<String>, sharing shared: inout (parameters: Components, answers: Components)
  ) -> JSONValue {
    let endpoint = route.endpoint()
    // Two routes may get the same id from a catalog's own names, as when a resource's singular is also its plural. The
    // later one gets a number.
    let id = (1...).lazy.map { $0 == 1 ? endpoint.id : "\(endpoint.id)_\($0)" }.first { !takenIDs.contains($0) } ?? ""
    takenIDs.insert(id)
    var operation: JSONObject = ["operationId": .string(id), "tags": [.string(endpoint.tag)]]
    operation["summary"] = .string(endpoint.summary)
    var notes = endpoint.description.map { [$0] } ?? []
    if let role = route.role, role > (route.method == .get ? .read : .write) {
      notes.append("It needs the role `\(role.rawValue)`.")
    }
    if !notes.isEmpty { operation["description"] = .string(notes.joined(separator: " ")) }
    if case .anyone = route.access { operation["security"] = [] }
    let parameters = endpoint.inputs.parameters.map {
      shared.parameters.reference(to: $0, named: $0["name"]?.string ?? "", in: id)
    }
    if !parameters.isEmpty { operation["parameters"] = .array(parameters) }
    if let body = endpoint.inputs.body {
      operation["requestBody"] = ["required": .bool(endpoint.inputs.isBodyRequired), "content": body.written]
    }
    var answers =
      endpoint.answers
      + problems(of: route, hasBody: endpoint.inputs.body != nil, isAboutAccounts: endpoint.tag == "accounts")
    if route.method == .get, route.pattern.contains("{id}"), schema.resource(named: endpoint.tag) != nil {
      answers.append(Self.merged)
    }
    let responses = answers.sorted { $0.status.rawValue < $1.status.rawValue }.map { answer in
      let reference = answer.sharedName.map { shared.answers.reference(to: answer.json, named: $0, in: id) }
      return (String(answer.status.rawValue), reference ?? answer.json)
    }
    operation["responses"] = .object(JSONObject(responses))
    return .object(operation)
  }

  /// The errors that follow from a route's role, method, path and body.
  private func problems(of route: Route, hasBody: Bool, isAboutAccounts: Bool) -> [Answer] {
    let isWrite = route.method != .get
    let isBatch = route.pattern == Batch.path
    return Self.problems.filter { problem in
      switch problem.status {
      case .badRequest, .serviceUnavailable: true
      case .unauthorized, .tooManyRequests: route.role != nil || route.pattern == "/" || route.takesPassword
      case .forbidden: route.role ?? .read > .read || isBatch || (isAboutAccounts && route.role != nil)
      case .notFound: route.pattern.contains("{") || isBatch
      case .preconditionFailed where isAboutAccounts: false
      case .preconditionFailed:
        route.pattern.contains("{id}") || isBatch || route.method == .patch
          || (isWrite && route.pattern == SchemaRoutes.path)
      case .contentTooLarge, .unsupportedMediaType: hasBody
      default: isWrite
      }
    }
  }
}

/// One section of the document's components, in which each distinct value is written once.
private struct Components {
  let section: String
  private(set) var all: [(key: String, value: JSONValue)] = []
  private var placesByName: [String: [Int]] = [:]

  init(_ section: String) { self.section = section }

  /// Adds the value if it is new, and returns a `$ref` to it. The first value with a name is stored under that name. A
  /// different value with the same name is stored as `OPERATION.NAME`, after the first operation that uses it.
  mutating func reference(to value: JSONValue, named name: String, in operationID: String) -> JSONValue {
    let place = placesByName[name]?.first { all[$0].value == value } ?? all.count
    if place == all.count {
      all.append((placesByName[name] == nil ? name : "\(operationID).\(name)", value))
      placesByName[name, default: []].append(place)
    }
    return ["$ref": "#/components/\(section)/\(all[place].key)"]
  }
}
