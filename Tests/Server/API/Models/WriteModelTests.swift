import MarqueeJSON
import Testing

@Suite struct WriteModelTests {
  @Test(arguments: SchemaSketch.cases(seedCount: Environment.number("WRITE_SEEDS") ?? 4))
  func `random writes agree with a plain catalog, a dry run and a follower`(schema: SchemaSketch, seed: Int) throws {
    let catalog = try schema.newCatalog()
    var generator = WriteGenerator(schema: schema, random: SeededRandom(seed: seed))
    var model = WriteModel(schema: schema)
    var follower = Follower()
    _ = try follower.catchUp(with: catalog, schema: schema, "at the start")
    var outcomes: Set<Int> = []
    var schemaGenerator = SchemaGenerator(seed: seed, firstNumber: 1000)
    for step in 0..<200 {
      if !schema.isFixed, step % 4 == 3 {
        try changeSchema(of: catalog, model: &model, follower: &follower, using: &schemaGenerator)
      }
      let schema = model.schema
      generator.schema = schema
      let write = generator.write(on: model)
      let comment: Comment = "step \(step): \(write.method) \(write.target) \(write.body?.text ?? "")"
      var expected = 200
      do {
        var next = model
        try write.apply(&next)
        try next.finish()
        model = next
      } catch let refusal as WriteModel.Refusal {
        expected = refusal.status
      }
      let rehearsal = catalog.send(
        write.method, write.target + (write.target.contains("?") ? "&" : "?") + "dryRun=true", write.body)
      let answer = catalog.send(write.method, write.target, write.body)
      outcomes.insert(expected)
      try #require((answer.status < 300 ? 200 : answer.status) == expected, "\(comment) gave \(answer.text)")
      try #require(rehearsal.status == answer.status, comment)
      try #require(
        rehearsal.json.without(["createdAt", "updatedAt"]) == answer.json.without(["createdAt", "updatedAt"]), comment)

      let differences = try follower.catchUp(with: catalog, schema: schema, comment).differences(from: model.contents)
      try #require(differences == [], comment)
      try #require(!follower.lastActions.contains("imported"), comment)
      let (resource, word) = (generator.random.pick(schema.resources), generator.random.pick(WriteGenerator.words))
      let found = model.contents.search(resource, for: word)
      try #require(catalog.walkIDs("/v1/\(resource.name)?q=\(word)") == found, comment)
      // An audit opens a connection, which on PostgreSQL takes longer than all the rest of a step.
      if Environment.postgresURL == nil || step % 20 == 19 { try #require(try catalog.faults == [], comment) }
    }
    #expect(outcomes.isSuperset(of: schema.isFixed ? [200, 404, 409, 422] : [200, 422]))
    let (export, copy) = (catalog.get("/v1/export").text, schema.isFixed ? try schema.newCatalog() : try TestCatalog())
    let loading = copy.upload(export)
    #expect(copy.get("/v1/export").text == export, "\(loading.text)")
  }

  /// Makes one random change, which must be refused exactly if the model says so, and must do nothing the second time.
  private func changeSchema(
    of catalog: TestCatalog, model: inout WriteModel, follower: inout Follower, using generator: inout SchemaGenerator
  )
    throws
  {
    guard let edit = SchemaEdit(of: model, using: &generator) else { return }
    let (isPatch, mayDiscard) = (generator.random.chance(50), generator.random.chance(50))
    let (method, target) = (isPatch ? "PATCH" : "PUT", "/v1/schema?discard=\(mayDiscard)")
    let body = edit.body(from: model, isPatch: isPatch)
    let (rehearsal, answer) = (catalog.send(method, target + "&dryRun=true", body), catalog.send(method, target, body))
    let comment: Comment = "\(method) \(target) \(body.text) gave \(answer.text)"
    let isRefused = edit.hasConflict || (edit.discardsData && !mayDiscard)
    try #require(answer.status == (isRefused ? 409 : 200) && rehearsal.json == answer.json, comment)
    if !isRefused {
      model = edit.model
      let again = catalog.send(method, target, body)
      try #require(again["steps"] == [] && again["version"] == answer["version"], "\(comment), and then \(again.text)")
    }
    let stored = try follower.catchUp(with: catalog, schema: model.schema, comment)
    try #require(stored.differences(from: model.contents) == [], comment)
    try #require(follower.lastActions.count == (isRefused || answer["steps"] == [] ? 0 : 1), comment)
  }
}
