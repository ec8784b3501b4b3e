import Foundation
import MarqueeJSON
import Synchronization
import Testing

/// Clients that write graphs and import files, and note which writes were answered.
final class WriteLoad: Sendable {
  let answered = Mutex<[String]>([])
  private let isStopped = Atomic(false)
  private let running = DispatchGroup()
  private let next = Atomic(0)

  var answeredCount: Int { answered.withLock(\.count) }

  /// Each write is a studio with three films, each with one character.
  func start(_ client: any Client) {
    isStopped.store(false, ordering: .relaxed)
    for thread in 0..<4 {
      running.enter()
      Thread.detachNewThread { [self] in
        while !isStopped.load(ordering: .relaxed) {
          let name = "S\(next.add(1, ordering: .relaxed).newValue)"
          let answer =
            thread == 0
            ? client.upload("title,studio,character\n" + (1...3).map { "\(name) \($0),\(name),Hero\n" }.joined())
            : client.post(
              "/v1/studios",
              [
                "name": .string(name),
                "films": .array((1...3).map { ["title": "\(name) \($0)", "characters": [["name": "Hero"]]] }),
              ])
          if (200...201).contains(answer.status) { answered.withLock { $0.append(name) } } else { usleep(5000) }
        }
        running.leave()
      }
    }
  }

  func stop() {
    isStopped.store(true, ordering: .relaxed)
    running.wait()
  }

  func verify(_ client: any Client, hasAll names: [String]) {
    let stored = Set(client.walk("/v1/studios?fields=name&limit=1000").compactMap { $0["name"]?.string })
    #expect(names.filter { !stored.contains($0) } == [], "answered writes were lost")
    #expect(
      client.count("studios", "filter=filmCount != 3 or films.any(characterCount != 1)") == 0, "half a graph was stored"
    )
    #expect([client.count("films"), client.count("characters", "q=hero")] == [stored.count * 3, stored.count * 3])
  }
}

@Suite struct DurabilityTests {
  let folder = TemporaryFolder()
  var database: String { folder["c.db"] }

  @Test
  func `kill -9 under load loses no answered write, and leaves no half graph, merge, undo, schema, push or picture`()
    throws
  {
    let rounds = Environment.number("KILLS") ?? 5
    // Each round checks the whole catalog, so a long run starts a new one before that gets slow.
    for first in stride(from: 0, to: rounds, by: 25) {
      try killRepeatedly(rounds: min(25, rounds - first), serving: TemporaryFolder(), seed: 9 + first)
    }
  }

  private func killRepeatedly(rounds: Int, serving folder: TemporaryFolder, seed: Int) throws {
    defer { withExtendedLifetime(folder) {} }
    let database = folder["c.db"]
    let load = WriteLoad()
    let curating = try CuratingLoad(preparing: ServerProgram("--db", database))
    let member = try MemberLoad(preparing: ServerProgram("--db", database))
    var random = SeededRandom(seed: seed)
    for round in 0..<rounds {
      let server = try ServerProgram("--db", database, "--access-log", "off")
      load.verify(server, hasAll: load.answered.withLock { $0 })
      curating.verify(server)
      member.verify(server)
      let goal = load.answeredCount + random.integer(1...30)
      // A picture takes longer than the other writes, so only some rounds wait for one.
      let pictureGoal = member.pictureCount + (round.isMultiple(of: 3) ? 1 : 0)
      load.start(server)
      curating.start(server)
      #expect(eventually { load.answeredCount > 0 })
      member.start(server)
      #expect(eventually { load.answeredCount >= goal && member.pictureCount >= pictureGoal })
      #expect(eventually { curating.mergeCount * curating.undoCount * member.pushCount > 0 })
      usleep(UInt32(random.integer(0...5000)))
      server.program.stop(with: SIGKILL)
      load.stop()
      curating.wait()
      member.wait()
      try #require(try Program.marquee("check", "--db", database).status == 0)
    }
    let server = try ServerProgram("--db", database)
    load.verify(server, hasAll: load.answered.withLock { $0 })
    curating.verify(server)
    member.verify(server)
  }

  @Test func `a backup taken under load restores to a whole catalog, and expires the feed`() throws {
    let (load, server) = (WriteLoad(), try ServerProgram("--db", database))
    load.start(server)
    #expect(eventually { load.answeredCount > 20 })
    let before = load.answered.withLock { $0 }
    #expect(try Program.marquee("backup", folder["by-command.db"], "--db", database).status == 0)
    folder.write("by-route.db", server.get("/v1/backup").bytes)
    #expect(try Program.marquee("restore", folder["by-route.db"], "--db", database).log.contains("stop it"))
    load.stop()
    let (position, lastID) = (server.get("/v1/changes")["latest"].text, server.post("/v1/people", ["name": "Later"]).id)
    server.program.stop(with: SIGKILL)
    for backup in ["by-command.db", "by-route.db"] {
      #expect(try Program.marquee("restore", folder[backup], "--db", database).status == 0)
      let restored = try ServerProgram("--db", database)
      load.verify(restored, hasAll: before)
      #expect([position, "1"].map { restored.get("/v1/changes?after=\($0)").status } == [410, 410])
      #expect(
        restored.count("people") == 0 && restored.post("/v1/people?dryRun=true", ["name": "Next"]).id == lastID + 1)
    }
    #expect(try ServerProgram("--db", folder["c.db.replaced"]).count("people") == 1)
  }

  @Test func `a damaged backup replaces nothing, and a damaged catalog can be replaced`() throws {
    try ServerProgram("--db", database, "--example").program.stop()
    try Program.marquee("backup", folder["good.db"], "--db", database)
    var damaged = folder.read("good.db")
    for index in 40_000..<90_000 { damaged[index] = 0x55 }
    let before = folder.read("c.db")
    #expect(
      try Program.marquee("restore", folder.write("bad.db", damaged), "--db", database).status == 1
        && folder.read("c.db") == before)
    folder.write("c.db", damaged)
    #expect(try Program.marquee("check", "--db", database).status == 1)
    #expect(try Program.marquee("restore", folder["good.db"], "--db", database).status == 0)
    #expect(try ServerProgram("--db", database).count("films") == 23)
  }

  /// A limit on the size of files stands in for a full disk.
  @Test func `a full disk gives 507 while reads go on, and writes resume when there is room`() throws {
    let server = try ServerProgram("--db", database, "--access-log", "off", limits: "-S -f 1000")
    let film: JSONValue = ["title": "Large", "overview": .string(String(repeating: "a b ", count: 5000))]
    let stored = (0..<200).prefix { _ in server.post("/v1/films", film).status == 201 }.count
    #expect(stored > 0 && server.post("/v1/films", film).code == "storageFull" && server.count("films") == stored)
    #expect(server.upload(bytes: [UInt8](repeating: 0x61, count: 2 << 20)).status == 507)
    try #require(try Program(["prlimit", "--pid", "\(server.program.pid)", "--fsize=unlimited:"]).status == 0)
    #expect(server.post("/v1/films", film).id == stored + 1)
    #expect(try Program.marquee("check", "--db", database).status == 0)
  }

  @Test func `an idempotency key and a cursor outlive a restart`() throws {
    var answers: [String] = []
    var next: String?
    for _ in 0..<2 {
      let server = try ServerProgram("--db", database, "--example")
      next = next ?? server.get("/v1/films?sort=title&limit=2")["next"].string
      answers.append(
        server.post("/v1/people", ["name": "Once"], headers: ["Idempotency-Key": "k"]).text
          + server.get(next ?? "").ids.description)
    }
    #expect(answers[0] == answers[1] && answers[0].hasSuffix("[6, 23]"))
  }
}
