import Catalog
import CatalogModel

/// Writes the catalog during one transaction, which may hold several requests.
///
/// Counters and search documents are written once, just before the commit. FTS5 would otherwise flush a segment at
/// every savepoint.
final class SQLWriter: SQLReader, CatalogWriter {
  /// What is kept in memory, and so must be put back when a request is undone.
  struct Memory {
    fileprivate var counters: [Counter: Int] = [:]
    fileprivate var changedCounters: Set<Counter> = []
    fileprivate var rules: [Relationship: RelationshipRules]?
    /// The records whose search documents are out of date.
    fileprivate var stale: [Resource: Set<Int>] = [:]
  }

  var memory = Memory()
  /// What the request under way has left of the read timeout.
  var remainingReadTime: Duration?

  func withinReadTimeout<Result>(_ queries: () throws -> Result) throws -> Result {
    guard let remaining = remainingReadTime else { return try queries() }
    let (start, writeLimit) = (ContinuousClock.now, connection.timeLimit)
    connection.timeLimit = writeLimit.shortened(to: remaining, as: .read)
    defer { (connection.timeLimit, remainingReadTime) = (writeLimit, remaining - (.now - start)) }
    return try queries()
  }

  func prepareToCommit() throws {
    for counter in memory.changedCounters {
      try connection.run("UPDATE counters SET value = \(memory.counters[counter]) WHERE name = \(counter.name)")
    }
    for resource in Resource.all { try reindex(resource) }
  }

  override func prepare(for selection: Selection) throws {
    if selection.search != nil { try reindex(selection.resource) }
  }

  private func reindex(_ resource: Resource) throws {
    guard let ids = memory.stale.removeValue(forKey: resource) else { return }
    let table = Table.of(resource)
    let columns = table.searchedFields.map { Column($0).value }.joined(", ")
    for chunk in ids.sorted().chunks() {
      let documents = try connection.rows(
        "SELECT id, \(columns) FROM \(table.name) WHERE \(dialect.test("id", isIn: chunk)) ORDER BY id"
      ) {
        (
          id: $0.integer(at: 0),
          text: SearchDocument.text(of: $0.values(in: 1..<1 + table.searchedFields.count), for: table.searchedFields)
        )
      }
      if documents.count < chunk.count {
        let gone = Set(chunk).subtracting(documents.map(\.id)).sorted()
        try connection.run("DELETE FROM \(raw: table.searchTable) WHERE \(dialect.test("rowid", isIn: gone))")
      }
      for (id, text) in documents { try connection.run(dialect.index(text, id: id, in: table.searchTable)) }
    }
  }

  // MARK: Records

  func insert(_ record: Record) throws {
    let table = Table.of(record.resource)
    try connection.run(table.inserting(record))
    for field in table.listFields { try insert(record[field].list, as: field, of: table, id: record.id) }
    if !table.searchedFields.isEmpty { memory.stale[record.resource, default: []].insert(record.id) }
  }

  func update(_ resource: Resource, ids: [Int], set values: Assignments) throws {
    let table = Table.of(resource)
    var assignments = SQL(
      raw: values.fields.flatMap { Column($0).storedNames }.map { "\($0) = ?" }.joined(separator: ", "))
    for (field, value) in values.pairs { Column(field).encode(value, into: &assignments.bindings) }
    try update(table, ids: ids, set: assignments)
    for (field, value) in values.pairs where field.isList {
      try deleteElements(of: field, in: table, ids: ids)
      for id in ids { try insert(value.list, as: field, of: table, id: id) }
    }
    if values.fields.contains(where: table.searchedFields.contains) {
      memory.stale[resource, default: []].formUnion(ids)
    }
  }

  func revise(_ resource: Resource, ids: [Int], at now: Int) throws {
    try update(Table.of(resource), ids: ids, set: "version = version + 1, updated_at = \(now)")
  }

  func add(_ amount: Int, to counter: Field, of resource: Resource, ids: [Int]) throws {
    let count = Column(counter).value
    try update(Table.of(resource), ids: ids, set: "\(count) = \(count) + \(amount), link_version = link_version + 1")
  }

  func delete(_ resource: Resource, ids: [Int]) throws {
    let table = Table.of(resource)
    for field in table.listFields { try deleteElements(of: field, in: table, ids: ids) }
    try connection.run("DELETE FROM \(table.name) WHERE \(dialect.test("id", isIn: ids))")
    if !table.searchedFields.isEmpty { memory.stale[resource, default: []].formUnion(ids) }
  }

  private func update(_ table: Table, ids: [Int], set assignments: SQL) throws {
    for chunk in ids.chunks() {
      try connection.run("UPDATE \(table.name) SET \(assignments) WHERE \(dialect.test("id", isIn: chunk))")
    }
  }

  private func insert(_ elements: [String], as field: Field, of table: Table, id: Int) throws {
    for row in Table.listRows(elements, id: id) {
      try connection.run("INSERT INTO \(table.listTable(field)) VALUES (\(row))")
    }
  }

  private func deleteElements(of field: Field, in table: Table, ids: [Int]) throws {
    try connection.run(
      "DELETE FROM \(table.listTable(field)) WHERE \(dialect.test(SQL(raw: table.reference), isIn: ids))")
  }

  // MARK: Links

  func insert(_ link: Link) throws { try connection.run(LinkTable.of(link.junction).inserting(link)) }

  func delete(_ link: Link) throws {
    let links = LinkTable.of(link.junction)
    try connection.run(
      "DELETE FROM \(links.name) WHERE film_id = \(link.filmID) AND \(links.column(for: link.junction.other)) = \(link.otherID)"
    )
  }

  func deleteLinks(_ junction: Junction, of resource: Resource, ids: [Int]) throws {
    let links = LinkTable.of(junction)
    try connection.run("DELETE FROM \(links.name) WHERE \(dialect.test(links.column(for: resource), isIn: ids))")
  }

  func highestBilling(_ junction: Junction, filmID: Int) throws -> Int {
    try connection.integer("SELECT max(billing) FROM \(LinkTable.of(junction).name) WHERE film_id = \(filmID)")
  }

  // MARK: Rules and counters

  override func storedRules() throws -> [Relationship: RelationshipRules] {
    let rules = try memory.rules ?? super.storedRules()
    memory.rules = rules
    return rules
  }

  func save(_ rules: RelationshipRules, for relationship: Relationship) throws {
    memory.rules = nil
    try connection.run("DELETE FROM relationship_rules WHERE name = \(relationship.qualifiedName)")
    guard rules != RelationshipRules(initialFor: relationship) else { return }
    try connection.run(
      "INSERT INTO relationship_rules VALUES (\(relationship.qualifiedName), \(rules.deleteRule.rawValue), \(rules.minimum), \(rules.maximum))"
    )
  }

  override func value(of counter: Counter) throws -> Int {
    if let value = memory.counters[counter] { return value }
    let value = try super.value(of: counter)
    memory.counters[counter] = value
    return value
  }

  func set(_ counter: Counter, to value: Int) {
    memory.counters[counter] = value
    memory.changedCounters.insert(counter)
  }

  // MARK: Changes and stored answers

  func append(_ change: Change) throws {
    try connection.run(
      """
      INSERT INTO changes VALUES (\(change.seq), \(change.at), \(change.resource), \(change.id), \(change.action), \
      \(change.before), \(change.after))
      """)
  }

  func forgetChanges(before time: Int) throws -> Int? {
    let oldest = try connection.rows("SELECT seq, made_at FROM changes ORDER BY seq LIMIT 2000") {
      (seq: $0.integer(at: 0), at: $0.integer(at: 1))
    }
    guard let last = oldest.prefix(while: { $0.at < time }).last?.seq else { return nil }
    try connection.run("DELETE FROM changes WHERE seq <= \(last)")
    return last
  }

  func forgetAllChanges() throws { try connection.run("DELETE FROM changes") }

  func answer(forKey key: String) throws -> StoredAnswer? {
    try connection.rows("SELECT fingerprint, head, body, created_at FROM stored_answers WHERE name = \(key)") {
      StoredAnswer(
        fingerprint: $0.text(at: 0) ?? "", head: $0.text(at: 1) ?? "", body: $0.text(at: 2) ?? "",
        createdAt: $0.integer(at: 3))
    }.first
  }

  func save(_ answer: StoredAnswer, forKey key: String) throws {
    try connection.run("DELETE FROM stored_answers WHERE name = \(key)")
    try connection.run(
      "INSERT INTO stored_answers VALUES (\(key), \(answer.createdAt), \(answer.fingerprint), \(answer.head), \(answer.body))"
    )
  }

  func forgetAnswers(before time: Int) throws {
    try connection.run("DELETE FROM stored_answers WHERE created_at < \(time)")
  }
}
