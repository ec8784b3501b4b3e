import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Synchronization
import Testing

@testable import MarqueeAPI
@testable import MarqueeTransfer

struct PersonalImportTests {
  private static let diary =
    "Title,Year,imdbID,Directors,WatchedDate\nMill,1950,tt1,Cy Gamma,2020-01-04\nWell,1960,tt2,,2020-01-05\n"
  private let catalog: TestCatalog
  private let ann: Visitor

  init() throws {
    catalog = try TestCatalog()
    ann = try catalog.signUp("ann")
    catalog.post("/v1/films", ["title": "Mill", "releaseYear": 1950])
  }

  @Test func `a member's import stores private records, and changes no film`() throws {
    let before = catalog.get("/v1/films").json
    ann.importOwn(Self.diary)
    #expect(ann.diary == ["Mill 2020-01-04"])
    #expect(catalog.get("/v1/films").json == before)
    #expect(try [catalog.count("viewings"), catalog.signUp("bob").count("viewings")] == [0, 0])
  }

  @Test func `the unmatched rows can be imported by staff, and then sent again`() {
    let report = ann.importOwn(Self.diary)
    #expect(
      ["line", "title", "releaseYear", "imdbId"].map { report["unmatchedRows.0.\($0)"] } == [
        3, "Well", 1960, "tt0000002",
      ])
    #expect(report["unmatched"] == 1)
    catalog.upload(report["unmatchedRows"].text)
    #expect(ann.importOwn(Self.diary)["created.viewings"] == 1)
  }

  @Test func `an unmatched episode is listed with its series`() throws {
    let file = try SourceCaseTests.bytes(of: "trakt-two-pilots.json")
    catalog.upload(ann.importOwn(bytes: file)["unmatchedRows"].text)
    #expect(ann.importOwn(bytes: file)["created.viewings"] == 2)
    #expect(catalog.count("films", "episodeCount=1") == 2)
  }

  @Test func `a doubtful row is not stored, and names its candidate`() {
    let report = ann.importOwn("Title,Year,WatchedDate\nMill,1951,2020-01-04\n")
    #expect(report["unmatchedRows.0.candidates"] == [["id": 1, "title": "Mill", "releaseYear": 1950]])
    #expect(ann.diary == [])
  }

  @Test func `a choice gives every row with its key the chosen film, and changes no film`() throws {
    let file = "Title,Year,WatchedDate\nDie Mühle,1951,2020-01-04\nDie Mühle,1951,2020-02-04\nWell,1960,2020-03-04\n"
    let before = catalog.get("/v1/films").json
    let key = try #require(ann.importOwn(file)["unmatchedRows.0.key"].string)
    #expect(ann.importOwn(file, "choose=\(key):1")["unmatched"] == 1)
    #expect(ann.diary == ["Mill 2020-01-04", "Mill 2020-02-04"])
    #expect(catalog.get("/v1/films").json == before)
    #expect(ann.importOwn(file, "choose=\(key):1")["changeset"] == .null)
  }

  @Test func `choosing a series finds its episodes, and leaves the keys of another series as they were`() throws {
    catalog.post(
      "/v1/films", ["title": "Port", "titleType": "series", "episodes": [["seasonNumber": 1, "episodeNumber": 1]]])
    let file = "Title,Series,Season,Episode,WatchedDate\nPilot,Harbour,1,1,2020-01-04\nPilot,Bay,1,1,2020-01-05\n"
    let first = ann.importOwn(file)
    let key = try #require(first["unmatchedRows.0.seriesKey"].string)
    #expect(first["unmatchedRows.0.key"] != first["unmatchedRows.1.key"])
    let second = ann.importOwn(file, "choose=\(key):2")
    #expect(ann.diary == ["Episode 1 2020-01-04"])
    #expect(second["unmatchedRows.0.key"] == first["unmatchedRows.1.key"])
  }

  @Test func `a choice follows a merge, and is refused if its film is gone or its form is wrong`() throws {
    let key = try #require(ann.importOwn(Self.diary, "dryRun=true")["unmatchedRows.0.key"].string)
    #expect(ann.importOwn(Self.diary, "choose=\(key):99").status == 404)
    #expect(ann.importOwn(Self.diary, "choose=Well:1").status == 400)
    #expect(ann.diary == [])
    catalog.post("/v1/films", ["title": "Spring"])
    catalog.post("/v1/films/1/merge", ["from": [2]])
    ann.importOwn(Self.diary, "choose=\(key):2")
    #expect(ann.diary == ["Mill 2020-01-04", "Mill 2020-01-05"])
  }

  @Test func `two films of the import are not both taken for one of the catalog`() {
    let report = ann.importOwn("Title,Year,imdbID,WatchedDate\nMill,1950,tt1,2020-01-04\nMill,1950,tt2,2020-01-05\n")
    #expect([report["unmatched"], report["joined"]] == [2, 0])
    #expect(ann.diary == [])
  }

  @Test func `for staff it creates the missing films, and changes no stored one`() throws {
    let editor = try catalog.signUp("eve", role: .write)
    let report = editor.importOwn(Self.diary)
    #expect([report["created.films"], report["created.viewings"], report["unmatched"]] == [1, 2, 0])
    #expect(catalog.lines("films", "title", "imdbId", "version") == ["Mill - 1", "Well tt0000002 1"])
  }

  @Test(arguments: ["letterboxd", "trakt-two-pilots.json", "imdb-your-rating.csv", "trakt-export"])
  func `for staff it gives the records that the catalog's import gives`(name: String) throws {
    let other = try TestCatalog()
    let file = try SourceCaseTests.bytes(of: name)
    let rehearsed = catalog.importOwn(bytes: file, "dryRun=true")
    let report = catalog.importOwn(bytes: file)
    #expect(report["created"] == other.upload(bytes: file)["created"])
    #expect(rehearsed["created"] == report["created"])
    #expect(catalog.diary + catalog.scores == other.diary + other.scores)
    #expect(catalog.importOwn(bytes: file)["changeset"] == .null)
  }

  @Test(arguments: ["seriesId", "series"])
  func `a negative id of a series is not taken for a missing film`(key: String) {
    let report = catalog.importOwn(#"[{"title":"Tide","episode":1,"season":1,"\#(key)":-5,"my rating":7}]"#)
    #expect(report.status == 200)
    #expect(catalog.count("films", "seriesId.null=false") == 0)
  }

  @Test func `a dry run and a failed strict import store nothing`() {
    #expect(ann.importOwn(Self.diary, "dryRun=true")["created.viewings"] == 1)
    #expect(ann.importOwn(Self.diary, "strict=true").detail.contains("no such film"))
    #expect(ann.diary == [])
  }

  @Test func `it writes ordinary entries to the feed, and can be undone`() {
    let report = ann.importOwn(Self.diary)
    #expect(ann.get("/v1/changes?resource=viewings").records.map { $0["action"] } == ["created"])
    ann.undo(report.changeset)
    #expect(ann.diary == [])
  }

  @Test func `a file without personal records is refused with the remedy`() {
    #expect(ann.importOwn("title,year,mine\nMill,1950,9\n").detail.contains("map=COLUMN:ratings.score"))
    ann.importOwn("title,year,mine\nMill,1950,9\n", "map=mine:ratings.score")
    #expect(ann.scores == ["Mill 9"])
  }

  @Test func `an export of a whole catalog is refused`() {
    #expect(ann.importOwn(catalog.get("/v1/export").text).detail.contains("only an admin"))
  }

  @Test func `the files may have 64 MiB once unpacked`() {
    let large = "title\n" + String(repeating: "a", count: PersonalImport.sizeLimit)
    #expect(ann.importOwn(files: ["a.csv": large]).status == 413)
  }

  @Test func `a row of JSON may have 2 MiB`() {
    #expect(ann.importOwn(#"{"title":"\#(String(repeating: "a", count: 2 << 20))"}"#).detail.contains("over 2 MiB"))
  }

  @Test func `an import that would pass the quota stores nothing`() throws {
    _ = try catalog.store.writeAndWait(as: .housekeeping) { [id = ann.userID] in
      try $0.store.add(Usage(records: Usage.limit.records - 1), toUsageOf: id)
    }
    #expect(ann.importOwn("Title,WatchedDate\nMill,2020-01-04\nMill,2020-01-05\n").code == "quotaExceeded")
    #expect(ann.importOwn("Title,WatchedDate\nMill,2020-01-04\n")["created.viewings"] == 1)
  }

  @Test func `its progress can be followed, and its user's next import waits for its end`() {
    let writer = catalog.holdWriter()
    let answers = inParallel(2) { [ann] index -> [JSONValue] in
      guard index == 1 else { return [ann.importOwn(Self.diary)["created.viewings"]] }
      defer { writer.signal() }
      _ = eventually { ann.get("/v1/me/import")["stage"] == "storing" }
      return [ann.get("/v1/me/import")["total"], JSONValue(ann.importOwn(Self.diary).code)]
    }
    #expect(answers == [[1], [1, "busy"]])
    #expect(ann.get("/v1/me/import")["stage"] == "none")
  }

  // MARK: Several transactions

  private func longImport(onProgress: @escaping (PersonalImport.Progress) throws -> Void) throws -> JSONValue {
    catalog.upload("title\n" + (1...600).map { "Film \($0)\n" }.joined())
    let file = "Title,WatchedDate\n" + (1...600).map { "Film \($0),2020-01-04\n" }.joined()
    let viewer = Viewer(role: .member, userID: ann.userID)
    let schema = try catalog.store.read(as: viewer, within: .unlimited) { $0.schema }
    let job = try PersonalImport(
      .file(ImportFile(bytes: Array(file.utf8))), options: ImportOptions(for: schema) { _ in "" })
    job.transactionTime = .zero
    job.progress = onProgress
    return try job.run(
      in: catalog.store, as: WriteContext(by: viewer, role: .member, request: "a test", isPersonal: true))
  }

  @Test func `other writes go on between its transactions`() throws {
    let report = try longImport { progress in
      if progress.stage == .storing, progress.done == 200 { catalog.delete("/v1/films/601") }
    }
    #expect(report["changesets"]?.array?.count == 3)
    #expect([report.at("created.viewings"), report.at("warningCount")] == [599, 1])
  }

  @Test func `an import that is stopped says that a part is stored`() throws {
    let error = #expect(throws: CatalogError.self) {
      try longImport {
        if $0.stage == .storing, $0.done > 0 { throw CatalogError(.unavailable, "Stopped. Nothing was stored.") }
      }
    }
    #expect(
      error?.message { _ in "" } == "Stopped. A part of the import is stored. Importing the file again adds the rest.")
    #expect(ann.count("viewings") == 250)
  }

  // MARK: The catalog's import

  @Test func `the command gives the records to the user that it names, who can undo that`() throws {
    let folder = TemporaryFolder()
    let database = folder["c.db"]
    let file = folder.write("diary.csv", Self.diary.utf8)
    #expect(try Program.marquee("import", file, "--db", database, "--user", "ann").status == 1)
    _ = try Program.marquee("user", "ann", "--db", database)
    #expect(
      try Program.marquee("import", file, "--db", database, "--user", "ann").output.contains("undo --user 'ann' 1"))
    #expect(try Program.marquee("export", "--db", database).output.matches(of: /"userId":2/).count == 2)
    #expect(try Program.marquee("undo", "1", "--db", database, "--user", "ann").status == 0)
  }

  @Test func `a key's import gives the records to the owner, and the key can undo it`() throws {
    let key = try APIKey(name: "robot", role: .admin, secret: "secret")
    let catalog = try TestCatalog { $0.access = AccessPolicy(keys: [key], trustsLocal: true) }
    let robot = Visitor(catalog, token: "secret")
    let report = robot.upload(Self.diary)
    #expect(catalog.values("userId", of: "viewings") == [1, 1])
    robot.undo(report.changeset)
    #expect(catalog.count("films") == 0)
  }
}
