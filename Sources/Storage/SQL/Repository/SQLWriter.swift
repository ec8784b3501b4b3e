import MarqueeBudgets
import MarqueeModel
import MarqueeServices

/// Writes the catalog during one transaction, which may hold several requests.
///
/// Counters and search documents are written once, just before the commit. FTS5 would otherwise flush a segment at
/// every savepoint.
final class SQLWriter: SQLReader, CatalogWriter {
  /// What is kept in memory, and so must be put back when a request is undone.
  struct Memory {
    fileprivate var counters: [Counter: Int] = [:]
    /// Each counter that has been changed, with the value that it had before.
    fileprivate var changedCounters: [Counter: Int] = [:]
    /// The stored rules, and the view of the schema whose relationships they are keyed by.
    fileprivate var rules: (view: Tables, all: [Relationship: RelationshipRules])?
    /// The records whose search documents are out of date, by their resources in the whole schema.
    fileprivate var stale: [Resource: Set<Int>] = [:]
  }

  var memory = Memory()
  /// What the request under way has left of the read timeout.
  var remainingReadTime: Duration?
  var batch: HeldBatch?
  /// What housekeeping has measured. It outlives transactions.
  var historySize = HistorySize()
  var answerSizes = SizeLedger.answers
  /// The limit on idempotency keys if housekeeping last found it reached, and otherwise `nil`.
  var reachedKeyLimit: Int?

  func withinReadTimeout<Result>(_ queries: () throws -> Result) throws -> Result {
    guard let remaining = remainingReadTime else { return try queries() }
    let connection = try connection
    let start = Instant.now
    let writeLimit = connection.timeLimit
    connection.timeLimit = writeLimit.shortened(to: remaining, as: .read)
    defer {
      connection.timeLimit = writeLimit
      remainingReadTime = remaining - (.now - start)
    }
    return try queries()
  }

  func tryOut<Outcome>(_ writes: () throws -> Outcome) throws -> Outcome {
    let earlierTables = wholeTables
    let earlierMemory = memory
    defer {
      use(earlierTables)
      memory = earlierMemory
    }
    try connection.run("SAVEPOINT trial")
    let outcome = Result(catching: writes)
    let undone = Result { try connection.run(script: "ROLLBACK TO trial; RELEASE trial") }
    // If the writes have failed the whole transaction, their error says why.
    return try outcome.flatMap { outcome in undone.map { outcome } }.get()
  }

  func allOrNothing<Outcome>(_ writes: () throws -> Outcome) throws -> Outcome {
    let earlierMemory = memory
    try connection.run("SAVEPOINT part")
    do {
      let outcome = try writes()
      try finishRequest()
      try connection.run("RELEASE part")
      return outcome
    } catch  where idleConnection.isInTransaction {
      try connection.run(script: "ROLLBACK TO part; RELEASE part")
      memory = earlierMemory
      throw error
    }
  }

  /// Does the work that would otherwise wait for the commit, where one request's fault would fail all the others.
  func finishRequest() throws {
    if !viewer.role.isStaff { try reindexIfMany() }
    try connection.checkReferences()
  }

  func prepareToCommit() throws {
    for counter in memory.changedCounters.keys {
      try connection.run("UPDATE counters SET value = \(memory.counters[counter]) WHERE name = \(counter.name)")
    }
    for resource in memory.stale.keys { try reindex(resource) }
    for case (.lastID(let resource), let before) in memory.changedCounters {
      // Compact the search index only if the resource has grown by a third, so that the cost stays in proportion to the
      // write.
      let growth = memory.counters[.lastID(resource), default: 0] - before
      if growth >= max(1000, before / 3) { try connection.compactSearchIndex(of: resource) }
    }
  }

  /// Makes the search documents now if there are many, so that the time counts towards the request's own limit.
  private func reindexIfMany() throws {
    for (resource, ids) in memory.stale where ids.count > 100 { try reindex(resource) }
  }

  override func prepare(for selection: Selection) throws {
    try writeHeld()
    if selection.search != nil { try reindex(selection.resource) }
  }

  override func prepare(toSearch resource: Resource) throws {
    try writeHeld()
    try reindex(resource)
  }

  private func reindex(_ seen: Resource) throws {
    let resource = wholeTables[seen].resource
    guard let ids = memory.stale.removeValue(forKey: resource) else { return }
    for chunk in ids.sorted().chunks() {
      let indexed = try connection.index(resource, ids: chunk, by: wholeTables[resource].searchedFields)
      guard indexed.count < chunk.count else { continue }
      let gone = Set(chunk).subtracting(indexed).sorted()
      try connection.run("DELETE FROM \(resource.searchTable) WHERE \(dialect.test("rowid", isIn: gone))")
    }
  }

  /// Notes records whose search documents must be made again.
  func noteStale(_ resource: Resource, ids: some Sequence<Int>) {
    let table = wholeTables[resource]
    if !table.searchedFields.isEmpty { memory.stale[table.resource, default: []].formUnion(ids) }
  }

  // MARK: Reading during a batch

  override func record(_ resource: Resource, id: Int) throws -> Record? {
    try batch?[resource][id] ?? super.record(resource, id: id)
  }

  override func heldRecord(_ resource: Resource, id: Int) -> Record? { batch?[resource][id] }

  override func records(_ resource: Resource, ids: [Int]) throws -> [Record] {
    if ids.count > 1 { try writeHeld() }
    return try super.records(resource, ids: ids)
  }

  override func records(_ resource: Resource, with field: Field, equalTo value: Value, limit: Int) throws -> [Record] {
    guard let batch, !resource.isOwned else {
      return try super.records(resource, with: field, equalTo: value, limit: limit)
    }
    return try records(resource, with: field, equalTo: value, limit: limit, in: batch)
  }

  override func hasEntries(in list: Field, of resource: Resource) throws -> Bool {
    try writeHeld()
    return try super.hasEntries(in: list, of: resource)
  }

  override func link(_ key: Link.Key) throws -> Link? {
    guard let batch else { return try super.link(key) }
    if let link = batch[key.junction][key] { return link }
    let isAbsent =
      batch.holdsAllLinks(in: key.junction, ownerID: key.ownerID)
      || batch[key.junction.resource(at: .member)].isNew(key.memberID)
    return isAbsent ? nil : try super.link(key)
  }

  override func memberIDs(in junction: Junction, of ownerID: Int, limit: Int) throws -> [Int] {
    if let batch, batch.holdsAllLinks(in: junction, ownerID: ownerID) {
      return Array(batch[junction].memberIDs(of: ownerID).prefix(limit))
    }
    try writeHeld()
    return try super.memberIDs(in: junction, of: ownerID, limit: limit)
  }

  override func forEachRecord(
    _ resource: Resource, with field: Field, equalTo value: Value, _ visit: (Record) throws -> Void
  ) throws {
    try writeHeld()
    try super.forEachRecord(resource, with: field, equalTo: value, visit)
  }

  override func links(_ junction: Junction, at end: Junction.End, ids: [Int]) throws -> [Link] {
    try writeHeld()
    return try super.links(junction, at: end, ids: ids)
  }

  // MARK: Rules and counters

  override func storedRules() throws -> [Relationship: RelationshipRules] {
    if let known = memory.rules, known.view === tables { return known.all }
    let rules = try super.storedRules()
    memory.rules = (tables, rules)
    return rules
  }

  func save(_ rules: RelationshipRules, for relationship: Relationship) throws {
    memory.rules = nil
    try connection.run("DELETE FROM relationship_rules WHERE name = \(relationship.storedName)")
    guard rules != RelationshipRules(initialFor: relationship) else { return }
    try connection.run(
      "INSERT INTO relationship_rules VALUES (\(relationship.storedName), \(rules.deleteRule.rawValue), \(rules.minimum), \(rules.maximum))"
    )
  }

  override func value(of counter: Counter) throws -> Int {
    if let value = memory.counters[counter] { return value }
    let value = try super.value(of: counter)
    memory.counters[counter] = value
    return value
  }

  func set(_ counter: Counter, to value: Int) {
    if memory.changedCounters[counter] == nil { memory.changedCounters[counter] = memory.counters[counter] ?? 0 }
    memory.counters[counter] = value
  }
}
