import MarqueeModel

/// Counts mutations for a changeset's summary, such as "Created 2 films, 2 people; made 2 links."
struct ChangeTally {
  var resources: Set<Resource> = []
  /// How many pairs of possible duplicates have been dismissed. It is negative for an undo that takes dismissals back.
  var dismissals = 0
  var synonymCount = 0
  private(set) var created = RecordSet()
  private var updated = RecordSet()
  private var deleted: [Resource: Int] = [:]
  private var mergedCount = 0
  private var linkCounts = (made: 0, changed: 0, removed: 0)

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

  func clauses(in schema: Schema, isUndo: Bool) -> [String] {
    var clauses: [String] = []
    func add(_ verb: String, _ count: (Resource) -> Int?) {
      let amounts = schema.resources.compactMap { resource in count(resource).map(resource.counted) }
      if !amounts.isEmpty { clauses.append("\(verb) \(amounts.joined(separator: ", "))") }
    }
    func add(_ verb: String, _ count: Int, _ noun: String) {
      if count > 0 { clauses.append("\(verb) \(count) \(noun)\(count == 1 ? "" : "s")") }
    }
    add("merged", mergedCount, "duplicate")
    add(isUndo ? "restored" : "created") { created.sets[$0]?.count }
    add("changed") { updated.sets[$0]?.count }
    add("deleted") { deleted[$0] }
    add("made", linkCounts.made, "link")
    add("changed", linkCounts.changed, "link")
    add("removed", linkCounts.removed, "link")
    add("changed", synonymCount, "synonym")
    add("dismissed", dismissals, "pair")
    add("took back", -dismissals, "dismissal")
    return clauses
  }
}
