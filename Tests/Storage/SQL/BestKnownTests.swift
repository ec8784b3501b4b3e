import MarqueeJSON
import MarqueeSQL
import Synchronization
import Testing

/// A search for a letter is answered from memory once a resource has more than 2,000 records.
@Suite struct BestKnownTests {
  private let database: WatchedDatabase
  private let catalog: TestCatalog

  /// Film 2100 and its character and studio are the least known.
  init() throws {
    database = WatchedDatabase(try TestCatalog.newDatabase())
    catalog = try TestCatalog(on: database)
    let rows = (1...2100).map { number in
      let start = ["Ba", "Bo", "The Ca"][number % 3]
      return "\(start) \(number),\(start) Role \(number),\(start) Studio \(number)\n"
    }
    try #require(catalog.upload("title,character,studio\n" + rows.joined()).status == 200)
    _ = catalog.found("b")
  }

  /// How many statements sort by popularity while the body runs.
  private func countRankings(during body: () -> Void) -> Int {
    let count = Atomic(0)
    database.watch { sql, _ in if sql.text.contains("ORDER BY 2 DESC") { count.add(1, ordering: .relaxed) } }
    body()
    return count.load(ordering: .relaxed)
  }

  /// A search with a filter always asks the index.
  private func expectSameAsIndex(after step: String) {
    for resource in ["films", "characters", "studios"] {
      for text in ["b", "bo", "c", "t", "z"] {
        let query = "in=\(resource)&fields=id"
        #expect(
          catalog.hits(text, query) == catalog.hits(text, query + "&id.gt=0"), "\(text) in \(resource) after \(step)")
      }
    }
  }

  @Test func `a letter is answered without ranking its names, also after a write`() {
    catalog.patch("/v1/films/2100", ["voteCount": 50])
    let count = countRankings { #expect(catalog.found("b", "in=films&limit=2") == ["Ba 2100", "Bo 1"]) }
    #expect(count == 1, "Only the whole names are looked up.")
  }

  @Test func `the answer is the index's after each kind of write`() throws {
    let writes: KeyValuePairs<String, () -> Answer> = [
      "votes": { catalog.patch("/v1/films/2099", ["voteCount": 50]) },
      "a new name": { catalog.patch("/v1/films/1", ["title": "Cold"]) },
      "a link from a film": { catalog.put("/v1/films/2098/characters/2100") },
      "a link from a character": { catalog.put("/v1/characters/2097/films/2096") },
      "a new key": { catalog.patch("/v1/films/5", ["studioId": 2100]) },
      "a new film": { catalog.post("/v1/films", ["title": "Bold", "characters": [2091, 2092, 2093]]) },
      "a deletion": { catalog.delete("/v1/films/2098?rule=nullify") },
      "an undo": { catalog.undo(catalog.get("/v1/changesets").ids[0]) },
      "fewer votes": { catalog.patch("/v1/films/2099", ["voteCount": 0]) },
      "an import": { catalog.upload("title,votes,character\nBeta,70,Ba Role 2085\n") },
    ]
    for (step, write) in writes {
      let answer = write()
      try #require(answer.status < 300, "\(step): \(answer.text)")
      expectSameAsIndex(after: step)
    }
  }

  @Test func `a record that falls behind those in memory does not come before the others`() {
    for id in [1, 2050] { catalog.patch("/v1/films/\(id)", ["title": .string("Zed \(id)")]) }
    #expect(catalog.found("z", "limit=1") == ["Zed 1"])
    catalog.patch("/v1/films/1", ["voteCount": 0])
    #expect(catalog.found("z", "limit=1") == ["Zed 2050"])
  }

  @Test func `a change whose entry the feed has lost is still seen`() throws {
    catalog.patch("/v1/films/2100", ["voteCount": 50])
    let position = try #require(catalog.get("/v1/changes")["latest"].integer)
    try database.connect(as: .writer).run("DELETE FROM changes WHERE seq = \(position)")
    catalog.patch("/v1/films/7", ["tagline": "New"])
    #expect(catalog.found("b", "limit=1") == ["Ba 2100"])
  }

  @Test func `what a dry run has seen is not kept`() {
    let operations: JSONValue = [
      ["method": "PATCH", "path": "/v1/films/2100", "body": ["voteCount": 50]],
      ["method": "GET", "path": "/v1/search?q=b"],
    ]
    #expect(catalog.post("/v1/batch?dryRun=true", ["operations": operations]).status == 200)
    catalog.patch("/v1/films/2097", ["voteCount": 40])
    #expect(catalog.found("b", "limit=1") == ["Ba 2097"])
  }

  @Test func `the links of a hidden relationship count only for those who see it`() throws {
    let member = try catalog.signUp("ann")
    let backers: JSONValue = [
      "to": "studios", "kind": "manyToMany", "count": "backerCount",
      "inverse": ["name": "backed", "count": "backedCount"],
    ]
    let answer = catalog.declare(["films": ["relationships": ["backers": backers]]])
    try #require(answer.status == 200, "\(answer.text)")
    try #require(catalog.put("/v1/films/2100/backers/1").status < 300)
    #expect(catalog.found("b", "in=films&limit=1") == ["Ba 2100"])
    #expect(member.found("b", "in=films&limit=1") == ["Bo 1"])
  }

  @Test(.enabled(if: Environment.postgresURL != nil, "set MARQUEE_TEST_POSTGRES"))
  func `a write through another replica is seen at once`() throws {
    let other = try TestCatalog(on: database)
    other.patch("/v1/films/2100", ["voteCount": 50])
    #expect(catalog.found("b", "limit=1") == ["Ba 2100"])
  }
}
