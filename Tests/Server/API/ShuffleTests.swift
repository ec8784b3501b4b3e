import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Testing

@Suite struct ShuffleTests {
  let catalog: TestCatalog

  /// Sixty films, of which the odd ones are Pixar's and from 2001, and the even ones from 2000.
  init() throws {
    catalog = try TestCatalog()
    catalog.post("/v1/studios", ["name": "Pixar"])
    let operations: [JSONValue] = (1...60).map { id in
      let isOdd = id % 2 == 1
      let film: JSONValue = [
        "title": "\(isOdd ? "Odd" : "Even") \(id)", "releaseYear": isOdd ? 2001 : 2000, "studioId": isOdd ? 1 : .null,
      ]
      return ["method": "POST", "path": "/v1/films", "body": film]
    }
    try #require(catalog.post("/v1/batch", ["operations": .array(operations)]).status == 200)
  }

  private func order(seed: Int) -> [Int] { catalog.get("/v1/films?sort=random&seed=\(seed)&limit=100&fields=id").ids }

  private var oddOnes: [Int] { order(seed: 7).filter { $0 % 2 == 1 } }

  private func declare(_ name: String) {
    catalog.patch("/v1/schema", ["resources": ["films": ["fields": .object([name: ["kind": "integer"]])]]])
    catalog.patch("/v1/films/9", .object([name: 3]))
  }

  /// The same numbers are expected of both engines, and of every later version.
  @Test func `a seed always gives the same order`() {
    #expect(Array(order(seed: 7).prefix(8)) == [55, 28, 37, 9, 58, 57, 59, 13])
  }

  @Test(arguments: ["&seed=7", ""])
  func `cursors give each record once`(seed: String) {
    #expect(catalog.walkIDs("/v1/films?sort=random&limit=7\(seed)").sorted() == Array(1...60))
  }

  @Test func `cursors and page numbers follow one order`() {
    #expect(catalog.walkIDs("/v1/films?sort=random&seed=7&limit=7") == order(seed: 7))
    #expect((1...3).flatMap { catalog.get("/v1/films?sort=random&seed=7&page=\($0)").ids } == order(seed: 7))
  }

  @Test func `cursors give each lasting record once while others are written`() {
    var seen: [Int] = []
    var deleted: Set<Int> = []
    var next: String? = "/v1/films?sort=random&seed=7&limit=5"
    while let page = next.map({ catalog.get($0) }), let last = page.ids.last {
      seen += page.ids
      next = page["next"].string
      for id in [last, seen.count] where deleted.insert(id).inserted { catalog.delete("/v1/films/\(id)") }
      catalog.post("/v1/films", ["title": "New"])
      catalog.patch("/v1/films?all=true", ["runtimeMinutes": JSONValue(seen.count)])
    }
    let lasting = (1...60).filter { !deleted.contains($0) }
    #expect(seen.filter(lasting.contains).sorted() == lasting)
    #expect(Set(seen).count == seen.count)
  }

  @Test func `without a seed each request has another order`() {
    #expect(Set((0..<3).map { _ in catalog.get("/v1/films?sort=random").ids }).count > 1)
  }

  /// A rotation or a stride has at most three different steps, and a true shuffle of sixty has about forty-five.
  @Test(arguments: [0, 1, 7, Int.max])
  func `the steps from one id to the next are irregular`(seed: Int) {
    let ids = order(seed: seed)
    #expect(Set(zip(ids, ids.dropFirst()).map { $1 - $0 }).count > 30)
  }

  /// Two true shuffles have one pair of neighbours in common on average.
  @Test func `neighbouring seeds have few neighbouring records in common`() {
    let pairs = (0...20).map(order).map { ids in Set(zip(ids, ids.dropFirst()).map { [$0, $1] }) }
    #expect(zip(pairs, pairs.dropFirst()).allSatisfy { $0.intersection($1).count < 8 })
  }

  @Test(arguments: ["films?releaseYear=2001&", "films?q=odd&", "studios/1/films?"])
  func `a part of the list keeps the order of the whole`(list: String) {
    #expect(catalog.walkIDs("/v1/\(list)sort=random&seed=7&limit=4") == oddOnes)
  }

  @Test func `files have the order of pages`() {
    let target = "/v1/films?sort=random&seed=7&fields=id&format="
    #expect(catalog.get(target + "csv").text == "id\r\n" + order(seed: 7).map { "\($0)\r\n" }.joined())
    #expect(catalog.get(target + "jsonl").text == order(seed: 7).map { "{\"id\":\($0)}\n" }.joined())
  }

  @Test(arguments: ["-releaseYear", "studio.name"])
  func `after another key it shuffles the ties`(key: String) {
    let evenOnes = order(seed: 7).filter { $0 % 2 == 0 }
    #expect(catalog.walkIDs("/v1/films?sort=\(key),random&seed=7&limit=7") == oddOnes + evenOnes)
  }

  @Test func `an include is shuffled by the request's seed`() {
    #expect(catalog.get("/v1/studios/1?include=films&sort.films=random&limit.films=30&seed=7")["films"].ids == oddOnes)
  }

  @Test func `an included page's next carries the seed that was chosen`() throws {
    let page = catalog.get("/v1/studios/1?include=films&sort.films=random&limit.films=9")["films"]
    #expect((page.ids + catalog.walkIDs(try #require(page["next"]?.string))).sorted() == oddOnes.sorted())
  }

  @Test func `the largest ids do not overflow`() throws {
    let films = try #require(catalog.store.schema.resource(named: "films"))
    for lastID in [Int(Int32.max) - 2, Int.max - 3] {
      try catalog.store.writeAndWait(as: .housekeeping) { $0.store.set(.lastID(films), to: lastID) }
      for _ in 0..<2 { try #require(catalog.post("/v1/films", ["title": "Late"]).id > lastID) }
    }
    #expect(Set(catalog.walkIDs("/v1/films?title=Late&sort=random&seed=\(Int.max)&limit=1")).count == 4)
  }

  @Test(arguments: ["seed=8&", ""])
  func `a cursor is refused without its own seed`(seed: String) throws {
    let next = try #require(catalog.get("/v1/films?sort=random&seed=1000000007")["next"].string)
    #expect(catalog.get(next.replacing("seed=1000000007&", with: seed)).text.contains("another sort or seed"))
  }

  @Test(arguments: [
    ("seed=7", "add 'sort=random'"), ("sort=title&seed=7", "add 'sort=random'"), ("sort=-random", "no direction"),
    ("sort=random,title", "put 'random' last"), ("sort=random&seed=x", "must be a whole number"),
    ("sort=random&seed=1&seed=2", "give it once"),
  ])
  func `a request that cannot be answered is told the remedy`(query: String, remedy: String) {
    #expect(catalog.get("/v1/films?\(query)").text.contains(remedy))
  }

  @Test func `a field called random is still sorted by`() {
    declare("random")
    #expect(catalog.get("/v1/films?sort=random&limit=3").ids == [9, 1, 2])
  }

  @Test func `a field called seed is still a filter, unless there is a shuffle`() {
    let before = order(seed: 3)
    declare("seed")
    #expect(catalog.get("/v1/films?seed=3").ids == [9])
    #expect(order(seed: 3) == before)
    #expect(catalog.get("/v1/films?sort=random&seed.eq=3").ids == [9])
  }
}
