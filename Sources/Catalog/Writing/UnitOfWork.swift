import CatalogModel

/// One request's writes. The services note here what they touch, so that counts and versions move once, and the
/// rules that are judged at a request's end can be.
package final class UnitOfWork {
  /// What the request has done so far.
  package struct Statistics {
    package var created: [Resource: Int] = [:]
    package var linked: [Junction: Int] = [:]
    /// Given values that lost to a different stored one.
    package var conflicts = 0
    /// Rises with every write, to tell whether a step changed anything.
    package var writes = 0

    package init() {}
  }

  package let store: any CatalogWriter
  package let now: Int
  package let matcher: Matcher
  package private(set) var changes: ChangeLog
  package var statistics = Statistics()
  /// The place in a batch of the operation under way. After `finish` has thrown, that of the one most to blame.
  package var operation = 0
  private(set) var rules: [Relationship: RelationshipRules]

  /// Records with a higher id were created since the last `settle`, and stay at version 1.
  private var lastSettledID: [Resource: Int] = [:]
  private var revised: [Resource: Set<Int>] = [:]
  private var countChanges: [Relationship: [Int: Int]] = [:]
  /// Records whose count across a bounded relationship must be judged.
  private var toJudge: [Relationship: (ids: Set<Int>, lastOperation: Int)] = [:]
  /// Records deleted under `noAction`, at which nothing may point in the end.
  private var abandoned: [(relationship: Relationship, ids: [Int], operation: Int)] = []

  package init(_ store: any CatalogWriter, now: Int = Timestamp.now) throws {
    self.store = store
    self.now = now
    matcher = Matcher(store: store)
    changes = ChangeLog(store: store, now: now)
    rules = try store.storedRules()
  }

  package var records: RecordService { RecordService(work: self) }
  package var links: LinkService { LinkService(work: self) }
  package var deletions: DeletionService { DeletionService(work: self) }
  package var relationshipRules: RulesService { RulesService(work: self) }

  /// Stops writing an entry for each change. The caller owes the feed an `imported` entry.
  package func suspendChangeLog() { changes.isSuspended = true }

  /// How many records that existed before have changed since the last `settle`.
  package func revisedCount(of resource: Resource) -> Int { revised[resource]?.count ?? 0 }

  func rules(for relationship: Relationship) -> RelationshipRules {
    rules[relationship] ?? RelationshipRules(initialFor: relationship)
  }

  func adopt(_ newRules: RelationshipRules, for relationship: Relationship) { rules[relationship] = newRules }

  /// Notes a new record, whose id must be the highest of its resource.
  func noteCreated(_ record: Record) {
    statistics.created[record.resource, default: 0] += 1
    statistics.writes += 1
    if lastSettledID[record.resource] == nil { lastSettledID[record.resource] = record.id - 1 }
    guard !rules.isEmpty else { return }
    for relationship in record.resource.relationships { noteTouched(relationship, of: record.id) }
  }

  func noteChanged(_ resource: Resource, id: Int) {
    statistics.writes += 1
    if id <= lastSettledID[resource] ?? .max { revised[resource, default: []].insert(id) }
  }

  func forgetRevisions() { revised = [:] }

  /// Notes that a record gained or lost related records.
  func noteCount(_ change: Int, across relationship: Relationship, of id: Int) {
    if relationship.isToMany { countChanges[relationship, default: [:]][id, default: 0] += change }
    noteTouched(relationship, of: id)
  }

  func noteTouched(_ relationship: Relationship, of id: Int) {
    guard !rules.isEmpty, rules[relationship]?.violation(for: relationship) != nil else { return }
    toJudge[relationship, default: ([], 0)].ids.insert(id)
    toJudge[relationship]?.lastOperation = operation
  }

  func noteAbandoned(_ relationship: Relationship, ids: [Int]) { abandoned.append((relationship, ids, operation)) }

  /// Brings the stored counts up to date.
  package func settleCounts() throws {
    for (relationship, changes) in countChanges {
      guard let counter = relationship.counter else { continue }
      // An amount of zero is stored too: one link may have taken the place of another, which moves the link version.
      for (amount, ids) in Dictionary(grouping: changes.keys, by: { changes[$0] ?? 0 }) {
        try store.add(amount, to: counter, of: relationship.source, ids: ids.sorted())
      }
    }
    countChanges = [:]
  }

  /// Bounds the memory that a long run of writes takes.
  package func settleCountsIfMany() throws {
    if countChanges.values.reduce(0, { $0 + $1.count }) > 450_000 { try settleCounts() }
  }

  /// Ends one operation: counts and versions are brought up to date, so that records can be read back.
  package func settle() throws {
    try settleCounts()
    for (resource, ids) in revised { try store.revise(resource, ids: ids.sorted(), at: now) }
    revised = [:]
    lastSettledID = [:]
  }

  /// Ends the request, and throws if it would leave a dangling reference or a count out of bounds.
  package func finish() throws {
    try settle()
    guard !abandoned.isEmpty || !toJudge.isEmpty else { return }
    for (relationship, ids, operation) in abandoned {
      self.operation = operation
      try deletions.checkNothingPoints(at: ids, across: relationship)
    }
    abandoned = []
    for relationship in Relationship.all {
      guard let (ids, lastOperation) = toJudge.removeValue(forKey: relationship) else { continue }
      operation = lastOperation
      try relationshipRules.check(rules(for: relationship), of: relationship, on: .field(.id, isIn: ids.sorted()))
    }
  }
}
