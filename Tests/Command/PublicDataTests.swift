import Foundation
import MarqueeJSON
import Testing

@testable import MarqueeTransfer

/// Other people's files, against answers that a separate program worked out.
@Suite(.enabled(if: Environment.hasData, "the public data is absent"))
struct PublicDataTests {
  let folder = TemporaryFolder()

  private func json(_ path: String) throws -> JSONValue { try JSONParser.parse(try Environment.data(path)) }

  /// Loads through ordinary requests, then asks from both sides, before and after a restart.
  private func verify(
    films: Int, characters: Int, links: Int, load: (ServerProgram) throws -> Void,
    also: (ServerProgram) -> Void = { _ in }
  ) throws {
    for isRestart in [false, true] {
      let server = try ServerProgram("--db", folder["c.db"])
      if !isRestart { try load(server) }
      let (filmIDs, characterIDs) = (server.walkIDs("/v1/films"), server.walkIDs("/v1/characters"))
      let fromFilms = filmIDs.flatMap { film in server.walkIDs("/v1/films/\(film)/characters").map { [film, $0] } }
      let fromCharacters = characterIDs.flatMap { character in
        server.walkIDs("/v1/characters/\(character)/films").map { [$0, character] }
      }
      #expect(filmIDs.count == films && characterIDs.count == characters)
      #expect(fromFilms.count == links && fromCharacters.count == links)
      #expect(Set(fromFilms) == Set(fromCharacters))
      also(server)
      #expect(server.program.stop() == 0)
    }
  }

  @Test func `the Ghibli catalog goes in through requests`() throws {
    let data = try json("ghibli/data.json")
    try verify(films: 22, characters: 57, links: 59) { server in
      var ids: [String: Int] = [:]
      for film in data["films"]?.array ?? [] {
        ids[film["id"]?.string ?? ""] =
          server.post(
            "/v1/films",
            [
              "title": film.at("title"), "originalTitle": film.at("original_title"),
              "studio": ["name": "Studio Ghibli"],
            ]
          ).id
      }
      for person in data["people"]?.array ?? [] {
        let id = server.post("/v1/characters", ["name": person.at("name")]).id
        for url in person["films"]?.array ?? [] {
          server.put("/v1/characters/\(id)/films/\(ids[String(url.string?.suffix(36) ?? "")] ?? 0)")
        }
      }
    } also: {
      #expect($0.get("/v1/studios/1")["filmCount"] == 22)
    }
  }

  @Test func `the Star Wars catalog goes in through requests`() throws {
    try verify(films: 6, characters: 82, links: 162) { server in
      var ids: [Int?: JSONValue] = [:]
      for person in try json("swapi/people.json").array ?? [] {
        ids[person["pk"]?.integer] = server.post("/v1/characters", ["name": person.at("fields.name")])["id"]
      }
      for film in try json("swapi/films.json").array ?? [] {
        server.post(
          "/v1/films",
          [
            "title": film.at("fields.title"),
            "characters": .array((film.at("fields.characters").array ?? []).compactMap { ids[$0.integer] }),
          ])
      }
    } also: {
      #expect($0.count("characters", "filmCount.gte=2") == 40)
      #expect($0.get("/v1/characters?filmCount=6").records.map { $0["name"] } == ["C-3PO", "R2-D2", "Obi-Wan Kenobi"])
    }
  }

  static let douban = [("map", "名称:title"), ("map", "年份:releaseYear")]
  static let imports: [(path: String, options: [(String, String)], counts: [String: Int])] = [
    (
      "pixar/pixar_films.csv", [],
      ["films?": 31, "films?title=Toy Story&releaseYear=1995&runtimeMinutes=81&contentRating=G": 1]
    ),
    ("bechdel/movies.csv", [], ["films?": 1794, "films?imdbId.null=true": 0, "films?imdbId.exact=tt0420238": 1]),
    ("disney/disney-voice-actors.csv", [], ["films?": 139, "characters?": 935, "characters?filmCount=1": 935]),
    ("disney/disney_movies_total_gross.csv", [], ["films?": 579]),
    ("disney/disney-characters.csv", [], ["films?": 56, "films?title.startsWith=%0A": 0]),
    ("letterboxd/sample_list.csv", [], ["films?": 35]),
    ("movielens/movies.csv", [], ["films?": 9737]),
    (
      "tmdb/riddick.json", [],
      [
        "films?tmdbId=87421&budget=38000000&rating=6.2&collectionCount=1&coStudioCount=2&castCount=11&crewCount=12": 1,
        "people?": 22, "people?name=David Twohy&crewFilms.link.jobs=Writer": 1,
        "films?studio.name=Universal Pictures": 1,
      ]
    ),
    (
      "kodi/movie.nfo", [],
      ["films?releaseYear=2021&imdbId=tt12361974&tmdbId=791373&rating=8.3&collectionCount=1&castCount=3&crewCount=2": 1]
    ),
    (
      "tmdb/series.json", [],
      ["films?title=Breaking Bad&tmdbSeriesId=1396&tmdbId.null=true&imdbId=tt0903747&castCount=7": 1]
    ),
    ("douban/top250_movie.csv", douban, ["films?": 250, "films?q=救赎&title=肖申克的救赎": 1]),
    (
      "douban/top250_movie_ANSI.csv", douban + [("encoding", "gb18030")], ["films?": 250, "films?q=救赎&title=肖申克的救赎": 1]
    ),
  ]

  @Test(arguments: imports.indices)
  func `a file gives its right answer by command and by HTTP, and again changes nothing`(index: Int) throws {
    let (path, options, counts) = Self.imports[index]
    try verifyImport(of: [path], options: options, counts: counts)
  }

  @Test(.enabled(if: Environment.number("LARGE") == 1, "set MARQUEE_TEST_LARGE=1, with a release binary"))
  func `the Wikipedia files give their right answer, and go to PostgreSQL and back unchanged`() throws {
    let paths = try Environment.dataFiles(in: "wikipedia").filter { $0.hasSuffix(".json") }.map { "wikipedia/\($0)" }
    let counts = [
      "films?": 36246, "people?filmCount.gt=0": 28459, "films?title=Swan Song&releaseYear=2021": 2,
      "films?cast.name=Tom Hanks": 59,
    ]
    try verifyImport(of: paths, options: [], counts: counts)
    let server = try ServerProgram("--db", folder["c.db"])
    let pair = server.get("/v1/people/duplicates?name=J.+K.+Simmons")["data.0.records"].array ?? []
    #expect(Set(pair.compactMap { $0["name"]?.string }) == ["J. K. Simmons", "J.K. Simmons"])
    let export = server.get("/v1/export").text
    #expect(server.send("POST", "/v1/films/duplicates/merge").status == 200)
    for (title, year) in [("Swan Song", 2021), ("Carmen", 1915), ("Harlow", 1965)] {
      #expect(server.count("films", "title=\(title)&releaseYear=\(year)") == 2)
    }
    server.program.stop()
    #expect(export.contains("\"links\":133154"))
    var moved = export
    for database in [try TestCatalog.newPostgresURL(), folder["back.db"]].compactMap({ $0 }) {
      try #require(try Program.marquee("import", "--db", database, "-", input: Array(moved.utf8)).status == 0)
      moved = try Program.marquee("export", "--db", database).output
      let isSame = moved.utf8.elementsEqual(export.utf8)
      #expect(isSame)
    }
  }

  private func verifyImport(of paths: [String], options: [(String, String)], counts: [String: Int]) throws {
    let words = paths.map { "\(Environment.dataFolder)/\($0)" } + options.flatMap { ["--\($0)", $1] }
    try #require(try Program([Environment.binary, "import", "--db", folder["c.db"]] + words).status == 0)
    for (database, rounds) in [(folder["c.db"], 1), (":memory:", 2)] {
      let server = try ServerProgram("--db", database)
      for round in 1...rounds {
        let before = server.get("/v1/changes?limit=1")["latest"]
        for path in paths {
          #expect(
            server.upload(bytes: try Environment.data(path), options.map { "\($0)=\($1)" }.joined(separator: "&"))
              .status == 200)
        }
        #expect((server.get("/v1/changes?limit=1")["latest"] == before) == (round == rounds))
      }
      for (query, count) in counts {
        #expect(server.get("/v1/\(query.replacing("?", with: "/count?"))")["total"].integer == count, "\(query)")
      }
      server.program.stop()
    }
  }

  @Test func `a Chinese file whose encoding is not named is refused, never garbled`() throws {
    let answer = try TestCatalog().upload(bytes: try Environment.data("douban/top250_movie_ANSI.csv"), "map=名称:title")
    #expect(answer.status == 422 && answer.detail.contains("encoding=gb18030"))
  }

  @Test func `the CSV reader gives each file of csv-spectrum its JSON`() throws {
    let names = try Environment.dataFiles(in: "csv-spectrum/csvs")
    #expect(names.count == 11)
    for name in names {
      var bytes = try Environment.data("csv-spectrum/csvs/\(name)")
      var reader = CSVReader(format: CSVReader.Format(separator: UInt8(ascii: ","))) { exchange(&bytes, with: []) }
      let header = try #require(try reader.next()).cells
      var rows: [JSONValue] = []
      while let line = try reader.next() {
        rows.append(.object(JSONObject(zip(header, line.cells).map { ($0, .string($1)) })))
      }
      #expect(JSONValue.array(rows).bytes == (try json("csv-spectrum/json/\(name.dropLast(4)).json").bytes), "\(name)")
    }
  }
}
