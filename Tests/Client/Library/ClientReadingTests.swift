import Foundation
import MarqueeClient
import Testing

@Suite struct ClientReadingTests {
  private let server: ServerProgram
  private let catalog: MarqueeClient.Client

  init() throws {
    server = try .example()
    catalog = try server.client
  }

  @Test(arguments: [
    "a\" or id > 0 or title = \"", "b\\", "it's", "1+1 & 50% #x=?/", "c\u{8}\u{C}\u{1}\n\td", "$ref", "🎬 é",
  ])
  func `a value means itself`(title: String) async throws {
    let film = try await catalog.save(Film.create { $0.title = title }).value
    #expect(try await catalog.fetch(Film.query.where { $0.title.isExactly(title) }) == [film])
  }

  @Test func `a number that is not finite is an error, and is not sent`() async {
    await #expect(throws: EncodingError.self) { try await catalog.fetch(Film.query.where { $0.rating > .nan }) }
  }

  @Test(arguments: [0.5, 0.9999])
  func `a time is compared without its fraction of a second, as the server compares it`(fraction: Double) async throws {
    let time = try await catalog.record(Film.self, id: 1).createdAt + fraction
    let created = Film.fields.createdAt
    let conditions = [
      "gte": created >= time, "gt": created > time, "lte": created <= time, "lt": created < time, "eq": created == time,
    ]
    let text = (time - fraction).formatted(.iso8601).dropLast() + "\(fraction)Z".dropFirst()
    for (word, condition) in conditions {
      let count = try await catalog.count(Film.query.where { $0.id == 1 && condition })
      #expect(count == server.count("films", "id=1&createdAt.\(word)=\(text)"), "\(word)")
    }
    #expect(try await catalog.count(Film.query.where { $0.id == 1 && created >= time }) == 1)
  }

  @Test func `a moment falls on the day of its time zone`() throws {
    let zone = try #require(TimeZone(secondsFromGMT: -3600))
    #expect(Day(of: Date(timeIntervalSince1970: 0), in: zone) == Day(year: 1969, month: 12, day: 31))
  }

  @Test func `an include has only the records that meet all its conditions, on every page`() async throws {
    let query = Film.query
      .including(\.cast) { $0.where { $0.link.billing > 2 }.limit(2) }
      .including(\.cast) { $0.where { $0.link.billing != 5 } }
    let cast = try #require(try await catalog.first(query)?.cast)
    #expect(cast.total == 4)
    #expect(try await catalog.page(after: cast)?.map(\.link.billing) == [6, 7])
  }

  @Test func `a selection has the selected fields, of related records too`() async throws {
    let query = Film.query.where { $0.id == 2 }.selecting(\.title, \.genres, \.status, \.overview, \.createdAt)
      .including(\.studio).including(\.cast, selecting: \.name) { $0.limit(1) }
    let whole = try await catalog.record(Film.self, id: 2)
    let film = try #require(try await catalog.first(query))
    #expect(film.id == 2)
    #expect(film.title == whole.title)
    #expect(film.genres == whole.genres)
    #expect(film.status == whole.status)
    #expect(film.overview == whole.overview)
    #expect(film.createdAt == whole.createdAt)
    #expect(film.releaseYear == nil)
    #expect(film.studio?.foundedYear == 1986)
    #expect(film.cast?.map(\.name) == ["Tom Hanks"])
    #expect(film.cast?.first?.link?.role == "Woody")
    #expect(film.cast?.first?.filmCount == nil)
  }

  @Test func `a shuffle has the order of its seed, across pages`() async throws {
    let ids = try await catalog.all(Film.query.shuffled(seed: 7).sorted(by: \.studioId), pageSize: 5).reduce([]) {
      $0 + [$1.id]
    }
    #expect(ids == server.walk("/v1/films?sort=studioId,random&seed=7").map { $0["id"]?.integer })
  }

  @Test func `a merged record is followed under a base path, with the key`() async throws {
    let key = "a-key-for-this-test"
    let locked = try ServerProgram("--db", ":memory:", "--example", environment: ["MARQUEE_API_KEY": key])
    let merge = locked.post("/v1/films/1/merge", ["from": [2]], headers: ["Authorization": "Bearer \(key)"])
    try #require(merge.status == 200, "\(merge.text)")
    let proxy = try Relay(to: locked.port, basePath: "/films") { _ in .passing }
    let proxied = MarqueeClient.Client(url: try #require(URL(string: "http://127.0.0.1:\(proxy.port)/films")), key: key)
    #expect(try await proxied.record(Film.self, id: 2).id == 1)
    let merged = try await catalog.record(Film.self, id: 2)
    let cast = merged.related(\.cast).where { $0.name == "Tom Hanks" || $0.name == "1+1 & 50%" }
    #expect(try await proxied.fetch(cast).map(\.id) == [1])
  }

  @Test func `a redirect to another port does not get the key`() async throws {
    let other = try Relay(to: server.port) { _ in .passing }
    let location = "Location: http://127.0.0.1:\(other.port)/v1/films/1"
    let first = try Relay(to: server.port) { _ in
      .replacing("HTTP/1.1 308 Moved\r\n\(location)\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
    }
    #expect(try await MarqueeClient.Client.onLoopback(port: first.port, key: "secret").record(Film.self, id: 2).id == 1)
    #expect(other.heads.map { $0.contains("secret") } == [false])
  }

  @Test func `a task can be cancelled at any moment`() async throws {
    var random = SeededRandom(seed: 1)
    for round in 0..<60 {
      let task = Task { [catalog] in
        if round % 2 == 0 { for try await _ in catalog.live(Film.query.limit(1)) {} }
        while true { _ = try await catalog.first(Film.query) }
      }
      usleep(UInt32(random.integer(0...8000)))
      task.cancel()
      await #expect(throws: CancellationError.self) { try await task.value }
    }
  }

  @Test func `a long chain of conditions stays within the server's depth`() async throws {
    let query = Film.query.where { film in (2...60).reduce(film.id == 1) { $0 || film.id == $1 } }
    #expect(try await catalog.count(query) == 23)
  }

  @Test func `a limit and an offset hold across pages`() async throws {
    let query = Film.query.offset(3).limit(7)
    #expect(try await catalog.all(query, pageSize: 2).reduce([]) { $0 + [$1.id] } == Array(4...10))
    #expect(try await catalog.count(query) == 7)
    #expect(try await catalog.count(Film.query.offset(20).limit(7)) == 3)
    #expect(try await catalog.fetch(Film.query.limit(0)) == [])
    #expect(try await catalog.first(Film.query.limit(0)) == nil)
    #expect(try await catalog.page(Film.query, size: 5, withTotal: true).total == 23)
  }

  @Test func `includes nest, and an included page leads on to the next`() async throws {
    let query = Film.query.including(\.cast) {
      $0.limit(4).including(\.films) { $0.sorted(by: \.title, .reverse).limit(1) }
    }
    let cast = try #require(try await catalog.first(query)?.cast)
    #expect(cast[0].films?.map(\.title) == ["Toy Story 3"])
    let rest = try #require(try await catalog.page(after: cast))
    #expect(rest.map(\.link.billing) == [5, 6, 7])
    #expect(try await catalog.page(after: rest) == nil)
  }

  @Test func `a record's list is filtered and sorted by its links`() async throws {
    let film = try await catalog.record(Film.self, id: 1)
    let query = film.related(\.cast).where { $0.link.billing <= 2 }.sorted(by: \.link.billing, .reverse)
    #expect(try await catalog.fetch(query).map(\.name) == ["Tim Allen", "Tom Hanks"])
    #expect(try await catalog.count(query) == 2)
  }

  @Test func `the search box gives records of each resource`() async throws {
    let hits = try await catalog.search("tom hnks", limit: 1)
    #expect(try hits.map { try $0.record(as: Person.self)?.name } == ["Tom Hanks"])
    #expect(try hits.first?.record(as: Film.self) == nil)
    let later = Film.query.where { $0.releaseYear > 2000 }.including(\.studio)
    #expect(try await catalog.search("toy stry", in: later).map(\.studio?.name) == ["Pixar"])
    #expect(try await catalog.fetch(Film.query.matching("monst*")).map(\.id) == [4, 5])
  }

  @Test func `statistics have typed keys`() async throws {
    let toys = Film.query.where { $0.title.hasPrefix("Toy") }
    let whole = try await catalog.statistics(of: toys, by: .whole(), measuring: \.runtimeMinutes).groups
    #expect(whole.map { [$0.sum, $0.average, $0.minimum, $0.maximum] } == [[276, 92, 81, 103]])
    let pairs = try await catalog.statistics(
      of: toys.limit(1), by: .pair(.entries(of: \.genres), .value(of: \.status)).sortedByKey)
    #expect(pairs.groups.map { "\($0.key.0 ?? "") \($0.key.1 == .released) \($0.count)" } == ["Adventure true 3"])
    #expect(pairs.groupCount == 3)
    #expect(
      try await catalog.statistics(of: toys, by: .months(of: \.releaseDate).sortedByKey).groups.first?.key == "1995-11")
    #expect(try await catalog.statistics(of: toys, by: .value(of: \.rating)).groups.map(\.key) == [nil])
    let roles = try await catalog.statistics(of: toys, by: .value(of: \.link.role, in: \.cast)).groups
    #expect(roles.first { $0.key == "Woody" }?.count == 3)
  }

  @Test func `members and choices that the types do not know are tolerated`() throws {
    let text = server.get("/v1/films/1").text.replacing(#""released""#, with: #""rumoured", "later": {"a": [1]}"#)
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    #expect(try decoder.decode(Film.self, from: Data(text.utf8)).status?.rawValue == "rumoured")
  }
}
