import Foundation
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Synchronization
import Testing

@Suite struct OwnedRecordTests {
  private let catalog: TestCatalog
  private let ann: Visitor
  private let bob: Visitor

  /// Ann's rating 1 is private, and her rating 2 is shared.
  init() throws {
    catalog = try TestCatalog.sample()
    ann = try catalog.signUp("ann")
    bob = try catalog.signUp("bob")
    try #require(ann.post("/v1/ratings", ["filmId": 1, "score": 9, "review": "secret"]).status == 201)
    try #require(ann.post("/v1/ratings", ["filmId": 2, "score": 4, "shared": true]).status == 201)
  }

  @Test func `a private record is a 404 to everyone else, admins too`() {
    #expect([ann, bob, catalog].map { (client: any Client) in client.get("/v1/ratings/1").status } == [200, 404, 404])
    #expect(bob.get("/v1/ratings/2?include=user")["user"] == ["id": JSONValue(ann.userID), "name": "ann"])
  }

  @Test func `only its user changes a shared record, but an admin may take it down`() {
    #expect([bob.patch("/v1/ratings/2", ["score": 4]), bob.delete("/v1/ratings/2")].map(\.status) == [403, 403])
    #expect(catalog.patch("/v1/ratings/2", ["shared": false, "score": 1]).status == 403)
    #expect(catalog.patch("/v1/ratings/2", ["shared": false]).status == 204)
    #expect(ann.get("/v1/ratings/2")["shared"] == false)
  }

  @Test func `undoing an unshare does not show what was written since`() {
    let unshare = catalog.patch("/v1/ratings/2", ["shared": false]).changeset
    ann.patch("/v1/ratings/2", ["review": "secret"])
    catalog.undo(unshare)
    #expect(bob.get("/v1/ratings/2").status == 404)
  }

  @Test func `a record cannot be given to another user`() {
    #expect(bob.post("/v1/ratings", ["filmId": 3, "userId": JSONValue(ann.userID)]).places == ["/userId"])
    #expect(ann.post("/v1/ratings", ["filmId": 1, "userId": JSONValue(bob.userID)]).places == ["/userId"])
    #expect(ann.put("/v1/ratings/2", ann.get("/v1/ratings/2?include=user,film").json).status == 200)
  }

  @Test func `a bulk write takes only the caller's records unless it says whose`() {
    bob.post("/v1/ratings", ["filmId": 2])
    #expect(bob.delete("/v1/ratings?userId=\(ann.userID)").status == 403)
    #expect(bob.delete("/v1/ratings?all=true")["deleted.ratings"] == 1)
    #expect(catalog.delete("/v1/ratings?userId=\(ann.userID)")["deleted.ratings"] == 1)
    #expect(ann.get("/v1/ratings").ids == [1])
  }

  @Test func `each user has one rating for a film, and posting another changes it`() {
    #expect(bob.post("/v1/ratings", ["filmId": 2]).status == 201)
    let again = ann.post("/v1/ratings", ["film": ["title": "Toy Story"], "score": 10])
    #expect([again["id"], again["score"], again["review"]] == [1, 10, "secret"])
    #expect(ann.patch("/v1/ratings/2", ["filmId": 1]).code == "duplicate")
    #expect(ann.patch("/v1/ratings/2", ["film": .null]).places == ["/filmId"])
  }

  @Test func `a member's graph links a film, and never creates or changes one`() {
    let before = catalog.get("/v1/films/6").json
    #expect(bob.post("/v1/viewings", ["film": ["title": "Брат", "tagline": "Mine"]])["filmId"] == 6)
    #expect(bob.post("/v1/lists", ["name": "A", "films": [6, ["title": "Unknown"]]]).status == 403)
    #expect(catalog.get("/v1/films/6").json == before)
  }

  @Test func `the catalog's side of the relationship cannot be written`() {
    #expect(catalog.patch("/v1/films/2", ["ratings": []]).places == ["/ratings"])
    #expect(catalog.post("/v1/films/2/lists", ["name": "A"]).status == 405)
    #expect(catalog.patch("/v1/relationships/film.ratings", ["maximum": 1]).status == 422)
  }

  @Test func `others follow a record in the feed only while it is shared, and without its values`() {
    ann.patch("/v1/ratings/1", ["shared": true])
    ann.patch("/v1/ratings/2", ["shared": false])
    ann.patch("/v1/ratings/2", ["score": 5])
    let entries = catalog.get("/v1/changes?resource=ratings").records.map { [$0["id"], $0["action"], $0["after"]] }
    #expect(
      entries == [[2, "created", JSONValue.null], [1, "created", JSONValue.null], [2, "deleted", JSONValue.null]])
    #expect(ann.get("/v1/changes?resource=ratings")["data.4.after"] == ["score": 5])
  }

  @Test func `a private changeset is seen and undone only by its author`() {
    let id = ann.delete("/v1/ratings/1").changeset
    #expect([bob.undo(id), catalog.undo(id), catalog.get("/v1/changesets/\(id)")].map(\.status) == [404, 404, 404])
    #expect(ann.undo(id).status == 200)
    #expect(ann.get("/v1/ratings/1")["review"] == "secret")
  }

  @Test func `a changeset that also changes the catalog says nothing of its author's own records`() throws {
    let sam = try catalog.signUp("sam", role: .write)
    let id = sam.post("/v1/viewings", ["film": ["title": "New"], "note": "secret"]).changeset
    let shown = catalog.get("/v1/changesets/\(id)").text + catalog.get("/v1/changesets/\(id)/changes").text
    #expect(!shown.contains("viewing"))
    #expect(catalog.undo(id).code == "undoConflict")
    #expect(sam.undo(id).status == 200)
  }

  @Test func `the history does not show a filter on private records`() {
    catalog.post("/v1/viewings", ["filmId": 3, "note": "secret"])
    let id = catalog.patch("/v1/films?viewings.note.contains=secret", ["rating": 1]).changeset
    #expect(catalog.get("/v1/changesets/\(id)")["request"] == "PATCH /v1/films")
  }

  @Test func `another user's record stops a delete, until an admin discards it`() throws {
    bob.post("/v1/lists", ["name": "A", "films": [["id": 1, "link": ["note": "secret"]], 3]])
    let sam = try catalog.signUp("sam", role: .write)
    let before = catalog.lastingContents
    let refusal = catalog.delete("/v1/studios/1?rule=cascade")
    #expect([refusal["code"], refusal["records"]] == ["deleteDenied", .absent])
    #expect(sam.delete("/v1/films/1?discard=true").status == 403)
    let id = catalog.delete("/v1/films/1?discard=true").changeset
    #expect([ann.count("ratings"), bob.get("/v1/lists/1")["filmCount"].integer] == [1, 1])
    #expect(!catalog.changes(of: id).map(\.text).joined().contains("secret"))
    #expect([sam.undo(id), catalog.undo(id)].map(\.status) == [403, 200])
    #expect(catalog.lastingContents == before)
    #expect(try catalog.faults == [])
  }

  @Test func `the caller's own records follow the delete rules`() {
    catalog.post("/v1/viewings", ["filmId": 5])
    #expect(catalog.delete("/v1/films/5").code == "deleteDenied")
    #expect(catalog.delete("/v1/films/5?rule=cascade")["deleted.viewings"] == 1)
  }

  @Test func `a merge makes one private rating of two, and its undo restores both`() throws {
    ann.patch("/v1/ratings/1", ["ratedOn": "2026-01-01", "liked": true])
    ann.patch("/v1/ratings/2", ["ratedOn": "2026-02-01", "review": "public"])
    bob.post(
      "/v1/lists", ["name": "A", "films": [["id": 2, "link": ["note": "two"]], ["id": 1, "link": ["note": "one"]]]])
    let before = catalog.lastingContents
    let merge = catalog.post("/v1/films/1/merge", ["from": [2]])
    #expect(!merge.text.contains(/ratings|lists|secret/))
    let fields = ["filmId", "score", "liked", "review", "shared"]
    #expect(ann.get("/v1/ratings").records.map { fields.map($0.at) } == [[1, 4, true, "public\n\nsecret", false]])
    #expect(bob.get("/v1/lists/1/films").records.map { $0.at("link.note") } == ["one\n\ntwo"])
    let undo = catalog.undo(merge.changeset)
    #expect(catalog.lastingContents == before)
    #expect(catalog.undo(undo["id"].integer ?? 0).status == 200)
    #expect(ann.get("/v1/ratings").ids == [2])
    #expect(try catalog.faults == [])
  }

  /// Merges the films of Ann's two ratings, after she has reviewed and shared both.
  private func mergeRatedFilms() -> Int {
    ann.patch("/v1/ratings/1", ["review": "first", "shared": true, "ratedOn": "2026-01-01"])
    ann.patch("/v1/ratings/2", ["review": "second", "ratedOn": "2026-02-01"])
    return catalog.post("/v1/films/1/merge", ["from": [2]]).changeset
  }

  @Test(arguments: [("DELETE", nil), ("PATCH", ["shared": false])] as [(String, JSONValue?)])
  func `undoing a merge does not show a review that its user has taken down since`(method: String, body: JSONValue?) {
    let merge = mergeRatedFilms()
    ann.send(method, "/v1/ratings/2", body)
    #expect(catalog.undo(merge).status == 200)
    #expect(bob.count("ratings") == 0)
  }

  @Test func `redoing a merge is refused if it would lose a review`() {
    let undo = catalog.undo(mergeRatedFilms()).id
    ann.patch("/v1/ratings/2", ["review": "rewritten"])
    #expect(catalog.undo(undo).code == "undoConflict")
    #expect(ann.values("review", of: "ratings") == ["first", "rewritten"])
  }

  @Test func `an undo that leaves a joined text in place leaves it private`() {
    let merge = ann.post("/v1/ratings/2/merge", ["from": [1]]).changeset
    ann.patch("/v1/ratings/2", ["review": "secret, and more"])
    #expect(ann.undo(merge, "skipConflicts=true").status == 200)
    #expect(bob.count("ratings") == 0)
  }

  @Test func `a member who has filled their share of the history can only delete and unshare`() throws {
    try catalog.store.writeAndWait(as: WriteContext(by: Viewer(role: .member, userID: ann.userID), request: "a test")) {
      try WriteAllowance.spend(2 * WriteAllowance.bytes, isRefusable: false, at: $0.now, in: $0.store)
    }
    #expect(ann.patch("/v1/ratings/1", ["score": 1]).code == "quotaExceeded")
    #expect([ann.patch("/v1/ratings/2", ["shared": false]), ann.delete("/v1/ratings/1")].map(\.status) == [200, 200])
    #expect(bob.post("/v1/ratings", ["filmId": 1]).status == 201)
  }

  @Test func `a member's queued writes wait for another's after a long turn`() {
    let order = Mutex<[Int]>([])
    let release = catalog.holdWriter()
    for id in [ann.userID, ann.userID, bob.userID] {
      catalog.store.write(.alone, as: WriteContext(by: Viewer(role: .member, userID: id), request: "a test")) { _ in
        Thread.sleep(forTimeInterval: 0.03)
      } completion: { _ in
        order.withLock { $0.append(id) }
      }
    }
    release.signal()
    #expect(eventually { order.withLock { $0.count } == 3 })
    #expect(order.withLock { $0 } == [ann.userID, bob.userID, ann.userID])
  }

  @Test(arguments: [Usage(records: Usage.limit.records - 3), Usage(textBytes: Usage.limit.textBytes - 10)])
  func `a user at the quota can shrink but not grow`(earlier: Usage) throws {
    try catalog.store.writeAndWait(as: .housekeeping) { [id = ann.userID] in
      _ = try $0.store.add(earlier, toUsageOf: id)
    }
    #expect(ann.post("/v1/lists", ["name": "Four"]).status == 201)
    #expect(ann.post("/v1/lists", ["name": "A"]).code == "quotaExceeded")
    #expect(bob.post("/v1/lists", ["name": "A"]).status == 201)
    #expect(ann.delete("/v1/ratings/1").status == 200)
  }

  @Test func `a whole export restores everybody's records and passwords, and no session`() throws {
    catalog.patch("/v1/users/\(bob.userID)", ["password": "correct horse"])
    ann.post("/v1/lists", ["name": "A", "films": [["id": 3, "link": ["note": "n"]], 1]])
    let copy = try TestCatalog()
    #expect(copy.upload(bytes: catalog.get("/v1/export").bytes).status == 200)
    #expect(copy.get("/v1/export").text == catalog.get("/v1/export").text)
    #expect(Visitor(copy).post("/v1/sessions", ["name": "bob", "password": "correct horse"]).status == 201)
    #expect(Visitor(copy, token: ann.token).get("/v1/me").status == 401)
    #expect(copy.count("ratings") == 1)
    #expect(try copy.faults == [])
  }

  @Test func `a personal export has only the caller's records, and describes their films`() throws {
    bob.post("/v1/lists", ["name": "A", "films": [3]])
    bob.post("/v1/watchlist", ["filmId": 1])
    let lines = try bob.get("/v1/me/export").text.split(separator: "\n").map { try JSONParser.parse(String($0)) }
    #expect(lines.last?["counts"] == ["ratings": 0, "viewings": 0, "watchlist": 1, "lists": 1, "links": 1])
    #expect([lines[1].at("record.film.releaseYear"), lines[3].at("record.title")] == [1995, "Monsters, Inc."])
  }

  @Test func `an import into an owned resource is private, and adds nothing the second time`() {
    let position = bob.get("/v1/changes")["latest"]
    for _ in 1...2 { catalog.upload("film,score\nToy Story 2,7\n", "into=ratings") }
    #expect(catalog.get("/v1/ratings?userId=me").records.map { $0["score"] } == [7])
    #expect(bob.get("/v1/changes?after=\(position.text)").records == [])
  }

  @Test(arguments: [
    ("UPDATE ratings SET private_to = 0", "text:"), ("UPDATE users SET record_count = 7", "counts:"),
    ("UPDATE ratings SET film_id = 1", "values:"), ("DELETE FROM users WHERE name = 'ann'", "users:"),
  ])
  func `check finds damage to owned records`(damage: String, fault: String) throws {
    try catalog.database.connect(as: .writer).run(script: damage)
    #expect(try catalog.faults.contains { $0.hasPrefix(fault) })
  }
}
