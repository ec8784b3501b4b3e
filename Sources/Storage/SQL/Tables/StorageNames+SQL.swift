import MarqueeModel
import MarqueeServices

extension Resource {
  /// The resource's table. Its alias in queries is `a`.
  var table: SQL { SQL(raw: storage.table) }
  var searchTable: SQL { SQL(raw: storage.prefix + "_search") }
  /// The column by which the tables of its lists point at it.
  var reference: SQL { SQL(raw: storage.prefix + "_id") }

  /// The table with a row for each element of a list, which filters and counts use. The whole list is also stored in
  /// its record's row.
  func listTable(_ field: Field) -> SQL { SQL(raw: "\(storage.prefix)_\(field.column)") }

  /// The table with a row for each of a record's `NameKeys`.
  var nameKeyTable: SQL { SQL(raw: storage.prefix + "_name_keys") }
}

extension Junction {
  /// A link's list has a row here for each element, as a record's has.
  func listTable(_ field: Field) -> SQL { SQL(raw: "\(table)_\(field.column)") }
}

/// A junction's table and its two columns, as seen from one direction of the relationship. Queries call it `l`.
struct LinkColumns {
  let table: SQL
  let source: SQL
  let target: SQL

  init(_ junction: Junction, from end: Junction.End) {
    table = SQL(raw: junction.table)
    source = SQL(raw: junction.column(at: end))
    target = SQL(raw: junction.column(at: end.other))
  }

  /// Returns `nil` for a relationship that is not many-to-many.
  init?(_ relationship: Relationship) {
    guard case .junction(let junction, let end) = relationship.storage else { return nil }
    self.init(junction, from: end)
  }
}

extension Counter {
  var name: String {
    switch self {
    case .lastID(let resource): resource.storage.table
    case .lastChange: "changes"
    case .forgottenChange: "forgotten"
    case .schemaChanges: "schema"
    case .lastChangeset: "changesets"
    case .lastImportChange: "import_changes"
    }
  }
}

extension Change.Log {
  var table: SQL { self == .feed ? "changes" : "import_changes" }
}
