import MarqueeHTTP
import MarqueeJSON
import Testing

@Suite struct RecordTests {
  @Test(arguments: [("studios", "name"), ("films", "title"), ("characters", "name"), ("people", "name")])
  func `each resource is created, read, changed and deleted`(resource: String, label: String) throws {
    let catalog = try TestCatalog()
    let created = catalog.post("/v1/\(resource)", .object([label: "  First "]))
    #expect(created.status == 201 && created.headers["Location"] == "/v1/\(resource)/1" && created[label] == "First")
    #expect(catalog.get("/v1/\(resource)/1/").text == created.text && created.text.hasSuffix("}\n"))
    #expect(catalog.patch("/v1/\(resource)/1", .object([label: "Second"]))["version"] == 2)
    #expect(catalog.put("/v1/\(resource)/1", .object([label: "Third"]))[label] == "Third")
    #expect(catalog.delete("/v1/\(resource)/1")["deleted.\(resource)"] == 1)
    #expect(catalog.get("/v1/\(resource)/1").code == "notFound")
    #expect(catalog.post("/v1/\(resource)", .object([label: "Fourth"])).id == 2)
  }

  @Test func `every field is present, and null when unset`() throws {
    let film = try TestCatalog().post(
      "/v1/films", ["title": "Up", "director": " ", "imdbId": "tt42", "releaseDate": "2009-05-29"])
    #expect(
      film.json.without(["createdAt", "updatedAt"]) == [
        "id": 1, "title": "Up", "originalTitle": .null, "releaseYear": 2009, "releaseDate": "2009-05-29",
        "imdbId": "tt0000042",
        "runtimeMinutes": .null, "rating": .null, "contentRating": .null, "status": .null, "director": .null,
        "overview": .null, "genres": [],
        "titleType": .null, "tagline": .null,
        "alternativeTitles": [], "countries": [], "languages": [], "keywords": [], "budget": .null, "gross": .null,
        "voteCount": .null, "tmdbId": .null, "tmdbSeriesId": .null, "letterboxdId": .null, "seasonNumber": .null,
        "episodeNumber": .null, "studioId": .null, "seriesId": .null, "characterCount": 0, "castCount": 0,
        "crewCount": 0,
        "coStudioCount": 0, "episodeCount": 0, "collectionCount": 0, "version": 1,
      ])
    #expect(film["createdAt"].string?.wholeMatch(of: /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ/) != nil)
  }

  @Test func `PUT unsets what is left out, while PATCH leaves it and clears with null`() throws {
    let catalog = try TestCatalog()
    catalog.post(
      "/v1/films", ["title": "Up", "rating": 8.3, "director": "Pete Docter", "genres": ["A \"b\"", "c\\d"]])
    let patched = catalog.patch("/v1/films/1", ["rating": .null])
    #expect(
      patched["rating"] == .null && patched["director"] == "Pete Docter" && patched["genres"] == ["A \"b\"", "c\\d"])
    let replaced = catalog.put("/v1/films/1", ["title": "Up"])
    #expect(replaced["director"] == .null && replaced["genres"] == [])
    #expect(catalog.patch("/v1/films/1", ["title": .null]).places == ["/title"])
  }

  @Test func `a fetched record can be sent back, and its version stays`() throws {
    let catalog = try TestCatalog.sample()
    let fetched = catalog.get("/v1/films/1?include=studio,characters,artwork")
    #expect(catalog.put("/v1/films/1?include=studio,characters,artwork", fetched.json).text == fetched.text)
  }

  @Test(arguments: [
    ("releaseYear", "\"banana\""), ("releaseYear", "\"1995\""), ("releaseYear", "1799"), ("releaseYear", "1995.5"),
    ("runtimeMinutes", "99999999999999999999"), ("rating", "10.1"), ("rating", "1e999"),
    ("releaseDate", "\"1995-02-29\""), ("releaseDate", "\"\""), ("status", "\"\""),
    ("releaseDate", "\"95-1-1\""), ("imdbId", "\"nm1\""), ("status", "\"done\""), ("genres", "[\"A\",\"á\"]"),
    ("genres", "\"Comedy\""),
    ("director", "7"), ("director", "\"a\\u0000b\""), ("director", "\"e\(String(repeating: "\u{301}", count: 31))\""),
    ("director", "\"\(String(repeating: "é", count: 1001))\""), ("studioId", "99"), ("yaer", "1995"),
  ])
  func `a bad value is refused at its place, and nothing is stored`(field: String, value: String) throws {
    let catalog = try TestCatalog()
    let answer = catalog.send(
      "POST", "/v1/films", bytes: Array("{\"title\":\"X\",\"\(field)\":\(value)}".utf8), headers: [:])
    #expect(answer.status == 422 && answer.places == ["/\(field)"])
    #expect(catalog.count("films") == 0)
  }

  @Test func `an id below one is refused before a version is compared`() throws {
    let (catalog, stale) = (try TestCatalog.sample(), ["If-Match": "99"] as Headers)
    #expect(catalog.send("DELETE", "/v1/films/1/characters/0", headers: stale).status == 404)
    #expect(catalog.send("PATCH", "/v1/films/1", ["characters": [0]], headers: stale).places == ["/characters/0"])
  }

  @Test func `a problem lists every bad field`() throws {
    let answer = try TestCatalog().post(
      "/v1/films", ["rating": "high", "titel": "Up", "artwork": ["posterUrl": "ftp://x"]])
    #expect(answer.headers["Content-Type"] == "application/problem+json")
    #expect(answer.json.object?.members.map(\.key) == ["type", "title", "status", "detail", "code", "errors"])
    #expect(answer.places == ["/rating", "/titel", "/artwork/posterUrl", "/title"])
    #expect(answer.detail.contains("Did you mean 'title'?"))
  }

  @Test func `a body is JSON under the labels that curl gives it, and no others`() throws {
    let catalog = try TestCatalog()
    let types = [
      "application/json; charset=utf-8", "application/x-www-form-urlencoded", "application/merge-patch+json",
      "text/plain",
    ]
    #expect(
      types.map { catalog.post("/v1/films", ["title": "Up"], headers: ["Content-Type": $0]).status } == [
        201, 201, 201, 415,
      ])
    for body in ["", "{", "{\"title\":\"a\",\"title\":\"b\"}"] {
      #expect(catalog.send("POST", "/v1/films", bytes: Array(body.utf8), headers: [:]).code == "malformedJson")
    }
    #expect(catalog.post("/v1/films", []).status == 422)
  }

  @Test func `wrong paths and methods say what would be right`() throws {
    let catalog = try TestCatalog.sample()
    #expect(catalog.get("/v1/flims/1").detail.contains("'/v1/films/{id}'"))
    for path in ["/v1/films/abc", "/v1/films/0", "/v1/films/99999999999999999999", "/v1/films//", "/v1/films/9/cast"] {
      #expect(catalog.get(path).status == 404)
    }
    let wrong = catalog.send("POST", "/v1/films/1")
    #expect(wrong.status == 405 && wrong.headers["Allow"] == "GET, HEAD, PUT, PATCH, DELETE, OPTIONS")
    let options = catalog.send("OPTIONS", "/v1/films/1")
    #expect(options.status == 204 && options.headers["Allow"] == wrong.headers["Allow"])
    #expect(catalog.get("/v1/films/1?limit=3").places == ["limit"])
  }

  @Test func `pretty indents any JSON answer`() throws {
    let catalog = try TestCatalog.sample()
    #expect(
      catalog.get("/v1/films/1?fields=title,genres&pretty=true").text
        == "{\n  \"id\": 1,\n  \"title\": \"Toy Story\",\n  \"genres\": []\n}\n")
    #expect(catalog.get("/v1/films/99?pretty=true").text.hasPrefix("{\n  \"type\""))
  }

  @Test func `long texts that start alike stay apart`() throws {
    let catalog = try TestCatalog()
    let start = String(repeating: "é千", count: 400)
    #expect(
      ["a", "b", "A"].map { catalog.post("/v1/studios", ["name": .string(start + $0)]).status } == [201, 201, 200])
    #expect(catalog.get("/v1/studios?name=\(start)b").ids == [2])
    #expect(catalog.get("/v1/studios?name.gt=\(start)a").ids == [2])
    #expect(catalog.get("/v1/studios?name.startsWith=\(start)").ids == [1, 2])
    #expect(catalog.walkIDs("/v1/studios?sort=-name&limit=1") == [2, 1])
  }
}
