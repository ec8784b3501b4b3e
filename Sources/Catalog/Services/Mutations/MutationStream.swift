import MarqueeModel

/// The one way to change records and links. It stores each mutation, and shows it to everything that follows from it.
package final class MutationStream {
  /// What the request has done so far.
  package struct Statistics {
    package var created: [Resource: Int] = [:]
    package var linked: [Junction: Int] = [:]
    /// How many given values lost to a different stored one, and the first of them.
    package private(set) var conflictCount = 0
    package private(set) var conflicts: [Conflict] = []
    /// The lists that had no room for an import's entries. The import takes them from here after each row.
    package var overflows: [Conflict] = []
    /// Rises with every write, to tell whether a step changed anything.
    package var writes = 0

    package init() {}

    mutating func note(_ found: [Conflict]) {
      guard !found.isEmpty else { return }
      overflows += found.filter(\.isOverflow)
      let differences = found.filter { !$0.isOverflow }
      conflictCount += differences.count
      conflicts += differences.prefix(100 - conflicts.count)
    }
  }

  let store: any CatalogWriter
  let now: Int
  package let matcher: Matcher
  package var statistics = Statistics()
  package var changeLog: ChangeLog
  var counts = Counts()
  var versions = Versions()
  var positions = Positions()
  var trees = Trees()
  var bounds: Bounds

  init(_ store: any CatalogWriter, now: Int) throws {
    self.store = store
    self.now = now
    matcher = Matcher(store: store)
    changeLog = ChangeLog(store: store, now: now)
    bounds = Bounds(rules: try store.storedRules())
  }

  /// - Parameter mutations: About different records or links, each compared with its state of this moment.
  func apply(_ mutations: [Mutation]) throws {
    try store.apply(mutations)
    for mutation in mutations {
      mutation.forEachTouchedRelationship { relationship, id, gain in
        counts.add(gain, across: relationship, of: id)
        bounds.noteTouched(relationship, of: id)
      }
      versions.follow(mutation)
      trees.follow(mutation)
      try matcher.follow(mutation)
      try changeLog.follow(mutation) { try versions.version(after: $0, in: store) }
      statistics.writes += 1
      if case .link(before: nil, let link) = mutation { statistics.linked[link.junction, default: 0] += 1 }
      if case .create(let record, _) = mutation {
        statistics.created[record.resource, default: 0] += 1
        bounds.noteCreated(record)
      }
    }
  }

  func settlePositions() throws { try exchange(&positions, with: Positions()).settle(in: store, apply: apply) }
  func settleCounts() throws { try counts.settle(in: store) }
}
