import HTTP
import JSON
import Testing

@Suite struct QueryModelTests {
  private static let queriesPerCatalog = 200

  @Test(arguments: 0..<(Environment.number("QUERIES") ?? 1000) / queriesPerCatalog)
  func `random queries agree with a plain evaluation`(seed: Int) throws {
    var generator = QueryGenerator(random: SeededRandom(seed: seed))
    let model = generator.catalog(isLarge: seed % 3 == 0)
    let catalog = try load(model)
    var answered = 0
    for _ in 0..<Self.queriesPerCatalog {
      let (target, expected) = query(on: model, &generator)
      let limit = generator.random.integer(1...3) + expected.count / 4
      try #require(catalog.walkIDs("\(target)&limit=\(limit)") == expected, "\(target)")
      let offset = generator.random.integer(0...expected.count)
      let page = catalog.get("\(target)&limit=\(limit)&offset=\(offset)&total=true")
      try #require(
        page.ids == Array(expected.dropFirst(offset).prefix(limit)) && page["total"].integer == expected.count,
        "\(target)")
      if !expected.isEmpty { answered += 1 }
    }
    #expect(answered > Self.queriesPerCatalog / 4)
  }

  @Test(arguments: 0..<4)
  func `a walk neither repeats nor skips while records come and go`(seed: Int) throws {
    var generator = QueryGenerator(random: SeededRandom(seed: seed))
    for _ in 0..<3 {
      let model = generator.catalog(isLarge: false)
      let catalog = try load(model)
      let keys = generator.sortKeys(for: "films")
      var (seen, deleted): ([Int], Set<Int>) = ([], [])
      var next: String? = "/v1/films?limit=3&sort=\(keys.joined(separator: ","))"
      while let page = next.map({ catalog.get($0) }) {
        try #require(page.status == 200)
        seen += page.ids
        next = page["next"].string
        let victim = generator.random.chance(50) ? page.ids.last ?? 1 : generator.random.pick(model.ids("films"))
        deleted.insert(victim)
        catalog.delete("/v1/films/\(victim)")
        catalog.post(
          "/v1/films", ["title": generator.value(for: "title"), "releaseYear": generator.value(for: "releaseYear")])
      }
      let lasting = model.ids("films").filter { !deleted.contains($0) }
      #expect(Set(seen).count == seen.count)
      #expect(seen.filter(lasting.contains) == model.sorted(lasting, of: "films", by: keys))
    }
  }

  private func load(_ model: QueryModel) throws -> TestCatalog {
    let catalog = try TestCatalog()
    let operations = ["studios", "characters", "actors", "films"].flatMap { resource in
      model.ids(resource).map { id -> JSONValue in
        var body = JSONObject((model.rows[resource]?[id - 1] ?? [:]).map { ($0, $1) })
        for relation in QueryModel.relations
        where relation.source == "films" && resource == "films" && relation.isToMany {
          body[relation.name] = .array(model.targets(relation, of: id).map { JSONValue($0) })
        }
        return ["method": "POST", "path": "/v1/\(resource)", "body": .object(body)]
      }
    }
    let answer = catalog.post("/v1/batch", ["operations": .array(operations)])
    try #require(answer.status == 200, "\(answer.text)")
    return catalog
  }

  private func query(on model: QueryModel, _ generator: inout QueryGenerator) -> (target: String, ids: [Int]) {
    var resource = generator.random.pick(["films", "films", "studios", "characters", "actors"])
    var (path, candidates) = ("/v1/\(resource)", model.ids(resource))
    if generator.random.chance(20) {
      let relation = generator.random.pick(QueryModel.relations.filter(\.isToMany))
      let parent = generator.random.pick(model.ids(relation.source))
      // A film's links were made in this order, so it is that of their billing.
      (resource, path, candidates) = (
        relation.target, "/v1/\(relation.source)/\(parent)/\(relation.name)", model.targets(relation, of: parent)
      )
    }
    var items = [QueryItem("fields", "id")]
    var filters: [QueryModel.Filter] = []
    if generator.random.chance(40) {
      let (parameters, filter) = generator.parameters(on: resource, depth: 4)
      (items, filters) = (items + parameters, [filter])
    }
    if generator.random.chance(filters.isEmpty ? 85 : 20) {
      filters.append(generator.filter(on: resource, depth: generator.random.integer(0...4)))
      items.append(QueryItem("filter", filters.last.map(QueryGenerator.expression) ?? ""))
    }
    candidates = candidates.filter(model.matches(.and(filters), in: resource).contains)
    if generator.random.chance(20) {
      let words = (0...generator.random.pick([0, 0, 1])).map { _ in
        generator.random.pick(QueryGenerator.words + ["a*", "stra*", "бр*"])
      }
      items.append(QueryItem("q", words.joined(separator: " ")))
      candidates = candidates.compactMap { id in model.tier(for: words, of: resource, id: id).map { ($0, id) } }.sorted(
        by: <
      ).map(\.1)
    }
    let keys = generator.sortKeys(for: resource)
    if !keys.isEmpty {
      items.append(QueryItem("sort", keys.joined(separator: ",")))
      candidates = model.sorted(candidates, of: resource, by: keys)
    }
    return ("\(path)?\(QueryString.encode(items))", candidates)
  }
}
