import Foundation
import MarqueeClient
import Synchronization
import Testing

@Suite(.timeLimit(.minutes(30))) struct ClientOutageTests {
  private let folder = TemporaryFolder()

  @Test func `a create whose answer is lost with the server is stored once`() async throws {
    let server = try ServerProgram("--db", folder["a.db"])
    let folder = folder
    let restarted = Mutex<ServerProgram?>(nil)
    let relay = try Relay(to: server.port) { number in
      guard number == 0 else { return .passing }
      server.program.stop(with: SIGKILL)
      let next = try? ServerProgram("--db", folder["a.db"], "--port", String(server.port))
      restarted.withLock { $0 = next }
      return .dropping
    }
    let catalog = try MarqueeClient.Client.onLoopback(port: relay.port)
    let saved = try await catalog.save(Film.create { $0.title = "Once" })
    #expect(relay.requestCount == 2)
    #expect(try await catalog.fetch(Film.query) == [saved.value])
    #expect(saved.changeset == 1)
  }

  @Test func `an app's own retry is stored once, and a save after a success is stored again`() async throws {
    let server = try ServerProgram("--db", ":memory:")
    let relay = try Relay(to: server.port) { $0 % 3 == 0 ? .dropping : .passing }
    let catalog = try MarqueeClient.Client.onLoopback(port: relay.port, retryLimit: 0)
    let write = Film.create { $0.title = "Once" }
    await #expect(throws: URLError.self) { try await catalog.save(write) }
    #expect(try await catalog.save(write).value.id == 1)
    #expect(try await catalog.save(write).value.id == 2)

    var batch = Batch()
    batch.add(write)
    await #expect(throws: URLError.self) { try await catalog.save(batch.write) }
    try await catalog.save(batch.write)
    #expect(server.count("films") == 3)
  }

  @Test func `retries after a 503 are bounded`() async throws {
    let server = try ServerProgram("--db", ":memory:")
    let relay = try Relay(to: server.port) { _ in
      .replacing("HTTP/1.1 503 Busy\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
    }
    let catalog = try MarqueeClient.Client.onLoopback(port: relay.port, retryLimit: 2)
    let problem = await #expect(throws: Problem.self) { try await catalog.save(Film.create { $0.title = "Once" }) }
    #expect(problem?.status == 503)
    #expect(relay.requestCount == 3)
    #expect(server.count("films") == 1)
  }

  @Test func `a live query ends up right after an import, a kill and a feed that has started afresh`() async throws {
    var server = try ServerProgram("--db", folder["a.db"])
    var results = try server.client.live(Film.query.sorted(by: \.title)).makeAsyncIterator()
    #expect(try await results.next() == [])
    server.upload("title\nA\n")
    #expect(try await results.next()?.map(\.title) == ["A"])

    server.program.stop(with: SIGKILL)
    try folder.makeCatalog("a.db", titles: ["B"])
    try #require(try Program.marquee("reset-feed", "--db", folder["a.db"]).status == 0)
    server = try ServerProgram("--db", folder["a.db"], "--port", String(server.port))
    #expect(try await results.next()?.map(\.title) == ["A", "B"])
    server.delete("/v1/films/1")
    #expect(try await results.next()?.map(\.title) == ["B"])
    server.program.stop()
  }

  @Test func `live queries see changes to related records, leave room for requests, and end when cancelled`()
    async throws
  {
    let server = try ServerProgram.example()
    let catalog = try server.client
    var followers = (0..<8).map { _ in catalog.live(Studio.query.limit(1)).makeAsyncIterator() }
    for place in followers.indices { #expect(try await followers[place].next()?.first?.filmCount == 12) }
    try await catalog.save(Film.delete(id: 1))
    for place in followers.indices { #expect(try await followers[place].next()?.first?.filmCount == 11) }

    let (started, start) = AsyncStream<Void>.makeStream()
    let task = Task {
      try await catalog.live(Film.query).reduce(0) { count, _ in
        start.finish()
        return count + 1
      }
    }
    for await _ in started {}
    task.cancel()
    #expect(try await task.value == 1)
    server.program.stop()
  }
}
