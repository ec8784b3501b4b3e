import MarqueeJSON
import Testing

/// What a merge keeps and reports, and how it meets undo and import.
@Suite struct MergingTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  @discardableResult
  private func merge(_ id: Int, into survivorID: Int, set values: JSONValue = .null) -> Answer {
    catalog.post("/v1/films/\(survivorID)/merge", ["from": [JSONValue(id)], "set": values])
  }

  @Test func `undoing an import spares what a merged duplicate also had`() {
    catalog.post("/v1/films", ["title": "Mill", "releaseYear": 1937])
    catalog.post("/v1/films", ["title": "The Mill", "rating": 8, "cast": [["name": "Ann Alpha"]]])
    let changeset = catalog.upload("title,year,rating,cast,tagline\nMill,1937,8,Ann Alpha,Grind!\n").changeset
    merge(2, into: 1)
    #expect(catalog.undo(changeset).code == "undoConflict")
    #expect(catalog.undo(changeset, "skipConflicts=true").status == 200)
    let film = catalog.get("/v1/films/1")
    #expect([film["rating"], film["castCount"], film["tagline"]] == [8, 1, .null])
  }

  @Test func `undoing a link spares it if a merged person was in the same cast`() {
    catalog.post("/v1/films", ["title": "Mill", "cast": [["name": "A. Alpha"]]])
    let changeset = catalog.post(
      "/v1/films/1/cast", catalog.post("/v1/people", ["name": "Ann Alpha"]).json["id"] ?? .null
    ).changeset
    catalog.post("/v1/people/2/merge", ["from": [1]])
    #expect(catalog.undo(changeset).code == "undoConflict")
  }

  @Test func `undoing a co-studio spares it if it was a merged duplicate's studio`() {
    catalog.post("/v1/films", ["title": "Mill", "studio": ["name": "Pixar"]])
    catalog.post("/v1/films", ["title": "Mill", "studio": ["name": "Laika"]])
    let changeset = catalog.send("PUT", "/v1/films/1/coStudios/2").changeset
    merge(2, into: 1)
    #expect(catalog.undo(changeset).code == "undoConflict")
  }

  @Test func `an edit can be undone after a merge if the duplicate's value would have lost anyway`() {
    for rating in [5, 7] as [JSONValue] { catalog.post("/v1/films", ["title": "Mill", "rating": rating]) }
    let changeset = catalog.patch("/v1/films/1", ["rating": 1]).changeset
    merge(2, into: 1)
    #expect(catalog.undo(changeset).status == 200)
    #expect(catalog.values("rating") == [5])
  }

  @Test func `undoing a merge again does not bring back a duplicate that was deleted meanwhile`() {
    for _ in 0..<2 { catalog.post("/v1/films", ["title": "Mill"]) }
    let merging = merge(2, into: 1).changeset
    let undo = catalog.undo(merging).changeset
    catalog.delete("/v1/films/2")
    catalog.undo(undo)
    #expect(catalog.undo(merging).code == "undoConflict")
    #expect(catalog.walkIDs("/v1/films") == [1])
  }

  @Test(arguments: [(true, 200), (false, 409)])
  func `a merge can be redone without its survivor only if that was deleted before the undo`(
    deletesFirst: Bool, status: Int
  ) {
    for _ in 0..<2 { catalog.post("/v1/films", ["title": "Mill"]) }
    let merging = merge(2, into: 1).changeset
    if deletesFirst { catalog.delete("/v1/films/1") }
    let undo = catalog.undo(merging, "skipConflicts=true").changeset
    if !deletesFirst { catalog.delete("/v1/films/1") }
    #expect(catalog.undo(undo).status == status)
  }

  @Test func `a merge whose redo skipped the duplicate can be undone again, or is refused`() throws {
    catalog.post("/v1/films", ["title": "Mill"])
    catalog.post("/v1/films", ["title": "The Mill", "rating": 8])
    let merging = merge(2, into: 1).changeset
    let undo = catalog.undo(merging).changeset
    catalog.patch("/v1/films/2", ["tagline": "Grind!"])
    #expect(catalog.undo(undo, "skipConflicts=true").status == 200)
    #expect(catalog.undo(merging).code == "undoConflict")
    #expect(catalog.undo(merging, "skipConflicts=true").status == 200)
    #expect(catalog.values("rating") == [.null, 8])
    #expect(try catalog.faults == [])
  }

  @Test func `the duplicate's studio becomes a co-studio`() {
    catalog.post("/v1/films", ["title": "Mill", "studio": ["name": "Pixar"]])
    catalog.post("/v1/films", ["title": "Mill", "studio": ["name": "Laika"]])
    #expect(merge(2, into: 1)["notKept"] == [])
    let film = catalog.get("/v1/films/1?include=studio,coStudios")
    #expect([film["studio.name"], film["coStudios.data.0.name"]] == ["Pixar", "Laika"])
  }

  @Test func `the answer lists each value that lost, on the record, its artwork and its links`() {
    let notes: JSONValue = [
      "to": "people", "kind": "manyToMany", "inverse": ["name": "liked", "count": "likedCount"],
      "link": ["note": ["kind": "text"]],
    ]
    catalog.declare(["films": ["relationships": ["fans": notes]]])
    for (year, poster, note) in [(1937, "https://a.test/1", "Good"), (1938, "https://a.test/2", "Bad")]
      as [(JSONValue, JSONValue, JSONValue)]
    {
      catalog.post(
        "/v1/films",
        [
          "title": "Mill", "releaseYear": year, "artwork": ["posterUrl": poster],
          "fans": [["name": "Ann", "link": ["note": note]]],
        ])
    }
    #expect(
      merge(2, into: 1)["notKept"] == [
        ["from": 2, "field": "artwork.posterUrl", "value": "https://a.test/2"],
        ["from": 2, "field": "fans.link.note", "value": "Bad", "linkedTo": 1],
        ["from": 2, "field": "releaseYear", "value": 1938],
      ])
  }

  @Test func `a value that the request chooses is no loss`() {
    catalog.post("/v1/films", ["title": "Mill", "releaseYear": 1937])
    catalog.post("/v1/films", ["title": "Mill", "releaseYear": 1938])
    #expect(merge(2, into: 1, set: ["releaseYear": 1938])["notKeptCount"] == 0)
  }

  @Test func `the answer to a merge can be sent back`() {
    for _ in 0..<2 { catalog.post("/v1/films", ["title": "Mill"]) }
    #expect(catalog.put("/v1/films/1", merge(2, into: 1).json).status == 200)
  }

  private func mergeTwoIDs() -> Int {
    catalog.post("/v1/films", ["title": "Mill", "imdbId": "tt9900001"])
    catalog.post("/v1/films", ["title": "Old Mill", "imdbId": "tt9900002"])
    return merge(2, into: 1).changeset
  }

  @Test(arguments: ["", "overwrite=true"])
  func `a row with the duplicate's id goes to the survivor, which keeps its own id`(options: String) {
    _ = mergeTwoIDs()
    let report = catalog.upload("title,imdbId,rating\nLe Moulin,tt9900002,8\n", options)
    #expect(report["created.films"] == 0)
    #expect(catalog.values("imdbId") == ["tt9900001"])
    #expect(catalog.values("rating") == [8])
  }

  @Test func `the duplicate's id leads to the survivor in a POST, and after an export`() throws {
    _ = mergeTwoIDs()
    let copy = try TestCatalog()
    copy.upload(catalog.get("/v1/export").text)
    for each in [catalog, copy] { #expect(each.post("/v1/films", ["imdbId": "tt9900002", "rating": 8]).id == 1) }
  }

  @Test func `after an undo the id is the duplicate's again`() {
    catalog.undo(mergeTwoIDs())
    catalog.delete("/v1/films/2")
    #expect(catalog.post("/v1/films", ["title": "New", "imdbId": "tt9900002"]).id == 3)
  }

  @Test func `the duplicate's unique value follows a conversion of its field`() {
    catalog.declare(["films": ["fields": ["code": ["kind": "text", "unique": true]]]])
    for code in ["a", "b"] as [JSONValue] { catalog.post("/v1/films", ["title": "Mill", "code": code]) }
    merge(2, into: 1)
    #expect(
      catalog.declare(["films": ["fields": ["code": ["kind": "integer", "values": ["a": 1, "b": 2]]]]]).status == 200)
    #expect(catalog.post("/v1/films", ["title": "Mill", "code": 2]).id == 1)
  }

  @Test func `an id that the survivor took leads nowhere once it is corrected, also after an export`() throws {
    catalog.post("/v1/films", ["title": "Mill"])
    catalog.post("/v1/films", ["title": "Old Mill", "imdbId": "tt9900002"])
    merge(2, into: 1)
    catalog.patch("/v1/films/1", ["imdbId": "tt9900001"])
    let copy = try TestCatalog()
    copy.upload(catalog.get("/v1/export").text)
    for each in [catalog, copy] { #expect(each.post("/v1/films", ["title": "New", "imdbId": "tt9900002"]).id == 3) }
  }

  @Test func `a bulk merge skips and reports a group whose lists would be too long`() throws {
    for start in [0, 60] {
      catalog.post(
        "/v1/films",
        ["title": "Mill", "releaseYear": 1937, "keywords": JSONValue((start..<start + 60).map { "word \($0)" })])
      catalog.post("/v1/films", ["title": "Well", "releaseYear": 1940, "rating": JSONValue(start / 60)])
    }
    let answer = catalog.send("POST", "/v1/films/duplicates/merge")
    #expect([answer["merged"], answer["skipped"], answer["skippedGroups.0.ids"]] == [1, 1, [1, 3]])
    #expect(answer["skippedGroups.0.detail"].string?.contains("keywords") == true)
    #expect(answer["notKept"] == [["from": 4, "field": "rating", "value": 1]])
    #expect(catalog.walkIDs("/v1/films") == [1, 2, 3])
    #expect(try catalog.faults == [])
  }

  @Test func `a bulk merge skips a group that would break a maximum`() {
    catalog.patch("/v1/relationships/film.characters", ["maximum": 1])
    for name in ["Ann", "Bob"] as [JSONValue] {
      catalog.post("/v1/films", ["title": "Mill", "releaseYear": 1937, "characters": [["name": name]]])
    }
    let answer = catalog.send("POST", "/v1/films/duplicates/merge")
    #expect([answer["merged"], answer["skipped"]] == [0, 1])
    #expect(answer.headers["Changeset"] == nil)
  }

  @Test func `dismissing a pair is a changeset, which can be undone and redone`() {
    for _ in 0..<2 { catalog.post("/v1/films", ["title": "Mill", "releaseYear": 1937]) }
    let dismissal = catalog.post("/v1/films/duplicates/dismiss", ["ids": [2, 1]]).changeset
    #expect(catalog.get("/v1/changesets/\(dismissal)")["summary"] == "Dismissed 1 pair.")
    #expect(catalog.post("/v1/films/duplicates/dismiss", ["ids": [1, 2]]).headers["Changeset"] == nil)
    let undo = catalog.undo(dismissal).changeset
    #expect(catalog.get("/v1/films/duplicates").records.count == 1)
    catalog.undo(undo)
    #expect(catalog.get("/v1/films/duplicates").records.count == 0)
  }
}
