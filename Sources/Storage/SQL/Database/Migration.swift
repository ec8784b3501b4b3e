import MarqueeModel

/// One step in the history of the built-in schema. It must always do the same, so it is never edited once it has been
/// released.
///
///     Migration(
///       "add the year that a studio closed", sqlite: "ALTER TABLE studios ADD COLUMN closed_year INTEGER",
///       postgres: "ALTER TABLE studios ADD COLUMN closed_year BIGINT")
package struct Migration: Sendable {
  /// What an upgrade tells its operator.
  package enum Event: Sendable {
    /// What it is doing now, which the next such event replaces.
    case working(String)
    case savedCopy(path: String)
    /// One of the catalog's own parts has given its name up to a built-in one. The text says which.
    case renamed(String)
    /// A stored value has no place any more. The sentence gives it.
    case cleared(String)
  }

  package typealias Report = (Event) -> Void

  package let name: String
  package let apply: @Sendable (any Connection, Report) throws -> Void
  /// Set on the last migration, by `leading(to:)`.
  var declaration: SchemaDeclaration?

  package init(_ name: String, reporting apply: @escaping @Sendable (any Connection, Report) throws -> Void) {
    self.name = name
    self.apply = apply
  }

  package init(_ name: String, apply: @escaping @Sendable (any Connection) throws -> Void) {
    self.init(name, reporting: { connection, _ in try apply(connection) })
  }

  package init(_ name: String, sql: String) { self.init(name) { try $0.run(script: sql) } }

  /// For a migration whose SQL differs between the engines.
  package init(_ name: String, sqlite: String, postgres: String) {
    self.init(name) { try $0.run(script: $0.dialect.engine == .sqlite ? sqlite : postgres) }
  }

}

/// Why a database cannot be used as a catalog. For operators, so it may name a file.
package struct UnusableCatalog: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }

  package init(newerVersion version: Int, known: Int) {
    description =
      "the catalog has storage version \(version), and this marquee knows up to \(known); use a newer marquee"
  }
}

/// Brings a schema up to date. A migration's version is its place in the list, from 1.
package struct Migrator {
  package typealias Step = (version: Int, migration: Migration)

  private let migrations: [Migration]
  private let connection: any Connection
  private let hasHistory: SQL

  /// - Parameter hasHistory: Counts the tables named `migrations`.
  package init(_ migrations: [Migration], on connection: any Connection, hasHistory: SQL) {
    self.migrations = migrations
    self.connection = connection
    self.hasHistory = hasHistory
  }

  /// Throws for a catalog that a later release has migrated.
  package func pending() throws -> [Step] {
    let version =
      try connection.integer(hasHistory) == 0 ? 0 : connection.integer("SELECT max(version) FROM migrations")
    guard version <= migrations.count else {
      throw UnusableCatalog(newerVersion: version, known: migrations.count)
    }
    return migrations.enumerated().dropFirst(max(0, version)).map { ($0 + 1, $1) }
  }

  /// Applies each pending migration, with its entry in the history, as one transaction. Returns those it applied.
  @discardableResult
  package func migrate(report: Migration.Report = { _ in }) throws -> [Step] {
    var applied: [Step] = []
    while true {
      try connection.begin()
      defer { connection.rollBack() }
      // Asked inside the transaction, since another replica may have been quicker.
      guard let step = try pending().first else { return applied }
      do {
        try apply(step, report: report)
      } catch {
        throw UnusableCatalog("migration \(step.version) (\(step.migration.name)) failed and was undone: \(error)")
      }
      applied.append(step)
    }
  }

  private func apply(_ step: Step, report: Migration.Report) throws {
    try connection.run(
      script: """
        CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY, name TEXT NOT NULL, applied_at BIGINT NOT NULL)
        """)
    try step.migration.apply(connection, report)
    let renames = try step.migration.declaration.map(connection.renameOwnParts) ?? []
    if let declaration = step.migration.declaration { try connection.reindexEmptied(of: declaration, report: report) }
    try connection.run("INSERT INTO migrations VALUES (\(step.version), \(step.migration.name), \(Timestamp.now))")
    report(.working("checking the links"))
    try connection.checkReferences()
    try connection.commit()
    for rename in renames { report(.renamed(rename)) }
  }
}
