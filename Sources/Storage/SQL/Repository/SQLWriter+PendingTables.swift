import MarqueeModel
import MarqueeServices

/// Lets reads on PostgreSQL go on during a long write that changes the schema.
///
/// `ALTER TABLE` locks its table until the transaction ends
/// (https://www.postgresql.org/docs/current/sql-altertable.html). So the new tables and columns are committed first.
/// They are *pending*: no reader knows of them until the write commits the schema that declares them. A change that
/// also alters existing parts is made in one transaction, as usual.
///
/// A write that fails leaves its pending tables, so that the next attempt can use them. Any other schema change drops
/// them. That matters because a dropped column still counts towards PostgreSQL's limit of 1,600 for a table.
extension SQLWriter: TableLockingWriter {

  var tableChangesBlockReads: Bool { dialect.engine == .postgres }

  /// Makes temporary copies of the tables, each of which hides the real table of the same name. The history and the
  /// search tables never change their form, so they need no copies. All the others are copied, because a foreign key
  /// cannot join a temporary table to a real one.
  ///
  /// A role that may not make temporary tables works on the real ones, and reads wait for it.
  func useScratchTables() throws {
    let privilege: SQL = "SELECT CAST(has_database_privilege(current_database(), 'TEMPORARY') AS integer)"
    guard try connection.integer(privilege) == 1, try !connection.hasTable("pg_temp.\(SchemaDocument.table)") else {
      return
    }
    let shared = Set(TableDefinition.bookkeeping.map(\.name)).subtracting([SchemaDocument.table])
    for name in (try pendingSchema() ?? schema).tableDefinitions.map(\.name) where !shared.contains(name) {
      try connection.run(
        script: """
          CREATE TEMPORARY TABLE scratch (LIKE \(name) INCLUDING ALL); INSERT INTO scratch SELECT * FROM \(name); \
          ALTER TABLE scratch RENAME TO \(name); ANALYZE \(name)
          """)
    }
    // New tables become temporary too, and prepared statements look their tables up again.
    try connection.run(
      script: "SELECT set_config('search_path', 'pg_temp, ' || current_setting('search_path'), true); DISCARD PLANS")
  }

  func commitPendingTables(of new: Schema) throws {
    guard new !== schema, SchemaChange(from: schema, to: new).onlyAdds else { return }
    // Also needed when the tables are pending already, so that a failure discards the statements that name them.
    try connection.prepareToChangeSchema()
    try beginChange(to: new).apply(on: try connection)
    try connection.run(script: "CREATE TABLE \(SchemaDocument.pendingTable) (document TEXT NOT NULL)")
    try connection.run("INSERT INTO \(raw: SchemaDocument.pendingTable) VALUES (\(new.own.json(as: .stored).text))")
    try commitAndBeginAgain()
  }

  /// Returns the changes that the tables still need, which is none if the new schema's tables are already pending.
  /// Otherwise it also takes the lock for a schema change, and drops any other pending tables.
  func beginChange(to new: Schema) throws -> SchemaChange {
    if let pending = try pendingSchema(), pending.own.json(as: .stored) == new.own.json(as: .stored) {
      try connection.run(script: "DROP TABLE \(SchemaDocument.pendingTable)")
      return SchemaChange(from: new, to: new)
    }
    try connection.prepareToChangeSchema()
    try dropPendingTables()
    return SchemaChange(from: schema, to: new)
  }

  /// The session holds the writers' lock meanwhile, so no other replica writes between the two transactions.
  private func commitAndBeginAgain() throws {
    let connection = try connection
    let release = "SELECT pg_advisory_unlock(\(AdvisoryLock.writerKey))"
    do {
      try connection.run(script: "SELECT pg_advisory_lock(\(AdvisoryLock.writerKey))")
      try connection.commit()
      try connection.begin()
      try connection.run(script: release)
    } catch {
      // A session's lock outlasts a failed transaction, and would keep every other replica from writing.
      connection.rollBack()
      try? connection.run(script: release)
      throw error
    }
  }

  private func dropPendingTables() throws {
    guard let pending = try pendingSchema() else { return }
    try SchemaChange(from: pending, to: schema).apply(on: try connection)
    try connection.run(script: "DROP TABLE \(SchemaDocument.pendingTable)")
  }

  private func pendingSchema() throws -> Schema? {
    guard tableChangesBlockReads, try connection.hasTable(SchemaDocument.pendingTable) else { return nil }
    return try connection.rows("SELECT document FROM \(raw: SchemaDocument.pendingTable)") { try $0.text(at: 0) }.first
      .map {
        try OwnSchemaDecoder.schema(stored: $0, revision: tables.revision, beside: schema.builtIn)
      }
  }

}
