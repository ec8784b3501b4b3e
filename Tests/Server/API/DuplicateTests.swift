import MarqueeJSON
import Testing

@Suite struct DuplicateTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  private func confidence(of resource: String, _ records: JSONValue...) -> String? {
    for record in records { #expect(catalog.post("/v1/\(resource)", record).status == 201) }
    return catalog.get("/v1/\(resource)/duplicates?confidence=possible").records.first?["confidence"]?.string
  }

  @Test(arguments: [
    ("Matrix, The", "The Matrix"), ("Salt &amp; Flour", "Salt and Flour"), ("Rocky II", "Rocky 2"),
    ("Rocky V", "rocky 5"),
    ("Spider-Man", "Spiderman"), ("Ocean&#39;s Eleven", "Oceans Eleven"), ("Am&eacute;lie", "Amélie"),
    ("X-Men", "XMen"),
    ("Seven (a.k.a. Se7en)", "Se7en"), ("Mill, The (Moulin, Le)", "Le Moulin"),
    ("Mill, The: Part 2", "The Mill - Part II"),
  ])
  func `two spellings of a title of one year are certain`(first: String, second: String) {
    #expect(
      confidence(
        of: "films", ["title": .string(first), "releaseYear": 1999], ["title": .string(second), "releaseYear": 1999])
        == "certain")
  }

  @Test(
    arguments: [
      (["releaseYear": 2000], "likely"), (["releaseYear": 2000, "director": "Alpha, Ann"], "certain"),
      (["releaseYear": 2000, "cast": [["name": "Bob Beta"]]], "certain"), ([:], "possible"),
      (["director": "Ann Alpha"], "certain"),
      (["releaseYear": 2001], nil),
      (["releaseYear": 1999, "director": "Cy Gamma"], "possible"), (["releaseYear": 1999, "imdbId": "tt2"], nil),
      (["releaseYear": 1999, "titleType": "series"], nil), (["releaseYear": 1999, "director": "Ann Gamma"], "likely"),
      (["releaseYear": 1999, "runtimeMinutes": 8], "likely"), (["releaseYear": 1999, "runtimeMinutes": 95], "certain"),
    ] as [(JSONValue, String?)])
  func `the other fields raise or lower the confidence`(details: JSONValue, expected: String?) {
    let first: JSONValue = [
      "title": "Old Mill", "releaseYear": 1999, "director": "Ann Alpha", "runtimeMinutes": 90, "imdbId": "tt1",
      "titleType": "film",
      "cast": [["name": "Bob Beta"]],
    ]
    #expect(confidence(of: "films", first, details.setting(["title"], to: "The Old Mill")) == expected)
  }

  @Test func `people, studios and parts of a series are compared in their own ways`() {
    #expect(confidence(of: "people", ["name": "J. K. Simmons"], ["name": "Simmons, J.K."]) == "likely")
    #expect(confidence(of: "studios", ["name": "Mill Pictures, Inc."], ["name": "Mill"]) == "likely")
    #expect(
      confidence(
        of: "films", ["title": "Mill (Part 1)", "releaseYear": 1999], ["title": "Mill (Part 2)", "releaseYear": 1999])
        == nil)
  }

  @Test func `a dismissed pair is not offered again, also after an export`() throws {
    for title in ["Mill", "The Mill", "Up", "Up!"] {
      catalog.post("/v1/films", ["title": .string(title), "releaseYear": 1999])
    }
    #expect(catalog.walk("/v1/films/duplicates?limit=1").count == 2)
    #expect(catalog.get("/v1/films/duplicates?title=up")["data.0.records.1.id"] == 4)
    #expect(catalog.post("/v1/films/duplicates/dismiss", ["ids": [2, 1]]).status == 204)
    let report = catalog.send("POST", "/v1/films/duplicates/merge")
    #expect(report["merged"] == 1)
    #expect(report["skipped"] == 0)
    let copy = try TestCatalog()
    copy.upload(catalog.get("/v1/export").text)
    #expect(copy.contents == catalog.contents)
    #expect(copy.get("/v1/films/duplicates").records == [])
    #expect(copy.get("/v1/films/4").status == 308)
  }

  @Test func `the first page reads every name, but only a few of the records that are alike`() throws {
    let database = WatchedDatabase(try TestCatalog.newDatabase())
    let catalog = try TestCatalog(on: database)
    try AlikeFilms.fill(catalog, films: 2000)
    let before = database.rowCount
    #expect(catalog.get(AlikeFilms.duplicates).records.count == 20)
    #expect(database.rowCount - before < 2500)
  }

  @Test func `pages that stop early hold each pair once, the surest and then the oldest first`() throws {
    var random = SeededRandom(seed: 2)
    let rows = (1...500).map { id in
      let name = random.integer(1...150)
      return "\(id),Film \(name),\(random.pick(["", "Other \(name)"])),\(random.pick(["", "1999", "1999", "2000"]))\n"
    }
    catalog.upload("id,title,originalTitle,releaseYear\n" + rows.joined(), "raw=true")
    let target = "/v1/films/duplicates?confidence=possible&fields=id"
    let whole = catalog.get(target + "&limit=1000&total=true")
    let keys = whole.records.map { pair in
      [["certain", "likely", "possible"].firstIndex(of: pair["confidence"]?.string ?? "") ?? -1]
        + ["records.0.id", "records.1.id"].compactMap { pair.at($0).integer }
    }
    #expect(Set(keys.map { $0[0] }) == [0, 1, 2])
    #expect(keys == keys.sorted { $0.lexicographicallyPrecedes($1) })
    #expect(Set(keys.map { $0.dropFirst() }).count == whole["total"].integer)
    #expect(catalog.walk(target + "&limit=70") == whole.records)
    #expect(catalog.get(target + "&limit=3").records == Array(whole.records.prefix(3)))
  }

  @Test func `the reasons for a pair do not depend on the other pairs of its page`() {
    catalog.upload("id,title,releaseYear,cast\n1,Up,2009,Ed\n2,Up,2009,Ed\n3,Up,,Ed\n", "raw=true")
    for limit in [1, 3] {
      let answer = catalog.get("/v1/films/duplicates?confidence=possible&limit=\(limit)")
      #expect(answer["data.0.reasons"] == ["The title is the same.", "The releaseYear is the same."])
    }
  }

  @Test func `a very common name gives each record twelve neighbours, and is merged as one group`() throws {
    try AlikeFilms.fill(catalog, films: 300, groupSize: 300)
    #expect(catalog.get(AlikeFilms.duplicates + "?total=true")["total"].integer == 300 * 12 - (1...12).reduce(0, +))
    let report = catalog.send("POST", AlikeFilms.duplicates + "/merge")
    #expect(report["merged"] == 299)
    #expect(report["skipped"] == 0)
  }

  @Test func `a merge keeps the survivor's values, and takes the rest with every link`() throws {
    catalog.post(
      "/v1/films",
      ["title": "Mill", "rating": 7, "genres": ["Drama"], "crew": [["name": "A", "link": ["jobs": ["Director"]]]]])
    catalog.post(
      "/v1/films",
      [
        "title": "The Mill", "rating": 5, "imdbId": "tt1", "genres": ["drama", "Horror"],
        "artwork": ["posterUrl": "https://a.test/p"],
        "crew": [["name": "B"], ["name": "A", "link": ["jobs": ["Writer"]]]], "collections": [["name": "Mills"]],
      ])
    let before = catalog.lastingContents
    let merged = catalog.post("/v1/films/1/merge?include=crew,artwork", ["from": [2], "set": ["tagline": "Turn"]])
    #expect(
      [merged["rating"], merged["imdbId"], merged["genres"], merged["tagline"]] == [
        7, "tt0000001", ["Drama", "Horror"], "Turn",
      ])
    #expect(
      [merged["alternativeTitles"], merged["collectionCount"], merged["artwork.posterUrl"]] == [
        ["The Mill"], 1, "https://a.test/p",
      ])
    #expect(
      merged["crew.data"].array?.map { $0["link"] } == [
        ["billing": 1, "jobs": ["Director", "Writer"]], ["billing": 2, "jobs": []],
      ])
    #expect(catalog.changes(of: merged.changeset).compactMap { $0["mergedInto"] } == [1])
    #expect(catalog.undo(merged.changeset).status == 200)
    #expect(catalog.lastingContents == before)
    #expect(try catalog.faults == [])
  }

  @Test func `a merged id redirects a read, and tells a write where it went`() {
    for name in ["A", "B", "C"] { catalog.post("/v1/people", ["name": .string(name)]) }
    catalog.post("/v1/people/2/merge", ["from": [3]])
    catalog.post("/v1/people/1/merge", ["from": [2]])
    #expect(catalog.get("/v1/people/3").status == 308)
    #expect(catalog.get("/v1/people/3/films?limit=1").headers["Location"] == "/v1/people/1/films?limit=1")
    let write = catalog.patch("/v1/people/3", ["birthYear": 1950])
    #expect(write.status == 404 && write["mergedInto"] == 1)
    #expect(catalog.post("/v1/batch", ["operations": [["method": "GET", "path": "/v1/people/3"]]]).status == 404)
    catalog.delete("/v1/people/1")
    #expect(catalog.get("/v1/people/3").status == 404)
  }

  @Test func `importing the source again creates nothing, also where years or directors differed`() {
    let rows =
      "title,year,director,collections\nMill,1999,Ann,Mills\nMill,2000,,The Mills\nThe Mill,1999,,\nMill,1999,Bob,\n"
    #expect(catalog.upload(rows)["created.films"] == 4)
    catalog.post("/v1/films/1/merge", ["from": [2, 3, 4]])
    catalog.post("/v1/collections/1/merge", ["from": [2]])
    let again = catalog.upload(rows)
    #expect([again["created.films"], again["created.collections"]] == [0, 0])
    #expect(catalog.upload("title,year\nMill,2020\n")["created.films"] == 1)
  }

  @Test func `merging all pairs skips a chain whose ends disagree`() {
    for (title, id) in [("Mill", "tt1"), ("The Mill", nil), ("Mill!", "tt2")] {
      catalog.post("/v1/films", ["title": .string(title), "releaseYear": 1999, "imdbId": JSONValue(id)])
    }
    catalog.post(
      "/v1/batch",
      [
        "operations": .array(
          (1...40).map { _ in ["method": "POST", "path": "/v1/films", "body": ["title": "Up", "releaseYear": 2009]] })
      ])
    let report = catalog.send("POST", "/v1/films/duplicates/merge?confidence=certain")
    #expect(report["merged"] == 39)
    #expect(report["skipped"] == 2)
    #expect(catalog.walkIDs("/v1/films") == [1, 2, 3, 4])
  }

  @Test func `two parts are not joined through a title that has no part`() {
    for title in ["Mill (Part 1)", "Mill (Part 2)", "Mill"] {
      catalog.post("/v1/films", ["title": .string(title), "releaseYear": 1999])
    }
    let report = catalog.send("POST", "/v1/films/duplicates/merge")
    #expect(report["merged"] == 0)
  }

  @Test func `the roles of two merged actors in one film are joined`() {
    catalog.post(
      "/v1/films",
      ["title": "Mill", "cast": [["name": "A", "link": ["role": "Miller"]], ["name": "B", "link": ["role": "Son"]]]])
    catalog.post("/v1/people/1/merge", ["from": [2]])
    #expect(catalog.get("/v1/films/1/cast").records.map { $0.at("link.role") } == ["Miller / Son"])
  }

  @Test func `a merge into itself, of an unknown id or over a bound is refused, and stores nothing`() {
    for name in ["A", "B"] {
      catalog.post("/v1/films", ["title": .string(name), "characters": [["name": .string(name)]]])
    }
    catalog.patch("/v1/relationships/film.characters", ["maximum": 1])
    let before = catalog.contents
    #expect(catalog.post("/v1/films/1/merge", ["from": [1, 9, 2]]).places == ["/from/0", "/from/1"])
    #expect(catalog.post("/v1/films/1/merge", ["form": [2]]).places == ["/form", "/from"])
    #expect(catalog.post("/v1/films/1/merge", ["from": [2], "set": ["rating": 11]]).places == ["/set/rating"])
    #expect(catalog.post("/v1/films/1/merge", ["from": [2]]).code == "cardinality")
    #expect(catalog.contents == before)
  }
}
