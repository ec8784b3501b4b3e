import Foundation
import MarqueeHTTP
import MarqueeJSON
import MarqueeSQL
import Synchronization
import Testing

@testable import MarqueeAPI

extension TestCatalog {
  var cacheHits: Int { api.answers.hits.load(ordering: .relaxed) }

  /// Whether the answer to a request comes from the cache.
  func isKept(_ target: String, for client: (any Client)? = nil, headers: Headers = [:]) -> Bool {
    let before = cacheHits
    _ = (client ?? self).get(target, headers: headers)
    return cacheHits > before
  }
}

@Suite struct AnswerCacheTests {
  @Test(arguments: [
    "/v1/films?include=studio,characters", "/v1/films/1?include=studio", "/v1/films/1/characters", "/v1/films/count",
    "/v1/films/stats?by=releaseYear", "/v1/search?q=toy", "/v1/films/1/similar", "/v1/films/duplicates", "/v1/schema",
    "/v1/films?sort=random&seed=7", "/v1/films?pretty=true",
  ])
  func `a second request gets the first answer from the cache`(target: String) throws {
    let catalog = try TestCatalog.sample()
    let first = catalog.get(target)
    #expect(first.status == 200)
    #expect(catalog.get(target).text == first.text)
    #expect(catalog.cacheHits == 1)
  }

  @Test(arguments: [
    "/v1/films/1", "/v1/films?sort=random", "/v1/films?include=characters&sort.characters=random",
    "/v1/films?format=csv", "/v1/films/99/characters", "/v1/changes", "/v1/changesets", "/v1/sync?resources=films",
  ])
  func `some answers are never kept`(target: String) throws {
    let catalog = try TestCatalog.sample()
    _ = catalog.get(target)
    #expect(!catalog.isKept(target))
  }

  @Test(arguments: ["no-cache", "max-age=0, No-Cache"])
  func `no-cache neither uses the cache nor fills it`(value: String) throws {
    let catalog = try TestCatalog.sample()
    _ = catalog.get("/v1/films", headers: ["Cache-Control": value])
    #expect(!catalog.isKept("/v1/films"))
    #expect(!catalog.isKept("/v1/films", headers: ["Cache-Control": value]))
    #expect(catalog.isKept("/v1/films", headers: ["Cache-Control": "max-age=0"]))
  }

  @Test func `a new rating leaves the pages of films cached, and drops those that show ratings`() throws {
    let catalog = try TestCatalog.sample()
    let kept = ["/v1/films?include=studio,characters", "/v1/search?q=toy&in=films", "/v1/films/1/similar"]
    let dropped = ["/v1/films?include=ratings", "/v1/films?ratings.score=9", "/v1/ratings", "/v1/me/recommendations"]
    for target in kept + dropped { #expect(catalog.get(target).status == 200) }
    #expect(catalog.post("/v1/ratings", ["filmId": 1, "score": 9]).status == 201)
    #expect(kept.filter { !catalog.isKept($0) } == [])
    #expect(dropped.filter { catalog.isKept($0) } == [])
  }

  @Test func `housekeeping, a dry run and a refused write drop nothing`() throws {
    let catalog = try TestCatalog.sample()
    _ = catalog.get("/v1/films")
    _ = try catalog.store.writeAndWait(as: .housekeeping) { try $0.forgetExpired() }
    catalog.post("/v1/films?dryRun=true", ["title": "Up"])
    catalog.post("/v1/films", ["title": "Up", "studioId": 99])
    #expect(catalog.isKept("/v1/films"))
  }

  @Test func `a change to a related record shows at once`() throws {
    let catalog = try TestCatalog.sample()
    #expect(catalog.get("/v1/films?include=studio")["data.0.studio.name"] == "Pixar")
    catalog.patch("/v1/studios/1", ["name": "Lucasfilm"])
    #expect(catalog.get("/v1/films?include=studio")["data.0.studio.name"] == "Lucasfilm")
  }

  @Test func `a change of the schema shows at once`() throws {
    let catalog = try TestCatalog.sample()
    _ = catalog.get("/v1/schema")
    catalog.patch("/v1/schema", ["resources": ["films": ["fields": ["shelf": ["kind": "text"]]]]])
    #expect(catalog.get("/v1/schema")["resources.films.fields.shelf.kind"] == "text")
  }

  @Test func `a read that a write overtakes cannot put its old answer back`() throws {
    let database = WatchedDatabase(try TestCatalog.newDatabase())
    let catalog = try TestCatalog.sample(on: database)
    let hasWritten = Atomic(false)
    database.watch { [weak catalog] sql, role in
      guard role.onlyReads, sql.text.contains("FROM counters"), !hasWritten.exchange(true, ordering: .relaxed) else {
        return
      }
      catalog?.patch("/v1/studios/1", ["name": "Lucasfilm"])
    }
    let target = "/v1/search?q=pixar&in=studios"
    #expect(catalog.get(target)["data.0.record.name"] == "Pixar")
    #expect(catalog.get(target).records == [])
  }

  @Test func `a search that is answered from memory notices a record that has become better known`() throws {
    let catalog = try TestCatalog()
    catalog.upload("title\n" + (1...2100).map { "Ba \($0)\n" }.joined())
    catalog.post("/v1/studios", ["name": "B"])
    let target = "/v1/search?q=b&limit=1"
    #expect(catalog.get(target)["data.0.resource"] == "studios")
    catalog.patch("/v1/films/7", ["title": "B", "voteCount": 1000])
    #expect(catalog.get(target)["data.0.record.id"] == 7)
  }

  @Test func `no caller gets the answer that was kept for another`() throws {
    let catalog = try TestCatalog.sample()
    let ann = try catalog.signUp("ann")
    let bob = try catalog.signUp("bob")
    ann.post("/v1/ratings", ["filmId": 1, "score": 9])
    #expect(ann.get("/v1/ratings").ids == [1])
    #expect(bob.get("/v1/ratings").ids == [])
    #expect(Visitor(catalog).get("/v1/ratings").status == 401)
    #expect(ann.delete("/v1/sessions/current").status == 204)
    #expect(ann.get("/v1/ratings").status == 401)
  }

  @Test func `each form of an answer is kept apart`() throws {
    let catalog = try TestCatalog.sample()
    for _ in 0..<2 {
      #expect(catalog.get("/v1/films", headers: ["Accept-Encoding": "gzip"]).bytes.starts(with: [0x1F, 0x8B]))
      #expect(catalog.get("/v1/films").ids.count == 8)
      #expect(catalog.get("/v1/films", headers: ["Accept": "text/csv"]).text.contains("id,title,"))
    }
    #expect(catalog.cacheHits == 2)
  }

  @Test func `a conditional request fills the cache with the whole answer, and is answered from it`() throws {
    let catalog = try TestCatalog.sample()
    let whole = catalog.get("/v1/films", headers: ["Accept-Encoding": "gzip", "Cache-Control": "no-cache"])
    let headers: Headers = ["Accept-Encoding": "gzip", "If-None-Match": try #require(whole.headers["ETag"])]
    for _ in 0..<2 {
      let answer = catalog.get("/v1/films", headers: headers)
      #expect(answer.status == 304)
      #expect(answer.headers["ETag"] == whole.headers["ETag"])
      #expect(answer.headers["Content-Encoding"] == nil)
    }
    #expect(catalog.get("/v1/films", headers: ["Accept-Encoding": "gzip"]).bytes == whole.bytes)
    #expect(catalog.cacheHits == 2)
  }

  @Test func `a kept answer counts once towards the rate limit, and so does one that is outdated`() throws {
    let catalog = try TestCatalog { $0.rateLimiter = RateLimiter(requestsPerSecond: 3) }
    let ann = try catalog.signUp("ann")
    #expect(ann.get("/v1/films").status == 200)
    catalog.post("/v1/films", ["title": "Up"])
    #expect(ann.get("/v1/films").ids == [1])
    #expect(ann.get("/v1/films").ids == [1])
    #expect((0..<1000).contains { _ in ann.get("/v1/films").status == 429 })
  }

  @Test func `an answer expires, so that another program's write shows in the end`() throws {
    let catalog = try TestCatalog.sample { $0.answerCache.lifetime = .zero }
    _ = catalog.get("/v1/films")
    #expect(!catalog.isKept("/v1/films"))
  }

  @Test func `an answer in use outlasts a flood of others, and a large one is not kept`() throws {
    let catalog = try TestCatalog.sample { $0.answerCache.bytes = 200_000 }
    _ = catalog.get("/v1/studios")
    for number in 0..<400 {
      _ = catalog.get("/v1/studios?id=\(number)")
      if number.isMultiple(of: 20) { #expect(catalog.isKept("/v1/studios")) }
    }
    #expect(!catalog.isKept("/v1/studios?id=0"))
    _ = catalog.get("/v1/films")
    #expect(!catalog.isKept("/v1/films"))
  }

  @Test func `the cache and the server's memory stay within their bounds under ever new addresses`() throws {
    let server = try ServerProgram("--db", ":memory:", "--example", "--access-log", "off")
    let wire = Wire(port: server.port)
    let before = server.program.memory("RssAnon")
    for number in 0..<(Environment.number("CACHED_ADDRESSES") ?? 3000) {
      // Large answers fill the cache soon, and small ones show whether its entries cost more than it counts.
      let target = number < 3000 ? "/v1/films?id.lt=\(100 + number)" : "/v1/films/count?id=\(number)"
      try #require(wire.request("GET", target).answer().status == 200)
    }
    let metrics = server.get("/metrics").text
    let size = try #require(metrics.firstMatch(of: /\nmarquee_cache_bytes (\d+)/).flatMap { Int($0.1) })
    #expect((16 << 20...32 << 20).contains(size))
    #expect(server.program.memory("RssAnon") - before < 48 << 10)
  }

  @Test func `answers say who may store them, and on what they depend`() throws {
    let catalog = try TestCatalog.sample { $0.access = AccessPolicy(isPublic: true, trustsLocal: true) }
    let ann = try catalog.signUp("ann")
    for target in ["/v1/films", "/v1/films", "/v1/films/1", "/v1/films/99", "/v1/films?format=csv", "/openapi.json"] {
      let headers = ann.get(target).headers
      #expect(headers["Cache-Control"] == "private", "\(target)")
      #expect(headers.tokens("Vary").contains("authorization"), "\(target)")
    }
    #expect(
      ann.get("/v1/films").headers.fields.filter { $0.name == "Vary" }.map(\.value) == [
        "Accept, Accept-Encoding, Authorization"
      ])
  }

  @Test func `a shared cache may store what a stranger is shown, but not for callers with a key`() throws {
    let catalog = try TestCatalog { $0.access = AccessPolicy(isPublic: true) }
    let headers = Visitor(catalog).get("/v1/films").headers
    #expect(headers["Cache-Control"] == nil)
    #expect(headers["Vary"] == "Accept, Authorization")
  }
}
