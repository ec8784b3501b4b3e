import JSON

/// What a catalog holds, as plain values.
struct Contents: Equatable {
  struct Link: Hashable {
    let relationship: String
    let film: Int
    let other: Int
  }

  static let resources = ["studios", "films", "characters", "actors"]
  static let relationships = ["characters": "characters", "cast": "actors"]
  private static let keptFields = ["name", "title", "imdbId", "rating", "studioId", "artwork"]

  /// By resource, then id. An unset field is absent.
  var records: [String: [Int: [String: JSONValue]]] = ["studios": [:], "films": [:], "characters": [:], "actors": [:]]
  /// The billing of each.
  var links: [Link: Int] = [:]

  func ids(_ resource: String, where field: String? = nil, is value: JSONValue? = nil) -> [Int] {
    (records[resource] ?? [:]).filter { record in field.map { record.value[$0] == value } ?? true }.keys.sorted()
  }

  func links(of resource: String, id: Int) -> [Link] {
    links.keys.filter {
      resource == "films" ? $0.film == id : Self.relationships[$0.relationship] == resource && $0.other == id
    }
  }

  mutating func merge(_ fields: JSONValue, into resource: String, id: Int) {
    for field in fields.object?.members ?? [] where Self.keptFields.contains(field.key) {
      records[resource]?[id, default: [:]][field.key] = field.value == .null ? nil : field.value
    }
  }

  /// All that a follower of the change feed does.
  mutating func replay(_ change: JSONValue) {
    guard let resource = change["resource"]?.string, let id = change["id"]?.integer else { return }
    let side = change["after"] == .null ? change.at("before") : change.at("after")
    let link = Link(relationship: side["relationship"]?.string ?? "", film: id, other: side["id"]?.integer ?? 0)
    switch change["action"]?.string {
    case "linked": links[link] = side.at("link.billing").integer
    case "unlinked": links[link] = nil
    case "deleted":
      records[resource]?[id] = nil
      for link in links(of: resource, id: id) { links[link] = nil }
    default: merge(side, into: resource, id: id)
    }
  }
}

/// The rules of writing, on plain values. It shares no code with the product.
struct WriteModel {
  struct Refusal: Error {
    let status: Int
  }

  var contents = Contents()
  var lastIDs: [String: Int] = [:]
  var rules = ["studios": "deny", "films": "nullify", "characters": "nullify", "actors": "nullify"]
  var characterLimit: Int?

  func require(_ resource: String, _ id: Int, else status: Int = 404) throws(Refusal) {
    if contents.records[resource]?[id] == nil { throw Refusal(status: status) }
  }

  /// What is judged at the end of a request.
  func finish() throws(Refusal) {
    for link in contents.links.keys {
      try require("films", link.film, else: 409)
      try require(Contents.relationships[link.relationship] ?? "", link.other, else: 409)
    }
    for (id, film) in contents.records["films"] ?? [:] {
      if let studio = film["studioId"]?.integer { try require("studios", studio, else: 409) }
      if contents.links(of: "films", id: id).count(where: { $0.relationship == "characters" }) > characterLimit ?? .max
      {
        throw Refusal(status: 409)
      }
    }
  }

  mutating func create(_ resource: String, _ fields: JSONValue) -> Int {
    lastIDs[resource, default: 0] += 1
    contents.merge(fields, into: resource, id: lastIDs[resource, default: 0])
    return lastIDs[resource, default: 0]
  }

  /// Creates a record, or updates the one with its unique value.
  mutating func post(_ resource: String, _ fields: JSONValue) throws(Refusal) -> Int {
    if let studio = fields["studioId"]?.integer { try require("studios", studio, else: 422) }
    let unique = resource == "studios" ? "name" : "imdbId"
    guard let value = fields[unique], value != .null, let id = contents.ids(resource, where: unique, is: value).first
    else { return create(resource, fields) }
    contents.merge(
      .object(JSONObject((fields.object?.members ?? []).filter { $0.value != .null }.map { ($0.key, $0.value) })),
      into: resource, id: id)
    return id
  }

  mutating func patchFilms(_ ids: [Int], with fields: JSONValue) throws(Refusal) {
    if let studio = fields["studioId"]?.integer { try require("studios", studio, else: 422) }
    for id in ids {
      if let value = fields["imdbId"], value != .null,
        contents.ids("films", where: "imdbId", is: value).contains(where: { $0 != id })
      {
        throw Refusal(status: 409)
      }
      contents.merge(fields, into: "films", id: id)
    }
  }

  mutating func link(_ link: Contents.Link, billing: Int? = nil) {
    let highest =
      contents.links.filter { $0.key.film == link.film && $0.key.relationship == link.relationship }.values.max() ?? 0
    contents.links[link] = billing ?? contents.links[link] ?? highest + 1
  }

  /// An actor inside a graph.
  mutating func actor(named name: JSONValue) throws(Refusal) -> Int {
    let matches = contents.ids("actors", where: "name", is: name)
    guard matches.count <= 1 else { throw Refusal(status: 409) }
    return matches.first ?? create("actors", ["name": name])
  }

  mutating func delete(_ resource: String, _ ids: [Int], rule given: String?) throws(Refusal) {
    let rule = given ?? rules[resource]
    if resource == "studios" {
      let films = ids.flatMap { contents.ids("films", where: "studioId", is: JSONValue($0)) }
      if rule == "deny", !films.isEmpty { throw Refusal(status: 409) }
      if rule == "nullify" { try patchFilms(films, with: ["studioId": .null]) }
      if rule == "cascade" { try delete("films", films, rule: nil) }
    } else {
      let links = ids.flatMap { contents.links(of: resource, id: $0) }
      let governed = links.filter { resource != "films" || $0.relationship == "characters" }
      if rule == "deny", !governed.isEmpty { throw Refusal(status: 409) }
      for link in links where rule != "noAction" || !governed.contains(link) { contents.links[link] = nil }
      for link in governed where rule == "cascade" && contents.links(of: "characters", id: link.other).isEmpty {
        contents.records["characters"]?[link.other] = nil
      }
    }
    for id in ids { contents.records[resource]?[id] = nil }
  }
}
