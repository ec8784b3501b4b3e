import Foundation
import MarqueeJSON
import MarqueeModel
import MarqueeSQL
import MarqueeServices
import Synchronization
import Testing

@Suite struct StoreTests {
  @Test func `writes that wait together share a commit, and fail alone`() throws {
    let database = WatchedDatabase(try TestCatalog.newDatabase())
    let catalog = try TestCatalog.sample(on: database)
    let savepoints = Atomic(0)
    database.watch { sql, _ in if sql.text.hasPrefix("SAVEPOINT") { savepoints.add(1, ordering: .relaxed) } }
    let release = catalog.holdWriter { _ = try $0.delete(.films, ids: [8]) }
    let statuses = inParallel(25) { index in
      switch index % 4 {
      case _ where index == 24:
        defer { release.signal() }
        return eventually { catalog.store.waitingWrites == 24 } ? 0 : -1
      case 0: return catalog.post("/v1/films", ["title": "Kept", "studioId": 3]).status
      case 1: return catalog.delete("/v1/studios/1?rule=noAction").status
      case 2: return catalog.post("/v1/films?dryRun=true", ["title": "Rehearsed", "studioId": 3]).status
      default:
        // No service would do this, so only the database's own keys can refuse it.
        let delete: @Sendable (UnitOfWork) throws -> Void = { work in
          try work.store.apply([.delete(try work.store.existing(.characters, id: 1), relations: [])])
        }
        return (try? catalog.store.writeAndWait(.small, as: WriteContext(by: .owner, request: "a test"), delete)) == nil
          ? 409 : 200
      }
    }
    #expect(statuses == Array(repeating: [201, 409, 201, 409], count: 6).flatMap { $0 } + [0])
    let shared = savepoints.load(ordering: .relaxed)
    #expect(shared > 0)
    #expect(try catalog.get("/v1/studios/3/films").ids == Array(9...14) && catalog.faults == [])
  }

  @Test func `reads go on during a long write, and other writes give up in time`() throws {
    let catalog = try TestCatalog(waitLimit: .seconds(1))
    catalog.post("/v1/studios", ["name": "Pixar", "films": .array((1...8).map { ["title": "Film \($0)"] })])
    let release = catalog.holdWriter { _ = try $0.delete(.films, ids: [8]) }
    #expect(catalog.count("films") == 8)
    let refused = catalog.post("/v1/people", ["name": "Late"])
    #expect(refused.code == "busy" && refused.headers["Retry-After"] == "1")
    release.signal()
    #expect(eventually { catalog.count("films") == 7 } && catalog.count("people") == 0)
  }

  @Test func `one request reads one snapshot`() throws {
    let catalog = try TestCatalog.sample()
    let counts = try catalog.store.read(as: .owner, within: .unlimited) { reader in
      let before = try reader.count(Selection(.films))
      catalog.delete("/v1/films/1")
      return [before, try reader.count(Selection(.films))]
    }
    #expect(counts == [8, 8] && catalog.count("films") == 7)
  }

  @Test func `whichever storage call of a graph write fails, the catalog stays whole`() throws {
    let database = WatchedDatabase(try TestCatalog.newDatabase())
    let catalog = try TestCatalog.sample(on: database)
    let (before, changes) = (catalog.contents, catalog.get("/v1/changes?limit=1000").text)
    let film: JSONValue = [
      "title": "Shrek", "genres": ["Comedy"], "characters": [1, ["name": "Donkey"]], "cast": [["name": "Eddie Murphy"]],
      "artwork": [:],
    ]
    for call in 1... {
      database.fail(call: call, with: CatalogError.storageFull)
      let answer = catalog.post(
        "/v1/studios", ["name": "DreamWorks", "films": [film, 2]], headers: ["Idempotency-Key": "k"])
      try #require(try catalog.faults == [])
      if answer.status == 201 {
        #expect(call > 40 && answer["filmCount"] == 2)
        break
      }
      try #require(
        answer.status == 507 && catalog.contents == before && catalog.get("/v1/changes?limit=1000").text == changes,
        "call \(call)")
    }
  }

  @Test(arguments: [
    ("UPDATE studios SET film_count = 9 WHERE id = 2", "counts: filmCount is wrong for studios: 2"),
    ("DELETE FROM film_characters WHERE film_id = 3", "counts: characterCount is wrong for films: 3"),
    ("UPDATE films SET title = 'Other' WHERE id = 5", "text: the folded form is wrong for films: 5"),
    ("DELETE FROM film_search WHERE rowid = 6", "search index: the entry is wrong or missing for films: 6"),
    (
      "INSERT INTO actor_search (rowid, document) VALUES (7, 'ghost')",
      "search index: an entry points at missing people: 7"
    ),
    ("INSERT INTO film_genres VALUES (1, 0, 'A', 'a', NULL)", "lists: the stored elements are wrong for films: 1"),
    ("UPDATE counters SET value = 7 WHERE name = 'films'", "ids: the next free id is not above those of films: 8"),
  ])
  func `the audit finds what was tampered with`(tampering: String, fault: String) throws {
    let catalog = try TestCatalog.sample()
    #expect(try catalog.faults == [])
    try catalog.database.connect(as: .migrator).run(script: tampering)
    #expect(try catalog.faults.contains(fault))
  }
}
