import Foundation
import MarqueeHTTP
import MarqueeJSON
import Synchronization
import Testing

/// Every kind of excess at once, on loopback, against a server that has 1 GiB of memory. It prints what it measures.
@Suite(
  .serialized,
  .enabled(
    if: Environment.number("OVERLOAD_SECONDS") != nil, "set MARQUEE_TEST_OVERLOAD_SECONDS, with a release binary"))
struct OverloadTests {
  private static let key: Headers = ["Authorization": "Bearer secret"]
  private static let bodySize = 16 << 20

  let folder = TemporaryFolder()

  @Test func `a well-behaved client is served throughout`() throws {
    let server = try start()
    let end = ContinuousClock.now + .seconds(Environment.number("OVERLOAD_SECONDS") ?? 0)
    let troubles = Self.troubles(port: server.port)
    let slowest = Mutex<[String: Duration]>([:])
    let goodRequests: [(name: String, send: @Sendable () -> Answer)] = [
      ("read by id", { server.get("/v1/films/1") }), ("readiness", { server.get("/readyz") }),
      ("small write", { server.post("/v1/studios", ["name": .string(UUID().uuidString)], headers: Self.key) }),
    ]
    let failures = inParallel(goodRequests.count + troubles.count) { thread -> [String] in
      var failures: [String] = []
      while .now < end {
        guard thread < goodRequests.count else {
          troubles[thread - goodRequests.count]()
          continue
        }
        let (request, start) = (goodRequests[thread], ContinuousClock.now)
        let answer = request.send()
        slowest.withLock { $0[request.name] = max($0[request.name] ?? .zero, .now - start) }
        if !(200...201).contains(answer.status) {
          failures.append("\(request.name): \(answer.status) \(answer.detail)")
        }
        usleep(20_000)
      }
      return failures
    }
    print("At the end: \(memory(of: server)). Slowest: \(slowest.withLock { $0 })")
    #expect(server.program.isRunning, "\(server.program.log.suffix(2000))")
    #expect(Set(failures.joined()) == [])
    for name in ["read by id", "readiness"] { #expect(slowest.withLock { $0[name] } ?? .zero < .seconds(1), "\(name)") }
  }

  @Test func `the costliest requests and files fit, one by one and among all the other excess`() throws {
    let server = try start()
    let costly = try CostlyRequests(preparing: CostlyRequests.Admin(server: server, key: "secret"))
    try send(costly.all, to: server)
  }

  @Test func `the documents of the largest schema fit, alone and among all the other excess`() throws {
    let server = try start()
    let admin = CostlyRequests.Admin(server: server, key: "secret")
    try send([try CostlyRequests.largestDocuments(preparing: admin)], to: server)
  }

  /// This server has no cap. `ulimit -d` would also count what it has reserved and does not use, which a container does not.
  @Test func `the costliest requests use less than 1 GiB while the largest schema keeps changing`() throws {
    let server = try start(isCapped: false)
    let admin = CostlyRequests.Admin(server: server, key: "secret")
    let costly = try CostlyRequests(preparing: admin)
    try send(costly.all + [try CostlyRequests.largestDocuments(preparing: admin)], to: server)
  }

  private func send(_ costly: [CostlyRequests.Request], to server: ServerProgram) throws {
    for request in costly {
      let start = ContinuousClock.now
      for answer in request.send() {
        #expect(request.statuses.contains(answer.status), "\(request.name): \(answer.status) \(answer.detail)")
      }
      print("After \(request.name), which took \(.now - start): \(memory(of: server))")
    }
    let end = ContinuousClock.now + .seconds(Environment.number("OVERLOAD_SECONDS") ?? 0)
    let rounds = Self.troubles(port: server.port) + costly.map { request in { @Sendable in _ = request.send() } }
    let peaks = inParallel(rounds.count + 1) { thread in
      var peak = 0
      while .now < end {
        if thread < rounds.count { rounds[thread]() } else { peak = max(peak, server.program.memory("RssAnon")) }
        usleep(thread < rounds.count ? 100_000 : 10_000)
      }
      return peak
    }
    let peakMebibytes = (peaks.max() ?? 0) / 1024
    print("Among all the other excess, private memory reached \(peakMebibytes) MiB.")
    #expect(peakMebibytes < 1024)
    try #require(server.program.isRunning, "\(server.program.log.suffix(2000))")
    #expect(eventually { server.get("/v1/films/1").status == 200 })
  }

  /// The peak includes the pages of the catalog's file that are mapped into memory.
  private func memory(of server: ServerProgram) -> String {
    "peak resident memory \(server.program.memory("VmHWM") / 1024) MiB, private now \(server.program.memory("RssAnon") / 1024) MiB"
  }

  /// A thousand actors in 49 films each, so that one page with its includes is 20 MB, and 600 films that are slow to filter.
  private func start(isCapped: Bool = true) throws -> ServerProgram {
    let (long, short) = (String(repeating: "a", count: 20_000), String(repeating: "word ", count: 10))
    let rows =
      (1...600).map { "Long \($0),\(long),\n" }
      + (0..<1000).map { film in
        "Short \(film),\(short),\((0..<49).map { "Actor \((film + $0) % 1000)" }.joined(separator: "|"))\n"
      }
    let database = try TestCatalog.newPostgresURL() ?? folder["c.db"]
    try Program.marquee("import", "--db", database, "-", input: Array(("title,overview,cast\n" + rows.joined()).utf8))
    // This limit counts all private memory that is reserved, so it is stricter than a container's.
    let server = try ServerProgram(
      "--db", database, "--access-log", "off", "--public", environment: ["MARQUEE_API_KEY": "secret"],
      limits: isCapped ? "-d \(1 << 20)" : nil)
    try #require(server.get(Self.largeAnswer).bytes.count > 20_000_000)
    return server
  }

  private static let largeAnswer = "/v1/people?sort=-filmCount&limit=1000&include=films&limit.films=49"

  /// Each is one round of a bad client, and has a thread that repeats it.
  private static func troubles(port: Int) -> [@Sendable () -> Void] {
    func holding(for seconds: UInt32, _ open: @escaping @Sendable () -> [Wire]) -> @Sendable () -> Void {
      { withExtendedLifetime(open()) { _ = sleep(seconds) } }
    }
    func posting(_ path: String, _ text: String) -> @Sendable () -> Void {
      let body = Array(text.utf8)
      return {
        _ = Wire(port: port).request("POST", path, bytes: body, headers: key).answer()
        usleep(100_000)
      }
    }
    let deaf = holding(for: 20) {
      (0..<200).map { _ in Wire(port: port, receiveBuffer: 2048).request("GET", largeAnswer) }
    }
    let almostWhole = [UInt8](repeating: 0x20, count: bodySize - 1)
    let unfinished = [key, [:]].map { headers in
      holding(for: 10) {
        var headers = headers
        headers["Content-Length"] = String(bodySize)
        return (0..<25).map { _ in
          Wire(port: port).request("POST", "/v1/films", headers: headers).send(bytes: almostWhole)
        }
      }
    }
    let nest = String(repeating: "[", count: 60) + String(repeating: "]", count: 60) + ","
    // The smaller body is just within the limit on values, so it is decoded.
    let nested = [bodySize / nest.count - 1, 16_000].map {
      posting("/v1/films", "[\(String(repeating: nest, count: $0))0]")
    }
    let count = #"{"method":"GET","path":"/v1/films/count?overview.contains=aaaaaaaaaaaaaaaaz"}"#
    let batches = [count, #"{"method":"POST","path":"/v1/people","body":{"name":"A"}}"#].map { first in
      posting(
        "/v1/batch", #"{"operations":[\#(([first] + Array(repeating: count, count: 999)).joined(separator: ","))]}"#)
    }
    let abandoned = holding(for: 1) {
      (0..<32).map { _ in Wire(port: port).request("GET", "/v1/films?format=csv&\(SlowCatalog.slowFilter)") }
    }
    return [deaf, abandoned] + unfinished + nested + nested + batches + batches
  }
}
