import MarqueeModel
import MarqueeServices

/// A database that holds a catalog.
package protocol Database: Sendable {
  /// Whether it is in this process. Then reads are quick, and no other process writes.
  var isLocal: Bool { get }
  /// The most reading connections to hold open.
  var readerLimit: Int { get }

  func connect(as role: ConnectionRole) throws -> any Connection
  /// Throws if it is known that writes would fail at the moment. It does not block.
  func checkIsWritable() throws
  /// Calls `notify` whenever another process may have committed, until it is closed.
  func watchCommits(_ notify: @escaping @Sendable () -> Void)
  /// Gives up whatever it holds besides connections.
  func close()
}

/// A database that can also be migrated and checked. Each engine implements this protocol.
package protocol MigratableDatabase: Database {
  func pendingMigrations() throws -> [Migrator.Step]
  /// Applies them, and returns those that it applied.
  func migrate(report: Migration.Report) throws -> [Migrator.Step]
  /// Describes any damage to the database's own structures, such as its pages and indexes.
  func damage(on connection: any Connection, searchTables: [String]) throws -> [String]
}

package enum ConnectionRole: Sendable {
  case reader, writer
  /// A writer that may rebuild tables.
  case migrator
  /// A reader that passes once over much of the catalog, and should keep little of it in memory.
  case scanner

  package var onlyReads: Bool { self == .reader || self == .scanner }
}

/// One connection, used by one thread at a time. It closes when it is released.
package protocol Connection: AnyObject {
  var dialect: any Dialect { get }
  /// False also after the database has rolled a transaction back by itself.
  var isInTransaction: Bool { get }
  /// False once the connection is lost.
  var isUsable: Bool { get }
  /// Whether it reads a copy of the database that may not have the latest commits yet.
  var mayLag: Bool { get }
  /// A statement fails if it starts or is still running after this limit. Inside a savepoint, the rest of the
  /// transaction survives that failure.
  var timeLimit: TimeLimit { get set }
  /// If it is set, it is shown the text of each statement.
  var tableUse: TableUse? { get set }

  /// A row is valid only during its visit.
  func run(_ sql: SQL, _ visit: (any Row) throws -> Void) throws
  /// Like `run`, for a visit that runs more queries for each row. `queries` predicts them, so that a connection across
  /// a network can send them all at once.
  func run(_ sql: SQL, foreseeing queries: (any Row) throws -> [SQL], _ visit: (any Row) throws -> Void) throws
  /// Like `run`, for a result of any size.
  func stream(_ sql: SQL, _ visit: (any Row) throws -> Void) throws
  /// Runs a statement whose last `?` has no binding, and stands for the bytes.
  func run(_ sql: SQL, endingWith bytes: [UInt8]) throws
  /// Runs several statements that have no parameters.
  func run(script: String) throws
  /// Inserts any number of rows, whose values follow each other in one array.
  func insert(_ values: [Value], with insertion: Insertion) throws
  /// Runs a query for each of many values. A row is visited with the place of its value, and in the query's order.
  func run(forEach values: [Value], _ query: (_ value: SQL) -> SQL, visit: (_ place: Int, any Row) throws -> Void)
    throws
  /// Says that the transaction under way is going to write a great deal.
  func prepareForManyWrites() throws
  /// Says how far the next request is going to read, and where the rows that wait in memory are to be counted.
  func prepare(for budget: ReadBudget)
  /// Whether another connection waits for a lock that this transaction holds.
  func keepsOthersWaiting() throws -> Bool

  /// A reader gets a snapshot. A writer waits until it is the only one.
  func begin() throws
  /// Begins a transaction during which nobody else changes the catalog's own schema, and returns that schema's
  /// revision.
  func beginAtSchemaRevision() throws -> Int
  /// Runs a read in a transaction, and throws `SchemaChanged` unless the schema has that revision. Across a network the
  /// transaction begins together with the read's first statement, which saves a round trip.
  func read(atSchemaRevision revision: Int, _ body: () throws -> Void) throws
  /// Waits until this writer may change tables that others read, and keeps them waiting until its transaction ends.
  func prepareToChangeSchema() throws
  /// Throws if the transaction as it stands holds a reference to nothing.
  func checkReferences() throws
  func commit() throws
  func rollBack()
}

/// Where the engines' SQL differs.
package protocol Dialect: DefinitionDialect {
  /// A test that `expression` is one of many integers, which are bound as one parameter.
  func membership(of expression: SQL, in integers: [Int]) -> SQL
  /// Selects the lowest different values of a number, in ascending order.
  /// - Parameter rows: What follows `FROM`.
  func selecting(lowest count: Int, of number: SQL, from rows: SQL) -> SQL
  /// The function that finds one text in another.
  var positionFunction: String { get }
  /// The day in a time zone, as the number that `NamedTimeZone.day(of:)` gives.
  func day(ofTimestamp seconds: SQL, in timeZone: NamedTimeZone) -> SQL
  /// A test on the search table, whose alias is `s`.
  func match(_ pattern: SearchPattern) -> SQL
  /// Stores a record's search document, in place of any it had.
  func index(_ document: String, id: Int, in table: String) -> SQL
  /// The statement that compacts a search index after it has grown a great deal, or `nil` if the engine gains nothing
  /// from that.
  func compaction(ofSearchTable table: SQL) -> SQL?
}

extension Connection {
  package func run(_ sql: SQL, foreseeing queries: (any Row) throws -> [SQL], _ visit: (any Row) throws -> Void) throws
  {
    try run(sql, visit)
  }

  package func run(_ sql: SQL) throws { try run(sql) { _ in } }

  package func run(forEach values: [Value], _ query: (SQL) -> SQL, visit: (Int, any Row) throws -> Void) throws {
    var statement = query(SQL(raw: "?", bindings: [.null]))
    for (place, value) in values.enumerated() {
      statement.bindings[0] = value
      try run(statement) { try visit(place, $0) }
    }
  }

  package func read(atSchemaRevision revision: Int, _ body: () throws -> Void) throws {
    guard try beginAtSchemaRevision() == revision else { throw SchemaChanged() }
    try body()
  }

  package func prepareForManyWrites() throws {}
  package func prepare(for budget: ReadBudget) {}
  package func keepsOthersWaiting() throws -> Bool { false }

  package func rows<Element>(_ sql: SQL, _ read: (any Row) throws -> Element) throws -> [Element] {
    var elements: [Element] = []
    try run(sql) { elements.append(try read($0)) }
    return elements
  }

  func hasTable(_ name: String) throws -> Bool {
    try integer(
      dialect.engine == .sqlite
        ? "SELECT count(*) FROM sqlite_schema WHERE name = \(name)" : "SELECT count(to_regclass(\(name)))") > 0
  }

  /// The first column of the only row. No row, or null as from `max` over none, gives 0.
  package func integer(_ sql: SQL) throws -> Int {
    var value = 0
    try run(sql) { if $0.value(at: 0) != .null { value = try $0.integer(at: 0) } }
    return value
  }
}

extension Dialect {
  /// The size of a text in UTF-8, which is 0 for null.
  func byteLength(of text: SQL) -> SQL {
    engine == .sqlite ? "coalesce(length(CAST(\(text) AS BLOB)), 0)" : "coalesce(octet_length(\(text)), 0)"
  }

  /// Short lists are spelled out, which lets the planner treat one id as an equality.
  func test(_ expression: SQL, isIn ids: [Int]) -> SQL {
    switch ids.count {
    case 0: "1 = 0"
    case 1: "\(expression) = \(ids[0])"
    case 2...4: "\(expression) IN (\(ids.map(Value.integer)))"
    default: membership(of: expression, in: ids)
    }
  }
}

package enum AdvisoryLock {
  /// The arguments that name the lock which every write takes on PostgreSQL. Each schema has a lock of its own.
  package static let writerKey = "1296126545, hashtext(current_schema())"
}
