import MarqueeArchives
import MarqueeJSON
import MarqueeSQL
import MarqueeServices
import Synchronization
import Testing

/// An import that declares fields or resources, with `keep` or as an export with an own schema.
@Suite struct ImportSchemaChangeTests {
  private struct Outage: Error {}

  private static let list = "title,Shelf,cast\nMill,B2,Ann Alpha\nPond,B3,Bob Beta\n"

  let database: WatchedDatabase
  let catalog: TestCatalog

  init() throws {
    database = WatchedDatabase(try TestCatalog.newDatabase())
    catalog = try TestCatalog(on: database) {
      $0.readTimeout = .seconds(10)
      $0.logError = { _ in }
    }
  }

  private func file(isExport: Bool) throws -> String {
    guard isExport else { return Self.list }
    let source = try TestCatalog()
    let copies: JSONValue = [
      "singular": "copy", "fields": ["name": ["kind": "text"]],
      "relationships": ["film": ["to": "films", "kind": "manyToOne", "inverse": "copies"]],
    ]
    try #require(source.patch("/v1/schema", ["resources": ["copies": copies]]).status == 200)
    try #require(source.upload(Self.list, "keep=true").status == 200)
    try #require(source.post("/v1/copies", ["name": "Disc", "filmId": 1]).status == 201)
    return source.get("/v1/export").text
  }

  /// Calls `interrupt` each time the import has stored a film's cast.
  private func whileStoring(_ interrupt: @escaping @Sendable () throws -> Void) {
    database.watch { sql, role in
      if !role.onlyReads, sql.text.hasPrefix("INSERT INTO film_cast") { try interrupt() }
    }
  }

  /// Every table and column, in the database's own words.
  private func storedColumns() throws -> [String] {
    let connection = try database.connect(as: .scanner)
    let query: SQL =
      connection.dialect.engine == .postgres
      ? "SELECT table_name || column_name FROM information_schema.columns WHERE table_schema = current_schema()"
      : "SELECT coalesce(sql, name) FROM sqlite_schema"
    return try connection.rows(query) { try $0.text(at: 0) }.sorted()
  }

  @Test(arguments: [false, true], ["", "&strict=true", "&dryRun=true"])
  func `reads go on meanwhile, and see the catalog as it was`(isExport: Bool, options: String) throws {
    let file = try file(isExport: isExport)
    let seen = Mutex<Set<String>>([])
    whileStoring { [catalog] in
      let answers = [catalog.get("/v1/films/count")["total"], catalog.get("/v1/schema?own=true")["resources"]]
      seen.withLock { _ = $0.insert(JSONValue.array(answers).text) }
    }
    #expect(catalog.upload(file, "keep=true" + options).status == 200)
    #expect(seen.withLock { $0 } == ["[0,{}]"])
    #expect(catalog.count("films") == (options.contains("dryRun") ? 0 : 2))
    #expect(try catalog.faults == [])
  }

  private func visibleState() -> [String] { ["/v1/schema", "/v1/changes", "/v1/export"].map { catalog.get($0).text } }

  private func failImport(of file: String) {
    whileStoring { throw Outage() }
    #expect(catalog.upload(file, "keep=true").status == 500)
    database.watch { _, _ in }
  }

  @Test(arguments: [false, true])
  func `a dry run leaves no column behind`(isExport: Bool) throws {
    let file = try file(isExport: isExport)
    let before = try storedColumns() + visibleState()
    #expect(catalog.upload(file, "keep=true&dryRun=true")["created.films"] == 2)
    #expect(try storedColumns() + visibleState() == before)
  }

  @Test(arguments: [false, true])
  func `a failure leaves nothing that can be seen, and the import can then be made`(isExport: Bool) throws {
    let file = try file(isExport: isExport)
    let before = visibleState()
    failImport(of: file)
    #expect(visibleState() == before)
    #expect(try catalog.faults == [])
    #expect(catalog.upload(file, "keep=true&dryRun=true")["created.films"] == 2)
    #expect(catalog.upload(file, "keep=true")["changeset"] == 1)
    #expect(catalog.values("shelf") == ["B2", "B3"])
    #expect(try catalog.faults == [])
  }

  @Test(arguments: ["", "&dryRun=true"])
  func `the rows of several batches all get the new field`(options: String) {
    let report = catalog.upload(bytes: SwellingFiles.listToKeep(films: 2100), "keep=true" + options)
    #expect(report["created.films"] == 2100)
    #expect(report["columns.Shelf"] == "shelf")
  }

  @Test func `a dry run reports what the import will do to stored records`() {
    catalog.upload("title,director\nMill,Cy Gamma\n")
    let reports = ["&dryRun=true", ""].map { catalog.upload(Self.list, "keep=true" + $0) }
    for member in ["created", "updated", "linked", "joined"] { #expect(reports[0][member] == reports[1][member]) }
    #expect(reports[0]["updated.films"] == 1)
  }

  @Test(arguments: [false, true])
  func `a failed import hinders no other write, and the next schema change clears it away`(isExport: Bool) throws {
    failImport(of: try file(isExport: isExport))
    #expect(catalog.post("/v1/films", ["title": "Weir"]).status == 201)
    let other = "title,Copies\nWeir,2\n"
    #expect(catalog.upload(other, "keep=true&dryRun=true")["updated.films"] == 1)
    #expect(catalog.upload(other, "keep=true")["updated.films"] == 1)
    #expect(try !storedColumns().contains { $0.hasPrefix("pending_schema") })
    #expect(try catalog.faults == [])
  }

  private static func shelf(_ options: JSONObject = [:]) -> JSONValue {
    var field = options
    field["kind"] = "text"
    return ["resources": ["films": ["fields": ["shelf": .object(field)]]]]
  }

  /// Imports an export that has this schema, and whose only film is invalid.
  private func failExport(declaring schema: JSONValue) throws {
    let source = try TestCatalog()
    try #require(source.patch("/v1/schema", schema).status == 200)
    try #require(source.post("/v1/films", ["title": "Mill"]).status == 201)
    try #require(catalog.upload(source.get("/v1/export").text.replacing(#""Mill""#, with: "null")).status == 422)
  }

  @Test func `a failed export does not make an existing field unique`() throws {
    try #require(catalog.patch("/v1/schema", Self.shelf()).status == 200)
    try failExport(declaring: Self.shelf(["unique": true]))
    for title in ["Pond", "Weir"] {
      #expect(catalog.post("/v1/films", ["title": .string(title), "shelf": "cellar"]).status == 201)
    }
  }

  @Test func `an existing field that a failed export would have made searched can be made so later`() throws {
    try #require(catalog.patch("/v1/schema", Self.shelf()).status == 200)
    try failExport(declaring: Self.shelf(["searched": true]))
    try #require(catalog.post("/v1/films", ["title": "Pond", "shelf": "cellar"]).status == 201)
    try #require(catalog.patch("/v1/schema", Self.shelf(["searched": true])).status == 200)
    #expect(catalog.get("/v1/films/count?q=cellar")["total"] == 1)
    #expect(try catalog.faults == [])
  }

  @Test func `records written after a failed export get the default of its new field when that is declared`() throws {
    let schema = Self.shelf(["searched": true, "required": true, "default": "cellar"])
    try failExport(declaring: schema)
    try #require(catalog.post("/v1/films", ["title": "Pond"]).status == 201)
    try #require(catalog.patch("/v1/schema", schema).status == 200)
    #expect(catalog.values("shelf") == ["cellar"])
    #expect(catalog.get("/v1/films/count?q=cellar")["total"] == 1)
    #expect(try catalog.faults == [])
  }

  @Test func `a column that failed twice as a number can then be kept as a text`() {
    for _ in 1...2 { failImport(of: "title,Shelf,cast\nMill,2,Ann Alpha\nPond,3,Bob Beta\n") }
    for _ in 1...2 { #expect(catalog.upload(Self.list, "keep=true").status == 200) }
    #expect(catalog.values("shelf") == ["B2", "B3"])
  }
}
