import MarqueeHTTP
import MarqueeJSON
import Testing

@Suite struct IncludeModelTests {
  /// One step of an included path, with its settings.
  private struct Step {
    let side: SchemaSketch.Side
    var limit = 20
    var keys: [String] = []
    /// Takes a related record's id and its link.
    var passes: (Int, SchemaSketch.Row) -> Bool = { _, _ in true }
  }

  /// Compares what one caller is given with the model.
  private struct Check {
    let model: QueryModel
    let client: any Client
    let comment: Comment
    /// How many pages a filter has left neither whole nor empty.
    var narrowedCount = 0

    /// - Parameter followsNext: Whether to fetch the rest of each page too, which is slow.
    mutating func compare(_ record: JSONValue, along steps: ArraySlice<Step>, followsNext: Bool) throws {
      guard let step = steps.first else { return }
      let id = try #require(record["id"]?.integer, comment)
      let shown = record.at(step.side.name)
      let all = model.targets(step.side, of: id)
      guard step.side.isToMany else {
        try #require(shown["id"]?.integer == all.first, comment)
        if !all.isEmpty { try compare(shown, along: steps.dropFirst(), followsNext: followsNext) }
        return
      }
      var expected = all.filter { step.passes($0, model.link(step.side, from: id, to: $0)) }
      if !step.keys.isEmpty { expected = model.sorted(expected, of: step.side.target, by: step.keys) }
      if !expected.isEmpty, expected.count < all.count { narrowedCount += 1 }
      try #require(shown["total"]?.integer == expected.count, comment)
      try #require((shown["next"] != .null) == (expected.count > step.limit), comment)
      var records = shown["data"]?.array ?? []
      if followsNext, let next = shown["next"]?.string { records += client.walk(next) }
      try #require(
        records.map { $0["id"]?.integer } == (followsNext ? expected : Array(expected.prefix(step.limit))), comment)
      for related in records { try compare(related, along: steps.dropFirst(), followsNext: false) }
    }
  }

  /// The seed 0 gives a large catalog.
  @Test(arguments: SchemaSketch.cases(seedCount: 1) + SchemaSketch.ownedCases(seedCount: 2))
  func `filtered includes agree with a plain evaluation`(schema: SchemaSketch, seed: Int) throws {
    var generator = QueryGenerator(schema: schema, random: SeededRandom(seed: seed))
    let whole = generator.catalog(isLarge: schema.isFixed && seed == 0)
    let personas = try whole.loadedForPersonas()
    let resources = schema.resources.filter { !schema.sides(of: $0).isEmpty }
    var narrowedCount = 0
    for turn in 0..<(resources.isEmpty ? 0 : Environment.number("QUERIES") ?? 60) {
      generator.viewer = personas.inTurn(turn)
      let model = whole.seen(by: generator.viewer)
      let resource = generator.random.pick(resources)
      let (steps, items) = path(from: resource, in: model, &generator)
      let target = "/v1/\(resource.name)?fields=id&limit=4&\(QueryString.encode(items))"
      var check = Check(
        model: model, client: personas[generator.viewer], comment: "\(generator.viewer.name): \(target)")
      let page = check.client.get(target)
      try #require(page.ids == Array(model.ids(resource).prefix(4)), "\(check.comment) \(page.text)")
      for (place, record) in page.records.enumerated() {
        try check.compare(record, along: steps[...], followsNext: place == 1)
      }
      narrowedCount += check.narrowedCount
    }
    if schema.isFixed || schema.hasOwnedResources { #expect(narrowedCount > 10) }
  }

  private func path(from start: SchemaSketch.Resource, in model: QueryModel, _ generator: inout QueryGenerator) -> (
    steps: [Step], items: [QueryItem]
  ) {
    var steps: [Step] = []
    var items: [QueryItem] = []
    var path: String { steps.map(\.side.name).joined(separator: ".") }
    for _ in 0..<generator.random.integer(1...3) {
      let sides = model.schema.sides(of: steps.last?.side.target ?? start)
      guard !sides.isEmpty else { break }
      let side = generator.random.pick(sides)
      steps.append(Step(side: side))
      guard side.isToMany else { continue }
      let filters = (0..<generator.random.pick([0, 1, 1, 1, 2])).map { _ in
        generator.filter(on: side.target, through: side, depth: generator.random.integer(0...2))
      }
      let step = Step(
        side: side, limit: generator.random.integer(1...4), keys: generator.sortKeys(for: side.target),
        passes: model.test(.and(filters), in: side.target))
      steps[steps.count - 1] = step
      items += filters.map { QueryItem("filter.\(path)", QueryGenerator.expression($0)) }
      items.append(QueryItem("limit.\(path)", String(step.limit)))
      if !step.keys.isEmpty { items.append(QueryItem("sort.\(path)", step.keys.joined(separator: ","))) }
    }
    return (steps, items + [QueryItem("include", path)])
  }
}
