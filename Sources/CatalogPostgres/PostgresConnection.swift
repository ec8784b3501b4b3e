#if PostgreSQL
  import Catalog
  import CatalogSQL

  /// One connection to PostgreSQL, with its prepared statements.
  final class PostgresConnection: Connection {
    static let channel = "marquee_changes"
    private static let statementLimit = 256
    private static let fetchSize = 500

    private let session: Session
    private let role: ConnectionRole
    private var statements: [String: String] = [:]
    private var cursorCount = 0

    init(_ session: Session, role: ConnectionRole) throws {
      self.session = session
      self.role = role
      var settings = "SET jit = off; SET random_page_cost = 1.1; SET extra_float_digits = 3;"
      if !role.onlyReads {
        // An import fills tables whose statistics still say that they are empty, and would scan them for every row.
        // A replica that hangs while it holds the write lock is cut off.
        settings += "SET enable_seqscan = off; SET idle_in_transaction_session_timeout = '60s';"
      }
      try session.run(script: settings + (role == .writer ? "SET lock_timeout = '10s'" : ""))
    }

    var dialect: any Dialect { PostgresDialect() }
    var isInTransaction: Bool { session.isInTransaction }
    /// A server that has restarted has closed the socket, which shows without a command being risked on it.
    var isUsable: Bool { session.isConnected && !session.hasInput(within: 0) }

    var deadline: ContinuousClock.Instant? {
      get { session.deadline }
      set { session.deadline = newValue }
    }

    func run(_ sql: SQL, _ visit: (any Row) throws -> Void) throws {
      try session.run(prepared: try statement(for: sql.text), with: sql.bindings).visit(visit)
    }

    func stream(_ sql: SQL, _ visit: (any Row) throws -> Void) throws {
      cursorCount += 1
      defer { cursorCount -= 1 }
      let name = "rows\(cursorCount)"
      try run("DECLARE \(raw: name) NO SCROLL CURSOR FOR \(sql)")
      while case let rows = try session.run(script: "FETCH \(Self.fetchSize) FROM \(name)"), rows.count > 0 {
        try rows.visit(visit)
      }
      try session.run(script: "CLOSE \(name)")
    }

    func run(script: String) throws { try session.run(script: script) }

    /// Every write of every replica takes one lock. Concurrent writers would let a follower see `seq` 3 before 2, and
    /// let two requests break a bound together. Under READ COMMITTED each then sees all that came before it.
    func begin() throws {
      guard role.onlyReads else {
        return try run(
          script:
            "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(1296126545, hashtext(current_schema()))"
        )
      }
      let timeout = deadline.map { min(max(1, Int(($0 - .now) / .milliseconds(1))), Int(Int32.max)) } ?? 0
      try run(script: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = \(timeout)")
    }

    func checkReferences() throws { try run(script: "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED") }

    func commit() throws {
      do {
        // In a transaction that has failed, NOTIFY fails too, where COMMIT alone would roll back without a word.
        try run(script: "NOTIFY \(Self.channel); COMMIT")
      } catch  where !session.isConnected {
        throw CatalogError(
          .unavailable,
          "The database went away during the commit, so the write may or may not be stored. "
            + "Look before you repeat it, or repeat it with the same Idempotency-Key.")
      }
    }

    func rollBack() {
      guard isInTransaction else { return }
      deadline = .now + .seconds(5)
      try? run(script: "ROLLBACK")
      deadline = nil
    }

    private func statement(for text: String) throws -> String {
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
