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

  @Test func `those who act are the people with a film count`() {
    #expect(catalog.walkIDs("/v1/people?filmCount.gt=0") == [1])
    #expect(catalog.get("/v1/actors").code == "unknownRoute")
  }

  @Test func `people have one name in the feed, in reports, in errors and in exports`() {
    let texts = [
      catalog.get("/v1/changes?resource=people"), catalog.upload("title,cast\nCars,Owen Wilson\n"),
      catalog.post("/v1/films/1/cast", 99), catalog.get("/v1/export"), catalog.get("/v1/relationships"),
      catalog.delete("/v1/people/1"),
    ].map(\.text)
    for text in texts {
      #expect(text.contains(/people|person/))
      #expect(!text.contains(/\bactors?\b|isActor/))
    }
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

}
