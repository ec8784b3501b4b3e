import MarqueeJSON
import MarqueeSQL
import Testing

/// An export is loaded into a catalog whose records have all been deleted.
@Suite struct ExportReloadTests {
  private let catalog: TestCatalog
  private let export: String
  private let firstChangeset: Int
  private let position: Int

  init() throws {
    export = try TestCatalog.sample().get("/v1/export").text
    catalog = try TestCatalog()
    firstChangeset = catalog.post("/v1/films", ["title": "Glacier"], headers: ["Idempotency-Key": "k"]).changeset
    for number in 2...12 { catalog.post("/v1/films", ["title": "Film \(number)"]) }
    try #require(catalog.post("/v1/films/1/merge", ["from": [2]]).status == 200)
    try #require(catalog.post("/v1/films/duplicates/dismiss", ["ids": [3, 4]]).status == 204)
    try #require(catalog.patch("/v1/relationships/film.crew", ["maximum": 3]).status == 200)
    try #require(catalog.delete("/v1/films?all=true").status == 200)
    position = catalog.get("/v1/changes")["latest"].integer ?? 0
  }

  @Test func `the next export is the one that was loaded`() throws {
    #expect(catalog.upload(export).status == 200)
    #expect(catalog.get("/v1/export").text == export)
    #expect(try catalog.faults == [])
  }

  @Test func `the earlier history, answers and words are gone`() throws {
    let loading = catalog.upload(export).changeset
    #expect(catalog.walkIDs("/v1/changesets") == [loading])
    #expect(catalog.undo(firstChangeset).status == 404)
    #expect(catalog.post("/v1/films", ["title": "Up"], headers: ["Idempotency-Key": "k"]).id == 9)
    let connection = try catalog.database.connect(as: .reader)
    #expect(try connection.integer("SELECT count(*) FROM search_words WHERE word = 'glacier'") == 0)
  }

  @Test(arguments: [false, true])
  func `every follower of the feed is told to start again`(isEmpty: Bool) throws {
    catalog.upload(isEmpty ? try TestCatalog().get("/v1/export").text : export)
    #expect(catalog.get("/v1/changes?after=\(position - 1)").status == 410)
    #expect(catalog.get("/v1/changes?after=\(position)").records.last?["action"] == "imported")
  }

  @Test func `a rule that the export does not name is back at its default`() {
    catalog.upload(export.split(separator: "\n").filter { !$0.contains("film.crew") }.joined(separator: "\n"))
    #expect(catalog.get("/v1/relationships/film.crew")["maximum"] == .null)
  }

  @Test func `a dry run and a load that fails forget nothing`() {
    #expect(catalog.upload(export, "dryRun=true").status == 200)
    #expect(catalog.upload(export.replacing("\"otherId\":4", with: "\"otherId\":44")).status == 422)
    #expect(catalog.get("/v1/changesets/\(firstChangeset)").status == 200)
  }
}
