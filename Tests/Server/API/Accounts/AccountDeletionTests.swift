import MarqueeHTTP
import MarqueeJSON
import Testing

@Suite struct AccountDeletionTests {
  private let catalog: TestCatalog
  private let leaver: Visitor
  private let ann: Visitor

  /// Every text of the user who leaves has the word "zebra" in it.
  init() throws {
    catalog = try TestCatalog.sample()
    let notes: JSONValue = [
      "singular": "note", "owned": true, "visibility": "staff", "fields": ["text": ["kind": "text", "required": true]],
      "relationships": [
        "films": ["to": "films", "kind": "manyToMany", "inverse": "notes", "link": ["words": ["kind": "textList"]]]
      ],
    ]
    try #require(catalog.patch("/v1/schema", ["resources": ["notes": notes]]).status == 200)
    leaver = try catalog.signUp("zebra", role: .admin)
    ann = try catalog.signUp("ann")
    let key: Headers = ["Idempotency-Key": "zebra"]
    let answers = [
      leaver.post("/v1/ratings", ["filmId": 1, "review": "zebra one", "shared": true], headers: key),
      leaver.post("/v1/ratings", ["filmId": 2, "review": "zebra two"]),
      leaver.patch("/v1/ratings?review.contains=zebra+two", ["review": "zebra three"]),
      leaver.post("/v1/viewings", ["film": ["title": "New"], "tags": ["zebra"], "note": "zebra"]),
      leaver.post("/v1/watchlist", ["filmId": 3, "note": "zebra"]), leaver.delete("/v1/watchlist/1"),
      leaver.post("/v1/lists", ["name": "zebra", "films": [["id": 2, "link": ["note": "zebra"]]]]),
      leaver.post("/v1/lists", ["name": "zebra"]), leaver.post("/v1/lists/1/merge", ["from": [2]]),
      leaver.post("/v1/notes", ["text": "zebra", "films": [["id": 5, "link": ["words": ["zebra"]]]]]),
      leaver.upload("film,note\nAmélie,zebra\n", "into=viewings"), leaver.patch("/v1/films/6", ["rating": 7]),
      catalog.post("/v1/films/1/merge", ["from": [2]]), catalog.delete("/v1/films/5?discard=true"),
      leaver.patch("/v1/ratings?all=true", ["shared": true]),
      ann.post("/v1/ratings?include=film.ratings", ["filmId": 1, "review": "mine"], headers: ["Idempotency-Key": "k"]),
    ]
    try #require(answers.filter { $0.status >= 300 }.map(\.text) == [])
    try #require(try catalog.tables(holding: "zebra").count >= 10)
  }

  @Test func `afterwards no table and no export holds any of the user's text`() throws {
    #expect(catalog.delete("/v1/users/\(leaver.userID)").status == 204)
    #expect(try catalog.tables(holding: "zebra") == [])
    #expect(!catalog.get("/v1/export").text.contains("zebra"))
    #expect(try catalog.faults == [])
    #expect(leaver.get("/v1/me").status == 401)
  }

  @Test func `followers are told that the shared records are gone, and others' records stay`() throws {
    let shared = try #require(leaver.get("/v1/ratings?userId=me").ids.first)
    let position = ann.get("/v1/changes")["latest"]
    catalog.delete("/v1/users/\(leaver.userID)")
    let entries = ann.get("/v1/changes?after=\(position.text)").records
    #expect(entries.map { [$0["resource"], $0["id"], $0["action"]] } == [["ratings", JSONValue(shared), "deleted"]])
    #expect(ann.values("review", of: "ratings") == ["mine"])
  }

  @Test func `no undo brings the records back`() throws {
    let discard = try #require(catalog.get("/v1/changesets").ids.first)
    catalog.delete("/v1/users/\(leaver.userID)")
    #expect([discard, discard - 1].map { catalog.undo($0).status } == [200, 200])
    #expect(try catalog.tables(holding: "zebra") == [])
    #expect(try catalog.faults == [])
  }

  @Test func `a user deletes their own account with their password`() throws {
    catalog.patch("/v1/users/\(ann.userID)", ["password": "correct horse"])
    let token = Visitor(catalog).post("/v1/sessions", ["name": "ann", "password": "correct horse"])["token"].string
    let statuses = ["wrong horse", "correct horse"].map {
      Visitor(catalog, token: token).send("DELETE", "/v1/me", ["currentPassword": .string($0)]).status
    }
    #expect(statuses == [403, 204])
    #expect(catalog.get("/v1/users/\(ann.userID)").status == 404)
  }
}
