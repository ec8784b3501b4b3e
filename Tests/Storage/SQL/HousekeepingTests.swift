import MarqueeHTTP
import MarqueeJSON
import MarqueeSQL
import MarqueeServices
import Testing

@Suite struct HousekeepingTests {
  private let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  /// Runs the housekeeping until it has nothing left to do.
  private func keepHouse(after seconds: Int = 1, _ configure: (inout StorageLimits) -> Void = { _ in }) throws {
    var limits = StorageLimits()
    configure(&limits)
    var hasMore = true
    while hasMore {
      hasMore = try catalog.store.writeAndWait(as: .housekeeping) { [limits] in
        try UnitOfWork($0.store, context: $0.context, now: $0.now + seconds).forgetExpired(within: limits)
      }
    }
  }

  private var words: [String] {
    get throws {
      try catalog.database.connect(as: .reader).rows("SELECT id, word FROM search_words ORDER BY id") {
        "\(try $0.integer(at: 0)) \(try $0.text(at: 1))"
      }
    }
  }

  private func found(_ typed: String) -> [JSONValue] {
    catalog.get("/v1/search?q=\(typed)").records.map { $0.at("record.title") }
  }

  private func overview(_ letter: Character) -> JSONValue { .string(String(repeating: letter, count: 5000)) }

  // MARK: History

  @Test func `a history that is over its size loses its oldest changesets, and only those`() throws {
    catalog.post("/v1/films", ["title": "Up", "overview": overview("a")])
    // Each of these takes a little over 10,000 bytes.
    let ids = "bcdef".map { catalog.patch("/v1/films/1", ["overview": overview($0)]).changeset }
    try keepHouse()
    #expect(catalog.walkIDs("/v1/changesets").count == 6)
    try keepHouse { $0.history = 25_000 }
    #expect(catalog.walkIDs("/v1/changesets") == [ids[4], ids[3]])
    #expect(catalog.get("/v1/changes").records.map { $0.at("seq") } == [5, 6])
    #expect([3, 4].map { catalog.get("/v1/changes?after=\($0)").status } == [410, 200])
    #expect(catalog.undo(ids[2]).detail.contains("1 GiB"))
    catalog.patch("/v1/films/1", ["overview": overview("g")])
    try keepHouse { $0.history = 25_000 }
    #expect(catalog.get("/v1/changes").records.map { $0.at("seq") } == [6, 7])
  }

  @Test func `a changeset goes whole, with its entries in both logs`() throws {
    let rows = (1...2100).map { "Film \($0)\n" }.joined()
    catalog.upload("title\n" + rows)
    // The limit falls in the middle of this changeset, which is also longer than one call looks ahead.
    #expect(catalog.patch("/v1/films?all=true", ["runtimeMinutes": 90])["updated"] == 2100)
    let last = catalog.post("/v1/studios", ["name": "Pixar"]).changeset
    try keepHouse { $0.history = 200_000 }
    #expect(catalog.walkIDs("/v1/changesets") == [last])
    #expect(catalog.get("/v1/changes").records.map { $0.at("resource") } == ["studios"])
    #expect(try catalog.database.connect(as: .reader).integer("SELECT count(*) FROM import_changes") == 0)
  }

  @Test func `the newest changeset can be undone, however large it is`() throws {
    catalog.post("/v1/films", ["title": "Up", "overview": overview("a")])
    let newest = catalog.patch("/v1/films/1", ["overview": overview("b")]).changeset
    try keepHouse { $0.history = 1 }
    #expect(catalog.walkIDs("/v1/changesets") == [newest])
    #expect(catalog.undo(newest).status == 200)
    #expect(catalog.get("/v1/films/1")["overview"] == overview("a"))
  }

  // MARK: Stored answers

  private func create(withKey key: String) -> Answer {
    catalog.post("/v1/films", ["title": .string(key), "overview": overview("a")], headers: ["Idempotency-Key": key])
  }

  @Test func `answers over their size are dropped oldest first, and a retry still writes nothing`() throws {
    _ = create(withKey: "old")
    try catalog.database.connect(as: .migrator).run(script: "UPDATE stored_answers SET created_at = created_at - 60")
    _ = create(withKey: "new")
    try keepHouse { $0.storedAnswers = 8000 }
    #expect(create(withKey: "old").status == 409)
    #expect(create(withKey: "new").headers["Idempotent-Replayed"] == "true")
    #expect(catalog.count("films") == 2)
  }

  @Test func `a new idempotency key is refused while too many are in use`() throws {
    _ = create(withKey: "first")
    try keepHouse { $0.idempotencyKeys = 1 }
    #expect(create(withKey: "second").status == 503)
    #expect(create(withKey: "first").status == 201)
    #expect(catalog.count("films") == 1)
    try keepHouse(after: StoredAnswer.lifetime + 1) { $0.idempotencyKeys = 1 }
    #expect(create(withKey: "second").status == 201)
  }

  // MARK: Vocabulary

  @Test func `words that no name has any more are removed within a day`() throws {
    for title in ["Glacier", "Volcano", "Spider-Man", "Harbour"] {
      catalog.post("/v1/films", ["title": .string(title)])
    }
    try keepHouse()
    #expect(found("harbuor") == ["Harbour"])
    catalog.patch("/v1/films/1", ["title": "Meadows"])
    catalog.delete("/v1/films/2")
    try keepHouse(after: 24 * 3600 + 2)
    #expect(try words == ["1 meadows", "2 harbour", "3 spider", "4 man", "5 -spiderman"])
    #expect(found("meadwos") == ["Meadows"])
    #expect(try catalog.faults == [])
  }

  @Test func `a server learns a word that has been moved among those that it had read`() throws {
    for title in ["Glacier", "Volcano"] { catalog.post("/v1/films", ["title": .string(title)]) }
    #expect(found("volcnao") == ["Volcano"])
    catalog.patch("/v1/films/1", ["title": "Meadows"])
    try keepHouse()
    #expect(found("meadwos") == ["Meadows"])
  }

  @Test func `the words of a resource that has been removed go too`() throws {
    catalog.declare(["notes": ["singular": "note", "label": "name", "fields": ["name": ["kind": "text"]]]])
    catalog.post("/v1/notes", ["name": "Glacier"])
    catalog.declare(["notes": .null], "discard=true")
    #expect(try words == ["1 glacier"])
    try keepHouse()
    #expect(try words == [])
  }

  @Test func `words that found the vocabulary full are added once there is room`() throws {
    try catalog.database.connect(as: .migrator).run(
      script: "INSERT INTO search_words VALUES (1000000, 'films', 'gone')")
    catalog.upload("title\n" + (1...150).map { "Film \($0)\n" }.joined() + "Glacier\n")
    #expect(found("glaicer") == [])
    try keepHouse()
    #expect(found("glaicer") == ["Glacier"])
    #expect(try catalog.faults == [])
  }
}
