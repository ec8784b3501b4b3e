import MarqueeBudgets
import MarqueeModel
import MarqueeServices

/// Reads the catalog through one connection.
class SQLReader: CatalogReader {
  /// The value of the planner's `wanted` for a query that reads every match.
  static let everything = Int.max
  private static let listingGeneration = 32
  private static let foreseenRecordLimit = 500

  /// The connection itself. Use it only when no `BackgroundWork` can be running, as between requests. Otherwise use
  /// `connection`, which waits for that work.
  let idleConnection: any Connection
  var background: BackgroundWork?
  let dialect: any Dialect
  let vocabularies: VocabularyCache
  /// The statements for the whole schema, and those for the viewer's view of it.
  private(set) var wholeTables: Tables
  private(set) var tables: Tables
  private(set) var viewer = Viewer.server
  /// Whether a query since the viewer was set may have read another user's shared records.
  var mayHaveReadShared = false
  /// Set while a read without a transaction has not shown yet that its schema is still in force.
  var isSchemaInDoubt = false
  var budget = ReadBudget.unlimited { didSet { idleConnection.prepare(for: budget) } }
  private var listings = BoundedCache<Listing.Form, Listing>(generationSize: listingGeneration)
  /// It is made when a request first needs it, which few do.
  private var madeRequestCache: RequestCache?

  init(_ connection: any Connection, schemas: SchemaCache) {
    idleConnection = connection
    wholeTables = schemas.tables
    tables = wholeTables
    vocabularies = schemas.vocabularies
    dialect = connection.dialect
  }

  final var connection: any Connection {
    get throws {
      if let background {
        background.isOvertaken = true
        try background.finish()
      }
      return idleConnection
    }
  }

  final var schema: Schema { tables.schema }
  final var mayLag: Bool { idleConnection.mayLag }
  final var answerMemory: MemoryBudget { budget.memory }

  /// Switches to another schema. Unless the viewer sees all of it, `look(as:)` must follow.
  final func use(_ new: Tables) {
    guard new !== wholeTables else { return }
    wholeTables = new
    tables = new
    listings = BoundedCache(generationSize: Self.listingGeneration)
  }

  /// It is called before each request.
  final func look(as new: Viewer) throws {
    viewer = new
    tables = try wholeTables.view(for: new.audience)
    mayHaveReadShared = false
    madeRequestCache = nil
  }

  private var requestCache: RequestCache {
    let cache = madeRequestCache ?? RequestCache()
    madeRequestCache = cache
    return cache
  }

  final func reaching<Result>(_ reach: Viewer.Reach, _ body: () throws -> Result) rethrows -> Result {
    let earlier = exchange(&viewer.reach, with: reach)
    defer { viewer.reach = earlier }
    return try body()
  }

  final func looking<Result>(as other: Viewer, _ body: () throws -> Result) throws -> Result {
    let earlier = (viewer: viewer, tables: tables)
    defer {
      viewer = earlier.viewer
      tables = earlier.tables
    }
    tables = try wholeTables.view(for: other.audience)
    viewer = other
    return try body()
  }

  /// Throws unless the request was decoded with the schema that is in use.
  final func checkSchema(is expected: Schema?) throws {
    if let expected, expected !== tables.schema { throw SchemaChanged() }
  }

  /// Called before each query that selects records.
  func prepare(for selection: Selection) throws {}
  func prepare(toSearch resource: Resource) throws {}

  final func expect(records: Int) throws {
    guard records <= budget.records else { throw CatalogError.readTimedOut }
    if records % 64 == 0, budget.time.kind != .firstTry { try connection.timeLimit.check() }
  }

  final func limitTime(to limit: TimeLimit) { idleConnection.timeLimit = limit }

  final func keepsOthersWaiting() throws -> Bool { try connection.keepsOthersWaiting() }

  // MARK: Records

  final func visitRecord(_ id: Int, as shape: Shape, _ visit: Visitor) throws -> Bool {
    var exists = false
    if shape.isWholeRecord {
      let table = tables[shape.resource]
      var query = isSchemaInDoubt ? table.selecting(id: id, atRevision: tables.revision) : table.selecting(id: id)
      if shape.resource.isOwned { query += viewer.restriction(on: shape.resource) }
      try connection.run(query) { row in
        if shape.resource.isOwned, try !viewer.owns(table.layout.record(from: row)) { mayHaveReadShared = true }
        exists = true
        isSchemaInDoubt = false
        try visit(row, table.layout)
      }
    } else {
      try visitRuns(
        of: Selection(shape.resource, where: .equals(.id, .integer(id))), sort: .byID, as: shape, streams: false
      ) {
        exists = true
        try visit($0, $1)
      }
    }
    return exists
  }

  func record(_ resource: Resource, id: Int) throws -> Record? {
    var record: Record?
    _ = try visitRecord(id, as: Shape(resource)) { record = try $1.record(from: $0) }
    return record
  }

  func records(_ resource: Resource, ids: [Int]) throws -> [Record] {
    guard ids.count > 1 else { return try ids.compactMap { try record(resource, id: $0) } }
    let table = tables[resource]
    let isWanted = dialect.test("a.id", isIn: ids)
    return try connection.rows(
      "SELECT \(table.selectList) FROM \(resource.table) a WHERE \(isWanted)\(viewer.restriction(on: resource)) ORDER BY a.id",
      table.layout.record)
  }

  func records(_ resource: Resource, with field: Field, equalTo value: Value, limit: Int) throws -> [Record] {
    guard !resource.isOwned else {
      return try reaching(.own) { try first(limit, of: Selection(resource, where: .equals(field, value))) }
    }
    let table = tables[resource]
    return try connection.rows(
      table.selecting(by: field, limit: limit) { $0.passes(.oneOf([value]), dialect: dialect) }, table.layout.record)
  }

  func forEachRecord(_ resource: Resource, with field: Field, equalTo value: Value, _ visit: (Record) throws -> Void)
    throws
  {
    guard !resource.isOwned else {
      let selection = Selection(resource, where: .and([viewer.ownRecords, .equals(field, value)]))
      return try scan(selection, as: Shape(resource)) { try visit($1.record(from: $0)) }
    }
    let table = tables[resource]
    try connection.stream(table.selecting(by: field, limit: .max) { $0.passes(.oneOf([value]), dialect: dialect) }) {
      try visit(table.layout.record(from: $0))
    }
  }

  func heldRecord(_ resource: Resource, id: Int) -> Record? { nil }

  func hasEntries(in list: Field, of resource: Resource) throws -> Bool {
    try connection.integer("SELECT 1 FROM \(resource.listTable(list)) LIMIT 1") == 1
  }

  // MARK: Lists

  final func visitPage(of selection: Selection, in window: Window, as shape: Shape, _ visit: Visitor) throws -> Cursor?
  {
    let (listing, arguments) = try listing(of: selection, in: window, as: shape)
    var offset = window.offset
    var count: Int = 0
    var last: Cursor? = nil
    var foreseenRecords = 0
    for (index, run) in listing.runs.enumerated() where count <= window.limit {
      var arguments = arguments
      if window.offset > 0 { _ = arguments.add(.integer(offset)) }
      try connection.run(run.rows.filled(with: arguments)) { row in
        try includeQueries(at: row, of: listing.layout, counting: &foreseenRecords)
      } _: { row in
        count += 1
        guard count <= window.limit else { return }
        if count == window.limit { last = listing.cursor(at: row, in: run) }
        try visit(row, listing.layout)
      }
      guard offset > 0, index < listing.runs.count - 1 else { continue }
      offset = count == 0 ? offset - (try connection.integer(run.count.filled(with: arguments))) : 0
    }
    return count > window.limit ? last : nil
  }

  /// Returns the listing and its arguments. The caller must append the offset to the arguments, because it differs from
  /// run to run.
  private func listing(of selection: Selection, in window: Window, as shape: Shape) throws -> (Listing, Arguments) {
    var arguments = Arguments(for: viewer)
    var form = try form(
      of: selection, sort: window.sort, as: shape, wanted: min(window.offset, Self.everything / 2) + window.limit,
      page: PageByID(of: selection, in: window), arguments: &arguments)
    // One row beyond the limit shows that there is a next page. Each run has the whole limit, whatever the page holds.
    form.limit = window.limit + 1
    if case .after(let cursor) = window.start {
      form.cursor = cursor.values.map { $0 == .null ? nil : arguments.add($0) }
      if window.sort == .relevance { form.firstTier = cursor.values.first?.integer ?? 1 }
    }
    if window.offset > 0 {
      form.offset = Fragment(text: "?", places: arguments.values.count..<arguments.values.count + 1)
    }
    return (listing(for: form), arguments)
  }

  private func listing(for form: Listing.Form) -> Listing {
    guard form.shape.holdsRequestValues else { return listings.value(for: form) { Listing(form) } }
    return requestCache.listings.value(for: form) { Listing(form) }
  }

  /// The plan of an include's filter, or `nil` for any other selection. Its probes run for the first parent only.
  final func includePlan(for selection: Selection) throws -> Plan? {
    guard let filter = selection.includeFilter else { return nil }
    if filter.condition.reachesOwnedRecords { mayHaveReadShared = true }
    // What a plan collects is collected again for each parent, so the planner is told to collect as little as it can.
    let planner = Planner(connection: try connection, viewer: viewer, wanted: 0)
    return try requestCache.plans.value(for: RequestCache.PlanKey(filter: filter, viewer: viewer)) {
      try planner.plan(planner.viewer.restricting(filter.condition, on: selection.resource), on: selection.resource)
    }
  }

  /// Returns the queries for a row's included pages, so that the connection can send them ahead. It leaves pages out
  /// once their records add up to more than `foreseenRecordLimit`.
  private func includeQueries(at row: any Row, of layout: Layout, counting records: inout Int) throws -> [SQL] {
    try layout.includedPages(at: row).flatMap { include, size -> [SQL] in
      records += size
      guard size > 0, records <= Self.foreseenRecordLimit else { return [] }
      let (listing, arguments) = try listing(
        of: Selection(include, of: try row.integer(at: layout.idColumn)),
        in: Window(sort: include.sort, limit: include.limit), as: include.shape)
      return listing.runs.map { $0.rows.filled(with: arguments) }
    }
  }

  final func visitAll(in selection: Selection, sort: Sort, as shape: Shape, _ visit: Visitor) throws {
    try visitRuns(of: selection, sort: sort, as: shape, streams: budget.extent == .scan, visit)
  }

  final func scan(_ selection: Selection, as shape: Shape, _ visit: Visitor) throws {
    try visitRuns(of: selection, sort: .byID, as: shape, streams: true, visit)
  }

  private func visitRuns(of selection: Selection, sort: Sort, as shape: Shape, streams: Bool, _ visit: Visitor) throws {
    var arguments = Arguments(for: viewer)
    let form = try form(of: selection, sort: sort, as: shape, wanted: Self.everything, arguments: &arguments)
    let listing = listing(for: form)
    for run in listing.runs {
      let statement = run.rows.filled(with: arguments)
      if streams {
        try connection.stream(statement) { try visit($0, listing.layout) }
      } else {
        try connection.run(statement) { try visit($0, listing.layout) }
      }
    }
  }

  private func form(
    of selection: Selection, sort: Sort, as shape: Shape, wanted: Int, page: PageByID? = nil, arguments: inout Arguments
  ) throws -> Listing.Form {
    try prepare(for: selection)
    if selection.resource.isOwned, viewer.reach == .ownAndShared { mayHaveReadShared = true }
    let form = try SelectionForm(
      selection, for: viewer, wanted: sort.seed == nil ? wanted : Self.everything, byRelevance: sort == .relevance,
      page: page, includePlan: includePlan(for: selection), on: connection,
      arguments: &arguments)
    guard let seed = sort.seed else { return Listing.Form(selection: form, shape: shape, sort: sort) }
    // The seed goes among the arguments, so that all seeds share a listing.
    return Listing.Form(
      selection: form, shape: shape, sort: sort.withSeed(0), shuffle: Shuffle(seed: seed, arguments: &arguments))
  }

  // MARK: Links

  func link(_ key: Link.Key) throws -> Link? {
    let links = tables[key.junction]
    return try connection.rows("\(links.selecting(key))\(viewer.restriction(on: key.junction))", links.link).first
  }

  func links(_ junction: Junction, at end: Junction.End, ids: [Int]) throws -> [Link] {
    let links = tables[junction]
    let isWanted = dialect.test(SQL(raw: junction.column(at: end)), isIn: ids)
    return try connection.rows(
      "\(links.select) WHERE \(isWanted)\(viewer.restriction(on: junction)) ORDER BY \(links.order(from: end))",
      links.link)
  }

  final func forEachLink(_ junction: Junction, _ visit: (Link) throws -> Void) throws {
    let links = tables[junction]
    try connection.stream(
      "\(links.select) WHERE 1 = 1\(viewer.restriction(on: junction)) ORDER BY \(links.order(from: .owner))"
    ) { try visit(links.link(from: $0)) }
  }

  func memberIDs(in junction: Junction, of ownerID: Int, limit: Int) throws -> [Int] {
    let links = LinkColumns(junction, from: .owner)
    let order = junction.position.map { Column($0).value } ?? links.target
    return try connection.rows(
      "SELECT \(links.target) FROM \(links.table) l WHERE \(links.source) = \(ownerID)\(viewer.restriction(on: junction)) ORDER BY \(order) LIMIT \(limit)"
    ) { try $0.integer(at: 0) }
  }

  final func forEachLinkedID(
    _ junction: Junction, at end: Junction.End, ids: [Int], _ visit: (Int, Int) throws -> Void
  ) throws {
    let column = SQL(raw: junction.column(at: end))
    let columns: SQL = "\(column), \(raw: junction.column(at: end.other))"
    try connection.stream(
      "SELECT \(columns) FROM \(raw: junction.table) l WHERE \(dialect.test(column, isIn: ids))\(viewer.restriction(on: junction))"
    ) {
      try visit($0.integer(at: 0), $0.integer(at: 1))
    }
  }

  final func linkVersion(of resource: Resource, id: Int) throws -> Int {
    try connection.integer("SELECT link_version FROM \(resource.table) WHERE id = \(id)")
  }

  // MARK: Rules and counters

  func storedRules() throws -> [Relationship: RelationshipRules] {
    var rules: [Relationship: RelationshipRules] = [:]
    try connection.run("SELECT name, delete_rule, minimum, maximum FROM relationship_rules") { row in
      let name = try row.text(at: 0)
      if tables.relationships[name] == nil, wholeTables.relationships[name] != nil { return }
      guard let relationship = tables.relationships[name], let rule = DeleteRule(rawValue: try row.text(at: 1))
      else { throw UnusableCatalog("the catalog has a rule for \(name.quoted) that this marquee does not know") }
      rules[relationship] = RelationshipRules(
        deleteRule: rule, minimum: try row.integer(at: 2), maximum: row.value(at: 3).integer)
    }
    return rules
  }

  func value(of counter: Counter) throws -> Int {
    try connection.integer("SELECT value FROM counters WHERE name = \(counter.name)")
  }
}
