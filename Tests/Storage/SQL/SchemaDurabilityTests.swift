import Foundation
import MarqueeJSON
import MarqueeServices
import Synchronization
import Testing

/// A schema change is all or nothing, and no request sees half of one.
@Suite struct SchemaDurabilityTests {
  /// Renames, converts, fills, moves links, removes and adds, starting from the shelf's schema.
  private static let change: JSONValue = [
    "films": [
      "fields": [
        "racks": ["originalName": "shelf", "kind": "textList", "searched": true], "watchedOn": .null,
        "lent": ["kind": "boolean", "default": true],
      ]
    ],
    "copies": ["relationships": ["film": ["kind": "manyToMany", "ordered": true]]], "shops": ["singular": "shop"],
  ]
  private static let reversal: JSONValue = [
    "resources": TestCatalog.shelfSchema.setting(["films", "fields", "shelf", "originalName"], to: "racks")
  ]

  @Test func `failing the Nth storage call leaves the old schema whole, for every N`() throws {
    let database = WatchedDatabase(try TestCatalog.newDatabase())
    let (catalog, reference) = (try TestCatalog.shelf(on: database), try TestCatalog.shelf())
    let before = catalog.contents
    try #require(reference.declare(Self.change).status == 200)
    for call in 1... {
      database.fail(call: call, with: CatalogError.storageFull)
      let answer = catalog.declare(Self.change)
      database.watch { _, _ in }
      guard answer.status != 200 else {
        #expect(call > 40)
        break
      }
      try #require(answer.status == 507, "call \(call): \(answer.text)")
      try #require(try catalog.contents == before && catalog.faults == [], "call \(call)")
      try #require(catalog.patch("/v1/films/1?dryRun=true", ["shelf": "B"])["shelf"] == "B", "call \(call)")
    }
    #expect(try catalog.contents == reference.contents && catalog.faults == [])
  }

  @Test func `kill -9 during a change leaves the old schema or the new one`() throws {
    let (folder, url) = (TemporaryFolder(), try TestCatalog.newPostgresURL())
    let database = url ?? folder["c.db"]
    var (server, random) = (try ServerProgram("--db", database), SeededRandom(seed: 14))
    server.declare(TestCatalog.shelfSchema)
    try #require(
      server.upload("title,shelf,copies\n" + (1...300).map { "Film \($0),A\($0),B\($0)\n" }.joined()).status == 200)
    @Sendable func step(_ client: any Client, isChanged: Bool) -> Answer {
      isChanged ? client.put("/v1/schema?discard=true", Self.reversal) : client.declare(Self.change)
    }
    var states: [[JSONValue]] = []
    let duration = try ContinuousClock().measure {
      for isChanged in [false, true] {
        try #require(step(server, isChanged: isChanged).status == 200)
        states.insert(server.contents, at: 0)
      }
    }
    var (isChanged, interrupted) = (false, 0)
    for round in 0..<(Environment.number("KILLS") ?? 5) {
      let delay = round == 0 ? 2000 : random.integer(0...Int(duration / .microseconds(2)))
      let answers = inParallel(2) { [server, isChanged] thread in
        guard thread == 1 else { return step(server, isChanged: isChanged).status }
        usleep(UInt32(delay))
        server.program.signal(SIGKILL)
        return 0
      }
      server.program.stop(with: SIGKILL)
      server = try ServerProgram("--db", database)
      let state = try #require(states.firstIndex(of: server.contents), "round \(round) left a mixture")
      if answers[0] == 200 {
        #expect((state == 1) != isChanged, "an answered change was lost")
      } else {
        interrupted += 1
      }
      isChanged = state == 1
      try #require(try Program.marquee("check", "--db", database).status == 0)
    }
    #expect(interrupted > 0)
    server.program.stop()
  }

  /// On SQLite both clients talk to one server.
  @Test func `under load through two replicas, 100 changes cause no failure and no wrong answer`() throws {
    let url = try TestCatalog.newPostgresURL()
    let first = try ServerProgram("--db", url ?? ":memory:", "--example", "--access-log", "off")
    let replicas = [first, try url.map { try ServerProgram("--db", $0, "--access-log", "off") } ?? first]
    first.declare(field: "mark0", ["kind": "integer"])
    for id in 1...23 { first.patch("/v1/films/\(id)", ["mark0": JSONValue(id)]) }
    let isDone = Atomic(false)

    let outcomes = inParallel(5) { thread -> (requests: Int, wrong: [String]) in
      guard thread > 0 else {
        defer { isDone.store(true, ordering: .relaxed) }
        return (100, (1...100).flatMap { Self.change(number: $0, on: replicas[$0 % 2], seenBy: replicas[1 - $0 % 2]) })
      }
      var (requests, wrong, random): (Int, [String], SeededRandom) = (0, [], SeededRandom(seed: thread))
      while !isDone.load(ordering: .relaxed), wrong.count < 5 {
        let (client, id) = (random.pick(replicas), random.integer(1...23))
        let answer =
          switch requests % 4 {
          case 0: client.get("/v1/films/\(id)")
          case 1: client.get("/v1/films?id=\(id)&include=studio,cast")
          case 2: client.patch("/v1/films/\(id)", ["runtimeMinutes": JSONValue(requests)])
          default: client.get("/v1/films?id=\(id)&format=jsonl")
          }
        let marks = (answer.records.first ?? answer.json).object?.members.filter { $0.key.hasPrefix("mark") } ?? []
        if answer.status != 200 || marks.count != 1 || marks[0].value != Self.mark(id, named: marks[0].key) {
          wrong.append(answer.text)
        }
        requests += 1
      }
      return (requests, wrong)
    }
    #expect(outcomes.flatMap(\.wrong) == [])
    #expect(outcomes.allSatisfy { $0.requests > 20 })
    for replica in replicas { replica.program.stop() }
    #expect(replicas.allSatisfy { !$0.program.log.contains("failed") })
  }

  /// A film's mark is its id, as a number under the even names and as a text under the odd ones.
  private static func mark(_ id: Int, named name: String) -> JSONValue {
    Int(name.dropFirst(4))?.isMultiple(of: 2) == true ? JSONValue(id) : .string(String(id))
  }

  /// Renames and converts a field, and replaces a resource. Returns the answers that were wrong.
  private static func change(number: Int, on replica: ServerProgram, seenBy other: ServerProgram) -> [String] {
    let (name, old) = ("mark\(number)", "mark\(number - 1)")
    let field: JSONValue = [
      "originalName": .string(old), "kind": number.isMultiple(of: 2) ? "integer" : "text", "indexed": true,
    ]
    let note: JSONValue = ["singular": "note\(number)", "fields": ["text": ["kind": "text"]]]
    let resources: JSONObject = [
      "films": ["fields": .object([name: field])], "notes\(number)": note, "notes\(number - 1)": .null,
    ]
    let change = replica.declare(.object(resources), "discard=true")
    // Each kind of request takes its turn at being the first that the other replica gets.
    let checks: [() -> (Answer, Int)] = [
      { (other.post("/v1/notes\(number)", ["text": "Longer than the start of a body"]), 201) },
      { (other.get("/v1/films?\(name)=7"), 200) },
      { (other.get("/v1/films?\(old)=7"), 400) }, { (other.get("/v1/notes\(number - 1)"), 404) },
      { (other.patch("/v1/films/7", .object([name: mark(7, named: name)])), 200) },
    ]
    let results = [(change, 200)] + checks.indices.map { checks[($0 + number) % checks.count]() }
    return results.filter { $0.status != $1 }.map { "change \(number): \($0.0.text)" }
  }
}
