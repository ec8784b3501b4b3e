#if PostgreSQL
  import MarqueeModel
  import MarqueeServices
  import MarqueeSQL

  /// One connection to PostgreSQL, with its prepared statements.
  final class PostgresConnection: Connection {
    static let channel = "marquee_changes"
    private static let statementLimit = 256
    private static let lockTimeout = "15s"

    var tableUse: TableUse?
    private let session: Session
    private let role: ConnectionRole
    private let versionWatch: StorageVersionWatch
    private let reportWriteFailure: (String) -> Void
    private let hasBetterHost: () -> Bool
    private var statements: [String: String] = [:]
    /// The results of queries that were sent before they were asked for.
    private var foreseen: [SQL: Rows] = [:]
    /// The schema's revision that a read expects. It is set while the start of its transaction is deferred.
    private var assumedRevision: Int?
    private var cursorCount = 0
    private var budget = ReadBudget.unlimited
    private let temporaryFileLimit: TemporaryFileLimit
    private var grants = Grants()
    /// A change that is undone frees its columns' names, which the next may give to other types than the statements
    /// have.
    private var hasChangedSchema = false

    /// - Parameter hasBetterHost: Tells a reader that has fallen back on a standby that the primary is there again.
    init(
      _ session: Session, role: ConnectionRole, versionWatch: StorageVersionWatch,
      temporaryFileLimit: TemporaryFileLimit,
      hasBetterHost: @escaping () -> Bool = { false },
      reportWriteFailure: @escaping (String) -> Void = { _ in }
    ) throws {
      self.hasBetterHost = hasBetterHost
      self.session = session
      self.role = role
      self.versionWatch = versionWatch
      self.temporaryFileLimit = temporaryFileLimit
      self.reportWriteFailure = reportWriteFailure
      // From version 14, a backend that waits for a lock can notice that its client has gone.
      var settings = """
        SET jit = off; SET random_page_cost = 1.1; SET extra_float_digits = 3;
        SELECT set_config('client_connection_check_interval', '1s', false)
        WHERE current_setting('server_version_num')::integer >= 140000;
        """
      if !role.onlyReads {
        // An import fills tables whose statistics still say that they are empty, and would scan them for every row.
        // A replica that hangs while it holds the write lock is cut off.
        settings += "SET enable_seqscan = off; SET idle_in_transaction_session_timeout = '60s';"
      }
      if role == .writer {
        settings += "SET lock_timeout = '\(Self.lockTimeout)';"
        session.commandLimit = (.seconds(15 * 60), CatalogError.statementTooLong)
      }
      try run(script: settings + Grants.query, within: .seconds(10)).visit { grants = try Grants($0) }
    }

    var dialect: any Dialect { PostgresDialect() }
    var isInTransaction: Bool { session.isInTransaction }

    /// A server that has restarted has closed the socket, which shows without a command being risked on it.
    var isUsable: Bool {
      session.isConnected && !session.hasInput(within: 0) && !hasBetterHost()
    }

    var mayLag: Bool { session.isOnStandby }

    var timeLimit: TimeLimit {
      get { session.timeLimit }
      set { session.timeLimit = newValue }
    }

    func run(_ sql: SQL, _ visit: (any Row) throws -> Void) throws { try rows(ofQuery: sql).visit(visit) }

    func run(_ sql: SQL, foreseeing queries: (any Row) throws -> [SQL], _ visit: (any Row) throws -> Void) throws {
      let rows = try rows(ofQuery: sql)
      var coming: [SQL] = []
      try rows.visit { coming += try queries($0) }
      defer { for query in coming { foreseen[query] = nil } }
      let textCount = Set(coming.map(\.text)).count
      // Preparing one statement too many would drop those that were prepared before it.
      if coming.count > 1, statements.count + textCount <= Self.statementLimit {
        let results = try handlingFailures {
          try session.run(inPipeline: try coming.map { (try statement(for: $0.text), $0.bindings) })
        }
        foreseen.merge(zip(coming, results)) { $1 }
      }
      try rows.visit(visit)
    }

    func run(_ sql: SQL, endingWith bytes: [UInt8]) throws {
      try run(SQL(raw: sql.text, bindings: sql.bindings + [.text(TextFormat.text(of: bytes))]))
    }

    private func rows(ofQuery sql: SQL) throws -> Rows {
      try versionWatch.check()
      if !foreseen.isEmpty, let rows = foreseen.removeValue(forKey: sql) { return rows }
      if let rows = try rows(beginningWith: sql) { return rows }
      return try handlingFailures { try session.run(prepared: try statement(for: sql.text), with: sql.bindings) }
    }

    func stream(_ sql: SQL, _ visit: (any Row) throws -> Void) throws {
      cursorCount += 1
      defer { cursorCount -= 1 }
      let name = "rows\(cursorCount)"
      try run("DECLARE \(raw: name) NO SCROLL CURSOR FOR \(sql)")
      let cursor = CursorBuffer(name: name, memory: budget.memory)
      while try handlingFailures({ try cursor.fetch(on: session) }) { try cursor.visit(visit) }
      try run(script: "CLOSE \(name)")
    }

    func prepare(for budget: ReadBudget) { self.budget = budget }

    func keepsOthersWaiting() throws -> Bool {
      try integer(
        """
        SELECT count(*) FROM pg_locks
        WHERE CASE WHEN NOT granted AND locktype = 'relation' THEN pg_backend_pid() = ANY (pg_blocking_pids(pid)) END
        """) > 0
    }

    func run(script: String) throws { _ = try rows(of: script) }

    /// One statement does for all the values, which saves a round trip for each.
    func run(forEach values: [Value], _ query: (SQL) -> SQL, visit: (Int, any Row) throws -> Void) throws {
      let type: SQL =
        switch values.first {
        case .integer: "BIGINT"
        case .decimal: "DOUBLE PRECISION"
        default: "TEXT"
        }
      let statement: SQL = """
        SELECT found.*, given.place FROM unnest(CAST(\(TextFormat.array(of: values)) AS \(type)[])) \
        WITH ORDINALITY AS given (value, place), LATERAL (\(query("given.value"))) AS found
        """
      try versionWatch.check()
      let rows = try handlingFailures {
        try session.run(prepared: try self.statement(for: statement.text), with: statement.bindings)
      }
      try rows.visit { try visit(try $0.integer(at: rows.columnCount - 1) - 1, $0) }
    }

    /// COPY takes two round trips, however many rows there are.
    func insert(_ values: [Value], with insertion: Insertion) throws {
      guard values.count > 2 * insertion.columnCount else { return try insertSingly(values, with: insertion) }
      try versionWatch.check()
      tableUse?.note(insertion.statement)
      _ = try handlingFailures {
        try session.copy(TextFormat.rows(of: values, for: insertion), into: insertion.destination)
      }
    }

    func begin() throws { try begin(reading: nil) }

    /// A snapshot does not include the tables' definitions. So a reader shares a lock that a schema change needs for
    /// itself, and takes it before the first query fixes its snapshot.
    func beginAtSchemaRevision() throws -> Int {
      var revision = 0
      try begin(reading: SchemaDocument.revisionQuery).visit { revision = try $0.integer(at: role == .writer ? 1 : 0) }
      return revision
    }

    func read(atSchemaRevision revision: Int, _ body: () throws -> Void) throws {
      assumedRevision = revision
      let outcome = Result(catching: body)
      try beginIfDeferred()
      try outcome.get()
    }

    private func beginIfDeferred() throws {
      guard let revision = assumedRevision.take(), try beginAtSchemaRevision() != revision else { return }
      throw SchemaChanged()
    }

    /// Begins a deferred transaction in the same round trip as its first query. Returns `nil` if there is none to begin,
    /// or if the query has yet to be prepared, which only works under the schema that it was made for.
    private func rows(beginningWith query: SQL) throws -> Rows? {
      guard assumedRevision != nil, statements[query.text] != nil, case let steps = beginningOfRead(locksSchema: true),
        statements.count + steps.count < Self.statementLimit, let revision = assumedRevision.take()
      else { return nil }
      let commands = try (steps.map { SQL(raw: $0) } + [SQL(raw: SchemaDocument.revisionQuery), query]).map { command in
        (try handlingFailures { try statement(for: command.text) }, command.bindings)
      }
      let results: [Rows]
      do {
        results = try handlingFailures { try session.run(inPipeline: commands) }
      } catch let error as PostgresError {
        // The query may have named a column that is gone.
        try run(script: "ROLLBACK")
        throw try beginAtSchemaRevision() == revision ? error : SchemaChanged()
      }
      try results[steps.count].visit { if try $0.integer(at: 0) != revision { throw SchemaChanged() } }
      return results.last
    }

    private var temporaryFileSetting: String? {
      timeLimit.limitsTemporaryFiles ? temporaryFileLimit.setting(with: grants) : nil
    }

    private func beginningOfRead(locksSchema: Bool) -> [String] {
      // A download takes a stronger lock, for which a schema change can wait without holding up other reads.
      let mode = budget.extent == .scan && grants.mayTakeDownloadLock ? "ROW SHARE" : "ACCESS SHARE"
      let lock = locksSchema ? "LOCK \(SchemaDocument.table) IN \(mode) MODE" : nil
      return ["BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", temporaryFileSetting, lock].compactMap { $0 }
    }

    /// Every write of every replica takes one lock. Concurrent writers would let a follower see `seq` 3 before 2, and
    /// let two requests break a bound together. Under READ COMMITTED each then sees all that came before it.
    @discardableResult
    private func begin(reading query: String?) throws -> Rows {
      try versionWatch.check()
      guard !role.onlyReads else {
        return try rows(of: (beginningOfRead(locksSchema: query != nil) + [query ?? ""]).joined(separator: "; "))
      }
      let takeLock = """
        BEGIN ISOLATION LEVEL READ COMMITTED; \(temporaryFileSetting ?? ""); \
        SELECT pg_advisory_xact_lock(\(AdvisoryLock.writerKey))
        """
      guard role == .writer else { return try rows(of: "\(takeLock); \(query ?? "")") }
      // A migration takes the same lock, so none can come between this check and the commit.
      let script = "\(takeLock); SELECT (\(StorageVersionWatch.query)), (\(query ?? "SELECT 0"))"
      do {
        // The time allowed is a little longer than `lock_timeout`.
        let found = try run(script: script, within: .seconds(17))
        try versionWatch.check(found)
        return found
      } catch let error as CatalogError where error.kind == .busy {
        throw CatalogError.writeLockTimedOut
      }
    }

    /// Takes the lock in two steps: https://www.postgresql.org/docs/15/explicit-locking.html
    ///
    /// EXCLUSIVE conflicts with the lock of a download, but not with that of other reads, which go on while the
    /// downloads end. New reads do queue behind a writer that waits for ACCESS EXCLUSIVE. So it waits for that in short
    /// turns, and lets them through between.
    func prepareToChangeSchema() throws {
      hasChangedSchema = true
      guard try lockSchema(in: "EXCLUSIVE", milliseconds: 7000) else { throw CatalogError.schemaInUse }
      for milliseconds in [100, 200, 400, 800, 1600, 3200] {
        if try lockSchema(in: "ACCESS EXCLUSIVE", milliseconds: milliseconds) { return }
        try run(script: "SELECT pg_sleep(0.1)")
      }
      throw CatalogError.schemaInUse
    }

    /// Returns whether the lock was granted in time.
    private func lockSchema(in mode: String, milliseconds: Int) throws -> Bool {
      do {
        try run(
          script: """
            SAVEPOINT schema_lock; SET LOCAL lock_timeout = \(milliseconds); \
            LOCK \(SchemaDocument.table) IN \(mode) MODE; SET LOCAL lock_timeout = '\(Self.lockTimeout)'; RELEASE schema_lock
            """)
        return true
      } catch let error as CatalogError where error.kind == .busy {
        try run(script: "ROLLBACK TO schema_lock; RELEASE schema_lock")
        return false
      }
    }

    func checkReferences() throws { try run(script: "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED") }

    func commit() throws {
      do {
        // In a transaction that has failed, NOTIFY fails too, where COMMIT alone would roll back without a word.
        try run(script: "NOTIFY \(Self.channel); COMMIT")
      } catch  where !session.isConnected {
        throw CatalogError.outcomeUnknown
      }
    }

    func rollBack() {
      timeLimit = .none
      if isInTransaction { _ = try? run(script: "ROLLBACK", within: .seconds(5)) }
      guard hasChangedSchema else { return }
      if (try? run(script: "DEALLOCATE ALL", within: .seconds(5))) == nil { session.abandon() }
      statements = [:]
      hasChangedSchema = false
    }

    @discardableResult
    private func run(script: String, within duration: Duration) throws -> Rows {
      let usualLimit = exchange(&session.commandLimit, with: (duration, CatalogError.unanswered))
      defer { session.commandLimit = usualLimit }
      return try rows(of: script)
    }

    private func rows(of script: String) throws -> Rows {
      try beginIfDeferred()
      tableUse?.note(script)
      return try handlingFailures { try session.run(script: script) }
    }

    private func handlingFailures<Result>(_ command: () throws -> Result) throws -> Result {
      do {
        return try command()
      } catch let error as ReadOnlyError {
        // The next connection may reach another of the URL's hosts, or find this one writable again.
        session.abandon()
        reportWriteFailure(error.reason)
        throw CatalogError.databaseAway
      } catch let error as Session.Unanswered {
        guard !role.onlyReads else { throw error.cause }
        reportWriteFailure("it did not answer in time")
        throw CatalogError.outcomeUnknown
      }
    }

    private func statement(for text: String) throws -> String {
      try beginIfDeferred()
      tableUse?.note(text)
      if let name = statements[text] { return name }
      if statements.count == Self.statementLimit {
        try run(script: "DEALLOCATE ALL")
        statements = [:]
      }
      // No statement has a text literal with a question mark in it: texts are always bound.
      let numbered = text.parts(separatedBy: "?").enumerated().map { $0 == 0 ? $1 : "$\($0)\($1)" }.joined()
      // The right plan for a search depends on how common its words are. An unnamed statement is planned each time.
      let isSearch = text.utf8.contains(UInt8(ascii: "@"))
      let name = isSearch ? "" : "s\(statements.count)"
      try session.prepare(numbered, as: name)
      if !isSearch { statements[text] = name }
      return name
    }
  }
#endif
