import MarqueeAPI
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Testing

@Suite struct HistoryTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.sample() }

  @Test func `a write that changes something is a changeset, and the feed names it`() {
    let answer = catalog.patch("/v1/films/1", ["rating": 8, "cast": [["name": "Tom Hanks"]]])
    let changeset = catalog.get("/v1/changesets/\(answer.changeset)")
    #expect(changeset["request"] == "PATCH /v1/films/1")
    #expect(changeset["summary"] == "Created 1 person; changed 1 film; made 1 link.")
    let changes = catalog.changes(of: answer.changeset)
    #expect(changes.map { $0["version"] } == [2, 1, 2])
    #expect(changes == Array(catalog.walk("/v1/changes").suffix(3)))
    #expect(catalog.patch("/v1/films/1", ["rating": 8]).headers["Changeset"] == nil)
    #expect(catalog.patch("/v1/films/1?dryRun=true", ["rating": 9]).headers["Changeset"] == nil)
  }

  @Test func `a record's history has its imports too, newest first`() {
    let imported = catalog.upload("title,year\nCars,2006\nUp,2009\nBrave,2012\nToy Story,1995\n", "set=rating:8")
      .changeset
    let patched = catalog.patch("/v1/films/10", ["rating": 9]).changeset
    #expect(catalog.walkIDs("/v1/changesets?resource=films&id=10&limit=1") == [patched, imported])
    #expect(catalog.walkIDs("/v1/changesets?resource=films&id=1") == [imported, 8])
    #expect(catalog.walkIDs("/v1/changesets?resource=studios") == [3, 2, 1])
    let changes = catalog.changes(of: imported)
    #expect(changes.map { $0["id"] } == [1, 9, 10, 11])
    #expect(changes.map { $0["after"] } == [["rating": 8], .null, .null, .null])
  }

  @Test func `a cascade comes back with its ids, links and order, and versions keep rising`() throws {
    catalog.put("/v1/films/2/characters/1", ["billing": 9])
    let before = catalog.lastingContents
    let deletion = catalog.delete("/v1/studios/1?rule=cascade").changeset
    #expect(catalog.undo(deletion, "dryRun=true").status == 200 && catalog.count("films") == 5)
    let undo = catalog.undo(deletion)
    #expect(undo.changeset == undo.id)
    #expect(catalog.lastingContents == before)
    #expect(catalog.get("/v1/films/2")["version"] == 3)
    #expect(catalog.get("/v1/changesets/\(deletion)")["undoneBy"] == JSONValue(undo.id))
    #expect(catalog.undo(deletion).code == "undoConflict")
  }

  @Test func `an import is undone and redone whole, and followers are told to read again`() throws {
    catalog.patch("/v1/films/1", ["imdbId": "tt1", "genres": ["Comedy"]])
    let before = catalog.lastingContents
    let rows =
      "title,year,genres,studio,character,actor\nToy Story,1995,Family,Pixar,Rex,Wallace Shawn\nCoraline,2009,,Laika,Woody,Tom Hanks\n"
    let imported = catalog.upload(rows).changeset
    let after = catalog.lastingContents
    let undo = catalog.undo(imported)
    #expect(catalog.lastingContents == before)
    #expect(catalog.walk("/v1/changes").last?["action"] == "imported")
    let redo = catalog.undo(undo.id)
    #expect(catalog.lastingContents == after)
    catalog.undo(redo.id)
    #expect(catalog.lastingContents == before)
    #expect(try catalog.faults == [])
  }

  @Test func `later work is named, and skipping it keeps a changed record whole`() throws {
    let imported = catalog.upload(
      "title,studio,actor\nCoraline,Laika,Dakota Fanning\nCars,,Owen Wilson\nUp,,Ed Asner\n"
    ).changeset
    let later = [catalog.patch("/v1/films/9", ["rating": 8]), catalog.put("/v1/films/1/cast/3")].map(\.changeset)
    let refusal = catalog.undo(imported)
    #expect(refusal.code == "undoConflict")
    #expect(refusal["changesets"] == JSONValue(ids: later))
    #expect(catalog.undo(imported, "skipConflicts=true")["skippedCount"] == 4)
    #expect(catalog.get("/v1/films/9?include=studio,cast")["cast.data.0.name"] == "Dakota Fanning")
    #expect([catalog.count("films"), catalog.count("people"), catalog.count("studios")] == [9, 2, 4])
    #expect(try catalog.faults == [])
  }

  @Test func `a field that was changed and changed back is still later work`() {
    let changesets = [7, 8, 7].map { catalog.patch("/v1/films/1", ["rating": $0]).changeset }
    catalog.patch("/v1/films/1", ["director": "John Lasseter"])
    #expect(catalog.undo(changesets[0]).code == "undoConflict")
    #expect(changesets.reversed().map { catalog.undo($0).status } == [200, 200, 200])
    #expect(
      catalog.get("/v1/films/1?fields=rating,director").json == ["id": 1, "rating": .null, "director": "John Lasseter"])
  }

  @Test func `an undo that would break a unique value or a bound stores nothing`() {
    let (studio, link) = (
      catalog.delete("/v1/studios/3").changeset, catalog.delete("/v1/films/2/characters/3").changeset
    )
    let taker = catalog.post("/v1/studios", ["name": "Empty"]).changeset
    catalog.patch("/v1/relationships/film.characters", ["maximum": 2])
    let before = catalog.contents
    #expect(catalog.undo(studio)["changesets"] == [JSONValue(taker)])
    #expect(catalog.undo(link).code == "cardinality")
    #expect(catalog.contents == before)
  }

  @Test func `a change of the schema is listed but not undone, and earlier changes follow its renames`() throws {
    let catalog = try TestCatalog.shelf()
    let (patch, deletion) = (
      catalog.patch("/v1/films/2", ["shelf": "Z"]).changeset, catalog.delete("/v1/films/1").changeset
    )
    let rename = catalog.declare([
      "films": ["fields": ["rack": ["originalName": "shelf"], "shelf": ["kind": "integer"]]],
      "discs": ["originalName": "copies"],
    ])
    #expect(catalog.undo(rename.changeset).code == "undoConflict")
    #expect([catalog.undo(deletion).status, catalog.undo(patch).status] == [200, 200])
    #expect(catalog.get("/v1/films?id=1,2").records.map { $0["rack"] } == ["A1", "a1"])
    #expect(catalog.count("discs", "filmId=1") == 2)
    #expect(catalog.walkIDs("/v1/changesets?resource=discs&id=1").count == 3)
    let second = catalog.delete("/v1/films/1").changeset
    let removal = catalog.declare(field: "rack", .null, "discard=true").changeset
    #expect(catalog.undo(second)["changesets"] == [JSONValue(removal)])
    #expect(catalog.undo(second, "skipConflicts=true").status == 200 && catalog.count("discs") == 3)
    #expect(try catalog.faults == [])
  }

  @Test func `an undo that skipped something can be tried again`() {
    let created = catalog.post("/v1/films", ["title": "Up"]).changeset
    let patched = catalog.patch("/v1/films?id=1,9", ["rating": 8]).changeset
    #expect(catalog.undo(created, "skipConflicts=true").code == "undoConflict")
    let later = catalog.patch("/v1/films/9", ["rating": 9]).changeset
    catalog.undo(catalog.undo(patched, "skipConflicts=true").id)
    #expect([later, patched, created].map { catalog.undo($0).status } == [200, 200, 200])
    #expect([catalog.count("films"), catalog.count("films", "rating.null=false")] == [8, 0])
  }

  @Test func `a later merge is later work, and a merge is not redone into a deleted record`() {
    let earlier = [catalog.put("/v1/films/8/characters/1"), catalog.upload("title,rating\nA Toy Tale,1\n")].map(
      \.changeset)
    let merge = catalog.post("/v1/films/1/merge", ["from": [8, 9]]).changeset
    #expect(earlier.map { catalog.undo($0)["changesets"] } == [[JSONValue(merge)], [JSONValue(merge)]])
    let undo = catalog.undo(merge).id
    catalog.delete("/v1/films/1")
    catalog.undo(undo, "skipConflicts=true")
    #expect(catalog.count("films", "id=8,9") == 2)
  }

  @Test func `values come back in the kind that their field has now`() {
    catalog.declare(field: "discs", ["kind": "text"])
    for (id, discs) in [(5, "2"), (6, "some")] { catalog.patch("/v1/films/\(id)", ["discs": .string(discs)]) }
    let deletions = [5, 6].map { catalog.delete("/v1/films/\($0)").changeset }
    catalog.declare(field: "discs", ["kind": "integer"])
    catalog.undo(deletions[0])
    #expect(catalog.undo(deletions[1]).detail.contains("had 'some' as its discs"))
    catalog.undo(deletions[1], "skipConflicts=true")
    #expect(catalog.get("/v1/films?id=5,6").records.map { $0["discs"] } == [2, .null])
  }

  @Test func `history needs the write role, and an undo the role of its changeset`() throws {
    let keys = try Role.allCases.map { try APIKey(name: "\($0.rawValue)-key", role: $0, secret: $0.rawValue) }
    let catalog = try TestCatalog { $0.access = AccessPolicy(keys: keys) }
    func send(_ method: String, _ target: String, as role: String, _ body: String = "") -> Answer {
      catalog.send(method, target, bytes: Array(body.utf8), headers: ["Authorization": "Bearer \(role)"])
    }
    let imported = send("POST", "/v1/import", as: "admin", "title\nUp\n").changeset
    #expect(send("GET", "/v1/changesets", as: "read").status == 403)
    #expect(send("GET", "/v1/changesets", as: "write")["data.0.by"] == "admin-key")
    #expect(send("POST", "/v1/changesets/\(imported)/undo", as: "write").status == 403)
    let undo = send("POST", "/v1/changesets/\(imported)/undo", as: "admin")
    #expect(send("POST", "/v1/changesets/\(undo.id)/undo", as: "write").status == 403)
  }

  @Test func `history expires with the feed`() throws {
    let imported = catalog.upload("title\nUp\n").changeset
    _ = try catalog.store.writeAndWait(as: .housekeeping) {
      try UnitOfWork($0.store, context: $0.context, now: $0.now + Change.retention + 1).forgetExpired()
    }
    #expect(catalog.walkIDs("/v1/changesets") == [])
    #expect(catalog.undo(imported).code == "notFound")
  }
}
