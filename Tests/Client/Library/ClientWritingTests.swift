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

  @Test func `a batch is stored whole or not at all`() async throws {
    let film = try await catalog.record(Film.self, id: 1)
    var batch = Batch()
    let studio = batch.add(Studio.create { $0.name = "Laika" })
    let moved = batch.add(film.update { $0.studio = Draft(studio) })
    batch.add(film.unlink(1, from: \.cast))
    var failing = batch
    failing.add(film.delete())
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
