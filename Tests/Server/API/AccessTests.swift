import MarqueeBudgets
import MarqueeGzip
import MarqueeHTTP
import MarqueeHTTPServer
import MarqueeJSON
import MarqueeModel
import Synchronization
import Testing

@testable import MarqueeAPI

@Suite struct AccessTests {
  private static let local = Peer(address: "127.0.0.1", reachedLoopback: true)

  private func keyed(isPublic: Bool = false) throws -> TestCatalog {
    let keys = try Role.ofKeys.map { try APIKey(name: $0.rawValue, role: $0, secret: "secret-\($0.rawValue)") }
    return try TestCatalog { $0.access = AccessPolicy(keys: keys, isPublic: isPublic) }
  }

  private func bearer(_ role: String?) -> Headers { role.map { ["Authorization": "Bearer secret-\($0)"] } ?? [:] }

  @Test(
    arguments: [
      (nil, [200, 401, 401, 401, 401, 401, 401]), ("wrong", [401, 401, 401, 401, 401, 401, 401]),
      ("read", [200, 403, 403, 403, 403, 403, 403]),
      ("write", [200, 201, 403, 403, 403, 403, 403]), ("admin", [200, 201, 200, 200, 200, 200, 200]),
    ] as [(String?, [Int])])
  func `on a public server, each role may do this much`(role: String?, statuses: [Int]) throws {
    let catalog = try keyed(isPublic: true)
    let requests: [(String, String, JSONValue?)] = [
      ("GET", "/v1/films", nil), ("POST", "/v1/films", ["title": "Up"]), ("POST", "/v1/import", [["title": "Up"]]),
      ("GET", "/v1/export", nil),
      ("GET", "/metrics", nil), ("PATCH", "/v1/relationships/film.cast", [:]),
      ("POST", "/v1/batch", ["operations": [["method": "PATCH", "path": "/v1/relationships/film.cast", "body": [:]]]]),
    ]
    let answers = requests.map { catalog.send($0, $1, $2, headers: bearer(role)) }
    #expect(answers.map(\.status) == statuses)
    #expect(
      answers.allSatisfy {
        !$0.text.contains("secret") && ($0.status == 401) == ($0.headers["WWW-Authenticate"] != nil)
      })
  }

  @Test func `a batch needs only the roles of its operations`() throws {
    let catalog = try keyed()
    func status(_ method: String, _ path: String) -> Int {
      let operations: JSONValue = [["method": .string(method), "path": .string(path)]]
      return catalog.post("/v1/batch", ["operations": operations], headers: bearer("read")).status
    }
    #expect(status("GET", "/v1/films") == 200)
    #expect(status("GET", "/v1/changesets") == 403)
    #expect(status("DELETE", "/v1/films?all=true") == 403)
  }

  @Test func `a reader's batch does not wait for the writer, even as a dry run or with an idempotency key`() throws {
    let catalog = try keyed()
    let release = catalog.holdWriter()
    defer { release.signal() }
    let body: JSONValue = ["operations": [["method": "GET", "path": "/v1/films"]]]
    let headers: Headers = ["Authorization": "Bearer secret-read", "Idempotency-Key": "k"]
    #expect(catalog.post("/v1/batch", body, headers: headers).status == 200)
    #expect(catalog.post("/v1/batch?dryRun=true", body, headers: headers).headers["Dry-Run"] == "true")
  }

  @Test(arguments: [(nil, false), ("read", false), ("write", true)] as [(String?, Bool)])
  func `only those who may write see values in the feed`(role: String?, seesValues: Bool) throws {
    let catalog = try keyed(isPublic: true)
    catalog.post("/v1/films", ["title": "Up", "tagline": "A secret"], headers: bearer("admin"))
    catalog.patch("/v1/films/1", ["tagline": .null], headers: bearer("admin"))
    let page = catalog.get("/v1/changes", headers: bearer(role))
    #expect(page.records.map { $0["version"] } == [1, 2])
    #expect(page.text.contains("A secret") == seesValues)
    let server = try Server(host: "127.0.0.1", port: 0, responder: catalog.api)
    defer {
      catalog.api.beginStop()
      server.stop()
    }
    var headers = bearer(role)
    headers["Accept"] = "text/event-stream"
    let wire = Wire(port: server.port).request("GET", "/v1/changes?after=1", headers: headers)
    try #require(wire.answer(hasBody: false).status == 200)
    var events = ""
    while !events.contains("id: 2") { events += String(decoding: try #require(wire.chunk()), as: UTF8.self) }
    #expect(events.contains("A secret") == seesValues)
  }

  @Test func `idempotency keys are scoped to the API key`() throws {
    let catalog = try keyed()
    let ids = ["write", "admin", "write"].map {
      catalog.post(
        "/v1/films", ["title": "Up"], headers: ["Authorization": "bearer secret-\($0)", "Idempotency-Key": "k"]
      ).id
    }
    #expect(ids == [1, 2, 1])
  }

  @Test func `a server that trusts local requests trusts only those that are plainly local`() throws {
    let catalog = try TestCatalog()
    func write(_ headers: Headers = [:], version: RequestHead.Version = .http11, from peer: Peer = Self.local) -> Answer
    {
      catalog.send("DELETE", "/v1/films?all=true", headers: headers, version: version, from: peer)
    }
    for headers: Headers in [[:], ["Host": "[::1]:80"], ["Host": "127.0.0.9"], ["Origin": "http://localhost:8080"]] {
      #expect(write(headers).status == 200)
    }
    let foreign: [Headers] = [
      ["Host": "example.com"], ["Host": "localhost.example.com"], ["Host": "127.0.0.1.example.com"],
      ["Origin": "https://example.com"], ["Origin": "null"],
      ["Origin": "http://localhost:3000"], ["X-Forwarded-For": "127.0.0.1"], ["x-forwarded-proto": "https"],
      ["Forwarded": "for=a"], ["Via": "1.1 a"],
    ]
    for headers in foreign {
      #expect(write(headers).status == 401, "\(headers)")
      #expect(catalog.get("/v1/films", headers: headers).status == 401, "\(headers)")
    }
    #expect(write(version: .http10).status == 401)
    #expect(write(from: Peer(address: "127.0.0.1", reachedLoopback: false)).detail.contains("MARQUEE_API_KEY"))
  }

  @Test func `only the listed origins may read answers, and none gains the right to write`() throws {
    let catalog = try TestCatalog { $0.crossOrigin = CrossOriginPolicy(origins: ["https://app.test"]) }
    let preflight = catalog.send(
      "OPTIONS", "/v1/films", headers: ["Origin": "https://app.test", "Access-Control-Request-Method": "POST"])
    #expect(preflight.headers["Access-Control-Allow-Headers"]?.contains("Authorization") == true)
    let write = catalog.post("/v1/films", ["title": "Up"], headers: ["Origin": "https://app.test"])
    #expect(write.status == 401 && write.headers["Access-Control-Allow-Origin"] == "https://app.test")
    #expect(
      catalog.get("/v1/films", headers: ["Origin": "https://other.test"]).headers["Access-Control-Allow-Origin"] == nil)
  }

  @Test func `a rate limit refills with time, and forgets clients`() throws {
    let (limiter, start) = (RateLimiter(requestsPerSecond: 4), Instant.now)
    func admitted(_ client: String, after milliseconds: Int) -> Int {
      (0..<10).count { _ in (try? limiter.admit(client, at: start + .milliseconds(milliseconds))) != nil }
    }
    #expect(
      [
        admitted("a", after: 0), admitted("b", after: 0), admitted("a", after: 500), admitted("a", after: 1250),
        admitted("a", after: 9000),
      ] == [4, 4, 2, 3, 4])
    for client in 0..<120_000 { try limiter.admit(String(client), at: start + .seconds(10)) }
    #expect(limiter.trackedCount <= 100_000)
  }

  @Test func `a client over the limit gets a 429, but health is never limited`() throws {
    let catalog = try TestCatalog { $0.rateLimiter = RateLimiter(requestsPerSecond: 1) }
    #expect(
      eventually {
        catalog.get("/v1/films").headers["Retry-After"] == "1" && catalog.get("/v1/films").code == "rateLimited"
      })
    #expect((0..<5).allSatisfy { _ in catalog.get("/healthz").status == 200 })
  }

  @Test func `only a trusted proxy is believed about the client`() throws {
    let policy = AccessPolicy(trustedProxies: [try #require(IPNetwork("10.0.0.0/8"))])
    let head = RequestHead(method: .get, target: "/", headers: ["X-Forwarded-For": "192.0.2.1, 192.0.2.2, 10.0.0.7"])
    #expect(
      ["10.0.0.1", "192.0.2.9"].map { policy.address(of: head, from: Peer(address: $0, reachedLoopback: false)) } == [
        "192.0.2.2", "192.0.2.9",
      ])
  }

  @Test func `a keys file names its bad line without showing it`() throws {
    let line = try APIKey(name: "ci", role: .write, secret: "abc").line
    #expect(line == "ci write sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad\n")
    #expect(try APIKey.list(from: "# keys\r\n\r\n\(line)").map(\.name) == ["ci"])
    let error = #expect(throws: APIKey.FileError.self) { try APIKey.list(from: line + "mq_secret") }
    #expect(error?.description.hasPrefix("line 2") == true && error?.description.contains("mq_secret") == false)
  }

  @Test(arguments: ["/v1/films", "/v1/export"])
  func `an answer is gzipped for a client that asks`(target: String) throws {
    let catalog = try TestCatalog.sample()
    let answer = catalog.get(target, headers: ["Accept-Encoding": "br, gzip"])
    var bytes = answer.bytes
    #expect(try GzipDecoder().next(limit: 1 << 20) { exchange(&bytes, with: []) } == catalog.get(target).bytes)
    #expect(
      answer.headers["Content-Encoding"] == "gzip"
        && catalog.get(target, headers: ["Accept-Encoding": "gzip;q=0"]).headers["Content-Encoding"] == nil)
  }

  @Test func `readiness fails once the server is stopping`() throws {
    let catalog = try TestCatalog()
    #expect(catalog.get("/readyz").status == 200)
    catalog.api.beginStop()
    #expect([catalog.get("/readyz").status, catalog.get("/healthz").status] == [503, 200])
  }
}
