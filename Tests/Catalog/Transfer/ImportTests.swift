import MarqueeJSON
import Testing

@Suite struct ImportTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  private func films(_ field: String) -> [JSONValue] { catalog.walk("/v1/films").map { $0.at(field) } }

  @Test func `the report says what was created, linked, skipped and ignored, and where`() {
    let report = catalog.upload(
      "Film,Name,Year,Studio,Actors,Notes\nUp,x,soon,Pixar,Ed Asner|Bob Peterson\n,x,2009\nCars,x,2006,Pixar,,,extra\nTotal,,2\n"
    )
    #expect(
      report.json.without(["detail", "samples"]) == [
        "rows": 4, "skipped": 3, "conflicts": 0,
        "created": ["studios": 1, "films": 1, "characters": 0, "people": 2, "collections": 0],
        "updated": ["studios": 0, "films": 0, "characters": 0, "people": 0, "collections": 0],
        "linked": ["characters": 0, "cast": 2, "crew": 0, "coStudios": 0, "collections": 0],
        "columns": ["Film": "title", "Year": "releaseYear", "Studio": "studio", "Actors": "cast"],
        "ignoredColumns": ["Name", "Notes"],
        "warnings": [
          ["line": 2, "column": "Year", "value": "soon"], ["line": 3, "column": "Film", "value": ""],
          ["line": 4, "column": .null, "value": "extra"],
          ["line": 5, "column": .null, "value": "Total"],
        ],
        "warningCount": 4, "notices": [], "noticeCount": 0, "changeset": 1, "joined": 0, "unmatched": 0,
        "conflictDetails": [], "doubtful": 0, "doubtfulDetails": [],
      ])
  }

  @Test func `an id of zero joins no films`() {
    #expect(catalog.upload("title,imdb_id\nAlpha,0\nBeta,tt0000000\n")["warningCount"] == 2)
    #expect(films("title") == ["Alpha", "Beta"] && films("imdbId") == [.null, .null])
  }

  @Test func `a list with commas in a column of inverted names gets a warning, and those names do not`() {
    let report = catalog.upload("title,actors\nA,\"Downey, Robert\"\nB,\"Chris Pratt, Vin Diesel\"\n")
    #expect(report["warningCount"] == 1 && report["warnings.0.line"] == 3)
  }

  @Test func `a genre with a comma comes back from the catalog's own list as it was`() {
    catalog.post("/v1/films", ["title": "Cats", "genres": ["Action, Adventure", "Musical"]])
    catalog.post("/v1/films", ["title": "Dogs"])
    #expect(catalog.upload(catalog.get("/v1/films?format=csv").text)["warningCount"] == 0)
    #expect(films("genres") == [["Action, Adventure", "Musical"], []])
  }

  @Test func `a strict import fails on a warning, and a dry run stores nothing`() {
    #expect(catalog.upload("title,year\nUp,2009\nCars,soon\n", "strict=true")["line"] == 3)
    #expect(catalog.upload("title\nUp\n", "dryRun=true")["created.films"] == 1)
    #expect(catalog.count("films") == 0)
  }

  @Test func `a byte-order mark does not hide the first column`() {
    #expect(
      (0..<2).map { _ in catalog.upload("\u{FEFF}imdbId,title\r\ntt1,Up\r\ntt2,Up\r\n")["created.films"] } == [2, 0])
    #expect(films("imdbId") == ["tt0000001", "tt0000002"])
  }

  @Test func `stored values stay unless overwritten, and empty cells never erase`() {
    catalog.post(
      "/v1/films",
      ["title": "Up", "rating": 8, "director": "Pete Docter", "genres": ["Drama"], "studio": ["name": "Pixar"]])
    let file = "title,rating,director,runtime,genres,studio\nup,7,,96,Comedy|drama,Disney\n"
    let report = catalog.upload(file)
    #expect(report["conflicts"] == 2 && report["updated.films"] == 1 && report["created.studios"] == 0)
    #expect(["rating", "runtimeMinutes", "genres"].flatMap(films) == [8, 96, ["Drama", "Comedy"]])
    catalog.upload(file, "overwrite=true")
    #expect(["rating", "director", "studioId"].flatMap(films) == [7, "Pete Docter", 2])
  }

  @Test func `rows with different directors are different films, unless they share an imdbId`() {
    let file =
      "title,year,director,imdb\nSwan Song,2021,A,\nSwan Song,2021,B,\nSwan Song,2021,,\nUp,2009,A,tt1\nUp,2009,B,tt1\n"
    let report = catalog.upload(file)
    #expect(report["doubtful"] == 1)
    #expect(films("director") == ["A", "B", "A"])
    #expect(catalog.upload(file)["created.films"] == 0)
  }

  @Test(arguments: ["cast", "crew", "writer"])
  func `a name that matches several people is left out with a warning, and the rest of its row is stored`(
    column: String
  ) {
    for _ in 0..<2 { catalog.post("/v1/people", ["name": "Chris Evans"]) }
    let report = catalog.upload("title,studio,\(column)\nGifted,Fox,Mckenna Grace|Chris Evans\n")
    #expect([report["skipped"], report["warningCount"]] == [0, 1])
    #expect([catalog.count("films"), catalog.count("studios"), catalog.count("people")] == [1, 1, 3])
  }

  @Test(arguments: ["genres", "countries"])
  func `every list is split alike`(field: String) {
    catalog.upload("title,\(field)\nUp,One / Two\n")
    #expect(films(field) == [["One", "Two"]])
  }

  @Test(arguments: ["birthYear", "tmdbId"])
  func `a related record is linked without a value that does not fit, whichever field that is for`(field: String) {
    let report = catalog.upload(#"{"title": "Up", "cast": [{"name": "Ed Asner", "\#(field)": "unknown"}]}"#)
    #expect([report["linked.cast"], report["warningCount"]] == [1, 1])
  }

  @Test func `an actor's roles in one film are joined, once`() {
    for _ in 0..<2 {
      catalog.upload("movie,character,actor\nSpirited Away,Yubaba,Mari Natsuki\nSpirited Away,Zeniba,Mari Natsuki\n")
    }
    #expect(catalog.get("/v1/films/1/cast")["data.0.link.role"] == "Yubaba / Zeniba" && films("version") == [1])
  }

  @Test func `titles are never taken for empty, and give a year only where no column does`() {
    catalog.upload("title\nNone\nN/A\nMonsters, Inc. (2001)\n\"Crocodile\" Dundee\n'Round Midnight\n")
    catalog.upload("title,released\nUp (2009),May 2009\n")
    catalog.upload("[{\"title\": 1917}]")
    #expect(
      films("title") == [
        "None", "N/A", "Monsters, Inc.", "\"Crocodile\" Dundee", "'Round Midnight", "Up (2009)", "1917",
      ])
    #expect(
      films("releaseYear") == [.null, .null, 2001, .null, .null, 2009, .null]
        && films("releaseDate").allSatisfy { $0 == .null })
  }

  @Test func `a year without its century is not guessed`() {
    #expect(catalog.upload("title,released\nBirth,8-Feb-15\n")["warnings.0.detail"].string?.contains("century") == true)
    #expect(films("releaseYear") == [.null])
  }

  @Test func `IMDb's files have no quoting`() {
    catalog.upload(
      "tconst\tprimaryTitle\toriginalTitle\tstartYear\tgenres\ntt1\t\"Giliap\t\\N\t\\N\tCrime,Drama\ntt2\t\"Up\"\tUp\t2009\t\\N\n"
    )
    #expect(films("title") == ["\"Giliap", "\"Up\""] && films("originalTitle") == [.null, "Up"])
  }

  @Test func `a rating column without numbers is the content rating`() {
    #expect(
      catalog.upload("title,rating,imdb rating\nUp,PG,8.3\n")["columns"] == [
        "title": "title", "rating": "contentRating", "imdb rating": "rating",
      ])
  }

  @Test func `columns can be mapped, ignored and filled in`() {
    catalog.upload(
      "nom,title,year,studio\nUp,x,2009,\nShrek,y,2001,DreamWorks\n",
      "map=nom:title&map=year:&set=studio:Pixar&set=status:released")
    #expect(
      ["title", "releaseYear", "studioId", "status"].flatMap(films) == [
        "Up", "Shrek", .null, .null, 1, 2, "released", "released",
      ])
    #expect(catalog.upload("title\nUp\n", "map=nom:title").detail.contains("no column 'nom'"))
    #expect(
      catalog.upload("title\nUp\n", "map=a:titel&set=rating:high&encoding=morse&dateOrder=x").places == [
        "map", "set", "encoding", "dateOrder",
      ])
  }

  @Test func `a JSON row may be a graph, with names in place of objects`() {
    let film: JSONValue = [
      "title": "Up", "studio": ["id": 9, "name": "Pixar", "country": "USA"],
      "characters": ["Dug", ["name": "Carl", "voiceActor": "Ed Asner"], ["age": 8]],
      "cast": [["name": "Ed Asner", "link": ["role": "Carl"]], "Ed Asner"],
      "artwork": ["posterUrl": "https://a.test/up"],
    ]
    let report = catalog.upload(film.text)
    #expect(
      report["created"] == ["studios": 1, "films": 1, "characters": 2, "people": 1, "collections": 0])
    #expect(report["ignoredColumns"] == ["characters.age"] && report["warningCount"] == 1)
    let stored = catalog.get("/v1/films/1?include=studio,cast,artwork")
    #expect(
      ["studio.country", "cast.data.0.link.role", "artwork.posterUrl"].map { stored[$0] } == [
        "USA", "Carl", "https://a.test/up",
      ])
  }

  @Test func `a form upload is told which curl line to use`() {
    let answer = catalog.send(
      "POST", "/v1/import", bytes: [1], headers: ["Content-Type": "multipart/form-data; boundary=x"])
    #expect(answer.status == 415 && answer.detail.contains("--data-binary @"))
  }
}
