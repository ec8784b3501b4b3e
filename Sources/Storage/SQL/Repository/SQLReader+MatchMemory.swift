import MarqueeModel
import MarqueeServices

/// Reads the known rows, the records that were kept apart, and the synonyms.
extension SQLReader {
  final func hasKnownRows(of resource: Resource) throws -> Bool {
    try connection.integer("SELECT 1 FROM known_rows WHERE resource = \(resource.storage.table) LIMIT 1") == 1
  }

  final func recordID(of resource: Resource, knownBy fingerprint: Int) throws -> Int? {
    try connection.rows(
      "SELECT id FROM known_rows WHERE resource = \(resource.storage.table) AND fingerprint = \(fingerprint)"
    ) { try $0.integer(at: 0) }.first { try !resource.isOwned || record(resource, id: $0).map(viewer.owns) == true }
  }

  final func forEachKnownRow(of resource: Resource, _ visit: (KnownRow) throws -> Void) throws {
    try connection.stream(
      "SELECT fingerprint, id FROM known_rows k WHERE \(livesOn(in: resource)) ORDER BY id, fingerprint"
    ) {
      try visit(KnownRow(fingerprint: $0.integer(at: 0), id: $0.integer(at: 1)))
    }
  }

  final func forEachKeptApart(of resource: Resource, _ visit: (KeptApart) throws -> Void) throws {
    try connection.stream("SELECT id, list FROM kept_apart k WHERE \(livesOn(in: resource)) ORDER BY id, list") {
      try visit(KeptApart(id: $0.integer(at: 0), list: $0.integer(at: 1)))
    }
  }

  final func synonyms(of resource: Resource) throws -> [Synonym] {
    try connection.rows(
      "SELECT field, from_text, into_text FROM synonyms WHERE resource = \(resource.storage.table) ORDER BY field, from_key"
    ) { row -> Synonym? in
      guard let field = resource.field(withStableName: try row.text(at: 0)), field.takesSynonyms else { return nil }
      return Synonym(field: field, from: try row.text(at: 1), into: try row.text(at: 2))
    }.compactMap { $0 }
  }

  final func synonym(from text: String, in field: Field, of resource: Resource) throws -> String? {
    try connection.rows(
      """
      SELECT into_text FROM synonyms WHERE resource = \(resource.storage.table) AND field = \(field.stableName) \
      AND from_key = \(Column.uniqueKey(of: text))
      """
    ) { try $0.text(at: 0) }.first
  }

  /// Whether the row `k` is about a record that exists or has been merged. The rows of a deleted record stay, because
  /// an undo may bring it back.
  private func livesOn(in resource: Resource) -> SQL {
    """
    k.resource = \(resource.storage.table) AND (EXISTS (SELECT 1 FROM \(resource.table) a WHERE a.id = k.id) \
    OR EXISTS (SELECT 1 FROM merged_records m WHERE m.resource = k.resource AND m.id = k.id))
    """
  }
}

extension SQLWriter {
  func save(_ rows: [KnownRow], of resource: Resource) throws {
    let values: [SQL] = rows.map { "(\(resource.storage.table), \($0.fingerprint), \($0.id), \($0.changeset))" }
    try insert(
      values, into: "known_rows (resource, fingerprint, id, changeset)",
      onConflict: """
        (resource, fingerprint) DO UPDATE SET id = excluded.id, changeset = excluded.changeset \
        WHERE known_rows.id <> excluded.id
        """)
  }

  func forgetRows(joinedBy changeset: Int) throws {
    try connection.run("DELETE FROM known_rows WHERE changeset = \(changeset)")
  }

  func save(_ entries: [KeptApart], of resource: Resource) throws {
    let values: [SQL] = entries.map { "(\(resource.storage.table), \($0.id), \($0.list))" }
    try insert(values, into: "kept_apart (resource, id, list)", onConflict: "DO NOTHING")
  }

  func setSynonym(from: String, into: String?, in field: Field, of resource: Resource) throws {
    let table = resource.storage.table
    let key = Column.uniqueKey(of: from)
    try connection.run(
      "DELETE FROM synonyms WHERE resource = \(table) AND field = \(field.stableName) AND from_key = \(key)")
    guard let into else { return }
    try connection.run("INSERT INTO synonyms VALUES (\(table), \(field.stableName), \(key), \(from), \(into))")
  }

  private func insert(_ rows: [SQL], into table: SQL, onConflict: SQL) throws {
    var rest = rows[...]
    while !rest.isEmpty {
      // Two sizes of statement are enough, and keep the cache of statements small.
      let count = rest.count >= 200 ? 200 : 1
      try connection.run(
        "INSERT INTO \(table) VALUES \(Array(rest.prefix(count)).joined(", ")) ON CONFLICT \(onConflict)")
      rest = rest.dropFirst(count)
    }
  }
}
