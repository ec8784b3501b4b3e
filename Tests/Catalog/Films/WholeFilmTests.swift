import MarqueeJSON
import Testing

@Suite struct WholeFilmTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.sample() }

  @Test func `a PUT resets every built-in field that it leaves out, and keeps the links`() {
    catalog.patch("/v1/films/1", ["budget": 30, "keywords": ["toys"], "coStudios": [2], "crew": [["name": "A"]]])
    let film = catalog.put("/v1/films/1", ["title": "Toy Story"])
    #expect([film["releaseYear"], film["budget"], film["keywords"]] == [.null, .null, []])
    #expect([film["coStudioCount"], film["crewCount"]] == [1, 1])
    catalog.patch("/v1/studios/1", ["aliases": ["Pixar Inc."]])
    #expect(catalog.put("/v1/studios/1", ["name": "Pixar"])["aliases"] == [])
  }

  @Test func `a collection keeps its films in order, and deleting it keeps them`() {
    let collection = catalog.post("/v1/collections", ["name": "Favourites", "films": [3, 1, 2]])
    catalog.put("/v1/collections/\(collection.id)/films/3", ["position": 9])
    #expect(catalog.walkIDs("/v1/collections/1/films?limit=1") == [1, 2, 3])
    #expect(catalog.delete("/v1/collections/1")["unlinked.collections"] == 3)
    #expect(catalog.count("films") == 8)
  }

  @Test func `other names are matched when no record has the name as its own, and are searched`() {
    catalog.patch("/v1/films/5", ["alternativeTitles": ["Le Fabuleux Destin", "Toy Story"]])
    catalog.patch("/v1/characters/1", ["aliases": ["Sheriff"]])
    #expect(catalog.post("/v1/studios/3/films", ["title": "le fabuleux destin"])["title"] == "Amélie")
    #expect(catalog.post("/v1/studios/3/films", ["title": "Toy Story"]).id == 1)
    #expect(catalog.post("/v1/films/2/characters", ["name": "Sheriff"]).id == 1)
    #expect(catalog.post("/v1/films/3/characters", ["name": "Sheriff"]).status == 201)
    #expect(catalog.walkIDs("/v1/films?q=fabuleux") == [5])
    let report = catalog.upload("title,year\nLe Fabuleux Destin,2001\n", "overwrite=true")
    #expect([report["created.films"], report["updated.films"], report["conflicts"]] == [0, 0, 0])
  }

  @Test func `posting a studio's alias updates it and keeps its name`() {
    catalog.patch("/v1/studios/1", ["aliases": ["Pixar Animation"]])
    let studio = catalog.post("/v1/studios", ["name": "Pixar Animation", "foundedYear": 1986])
    #expect([studio["id"], studio["name"], studio["foundedYear"]] == [1, "Pixar", 1986])
    #expect(
      catalog.post("/v1/studios", ["name": "Pixar Animation", "aliases": ["P"]])["aliases"] == ["P", "Pixar Animation"])
  }

  @Test func `many films with one other title are still told apart`() {
    let films: [JSONValue] = (1950..<1980).map {
      ["title": "Film \($0)", "releaseYear": JSONValue($0), "alternativeTitles": ["Untitled"]]
    }
    catalog.put("/v1/studios/3/films", .array(films))
    let report = catalog.upload("title,year\n" + (1950...1980).map { "Untitled,\($0)\n" }.joined())
    #expect(report["created.films"] == 1)
  }

  @Test func `a bulk patch edits lists in place`() {
    catalog.patch("/v1/films/1", ["genres": ["Sci-Fi", "Comedy"]])
    catalog.patch("/v1/films/2", ["genres": ["science fiction", "sci-fi"]])
    let edit: JSONValue = ["genres": ["remove": ["Sci-Fi"], "add": ["Science Fiction"]]]
    #expect(catalog.patch("/v1/films?genres=Sci-Fi", edit)["updated"] == 2)
    #expect(
      catalog.get("/v1/films?id=1,2").records.map { $0["genres"] } == [
        ["Comedy", "Science Fiction"], ["science fiction"],
      ])
  }

  @Test func `a faulty edit of a list is refused with its place`() {
    #expect(
      catalog.patch("/v1/films/1", ["genres": ["append": ["A"], "add": "B"]]).places == [
        "/genres/append", "/genres/add",
      ])
    #expect(catalog.put("/v1/films/1", ["title": "A", "genres": ["add": ["A"]]]).places == ["/genres"])
    catalog.patch("/v1/films/1", ["genres": JSONValue((1...100).map(String.init))])
    #expect(catalog.patch("/v1/films/1", ["genres": ["add": ["more"]]]).places == ["/genres"])
  }

  @Test func `sortTitle orders films as a shelf does`() throws {
    let titles = [
      "$", "9", "An 11th Hour", "300", "12345678901", "A", "À bout", "A.I.", "The Anchor", "Beacon", "¡Bravo!",
      "Harbour 002",
      "Harbour 9", "Harbour 10", "The 'Quay'", "The", "Theatre", "'Til Dawn", "Zenith",
    ]
    let catalog = try TestCatalog()
    for title in titles.reversed() {
      catalog.post("/v1/films", ["title": "placeholder"])
      catalog.patch("/v1/films?title=placeholder", ["title": .string(title)])
    }
    #expect(catalog.walk("/v1/films?sort=sortTitle&limit=3").compactMap { $0["title"]?.string } == titles)
    #expect(catalog.walk("/v1/films?sort=-sortTitle&limit=3").compactMap { $0["title"]?.string } == titles.reversed())
    #expect(catalog.get("/v1/films/count?by=sortTitle").status == 400)
    #expect(try catalog.faults == [])
  }

  @Test func `a shared tmdbId does not join two films of an import that have different imdbIds`() {
    let report = catalog.upload("title,imdbId,tmdbId\nOld Mill,tt1,7\nNew Mill,tt2,7\n")
    #expect(report["created.films"] == 2)
    #expect(report["warnings.0.line"] == 3)
  }

  @Test func `an id joins two rows whatever their titles and years say`() {
    let report = catalog.upload("title,year,tmdbId\nDry Mill,2001,8\nWet Mill,2002,8\n")
    #expect([report["created.films"], report["conflicts"]] == [1, 2])
  }

  @Test func `a member of a cast is linked without those of its values that do not fit`() {
    let cast =
      #"[{"name": "A", "tmdbId": 0, "photoUrl": "a portrait"}, {"name": "B", "tmdbId": 5}, {"name": "Bee", "tmdbId": 5}]"#
    let report = catalog.upload(#"[{"title": "Old Mill", "cast": \#(cast)}]"#)
    #expect(report["linked.cast"] == 2)
    #expect(report["warnings"].array?.map { $0["value"] } == ["0", "a portrait"])
  }
}
