import MarqueeJSON
import Testing

@Suite struct OwnedModelTests {
  /// A catalog that several users write to, with the model beside it.
  private struct Run {
    typealias Step = (author: Persona, changeset: Int, before: Contents, after: Contents, comment: Comment)

    let personas: Personas
    var model = WriteModel(schema: .owned)
    var steps: [Step] = []
    var statuses: Set<Int> = []
    /// For each persona, the last entry read from the feed, and the records that exist according to the feed.
    private var feeds: [Persona: (position: Int, records: Set<Contents.Key>)] = [:]

    init() throws { personas = try Personas(schema: .owned) }

    mutating func send(_ write: WriteGenerator.Write, from caller: Persona) throws {
      let before = model.contents
      var expected = 200
      do { model = try model.applying(write, from: caller) } catch let refusal as WriteModel.Refusal {
        expected = refusal.status
      }
      let answer = personas[caller].send(write.method, write.target, write.body)
      let comment: Comment = "\(caller.name): \(write.method) \(write.target) \(write.body?.text ?? "")"
      try #require((answer.status < 300 ? 200 : answer.status) == expected, "\(comment) gave \(answer.text)")
      statuses.insert(expected)
      try checkViews(changedFrom: before, comment)
      if answer.changeset > 0 { steps.append((caller, answer.changeset, before, model.contents, comment)) }
    }

    /// Returns the step that the undo makes.
    mutating func undo(_ step: Step) throws -> Step {
      let comment: Comment = "undoing \(step.comment)"
      let isPersonal = step.before.keeping { $0["userId"] == nil } == step.after.keeping { $0["userId"] == nil }
      for other in Persona.all where other != step.author && (isPersonal || !other.isStaff) {
        try #require(personas[other].undo(step.changeset).status == 404, "\(other.name) \(comment)")
      }
      let answer = personas[step.author].undo(step.changeset)
      try #require(answer.status == 200, "\(comment) gave \(answer.text)")
      model.contents = step.before
      try checkViews(changedFrom: step.after, comment)
      return (step.author, answer.id, step.after, step.before, comment)
    }

    /// Checks every persona's feed. Reading all records is slow, so only those whose view should have changed do that.
    private mutating func checkViews(changedFrom before: Contents, _ comment: Comment) throws {
      for viewer in Persona.all {
        let expected = model.contents.keeping(viewer.sees)
        let earlier = before.keeping(viewer.sees)
        let feedComment: Comment = "\(viewer.name)'s feed after \(comment)"
        let hidden = try followFeed(as: viewer).filter { expected.records[$0] == nil && earlier.records[$0] == nil }
        try #require(hidden == [], feedComment)
        try #require(feeds[viewer]?.records == Set(expected.records.keys), feedComment)
        if expected != earlier { try checkRecords(seenBy: viewer, comment) }
      }
    }

    func checkRecords(seenBy viewer: Persona, _ comment: Comment) throws {
      let comment: Comment = "\(viewer.name)'s view after \(comment)"
      let found = try Contents.read(from: personas[viewer], schema: model.schema, comment).contents
      try #require(found.differences(from: model.contents.keeping(viewer.sees)) == [], comment)
    }

    /// Returns the records that the new entries are about.
    private mutating func followFeed(as viewer: Persona) throws -> [Contents.Key] {
      var feed = feeds[viewer] ?? (0, [])
      let entries = personas[viewer].walk("/v1/changes?after=\(feed.position)")
      feed.position = entries.last?["seq"]?.integer ?? feed.position
      defer { feeds[viewer] = feed }
      return try entries.filter { $0["action"] != "schemaChanged" }.map { change in
        let resource = model.schema[resource: try #require(change["resource"]?.string)]
        let record = Contents.Key(resource, try #require(change["id"]?.integer))
        if change["action"] == "created" { feed.records.insert(record) }
        if change["action"] == "deleted" { feed.records.remove(record) }
        return record
      }
    }
  }

  @Test(arguments: 0..<(Environment.number("WRITE_SEEDS") ?? 3))
  func `each user sees what a plain catalog predicts, as several users write, undo and redo`(seed: Int) throws {
    var run = try Run()
    var generator = WriteGenerator(schema: .owned, random: SeededRandom(seed: seed))
    for name in ["studios", "studios", "films", "films", "films", "films"] {
      try run.send(generator.creation(of: run.model.schema[resource: name], in: run.model), from: .owner)
    }
    for _ in 0..<200 {
      let caller = generator.random.pick(Persona.all + Persona.members + [.owner])
      try run.send(generator.write(from: caller, on: run.model), from: caller)
    }
    #expect(run.statuses == [200, 403, 404, 409, 422])
    #expect(try run.personas.catalog.faults == [])

    let undos = try run.steps.suffix(30).reversed().map { try run.undo($0) }
    for undo in undos.reversed().prefix(15) { _ = try run.undo(undo) }
    for viewer in Persona.all { try run.checkRecords(seenBy: viewer, "the last redo") }
    #expect(try run.personas.catalog.faults == [])
  }
}
