import MarqueeJSON
import Testing

@Suite struct RelationshipTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.sample() }

  @Test func `a link made from one side shows on both, with its counts`() {
    #expect(catalog.put("/v1/characters/4/films/1").status == 204)
    #expect(catalog.put("/v1/films/1/characters/4").status == 204)
    #expect(catalog.get("/v1/films/1/characters").ids == [1, 2, 4])
    #expect(catalog.get("/v1/characters/4/films").records.map { $0.at("link.billing") } == [3, 1])
    #expect(catalog.get("/v1/films/1")["characterCount"] == 3 && catalog.get("/v1/characters/4")["filmCount"] == 2)
    #expect([catalog.get("/v1/films/1")["version"], catalog.get("/v1/characters/4")["version"]] == [2, 1])
    #expect(
      [catalog.delete("/v1/films/1/characters/4").status, catalog.delete("/v1/characters/4/films/1").status] == [
        204, 404,
      ])
    #expect(catalog.put("/v1/films/1/characters/99").status == 404)
  }

  @Test func `a cast is listed by billing, with its roles`() {
    let added = catalog.post("/v1/films/1/cast", ["name": "Tim Allen", "link": ["role": "Buzz", "billing": 2]])
    #expect(
      added.status == 201 && added["link"] == ["billing": 2, "role": "Buzz"]
        && added.headers["Location"] == "/v1/people/1")
    #expect(catalog.post("/v1/films/1/cast", ["name": "Tom Hanks"])["link.billing"] == 3)
    catalog.put("/v1/films/1/cast/2", ["billing": 1, "role": "Woody"])
    #expect(catalog.get("/v1/films/1/cast").ids == [2, 1])
    #expect(catalog.post("/v1/films/2/cast", ["name": "tom hanks"]).status == 200)
    #expect(catalog.post("/v1/people/2/films", 3)["title"] == "Monsters, Inc.")
    #expect(catalog.put("/v1/films/1/characters/1", ["role": "Woody"]).places == ["/role"])
  }

  @Test func `replacing a set unlinks the rest and deletes nothing`() {
    #expect(catalog.put("/v1/films/2/characters", [3, ["name": "Bullseye"]]).ids == [3, 5])
    #expect(catalog.put("/v1/studios/1/films", [1, 4]).ids == [1, 4])
    #expect(catalog.get("/v1/studios").records.map { $0["filmCount"] } == [2, 0, 0])
    #expect([catalog.count("films"), catalog.count("characters")] == [8, 5])
    #expect(catalog.put("/v1/films/2/characters", [1, 99, 98]).places == ["/1", "/2"])
  }

  @Test func `a film's studio is set, read and unlinked`() {
    #expect(catalog.get("/v1/films/5/studio").status == 404)
    #expect(catalog.put("/v1/films/5/studio", ["name": "PIXAR"]).id == 1)
    #expect(catalog.put("/v1/films/5/studio", 3)["filmCount"] == 1)
    #expect([catalog.delete("/v1/films/5/studio").status, catalog.delete("/v1/films/5/studio").status] == [204, 404])
    #expect(catalog.get("/v1/studios/3")["filmCount"] == 0)
    #expect(catalog.patch("/v1/films/5", ["studio": 1, "studioId": 2]).status == 422)
  }

  @Test func `artwork belongs to its film`() throws {
    #expect(
      catalog.put("/v1/films/1/artwork", ["posterUrl": "https://a.test/p"]).json == [
        "posterUrl": "https://a.test/p", "backdropUrl": .null,
      ])
    #expect(catalog.put("/v1/films/1/artwork", ["backdropUrl": "http://a.test/b"])["posterUrl"] == .null)
    #expect(catalog.get("/v1/films/1")["version"] == 3)
    #expect(catalog.get("/v1/films?artwork.backdropUrl.null=false").ids == [1])
    catalog.delete("/v1/films/1")
    #expect(try catalog.faults == [])
  }

  @Test func `a refusal names what blocks it`() {
    let answer = catalog.delete("/v1/studios/1")
    #expect(answer.status == 409 && answer.code == "deleteDenied" && answer["recordCount"] == 3)
    for words in ["3 films", "'Toy Story'", "'Toy Story 2'", "'Monsters, Inc.'", "rule=cascade"] {
      #expect(answer.detail.contains(words))
    }
    #expect(catalog.delete("/v1/studios/3").status == 200)
  }

  @Test func `a cascade takes the films and their links, and keeps the characters`() throws {
    #expect(
      catalog.delete("/v1/studios/1?rule=cascade").json == [
        "deleted": ["studios": 1, "films": 3, "characters": 0, "people": 0, "collections": 0],
        "unlinked": [
          "films": 0, "episodes": 0, "characters": 6, "cast": 0, "crew": 0, "coStudios": 0, "collections": 0,
        ],
      ])
    #expect(catalog.get("/v1/films").ids == [4, 5, 6, 7, 8])
    #expect(catalog.get("/v1/characters").records.map { $0["filmCount"] } == [0, 0, 0, 0])
    #expect(try catalog.faults == [])
  }

  @Test func `a film's cascade takes only the characters that no other film has`() {
    #expect(catalog.delete("/v1/films/2?rule=cascade")["deleted.characters"] == 1)
    #expect(catalog.get("/v1/characters").ids == [1, 2, 4])
    #expect(catalog.delete("/v1/characters/1?rule=cascade").places == ["rule"])
  }

  @Test func `nullify keeps the films, and noAction refuses to leave them dangling`() {
    #expect(catalog.delete("/v1/studios/1?rule=noAction").code == "danglingReference")
    #expect(catalog.delete("/v1/characters/1?rule=noAction").code == "danglingReference")
    #expect(catalog.delete("/v1/studios/1?rule=nullify")["unlinked.films"] == 3)
    #expect(catalog.get("/v1/films?studioId.null=false").ids == [4])
  }

  @Test func `the catalog's own rule applies inside a cascade`() {
    #expect(
      catalog.get("/v1/relationships/film.characters").json == [
        "name": "film.characters", "inverse": "character.films", "kind": "manyToMany", "deleteRule": "nullify",
        "minimum": 0, "maximum": .null,
      ])
    catalog.patch("/v1/relationships/film.characters", ["deleteRule": "deny"])
    #expect(catalog.delete("/v1/studios/1?rule=cascade").code == "deleteDenied")
    catalog.patch("/v1/relationships/film.characters", ["deleteRule": "cascade"])
    catalog.patch("/v1/relationships/studio.films", ["deleteRule": "cascade"])
    #expect(catalog.delete("/v1/studios/1")["deleted.characters"] == 4)
    #expect(catalog.patch("/v1/relationships/person.films", ["deleteRule": "cascade"]).status == 422)
  }

  @Test func `bounds are judged at the end of a request`() {
    #expect(catalog.patch("/v1/relationships/film.characters", ["maximum": 2]).code == "cardinality")
    #expect(catalog.patch("/v1/relationships/film.characters", ["maximum": 3]).status == 200)
    #expect(catalog.put("/v1/characters/4/films/2").code == "cardinality")
    #expect(catalog.put("/v1/films/2/characters", [2, 3, 4]).status == 200)
    #expect(catalog.patch("/v1/relationships/character.films", ["minimum": 1]).status == 200)
    #expect(catalog.post("/v1/characters", ["name": "Rex"]).code == "cardinality")
    #expect(catalog.post("/v1/characters", ["name": "Rex", "films": [1]]).status == 201)
    #expect(catalog.delete("/v1/films/1").code == "cardinality")
    #expect(catalog.delete("/v1/films/1?rule=cascade").status == 200)
  }
}
