import Foundation
import MarqueeJSON
import MarqueeModel

@testable import MarqueeAPI

/// Makes schemas, and requests for any route. They name hidden parts as readily as visible ones, and draw on so few
/// values that filters and searches often match.
struct RandomRequests {
  private static let words = ["red", "green", "blue", "harbour", "harbor"]

  var random: SeededRandom

  init(seed: Int) { random = SeededRandom(seed: seed) }

  mutating func id() -> Int { random.integer(1...(random.chance(70) ? 8 : 24)) }

  private mutating func word() -> String { random.pick(Self.words) }

  // MARK: Schemas

  /// Patches of `resources`, to be sent one by one. Some contradict each other, and are refused.
  mutating func declarations() -> [JSONValue] {
    func visibility(_ random: inout SeededRandom) -> JSONValue { random.pick([.null, "public", "members", "staff"]) }
    let names = ["alpha", "beta", "gamma"]
    var patches: [JSONValue] = ["ratings", "viewings", "lists"].map {
      .object([$0: ["visibility": random.pick(["public", "members"])]])
    }
    for (place, name) in names.enumerated() {
      let resource: JSONValue = [
        "singular": .string(name), "owned": .bool(place == 0 || (place == 1 && random.chance(70))),
        "visibility": random.pick(["public", "public", "members", place == 0 ? "members" : "staff"]),
        "fields": [
          "name": ["kind": "text", "required": true], "code": ["kind": "integer", "unique": .bool(random.chance(40))],
          "seenAt": ["kind": "timestamp", "visibility": visibility(&random)],
        ],
      ]
      patches.append(.object([name + "s": resource]))
    }
    let resources = names.map { $0 + "s" } + ["films"]
    for number in 0..<8 {
      let kind: JSONValue = random.pick(["text", "textList", "longText", "integer"])
      let field: JSONValue = ["kind": kind, "searched": .bool(kind != "integer"), "visibility": visibility(&random)]
      patches.append(.object([random.pick(resources + ["ratings"]): ["fields": .object(["extra\(number)": field])]]))
    }
    for number in 0..<12 {
      let kind = random.pick(["manyToOne", "manyToMany", "oneToMany", "oneToOne"])
      var relationship: JSONObject = [
        "to": .string(random.pick(resources + ["lists"])), "kind": .string(kind), "inverse": .string("back\(number)"),
        "visibility": random.chance(60) ? "public" : visibility(&random),
      ]
      if kind == "manyToMany" {
        relationship["link"] = ["remark": ["kind": "text", "visibility": visibility(&random)]]
      }
      patches.append(
        .object([random.pick(resources): ["relationships": .object(["to\(number)": .object(relationship)])]]))
    }
    return patches
  }

  // MARK: Bodies

  private mutating func value(for field: Field) -> JSONValue {
    switch field.kind.name {
    case "boolean": .bool(random.chance(50))
    case "date": .string("2026-01-0\(random.integer(1...3))")
    case "timestamp": .string("2026-01-0\(random.integer(1...3))T23:30:00Z")
    default:
      field.isList
        ? [.string(word())] : field.isFolded ? .string(word()) : JSONValue(field.holdsID ? id() : random.integer(1...6))
    }
  }

  mutating func body(for resource: Resource, allowing isAllowed: (String) -> Bool = { _ in true }) -> JSONObject {
    var body: JSONObject = [:]
    for field in resource.writableFields
    where isAllowed(field.name) && (field.isOwn || resource.isOwned || field.isRequired) {
      if field.isRequired || random.chance(field.holdsID ? 20 : 60) { body[field.name] = value(for: field) }
    }
    for relationship in resource.writableRelationships where relationship.isToMany && isAllowed(relationship.name) {
      guard relationship.isOwn || resource.isOwned, random.chance(resource.isOwn ? 20 : 60) else { continue }
      var entry: JSONObject = ["id": JSONValue(id())]
      if let note = relationship.junction?.fields.last, note.isFolded {
        entry["link"] = .object([note.name: .string(word())])
      }
      body[relationship.name] = [.object(entry)]
    }
    return body
  }

  // MARK: Queries

  /// Versions and times change with hidden values, and the manual says so.
  private mutating func field(of resource: Resource) -> Field {
    let fields = resource.visibleFields.filter { ![.version, .createdAt, .updatedAt].contains($0) }
    return random.pick(
      fields.filter { $0.isOwn || resource.isOwned || resource.isOwn || $0 == .id || $0 == resource.labelField })
  }

  private mutating func relationship(of resource: Resource) -> Relationship? {
    let all = resource.readableRelationships.filter {
      $0.isOwn || $0.source.isOwned || $0.target.isOwned || $0.name == "films"
    }
    return all.isEmpty ? nil : random.pick(all)
  }

  private mutating func path(from resource: Resource, toMany: Bool) -> String {
    guard random.chance(60), let step = relationship(of: resource), toMany || !step.isToMany else {
      return field(of: resource).name
    }
    if let linkField = step.junction?.fields.last, random.chance(30) { return "\(step.name).link.\(linkField.name)" }
    return "\(step.name).\(path(from: step.target, toMany: toMany && !step.isToMany))"
  }

  private mutating func filter(on resource: Resource, depth: Int = 0) -> String {
    if depth < 2, random.chance(60), let step = relationship(of: resource) {
      let inner = random.chance(25) ? "" : filter(on: step.target, depth: depth + 1)
      return "\(step.name).\(random.pick(["any", "none", "all"]))(\(inner))"
    }
    let field = field(of: resource)
    if field == .userID { return "userId \(random.pick(["=", "!="])) \(random.pick(["me", "2", "3"]))" }
    if random.chance(25) { return "\(field.name) != null" }
    return "\(field.name) \(field.isLongText ? "contains" : random.pick(["=", "!="])) \(value(for: field).text)"
  }

  private mutating func selection(of resource: Resource) -> [String: String] {
    var query: [String: String] = [:]
    if random.chance(60) { query["filter"] = filter(on: resource) }
    if random.chance(25) { query["q"] = word() }
    return query
  }

  private mutating func shape(of resource: Resource) -> [String: String] {
    guard random.chance(60), let step = relationship(of: resource) else {
      return random.chance(10) ? ["fields": "prise"] : [:]
    }
    let next = random.chance(40) ? relationship(of: step.target) : nil
    var query = ["include": step.name + (next.map { ".\($0.name)" } ?? "")]
    if step.isToMany, random.chance(40) { query["limit.\(step.name)"] = "1" }
    if step.isToMany, random.chance(50) { query["filter.\(step.name)"] = filter(on: step.target, depth: 1) }
    if let next, next.isToMany, random.chance(50) {
      query["filter.\(step.name).\(next.name)"] = filter(on: next.target, depth: 1)
    }
    if step.isToMany, random.chance(20) { query.merge(shuffle("sort.\(step.name)")) { $1 } }
    return query
  }

  /// Without a seed, the twins would each choose their own.
  private mutating func shuffle(_ parameter: String) -> [String: String] {
    [parameter: "random", "seed": String(id())]
  }

  private mutating func statistics(of resource: Resource) -> [String: String] {
    var query = selection(of: resource)
    query["by"] = path(from: resource, toMany: true)
    guard random.chance(60), let time = timePath(from: resource) else { return query }
    query[random.pick(["min", "max"])] = time
    query["timeZone"] = random.pick(["UTC", "Europe/Berlin"])
    if random.chance(60), let key = timePath(from: resource, toMany: true) {
      query["by"] = key + random.pick([":day", ":day", ":month"])
    }
    return query
  }

  /// The path to a date or a timestamp, if there is one nearby.
  private mutating func timePath(from resource: Resource, toMany: Bool = false) -> String? {
    func names(in resource: Resource) -> [String] { resource.writableFields.filter(\.kind.isDateOrTime).map(\.name) }
    let steps = resource.readableRelationships.filter { ($0.isOwn || $0.target.isOwned) && (toMany || !$0.isToMany) }
    let paths = names(in: resource) + steps.flatMap { step in names(in: step.target).map { "\(step.name).\($0)" } }
    return paths.isEmpty ? nil : random.pick(paths)
  }

  /// The parameters of similar films and recommendations.
  private mutating func choice(among films: Resource) -> [String: String] {
    var query = shape(of: films)
    if random.chance(50) { query["filter"] = filter(on: films) }
    return query
  }

  private mutating func list(of resource: Resource) -> [String: String] {
    var query = selection(of: resource)
    if random.chance(40) { query["sort"] = random.pick(["", "-"]) + path(from: resource, toMany: false) }
    if random.chance(20) { query.merge(shuffle("sort")) { $1 } }
    if random.chance(20) { return query.merging(["format": random.pick(["csv", "jsonl"])]) { $1 } }
    return query.merging(shape(of: resource)) { $1 }.merging(["total": "true", "limit": random.pick(["2", "50"])]) {
      $1
    }
  }

  // MARK: Requests

  struct Request: CustomStringConvertible {
    let method: String
    var path: String
    var query: [String: String] = [:]
    var body: JSONValue?

    var target: String {
      let items = query.sorted { $0.key < $1.key }.map {
        "\($0)=\($1.addingPercentEncoding(withAllowedCharacters: .alphanumerics) ?? "")"
      }
      return "\(path)?\(items.joined(separator: "&"))"
    }

    var description: String { "\(method) \(path) \(query) \(body?.text ?? "")" }
  }

  /// - Parameter lastChangeset: Recent changesets are the ones worth reading and undoing.
  mutating func request(for route: Route, in schema: Schema, lastChangeset: Int) -> Request {
    var request = Request(method: route.method.name, path: route.pattern)
    let segments = route.pattern.split(separator: "/").map(String.init)
    var id = id()
    if segments.count > 1, let resource = schema.resource(named: segments[1]) {
      fill(&request, about: resource, ending: segments.dropFirst(2).joined(separator: "/"))
    } else {
      fill(&request, in: schema)
      if segments.contains("changesets") { id = random.integer(max(1, lastChangeset - 25)...lastChangeset) }
      // Nobody who takes part in the test is deleted or signed out.
      if route.method == .delete || route.method == .patch { id += 100 }
    }
    request.path = request.path.replacing("{id}", with: String(id)).replacing("{otherId}", with: String(self.id()))
      .replacing("{name}", with: random.pick(schema.relationships).qualifiedName)
    return request
  }

  private mutating func fill(_ request: inout Request, about resource: Resource, ending: String) {
    let relationship = ending.split(separator: "/").dropFirst().first.flatMap {
      resource.readableRelationship(named: String($0))
    }
    switch (request.method, ending, relationship) {
    case ("GET", _, let step?): request.query = step.isToMany ? list(of: step.target) : shape(of: step.target)
    case (_, _, _?) where request.method == "DELETE" || ending.hasSuffix("{otherId}"): break
    case (_, _, let step?):
      request.body = request.method == "PUT" && step.isToMany ? [JSONValue(id())] : JSONValue(id())
    case ("GET", "", _): request.query = list(of: resource)
    case ("GET", "{id}", _): request.query = shape(of: resource)
    case ("GET", "{id}/similar", _): request.query = choice(among: resource)
    case ("GET", "count", _):
      request.query = selection(of: resource).merging(["by": path(from: resource, toMany: false)]) { $1 }
    case ("GET", "stats", _):
      request.query = statistics(of: resource)
    case (_, "duplicates", _), (_, "duplicates/merge", _): request.query = ["confidence": "possible"]
    case (_, "duplicates/dismiss", _): request.body = ["ids": [JSONValue(id()), JSONValue(id())]]
    case (_, "{id}/merge", _): request.body = ["from": [JSONValue(id())]]
    case (_, "{id}/split", _): request.body = ["set": .object(body(for: resource))]
    case ("POST", "synonyms", _):
      request.body = ["field": .string(field(of: resource).name), "from": ["red"], "into": "blue"]
    case ("GET", _, _): break
    default:
      if ending.isEmpty, request.method != "POST" { request.query["filter"] = filter(on: resource) }
      if request.method == "DELETE" {
        if random.chance(50) { request.query["rule"] = "cascade" }
        if random.chance(30) { request.query["discard"] = "true" }
        // Most deletes are dry runs, so that the catalog does not run empty.
        if ending.isEmpty || random.chance(60) { request.query["dryRun"] = "true" }
      } else {
        request.body = random.chance(20) ? ["shared": false] : .object(body(for: resource))
      }
    }
  }

  private mutating func fill(_ request: inout Request, in schema: Schema) {
    let resource = random.pick(schema.resources)
    switch (request.method, request.path) {
    case ("GET", "/v1/me/recommendations"):
      request.query = schema.resource(named: "films").map { choice(among: $0) } ?? [:]
    case ("GET", "/v1/search"): request.query = ["q": String(word().dropLast(random.integer(0...1))), "limit": "50"]
    case ("GET", "/v1/changes"), ("GET", "/v1/changesets"), ("GET", "/v1/changesets/{id}/changes"):
      request.query = ["limit": "1000"]
      if random.chance(50) { request.query["resource"] = resource.name }
      if random.chance(30) { request.query["id"] = String(id()) }
    case ("POST", "/v1/batch"):
      let read = Request(method: "GET", path: "/v1/\(resource.name)", query: selection(of: resource))
      let write: JSONValue = ["method": "POST", "path": .string(read.path), "body": .object(body(for: resource))]
      request.body = [
        "operations": .array((random.chance(50) ? [write] : []) + [["method": "GET", "path": .string(read.target)]])
      ]
    case ("POST", "/v1/import"):
      request.query = ["into": resource.name]
      request.body = [.object(body(for: resource))]
    case ("POST", "/v1/me/import"):
      let film: JSONValue = ["title": .string(word())]
      let record = body(for: resource).members.map { ($0.key, $0.value) } + [("film", film)]
      request.body = [
        ["format": "marquee-personal-export", "version": 1],
        ["resource": .string(resource.name), "record": .object(JSONObject(record))], ["counts": [:]],
      ]
    case ("PATCH", "/v1/schema"): request.body = ["resources": ["alphas": ["description": .string(word())]]]
    case ("PATCH", "/v1/relationships/{name}"): request.body = ["deleteRule": "deny"]
    case ("PATCH", "/v1/me"): request.body = ["name": .string(random.pick(["ann", "annie"]))]
    default: break
    }
  }
}
