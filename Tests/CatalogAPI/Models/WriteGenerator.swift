import JSON

/// Makes random writes, valid and not, each with its effect on the model.
struct WriteGenerator {
  struct Write {
    let method: String
    let target: String
    let body: JSONValue?
    let apply: (inout WriteModel) throws -> Void

    init(
      _ method: String, _ target: String, _ body: JSONValue? = nil, apply: @escaping (inout WriteModel) throws -> Void
    ) {
      (self.method, self.target, self.body, self.apply) = (method, target, body, apply)
    }
  }

  static let words = ["alpha", "beta", "gamma", "delta", "omega", "sigma", "kappa"]

  var random: SeededRandom

  mutating func write(on model: WriteModel) -> Write {
    guard random.chance(15) else { return single(on: model) }
    var writes = (0...random.integer(1...2)).map { _ in single(on: model) }
    if random.chance(30) {
      let old = id(of: "studios", in: model)
      writes = [
        deletion(of: "studios", id: old, rule: "noAction"), move(filmsOf: old, to: id(of: "studios", in: model)),
      ]
    }
    let operations: [JSONValue] = writes.map {
      ["method": .string($0.method), "path": .string($0.target), "body": $0.body ?? .null]
    }
    return Write("POST", "/v1/batch", ["operations": .array(operations)]) { [writes] model in
      for write in writes { try write.apply(&model) }
    }
  }

  private mutating func id(of resource: String, in model: WriteModel) -> Int {
    let ids = model.contents.ids(resource)
    return ids.isEmpty || random.chance(5) ? 999 : random.pick(ids)
  }

  private mutating func name() -> JSONValue { .string(random.pick(Self.words)) }

  private mutating func filmFields(in model: WriteModel) -> JSONValue {
    var fields: JSONObject = ["title": name()]
    if random.chance(30) { fields["imdbId"] = random.pick(["tt0000001", "tt0000002", "tt0000003", .null]) }
    if random.chance(50) { fields["rating"] = random.pick([1, 2, .null]) }
    if random.chance(60) { fields["studioId"] = random.chance(85) ? JSONValue(id(of: "studios", in: model)) : .null }
    return .object(fields)
  }

  private mutating func single(on model: WriteModel) -> Write {
    let film = id(of: "films", in: model)
    switch random.integer(0...23) {
    case 0...3:
      let (resource, body): (String, JSONValue) = (
        random.pick(["studios", "characters", "characters", "actors"]), ["name": name()]
      )
      return Write("POST", "/v1/\(resource)", body) { _ = try $0.post(resource, body) }
    case 4...7: return graph(in: model)
    case 8...9:
      let (fields, isPut) = (filmFields(in: model), random.chance(40))
      var whole: JSONObject = isPut ? ["imdbId": .null, "rating": .null, "studioId": .null] : [:]
      for field in fields.object?.members ?? [] { whole[field.key] = field.value }
      return Write(isPut ? "PUT" : "PATCH", "/v1/films/\(film)", fields) { [whole] model in
        try model.require("films", film)
        try model.patchFilms([film], with: .object(whole))
      }
    case 10...13: return linking(film, in: model)
    case 14:
      let ids = random.some(model.contents.ids("characters"), upTo: 4)
      return Write("PUT", "/v1/films/\(film)/characters", .array(ids.map { JSONValue($0) })) { model in
        try model.require("films", film)
        for id in ids { try model.require("characters", id, else: 422) }
        for link in model.contents.links(of: "films", id: film)
        where link.relationship == "characters" && !ids.contains(link.other) { model.contents.links[link] = nil }
        for id in ids { model.link(Contents.Link(relationship: "characters", film: film, other: id)) }
      }
    case 15:
      let artwork: JSONValue = ["posterUrl": "https://a.test/\(random.integer(1...2))", "backdropUrl": .null]
      return Write("PUT", "/v1/films/\(film)/artwork", artwork) { model in
        try model.require("films", film)
        try model.patchFilms([film], with: ["artwork": artwork])
      }
    case 16...17:
      let resource = random.pick(Contents.resources)
      let rules: [String?] =
        [nil, "deny", "nullify", "noAction"]
        + (resource == "studios" || resource == "films" ? ["cascade", "cascade"] : [])
      return deletion(of: resource, id: id(of: resource, in: model), rule: random.pick(rules))
    case 21...22: return graphLeadingBack(to: film, in: model)
    case 18: return move(filmsOf: id(of: "studios", in: model), to: id(of: "studios", in: model))
    case 19:
      let title = random.pick(Self.words)
      return Write("DELETE", "/v1/films?q=\(title)") {
        try $0.delete("films", $0.contents.ids("films", where: "title", is: .string(title)), rule: nil)
      }
    case 20:
      let (rule, limit) = (random.pick(["nullify", "deny", "cascade", "noAction"]), random.pick([nil, 2, 3]))
      return Write(
        "PATCH", "/v1/relationships/film.characters", ["deleteRule": .string(rule), "maximum": JSONValue(limit)]
      ) { model in
        (model.rules["films"], model.characterLimit) = (rule, limit)
        let counts = model.contents.ids("films").map {
          model.contents.links(of: "films", id: $0).count { $0.relationship == "characters" }
        }
        if counts.contains(where: { $0 > limit ?? .max }) { throw WriteModel.Refusal(status: 409) }
      }
    default:
      let body: JSONValue = random.pick([
        ["title": "a", "rating": 11], ["title": "a", "cast": [["name": "b"], [:]]],
        ["title": "a", "characters": [999]],
      ])
      return Write("POST", "/v1/films", body) { _ in throw WriteModel.Refusal(status: 422) }
    }
  }

  private mutating func graph(in model: WriteModel) -> Write {
    let (fields, characters) = (filmFields(in: model), random.some(model.contents.ids("characters"), upTo: 3))
    let cast = (0..<random.integer(0...2)).map { _ in name() }
    var body = fields.object ?? [:]
    (body["characters"], body["cast"]) = (.array(characters.map { JSONValue($0) }), .array(cast.map { ["name": $0] }))
    return Write("POST", "/v1/films", .object(body)) { model in
      for id in characters { try model.require("characters", id, else: 422) }
      let film = try model.post("films", fields)
      for id in characters { model.link(Contents.Link(relationship: "characters", film: film, other: id)) }
      for name in cast {
        model.link(Contents.Link(relationship: "cast", film: film, other: try model.actor(named: name)))
      }
    }
  }

  /// Patches a film with a studio that lists films of its own, among them the film itself.
  private mutating func graphLeadingBack(to film: Int, in model: WriteModel) -> Write {
    let (studioName, title) = (name(), name())
    let films = (random.some(model.contents.ids("films"), upTo: 2) + [film]).shuffled(using: &random)
    let studio: JSONValue = ["name": studioName, "films": .array(films.map { JSONValue($0) })]
    let isBulk = random.chance(30)
    let target = isBulk ? "/v1/films?id=\(film)" : "/v1/films/\(film)"
    return Write("PATCH", target, ["title": title, "studio": studio]) { model in
      try model.require("films", film, else: isBulk ? 422 : 404)
      let studio = try model.post("studios", ["name": studioName])
      try model.patchFilms(films, with: ["studioId": JSONValue(studio)])
      try model.patchFilms([film], with: ["title": title])
    }
  }

  private mutating func linking(_ film: Int, in model: WriteModel) -> Write {
    let (relationship, resource) = random.pick([("characters", "characters"), ("cast", "actors")])
    let linked = model.contents.links(of: "films", id: film).filter { $0.relationship == relationship }.map(\.other)
      .sorted()
    let link = Contents.Link(
      relationship: relationship, film: film, other: random.pick(linked + [id(of: resource, in: model)]))
    let path =
      random.chance(50)
      ? "/v1/films/\(film)/\(relationship)/\(link.other)" : "/v1/\(resource)/\(link.other)/films/\(film)"
    guard random.chance(65) else {
      return Write("DELETE", path) {
        if $0.contents.links.removeValue(forKey: link) == nil { throw WriteModel.Refusal(status: 404) }
      }
    }
    let billing = random.pick([nil, nil, 1, 5])
    return Write("PUT", path, billing.map { ["billing": JSONValue($0)] }) { model in
      try model.require("films", film)
      try model.require(resource, link.other)
      model.link(link, billing: billing)
    }
  }

  private func deletion(of resource: String, id: Int, rule: String?) -> Write {
    Write("DELETE", "/v1/\(resource)/\(id)?\(rule.map { "rule=\($0)" } ?? "")") { model in
      try model.require(resource, id)
      try model.delete(resource, [id], rule: rule)
    }
  }

  private func move(filmsOf old: Int, to new: Int) -> Write {
    let body: JSONValue = ["studioId": JSONValue(new)]
    return Write("PATCH", "/v1/films?studioId=\(old)", body) {
      try $0.patchFilms($0.contents.ids("films", where: "studioId", is: JSONValue(old)), with: body)
    }
  }
}
