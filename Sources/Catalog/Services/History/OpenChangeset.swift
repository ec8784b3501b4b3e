import MarqueeModel

/// The changeset of the request under way. It gets its id with the first change, so a request that changes nothing has none.
package struct OpenChangeset {
  package var source = Changeset.Source(request: "")
  package private(set) var id: Int?
  /// An import's changes are kept for history alone, and the feed gets one entry for them all.
  package var log = Change.Log.feed
  var undoes: Int?
  var renaming: Renaming?
  var changesSchema = false
  /// Whether the feed has an entry about the whole catalog for it.
  var isAnnounced = false
  var mergedCount = 0
  private(set) var created = RecordSet()
  private var updated = RecordSet()
  private var deleted: [Resource: Int] = [:]
  var resources: Set<Resource> = []
  private var linkCounts = (made: 0, changed: 0, removed: 0)
  private var seqs: Range<Int>?

  mutating func open(in store: any CatalogWriter) throws -> Int {
    let id = try id ?? store.advance(.lastChangeset)
    self.id = id
    return id
  }

  /// Takes the next places in its log, and returns the last of them.
  mutating func takeSeq(count: Int = 1, in store: any CatalogWriter) throws -> Int {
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
    case .delete: deleted[resource, default: 0] += 1
    case .link(before: nil, _): linkCounts.made += 1
    case .link: linkCounts.changed += 1
    case .unlink: linkCounts.removed += 1
    }
  }

  /// Returns `nil` if nothing has changed.
  func closed(at now: Int, in schema: Schema) -> Changeset? {
    guard let id else { return nil }
    var changeset = Changeset(
      id: id, at: now, source: source, summary: summary(in: schema), resources: resources.map(\.name).sorted(),
      log: log, seqs: seqs ?? 0..<0)
    (changeset.undoes, changeset.renaming) = (undoes, renaming?.text)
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
    if mergedCount == 0 { add("deleted") { deleted[$0] } }
    add("made", linkCounts.made, "link")
    add("changed", linkCounts.changed, "link")
    add("removed", linkCounts.removed, "link")
    let text =
      (undoes.map { "undid changeset \($0): " } ?? "")
      + (clauses.isEmpty ? "changed nothing" : clauses.joined(separator: "; "))
    return text.prefix(1).uppercased() + text.dropFirst() + "."
  }
}
