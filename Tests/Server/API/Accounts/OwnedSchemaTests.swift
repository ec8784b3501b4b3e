import MarqueeAPI
import MarqueeJSON
import Testing

@Suite struct OwnedSchemaTests {
  private let catalog: TestCatalog
  private let ann: Visitor
  private var stranger: Visitor { Visitor(catalog) }

  init() throws {
    catalog = try TestCatalog.sample { $0.access = AccessPolicy(isPublic: true, trustsLocal: true) }
    ann = try catalog.signUp("ann")
    let notes: JSONValue = [
      "singular": "note", "owned": true, "fields": ["text": ["kind": "text", "required": true]],
      "relationships": ["list": ["to": "lists", "kind": "manyToOne", "inverse": "notes"]],
    ]
    let copies: JSONValue = [
      "singular": "copy", "unique": [["film", "medium"]],
      "fields": ["medium": ["kind": "text"], "shelf": ["kind": "text"]],
      "relationships": ["film": ["to": "films", "kind": "manyToOne", "inverse": "copies", "required": true]],
    ]
    try #require(declare(["notes": notes, "copies": copies]).status == 200)
  }

  @discardableResult
  private func declare(_ resources: JSONValue) -> Answer { catalog.patch("/v1/schema", ["resources": resources]) }

  @Test func `an own field of a film is for staff until it is marked, in searches too`() {
    declare(["films": ["fields": ["borrower": ["kind": "text", "searched": true]]]])
    catalog.patch("/v1/films/1", ["borrower": "Zebedee"])
    let counts = [JSONValue.null, "members", "public"].map { visibility in
      declare(["films": ["fields": ["borrower": ["visibility": visibility]]]])
      return [catalog, ann, stranger].map { (client: any Client) in client.count("films", "q=zebedee") }
    }
    #expect(counts == [[1, 0, 0], [1, 1, 0], [1, 1, 1]])
  }

  @Test func `an own resource is for staff, and an owned one for members`() {
    #expect([ann.get("/v1/copies"), ann.get("/v1/notes"), stranger.get("/v1/notes")].map(\.status) == [404, 200, 404])
    #expect(!ann.get("/openapi.json").text.contains("copies"))
  }

  @Test func `public ratings show strangers the shared ones`() {
    for (film, isShared) in [(1, true), (2, false)] {
      ann.post("/v1/ratings", ["filmId": JSONValue(film), "shared": .bool(isShared)])
    }
    declare(["ratings": ["visibility": "public"]])
    #expect(stranger.get("/v1/ratings").ids == [1])
    #expect(stranger.get("/v1/ratings?userId=me").status == 401)
  }

  @Test func `the whole schema can be sent back unchanged`() {
    declare(["ratings": ["visibility": "public"]])
    #expect(catalog.put("/v1/schema", catalog.get("/v1/schema").json)["steps"] == [])
  }

  @Test(
    arguments: [
      (
        ["films": ["relationships": ["best": ["to": "notes", "kind": "manyToOne", "inverse": "of"]]]],
        "/films/relationships/best/kind"
      ),
      (
        ["notes": ["relationships": ["film": ["to": "films", "kind": "oneToOne", "inverse": "note"]]]],
        "/notes/relationships/film/kind"
      ),
      (
        ["notes": ["relationships": ["copy": ["to": "copies", "kind": "manyToOne", "inverse": "notes"]]]],
        "/notes/relationships/copy"
      ),
      (
        [
          "notes": [
            "relationships": [
              "film": ["to": "films", "kind": "manyToOne", "inverse": "notes", "deleteRule": "cascade"]
            ]
          ]
        ],
        "/notes/relationships/film/deleteRule"
      ),
      (["notes": ["fields": ["price": ["kind": "text", "visibility": "staff"]]]], "/notes/fields/price/visibility"),
      (["notes": ["fields": ["shared": ["kind": "text"]]]], "/notes/fields/shared"),
      (["films": ["visibility": "staff"]], "/films/visibility"), (["films": ["owned": true]], "/films/owned"),
      (["copies": ["unique": [["film", "colour"]]]], "/copies/unique/0/1"),
    ] as [(JSONValue, String)])
  func `a declaration that would break privacy or name nothing is refused`(resources: JSONValue, place: String) {
    #expect(declare(resources).places == ["/resources" + place])
  }

  @Test func `owned changes only while there are no records, and the error only counts them`() throws {
    #expect(declare(["copies": ["owned": true]]).status == 200)
    ann.post("/v1/copies", ["filmId": 1, "medium": "secret"])
    let refusal = declare(["copies": ["owned": false]])
    #expect([refusal["code"], refusal["records"], refusal["recordCount"]] == ["schemaConflict", [], 1])
    #expect(!declare(["copies": ["fields": ["medium": ["kind": "integer"]]]]).text.contains("secret"))
    #expect(try catalog.faults == [])
  }

  @Test func `what was deleted while it was owned cannot come back into the catalog`() {
    declare(["copies": ["owned": true]])
    ann.post("/v1/copies", ["filmId": 5, "medium": "secret"])
    let discard = catalog.delete("/v1/films/5?discard=true").changeset
    declare(["copies": ["owned": false]])
    catalog.undo(discard, "skipConflicts=true")
    #expect(catalog.count("copies") == 0)
  }

  @Test func `a unique value is unique for each user`() throws {
    let bob = try catalog.signUp("bob")
    for user in [ann, bob] { user.post("/v1/notes", ["text": "Same", "shared": true]) }
    #expect(declare(["notes": ["fields": ["text": ["unique": true]]]]).status == 200)
    #expect(bob.post("/v1/notes", ["text": "same"]).id == 2)
    #expect(bob.post("/v1/notes?onConflict=error", ["text": "same"]).code == "duplicate")
  }

  @Test func `a POST upserts on a unique combination, which follows a rename`() {
    catalog.post("/v1/copies", ["filmId": 1, "medium": "DVD"])
    declare(["copies": ["fields": ["format": ["originalName": "medium"]]]])
    let again = catalog.post("/v1/copies", ["film": ["title": "Toy Story"], "format": "dvd", "shelf": "A"])
    #expect([again["id"], again["shelf"]] == [1, "A"])
    #expect(catalog.post("/v1/copies", ["filmId": 1, "format": "VHS"]).status == 201)
    #expect(declare(["copies": ["unique": [["film"]]]]).code == "schemaConflict")
  }

  @Test func `an older export with ratings of its own loads them under another name`() throws {
    let stamps = #""version":1,"createdAt":"2026-01-01T00:00:00Z","updatedAt":"2026-01-01T00:00:00Z""#
    let ratings =
      #"{"singular":"rating","relationships":{"film":{"to":"films","kind":"manyToOne","inverse":"ratings"}}}"#
    let tags = #"{"singular":"tag","fields":{"name":{"kind":"text"},"colour":{"kind":"text"}}}"#
    let export = """
      {"format":"marquee-export","version":2,"schema":{"resources":{"ratings":\(ratings),"tags":\(tags)}}}
      {"resource":"films","record":{"id":1,"title":"Up","ratingCount":1,\(stamps)}}
      {"resource":"ratings","record":{"id":1,"filmId":1,\(stamps)}}
      {"resource":"tags","record":{"id":1,"name":"N","colour":"C",\(stamps)}}
      {"counts":{"films":1,"ratings":1,"tags":1,"links":0},"nextIds":{"films":2,"ratings":2,"tags":2}}
      """
    let copy = try TestCatalog()
    #expect(copy.upload(export).status == 200)
    #expect(copy.get("/v1/films/1/ratingsCustom").ids == [1])
    #expect(["name", "colour"].map { copy.get("/v1/tags/1")[$0] } == ["N", "C"])
    #expect(copy.count("ratings") == 0)
  }

  @Test func `two owned records are linked only if they have one user`() throws {
    let bob = try catalog.signUp("bob")
    let list = bob.post("/v1/lists", ["name": "Bob's", "shared": true])["id"]
    #expect(ann.post("/v1/notes", ["text": "Mine", "listId": list]).status == 403)
    declare(["notes": ["relationships": ["list": ["kind": "oneToOne"]]]])
    try #require(bob.post("/v1/notes", ["text": "Private", "listId": list]).status == 201)
    #expect(ann.post("/v1/notes", ["text": "Mine", "listId": list]).status == 403)
  }

  @Test func `a shared record does not show its private parent`() throws {
    ann.post("/v1/notes", ["text": "Open", "shared": true, "list": ["name": "Secret"]])
    #expect(ann.get("/v1/notes/1?include=list")["list.name"] == "Secret")
    #expect(catalog.get("/v1/notes/1?include=list")["list"] == .null)
    #expect(catalog.count("notes", "list.name=secret") == 0)
  }
}
