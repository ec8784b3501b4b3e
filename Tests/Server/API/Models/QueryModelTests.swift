import MarqueeHTTP
import MarqueeJSON
import Testing

@Suite struct QueryModelTests {
  private static let queriesPerCatalog = 200

  /// Each fixed schema gets all the queries, and the random ones share as many.
  private static let seedCount = max(1, (Environment.number("QUERIES") ?? 1000) / queriesPerCatalog)
  private static let randomCount = SchemaSketch.all.count { !$0.isFixed }

  @Test(
    arguments: SchemaSketch.cases(seedCount: seedCount, randomSeedCount: (seedCount + randomCount - 1) / randomCount)
      + SchemaSketch.ownedCases(seedCount: (seedCount + 1) / 2))
  func `random queries agree with a plain evaluation`(schema: SchemaSketch, seed: Int) throws {
    var generator = QueryGenerator(schema: schema, random: SeededRandom(seed: seed))
    let whole = generator.catalog(isLarge: seed % 3 == 0)
    let personas = try whole.loadedForPersonas()
    var answered = 0
    for step in 0..<Self.queriesPerCatalog {
      if !schema.isFixed, !schema.hasOwnedResources, step % 20 == 10 {
        try changeAndRestore(schema, of: personas.catalog, using: &generator.random)
      }
      generator.viewer = personas.inTurn(step)
      let model = whole.seen(by: generator.viewer)
      let client = personas[generator.viewer]
      let (resource, target, expected) = query(on: model, &generator)
      let comment: Comment = "\(generator.viewer.name): \(target)"
      let limit = generator.random.integer(1...3) + expected.count / 4
      try #require(client.walkIDs("\(target)&limit=\(limit)") == expected, comment)
      let offset = generator.random.integer(0...expected.count)
      let included = schema.hasOwnedResources ? [generator.random.pick(schema.sides(of: resource))] : []
      let include = included.map { "&include=\($0.name)" + ($0.isToMany ? "&limit.\($0.name)=2" : "") }.joined()
      let page = client.get("\(target)&limit=\(limit)&offset=\(offset)&total=true\(include)")
      try #require(
        page.ids == Array(expected.dropFirst(offset).prefix(limit)) && page["total"].integer == expected.count,
        comment)
      for side in included { try check(side, includedIn: page, against: model, "\(comment)\(include)") }
      if !expected.isEmpty { answered += 1 }
    }
    #expect(answered > Self.queriesPerCatalog / 4)
  }

  @Test(arguments: SchemaSketch.fixed, 0..<4)
  func `a walk neither repeats nor skips while records come and go`(schema: SchemaSketch, seed: Int) throws {
    var generator = QueryGenerator(schema: schema, random: SeededRandom(seed: seed))
    // Under `rule=nullify`, deleting one of these records deletes no other and is never denied.
    let resources = schema.weightedResources.filter { resource in
      schema.sides(of: resource).allSatisfy { $0.near.takesRuleParameter || $0.near.rules[0] == .nullify }
    }
    for resource in resources {
      let original = generator.catalog(isLarge: false)
      let catalog = try original.loaded()
      let (ids, keys) = (original.ids(resource), generator.sortKeys(for: resource))
      let firstValues = original.sortValues(of: resource, by: keys)
      var (model, lastID) = (original, ids.count)
      var (seen, deleted, moved): ([Int], Set<Int>, Set<Int>) = ([], [], [])
      var next: String? = "/v1/\(resource.name)?limit=3&sort=\(keys.joined(separator: ","))"
      while let page = next.map({ catalog.get($0) }) {
        try #require(page.status == 200, "\(page.text)")
        seen += page.ids
        next = page["next"].string
        let victim = generator.random.chance(50) ? page.ids.last ?? 1 : generator.random.pick(ids)
        let status = catalog.delete("/v1/\(resource.name)/\(victim)?rule=nullify").status
        try #require(status == (deleted.insert(victim).inserted ? 200 : 404))
        // A delete can change the keys and counts of other records, and a walk promises nothing about those.
        model.removeLinks(of: resource, id: victim)
        let values = model.sortValues(of: resource, by: keys)
        moved.formUnion(ids.filter { !deleted.contains($0) && values[$0] != firstValues[$0] })
        lastID += 1
        let newcomer = JSONValue(row: generator.row(of: resource.fields, id: lastID))
        try #require(catalog.post("/v1/\(resource.name)", newcomer).status == 201)
      }
      let steady = seen.filter { !moved.contains($0) }
      let lasting = ids.filter { !deleted.contains($0) && !moved.contains($0) }
      #expect(Set(steady).count == steady.count, "\(resource.name) by \(keys)")
      #expect(
        seen.filter(lasting.contains) == original.sorted(lasting, of: resource, by: keys),
        "\(resource.name) by \(keys)")
    }
  }

  private func check(_ side: SchemaSketch.Side, includedIn page: Answer, against model: QueryModel, _ comment: Comment)
    throws
  {
    for (id, record) in zip(page.ids, page.records) {
      let shown = record.at(side.name)
      let targets = model.targets(side, of: id)
      if side.isToMany {
        try #require(shown.ids == Array(targets.prefix(2)), comment)
        try #require(shown["total"]?.integer == targets.count, comment)
      } else {
        try #require(shown["id"]?.integer == targets.first, comment)
      }
    }
  }

  /// Converts a field or a relationship to another kind and back, which moves its values twice and must change no answer.
  private func changeAndRestore(_ schema: SchemaSketch, of catalog: TestCatalog, using random: inout SeededRandom)
    throws
  {
    var detours: [(path: [String], patch: JSONValue)] = []
    for side in schema.sides where schema.isDeclaring(side) {
      let path = [side.source.name, "relationships", side.name]
      let counts: JSONValue = [
        "kind": "manyToMany", "count": "detourCount", "inverse": ["count": "inverseDetourCount"],
      ]
      if !side.isManyToMany { detours.append((path, counts)) }
      detours += side.linkFields.filter { $0.kind != .textList }.map {
        (path + ["link", $0.name], ["kind": $0.kind == .longText ? "text" : "longText"])
      }
    }
    for resource in schema.resources {
      let fields = resource.fields.filter { $0.isOwn && $0.kind != .textList && $0.name != resource.declaredLabel }
      detours += fields.map {
        ([resource.name, "fields", $0.name], ["kind": $0.kind == .longText ? "text" : "longText"])
      }
    }
    guard !detours.isEmpty else { return }
    var (path, patch) = random.pick(detours)
    if patch["count"] == nil {
      for option in ["default", "unique", "indexed"] { patch = patch.setting([option], to: .null) }
    }
    let there = catalog.patch("/v1/schema", JSONValue.null.setting(["resources"] + path, to: patch))
    let back = catalog.put("/v1/schema", schema.document { _ in [:] })
    try #require([there, back].allSatisfy { $0.text.contains(#""action":"convert""#) }, "\(there.text) \(back.text)")
  }

  private func query(on model: QueryModel, _ generator: inout QueryGenerator) -> (
    resource: SchemaSketch.Resource, target: String, ids: [Int]
  ) {
    var resource = generator.random.pick(model.schema.weightedResources)
    var (path, candidates) = ("/v1/\(resource.name)", model.ids(resource))
    var scope: (side: SchemaSketch.Side, parent: Int)?
    let lists = model.schema.sides.filter(\.isToMany)
    if !lists.isEmpty, generator.random.chance(20) {
      let side = generator.random.pick(lists)
      let parent = generator.random.pick(model.ids(side.source))
      (resource, scope) = (side.target, (side, parent))
      (path, candidates) = ("/v1/\(side.source.name)/\(parent)/\(side.name)", model.targets(side, of: parent))
    }
    var items = [QueryItem("fields", "id")]
    var filters: [QueryModel.Filter] = []

    if generator.random.chance(40) {
      let (parameters, filter) = generator.parameters(on: resource, through: scope?.side, depth: 4)
      (items, filters) = (items + parameters, [filter])
    }
    if generator.random.chance(filters.isEmpty ? 85 : 20) {
      filters.append(generator.filter(on: resource, through: scope?.side, depth: generator.random.integer(0...4)))
      items.append(QueryItem("filter", filters.last.map(QueryGenerator.expression) ?? ""))
    }
    let passes = model.test(.and(filters), in: resource)
    candidates = candidates.filter { id in passes(id, scope.map { model.link($0.side, from: $0.parent, to: id) } ?? [:])
    }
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
    return (resource, "\(path)?\(QueryString.encode(items))", candidates)
  }
}
