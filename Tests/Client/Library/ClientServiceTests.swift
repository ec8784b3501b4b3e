import Foundation
import MarqueeClient
import MarqueeStandIn
import Testing

@Suite struct ClientServiceTests {
  @Test func `a user accepts an invitation, keeps records of their own, and signs out and in`() async throws {
    let server = try ServerProgram.example()
    let owner = try server.client
    try await owner.save(Viewing.updateAll { $0.shared = true })
    server.post("/v1/users", ["name": "ann"])
    let invitation = try #require(server.send("POST", "/v1/users/2/invitations")["token"].string)
    let session = try await owner.signIn(invitation: invitation, newPassword: "a long walk home")
    let ann = owner.using(key: session.token)
    #expect(try await ann.me() == session.user)
    #expect(session.user.role == .member)

    let viewing = try await ann.save(Viewing.create { $0.filmId = 1 }).value
    #expect(try await ann.fetch(Viewing.query.where { $0.userId == .me }) == [viewing])
    #expect(try await ann.count(Viewing.query.where { $0.user.id != .me }) == 4)
    #expect(try await ann.fetch(Film.query.where { $0.viewings.any { $0.userId == .me } }).map(\.id) == [1])

    try await ann.signOut()
    #expect(await #expect(throws: Problem.self) { try await ann.me() }?.code == .unauthorized)
    try await ann.signOut()
    let wrong = await #expect(throws: Problem.self) { try await ann.signIn(name: "ann", password: "a short walk") }
    #expect(wrong?.code == .unauthorized)
    #expect(try await ann.signIn(name: "ann", password: "a long walk home").user.id == 2)
  }

  @Test func `an uploaded picture is served at the narrowest width that is enough`() async throws {
    let server = try ServerProgram("--db", ":memory:")
    let catalog = try server.client
    let picture = try await catalog.upload(picture: Data(SamplePicture(400, 200).bytes))
    #expect(picture.width == 400)
    #expect(picture.height == 200)
    let address = try #require(catalog.address(ofPicture: picture.url, width: 200))
    #expect(address.absoluteString == "http://127.0.0.1:\(server.port)\(picture.url)?width=320")
    #expect(
      try SamplePicture(bytes: server.get("\(address.path)?\(address.query ?? "")").bytes).header.hasPrefix("320x160"))
    #expect(catalog.address(ofPicture: picture.url, width: 2000)?.query == nil)
    #expect(catalog.address(ofPicture: "https://a.test/1.jpg", width: 200)?.absoluteString == "https://a.test/1.jpg")
  }

  @Test func `a title is looked up, added and refreshed`() async throws {
    let tmdb = TMDBStandIn.withSamples()
    let server = try ServerProgram("--db", ":memory:", environment: tmdb.variables)
    let catalog = try server.client
    let candidate = try #require(try await catalog.lookUp("mill", year: 1950).first)
    try expectRoundTrip(of: candidate)
    let film = try await catalog.save(Film.add(fromTMDB: candidate.id)).value
    #expect(film.cast?.map(\.link.role) == ["Miller", "Baker", "Carter"])
    #expect(try await catalog.lookUp("mill").map(\.filmId) == [film.id])

    try await catalog.save(film.update { $0.tagline = "Mine" })
    let report = try await catalog.save(Film.refresh(id: film.id)).value
    #expect(report.record.tagline == "Mine")
    #expect(try report.kept.map { try $0.given(as: String.self) } == ["It turns."])

    let series = try #require(try await catalog.lookUp("harbour").first)
    #expect(series.isSeries)
    #expect(try await catalog.save(Film.add(fromTMDB: roundTripped(series).id)).value.episodeCount == 3)
  }

  @Test func `suggestions follow their query, and refuse what they cannot follow`() async throws {
    let server = try ServerProgram.example()
    let catalog = try server.client
    let query = Film.query.where { $0.id != 2 }.selecting(\.title).limit(1)
    #expect(try await catalog.similar(to: 1, in: query).map(\.record.title) == ["Toy Story 3"])
    #expect(try await catalog.recommendations(in: query).map(\.reasons.first) == ["You liked Shrek."])
    await #expect(throws: Problem.self) { try await catalog.similar(to: 1, in: query.sorted(by: \.title)) }
    let films = try await catalog.record(Person.self, id: 1).related(\.films)
    await #expect(throws: Problem.self) { try await catalog.recommendations(in: films) }
  }
}
