#if PostgreSQL
  import MarqueeBudgets
  import MarqueeServices
  import MarqueeSQL
  import Foundation
  import Synchronization

  /// A catalog in PostgreSQL, which several servers may share.
  package final class PostgresDatabase: MigratableDatabase {
    private let url: String
    private let migrations: [Migration]
    private let readOutage: Outage
    private let writeOutage: Outage
    private let versionWatch: StorageVersionWatch
    private let temporaryFileLimit: TemporaryFileLimit
    private let isClosed = Atomic(false)

    /// Refuses a database that cannot be reached, is newer or is another program's.
    package init(
      url: String, migrations: [Migration], limits: TemporaryFileLimits = TemporaryFileLimits(),
      log: @escaping @Sendable (String) -> Void = { _ in }
    ) throws {
      // libpq's own messages would show the URL, or the part of a password that it took for the host.
      let authority = url.dropFirst("postgres://".count + 2).drop { $0 != "/" && $0 != "@" }
      guard Session.isWellFormed(url), !authority.dropFirst().prefix(while: { $0 != "=" }).contains("@") else {
        throw UnusableCatalog(
          "the URL must read postgres://USER:PASSWORD@HOST:PORT/DATABASE, with any @ / : % or ? in the password percent-encoded"
        )
      }
      self.url = url
      self.migrations = migrations
      versionWatch = StorageVersionWatch(knownVersion: migrations.count, log: log)
      temporaryFileLimit = TemporaryFileLimit(bytes: limits.oneQuery, log: log)
      readOutage = Outage(start: "cannot connect to PostgreSQL", end: "PostgreSQL is back", log: log)
      writeOutage = Outage(start: "cannot write to PostgreSQL", end: "PostgreSQL takes writes again", log: log)
      _ = try pendingMigrations()
    }

    package var isLocal: Bool { false }
    package var readerLimit: Int { 24 }

    package func connect(as role: ConnectionRole) throws -> any Connection {
      guard role.onlyReads else {
        return try PostgresConnection(
          try writingSession(), role: role, versionWatch: versionWatch, temporaryFileLimit: temporaryFileLimit,
          reportWriteFailure: writeOutage.begin)
      }
      // The primary is preferred, because there a client reads its own writes.
      if !writeOutage.isUnderWay, let primary = try? Session(url: url, target: "primary") {
        readOutage.end()
        return try PostgresConnection(
          primary, role: role, versionWatch: versionWatch, temporaryFileLimit: temporaryFileLimit)
      }
      let session = try anySession()
      let isFallback = session.isOnStandby
      return try PostgresConnection(
        session, role: role, versionWatch: versionWatch, temporaryFileLimit: temporaryFileLimit,
        hasBetterHost: { [writeOutage] in isFallback && !writeOutage.isUnderWay })
    }

    package func checkIsWritable() throws {
      try versionWatch.check()
      if writeOutage.isUnderWay { throw CatalogError.databaseAway }
    }

    /// Listens for the commits of every replica, on a connection of its own.
    package func watchCommits(_ notify: @escaping @Sendable () -> Void) {
      Threads.start { [self] in
        while !isClosed.load(ordering: .relaxed), (try? versionWatch.check()) != nil {
          do { try listen(notify) } catch { Thread.sleep(forTimeInterval: 0.5) }
        }
        // This makes the event streams read again, find that they cannot, and end.
        if !isClosed.load(ordering: .relaxed) { notify() }
      }
    }

    package func close() { isClosed.store(true, ordering: .relaxed) }

    package func pendingMigrations() throws -> [Migrator.Step] {
      let connection: PostgresConnection
      do {
        connection = try PostgresConnection(
          try Session(url: url), role: .reader, versionWatch: versionWatch, temporaryFileLimit: temporaryFileLimit)
      } catch let error as Session.Unreachable {
        throw UnusableCatalog("cannot connect to PostgreSQL: \(error.reason)")
      }
      guard try connection.rows("SHOW server_encoding", { try $0.text(at: 0) }) == ["UTF8"] else {
        throw UnusableCatalog("the database's encoding is not UTF8; create one with ENCODING 'UTF8'")
      }
      let first: SQL = "SELECT count(*) FROM migrations WHERE version = 1 AND name = \(migrations[0].name)"
      guard try connection.integer(Self.hasHistory) == 0 || (try? connection.integer(first)) == 1 else {
        throw UnusableCatalog(
          "the database holds another program's tables; give Marquee a database or a schema of its own")
      }
      return try Migrator(migrations, on: connection, hasHistory: Self.hasHistory).pending()
    }

    package func migrate(report: Migration.Report) throws -> [Migrator.Step] {
      guard try !pendingMigrations().isEmpty else { return [] }
      return try Migrator(migrations, on: try connect(as: .migrator), hasHistory: Self.hasHistory).migrate(
        report: report)
    }

    /// PostgreSQL looks after its own files, and computes the tokens from the documents.
    package func damage(on connection: any Connection, searchTables: [String]) throws -> [String] { [] }

    private static let hasHistory: SQL =
      "SELECT count(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'migrations'"

    /// The same connection finds out when writes stop working, and by connecting again, when they work once more.
    private func listen(_ notify: () -> Void) throws {
      let session = try writingSession()
      try session.run(script: "LISTEN \(PostgresConnection.channel)")
      // Whatever was committed while nobody listened is found now.
      notify()
      var nextCheck = Instant.now
      while !isClosed.load(ordering: .relaxed), !writeOutage.isUnderWay {
        if .now >= nextCheck {
          try checkTakesWrites(session)
          try checkVersion(session)
          nextCheck = .now + .seconds(1)
        }
        if try session.takeNotifications() { notify() }
        _ = session.hasInput(within: 250)
      }
    }

    private func checkVersion(_ session: Session) throws {
      session.timeLimit = TimeLimit(.read, until: .now + .seconds(10))
      defer { session.timeLimit = .none }
      try versionWatch.check(try session.run(script: StorageVersionWatch.query))
    }

    private func anySession() throws -> Session {
      do throws(Session.Unreachable) {
        let session = try Session(url: url)
        readOutage.end()
        return session
      } catch {
        readOutage.begin(because: error.reason)
        throw error.error
      }
    }

    private func writingSession() throws -> Session {
      let session: Session
      do {
        session = try Session(url: url, target: "read-write")
      } catch {
        writeOutage.begin(because: error.reason)
        throw error.error
      }
      try checkTakesWrites(session)
      writeOutage.end()
      return session
    }

    private func checkTakesWrites(_ session: Session) throws {
      session.timeLimit = TimeLimit(.read, until: .now + .seconds(10))
      defer { session.timeLimit = .none }
      var isReadOnly = false
      do {
        try session.run(script: "SHOW transaction_read_only").visit { isReadOnly = try $0.text(at: 0) == "on" }
      } catch {
        throw CatalogError.databaseAway
      }
      guard isReadOnly else { return }
      writeOutage.begin(because: "the database is read-only")
      throw CatalogError.databaseAway
    }
  }
#endif
