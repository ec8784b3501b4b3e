import Foundation
import MarqueeClient
import Testing

@Suite struct ClientCodingTests {
  private let server: ServerProgram
  private let catalog: MarqueeClient.Client

  init() throws {
    server = try .example()
    catalog = try server.client
  }

  @Test func `records and results survive being encoded`() async throws {
    let query = Film.query.including(\.studio).including(\.artwork).including(\.coStudios)
      .including(\.cast) { $0.where { $0.id > 1 }.limit(2) }.including(\.ratings) { $0.including(\.user) }
    try expectRoundTrip(of: try await catalog.page(query, size: 22, withTotal: true))
    try expectRoundTrip(of: try await catalog.page(query.selecting(\.title, \.releaseDate, \.createdAt, \.genres)))
    try expectRoundTrip(of: try await catalog.search("toy"))
    try expectRoundTrip(of: try await catalog.similar(to: 1, in: Film.query))
    try expectRoundTrip(of: try await catalog.preview(Film.delete(id: 1)))
    try expectRoundTrip(of: try await catalog.statistics(of: Film.query, by: .whole(), measuring: \.runtimeMinutes))
    try expectRoundTrip(
      of: try await catalog.statistics(of: Film.query, by: .pair(.entries(of: \.genres), .value(of: \.rating))))
    try expectRoundTrip(of: try await #require(throws: Problem.self) { try await catalog.save(Studio.delete(id: 3)) })
  }

  @Test func `a decoded page leads on to the next`() async throws {
    let page = try roundTripped(try await catalog.page(Film.query, size: 2))
    #expect(try await catalog.page(after: page)?.map(\.id) == [3, 4])
  }

  @Test func `a decoded write is the same write`() async throws {
    let write = Film.create {
      $0.title = "1+1 / é"
      $0.rating = 7
    }
    let decoded = try roundTripped(write)
    let saved = try await catalog.save(write)
    #expect(try await catalog.save(decoded).value == saved.value)
  }

  @Test func `a decoded write keeps its version, its conditions and its file`() async throws {
    let film = try await catalog.record(Film.self, id: 1)
    try await catalog.save(roundTripped(film.unlink(1, from: \.cast)))
    let stale = await #expect(throws: Problem.self) { try await catalog.save(roundTripped(film.delete())) }
    #expect(stale?.code == .versionMismatch)
    let bulk = Film.query.where { $0.title == "Toy Story 2" || $0.title == "1+1 & 50%" }.update { $0.rating = 1 }
    #expect(try await catalog.save(roundTripped(bulk)).value.matched == 1)
    let folder = TemporaryFolder()
    let file = URL(fileURLWithPath: folder.write("a.csv", "title\nMill\n".utf8))
    #expect(try await catalog.save(roundTripped(Write.importing(file))).value.rows == 1)
  }

  @Test func `a decoded batch is the same batch, and answers its decoded steps`() async throws {
    let film = try await catalog.record(Film.self, id: 1)
    var batch = Batch()
    let studio = batch.add(Studio.create { $0.name = "Laika" })
    batch.add(film.update { $0.studio = Draft(studio) })
    let decoded = try roundTripped(batch.write)
    let saved = try await catalog.save(batch.write).value[studio]
    #expect(try await catalog.save(decoded).value[roundTripped(studio)] == saved)
  }

  @Test func `a conflict gives the stored values`() throws {
    let answer = #"{"code": "syncConflict", "detail": "It has changed.", "stored": {"score": 8.5, "note": null}}"#
    let problem = try roundTripped(Problem(status: 409, body: Data(answer.utf8)))
    #expect(problem.storedFields == ["note", "score"])
    #expect(try problem.stored("score") == 8.5)
    #expect(try problem.stored("note", as: String.self) == nil)
    #expect(throws: DecodingError.self) { try problem.stored("score", as: String.self) }
  }
}
