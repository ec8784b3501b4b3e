import Foundation
import MarqueeClient
import MarqueeOffline
import Testing

@Suite struct OfflineWritingTests {
  private let home: OfflineHome

  init() throws { home = try OfflineHome() }

  @Test func `a save shows at once, outlives the app, and reaches the server when that is back`() async throws {
    var catalog = try await home.device()
    home.server.program.stop()
    let saved = try await catalog.save(Viewing.create { $0.filmId = 2 }).value
    await #expect(throws: URLError.self) { try await catalog.sync() }
    #expect(try await catalog.state().connection == .offline)
    await catalog.close()

    catalog = try await home.open()
    #expect(try await catalog.myViewings == [saved])
    try home.startAgain()
    try await catalog.sync()
    #expect(try await catalog.myViewings == catalog.onlineClient().fetch(Viewing.query.where { $0.userId == .me }))
    #expect(try await catalog.state().unsentCount == 0)
  }

  @Test func `a negative id goes on working after its record has been synced`() async throws {
    let catalog = try await home.device(keeping: [.all(CatalogList.self), .all(Film.self)])
    let list = try await catalog.save(CatalogList.create { $0.name = "Best" }).value
    try await catalog.sync()
    try await catalog.save(list.setLink(to: 3, in: \.films) { $0.note = "Again" })
    #expect(try await catalog.currentID(of: CatalogList.self, id: list.id) == 1)
    #expect(try await catalog.record(CatalogList.self, id: list.id).filmCount == 1)
    #expect(try await catalog.fetch(Film.query.where { $0.lists.any { $0.id == list.id } }).map(\.id) == [3])
    #expect(try await catalog.fetch(list.related(\.films)).map(\.link.note) == ["Again"])
  }

  @Test func `what the copy shows of unsent writes is what the server makes of them`() async throws {
    try home.addUser("sam", role: "write")
    let catalog = try await home.device(
      of: "sam", keeping: [.all(Film.self), .all(Studio.self), .all(Person.self), .all(CatalogCollection.self)])
    let studio = try await catalog.save(Studio.create { $0.name = " Laika " }).value
    let film = try await catalog.save(
      Film.create {
        $0.title = "Coraline"
        $0.releaseDate = Day(year: 2009, month: 2, day: 6)
        $0.studio = Draft(id: studio.id)
        $0.genres = ["Fantasy", "Horror"]
        $0.artwork = Draft { $0.posterUrl = "https://example.com/a.jpg" }
        $0.cast = [Draft(id: 2), Draft(id: 1) { $0.role = "Cat" }]
      }
    ).value
    try await catalog.save(film.update { $0.editList(\.genres, adding: ["Family"], removing: ["horror"]) })
    try await catalog.save(film.setLink(to: 3, in: \.cast) { $0.billing = 1 })
    try await catalog.save(film.unlink(2, from: \.cast))
    try await catalog.save(studio.link(Draft(id: 2), in: \.films))
    try await catalog.save(Person.update(id: 4) { $0.editList(\.films, adding: [Draft(id: film.id)]) })
    try await catalog.save(Film.delete(id: 5))

    func contents() async throws -> [[String]] {
      let films = try await catalog.fetch(Film.query.including(\.cast).including(\.studio).including(\.artwork))
      return try await [
        films.map { film in
          let cast = film.cast?.map { "\($0.name) \($0.link)" } ?? []
          return
            "\(film.title) \(film.releaseYear ?? 0) \(film.genres) \(film.studio?.name ?? "") \(film.castCount) \(cast) "
            + "\(film.artwork?.posterUrl ?? "") \(film.version)"
        },
        catalog.fetch(Studio.query).map { "\($0.name) \($0.filmCount)" },
        catalog.fetch(Person.query).map { "\($0.filmCount)" },
      ]
    }
    let guessed = try await contents()
    try await catalog.sync()
    #expect(try await catalog.refusedCodes == [])
    #expect(try await contents() == guessed)
  }

  @Test func `edits to different fields both survive, even if the app assigns every field`() async throws {
    let (phone, tablet) = try await (home.device(), home.device("tablet.db"))
    try await phone.save(Viewing.create { $0.filmId = 2 })
    try await phone.sync()
    try await tablet.sync()
    try await phone.save(Viewing.update(id: 5) { $0.score = 7 })
    try await tablet.save(
      Viewing.update(id: 5) {
        $0.score = nil
        $0.note = "Long"
      })
    for catalog in [phone, tablet, phone] { try await catalog.sync() }
    let viewing = try await phone.record(Viewing.self, id: 5)
    #expect(viewing.score == 7)
    #expect(viewing.note == "Long")
  }

  @Test func `a delete of a record that another device has edited is refused, and the record comes back`() async throws
  {
    let catalog = try await home.device()
    try await catalog.save(Viewing.create { $0.filmId = 2 })
    try await catalog.sync()
    try await catalog.save(try await catalog.record(Viewing.self, id: 5).delete())
    try await catalog.onlineClient().save(Viewing.update(id: 5) { $0.note = "Keep this" })
    try await catalog.sync()
    #expect(try await catalog.refusedCodes == [.syncConflict])
    #expect(try await catalog.myViewings.map(\.note) == ["Keep this"])
  }

  @Test func `links that another device has changed are neither deleted nor overwritten unseen`() async throws {
    let catalog = try await home.device()
    for name in ["A", "B", "C"] { try await catalog.save(CatalogList.create { $0.name = name }) }
    try await catalog.sync()
    let lists = try await catalog.fetch(CatalogList.query)
    for list in lists { try await catalog.onlineClient().save(list.setLink(to: 2, in: \.films) { $0.note = "Theirs" }) }
    try await catalog.save(lists[0].delete())
    try await catalog.save(lists[1].setLink(to: 2, in: \.films) { $0.note = "Mine" })
    try await catalog.save(lists[2].update { $0.editList(\.films, adding: [Draft(id: 2) { $0.note = "Mine" }]) })
    try await catalog.sync()
    #expect(try await catalog.refusedCodes == [.syncConflict, .syncConflict, .syncConflict])
    for write in try await catalog.state().refused { try await catalog.retry(write) }
    try await catalog.sync()
    let notes = try await catalog.fetch(CatalogList.query.including(\.films)).map { $0.films?.first?.link.note }
    #expect(notes == ["Mine", "Mine"])
  }

  @Test func `a correction of a wrong edit keeps all its values`() async throws {
    let catalog = try await home.device()
    try await catalog.save(Viewing.create { $0.filmId = 2 })
    try await catalog.sync()
    for score in [99.0, 9.0] {
      try await catalog.save(
        Viewing.update(id: 5) {
          $0.score = score
          $0.note = "Good"
        })
    }
    try await catalog.sync()
    #expect(try await catalog.state().refused.map { try $0.value("note") } == ["Good", "Good"])
  }

  @Test func `a write does not follow a merge that has been undone`() async throws {
    let catalog = try await home.device()
    let viewing = try await catalog.save(Viewing.create { $0.filmId = 5 }).value
    try await catalog.sync()
    let changeset = home.server.post("/v1/films/6/merge", ["from": [5]]).headers["Changeset"] ?? ""
    try await catalog.sync()
    try await catalog.save(Viewing.delete(id: viewing.id))
    try await catalog.sync()
    try #require(home.server.send("POST", "/v1/changesets/\(changeset)/undo?skipConflicts=true").status == 200)
    try await catalog.save(Viewing.create { $0.filmId = 5 })
    try await catalog.sync()
    #expect(try await catalog.myViewings.map(\.filmId) == [5])
  }

  @Test func `a refused write is kept with its values, blocks nothing, and can be retried`() async throws {
    let catalog = try await home.device()
    let early = try await catalog.save(Viewing.create { $0.filmId = 24 }).value
    try await catalog.save(early.update { $0.note = "Mine" })
    try await catalog.save(Viewing.create { $0.filmId = 1 })
    try await catalog.sync()
    let refused = try await catalog.state().refused
    #expect(refused.map(\.problem.code) == [.invalidBody, .unknownLocalId])
    #expect(try refused[1].value("note") == "Mine")
    #expect(try await catalog.myViewings.map(\.filmId) == [1])

    home.server.post("/v1/films", ["title": "Coraline"])
    for write in refused { try await catalog.retry(write) }
    try await catalog.sync()
    #expect(try await catalog.myViewings.map(\.note) == [nil, "Mine"])
    #expect(try await catalog.refusedCodes == [])
  }

  @Test func `an upsert updates the record that the copy has`() async throws {
    let catalog = try await home.device()
    for score in [6.0, 8.0] {
      try await catalog.save(
        Rating.upsert {
          $0.filmId = 2
          $0.score = score
        })
    }
    let mine = Rating.query.where { $0.userId == .me }
    #expect(try await catalog.fetch(mine).map(\.score) == [8])
    try await catalog.sync()
    #expect(try await catalog.fetch(mine).map(\.score) == [8])
    #expect(try await catalog.refusedCodes == [])
  }

  @Test func `a save that cannot be shown, or that the copy knows to be wrong, throws and stores nothing`() async throws
  {
    let catalog = try await home.device()
    let rating = try await catalog.save(Rating.create { $0.filmId = 2 }).value
    try await catalog.save(rating.update { $0.score = 1 })
    #expect(try await problemCode { try await catalog.save(Rating.create { $0.filmId = 2 }) } == .duplicate)
    #expect(try await problemCode { try await catalog.save(rating.update { $0.score = 2 }) } == .versionMismatch)
    #expect(try await problemCode { try await catalog.save(Viewing.create { $0.score = 2 }) } == .invalidBody)
    #expect(try await problemCode { try await catalog.save(Viewing.delete(id: 77)) } == .notFound)
    #expect(try await problemCode { try await catalog.save(Film.create { $0.title = "Up" }) } == .notInCopy)
    #expect(try await problemCode { try await catalog.save(Viewing.deleteAll()) } == .notInCopy)
    #expect(try await problemCode { try await catalog.save(Batch().write) } == .notInCopy)
    let graph = Viewing.create { $0.film = Draft { $0.title = "Up" } }
    #expect(try await problemCode { try await catalog.save(graph) } == .notInCopy)
    #expect(try await catalog.state().unsentCount == 2)
  }
}
