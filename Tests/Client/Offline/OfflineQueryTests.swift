import Foundation
import MarqueeClient
import MarqueeJSON
import Testing

@testable import MarqueeOffline

@Suite struct OfflineQueryTests {
  /// The sample films, with a series, viewings, and the largest budgets. No test writes to it.
  private static let catalog = Result {
    let catalog = try TestCatalog.sample()
    let writes: [(String, String, JSONValue)] = [
      ("PATCH", "/v1/films/1", ["budget": JSONValue(Int.max), "imdbId": "tt0114709", "status": "released"]),
      ("PATCH", "/v1/films/2", ["budget": JSONValue(Int.max - 1), "artwork": ["posterUrl": "https://a.test/2"]]),
      ("PATCH", "/v1/films/6", ["seriesId": 5, "seasonNumber": 2, "episodeNumber": 1]),
      ("PATCH", "/v1/films/7", ["seriesId": 5, "seasonNumber": 1, "episodeNumber": 2]),
      ("POST", "/v1/viewings", ["filmId": 6, "watchedOn": "2026-01-02"]),
      ("POST", "/v1/viewings", ["filmId": 1]),
    ]
    for (method, path, body) in writes { try #require(catalog.send(method, path, body).status < 300) }
    return catalog
  }

  private func whole() throws -> SyncedCopy {
    try SyncedCopy(of: Self.catalog.get(), resources: ["films", "studios", "characters", "viewings"])
  }

  private func diary() throws -> SyncedCopy {
    try SyncedCopy(of: Self.catalog.get(), resources: ["viewings"], referenced: ["films"])
  }

  private func encoded(_ target: String) throws -> String { try CatalogRequest("GET", target: target).target }

  @Test func `rules that random queries seldom reach are the server's`() throws {
    let copy = try whole()
    let deep = (1...7).reduce("id > 1") { inner, _ in "id > 0 and not (id = 9 or characters.any(films.any(\(inner))))" }
    let targets = [
      "/v1/films/5/episodes", "/v1/films/1/characters?sort=-billing", "/v1/films?filter=imdbId = 'TT114709'",
      "/v1/films?filter=status = 'RELEASED'", "/v1/films?filter=artwork.posterUrl != null&include=artwork",
      "/v1/films?filter=createdAt > '2000-01-01T00:00:00Z'", "/v1/films?filter=viewings.any(user.id = me)",
      "/v1/films?offset=9223372036854775807", "/v1/films?filter=id > -1 and id != 4611686018427387905", "/v1/films?q=!",
      "/v1/films/stats?avg=budget&min=budget&max=budget", "/v1/films/stats?filter=id = 0&sum=budget",
      "/v1/films?filter=" + (1...8).reduce("id > 1") { inner, _ in "characters.any(films.any(\(inner)))" },
      "/v1/films?filter=" + (1...16).reduce("id > 1") { inner, _ in "series.series.series.series.all(\(inner))" },
      "/v1/films?filter=\(deep)", "/v1/films/99", "/v1/films/99/characters",
    ]
    for target in try targets.map(encoded) {
      #expect(try copy.offline(target).firstDifference(from: copy.online(target)) == nil, "\(target)")
    }
  }

  @Test func `texts are searched, compared, sorted and grouped as on the server`() throws {
    let catalog = try TestCatalog()
    let long = String(repeating: "x", count: 600)
    for title in [long + "b", long + "a", "alien³", "ALIEN3", "Aliens", "千と千尋"] {
      try #require(catalog.post("/v1/films", ["title": .string(title)]).status == 201)
    }
    let copy = try SyncedCopy(of: catalog, resources: ["films"])
    let expectations = [
      "q=alien": [3], "q=alien*": [3, 4, 5], "q=千尋": [6], "q=と尋": [], "q=\(long.prefix(200))*": [1, 2],
      "q=\(long.prefix(201))*": [], "filter=title = '\(long)a'": [2], "filter=title startsWith '\(long)'": [1, 2],
      "filter=title > 'x'&sort=title": [1, 2, 6],
    ]
    for (query, ids) in expectations {
      let target = try encoded("/v1/films?\(query)")
      #expect(catalog.walkIDs(target) == ids, "\(query)")
      #expect(try copy.ids(target) == ids, "\(query)")
    }
    let groups = "/v1/films/stats?by=title"
    #expect(try copy.offline(groups).firstDifference(from: copy.online(groups)) == nil)
  }

  @Test func `what the server refuses, the copy refuses too`() throws {
    let copy = try whole()
    let queries = [
      "limit=0", "limit=1001", "offset=-1", "sort=overview", "sort=titel", "sort=random,id", "sort=id,id,id,id,id",
      "sort=characters.name", "include=studio&limit.studio=1", "limit.characters=1",
      "include=series.series.series.series",
      "fields=novel", "filter=title", "filter=title = 5", "filter=status = 'lost'", "filter=releaseDate = '2001-02-30'",
      "filter=title = '\\u0000'", "filter=link.billing = 1", "filter=characters.name = 'a'", "cursor=WyJ4Il0=",
      "filter=" + String(repeating: "(", count: 5000), "filter=" + String(repeating: "not ", count: 2000),
      "filter=" + Array(repeating: "id = 1", count: 101).joined(separator: " or "),
    ]
    for target in try queries.map({ try encoded("/v1/films?\($0)") }) {
      #expect(
        try [copy.offline(target), copy.online(target)] == [.string("invalidParameter"), .string("invalidParameter")])
    }
  }

  @Test(arguments: [
    ("/v1/people", "'people'"), ("/v1/users", "'users'"), ("/v1/films/2", "Sync all films"),
    ("/v1/viewings?include=film.studio", "Add studios"), ("/v1/viewings?sort=film.series.title", "Add films"),
    ("/v1/films?filter=cast.any()", "Add films and people"), ("/v1/films/1/episodes", "Add films"),
    ("/v1/viewings/stats?by=film.ratings.score", "Add ratings"),
  ])
  func `a query that needs more than the copy holds says what to sync`(target: String, remedy: String) throws {
    let copy = try diary()
    let problem = try #require(throws: Problem.self) { try copy.get(target) }
    #expect(problem.code == .notInCopy)
    #expect(problem.description.contains(remedy))
  }

  @Test func `a referenced resource lists the records that are kept, and leads back to the synced ones`() throws {
    let copy = try diary()
    #expect(try copy.ids("/v1/films") == [1, 6])
    #expect(try copy.ids("/v1/films?filter=viewings.any(watchedOn != null)") == [6])
  }

  @Test func `records that were created offline sort as the newest`() throws {
    let copy = try whole()
    for id in [-2, -1] {
      try copy.tables.put(["id": .integer(id), "title": .string("Amelie")], in: "films")
      try copy.tables.put(["id": .integer(id), "filmId": .integer(-3 - id)], in: "viewings")
    }
    #expect(try copy.ids("/v1/films?offset=7&limit=1") == [8, -1, -2])
    #expect(try copy.ids("/v1/films?filter=title = 'amelie'&sort=-title&limit=1") == [-2, -1, 5])
    #expect(try copy.ids("/v1/films?q=amelie&limit=1") == [5, -1, -2])
    #expect(try copy.ids("/v1/viewings?sort=filmId") == [2, 1, -2, -1])
    #expect(try copy.ids("/v1/viewings?filter=filmId = -2") == [-1])
    #expect(try copy.ids("/v1/films/-1/viewings") == [-2])
    #expect(try copy.get("/v1/viewings/-1?include=film")["film"]?["id"] == .integer(-2))
  }

  @Test func `the next page repeats and skips nothing, whatever is written before it`() throws {
    let copy = try whole()
    let first = try copy.get("/v1/films?sort=title&limit=3")
    #expect(try first.recordIDs == [5, 8, 7])
    for id in [8, 7] { try copy.tables.remove(id, from: "films") }
    try copy.tables.put(["id": .integer(-1), "title": .string("Alien")], in: "films")
    #expect(try copy.ids(try #require(first["next"]).decoded()) == [3, 1, 2, 6, 4])
  }

  @Test func `a shuffle without a seed gives each record once`() throws {
    #expect(try whole().ids("/v1/films?sort=random&limit=1").sorted() == Array(1...8))
  }

  @Test func `a sum of whole numbers may pass 64 bits`() throws {
    let groups: [JSON] = try #require(whole().get("/v1/films/stats?sum=budget")["data"]).decoded()
    #expect(groups.first?["sum"]?["budget"] == .decimal(0x1p64))
  }

  @Test func `me needs a user`() throws {
    let reader = CopyReader(try diary().tables, userID: nil)
    let problem = #expect(throws: Problem.self) {
      try reader.answer(path: "/v1/viewings", parameters: ["filter": "userId = me"])
    }
    #expect(problem?.code == .unauthorized)
  }
}
