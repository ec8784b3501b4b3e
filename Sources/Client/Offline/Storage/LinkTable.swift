/// The table of one many-to-many relationship. It has the ids of both ends, and a column for each field of a link.
struct LinkTable {
  /// No field can have these names.
  static let ownerColumn = SQL(name: "owner id")
  static let memberColumn = SQL(name: "member id")

  /// The name of the resource that owns the links.
  let owner: String
  /// As the owner has it.
  let relationship: CopyRelationship
  let name: SQL
  let fieldNames: [[UInt8]]
  /// Takes the owner's id, the member's, and a value for each field.
  let insertion: SQL
  private let indexName: SQL

  init(_ relationship: CopyRelationship, of owner: CopyResource, prefix: String) {
    self.owner = owner.name
    self.relationship = relationship
    name = SQL(name: "\(prefix)\(owner.name).\(relationship.name)")
    indexName = SQL(name: "\(prefix)\(owner.name).\(relationship.name) by member")
    fieldNames = relationship.linkFields.map { Array($0.name.utf8) }
    let marks = [SQL](repeating: "?", count: 2 + relationship.linkFields.count)
    insertion = "INSERT OR REPLACE INTO \(name) VALUES (\(marks.joined(by: ", ")))"
  }

  var fields: [CopyField] { relationship.linkFields }

  var creation: SQL {
    let columns: [SQL] =
      ["\(Self.ownerColumn) INTEGER", "\(Self.memberColumn) INTEGER"] + fields.map { "\($0.column) \($0.columnType)" }
    let key: SQL = "PRIMARY KEY (\(Self.ownerColumn), \(Self.memberColumn))"
    return "CREATE TABLE \(name) (\(columns.joined(by: ", ")), \(key)) WITHOUT ROWID"
  }

  var indexing: SQL { "CREATE INDEX IF NOT EXISTS \(indexName) ON \(name) (\(Self.memberColumn))" }
}
