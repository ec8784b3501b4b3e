import MarqueeJSON
import Testing

@Suite struct UndoModelTests {
  /// A catalog after random writes and merges, with what it held before and after each changeset, and a follower of its feed.
  private struct History {
    let catalog: TestCatalog
    let schema: SchemaSketch
    var steps: [(changeset: Int, before: Contents, after: Contents, comment: String)] = []
    var follower = Follower()
    var readCount = 0

    init(schema: SchemaSketch, seed: Int) throws {
      (catalog, self.schema) = (try schema.newCatalog(), schema)
      var (generator, model) = (
        WriteGenerator(schema: schema, random: SeededRandom(seed: seed)), WriteModel(schema: schema)
      )
      for step in 0..<70 {
        let write = step > 20 && step % 6 == 0 ? generator.merge(in: model) : generator.write(on: model)
        let (before, answer) = (model.contents, catalog.send(write.method, write.target, write.body))
        let comment = "\(write.method) \(write.target) \(write.body?.text ?? "")"
        try #require(answer.status < 500, "\(comment)")
        guard let changeset = answer.headers["Changeset"].flatMap(Int.init) else { continue }
        try? write.apply(&model)
        model.contents = try read(after: comment)
        steps.append((changeset, before, model.contents, comment))
      }
      // Rules are not undone, and a later bound would rightly refuse the undo of an earlier delete.
      for side in schema.sides { catalog.patch("/v1/relationships/\(side.qualifiedName)", ["maximum": .null]) }
    }

    /// Reads the catalog, and requires that the follower agrees.
    mutating func read(after comment: String) throws -> Contents {
      let contents = try follower.catchUp(with: catalog, schema: schema, "\(comment)")
      readCount += 1
      if Environment.postgresURL == nil || readCount % 10 == 0 { try #require(try catalog.faults == [], "\(comment)") }
      return contents
    }

    /// Returns the undo's own changeset.
    mutating func undo(_ changeset: Int, expecting contents: Contents, _ comment: String) throws -> Int {
      let answer = catalog.undo(changeset)
      try #require(answer.status == 200, "\(comment) gave \(answer.text)")
      let differences = try read(after: comment).differences(from: contents)
      try #require(differences == [], "\(comment)")
      return answer.id
    }
  }

  private static let cases = SchemaSketch.cases(seedCount: Environment.number("WRITE_SEEDS") ?? 2)

  @Test(arguments: cases)
  func `undoing every write in reverse gives back each earlier catalog, and redoing gives the last`(
    schema: SchemaSketch, seed: Int
  ) throws {
    var history = try History(schema: schema, seed: seed)
    let steps = history.steps.filter { $0.before != $0.after || history.catalog.changes(of: $0.changeset).count > 0 }
    let export = history.catalog.lastingContents
    let undos = try steps.reversed().map {
      try history.undo($0.changeset, expecting: $0.before, "undoing \($0.comment)")
    }
    for (undo, step) in zip(undos.reversed(), steps) {
      _ = try history.undo(undo, expecting: step.after, "redoing \(step.comment)")
    }
    #expect(steps.count > 5)
    #expect(history.catalog.lastingContents == export)
    #expect(try history.catalog.faults == [])
  }

  @Test(arguments: cases)
  func `undoing out of order is refused or destroys no later work`(schema: SchemaSketch, seed: Int) throws {
    var history = try History(schema: schema, seed: seed + 1000)
    let last = try #require(history.steps.last?.after)
    var lastWriters: [String: Int] = [:]
    for step in history.steps {
      for place in step.before.places(differingFrom: step.after) { lastWriters[place] = step.changeset }
    }
    var statuses: Set<Int> = []
    for step in history.steps {
      let answer = history.catalog.undo(step.changeset, step.changeset % 2 == 0 ? "" : "skipConflicts=true")
      let comment = "undoing \(step.comment) gave \(answer.text)"
      statuses.insert(answer.status)
      // A link that comes back moves later ones down, which destroys nothing.
      let contents = try history.read(after: comment)
      let changed = contents.withoutPositions(in: schema).places(differingFrom: last.withoutPositions(in: schema))
      try #require(
        changed.filter { lastWriters[$0, default: 0] > step.changeset || answer.status != 200 } == [], "\(comment)")
      if answer.status == 200 { _ = try history.undo(answer.id, expecting: last, "redoing after \(comment)") }
    }
    #expect(statuses == [200, 409])
  }
}

extension Contents {
  func withoutPositions(in schema: SchemaSketch) -> Contents {
    let names = Set(schema.sides.compactMap(\.position))
    return Contents(records: records, links: links.mapValues { $0.filter { !names.contains($0.key) } })
  }

  /// The records, the single fields and the links that are not as in the other.
  fileprivate func places(differingFrom other: Contents) -> [String] {
    let ofRecords = Set(records.keys).union(other.records.keys).flatMap { key -> [String] in
      let names = Set((records[key] ?? [:]).keys).union((other.records[key] ?? [:]).keys)
      let fields = names.filter { records[key]?[$0] != other.records[key]?[$0] }.map { "\(key) \($0)" }
      return fields + ((records[key] == nil) == (other.records[key] == nil) ? [] : ["\(key)"])
    }
    return ofRecords + Set(links.keys).union(other.links.keys).filter { links[$0] != other.links[$0] }.map { "\($0)" }
  }
}

extension WriteGenerator {
  /// The model does not follow a merge, so the caller must read the catalog afterwards.
  fileprivate mutating func merge(in model: WriteModel) -> Write {
    let resource = random.pick(schema.weightedResources)
    let ids = model.contents.ids(resource).shuffled(using: &random).prefix(3)
    return Write(
      "POST", "/v1/\(resource.name)/\(ids.first ?? 1)/merge", ["from": JSONValue(ids: Array(ids.dropFirst()))]
    ) { _ in }
  }
}
