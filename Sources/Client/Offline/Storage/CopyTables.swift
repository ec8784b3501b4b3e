/// One generation of the tables that hold a copy. A new download fills a new generation while the old one is queried.
///
///     let tables = CopyTables(database, schema: schema, generation: 2)
///     try database.transaction {
///       try tables.create()
///       try tables.store(page)
///     }
///
/// The name of each table starts with `copy` and the generation, as in `copy2.films`. No method opens a transaction.
struct CopyTables {
  let database: Database
  let schema: CopySchema
  let generation: Int
  let recordTables: [RecordTable]
  let linkTables: [LinkTable]

  init(_ database: Database, schema: CopySchema, generation: Int) {
    self.database = database
    self.schema = schema
    self.generation = generation
    let prefix = Self.prefix(of: generation)
    recordTables = schema.resources.map { RecordTable($0, prefix: prefix) }
    linkTables = schema.resources.flatMap { owner in
      owner.relationships.filter { $0.storage == .links && schema.holdsLinks(of: $0, from: owner) }.map {
        LinkTable($0, of: owner, prefix: prefix)
      }
    }
  }

  private static func prefix(of generation: Int) -> String { "copy\(generation)." }

  /// The indexes follow with the last page of the download, because building them at once is several times quicker.
  func create() throws {
    for statement in recordTables.map(\.creation) + linkTables.map(\.creation) { try database.execute(statement) }
  }

  /// A field that no record of the first page has is likely to stay rare. Its index costs next to nothing now, and would
  /// take a reading of the whole table later.
  func createIndexesOfRareFields() throws {
    for table in recordTables where try database.value("SELECT 1 FROM \(table.name) LIMIT 1") != .null {
      let statements = try table.indexing {
        try database.value("SELECT 1 FROM \(table.name) WHERE \($0) IS NOT NULL LIMIT 1") == .null
      }
      for statement in statements { try database.execute(statement) }
    }
  }

  func createMissingIndexes() throws {
    for statement in recordTables.flatMap({ $0.indexing { _ in true } }) + linkTables.map(\.indexing) {
      try database.execute(statement)
    }
  }

  /// Drops whatever tables a generation has, without knowing its schema.
  static func drop(generation: Int, in database: Database) throws {
    try database.dropTables(where: "name GLOB \(prefix(of: generation) + "*")")
  }

  func table(of resource: String) throws -> RecordTable {
    guard let table = recordTables.first(where: { $0.resource.name == resource }) else {
      throw StorageError.malformed("it holds no \(resource)")
    }
    return table
  }

  /// - Parameter relationship: Its name on the side that owns the links.
  func linkTable(of relationship: String, in resource: String) throws -> LinkTable {
    guard let table = linkTables.first(where: { $0.owner == resource && $0.relationship.name == relationship }) else {
      throw StorageError.malformed("it holds no links for '\(relationship)' of \(resource)")
    }
    return table
  }

  /// The ids of the records of referenced resources that nothing refers to any longer, by the name of their resource.
  /// Users are among them. A resource without such records has no entry.
  func unreferenced() throws -> [String: [Int]] {
    var found: [String: [Int]] = [:]
    for table in recordTables where table.resource.held == .referenced {
      let isUnused = references(to: table.resource).map { "NOT EXISTS (SELECT 1 FROM \($0) = a.id)" as SQL }
      let ids = try ids("SELECT id FROM \(table.name) a WHERE \((["1"] + isUnused).joined(by: " AND ")) ORDER BY id")
      if !ids.isEmpty { found[table.resource.name] = ids }
    }
    return found
  }

  /// Each column that keeps a referenced record in the copy, as `table WHERE column`.
  private func references(to target: CopyResource) -> [SQL] {
    let referrers = recordTables.filter { $0.resource.held == .whole || target.name == CopySchema.users }
    let keys = referrers.flatMap { table in
      table.resource.relationships.filter { $0.storage == .key && $0.target == target.name }.compactMap(\.key).map {
        "\(table.name) b WHERE b.\(SQL(name: $0))" as SQL
      }
    }
    let links = linkTables.filter { $0.relationship.target == target.name }
    return keys + links.map { "\($0.name) b WHERE b.\(LinkTable.memberColumn)" }
  }

  /// Runs a query whose first column is a stored id.
  func ids(_ query: SQL) throws -> [Int] { try database.rows(query).compactMap(\.first?.integer).map(StoredID.id) }
}
