import MarqueeClient

/// Changes the copy's tables, and remembers what the server had there. So queries read one set of tables, and the
/// unsent writes can be taken off before a pull is stored.
///
///     try overlay.rewind()
///     try tables.store(page)
///     for write in try outbox.writesToReplay() { … overlay.put(record, in: "viewings") … }
struct Overlay {
  /// `relationship` is empty in the row for a record itself, and `json` is `null` if there was no such record.
  static let tables: [SQL] = [
    """
    CREATE TABLE originals (
      resource TEXT NOT NULL, id INTEGER NOT NULL, relationship TEXT NOT NULL, json TEXT NOT NULL,
      PRIMARY KEY (resource, id, relationship))
    """
  ]

  let tables: CopyTables
  private var database: Database { tables.database }

  func put(_ record: [String: JSON], id: Int, in resource: String) throws {
    try remember(id, in: resource, through: "") { try tables.record(id, in: resource) }
    try tables.put(record, in: resource)
  }

  func remove(_ id: Int, from resource: String) throws {
    try remember(id, in: resource, through: "") { try tables.record(id, in: resource) }
    try tables.remove(id, from: resource)
  }

  func changeLinks(
    removing removed: [Int], putting links: [CopyLink], of id: Int, in resource: String, through relationship: String
  ) throws {
    try remember(id, in: resource, through: relationship) {
      try tables.links(of: id, in: resource, through: relationship)
    }
    try tables.changeLinks(removing: removed, putting: links, of: id, in: resource, through: relationship)
  }

  /// The record as the server has it. It is `nil` if the record is there only through an unsent write.
  func original(_ id: Int, in resource: String) throws -> [String: JSON]? {
    let json = try database.value(
      "SELECT json FROM originals WHERE resource = \(resource) AND id = \(id) AND relationship = ''")
    return json == .null ? try tables.record(id, in: resource) : try json.decoded()
  }

  /// Removes a record from the server's state too.
  func discard(_ id: Int, from resource: String) throws {
    try database.execute("DELETE FROM originals WHERE resource = \(resource) AND id = \(id)")
    try tables.remove(id, from: resource)
  }

  /// Puts the server's state back.
  func rewind() throws {
    try database.forEachRow("SELECT resource, id, relationship, json FROM originals") { row in
      guard let resource = row[0].text, let id = row[1].integer, let relationship = row[2].text else { return }
      if !relationship.isEmpty {
        try tables.setLinks(try row[3].decoded(), of: id, in: resource, through: relationship)
      } else if let record = try row[3].decoded() as [String: JSON]? {
        try tables.put(record, in: resource)
      } else {
        try tables.remove(id, from: resource)
      }
    }
    try Self.forget(in: database)
  }

  /// For when the tables themselves are dropped.
  static func forget(in database: Database) throws { try database.execute("DELETE FROM originals") }

  private func remember(
    _ id: Int, in resource: String, through relationship: String, _ original: () throws -> some Encodable
  )
    throws
  {
    let isKnown = try database.value(
      "SELECT 1 FROM originals WHERE resource = \(resource) AND id = \(id) AND relationship = \(relationship)")
    guard isKnown == .null else { return }
    try database.execute(
      "INSERT INTO originals VALUES (\(resource), \(id), \(relationship), \(try JSON.text(of: original())))")
  }
}
