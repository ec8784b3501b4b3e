import MarqueeModel
import MarqueeServices

/// Checks a catalog for damage, on one snapshot. It recomputes what is stored twice, such as counts, folded texts and
/// search documents, and checks what the tables do not enforce.
package struct Audit {
  /// Starts each fault that is a loop in a tree.
  package static let loopPrefix = "loops: "

  private let connection: any Connection
  private let tables: Tables
  private var faults: [String] = []

  /// - Parameters:
  ///   - builtIn: The schema to which the catalog's own declarations are added.
  ///   - listsLoops: Whether a loop in a tree counts. An older catalog may have one, which is no damage.
  package static func faults(
    in database: any MigratableDatabase, schema builtIn: Schema, listsLoops: Bool = true,
    within timeLimit: TimeLimit = .none
  ) throws -> [String] {
    let connection = try database.connect(as: .scanner)
    connection.timeLimit = timeLimit
    defer { connection.rollBack() }
    let stored = Result {
      _ = try connection.beginAtSchemaRevision()
      return try connection.storedSchema(beside: builtIn.builtIn)
    }
    // Look for damage first. If the schema cannot be read, damage is the more useful thing to report.
    let damage = try database.damage(
      on: connection, searchTables: (try? stored.get())?.resources.map(\.searchTable.text) ?? [])
    guard damage.isEmpty else { return damage }
    let schema = try stored.get()
    var audit = Audit(connection: connection, tables: Tables(schema))
    for relationship in schema.relationships { try audit.check(relationship) }
    for resource in schema.allResources { try audit.check(audit.tables[resource]) }
    for junction in schema.junctions { try audit.check(audit.tables[junction]) }
    try audit.checkAccounts()
    try audit.checkPictures()
    for tree in schema.relationships where tree.isTree && listsLoops { try audit.checkLoops(in: tree) }
    return audit.faults
  }

  private mutating func checkAccounts() throws {
    let schema = tables.schema
    if try connection.integer("SELECT 1 FROM users WHERE id = \(Viewer.ownerID) AND role = \(Role.admin.rawValue)") == 0
    {
      faults.append("users: the owner is missing, or is no admin")
    }
    for table in schema.resources.filter(\.isOwned).map(\.table) + ["sessions", "invitations", "pictures"] {
      try checkReferences(from: table, by: "user_id", to: .users, as: "users: a row of \(table.text)")
    }
    let counted = try connection.countedUsage(in: schema)
    let stored = try connection.rows("SELECT id, record_count, text_bytes FROM users") {
      (id: try $0.integer(at: 0), usage: Usage(records: try $0.integer(at: 1), textBytes: try $0.integer(at: 2)))
    }
    report(
      "counts: what they store is counted wrongly for users", stored.filter { $1 != counted[$0] ?? Usage() }.map(\.id))
    for relationship in schema.relationships where relationship.source.isOwned && relationship.target.isOwned {
      let ends: SQL = "\(relationship.source.table) a, \(relationship.target.table) b"
      try report(
        "users: \(relationship.qualifiedName) leads to another user's record from \(relationship.source.name)",
        """
        SELECT DISTINCT a.id FROM (\(relationship.selectingPairs)) p, \(ends) \
        WHERE a.id = p.source_id AND b.id = p.target_id AND a.user_id <> b.user_id
        """)
    }
  }

  private mutating func checkPictures() throws {
    let stored: SQL = "SELECT coalesce(sum(length(bytes)), 0) FROM picture_pieces WHERE picture = p.name"
    let damaged = try connection.rows(
      "SELECT name FROM pictures p WHERE byte_count <> (\(stored)) ORDER BY name LIMIT 5"
    ) { try $0.text(at: 0) }
    if !damaged.isEmpty { faults.append("pictures: the bytes are incomplete for \(damaged.joined(separator: ", "))") }
  }

  private mutating func checkLoops(in tree: Relationship) throws {
    guard let key = tree.key.map({ Column($0).value }) else { return }
    var parents: [Int: Int] = [:]
    try connection.stream("SELECT id, \(key) FROM \(tree.source.table) WHERE \(key) IS NOT NULL") { row in
      parents[try row.integer(at: 0)] = try row.integer(at: 1)
    }
    for loop in LoopFinder.loops(in: parents) {
      report(
        "\(Self.loopPrefix)\(tree.qualifiedName) leads in a loop; give one of these \(tree.source.name) another \(tree.name)",
        loop
      )
    }
  }

  private mutating func check(_ relationship: Relationship) throws {
    let source = relationship.source.table
    let target = relationship.target.table
    let rows: SQL
    let key: SQL
    switch relationship.storage {
    case .keyOnSource: return
    case .keyOnTarget(let field):
      rows = target
      key = Column(field).value
    case .part:
      rows = target
      key = "id"
    case .junction(let junction, let end):
      let links = LinkColumns(junction, from: end)
      rows = links.table
      key = links.source
    }
    try checkReferences(from: rows, by: key, to: relationship.source, as: "links: \(relationship.qualifiedName)")
    guard let counter = relationship.counter else { return }
    try report(
      "counts: \(counter.name) is wrong for \(relationship.source.name)",
      "SELECT a.id FROM \(source) a WHERE \(Column(counter, of: "a").value) <> (SELECT count(*) FROM \(rows) r WHERE r.\(key) = a.id)"
    )
  }

  private mutating func check(_ table: Table) throws {
    let resource = table.resource
    try checkDerivedValues(of: table)
    guard !resource.isPart else { return }
    for fields in resource.checkedCombinations {
      try report("values: \(fields.listedNames) repeats among \(resource.name)", resource.selectingRepeats(in: fields))
    }
    try report(
      "ids: the next free id is not above those of \(resource.name)",
      "SELECT id FROM \(resource.table) WHERE id > coalesce((SELECT value FROM counters WHERE name = \(Counter.lastID(resource).name)), 0)"
    )
    try report(
      "merges: a record that was merged still exists among \(resource.name)",
      "SELECT a.id FROM merged_records m, \(resource.table) a WHERE m.resource = \(resource.storage.table) AND a.id = m.id"
    )
    try checkReferences(from: resource.searchTable, by: "rowid", to: resource, as: "search index: an entry")
    for field in table.listFields {
      try checkReferences(
        from: resource.listTable(field), by: resource.reference, to: resource, as: "links: \(field.name)")
    }
  }

  /// Works out again each record's folded texts, list rows and search document.
  private mutating func checkDerivedValues(of table: Table) throws {
    let storedNames = table.storedNames
    let document: SQL =
      table.resource.isPart ? "NULL" : "(SELECT document FROM \(table.resource.searchTable) s WHERE s.rowid = a.id)"
    var invalid: [Int] = []
    var folding: [Int] = []
    var lists: [Int] = []
    var search: [Int] = []
    var names: [Int] = []
    var words: Set<String> = []
    let columns: SQL = "\(table.selectList), \(document), \(raw: storedNames.joined(separator: ", "))"
    try connection.stream("SELECT \(columns) FROM \(table.resource.table) a ORDER BY a.id") { [connection] row in
      let record = try table.layout.record(from: row)
      let end = table.layout.sources.count
      if row.values(in: end + 1..<end + 1 + storedNames.count) != table.storedValues(of: [record]) {
        folding.append(record.id)
      }
      if !zip(table.resource.fields, record.values).allSatisfy(Self.isAllowed) { invalid.append(record.id) }
      if row.value(at: end).text ?? "" != table.searchDocument(of: record) { search.append(record.id) }
      words.formUnion(SearchDocument.vocabulary(in: row.value(at: end).text ?? ""))
      if let nameKeys = table.resource.nameKeys {
        let stored = try connection.rows(
          "SELECT \(raw: nameKeys.field.column) FROM \(table.resource.nameKeyTable) WHERE \(table.resource.reference) = \(record.id)"
        ) { try $0.integer(at: 0) }
        if Set(stored) != Set(nameKeys.keys(of: record)) { names.append(record.id) }
      }
      for field in table.listFields {
        let stored = try connection.rows(
          "SELECT * FROM \(table.resource.listTable(field)) WHERE \(table.resource.reference) = \(record.id) ORDER BY position"
        ) { $0.values(in: 0..<5) }
        if stored != Table.listRows(record[field].list, ids: [record.id]) { lists.append(record.id) }
      }
    }
    report("values: a field has a value that it does not take, for \(table.resource.name)", invalid)
    report("text: the folded form is wrong for \(table.resource.name)", folding)
    report("text: the name keys are wrong for \(table.resource.name)", names)
    report("lists: the stored elements are wrong for \(table.resource.name)", lists)
    report("search index: the entry is wrong or missing for \(table.resource.name)", search)
    guard try SearchWords.count(on: connection) < SearchWords.limit,
      let word = try SearchWords.missing(words.sorted(), of: table.resource, on: connection).first
    else { return }
    faults.append("search index: words such as \(word.quoted) are missing for \(table.resource.name)")
  }

  /// Works out again each link's folded texts and list rows. Faults are reported by the link's owner.
  private mutating func check(_ table: LinkTable) throws {
    let junction = table.junction
    let shown = [Junction.End.owner, .member].map(junction.column) + junction.fields.map(\.column)
    var owners: Set<Int> = []
    var elementCount: Int = 0
    try connection.stream(
      SQL(raw: "SELECT \((shown + table.storedNames).joined(separator: ", ")) FROM \(junction.table)")
    ) { [connection] row in
      let link = try table.link(from: row)
      var isSound =
        row.values(in: shown.count..<shown.count + table.storedNames.count) == table.storedValues(of: [link])
        && zip(junction.fields, link.values).allSatisfy(Self.isAllowed)
      for field in table.listFields {
        let stored = try connection.rows(table.selectingElements(of: field, at: link.key)) { $0.values(in: 0..<6) }
        if stored != Table.listRows(link[field].list, ids: [link.key.ownerID, link.key.memberID]) { isSound = false }
        elementCount += stored.count
      }
      if !isSound { owners.insert(link.key.ownerID) }
    }
    report(
      "links: the stored fields of '\(junction.name)' are wrong for \(junction.resource(at: .owner).name)",
      Array(owners))
    let storedCounts = try table.listFields.map {
      try connection.integer("SELECT count(*) FROM \(junction.listTable($0))")
    }
    if storedCounts.reduce(0, +) != elementCount {
      faults.append("lists: '\(junction.name)' has elements of links that are gone")
    }
  }

  /// Whether a stored value satisfies the declaration of an own field. The tables do not enforce those declarations,
  /// because a catalog can change them.
  private static func isAllowed(_ field: Field, _ value: Value) -> Bool {
    guard field.isOwn, field.isWritable else { return true }
    return value.isSet ? (try? field.value(from: field.json(of: value))) == value : !field.isRequired
  }

  private mutating func checkReferences(from rows: SQL, by key: SQL, to resource: Resource, as subject: String) throws {
    let isMissing: SQL =
      "r.\(key) IS NOT NULL AND NOT EXISTS (SELECT 1 FROM \(resource.table) a WHERE a.id = r.\(key))"
    try report(
      "\(subject) points at missing \(resource.name)", "SELECT DISTINCT r.\(key) FROM \(rows) r WHERE \(isMissing)")
  }

  private mutating func report(_ fault: String, _ query: SQL) throws {
    report(fault, try connection.rows(query) { try $0.integer(at: 0) })
  }

  private mutating func report(_ fault: String, _ ids: [Int]) {
    guard !ids.isEmpty else { return }
    let named = ids.sorted().prefix(5).map(String.init).joined(separator: ", ")
    faults.append("\(fault): \(named)\(ids.count > 5 ? " and \(ids.count - 5) more" : "")")
  }
}
