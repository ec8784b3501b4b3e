import MarqueeJSON
import MarqueeServices
import Testing

@Suite struct WritingTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.sample() }

  private func batch(_ operations: JSONValue..., query: String = "") -> Answer {
    catalog.post("/v1/batch?\(query)", ["operations": .array(operations)])
  }

  @Test func `a graph is stored from its root, and shares what matches`() {
    let donkey: JSONValue = ["name": "Donkey", "voiceActor": "Eddie Murphy"]
    let films: JSONValue = [
      ["title": "Shrek", "characters": [donkey, ["name": "Guard"]]],
      ["title": "Shrek 2", "characters": [donkey, ["name": "Guard"]]],
    ]
    let studio = catalog.post("/v1/studios?include=films.characters", ["name": "DreamWorks", "films": films])
    #expect(studio["filmCount"] == 2 && studio["version"] == 1)
    #expect(studio["films.data"].array?.map { $0.at("characters").ids } == [[5, 6], [5, 7]])
  }

  @Test func `half a graph is never stored`() {
    let before = catalog.contents
    let answer = catalog.post(
      "/v1/studios", ["name": "Laika", "films": [["title": "Coraline"], ["releaseYear": 2012]]])
    #expect(answer.status == 422 && answer.places == ["/films/1/title"])
    #expect(
      catalog.post("/v1/studios", ["name": "Laika", "films": [["title": "Coraline"], ["imdbId": "tt1"]]]).places == [
        "/films/1/title"
      ])
    #expect(catalog.contents == before)
  }

  @Test func `a match fills unset fields and overwrites none`() {
    let film = catalog.post(
      "/v1/people?include=films", ["name": "Tom", "films": [["title": "TOY STORY", "releaseYear": 1995, "rating": 8]]])[
        "films.data.0"]
    #expect(film["id"] == 1 && film["title"] == "Toy Story" && film["rating"] == 8)
  }

  @Test func `films of one title are told apart by year, then director, and several matches are a conflict`() {
    for (year, director) in [(1976, "Guillermin"), (2005, "Jackson"), (2005, "Other")] {
      catalog.post("/v1/films", ["title": "King Kong", "releaseYear": JSONValue(year), "director": .string(director)])
    }
    #expect(catalog.post("/v1/studios/3/films", ["title": "King Kong", "releaseYear": 1976]).id == 9)
    #expect(catalog.post("/v1/studios/3/films", ["title": "King Kong", "director": "jackson"]).id == 10)
    #expect(catalog.post("/v1/studios/3/films", ["title": "King Kong", "releaseYear": 1933]).status == 201)
    let answer = catalog.post("/v1/studios/3/films", ["title": "King Kong", "releaseYear": 2005])
    #expect(answer.code == "ambiguousMatch" && answer["records"].array?.map { $0["id"] } == [10, 11])
  }

  @Test func `a character is matched in its film by name, and elsewhere only with its voice`() {
    let added: [JSONValue] = [
      ["name": "woody"], ["name": "Woody", "voiceActor": "Jim Hanks"], ["name": "Boo"],
      ["name": "Jessie", "voiceActor": "Joan Cusack"],
    ]
    #expect(added.map { catalog.post("/v1/films/1/characters", $0).id } == [1, 5, 6, 3])
  }

  @Test func `posting a known imdbId or studio name updates it`() {
    catalog.patch("/v1/films/1", ["imdbId": "tt114709", "director": "John Lasseter"])
    let film = catalog.post("/v1/films", ["imdbId": "tt0114709", "rating": 8.3, "director": .null])
    #expect(film.status == 200 && film.id == 1 && film["rating"] == 8.3 && film["director"] == "John Lasseter")
    #expect(catalog.post("/v1/studios", ["name": "pixar", "foundedYear": 1986]).id == 1)
    #expect(catalog.post("/v1/studios?onConflict=error", ["name": "Píxar"]).code == "duplicate")
    #expect(catalog.patch("/v1/films/2", ["imdbId": "tt114709"]).code == "duplicate")
    #expect(catalog.post("/v1/films", ["title": "Toy Story", "releaseYear": 1995]).status == 201)
  }

  @Test func `a bulk write changes what matches, and counts what changed`() {
    #expect(catalog.patch("/v1/films?releaseYear=2001", ["studioId": 2]).json == ["matched": 3, "updated": 2])
    #expect(catalog.get("/v1/studios").records.map { $0["filmCount"] } == [2, 3, 0])
    #expect(
      catalog.delete("/v1/films?q=toy&rule=cascade")["deleted"] == [
        "studios": 0, "films": 2, "characters": 3, "people": 0, "collections": 0,
      ])
    #expect(catalog.delete("/v1/films?all=true")["deleted.films"] == 6)
  }

  @Test(arguments: [
    "", "?yaer=1995", "?title=", "?filter=", "?q=", "?title.contains=", "?id=1&limit=1", "?all=false", "?dryRun=false",
    "?rule=nullify", "?all=true&page=1", "?filter=title contains ''", "?filter=characters.any(name != '')",
  ])
  func `a bulk write that might mean everything is refused`(query: String) {
    #expect(
      [catalog.delete("/v1/films\(query)").status, catalog.patch("/v1/films\(query)", ["rating": 1]).status] == [
        400, 400,
      ])
    #expect(catalog.count("films", "rating.null=true") == 8)
  }

  @Test func `what a bulk delete cannot honour is not ignored`() {
    #expect(catalog.send("DELETE", "/v1/films?all=true", ["ids": [1]]).status == 400)
    #expect(catalog.send("DELETE", "/v1/films?id=1", headers: ["If-Match": "\"1\""]).status == 400)
    #expect(catalog.count("films") == 8)
  }

  @Test func `a batch may delete a studio first and reassign its films later`() throws {
    let answer = batch(
      ["method": "DELETE", "path": "/v1/studios/1?rule=noAction"],
      ["method": "POST", "path": "/v1/studios", "body": ["name": "Pixar"], "ref": "new"],
      ["method": "PATCH", "path": "/v1/films?studioId=1", "body": ["studioId": "$new"]],
      ["method": "PUT", "path": "/v1/studios/$new/films/5"],
      ["method": "GET", "path": "/v1/films/count?studioId=$new"])
    #expect(answer["results"].array?.map { $0["status"] } == [200, 201, 200, 204, 200])
    #expect(answer["results.3.body"] == .null && answer["results.4.body.total"] == 4)
    #expect(try catalog.faults == [])
  }

  @Test func `a batch that fails names its operation, and stores nothing`() {
    let before = catalog.contents
    let create: JSONValue = ["method": "POST", "path": "/v1/films", "body": ["title": "New"]]
    let failures: [(JSONValue, Int)] = [
      (["method": "POST", "path": "/v1/films", "body": ["title": 1]], 422),
      (["method": "DELETE", "path": "/v1/studios/1?rule=noAction"], 409),
      (["method": "PATCH", "path": "/v1/films/1", "body": [:], "ifMatch": "\"9\""], 412),
      (["method": "DELETE", "path": "/v1/films/$none"], 422),
      (["method": "POST", "path": "/v1/batch"], 422), (["method": "GET", "path": "/v1/export"], 422),
      (["method": "GET", "path": "/v1/films?format=csv"], 422),
      (["method": "DELETE", "path": "/v1/films/1?dryRun=true"], 400),
      (["method": "DELETE", "path": "/v1/nothing"], 404), (["verb": "GET"], 422),
    ]
    for (operation, status) in failures {
      let answer = batch(create, operation, create)
      #expect(answer.status == status && answer["operation"] == 1, "\(operation.text)")
    }
    #expect(catalog.post("/v1/batch", ["operations": .array(Array(repeating: create, count: 1001))]).status == 422)
    #expect(catalog.contents == before)
  }

  @Test func `a batch finds by search what it has just written`() {
    let answer = batch(
      ["method": "POST", "path": "/v1/films", "body": ["title": "Brave"]],
      ["method": "DELETE", "path": "/v1/films?q=brave"])
    #expect(answer["results.1.body.deleted.films"] == 1)
  }

  @Test func `a dry run gives the real answer, and uses no id`() {
    let before = catalog.contents
    let preview = catalog.delete("/v1/studios/1?rule=cascade&dryRun=true")
    #expect(preview.headers["Dry-Run"] == "true" && catalog.post("/v1/films?dryRun=true", ["title": "New"]).id == 9)
    #expect(catalog.contents == before)
    #expect(catalog.delete("/v1/studios/1?rule=cascade").text == preview.text)
  }

  @Test func `of two edits with one If-Match the second fails`() throws {
    let tag = try #require(catalog.get("/v1/films/1?fields=title").headers["ETag"])
    #expect(tag.wholeMatch(of: /"1-[0-9a-f]+"/) != nil)
    #expect(
      [1, 2].map { catalog.patch("/v1/films/1", ["rating": JSONValue($0)], headers: ["If-Match": tag]).status } == [
        200, 412,
      ])
    #expect(
      ["\"1\"", "\"2\""].map { catalog.send("PUT", "/v1/films/1/characters/4", headers: ["If-Match": $0]).status } == [
        412, 204,
      ])
    #expect(catalog.send("DELETE", "/v1/films/1", headers: ["If-Match": "\"2\""]).status == 412)
  }

  @Test(arguments: ["/v1/studios/1", "/v1/studios", "/v1/studios/1/films", "/v1/films/count"])
  func `an answer that has not changed is a 304`(target: String) throws {
    let tag = try #require(catalog.get(target).headers["ETag"])
    let unchanged = catalog.get(target, headers: ["If-None-Match": "\"x\", W/\(tag)"])
    #expect(unchanged.status == 304 && unchanged.bytes.isEmpty && unchanged.headers["ETag"] == tag)
    catalog.post("/v1/films", ["title": "Cars", "studioId": 1])
    #expect(catalog.get(target, headers: ["If-None-Match": tag]).status == 200)
  }

  @Test func `an idempotency key replays its first success, for a day`() throws {
    func post(_ body: JSONValue, _ query: String = "") -> Answer {
      catalog.post("/v1/films?\(query)", body, headers: ["Idempotency-Key": "k"])
    }
    #expect([post([:]).status, post(["title": "Other"], "dryRun=true").status] == [422, 201])
    let (first, again) = (post(["title": "Cars"]), post(["title": "Cars"]))
    #expect(again.status == 201 && again.text == first.text && again.headers["Location"] == "/v1/films/9")
    #expect(post(["title": "Other"]).code == "idempotencyKeyReused" && post(["title": "Cars"], "dryRun=true").id == 10)
    _ = try catalog.store.writeAndWait(as: .housekeeping) {
      try UnitOfWork($0.store, context: $0.context, now: $0.now + StoredAnswer.lifetime + 1).forgetExpired()
    }
    #expect(post(["title": "Cars"]).id == 10)
  }

  @Test(arguments: ["", "?dryRun=true"])
  func `an overlong idempotency key is refused, in a dry run too`(query: String) throws {
    let key = String(repeating: "k", count: 256)
    #expect(
      try TestCatalog.sample().send("DELETE", "/v1/films/1\(query)", headers: ["Idempotency-Key": key]).status == 400)
  }
}

/// With PostgreSQL, the clients are spread over two replicas.
@Suite struct RaceTests {
  let replicas: [TestCatalog]

  init() throws {
    let first = try TestCatalog.sample()
    replicas = first.database.isLocal ? [first] : [first, try TestCatalog(on: first.database)]
  }

  private func race(_ request: @escaping @Sendable (TestCatalog, Int) -> Answer) -> [Int: Int] {
    Dictionary(inParallel(16) { (request(replicas[$0 % replicas.count], $0).status, 1) }, uniquingKeysWith: +)
  }

  @Test func `one If-Match wins`() {
    #expect(
      race { $0.patch("/v1/films/1", ["runtimeMinutes": JSONValue($1)], headers: ["If-Match": "\"1\""]) } == [
        200: 1, 412: 15,
      ])
  }

  @Test func `one idempotency key makes one record`() {
    #expect(
      race { catalog, _ in catalog.post("/v1/films", ["title": "Cars"], headers: ["Idempotency-Key": "k"]) } == [
        201: 16
      ])
    #expect(replicas[0].count("films") == 9)
  }

  @Test func `one imdbId makes one film`() {
    #expect(race { $0.post("/v1/films", ["title": "Cars \($1)", "imdbId": "tt317219"]) } == [201: 1, 200: 15])
  }

  @Test func `a maximum holds`() throws {
    replicas[0].patch("/v1/relationships/film.characters", ["maximum": 5])
    #expect(race { $0.post("/v1/films/1/characters", ["name": "Toy \($1)"]) } == [201: 3, 409: 13])
    #expect(try replicas[0].count("characters") == 7 && replicas[0].faults == [])
  }
}
