import Foundation
import MarqueeClient
import Testing

@Suite(.timeLimit(.minutes(30))) struct LiveQueryTests {
  @Test func `a query reads the resources that it crosses, and those that alter its counts`() {
    let titles = Film.query.selecting(\.title)
    #expect(Film.query.resourcesRead == ["films", "collections"])
    #expect(Studio.query.resourcesRead == ["studios", "films"])
    #expect(Viewing.query.including(\.user).resourcesRead == ["viewings"])
    #expect(titles.including(\.artwork).resourcesRead == ["films"])
    #expect(titles.sorted(by: \.studio.name, .reverse).resourcesRead == ["films", "studios"])
    #expect(
      titles.where { !$0.ratings.isEmpty || $0.collectionCount > 0 }.resourcesRead == [
        "films", "ratings", "collections",
      ])
    #expect(
      titles.including(\.cast) { $0.where { $0.films.any { $0.lists.isEmpty } } }.resourcesRead == [
        "films", "people", "lists",
      ])
  }

  @Test func `a live query fetches again only after a change to something that it read`() async throws {
    let server = try ServerProgram.example()
    let catalog = try server.client
    var results = catalog.live(Film.query.limit(1)).makeAsyncIterator()
    #expect(try await results.next()?.first?.collectionCount == 1)
    let waiting = Task { [results] in
      var results = results
      return try await results.next()?.first?.collectionCount
    }
    for number in 1...4 {
      server.post("/v1/people", ["name": .string("Extra \(number)")])
      // A query that these changes woke would fetch during the pauses.
      try await Task.sleep(for: .milliseconds(100))
    }
    server.put("/v1/collections/2/films/1")
    #expect(try await waiting.value == 2)
    server.program.stop()
    #expect(server.program.log.ranges(of: "/v1/films?limit=1").count == 2)
  }

  @Test func `a live list of one record follows the links of both sides`() async throws {
    let server = try ServerProgram.example()
    let catalog = try server.client
    let film = try await catalog.record(Film.self, id: 1)
    var results = catalog.live(film.related(\.cast).selecting(\.name).limit(1)).makeAsyncIterator()
    #expect(try await results.next()?.map(\.name) == ["Tom Hanks"])
    server.delete("/v1/people/1/films/1")
    #expect(try await results.next()?.map(\.name) == ["Tim Allen"])
    server.patch("/v1/people/2", ["name": "Tim"])
    #expect(try await results.next()?.map(\.name) == ["Tim"])
    server.program.stop()
  }
}
