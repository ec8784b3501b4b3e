import MarqueeModel
import MarqueeServices

/// The table whose one row holds the catalog's own declarations.
package enum SchemaDocument {
  package static let table = "schema_document"
  /// Holds the schema that pending tables belong to. It exists only on PostgreSQL, and only while such tables do.
  static let pendingTable = "pending_schema"
  package static let revisionQuery = "SELECT revision FROM \(table)"
  /// The statement that gives the table its row.
  static let firstRow = "INSERT INTO \(table) VALUES (0, '\(OwnSchema().json(as: .stored).text)')"
}

extension Connection {
  /// The built-in declarations together with those that the catalog has stored.
  func storedSchema(beside builtIn: SchemaDeclaration) throws -> Schema {
    let found = try rows("SELECT revision, document FROM \(raw: SchemaDocument.table)") {
      (revision: try $0.integer(at: 0), text: try $0.text(at: 1))
    }
    guard found.count == 1 else { throw UnusableCatalog("the catalog has lost its schema; restore a backup") }
    return try OwnSchemaDecoder.schema(stored: found[0].text, revision: found[0].revision, beside: builtIn)
  }

  func store(_ own: OwnSchema) throws {
    try run(
      "UPDATE \(raw: SchemaDocument.table) SET revision = \(own.revision), document = \(own.json(as: .stored).text)")
  }
}
