import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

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

  /// A piece of the document. It is written piece by piece, since the whole would take many times its size as values.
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

  /// A larger example is left out, because every relationship that leads to its resource would repeat it.
  private static let exampleLimit = 2048

  /// A document with more references to filters than this would be of no use to any tool. It then lists only `q` and `filter`.
  private static let filterLimit = 100_000

  /// About how often the routes would refer to a filter: each resource has four routes that take them, and each list one.
  private var filterCount: Int {
    let listed =
      schema.resources.flatMap { repeatElement($0, count: 4) } + schema.relationships.filter(\.isToMany).map(\.target)
    return listed.reduce(0) { count, resource in
      count + Operator.allCases.count * resource.fields.count
        + resource.relationships.reduce(0) { $0 + $1.target.fields.count + ($1.junction?.fields.count ?? 0) }
    }
  }

  private static let problems: [(status: Status, description: String)] = [
    (.badRequest, "The request, its JSON or a parameter is malformed."),
    (.unauthorized, "It needs a key, or the key is unknown."),
    (.forbidden, "The key's role is too low."),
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
  ]

  private func forEachPiece(_ write: (Piece) throws -> Void) rethrows {
    let listsFilters = filterCount <= Self.filterLimit
    for member in introduction.members { try write(.member(member.key, member.value)) }

    try write(.begin("paths"))
    var routesByPattern = Dictionary(grouping: routes, by: \.pattern)
    var operationIDs: Set<String> = []
    for pattern in routes.map(\.pattern) {
      guard let routes = routesByPattern.removeValue(forKey: pattern) else { continue }
      let operations = routes.map {
        ($0.method.name.lowercased(), operation(for: $0, listsFilters: listsFilters, takenIDs: &operationIDs))
      }
      try write(.member(pattern, .object(JSONObject(operations))))
    }
    try write(.end)

    try write(.begin("components"))
    let key: JSONValue = [
      "type": "http", "scheme": "bearer", "description": "A key with the role read, write or admin.",
    ]
    try write(.member("securitySchemes", ["key": key]))
    try write(.begin("schemas"))
    try Schemas(catalog: schema).forEach { try write(.member($0, $1)) }
    try write(.end)
    let responses = Self.problems.map {
      (name(of: $0.status), answer($0.description, Documentation.Content([Problem.mediaType: .schema("Problem")])))
    }
    try write(.member("responses", .object(JSONObject(responses))))
    try write(.begin("parameters"))
    var parameterKeys: Set<String> = []
    for route in routes {
      for parameter in parameters(of: route, documentedAs: route.documentation(), listsFilters: listsFilters)
      where parameterKeys.insert(parameter.key).inserted {
        try write(.member(parameter.key, parameter.json))
      }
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
      "tags": .array(tags.map { ["name": .string($0), "description": .string($1)] }),
    ]
  }

  private func operation(for route: Route, listsFilters: Bool, takenIDs: inout Set<String>) -> JSONValue {
    let documentation = route.documentation()
    // A catalog's own names can add up to the same words, as when a resource has one word for its singular and plural.
    let id =
      (1...).lazy.map { $0 == 1 ? documentation.id : "\(documentation.id)_\($0)" }.first {
        !takenIDs.contains($0)
      } ?? documentation.id
    takenIDs.insert(id)
    var operation: JSONObject = [
      "operationId": .string(id), "tags": [.string(documentation.tag)],
      "summary": .string(documentation.summary),
    ]
    let notes = [
      documentation.description,
      route.role == .admin || (route.role == .write && route.method == .get)
        ? route.role.map { "It needs the role `\($0.rawValue)`." } : nil,
    ].compactMap { $0 }
    if !notes.isEmpty { operation["description"] = .string(notes.joined(separator: " ")) }
    // A server may be started with --public or --trust-local, and then answers some requests that have no key.
    operation["security"] = route.role == nil ? [] : [["key": []], [:]]
    let parameters = parameters(of: route, documentedAs: documentation, listsFilters: listsFilters)
    if !parameters.isEmpty {
      operation["parameters"] = .array(parameters.map { ["$ref": "#/components/parameters/\($0.key)"] })
    }
    if let body = documentation.body {
      operation["requestBody"] = ["required": .bool(documentation.isBodyRequired), "content": content(body)]
    }
    var answers = documentation.answers.map { ($0.status, answer($0.description, $0.content)) }
    if route.method == .get, route.pattern.contains("{id}"), schema.resource(named: documentation.tag) != nil {
      answers.append((.permanentRedirect, answer("The record has been merged into the one at `Location`.", nil)))
    }
    let failures = problemStatuses(of: route, hasBody: documentation.body != nil).map {
      ($0, ["$ref": "#/components/responses/\(name(of: $0))"] as JSONValue)
    }
    operation["responses"] = .object(
      JSONObject((answers + failures).sorted { $0.0.rawValue < $1.0.rawValue }.map { (String($0.rawValue), $1) }))
    return .object(operation)
  }

  private func parameters(of route: Route, documentedAs documentation: Documentation, listsFilters: Bool) -> [Parameter]
  {
    let filters =
      documentation.filtered.map {
        [.search, .filter] + (listsFilters ? Parameter.filters(for: $0, through: $1) : [])
      } ?? []
    return standardParameters(of: route) + (documentation.parameters + filters).map { $0.withExamples(from: schema) }
  }

  private func standardParameters(of route: Route) -> [Parameter] {
    var parameters: [Parameter] = []
    if route.pattern.contains("{id}") { parameters += route.pattern.contains("{otherId}") ? [.id, .otherID] : [.id] }
    if route.pattern.contains("{name}") {
      parameters.append(route.role == nil ? .assetName : .relationshipName(in: schema))
    }
    switch route.action {
    case .read: parameters.append(.pretty)
    case .write: parameters += [.pretty, .dryRun, .idempotencyKey] + (route.pattern.contains("{id}") ? [.ifMatch] : [])
    case .custom: break
    }
    return parameters
  }

  private func problemStatuses(of route: Route, hasBody: Bool) -> [Status] {
    let (isWrite, isBatch) = (route.method != .get, route.pattern == Batch.path)
    return Self.problems.map(\.status).filter { status in
      switch status {
      case .badRequest, .serviceUnavailable: true
      case .unauthorized, .tooManyRequests: route.role != nil || route.pattern == "/"
      case .forbidden: route.role ?? .read > .read || isBatch
      case .notFound: route.pattern.contains("{") || isBatch
      case .preconditionFailed:
        route.pattern.contains("{id}") || isBatch || route.method == .patch
          || (isWrite && route.pattern == SchemaRoutes.path)
      case .contentTooLarge, .unsupportedMediaType: hasBody
      default: isWrite
      }
    }
  }

  private func name(of status: Status) -> String { status.reason.filter { $0 != " " } }

  private func answer(_ description: String, _ body: Documentation.Content?) -> JSONValue {
    (["description": .string(description)] as JSONValue).adding(body.map { ["content": content($0)] } ?? [:])
  }

  private func content(_ content: Documentation.Content) -> JSONValue {
    let example = content.example.flatMap { $0.bytes.count <= Self.exampleLimit ? $0 : nil }
    return .object(
      JSONObject(
        content.schemas.members.map {
          ($0.key, (["schema": $0.value] as JSONValue).adding(example.map { ["example": $0] } ?? [:]))
        }))
  }
}
