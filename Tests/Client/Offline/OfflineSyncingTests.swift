import Foundation
import MarqueeClient
import Testing

@testable import MarqueeOffline

@Suite struct OfflineSyncingTests {
  private let home: OfflineHome

  init() throws { home = try OfflineHome() }

  @Test func `it syncs by itself after a save, after a change, and once the server is back`() async throws {
    let catalog = try await home.open(keeping: [.all(Viewing.self), .all(Film.self)], syncsAutomatically: true)
    try await catalog.signIn(name: "ann", password: OfflineHome.password)
    func state(where isWanted: @Sendable (SyncState) -> Bool) async -> SyncState? {
      await catalog.states().first(where: isWanted)
    }
    try await catalog.save(Viewing.create { $0.filmId = 1 })
    _ = await state { $0.unsentCount == 0 && $0.connection == .idle }
    #expect(try await catalog.onlineClient().count(Viewing.query.where { $0.userId == .me }) == 1)

    home.server.patch("/v1/films/1", ["tagline": "New"])
    #expect(try await catalog.live(Film.query.where { $0.tagline == "New" }).first { !$0.isEmpty }?.map(\.id) == [1])

    home.server.program.stop()
    try await catalog.save(Viewing.create { $0.filmId = 2 })
    #expect(await state { $0.connection == .offline }?.unsentCount == 1)
    try home.startAgain()
    _ = await state { $0.unsentCount == 0 }
    await catalog.close()
  }

  @Test func `a write whose answer is lost is applied and shown once`() async throws {
    let relay = try Relay(to: home.server.port) { $0 == 3 ? .dropping : .passing }
    let catalog = try await home.open(port: relay.port)
    try await catalog.signIn(name: "ann", password: OfflineHome.password)
    try await catalog.save(Viewing.create { $0.filmId = 1 })
    await #expect(throws: (any Error).self) { try await catalog.sync() }
    #expect(relay.heads.last?.hasPrefix("POST /v1/sync") == true)
    try await catalog.sync()
    #expect(try await catalog.myViewings.map(\.id) == [5])
  }

  @Test func `a pull that holds a write of unknown outcome waits for the push`() async throws {
    let busy = "HTTP/1.1 503 Busy\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
    let relay = try Relay(to: home.server.port) { $0 == 3 ? .replacing(busy) : .passing }
    let catalog = try await home.open(port: relay.port)
    try await catalog.signIn(name: "ann", password: OfflineHome.password)
    try await catalog.save(Viewing.create { $0.filmId = 1 })
    await #expect(throws: Problem.self) { try await catalog.sync() }
    #expect(relay.heads.last?.hasPrefix("GET /v1/sync") == true)
    #expect(try await catalog.myViewings.map(\.id) == [-1])
    try await catalog.sync()
    #expect(try await catalog.myViewings.map(\.id) == [5])
  }

  @Test func `an upsert stays on its record when that gets the server's id`() async throws {
    let relay = try Relay(to: home.server.port) { $0 == 4 ? .dropping : .passing }
    let catalog = try await home.open(port: relay.port)
    try await catalog.signIn(name: "ann", password: OfflineHome.password)
    try await catalog.save(Rating.upsert { $0.filmId = 2 })
    await #expect(throws: (any Error).self) { try await catalog.sync() }
    try await catalog.save(
      Rating.upsert {
        $0.filmId = 2
        $0.score = 6
      })
    try await catalog.inTurn { catalog, client in try await catalog.pull(with: client) }
    #expect(try await catalog.fetch(Rating.query.where { $0.userId == .me }).map(\.score) == [6])
  }

  @Test func `a user who may no longer see the only kept resource loses its copy`() async throws {
    try home.addUser("sam", role: "write")
    home.server.patch(
      "/v1/schema", ["resources": ["loans": ["singular": "loan", "fields": ["name": ["kind": "text"]]]]])
    let catalog = try await home.device(of: "sam", keeping: [KeptResource(name: "loans", isWhole: true)])
    home.server.patch("/v1/users/3", ["role": "member"])
    #expect(try await problemCode { try await catalog.sync() } == .notFound)
    #expect(try await problemCode { try await catalog.answer(to: CatalogRequest("GET", "/v1/loans")) } == .unavailable)
  }

  @Test func `a referenced film leaves the copy with its last viewing`() async throws {
    let catalog = try await home.device()
    let isKept = Film.query.where { $0.id == 2 }
    let viewing = try await catalog.save(Viewing.create { $0.filmId = 2 }).value
    try await catalog.sync()
    #expect(try await catalog.count(isKept) == 1)
    try await catalog.save(Viewing.delete(id: viewing.id))
    try await catalog.sync()
    #expect(try await catalog.count(isKept) == 0)
  }

  @Test func `a new list of resources and a new schema lose no unsent write`() async throws {
    home.server.patch("/v1/schema", ["resources": ["viewings": ["fields": ["mood": ["kind": "text"]]]]])
    var catalog = try await home.device()
    try await catalog.save(
      Write<Void>(CatalogRequest("POST", "/v1/viewings", body: JSONBody(["filmId": 1, "mood": "calm"]))))
    try await catalog.save(Rating.create { $0.filmId = 2 })
    await catalog.close()
    home.server.patch("/v1/schema", ["resources": ["viewings": ["fields": ["feeling": ["originalName": "mood"]]]]])

    catalog = try await home.open(keeping: [
      .all(Viewing.self), .all(Film.self), KeptResource(name: "loans", isWhole: true),
    ])
    try await catalog.sync()
    #expect(try await catalog.state().refused.map { try $0.value("mood") } == ["calm"])
    #expect(try await catalog.onlineClient().count(Rating.query.where { $0.userId == .me }) == 1)
    #expect(try await catalog.count(Film.query) == 23)
  }

  @Test func `a write that is too large for a proxy is refused alone`() async throws {
    let tooLarge = "HTTP/1.1 413 Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
    let catalog = try await home.device()
    for film in 1...2 { try await catalog.save(Viewing.create { $0.filmId = film }) }
    await catalog.close()
    // The relay also passes on the requests whose answers it replaces, so it leads to a server that refuses the token.
    let other = try ServerProgram.example()
    let relay = try Relay(to: other.port) { $0 < 2 ? .replacing(tooLarge) : .passing }
    let proxied = try await home.open(port: relay.port)
    #expect(try await problemCode { try await proxied.sync() } == .unauthorized)
    #expect(try await proxied.state().refused.map { try $0.value("filmId") } == [1])
    #expect(try await proxied.state().unsentCount == 1)
  }

  @Test func `a client that has pushed many writes is retired, and the device goes on with another`() async throws {
    let catalog = try await home.device()
    let first = try await catalog.save(Viewing.create { $0.filmId = 1 }).value
    try await catalog.pretendToHavePushed(5000)
    try await catalog.sync()
    try await catalog.save(first.update { $0.score = 4 })
    try await catalog.sync()
    let clients: JSON = try await catalog.onlineClient().read(CatalogRequest("GET", "/v1/sync/clients"))
    #expect(clients["data"]?.elements?.map { $0["writeCount"] } == [.integer(1)])
    #expect(try await catalog.myViewings.map(\.score) == [4])
  }

  @Test func `a device whose client somebody has retired holds its writes as refused`() async throws {
    let catalog = try await home.device()
    try await catalog.save(Viewing.create { $0.filmId = 1 })
    _ = try await catalog.onlineClient().send(
      CatalogRequest("DELETE", "/v1/sync/clients/\(try await catalog.clientID)"))
    try await catalog.sync()
    #expect(try await catalog.refusedCodes == [.clientRetired])
    for write in try await catalog.state().refused { try await catalog.retry(write) }
    try await catalog.sync()
    #expect(try await catalog.myViewings.map(\.id) == [5])
  }
}

extension OfflineCatalog {
  fileprivate var clientID: String { get throws { try file.changeIdentity { _ in }.clientID } }

  fileprivate func pretendToHavePushed(_ count: Int) throws { try file.changeIdentity { $0.pushedCount = count } }
}
