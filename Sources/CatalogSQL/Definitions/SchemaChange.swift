import Catalog
import CatalogModel

/// The difference between two schemas, as the statements that turn one's tables into the other's.
///
/// Tables and columns are compared by their names in storage, so a change of name for clients needs no statement.
package struct SchemaChange {
  private let old: Schema?
  private let new: Schema

  /// - Parameter old: `nil` for an empty database.
  package init(from old: Schema?, to new: Schema) { (self.old, self.new) = (old, new) }

  /// Throws for a change that would have to convert stored values.
  package func statements(in dialect: any DefinitionDialect) throws -> [String] {
    let (before, after) = (old?.tableDefinitions ?? [], new.tableDefinitions)
    var created: [String] = []
    var altered: [String] = []
    for table in after {
      if let earlier = before.first(where: { $0.name == table.name }) {
        altered += try altering(earlier, to: table, in: dialect)
      } else {
        // The tables come first and their keys after them, because tables may point at each other in a circle.
        var bare = table
        bare.columns.removeAll { $0.references != nil && !$0.isNeverNull }
        bare.indexes = []
        created.append(creating(bare, in: dialect))
        altered += try altering(bare, to: table, in: dialect)
      }
    }
    let dropped = before.reversed().filter { table in !after.contains { $0.name == table.name } }
      .map { "DROP TABLE \($0.name)\(dialect.engine == .postgres ? " CASCADE" : "")" }
    return (old == nil ? dialect.preparation : []) + created + altered + dropped + bookkeeping(in: dialect)
  }

  /// Runs the statements, and brings the search index into line with the fields that are searched from then on.
  func apply(on connection: any Connection) throws {
    for statement in try statements(in: connection.dialect) { try connection.run(script: statement) }
    for resource in new.resources {
      guard let earlier = old?.resources.first(where: { $0.storage.table == resource.storage.table }) else { continue }
      let (before, after) = (Self.searchedFields(of: earlier), Self.searchedFields(of: resource))
      if !before.elementsEqual(after, by: { $0.column == $1.column && $0.traits == $1.traits }) {
        try reindex(resource, by: after, on: connection)
      }
    }
  }

  private static func searchedFields(of resource: Resource) -> [Field] {
    resource.fields.filter { $0.traits.contains(.searched) }
  }

  private func reindex(_ resource: Resource, by fields: [Field], on connection: any Connection) throws {
    try connection.run("DELETE FROM \(resource.searchTable)")
    guard !fields.isEmpty else { return }
    let ids = try connection.rows("SELECT id FROM \(resource.table) ORDER BY id") { try $0.integer(at: 0) }
    for chunk in ids.chunks() { _ = try connection.index(resource, ids: chunk, by: fields) }
  }

  private func creating(_ table: TableDefinition, in dialect: any DefinitionDialect) -> String {
    let lines =
      table.columns.map { definition(of: $0, in: dialect) } + [
        "PRIMARY KEY (\(table.primaryKey.joined(separator: ", ")))"
      ]
    return "CREATE TABLE \(table.name) (\(lines.joined(separator: ", ")))\(dialect.options(for: table))"
  }

  private func altering(_ old: TableDefinition, to new: TableDefinition, in dialect: any DefinitionDialect) throws
    -> [String]
  {
    let added = new.columns.filter { !old.columns.contains($0) }
    let removed = old.columns.filter { !new.columns.contains($0) }
    if let changed = added.first(where: { column in removed.contains { $0.name == column.name } }) {
      throw SchemaError("the column \(new.name).\(changed.name) changes its type, which needs a migration of its own")
    }
    guard old.primaryKey == new.primaryKey else {
      throw SchemaError("the table \(new.name) changes its primary key, which needs a migration of its own")
    }
    // SQLite cannot drop a column that has an index.
    return old.indexes.filter { !new.indexes.contains($0) }.flatMap(dialect.dropping)
      + added.map { "ALTER TABLE \(new.name) ADD COLUMN \(definition(of: $0, in: dialect))" }
      + removed.map { "ALTER TABLE \(new.name) DROP COLUMN \($0.name)" }
      + new.indexes.filter { !old.indexes.contains($0) }.flatMap { dialect.creating($0, on: new) }
  }

  /// Foreign keys are deferred and have no actions: the services apply the delete rules, and the keys only prove that
  /// nothing was left dangling.
  private func definition(of column: TableDefinition.Column, in dialect: any DefinitionDialect) -> String {
    var words = [column.name, dialect.name(of: column.type)]
    if column.isNeverNull { words.append("NOT NULL") }
    if let table = column.references {
      words.append("REFERENCES \(table) DEFERRABLE INITIALLY DEFERRED")
    } else if column.isNeverNull, column.type == .integer {
      words.append("DEFAULT 0")
    }
    return words.joined(separator: " ")
  }

  /// The search tables, the counters and the rules that come and go with resources and relationships.
  private func bookkeeping(in dialect: any DefinitionDialect) -> [String] {
    func resources(of schema: Schema?, notIn other: Schema?) -> [Resource] {
      let otherTables = Set(other?.resources.map(\.storage.table) ?? [])
      return schema?.resources.filter { !otherTables.contains($0.storage.table) } ?? []
    }
    let (added, removed) = (resources(of: new, notIn: old), resources(of: old, notIn: new))
    let counters = added.map(Counter.lastID) + (old == nil ? [.lastChange, .forgottenChange] : [])
    let removedRelationships =
      Set(old?.relationships.map(\.storedName) ?? []).subtracting(new.relationships.map(\.storedName)).sorted()
    var statements = added.flatMap { dialect.creatingSearchTable($0.searchTable.text) }
    statements += counters.map { "INSERT INTO counters VALUES ('\($0.name)', 0)" }
    for resource in removed {
      statements.append("DROP TABLE \(resource.searchTable.text)")
      statements.append("DELETE FROM counters WHERE name = '\(Counter.lastID(resource).name)'")
    }
    return statements
      + removedRelationships.map { "DELETE FROM relationship_rules WHERE name = '\($0.replacing("'", with: "''"))'" }
  }
}
