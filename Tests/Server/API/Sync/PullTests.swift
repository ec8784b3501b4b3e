import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Testing

@Suite struct PullTests {
  private let catalog: TestCatalog
  private let ann: Visitor
  private let bob: Visitor

  init() throws {
    catalog = try TestCatalog.sample()
    ann = try catalog.signUp("ann")
    bob = try catalog.signUp("bob")
  }

  @Test func `a first pull gives every record as a read does, with its parts and links`() {
    catalog.patch("/v1/films/1", ["artwork": ["posterUrl": "https://example.com/a.jpg"]])
    let page = ann.get("/v1/sync?resources=films,characters")
    #expect(page["records.films"] == ann.get("/v1/films?include=artwork")["data"])
    #expect(page.ids(at: "links.films") == [1, 2, 3])
    #expect(page.ids(at: "links.films.1.related") == [1, 2, 3])
    #expect(page["more"] == false)
  }

  @Test func `a pull can leave out unset fields`() {
    let names = ann.get("/v1/sync?resources=studios&omitUnset=true")["records.studios.2"].object?.members.map(\.key)
    #expect(names == ["id", "name", "filmCount", "coProductionCount", "version", "createdAt", "updatedAt"])
  }

  @Test func `a later pull gives only what has changed, once`() {
    var puller = Puller.upToDate(ann, "resources=films")
    for year: JSONValue in [2002, 2003] { catalog.patch("/v1/films/5", ["releaseYear": year]) }
    catalog.delete("/v1/films/8")
    let page = puller.pull()
    #expect(page.ids(at: "records.films") == [5])
    #expect(page["records.films.0.releaseYear"] == 2003)
    #expect(page["deleted.films"] == [["id": 8]])
    #expect(puller.pull().ids(at: "records.films") == [])
  }

  @Test func `a record whose count has changed is sent although the feed does not name it`() {
    var puller = Puller.upToDate(ann, "resources=studios,characters")
    catalog.patch("/v1/films/1", ["studioId": 3])
    catalog.delete("/v1/films/3")
    catalog.put("/v1/films/5/characters/3")
    let page = puller.pull()
    #expect(page.ids(at: "records.studios") == [1, 3])
    #expect(page.ids(at: "records.characters") == [3, 4])
  }

  @Test func `a list that has lost its last link is sent empty`() {
    var puller = Puller.upToDate(ann, "resources=films,characters")
    catalog.delete("/v1/films/3/characters/4")
    #expect(puller.pull()["links.films"] == [["id": 3, "relationship": "characters", "related": []]])
  }

  @Test func `a merged record is deleted, and names its survivor`() {
    var puller = Puller.upToDate(ann, "resources=films")
    catalog.post("/v1/films/6/merge", ["from": [7]])
    #expect(puller.pull()["deleted.films"] == [["id": 7, "mergedInto": 6]])
  }

  @Test func `another user's record comes when it is shared, and goes when it is unshared`() {
    var puller = Puller.upToDate(ann, "resources=viewings")
    let id = bob.post("/v1/viewings", ["filmId": 1]).id
    #expect(puller.pull().ids(at: "deleted.viewings") == [])
    bob.patch("/v1/viewings/\(id)", ["shared": true])
    #expect(puller.pull()["records.users"] == [["id": JSONValue(bob.userID), "name": "bob"]])
    bob.patch("/v1/viewings/\(id)", ["shared": false])
    #expect(puller.pull().ids(at: "deleted.viewings") == [id])
  }

  @Test func `a new name reaches only those who see a record of that user`() throws {
    let sam = try catalog.signUp("sam")
    bob.post("/v1/viewings", ["filmId": 1, "shared": true])
    sam.post("/v1/viewings", ["filmId": 1])
    var puller = Puller.upToDate(ann, "resources=viewings")
    bob.patch("/v1/me", ["name": "Robert"])
    sam.patch("/v1/me", ["name": "Samuel"])
    #expect(puller.pull()["records.users"] == [["id": JSONValue(bob.userID), "name": "Robert"]])
    #expect(puller.pull()["records.users"] == [])
  }

  @Test func `a referenced film is sent when it is first referred to, and when it changes`() {
    let viewing = ann.post("/v1/viewings", ["filmId": 2]).id
    bob.post("/v1/viewings", ["filmId": 3])
    var puller = Puller(ann, "resources=viewings,lists&referenced=films")
    #expect(puller.pull().ids(at: "records.films") == [2])
    ann.patch("/v1/viewings/\(viewing)", ["score": 7])
    catalog.patch("/v1/films/3", ["rating": 8])
    #expect(puller.pull().ids(at: "records.films") == [])
    ann.post("/v1/lists", ["name": "Best", "films": [5]])
    catalog.patch("/v1/films/2", ["rating": 8])
    bob.patch("/v1/viewings?all=true", ["shared": true])
    #expect(puller.pull().ids(at: "records.films") == [2, 3, 5])
  }

  @Test func `small pages miss nothing that changes between them`() {
    var puller = Puller(ann, "resources=films,studios&limit=2")
    var pages = [puller.pull(), puller.pull(), puller.pull()]
    catalog.patch("/v1/films?all=true", ["rating": 5])
    pages += puller.pages()
    let rated = pages.flatMap { $0["records.films"].array ?? [] }.filter { $0["rating"] == 5 }
    #expect(Set(rated.compactMap { $0["id"]?.integer }) == Set(1...8))
    #expect(pages.allSatisfy { $0.ids(at: "records.films").count + $0.ids(at: "records.studios").count <= 2 })
  }

  @Test func `more changes than one round covers all arrive`() {
    var puller = Puller.upToDate(ann, "resources=characters")
    let names = (1...1200).map { ["name": "Extra \($0)"] as JSONValue }
    catalog.post("/v1/films", ["title": "Crowd", "characters": .array(names)])
    #expect(Set(puller.pages().flatMap { $0.ids(at: "records.characters") }).count == 1200)
  }

  @Test(arguments: ["schema", "role", "import", "counted import", "restore", "resources"])
  func `a position expires when the copy cannot follow from it`(cause: String) throws {
    var puller = Puller.upToDate(ann, cause == "counted import" ? "resources=studios" : "resources=films")
    switch cause {
    case "schema": catalog.patch("/v1/schema", ["resources": ["films": ["fields": ["shelf": ["kind": "text"]]]]])
    case "role": catalog.patch("/v1/users/\(ann.userID)", ["role": "read"])
    case "restore": _ = try catalog.store.writeAndWait(as: .housekeeping) { try $0.resetFeed() }
    case "resources": puller = Puller(ann, "resources=people&position=\(puller.position ?? "")")
    default: catalog.upload("title,studio\nUp,Pixar\n")
    }
    #expect(puller.pull().code == "changesExpired")
  }

  @Test func `an import into other resources, or of somebody's own records, resets nobody else`() {
    var diary = Puller.upToDate(ann, "resources=viewings,ratings,lists")
    catalog.upload("title\nUp\n")
    catalog.upload("film\nToy Story\n", "into=viewings").requireSuccess()
    var films = Puller.upToDate(ann, "resources=films,ratings")
    let rows = Array("Date,Name,Year,Letterboxd URI,Rating\n2024-01-02,Toy Story,1995,https://boxd.it/29qA,4\n".utf8)
    bob.send("POST", "/v1/me/import", bytes: rows, headers: [:]).requireSuccess()
    #expect(bob.count("ratings") == 1)
    #expect(diary.pull().status == 200)
    #expect(films.pull().status == 200)
  }

  @Test func `an import of shared records resets those who see them`() {
    var puller = Puller.upToDate(ann, "resources=viewings")
    catalog.upload("film,shared\nToy Story,true\n", "into=viewings").requireSuccess()
    #expect(puller.pull().status == 410)
  }

  @Test(arguments: [
    "resources=flims", "position=3", "position=a.5.4.0.0", "client=phone", "resources=films&referenced=ratings",
  ])
  func `a bad parameter is named`(query: String) {
    #expect(ann.get("/v1/sync?\(query)").code == "invalidParameter")
  }
}

extension Answer {
  fileprivate func requireSuccess() { #expect(status == 200, "\(text)") }
}
