import Budgets
import Catalog
import CatalogModel

/// Reads the catalog through one connection.
class SQLReader: CatalogReader {
  /// What a query that reads every match tells the planner it wants.
  private static let everything = Int.max

  let connection: any Connection
  let dialect: any Dialect
  var budget = ReadBudget.unlimited { didSet { releaseRecords() } }
  /// The size of the pages that have been read for one answer, and their share of the budget once they are large.
  private var heldBytes = 0
  private var heldMemory: Reservation?

  init(_ connection: any Connection) {
    self.connection = connection
    dialect = connection.dialect
  }

  /// Called before each query that selects records.
  func prepare(for selection: Selection) throws {}

  final func record(_ resource: Resource, id: Int) throws -> Record? {
    let table = Table.of(resource)
    var record: Record?
    try connection.run(table.selecting(id: id)) { record = table.record(from: $0) }
    return record
  }

  final func records(_ resource: Resource, ids: [Int]) throws -> [Record] {
    guard ids.count > 1 else { return try ids.compactMap { try record(resource, id: $0) } }
    let table = Table.of(resource)
    return try connection.rows(
      "SELECT \(table.selectList) FROM \(table.name) a WHERE \(dialect.test("a.id", isIn: ids)) ORDER BY a.id",
      table.record)
  }

  final func records(_ resource: Resource, with field: Field, equalTo value: Value, limit: Int) throws -> [Record] {
    let (table, hasValue) = (Table.of(resource), Column(field).passes(.oneOf([value]), dialect: dialect))
    return try connection.rows(
      "SELECT \(table.selectList) FROM \(table.name) a WHERE \(hasValue) ORDER BY a.id LIMIT \(raw: String(limit))",
      table.record)
  }

  final func page(of selection: Selection, in window: Window) throws -> Page {
    try prepare(for: selection)
    var (offset, cursor): (Int, Cursor?) =
      switch window.start {
      case .offset(let offset): (offset, nil)
      case .after(let cursor): (0, cursor)
      }
    let wanted = min(offset, Self.everything / 2) + window.limit
    let listing = try Listing(selection, sort: window.sort, after: cursor, wanted: wanted, on: connection)
    var page = PageBuilder(limit: window.limit)
    for (index, run) in listing.runs.enumerated() where !page.isComplete {
      // The limit is the same for each run, whatever the page holds already, so that statements can be reused.
      try connection.run(listing.statement(for: run, limit: window.limit + 1, offset: offset)) {
        try hold(page.add($0, of: listing, in: run))
      }
      guard offset > 0, index < listing.runs.count - 1 else { continue }
      offset =
        page.isEmpty
        ? offset - (try connection.integer(listing.select.statement("count(*)", where: run.conditions))) : 0
    }
    return page.page
  }

  /// One limited statement for each parent, which is far quicker than a window function over all their children.
  final func firstPages(of relationship: Relationship, for parentIDs: [Int], sort: Sort, limit: Int) throws -> [Page] {
    let listing = try Listing(Selection(relationship, of: 0), sort: sort, after: nil, wanted: limit, on: connection)
    let run = listing.runs[0]
    var statement = listing.statement(for: run, limit: limit + 1)
    var known: [Int: Page] = [:]
    return try parentIDs.map { id in
      if let page = known[id] { return page }
      statement.bindings[0] = .integer(id)
      var page = PageBuilder(limit: limit)
      try connection.run(statement) { try hold(page.add($0, of: listing, in: run)) }
      known[id] = page.page
      return page.page
    }
  }

  final func forEach(in selection: Selection, sort: Sort, _ visit: (Record) throws -> Void) throws {
    try prepare(for: selection)
    let listing = try Listing(selection, sort: sort, after: nil, wanted: Self.everything, on: connection)
    for run in listing.runs {
      try connection.stream(listing.statement(for: run, limit: nil)) { try visit(listing.select.record(from: $0)) }
    }
  }

  final func ids(of selection: Selection) throws -> [Int] {
    let select = try select(selection)
    return try connection.rows(select.statement("a.id", where: select.matches(selection.search))) { $0.integer(at: 0) }
      .sorted()
  }

  final func count(_ selection: Selection) throws -> Int {
    let select = try select(selection)
    return try connection.integer(select.statement("count(*)", where: select.matches(selection.search)))
  }

  /// Texts that fold alike are one group, shown in the spelling that sorts first.
  final func tally(_ selection: Selection, by key: SortKey, limit: Int) throws -> Tally {
    var select = try select(selection)
    let column = select.column(for: key)
    let group = key.field.isFolded ? column.folded : column.value
    let statement = select.statement(
      "min(\(column.value)), count(*), count(*) OVER ()", where: select.matches(selection.search),
      then: " GROUP BY \(group) ORDER BY count(*) DESC, \(group) NULLS LAST LIMIT \(limit)")
    var groupCount = 0
    let groups = try connection.rows(statement) { row in
      groupCount = row.integer(at: 2)
      return (value: row.value(at: 0), count: row.integer(at: 1))
    }
    return Tally(groups: groups, groupCount: groupCount)
  }

  private func select(_ selection: Selection) throws -> Select {
    try prepare(for: selection)
    return try Select(selection, wanted: Self.everything, on: connection)
  }

  final func link(_ junction: Junction, filmID: Int, otherID: Int) throws -> Link? {
    let links = LinkTable.of(junction)
    let isIt: SQL = "l.film_id = \(filmID) AND l.\(links.column(for: junction.other)) = \(otherID)"
    return try connection.rows("SELECT \(links.selectList) FROM \(links.name) l WHERE \(isIt)") { links.link(from: $0) }
      .first
  }

  final func links(_ junction: Junction, of resource: Resource, ids: [Int]) throws -> [Link] {
    let links = LinkTable.of(junction)
    let (own, other) = (links.column(for: resource), links.column(for: junction.other))
    let order: SQL = resource == .films ? "film_id, billing, \(other)" : "\(other), film_id"
    return try connection.rows(
      "SELECT \(links.selectList) FROM \(links.name) l WHERE \(dialect.test(own, isIn: ids)) ORDER BY \(order)"
    ) { links.link(from: $0) }
  }

  final func forEachLink(_ junction: Junction, _ visit: (Link) throws -> Void) throws {
    let links = LinkTable.of(junction)
    let order: SQL = "film_id, billing, \(links.column(for: junction.other))"
    try connection.stream("SELECT \(links.selectList) FROM \(links.name) l ORDER BY \(order)") {
      try visit(links.link(from: $0))
    }
  }

  final func linkVersion(of resource: Resource, id: Int) throws -> Int {
    try connection.integer("SELECT link_version FROM \(Table.of(resource).name) WHERE id = \(id)")
  }

  func storedRules() throws -> [Relationship: RelationshipRules] {
    var rules: [Relationship: RelationshipRules] = [:]
    try connection.run("SELECT name, delete_rule, minimum, maximum FROM relationship_rules") { row in
      guard let relationship = Relationship.all.first(where: { $0.qualifiedName == row.text(at: 0) }),
        let rule = row.text(at: 1).flatMap(DeleteRule.init)
      else { return }
      rules[relationship] = RelationshipRules(
        deleteRule: rule, minimum: row.integer(at: 2), maximum: row.value(at: 3).integer)
    }
    return rules
  }

  func value(of counter: Counter) throws -> Int {
    try connection.integer("SELECT value FROM counters WHERE name = \(counter.name)")
  }

  final func changes(after seq: Int, narrowedTo narrowing: Change.Narrowing, limit: Int, byteLimit: Int) throws -> (
    changes: [Change], hasMore: Bool
  ) {
    struct ByteLimitReached: Error {}
    var changes: [Change] = []
    /// The first change that was left out because of its size. Nothing from there on may be returned.
    var firstUnread = Int.max
    func read(where condition: SQL) throws {
      var size = 0
      let statement: SQL = """
        SELECT seq, made_at, resource, record_id, action, old_values, new_values FROM changes
        WHERE seq > \(seq)\(condition) ORDER BY seq LIMIT \(limit + 1)
        """
      do {
        try connection.run(statement) { row in
          guard size < byteLimit else {
            firstUnread = min(firstUnread, row.integer(at: 0))
            throw ByteLimitReached()
          }
          changes.append(
            Change(
              seq: row.integer(at: 0), at: row.integer(at: 1), resource: row.text(at: 2), id: row.value(at: 3).integer,
              action: row.text(at: 4) ?? "", before: row.text(at: 5), after: row.text(at: 6)))
          size += row.textSize
        }
      } catch is ByteLimitReached {}
    }
    var condition: SQL = narrowing.resource.map { " AND resource = \($0.name)" } ?? ""
    if let id = narrowing.id { condition += " AND record_id = \(id)" }
    try read(where: condition)
    if narrowing != Change.Narrowing() { try read(where: " AND record_id IS NULL") }
    let page = changes.sorted { $0.seq < $1.seq }.prefix { $0.seq < firstUnread }.prefix(limit)
    return (Array(page), page.count < changes.count || firstUnread < .max)
  }

  final var mayLag: Bool { connection.mayLag }
  final var answerMemory: MemoryBudget { budget.memory }

  final func expect(records: Int) throws {
    guard records <= budget.records else { throw CatalogError.readTimedOut }
    if budget.time.kind != .firstTry { try connection.timeLimit.check() }
  }

  final func releaseRecords() { (heldBytes, heldMemory) = (0, nil) }

  private func hold(_ bytes: Int) throws {
    heldBytes += bytes
    guard heldBytes > 1 << 20, heldBytes > heldMemory?.bytes ?? 0 else { return }
    heldMemory = heldMemory ?? Reservation(in: budget.memory)
    try heldMemory?.resize(to: heldBytes + 1 << 20)
  }
}

/// Collects a page from rows, of which one beyond the limit shows that there is a next page.
private struct PageBuilder {
  private let limit: Int
  private var last: Cursor?
  private(set) var page = Page(records: [])

  init(limit: Int) { self.limit = limit }

  var isEmpty: Bool { page.records.isEmpty }
  var isComplete: Bool { page.next != nil }

  /// Returns about how much memory the row takes.
  mutating func add(_ row: any Row, of listing: Listing, in run: Listing.Run) -> Int {
    guard page.records.count < limit else {
      page.next = last
      return 0
    }
    if isEmpty { page.records.reserveCapacity(min(limit, 20)) }
    page.records.append(listing.select.record(from: row))
    if page.records.count == limit { last = listing.cursor(at: row, in: run) }
    // A record is many small blocks, which the allocator is slow to give back, so it counts three times its size.
    return 3 * 800 + row.textSize
  }
}
