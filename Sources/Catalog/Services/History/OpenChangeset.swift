import MarqueeModel

/// The changeset of the request under way. It gets its id with the first change, so a request that changes nothing
/// leaves no changeset.
struct OpenChangeset {
  private(set) var id: Int?
  /// The changeset that this one undoes, and the role which that one needed.
  var undoes: (id: Int, role: String)?
  var changesSchema = false
  var retiredParts = RetiredParts()
  /// How many pairs of possible duplicates the request has dismissed. It is negative for an undo that takes dismissals
  /// back.
  var dismissals = 0
  var synonymCount = 0
  var resources: Set<Resource> = []
  private(set) var created = RecordSet()
  private var updated = RecordSet()
  private var deleted: [Resource: Int] = [:]
  private var mergedCount = 0
  private var linkCounts = (made: 0, changed: 0, removed: 0)
  private var seqs: Range<Int>?

  mutating func open(in store: any CatalogWriter) throws -> Int {
    let id = try id ?? store.advance(.lastChangeset)
    self.id = id
    return id
  }

  /// Reserves the next `count` values of a log's `seq`, and returns the last of them.
  mutating func takeSeq(count: Int = 1, in log: Change.Log, of store: any CatalogWriter) throws -> Int {
    let last = try store.value(of: log.counter) + count
    store.set(log.counter, to: last)
    seqs = (seqs?.lowerBound ?? last - count + 1)..<last + 1
    return last
  }

  mutating func count(_ mutation: Mutation) {
    let (resource, id) = mutation.subject
    resources.insert(resource)
    switch mutation {
    case .create: created.insert(resource, id)
    case .update: if !created.contains(resource, id) { updated.insert(resource, id) }
    case .delete(_, _, mergedInto: nil): deleted[resource, default: 0] += 1
    case .delete: mergedCount += 1
    case .link(before: nil, _): linkCounts.made += 1
    case .link: linkCounts.changed += 1
    case .unlink: linkCounts.removed += 1
    }
  }

  func closed(id: Int, at now: Int, in log: Change.Log, for context: WriteContext, schema: Schema) -> Changeset {
    var changeset = Changeset(
      id: id, at: now, author: context.caller, request: context.request, role: undoes?.role ?? context.role,
      summary: summary(in: schema), resources: resources.map(\.stableName).sorted(), log: log, seqs: seqs ?? 0..<0)
    changeset.undoes = undoes?.id
    changeset.retiredParts = retiredParts.text
    return changeset
  }

  private func summary(in schema: Schema) -> String {
    var clauses = changesSchema ? ["changed the schema"] : []
    func add(_ verb: String, _ count: (Resource) -> Int?) {
      let amounts = schema.resources.compactMap { resource in count(resource).map(resource.counted) }
      if !amounts.isEmpty { clauses.append("\(verb) \(amounts.joined(separator: ", "))") }
    }
    func add(_ verb: String, _ count: Int, _ noun: String) {
      if count > 0 { clauses.append("\(verb) \(count) \(noun)\(count == 1 ? "" : "s")") }
    }
    add("merged", mergedCount, "duplicate")
    add(undoes == nil ? "created" : "restored") { created.sets[$0]?.count }
    add("changed") { updated.sets[$0]?.count }
    add("deleted") { deleted[$0] }
    add("made", linkCounts.made, "link")
    add("changed", linkCounts.changed, "link")
    add("removed", linkCounts.removed, "link")
    add("changed", synonymCount, "synonym")
    add("dismissed", dismissals, "pair")
    add("took back", -dismissals, "dismissal")
    let text =
      (undoes.map { "undid changeset \($0.id): " } ?? "")
      + (clauses.isEmpty ? "changed nothing" : clauses.joined(separator: "; "))
    return text.prefix(1).uppercased() + text.dropFirst() + "."
  }
}
