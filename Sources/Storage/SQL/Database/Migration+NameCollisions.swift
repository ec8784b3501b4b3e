import MarqueeModel
import MarqueeServices

extension [Migration] {
  /// Attaches the built-in declaration to the last migration. After that migration has run, any of the catalog's own
  /// parts whose name is now built in gets a new name.
  package func leading(to declaration: SchemaDeclaration) -> [Migration] {
    var migrations = self
    migrations[count - 1].declaration = declaration
    return migrations
  }
}

extension MigratableDatabase {
  /// A sentence about each rename that the pending migrations would make.
  package func pendingRenames() throws -> [String] {
    let steps = try pendingMigrations()
    guard steps.first?.version != 1, let declaration = steps.last?.migration.declaration else { return [] }
    let connection = try connect(as: .scanner)
    return try connection.collisions(in: SchemaDocument.table, with: declaration)?.descriptions ?? []
  }
}

extension Connection {
  /// Returns a sentence about each rename.
  func renameOwnParts(collidingWith declaration: SchemaDeclaration) throws -> [String] {
    if let pending = try collisions(in: SchemaDocument.pendingTable, with: declaration) {
      try run("UPDATE \(raw: SchemaDocument.pendingTable) SET document = \(pending.own.json(as: .stored).text)")
    }
    guard let collisions = try collisions(in: SchemaDocument.table, with: declaration) else { return [] }
    var own = collisions.own
    own.revision = try integer(SQL(raw: SchemaDocument.revisionQuery)) + 1
    try store(own)
    // The feed's followers store values under their names, so tell them to read everything again.
    try run(
      "UPDATE counters SET value = value + 1 WHERE name IN (\(Counter.schemaChanges.name), \(Counter.lastChange.name))")
    let seq = try integer("SELECT value FROM counters WHERE name = \(Counter.lastChange.name)")
    try run(
      "INSERT INTO changes (seq, made_at, action) VALUES (\(seq), \(Timestamp.now), \(Change.Action.imported.rawValue))"
    )
    return collisions.descriptions
  }

  /// Returns `nil` if there is no such table, or if nothing in its document collides.
  fileprivate func collisions(in table: String, with declaration: SchemaDeclaration) throws -> NameCollisions? {
    guard try hasTable(table), let text = try rows("SELECT document FROM \(raw: table)", { try $0.text(at: 0) }).first
    else { return nil }
    let collisions = try NameCollisions(
      of: OwnSchemaDecoder.declarations(stored: text, beside: declaration), with: declaration)
    return collisions.descriptions.isEmpty ? nil : collisions
  }
}
