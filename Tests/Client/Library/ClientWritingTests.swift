import Foundation
import MarqueeClient
import Testing

@Suite struct ClientWritingTests {
  private let server: ServerProgram
  private let catalog: MarqueeClient.Client

  init() throws {
    server = try .example()
    catalog = try server.client
  }

  private func problem<Value>(_ write: Write<Value>) async throws -> Problem {
    try await #require(throws: Problem.self) { try await catalog.save(write) }
  }

  @Test func `a patch tells what is left alone from what is cleared`() async throws {
    let saved = try await catalog.save(
      Film.update(id: 1) {
        $0.director = nil
        $0.overview = nil
        $0.studio = nil
        $0.artwork = Draft { $0.posterUrl = "https://a.test/1" }
        $0.editList(\.genres, adding: ["Toys"])
        $0.editList(\.genres, removing: ["comedy"])
      })
    let film = saved.value
    #expect([film.director, film.overview, film.contentRating] == [nil, nil, "G"])
    #expect(film.studioId == nil)
    #expect(film.genres == ["Animation", "Adventure", "Toys"])
    #expect(try await catalog.first(Film.query.including(\.artwork))?.artwork?.posterUrl == "https://a.test/1")
    #expect(try await catalog.save(film.update { $0.title = film.title }).changeset == nil)
  }

  @Test func `a record that has changed since is neither updated nor deleted`() async throws {
    let film = try await catalog.record(Film.self, id: 1)
    try await catalog.save(film.update { $0.rating = 8 })
    #expect(try await problem(film.update { $0.rating = 1 }).version == film.version + 1)
    #expect(try await problem(film.delete()).code == .versionMismatch)
  }

  @Test func `a problem names its faults and its records`() async throws {
    let invalid = try await problem(Studio.create { $0.films = [Draft { $0.releaseYear = 1 }] })
    #expect(invalid.faults.contains { $0.pointer == "/films/0/releaseYear" })
    let denied = try await problem(Studio.delete(id: 3))
    #expect(denied.code == .deleteDenied)
    #expect(denied.records.map(\.id) == [18, 19, 20])
  }

  @Test func `links are added, changed and removed`() async throws {
    let film = try await catalog.record(Film.self, id: 4)
    let added = try await catalog.save(film.link(Draft(id: 1) { $0.jobs = ["Writer"] }, in: \.crew))
    #expect(added.value.link.jobs == ["Writer"])
    try await catalog.save(film.setLink(to: 1, in: \.crew) { $0.jobs = ["Editor"] })
    let hanks = film.related(\.crew).where { $0.id == 1 }
    #expect(try await catalog.fetch(hanks).map(\.link.jobs) == [["Editor"]])
    try await catalog.save(film.unlink(1, from: \.crew))
    #expect(try await catalog.count(hanks) == 0)
  }

  @Test func `a query's matches are written only if nothing of the query is lost`() async throws {
    let toys = Film.query.where { $0.title.hasPrefix("Toy") }
    #expect(try await catalog.save(toys.update { $0.rating = 9 }).value.updated == 3)
    for query in [Film.query, toys.limit(1), toys.offset(1), Film.query.matching("")] {
      #expect(try await problem(query.delete()).code == .invalidParameter)
    }
    #expect(try await catalog.preview(toys.delete()).deleted["films"] == 3)
    #expect(try await catalog.count(Film.query) == 23)
  }

  @Test func `every record is written only on purpose`() async throws {
    #expect(try await catalog.save(Film.updateAll { $0.tagline = "Soon" }).value.updated == 23)
    #expect(try await catalog.save(Viewing.deleteAll()).value.deleted["viewings"] == 4)
  }

  @Test func `a create fails on a stored unique value, and an upsert updates`() async throws {
    func fill(_ film: inout Draft<Film>) {
      film.title = "Another"
      film.imdbId = "tt0114709"
    }
    #expect(try await problem(Film.create(fill)).code == .duplicate)
    var batch = Batch()
    batch.add(Film.create(fill))
    #expect(try await problem(batch.write).code == .duplicate)
    try await catalog.save(Film.upsert(fill))
    #expect(try await catalog.record(Film.self, id: 1).title == "Another")
  }

  @Test func `an incomplete page is not saved as its whole relationship`() async throws {
    let first = Film.query.including(\.cast) { $0.limit(2) }
    let filtered = Film.query.including(\.cast) { $0.where { $0.link.billing < 3 } }
    for query in [first, filtered] {
      let film = try #require(try await catalog.first(query))
      let cast = try #require(film.cast)
      let writes = [
        Film.update(id: 1) { $0.cast = cast.map { Draft(id: $0.id) } + [Draft(id: 40)] },
        film.update { $0.cast = cast.filter { $0.id != 1 }.map { Draft(id: $0.id) } },
      ]
      for write in writes { #expect(try await problem(write).description.contains("editList")) }
      let bulk = Film.updateAll { $0.cast = cast.compactMap { Draft(id: $0.id) } }
      #expect(try await problem(bulk).description.contains("editList"))
    }
    #expect(try await catalog.record(Film.self, id: 1).castCount == 7)
  }

  @Test func `a complete page, or a page of something else, replaces a list`() async throws {
    let film = try #require(try await catalog.first(Film.query.including(\.cast)))
    let cast = try #require(film.cast)
    #expect(
      try await catalog.preview(film.update { $0.cast = cast.dropLast().map { Draft(id: $0.id) } }).castCount == 6)
    let people = try await catalog.page(Person.query, size: 3)
    #expect(try await catalog.preview(film.update { $0.cast = people.map { Draft(id: $0.id) } }).castCount == 3)
  }

  @Test func `edits of a relationship add up, and keep the other records`() async throws {
    let saved = try await catalog.save(
      Film.update(id: 1) {
        $0.editList(\.cast, adding: [Draft(id: 40), Draft(id: 41) { $0.role = "Extra" }], removing: [3])
        $0.editList(\.cast, removing: [4, 40])
      })
    #expect(try await catalog.fetch(saved.value.related(\.cast)).map(\.id) == [1, 2, 5, 6, 7, 41])
  }

  @Test func `a batch changes a fetched record several times, also after changing its links`() async throws {
    let film = try await catalog.record(Film.self, id: 1)
    let other = try await catalog.record(Film.self, id: 2)
    var batch = Batch()
    batch.add(film.update { $0.rating = 1 })
    batch.add(other.unlink(1, from: \.cast))
    let renamed = batch.add(other.update { $0.title = "Second" })
    batch.add(film.update { $0.rating = 2 })
    batch.add(other.delete())
    #expect(try await catalog.save(batch.write).value[renamed].title == "Second")
    #expect(try await catalog.record(Film.self, id: 1).rating == 2)
  }

  @Test func `a batch's problem has the index of its write`() async throws {
    let film = try await catalog.record(Film.self, id: 1)
    var batch = Batch()
    batch.add(Studio.create { $0.name = "Laika" })
    batch.add(film.update { $0.rating = 1 })
    var invalid = batch
    invalid.add(film.update { $0.rating = 11 })
    #expect(try await problem(invalid.write).operation == 2)
    try await catalog.save(film.update { $0.rating = 5 })
    let stale = try await problem(batch.write)
    #expect(stale.code == .versionMismatch)
    #expect(stale.operation == 1)
  }

  @Test func `a batch is stored whole or not at all`() async throws {
    let film = try await catalog.record(Film.self, id: 1)
    var batch = Batch()
    let studio = batch.add(Studio.create { $0.name = "Laika" })
    let moved = batch.add(film.update { $0.studio = Draft(studio) })
    batch.add(film.unlink(1, from: \.cast))
    var failing = batch
    failing.add(Studio.delete(id: 3))
    #expect(try await problem(failing.write).operation == 3)
    #expect(try await catalog.count(Studio.query) == 4)
    let results = try await catalog.save(batch.write).value
    #expect(try results[moved].studioId == results[studio].id)
  }

  @Test func `an import is previewed, stored and undone`() async throws {
    let folder = TemporaryFolder()
    let file = URL(fileURLWithPath: folder.write("a.csv", "Titel,Jahr,Box\nMühle,1938,red\n".utf8))
    let write = Write.importing(file, options: ["map": "Titel:title", "map": "Jahr:releaseYear"])
    #expect(try await catalog.preview(write).ignoredColumns == ["Box"])
    let saved = try await catalog.save(write)
    #expect(saved.value.created["films"] == 1)
    try await catalog.save(.undoing(try #require(saved.changeset)))
    #expect(try await catalog.count(Film.query) == 23)
    await #expect(throws: CocoaError.self) { try await catalog.save(.importing(file.appendingPathExtension("gone"))) }
  }

  @Test func `the key is sent`() async throws {
    let locked = try ServerProgram(
      "--db", ":memory:", "--private", environment: ["MARQUEE_API_KEY": "a-key-for-this-test"])
    #expect(
      try await MarqueeClient.Client.onLoopback(port: locked.port, key: "a-key-for-this-test").count(Film.query) == 0)
    let refusal = await #expect(throws: Problem.self) { for try await _ in try locked.client.live(Film.query) {} }
    #expect(refusal?.code == .unauthorized)
  }
}
