import Foundation
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Synchronization
import Testing

/// No test here measures time. Each would wait for minutes, or get another answer, if its limit were missing.
@Suite(.serialized) struct TimeLimitTests {
  let folder = TemporaryFolder()

  private func slowServer(readTimeout: String, environment: [String: String] = [:]) throws -> ServerProgram {
    let database = try TestCatalog.newPostgresURL() ?? folder["c.db"]
    let server = try ServerProgram(
      "--db", database, "--public", "--read-timeout", readTimeout, environment: environment)
    try SlowCatalog.fill(server)
    return server
  }

  @Test(arguments: ["", "?dryRun=true"])
  func `the reads of a batch share the read timeout`(query: String) throws {
    let server = try slowServer(readTimeout: "300ms")
    let count: JSONValue = ["method": "GET", "path": "/v1/films/count?overview.contains=aaaaaaaaaaaaaaaaz"]
    let write: JSONValue = ["method": "POST", "path": "/v1/people", "body": ["name": "Ann Alpha"]]
    for first in [count, write] {
      let operations = JSONValue.array([first] + Array(repeating: count, count: 999))
      #expect(server.post("/v1/batch" + query, ["operations": operations]).code == "readTimedOut")
    }
    #expect(server.post("/v1/people", ["name": "Bob Beta"]).id == 1)
  }

  @Test func `the filter of a bulk write stops at the read timeout`() throws {
    let server = try slowServer(readTimeout: "100ms")
    #expect(server.patch("/v1/films?\(SlowCatalog.slowFilter)", ["rating": 1]).code == "readTimedOut")
    #expect(server.delete("/v1/films?\(SlowCatalog.slowFilter)").code == "readTimedOut")
  }

  @Test func `a download stops at the read timeout, before its first row and between rows`() throws {
    let server = try slowServer(readTimeout: "100ms")
    for target in [
      "/v1/films?format=csv&\(SlowCatalog.slowFilter)", "/v1/films?format=jsonl&\(SlowCatalog.slowFilter)",
      "/v1/films/stats?format=csv&\(SlowCatalog.slowFilter)",
      "/v1/films?format=csv&fields=title&"
        + SlowCatalog.slowFilter.replacing(/overview contains 'a+0'/, with: "id = 1"),
    ] {
      #expect(server.get(target).code == "readTimedOut", "\(target.prefix(50))")
    }
  }

  @Test func `the time that a download waits for its client does not count as reading`() throws {
    let server = try slowServer(readTimeout: "1s")
    let download = Wire(port: server.port, receiveBuffer: 65536).request("GET", "/v1/films?format=jsonl")
    try #require(eventually { download.hasInput })
    usleep(1_500_000)
    #expect(download.answer().bytes.count { $0 == 0x0A } == 600)
  }

  @Test func `a write is rolled back at the write timeout, but an import is not`() throws {
    let server = try slowServer(readTimeout: "10s", environment: ["MARQUEE_WRITE_TIMEOUT": "100ms"])
    let genres = JSONValue((1...100).map { "\($0) \(String(repeating: "é", count: 900))" })
    #expect(server.patch("/v1/films?all=true", ["genres": genres]).code == "writeTimedOut")
    #expect(server.count("films", "genres.null=false") == 0)
    #expect(server.count("films") == 600)
  }

  @Test func `a pushed write that runs out of time is refused, and blocks nothing`() throws {
    let server = try slowServer(readTimeout: "10s", environment: ["MARQUEE_WRITE_TIMEOUT": "300ms"])
    let genres = JSONValue((1...100).map { "\($0) \(String(repeating: "é", count: 900))" })
    let answer = server.push(
      syncWrite("POST", "/v1/people", ["name": "Ann"]), syncWrite("PATCH", "/v1/films?all=true", ["genres": genres]),
      syncWrite("POST", "/v1/people", ["name": "Bob"]))
    #expect(answer.statuses == [201, 503, 201])
    #expect(answer["results.1.problem.code"] == "writeTimedOut")
    #expect(server.values("name", of: "people") == ["Ann", "Bob"])
  }

  @Test func `a write that times out fails alone in its group`() throws {
    let catalog = try TestCatalog { $0.readTimeout = .milliseconds(200) }
    try SlowCatalog.fill(catalog)
    let release = catalog.holdWriter()
    let statuses = inParallel(3) { index in
      guard eventually({ catalog.store.waitingWrites == index }) else { return 0 }
      switch index {
      case 0: return catalog.post("/v1/people", ["name": "Kept"]).status
      case 1: return catalog.delete("/v1/films?\(SlowCatalog.slowFilter)").status
      default:
        release.signal()
        return 0
      }
    }
    #expect(statuses == [201, 503, 0])
    #expect(catalog.get("/v1/people/1")["name"] == "Kept")
  }

  @Test func `after a slow write, small writes overtake large ones`() throws {
    let catalog = try TestCatalog()
    let release = catalog.holdWriter()
    let order = Mutex<[Int]>([])
    for (number, mode) in [Write.Mode.large, .small, .large, .small].enumerated() {
      catalog.store.write(mode, as: WriteContext(by: .owner, request: "a test")) { _ in
        order.withLock { $0.append(number) }
      } completion: { _ in
      }
    }
    usleep(150_000)
    release.signal()
    #expect(eventually { order.withLock(\.count) == 4 })
    #expect(order.withLock { $0 } == [1, 3, 0, 2])
  }

  @Test func `slow reads do not take every worker`() throws {
    let server = try slowServer(readTimeout: "10m")
    let counts = (0..<18).map { _ in Wire(port: server.port).request("GET", "/v1/films/count?\(SlowCatalog.slowFilter)")
    }
    let film: JSONValue = ["title": "Large", "overview": .string(String(repeating: "b", count: 20_000))]
    let answers = [server.post("/v1/films", film), server.get("/readyz"), server.get("/v1/films/1")]
    #expect(answers.map(\.status) == [201, 200, 200])
    #expect(server.get("/v1/films?fields=id&limit=500").ids.count == 500)
    #expect(counts.filter(\.hasInput).isEmpty)
  }

  @Test func `downloads stop when their clients leave, and a backup or export has a place meanwhile`() throws {
    let server = try slowServer(readTimeout: "10m")
    func download() -> Wire { Wire(port: server.port).request("GET", "/v1/films?format=csv&\(SlowCatalog.slowFilter)") }
    var clients = (0..<32).map { _ in download() }
    // The probe may hold the last place just when a slow download asks for it, so one more asks before each probe.
    #expect(
      eventually {
        clients.append(download())
        return server.get("/v1/people?format=csv").code == "busy"
      })
    #expect(server.get(Environment.postgresURL == nil ? "/v1/backup" : "/v1/export").status == 200)
    clients.removeAll()
    #expect(eventually { server.gauge("downloads") == 0 })
  }

  /// The clients are strangers, who see none of the schema's own parts.
  @Test func `a large schema has eight places for downloads`() throws {
    let server = try slowServer(readTimeout: "10m")
    try #require(server.declareLargestSchema(resources: 12).status == 200)
    let clients = (0..<9).map { _ in
      Wire(port: server.port).request(
        "GET", "/v1/films?format=csv&\(SlowCatalog.slowFilter)", headers: ["Via": "proxy"])
    }
    try #require(eventually { clients.contains(where: \.hasInput) })
    #expect(
      clients.first(where: \.hasInput)?.answer().detail == "8 downloads are under way already. Try again shortly.")
    #expect(server.gauge("downloads") == 8)
  }

  @Test func `a slow read stops when its client leaves`() throws {
    let server = try slowServer(readTimeout: "10m")
    var clients = (0..<40).map { _ in Wire(port: server.port).request("GET", "/v1/films?\(SlowCatalog.slowFilter)") }
    #expect(eventually { server.gauge("connections") ?? 0 > clients.count })
    clients.removeAll()
    #expect(eventually { server.get("/metrics").text.contains(#"route="/v1/films",status="503"} 40"#) })
  }

  @Test func `closing the store undoes the write under way`() throws {
    let catalog = try TestCatalog()
    let started = DispatchSemaphore(value: 0)
    let outcome = Mutex<String?>(nil)
    catalog.store.write(.alone, as: WriteContext(by: .owner, request: "a test")) { work in
      started.signal()
      _ = try eventually { try work.store.count(Selection(.films)) < 0 }
    } completion: { result in
      if case .failure(let error) = result { outcome.withLock { $0 = "\(error)" } }
    }
    started.wait()
    catalog.store.close()
    #expect(eventually { outcome.withLock { $0 } == CatalogError.stopping.description })
  }
}
