import MarqueeJSON
import Testing

/// A catalog on which every kind of write is made in one random sequence, with the model and a follower beside it.
///
/// The model predicts ordinary writes and schema changes. An import or a merge must keep what it promises to keep. An
/// undo must give back the contents from before its changeset, as the schema changes since then would have left them.
struct MixedRun {
  /// A changeset, and what the catalog must hold once it is undone.
  struct Point {
    let changeset: Int
    var contents: Contents
    /// Whether a relationship has changed its kind since the changeset.
    var precedesChangeOfKind = false
  }

  let catalog: TestCatalog
  var model: WriteModel
  var writes: WriteGenerator
  /// The newest is last. Each can be undone exactly once all later ones have been.
  private(set) var undoable: [Point] = []
  /// The undos that can still be taken back exactly, because nothing but schema changes has come after them.
  private var redoable: [Point] = []
  private var changesets: [Int] = []
  /// The labels and unique values of merged records. They still lead to the survivors, which the model does not know.
  var mergedValues: Set<String> = []
  private var schemas: SchemaGenerator
  private var follower = Follower()
  private var steps: [String] = []

  init(seed: Int) throws {
    let schema = SchemaGenerator.schema(seed: seed)
    catalog = try schema.newCatalog()
    model = WriteModel(schema: schema)
    writes = WriteGenerator(schema: schema, random: SeededRandom(seed: seed))
    schemas = SchemaGenerator(seed: seed, firstNumber: 1000)
    _ = try follower.catchUp(with: catalog, schema: schema, "at the start")
  }

  var comment: Comment {
    "after \(steps.count) steps, of which the last are:\n\(steps.suffix(12).joined(separator: "\n"))"
  }

  /// Sends a request, and returns what the catalog then holds. A request that fails must change nothing.
  mutating func send(_ method: String, _ target: String, _ body: String = "") throws -> (Answer, Contents) {
    let answer = catalog.send(method, target, bytes: Array(body.utf8), headers: [:])
    steps.append(
      "\(method) \(target) \(body) gave \(answer.status), changeset \(answer.changeset): \(answer.text.prefix(400))")
    try #require(answer.status < 500, comment)
    return (answer, try read(after: answer))
  }

  private mutating func read(after answer: Answer) throws -> Contents {
    let contents = try follower.catchUp(with: catalog, schema: model.schema, comment)
    if answer.status >= 400 { try #require(contents.differences(from: model.contents) == [], comment) }
    // An audit opens a connection, which on PostgreSQL takes longer than all the rest of a step.
    if Environment.postgresURL == nil || steps.count % 20 == 0 { try #require(try catalog.faults == [], comment) }
    return contents
  }

  /// Goes on from the contents that a request has left.
  mutating func accept(_ contents: Contents, from answer: Answer) {
    // A change to the rules cannot be undone. An undo can, even if it found nothing left to change.
    if answer.changeset > 0, answer["undoes"].integer != nil || !catalog.changes(of: answer.changeset).isEmpty {
      undoable.append(Point(changeset: answer.changeset, contents: model.contents))
      changesets.append(answer.changeset)
      redoable = []
    }
    model.contents = contents
  }

  /// After a write that the model has not predicted.
  mutating func readLastIDs() throws {
    let line = try JSONParser.parse(String(catalog.get("/v1/export").text.split(separator: "\n").last ?? ""))
    for member in line["nextIds"]?.object?.members ?? [] { model.lastIDs[member.key] = (member.value.integer ?? 1) - 1 }
  }

  // MARK: Ordinary writes and schema changes

  mutating func write() throws {
    let write = writes.write(on: model)
    var predicted = model
    var status = 200
    do {
      try write.apply(&predicted)
      try predicted.finish()
    } catch let refusal as WriteModel.Refusal {
      predicted = model
      status = refusal.status
    }
    let body = write.body?.text ?? ""
    let (answer, contents) = try send(write.method, write.target, body)
    let differences = contents.differences(from: predicted.contents)
    let agrees = differences.isEmpty && (answer.status < 300 ? 200 : answer.status) == status
    let mayMeetMerge = mergedValues.contains { body.lowercased().contains($0) }
    try #require(agrees || mayMeetMerge, "\(differences), expecting \(status), \(comment)")
    accept(contents, from: answer)
    if answer.status < 300, status == 200 { model.settings = predicted.settings }
    model.lastIDs = predicted.lastIDs
    guard mayMeetMerge else { return }
    try readLastIDs()
    readSettings()
  }

  private mutating func readSettings() {
    for side in model.schema.sides where model.settings[side.qualifiedName] != nil || side.isToMany {
      let stored = catalog.get("/v1/relationships/\(side.qualifiedName)")
      guard let rule = stored["deleteRule"].string.flatMap(SchemaSketch.Rule.init) else { continue }
      model.settings[side.qualifiedName] = (rule, side.isToMany ? stored["maximum"].integer : nil)
    }
  }

  mutating func changeSchema() throws {
    let start = schemas
    guard let edit = SchemaEdit(of: model, using: &schemas) else { return }
    let body = edit.body(from: model, isPatch: false)
    let answer = catalog.put("/v1/schema?discard=true", body)
    steps.append(
      "the schema's change \(model.document.patch(to: edit.model.document).text) gave \(answer.text.prefix(400))")
    try #require(answer.status == (edit.hasConflict ? 409 : 200), comment)
    if !edit.hasConflict {
      let patch = model.document.patch(to: edit.model.document).text
      let dropsDefault = patch.contains(#""default":null"#)
      let changesKind = answer.text.contains(/"convert","path":"[^"]*relationships\/\w+"/)
      undoable = carrying(undoable, through: start, dropsDefault: dropsDefault, changesKind: changesKind)
      redoable = carrying(redoable, through: start, dropsDefault: dropsDefault, changesKind: changesKind)
      model = edit.model
      writes.schema = model.schema
    }
    try #require(try read(after: answer).differences(from: model.contents) == [], comment)
  }

  /// Makes the same change to each point's contents. A point that would lose data ends the run of exact undos. So
  /// does one that restores something after a default is dropped, because what comes back gets today's defaults.
  private func carrying(_ points: [Point], through generator: SchemaGenerator, dropsDefault: Bool, changesKind: Bool)
    -> [Point]
  {
    var later = model.contents
    var carried: [Point] = []
    for point in points.reversed() {
      var earlier = model
      var generator = generator
      earlier.contents = point.contents
      guard let edit = SchemaEdit(of: earlier, using: &generator), !edit.hasConflict, !edit.discardsData else { break }
      let restores =
        point.contents.records.keys.contains { later.records[$0] == nil }
        || point.contents.links.keys.contains { later.links[$0] == nil }
      if dropsDefault, restores { break }
      later = point.contents
      carried.append(
        Point(
          changeset: point.changeset, contents: edit.model.contents,
          precedesChangeOfKind: point.precedesChangeOfKind || changesKind))
    }
    return carried.reversed()
  }

  // MARK: Undo and redo

  mutating func undoNewest() throws {
    guard let point = undoable.popLast() else { return }
    if let undo = try restore(point) { redoable.append(undo) }
  }

  mutating func redo() throws {
    guard let point = redoable.popLast() else { return }
    if let undo = try restore(point) { undoable.append(undo) }
  }

  /// Returns the point that takes the undo back.
  private mutating func restore(_ point: Point) throws -> Point? {
    let (answer, contents) = try send("POST", "/v1/changesets/\(point.changeset)/undo")
    // Rules are not undone, so a later bound or a later tree may rightly refuse the earlier contents.
    guard !["cardinality", "loop"].contains(answer.code), !isAboutUnloggedLink(answer, undoing: point) else {
      undoable = []
      redoable = []
      return nil
    }
    try #require(answer.status == 200, comment)
    let differences = contents.withoutPositions(in: model.schema).differences(
      from: point.contents.withoutPositions(in: model.schema))
    try #require(differences == [], comment)
    changesets.append(answer.changeset)
    return Point(changeset: answer.changeset, contents: exchange(&model.contents, with: contents))
  }

  /// An import logs only the ids of the records that it creates. If one of their links has since moved to the record at
  /// its other end, nothing shows that the import made it, and the undo is refused.
  private func isAboutUnloggedLink(_ answer: Answer, undoing point: Point) -> Bool {
    point.precedesChangeOfKind && answer["detail"].string?.contains("has been linked to") == true
      && catalog.changes(of: point.changeset).contains { $0["action"] == "created" && $0["after"] == .null }
  }

  /// Undoes any changeset, which is a redo if that is an undo. It may be refused, and can always be taken back.
  mutating func undoAny() throws {
    guard !changesets.isEmpty else { return }
    let changeset = writes.random.pick(Array(changesets.suffix(writes.random.chance(60) ? 5 : 50)))
    let (answer, contents) = try send(
      "POST", "/v1/changesets/\(changeset)/undo?skipConflicts=\(writes.random.chance(60))")
    try #require([200, 409].contains(answer.status), comment)
    accept(contents, from: answer)
  }

  /// What is left must survive an export.
  func finish() throws {
    #expect(try catalog.faults == [], comment)
    let export = catalog.get("/v1/export").text
    let copy = try TestCatalog()
    let loading = copy.upload(export)
    #expect(copy.get("/v1/export").text == export, "\(loading.text) \(comment)")
  }
}
