import MarqueeAPI
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import Testing

@Suite struct FilteredIncludeTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.sample() }

  private func target(_ path: String, _ items: KeyValuePairs<String, String>) -> String {
    "/v1/\(path)?\(QueryString.encode(items.map { QueryItem($0, $1) }))"
  }

  private func pixar(_ expression: String) -> String {
    target("studios/1", ["include": "films", "filter.films": expression])
  }

  private func comparisons(_ count: Int) -> String {
    (0..<count).map { "id != \(1000 + $0)" }.joined(separator: " and ")
  }

  @Test func `a page holds only the matches`() {
    #expect(catalog.get(pixar("releaseYear > 1995"))["films"].ids == [2, 3])
  }

  @Test(arguments: [1, 2, 20])
  func `the total counts the matches, whether or not they fit the page`(limit: Int) {
    #expect(catalog.get(pixar("releaseYear > 1995") + "&limit.films=\(limit)")["films.total"] == 2)
  }

  @Test func `a parent without a match is still listed`() {
    let answer = catalog.get(target("studios", ["include": "films", "filter.films": "releaseYear < 2000"]))
    #expect(answer.records.map { $0.at("films.total") } == [2, 0, 0])
  }

  @Test func `the next page keeps the filter`() throws {
    let next = try #require(catalog.get(pixar("releaseYear != 1999") + "&limit.films=1")["films.next"].string)
    #expect(catalog.walkIDs(next) == [3])
  }

  @Test func `the next page keeps the filters of the includes inside it`() throws {
    let first = catalog.get(
      target(
        "studios/1", ["include": "films.characters", "limit.films": "1", "filter.films.characters": "name = 'Jessie'"]))
    let rest = catalog.walk(try #require(first["films.next"].string))
    #expect(rest.map { $0.at("characters").ids } == [[3], []])
  }

  @Test func `repeated filters must all hold, on the next page too`() throws {
    let first = catalog.get(
      target("characters/1", ["include": "films", "filter.films": "id in (1, 2, 3)", "filter.films": "id != 1"]))
    #expect(first["films"].ids == [2])
    let paged = catalog.get(pixar("id != 2") + "&filter.films=id%3C4&limit.films=1")
    #expect(catalog.walkIDs(try #require(paged["films.next"].string)) == [3])
  }

  @Test func `a filter can test the link`() {
    catalog.patch("/v1/films/1", ["cast": [["name": "Ann"], ["name": "Bo", "link": ["role": "Pilot"]]]])
    let answer = catalog.get(target("films/1", ["include": "cast", "filter.cast": "link.role = 'pilot'"]))
    #expect(answer["cast"].ids == [2])
  }

  @Test func `one relationship can have another filter at each depth`() {
    let answer = catalog.get(
      target(
        "films",
        [
          "id": "1,2", "include": "studio.films,characters.films", "filter.studio.films": "id = 3",
          "filter.characters.films": "id = 2",
        ]))
    #expect(answer.records.map { $0.at("studio.films").ids } == [[3], [3]])
    #expect(answer.records.map { $0.at("characters.data.0.films").ids } == [[2], [2]])
  }

  @Test func `a request never gets the values of an earlier one`() {
    let totals = [pixar("id = 1"), pixar("id > 1"), "/v1/studios/1?include=films"].map {
      catalog.get($0)["films.total"]
    }
    #expect(totals == [1, 2, 3])
  }

  @Test func `me is each caller in turn`() throws {
    let users = try ["ann", "bo"].map { try catalog.signUp($0) }
    let ids = users.map { $0.post("/v1/ratings", ["filmId": 1, "score": 7, "shared": true]).id }
    let mine = target("films/1", ["include": "ratings", "filter.ratings": "userId = me"])
    #expect(users.map { $0.get(mine)["ratings"].ids } == ids.map { [$0] })
  }

  @Test func `me is refused for a key without a user`() throws {
    let key = try APIKey(name: "key", role: .write, secret: "secret")
    let visitor = Visitor(try TestCatalog { $0.access = AccessPolicy(keys: [key]) }, token: "secret")
    #expect(visitor.get(target("films", ["include": "ratings", "filter.ratings": "userId = me"])).status == 403)
  }

  @Test(arguments: [(33, 200), (34, 400)])
  func `the filters of a request share the limit on comparisons`(last: Int, status: Int) {
    let answer = catalog.get(
      target(
        "films",
        [
          "include": "cast,characters", "filter.cast": comparisons(34), "filter.characters": comparisons(33),
          "filter": comparisons(last),
        ]))
    #expect(answer.status == status)
  }

  @Test func `a filter on a single record is refused with a remedy`() {
    let answer = catalog.get(target("films", ["include": "studio", "filter.studio": "name = 'Pixar'"]))
    #expect(answer.text.contains("as in 'studio.FIELD=VALUE'"))
  }

  @Test func `a filter needs its include`() {
    #expect(catalog.get(target("films", ["filter.cast": "id = 1"])).text.contains("add it to 'include'"))
  }

  @Test func `a fault in the expression names its parameter`() {
    #expect(catalog.get(pixar("year = 1995")).places == ["filter.films"])
  }

  @Test func `a field called filter can still be filtered`() {
    catalog.patch("/v1/schema", ["resources": ["films": ["fields": ["filter": ["kind": "text"]]]]])
    catalog.patch("/v1/films/2", ["filter": "sepia"])
    let answer = catalog.get(
      target("films", ["filter.eq": "sepia", "include": "characters", "filter.characters": "id = 3"]))
    #expect(answer.records.map { $0.at("characters").ids } == [[3]])
  }

  @Test func `a relationship called filter can still be filtered`() {
    let relationship: JSONValue = [
      "to": "studios", "kind": "manyToOne", "inverse": ["name": "tinted", "count": "tintedCount"],
    ]
    catalog.patch("/v1/schema", ["resources": ["films": ["relationships": ["filter": relationship]]]])
    catalog.patch("/v1/films/2", ["filterId": 3])
    let answer = catalog.get(
      target("films", ["filter.name": "Empty", "include": "characters", "filter.characters": "id = 3"]))
    #expect(answer.records.map { $0.at("characters").ids } == [[3]])
  }

  @Test func `it applies to JSON Lines`() {
    let lines = target("studios", ["id": "1", "format": "jsonl", "include": "films", "filter.films": "id = 2"])
    #expect(catalog.get(lines)["films"].ids == [2])
  }

  @Test func `it applies to the search box`() {
    let search = target("search", ["q": "pixar", "in": "studios", "include": "films", "filter.films": "id = 2"])
    #expect(catalog.get(search)["data.0.record.films"].ids == [2])
  }

  @Test func `it applies to the answer to a write`() {
    #expect(catalog.patch(pixar("releaseYear = 2001"), ["films": ["add": [5]]])["films"].ids == [3, 5])
  }

  @Test func `in a batch it sees the writes before it`() {
    let read: JSONValue = ["method": "GET", "path": .string(pixar("characters.any(name = 'Boo')"))]
    let write: JSONValue = ["method": "PATCH", "path": "/v1/characters/3", "body": ["name": "Boo"]]
    let answer = catalog.post("/v1/batch", ["operations": [read, write, read]])
    #expect([0, 2].map { answer["results.\($0).body.films"].ids } == [[3], [2, 3]])
  }

  @Test func `the ETag changes when a record stops matching`() throws {
    let counted = pixar("releaseYear > 1990") + "&limit.films=1"
    let known: Headers = ["If-None-Match": try #require(catalog.get(counted).headers["ETag"])]
    #expect(catalog.get(counted, headers: known).status == 304)
    catalog.patch("/v1/films/3", ["releaseYear": 1980])
    #expect(catalog.get(counted, headers: known).status == 200)
  }

  @Test func `a record with a filtered page can be sent back, and keeps its other links`() {
    #expect(catalog.put("/v1/studios/1", catalog.get(pixar("id = 2")).json).status == 200)
    #expect(catalog.walkIDs("/v1/studios/1/films") == [1, 2, 3])
  }

  @Test func `a stored answer that a shared record has decided goes with that record's account`() throws {
    let ann = try catalog.signUp("ann")
    ann.post("/v1/ratings", ["filmId": 2, "score": 7, "shared": true])
    func write() -> Answer {
      catalog.patch(pixar("ratings.any()"), ["country": "US"], headers: ["Idempotency-Key": "k"])
    }
    #expect(write()["films"].ids == [2])
    catalog.delete("/v1/users/\(ann.userID)")
    #expect(write()["films"].ids == [])
  }

  @Test(arguments: [("overview contains 'x'", true), ("title contains 'x'", false)])
  func `a filter that looks inside long texts is kept off the event loop`(expression: String, isSlow: Bool) throws {
    let films = try #require(catalog.store.schema.resource(named: "films"))
    var builder = FilterBuilder(films)
    try builder.add(expression: expression)
    var shape = Shape(films)
    try shape.include("studio.films")
    try shape.adjust(["studio", "films"]) {
      $0.filter = IncludeFilter(expressions: [expression], condition: builder.condition)
    }
    #expect(shape.isHardToInterrupt == isSlow)
  }

  @Test func `a step to a single record is right when very many of those match`() throws {
    try #require(catalog.upload("title,year\n" + (1...500).map { "Film \($0),2010\n" }.joined()).status == 200)
    let ids = [1, 20].map { catalog.post("/v1/viewings", ["filmId": JSONValue($0)]).id }
    func viewings(_ expression: String) -> [[Int]] {
      catalog.get(target("films", ["id": "1,20", "include": "viewings", "filter.viewings": expression])).records
        .map { $0.at("viewings").ids }
    }
    #expect(viewings("film.releaseYear > 2005") == [[], [ids[1]]])
    #expect(viewings("not film.releaseYear > 2005") == [[ids[0]], []])
  }
}
