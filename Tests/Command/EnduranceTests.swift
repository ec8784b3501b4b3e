import Foundation
import MarqueeJSON
import Synchronization
import Testing

/// Crowds and long runs, all on loopback. They print what they measure.
@Suite(.serialized) struct EnduranceTests {
  private static let isLarge = Environment.number("LARGE") == 1

  let folder = TemporaryFolder()

  init() {
    var limit = rlimit()
    getrlimit(__rlimit_resource_t(RLIMIT_NOFILE.rawValue), &limit)
    limit.rlim_cur = min(limit.rlim_max, 65536)
    setrlimit(__rlimit_resource_t(RLIMIT_NOFILE.rawValue), &limit)
  }

  @Test func `every open event stream gets every change`() throws {
    let server = try ServerProgram("--db", folder["c.db"], "--access-log", "off")
    let streams = (0..<(Self.isLarge ? 1000 : 50)).map { _ in
      Wire(port: server.port).request("GET", "/v1/changes?after=0", headers: ["Accept": "text/event-stream"])
    }
    for stream in streams { try #require(stream.answer(hasBody: false).status == 200) }
    _ = inParallel(4) { _ in for _ in 0..<25 { server.post("/v1/films", ["title": "Up"]) } }
    for stream in streams { try #require(stream.eventIDs(count: 100) == Array(1...100)) }
    #expect(server.program.stop() == 0)
  }

  @Test func `running out of descriptors neither ends the server nor sets it spinning`() throws {
    let server = try ServerProgram("--db", folder["c.db"], "--example", limits: "-n 64")
    func ticks() -> Int {
      let fields = String(
        decoding: FileHandle(forReadingAtPath: "/proc/\(server.program.pid)/stat")?.readDataToEndOfFile() ?? Data(),
        as: UTF8.self
      ).split(separator: " ")
      return fields.dropFirst(13).prefix(2).compactMap { Int($0) }.reduce(0, +)
    }
    var crowd = (0..<120).map { _ in Wire(port: server.port).send("GET /v1/films HT") }
    #expect(eventually { server.program.descriptorCount >= 64 })
    let before = ticks()
    sleep(2)
    #expect(ticks() - before < 40, "hundredths of a second of CPU time, in two seconds")
    crowd.removeAll()
    #expect(eventually { server.get("/v1/films/1").status == 200 })
  }

  @Test(.enabled(if: isLarge, "set MARQUEE_TEST_LARGE=1, with a release binary"))
  func `an ordinary client is served among idle, dribbling and deaf ones, in bounded memory`() throws {
    let server = try ServerProgram("--db", folder["c.db"], "--access-log", "off")
    server.upload(
      "title,plot\n" + (0..<20_000).map { "Film \($0),\(String(repeating: "word ", count: 40))\n" }.joined())
    let idle = (0..<10_000).map { _ in Wire(port: server.port) }
    let dribbling = (0..<500).map { _ in Wire(port: server.port).send("GET /v1/films HTTP/1.1\r\nX-Slow: ") }
    let deaf = (0..<100).map { index in
      let wire = Wire(port: server.port, receiveBuffer: 2048)
      for _ in 0..<30 { wire.request("GET", index % 2 == 0 ? "/v1/films?limit=1000" : "/v1/export") }
      return wire
    }
    var peak = 0
    for second in 1...8 {
      for wire in dribbling { wire.send("a") }
      #expect(server.get("/v1/films/\(second)").status == 200 && server.post("/v1/people", ["name": "A"]).status == 201)
      peak = max(peak, server.program.memory("VmRSS"))
      sleep(1)
    }
    print(
      "Among \(idle.count) idle, \(dribbling.count) dribbling and \(deaf.count) deaf clients: \(peak / 1024) MB resident, \(server.program.memory("RssAnon") / 1024) MB of it private."
    )
    #expect(peak < 300 * 1024)
  }

  @Test(.enabled(if: Environment.number("SOAK_SECONDS") != nil, "set MARQUEE_TEST_SOAK_SECONDS, with a release binary"))
  func `memory, descriptors and the log stay flat under a long mixed load`() throws {
    let server = try ServerProgram("--db", folder["c.db"], "--example", "--access-log", "off")
    // The writer's page cache grows with the file, up to 32 MiB. Filling it first leaves only leaks to be seen.
    for _ in 0..<2500 {
      let film = server.post(
        "/v1/films", ["title": "Filler", "overview": .string(String(repeating: "x", count: 10_000))])
      server.delete("/v1/films/\(film.id)")
    }
    let seconds = Environment.number("SOAK_SECONDS") ?? 0
    let end = ContinuousClock.now + .seconds(seconds)
    let samples = Mutex<[[Int]]>([])
    let results = inParallel(7) { [folder] thread -> (requests: Int, failures: Int) in
      var (generator, wire, requests, failures) = (
        QueryGenerator(schema: .films, random: SeededRandom(seed: thread)), Wire(port: server.port), 0, 0
      )
      while .now < end {
        guard thread > 0 else {
          sleep(UInt32(max(1, seconds / 10)))
          samples.withLock {
            $0.append([
              server.program.memory("RssAnon") / 1024, server.program.descriptorCount,
              folder.read("c.db-wal").count >> 20,
            ])
          }
          continue
        }
        let condition = generator.filter(on: generator.schema[resource: "films"], through: nil, depth: 2)
        let filter = QueryGenerator.expression(condition).replacing("%", with: "%25")
        let film: JSONValue = ["title": "Load \(thread)", "characters": [1, ["name": "Extra"]]]
        let (method, target, body): (String, String, [UInt8]) = generator.random.pick([
          ("GET", "/v1/films/1?include=characters.films", []), ("GET", "/v1/films?filter=\(filter)", []),
          ("GET", "/v1/films?q=to*", []), ("GET", "/v1/export", []),
          ("POST", "/v1/films", film.bytes), ("POST", "/v1/import", Array("title\nLoad \(thread)\n".utf8)),
          ("DELETE", "/v1/films?title=Load \(thread)&rule=cascade", []),
        ])
        if requests % 200 == 0 { wire = Wire(port: server.port) }
        if !(200...201).contains(wire.request(method, target, bytes: body).answer().status) { failures += 1 }
        requests += 1
      }
      return (requests, failures)
    }
    let taken = samples.withLock { $0 }
    print(
      "\(results.map(\.requests).reduce(0, +)) requests. Private MB, descriptors and log MB, at each tenth of the run: \(taken)"
    )
    #expect(results.allSatisfy { $0.failures == 0 })
    let (early, late) = (taken.prefix(taken.count / 2), taken.suffix(taken.count / 2))
    for gauge in 0..<3 {
      #expect(late.map { $0[gauge] }.max() ?? 0 <= (early.map { $0[gauge] }.max() ?? 0) * 5 / 4 + 8)
    }
  }
}
