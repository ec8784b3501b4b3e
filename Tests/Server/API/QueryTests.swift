import MarqueeJSON
import Testing

@Suite struct QueryTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.sample() }

  @Test(arguments: [
    ("films?filter=characters.any(name='Woody') and characters.any(name='Jessie')", [2]),
    ("films?characters.name=Woody&characters.voiceActor=John Morris", []),
    ("films?characters.name=Woody&characters.voiceActor=Tom Hanks", [1, 2]),
    ("films?filter=characters.none(name='Woody')", [3, 4, 5, 6, 7, 8]),
    ("films?filter=characters.all(name='Boo')", [3, 4, 5, 6, 7, 8]),
    ("studios?films.releaseYear.gte=1990", [1, 2]),
    ("characters?films.studio.country=usa", [1, 2, 3, 4]),
    ("characters?films.characters.films.studio.name=pixar&films.releaseYear=1995", [1, 2]),
    ("films?sort=releaseYear&limit=2", [8, 1, 2, 3, 4, 5, 6, 7]),
    ("films?sort=-releaseYear&limit=1", [5, 4, 3, 2, 1, 8, 7, 6]),
    ("films?sort=title&limit=3", [5, 8, 7, 3, 1, 2, 6, 4]),
    ("films?sort=studio.name&limit=3", [1, 2, 3, 4, 5, 6, 7, 8]),
    ("films?sort=-characterCount,id&limit=3", [2, 1, 3, 4, 5, 6, 7, 8]),
    ("films?q=amelie", [5]), ("films?q=брат", [6]), ("films?q=千尋", [4]), ("films?q=尋千", []), ("films?q=Inc.", [3]),
    ("films?q=sto*", [1, 2]), ("films?q=sto", []), ("films?q=\"story toy\"", []), ("films?q=story toy", [1, 2]),
    ("films?q=\"*(-:^", []), ("films?q=toy AND", []), ("films?q=toy&releaseYear.gt=1995", [2]),
    ("characters?q=hanks", [1]),
    ("films?title=Monsters, Inc.&title=Amélie", [3, 5]), ("films?title.contains=%25", []),
    ("films?title.contains=_", []),
    ("films?title.exact=amélie", []), ("films?title.exact=Amélie", [5]), ("films?title.endsWith=Z", [7]),
    ("films?title.startsWith=E", [7, 8]),
    ("films?id=1,2&id=8", [1, 2, 8]), ("films?releaseYear.ne=2001", [1, 2, 6, 7, 8]),
    ("films?releaseYear.gt=1953&releaseYear.lt=2001", [1, 2]),
    ("films?releaseYear.null=true", [6, 7]), ("films?filter=not releaseYear < 2000 and studio = null", [5, 6, 7]),
    ("films?filter=id = 8 or id = 1 and id = 2", [8]),
    ("films?filter=studio.name in (\"Pixar\", 'It\\'s')", [1, 2, 3]),
    ("studios?filter=films.none()", [3]), ("films?createdAt.gte=2001-01-01T00:00:00Z&offset=6", [7, 8]),
    ("films?limit=3&page=3", [7, 8]), ("films?limit=1000&page=9223372036854775807", []),
    ("studios/1/films?sort=-title&limit=1&characters.name.ne=Boo", [2, 1]),
    ("films/2/characters?q=j*&sort=-billing&limit=1", [3, 2]),
  ])
  func `a list gives these records in this order`(target: String, ids: [Int]) {
    #expect(catalog.walkIDs("/v1/\(target)") == ids)
  }

  @Test(arguments: [
    ("yaer=1995", "yaer", "'releaseYear'"), ("limt=1", "limt", "'limit'"),
    ("title.contians=a", "title.contians", "'contains'"),
    ("releaseYear=banana", "releaseYear", "whole number"), ("releaseYear=%2B5", "releaseYear", "whole number"),
    ("rating.gt=nan", "rating.gt", "a number"),
    ("overview=a", "overview", "contains, null"), ("limit=0", "limit", "1 to 1000"),
    ("limit=1&limit=2", "limit", "once"),
    ("offset=1&page=2", "page", "only one"), ("cursor=nonsense", "cursor", "'next'"), ("sort=genres", "sort", "a list"),
    ("sort=characters.name", "sort", "characterCount"), ("sort=id,id,id,id,id", "sort", "4 keys"),
    ("fields=titel", "fields", "'title'"),
    ("include=studios", "include", "'studio'"), ("include=studio.films.studio.films", "include", "limit of 3"),
    ("limit.cast=1", "limit.cast", "not included"),
    ("filter=characters.name = 'Woody'", "filter", "characters.any(name"),
    ("filter=title = 'a' and", "filter", "position 16"),
    ("filter=title = 'a", "filter", "position 9"), ("title=%ff", "title", "UTF-8"), ("title=a%00", "title", "NUL"),
    ("q=%00", "q", "NUL"),
    ("studio.films.studio.films.studio.name=a", "studio.films.studio.films.studio.name", "limit is 4"),
    ("filter=" + String(repeating: "(", count: 17), "filter", "limit of 16"),
    ("filter=" + Array(repeating: "id=1", count: 101).joined(separator: " or "), "filter", "limit of 100"),
  ])
  func `a bad parameter is named, with its remedy`(query: String, parameter: String, advice: String) {
    let answer = catalog.get("/v1/films?\(query)")
    #expect(answer.status == 400 && answer.places == [parameter])
    #expect(answer.detail.contains(advice))
  }

  @Test func `a record is counted once, and only when asked`() {
    #expect(catalog.get("/v1/studios?films.releaseYear.gte=1990&total=true&limit=1")["total"] == 2)
    #expect(catalog.get("/v1/studios?name=none").json == ["data": [], "next": .null])
  }

  @Test func `a cursor is in the Link header too, and serves only its own sort`() throws {
    let page = catalog.get("/v1/films?sort=title&limit=2&offset=1")
    let next = try #require(page["next"].string)
    #expect(page.headers["Link"] == "<\(next)>; rel=\"next\"" && catalog.get(next).ids == [3, 1])
    #expect(catalog.get(next.replacing("sort=title", with: "sort=-title")).detail.contains("another sort"))
  }

  @Test func `an include is shaped for each parent, and its next goes on in the same shape`() throws {
    let shape =
      "include=films.characters,films.studio&limit.films=2&sort.films=-releaseYear&fields.films=title&limit.films.characters=1"
    let studios = catalog.get("/v1/studios?fields=name&\(shape)")
    #expect(studios.records.map { $0.at("films").ids } == [[3, 2], [4], []])
    #expect(studios["data.0.films.total"] == 3 && studios["data.0.films.data.1.characters.total"] == 3)
    let rest = catalog.get(try #require(studios["data.0.films.next"].string))
    #expect(rest.ids == [1] && rest["data.0"].object?.members.map(\.key) == ["id", "title", "characters", "studio"])
    #expect(catalog.walkIDs(try #require(rest["data.0.characters.next"].string)) == [2])
    #expect(catalog.get("/v1/films/5?include=studio")["studio"] == .null)
  }

  @Test func `an answer over the limit of records is refused`() {
    catalog.put("/v1/studios/3/films", .array((0..<230).map { ["title": "Film \($0)"] }))
    let answer = catalog.get("/v1/films?limit=1000&include=studio.films&limit.studio.films=1000")
    #expect(answer.code == "tooManyRecords" && answer.detail.contains("50000"))
  }

  @Test func `relevance is exact titles, then hits in titles, then the rest`() {
    for film: JSONValue in [
      ["title": "Other", "overview": "Up and away"], ["title": "Up High"], ["title": "X", "originalTitle": "UP!"],
      ["title": "Up"],
    ] {
      catalog.post("/v1/films", film)
    }
    #expect(catalog.walkIDs("/v1/films?q=up&limit=1") == [11, 12, 10, 9])
    #expect(
      (0...4).map { catalog.get("/v1/films?q=up&limit=2&offset=\($0)").ids } == [
        [11, 12], [12, 10], [10, 9], [9], [],
      ])
    #expect(catalog.get("/v1/films?q=other away").ids == [9] && catalog.get("/v1/films?q=\"other up\"").ids == [])
    catalog.patch("/v1/films/12", ["title": "Down"])
    catalog.delete("/v1/films/11")
    #expect(catalog.get("/v1/films?q=up&sort=-id").ids == [10, 9])
  }

  @Test func `a word longer than any index takes is still found`() {
    let word = String(repeating: "ab", count: 5000)
    catalog.post("/v1/films", ["title": "Long", "overview": .string(word)])
    #expect(
      [catalog.count("films", "q=\(word)"), catalog.count("films", "q=\(word)a"), catalog.count("films", "q=abab*")]
        == [1, 0, 1])
  }

  @Test func `counts come in groups, the largest first`() {
    catalog.patch("/v1/films?id=1,2", ["genres": ["Comedy", "Family"]])
    catalog.patch("/v1/films/5", ["genres": ["comedy"]])
    #expect(
      catalog.get("/v1/films/count?by=genres").json == [
        "total": 8, "groups": [["value": "Comedy", "count": 3], ["value": "Family", "count": 2]], "groupCount": 2,
      ])
    #expect(
      catalog.get("/v1/films/count?by=studio.name&limit=2").json == [
        "total": 8, "groups": [["value": .null, "count": 4], ["value": "Pixar", "count": 3]], "groupCount": 3,
      ])
    #expect(catalog.get("/v1/films/count?by=releaseYear&q=toy&genres.ne=Drama")["groupCount"] == 2)
  }

  @Test func `the deepest and widest legal filters run`() {
    let steps = ["characters.any(", "films.any("]
    let nested = (0..<16).map { "id > 0 and id < 99 or id = 0 and id = 0 or id > 0 and " + steps[$0 % 2] }.joined()
    #expect(catalog.get("/v1/films?filter=\(nested)id = 1\(String(repeating: ")", count: 16))").ids.count == 8)
    let dotted = String(repeating: "studio.films.all(id = 0 or ", count: 16)
    #expect(
      catalog.get("/v1/films?filter=\(dotted)genres != 'x'\(String(repeating: ")", count: 16))").ids == [1, 2, 3, 4])
    let wide = (1...100).map { "characters.any(films.any(studio.name = 'No \($0)'))" }.joined(separator: " or ")
    #expect(
      catalog.get("/v1/films?filter=\(wide)&sort=-studio.name,rating,title,director").json == [
        "data": [], "next": .null,
      ])
  }

  @Test func `a read that runs past the timeout is a 503`() throws {
    let answer = try TestCatalog.sample { $0.readTimeout = .nanoseconds(1) }.get("/v1/films")
    #expect(answer.code == "readTimedOut" && answer.status == 503 && answer.headers["Retry-After"] == "1")
  }
}
