import MarqueeJSON
import Testing

@Suite struct PeopleTests {
  let catalog: TestCatalog

  /// Person 1 is in a cast, and person 2 only in a crew.
  init() throws {
    catalog = try TestCatalog.sample()
    let composer: JSONValue = ["name": "Randy Newman", "link": ["jobs": ["Composer"]]]
    try #require(catalog.patch("/v1/films/1", ["cast": [["name": "Tom Hanks"]], "crew": [composer]]).status == 200)
  }

  private func jobs(ofPerson id: Int) -> JSONValue { catalog.get("/v1/films/1/crew?id=\(id)")["data.0.link.jobs"] }

  @Test func `the actors are only the people who act`() {
    #expect(catalog.walkIDs("/v1/people") == [1, 2])
    #expect(catalog.walkIDs("/v1/actors") == [1])
    #expect(catalog.count("actors") == 1)
    #expect(catalog.count("actors", "q=randy") == 0)
    #expect(catalog.patch("/v1/actors?all=true", ["birthYear": 1956])["matched"] == 1)
    #expect(catalog.delete("/v1/actors?all=true")["deleted.actors"] == 1)
    #expect(catalog.walkIDs("/v1/people") == [2])
  }

  @Test(arguments: ["GET /2", "PATCH /2", "DELETE /2", "GET /2/films", "PUT /2/films/1"])
  func `someone who does not act is not found among the actors`(request: String) {
    let words = request.split(separator: " ").map(String.init)
    #expect(catalog.send(words[0], "/v1/actors" + words[1], [:]).code == "notFound")
  }

  @Test func `a person becomes an actor by joining a cast or being posted as one, and stays one`() {
    catalog.put("/v1/people/2/films/2")
    catalog.delete("/v1/people/2/films/2")
    #expect(catalog.post("/v1/people", ["name": "Brad Bird", "tmdbId": 7, "isActor": true])["isActor"] == false)
    #expect(catalog.post("/v1/actors", ["tmdbId": 7]).status == 200)
    #expect(catalog.post("/v1/actors", ["name": "Tim Allen"]).headers["Location"] == "/v1/actors/4")
    #expect(catalog.walkIDs("/v1/actors") == [1, 2, 3, 4])
  }

  @Test func `the feed and the reports keep the former name`() {
    #expect(catalog.get("/v1/schema")["resources.people.formerName"] == "actors")
    #expect(catalog.get("/v1/changes?resource=people").records.map { $0["resource"] } == ["actors", "actors"])
    let report = catalog.upload("title,cast,crew\nCars,Owen Wilson|Randy Newman,John Lasseter\n")
    #expect([report["created.actors"], report["created.people"], report["updated.actors"]] == [1, 2, 1])
  }

  @Test func `an export keeps who is an actor`() throws {
    let copy = try TestCatalog()
    copy.upload(catalog.get("/v1/export").text)
    #expect(copy.contents == catalog.contents)
    #expect(copy.walkIDs("/v1/actors") == [1])
  }

  @Test func `adding a person again adds jobs, and a PUT replaces them`() {
    catalog.post("/v1/films/1/crew", ["name": "randy newman", "link": ["jobs": ["Singer", "composer"]]])
    catalog.upload(#"{"title": "Toy Story", "crew": [{"name": "Randy Newman", "jobs": ["Conductor"]}]}"#)
    #expect(jobs(ofPerson: 2) == ["Composer", "Singer", "Conductor"])
    catalog.put("/v1/films/1/crew/2", ["jobs": ["Singer"]])
    #expect(jobs(ofPerson: 2) == ["Singer"])
    catalog.put(
      "/v1/films/1/crew", [["id": 2, "link": ["jobs": ["Writer"]]], ["id": 2, "link": ["jobs": ["Director"]]]])
    #expect(jobs(ofPerson: 2) == ["Writer", "Director"])
  }

  @Test func `namesakes are told apart by their ids and years of birth`() {
    func add(_ details: JSONValue) -> Answer {
      catalog.post("/v1/films/2/cast", details.setting(["name"], to: "Harrison Ford"))
    }
    let people = [add(["birthYear": 1884]), add(["birthYear": 1942, "imdbId": "nm148"]), add(["imdbId": "nm0000148"])]
    #expect(people.map(\.id) == [3, 4, 4])
    #expect(add(["birthYear": 1942, "imdbId": "nm9"]).id == 5)
    #expect(add([:]).code == "ambiguousMatch")
  }

  @Test func `a schema may call people by their former name, and may not take it`() {
    let agents: JSONValue = [
      "singular": "agent", "relationships": ["clients": ["to": "actors", "kind": "oneToMany", "inverse": "agent"]],
    ]
    #expect(catalog.declare(["agents": agents, "actors": ["fields": ["height": ["kind": "integer"]]]]).status == 200)
    #expect(catalog.patch("/v1/people/2", ["height": 180])["agentId"] == .null)
    #expect(catalog.declare(["players": ["singular": "actor"]]).status == 422)
  }
}
