import MarqueeAPI
import MarqueeHTTP
import MarqueeHTTPServer
import MarqueeJSON
import Testing

@Suite struct MemoryLimitTests {
  private static let largeLength: Headers = ["Content-Length": "\(16 << 20)"]

  private func withServer(
    of catalog: TestCatalog, configure: (inout ServerLimits) -> Void = { _ in },
    _ test: (Server, SocketClient) throws -> Void
  ) throws {
    var limits = ServerLimits()
    configure(&limits)
    let server = try Server(host: "127.0.0.1", port: 0, responder: catalog.api, limits: limits)
    defer { server.stop() }
    try test(server, SocketClient(port: server.port))
  }

  @Test func `answers that nobody reads share one budget, beside which small answers are still served`() throws {
    let catalog = try TestCatalog()
    try SlowCatalog.fill(catalog, films: 400)
    try withServer(of: catalog, configure: { $0.answerMemory = 40 << 20 }) { server, client in
      var deaf: [Wire] = []
      var last = Answer(status: 200, headers: [:], bytes: [])
      while last.status == 200, deaf.count < 20 {
        deaf.append(Wire(port: server.port, receiveBuffer: 2048).request("GET", "/v1/films?limit=400"))
        last = deaf[deaf.count - 1].answer(hasBody: false)
      }
      #expect(last.status == 503)
      #expect((2...5).contains(deaf.count))
      #expect(client.get("/v1/films?limit=5").status == 200)
      #expect(client.patch("/v1/films/1", ["rating": 5]).status == 200)
      deaf = []
      #expect(eventually { server.answerMemoryUsed == 0 })
      #expect(client.get("/v1/films?limit=400").ids.count == 400)
    }
  }

  @Test(arguments: [(megabytes: 40, isGzipped: true), (megabytes: 16, isGzipped: false)])
  func `a large answer is gzipped if the budget has room for that`(megabytes: Int, isGzipped: Bool) throws {
    let catalog = try TestCatalog()
    try SlowCatalog.fill(catalog, films: 400)
    try withServer(of: catalog, configure: { $0.answerMemory = megabytes << 20 }) { server, client in
      let answer = client.get("/v1/films?limit=400", headers: ["Accept-Encoding": "gzip"])
      #expect(answer.headers["Content-Encoding"] == (isGzipped ? "gzip" : nil))
      let text = isGzipped ? try Program.output(of: ["gzip", "--decompress"], input: answer.bytes) : answer.text
      let isWhole = text == catalog.get("/v1/films?limit=400").text
      #expect(isWhole)
      #expect(eventually { server.answerMemoryUsed == 0 })
    }
  }

  @Test func `the films that are compared for similarity count against the budget`() throws {
    let catalog = try TestCatalog()
    let genres = JSONValue((1...50).map { String(repeating: "genre", count: 190) + String($0) })
    for number in 1...30 { catalog.post("/v1/films", ["title": .string("F\(number)"), "genres": genres]) }
    try withServer(of: catalog, configure: { $0.answerMemory = 2 << 20 }) { server, client in
      #expect(client.get("/v1/films/1/similar?fields=id").code == "tooManyRecords")
      #expect(client.get("/v1/films/1/similar?fields=id&id.lt=5").records.count == 3)
      #expect(eventually { server.answerMemoryUsed == 0 })
    }
  }

  @Test func `the groups that a statistics download holds count against the budget`() throws {
    let catalog = try TestCatalog()
    try CrowdedFilm.fill(catalog, size: 100)
    try withServer(of: catalog, configure: { $0.answerMemory = 2 << 20 }) { server, client in
      #expect(client.get(CrowdedFilm.statistics + "&format=csv").code == "tooManyRecords")
      #expect(client.get(CrowdedFilm.statistics + "&format=csv&limit=100").status == 200)
      #expect(eventually { server.answerMemoryUsed == 0 })
    }
  }

  @Test(.enabled(if: Environment.postgresURL != nil, "SQLite hands over one row at a time"))
  func `the rows that a download has fetched count against the budget`() throws {
    let catalog = try TestCatalog()
    try SlowCatalog.fill(catalog, films: 300)
    try withServer(of: catalog, configure: { $0.answerMemory = 2 << 20 }) { _, client in
      #expect(client.get("/v1/films?format=csv").status == 200)
      // The small rows at the start make the download fetch many rows at once.
      catalog.patch("/v1/films?id.lte=32", ["overview": .null])
      #expect(client.get("/v1/films?format=csv").code == "tooManyRecords")
    }
  }

  @Test func `the search for duplicates counts against the budget, for a page and for a merge`() throws {
    let catalog = try TestCatalog()
    try AlikeFilms.fill(catalog, films: 1000)
    try withServer(of: catalog, configure: { $0.answerMemory = 256 << 10 }) { server, client in
      for answer in [client.get(AlikeFilms.duplicates), client.send("POST", AlikeFilms.duplicates + "/merge")] {
        #expect(answer.detail.contains("The search for duplicates needs more memory"))
      }
      #expect(eventually { server.answerMemoryUsed == 0 })
    }
    try withServer(of: catalog, configure: { $0.answerMemory = 2 << 20 }) { _, client in
      #expect(client.get(AlikeFilms.duplicates + "?total=true")["total"] == 8880)
    }
  }

  @Test func `a write whose answer has no room stores nothing`() throws {
    let catalog = try TestCatalog()
    try SlowCatalog.fill(catalog, films: 200)
    try withServer(of: catalog, configure: { $0.answerMemory = 2 << 20 }) { _, client in
      let films = JSONValue.array((1...200).map { JSONValue($0) })
      let answer = client.post("/v1/studios?include=films&limit.films=200", ["name": "Large", "films": films])
      #expect(answer.code == "tooManyRecords")
      #expect(client.count("studios") == 0)
    }
  }

  @Test(arguments: ["POST /v1/films", "PUT /v1/films/1", "POST /v1/batch", "GET /v1/films", "POST /v1/import"])
  func `a request without a key is refused before its body is read`(line: String) throws {
    let server = try ServerProgram("--db", ":memory:", "--private", environment: ["MARQUEE_API_KEY": "secret"])
    let words = line.split(separator: " ").map(String.init)
    let wire = Wire(port: server.port).request(words[0], words[1], headers: Self.largeLength)
    #expect(wire.answer().code == "unauthorized")
    server.program.stop()
  }

  @Test(arguments: ["/v1/films", "/v1/import"])
  func `wrong keys are rate-limited from the headers alone`(path: String) throws {
    let server = try ServerProgram("--db", ":memory:", "--rate-limit", "1", environment: ["MARQUEE_API_KEY": "secret"])
    let headers: Headers = ["Authorization": "Bearer wrong", "Content-Length": "100"]
    #expect(eventually { Wire(port: server.port).request("POST", path, headers: headers).answer().status == 429 })
    server.program.stop()
  }

  @Test func `a request with a body counts once against the rate limit, and a refusal keeps its connection`() throws {
    let catalog = try TestCatalog { $0.rateLimiter = RateLimiter(requestsPerSecond: 1) }
    try withServer(of: catalog) { server, _ in
      let wire = Wire(port: server.port)
      func post() -> Int { wire.request("POST", "/v1/films", bytes: Array(#"{"title": "Up"}"#.utf8)).answer().status }
      #expect(post() == 201)
      #expect(eventually { post() == 429 })
      #expect(wire.request("GET", "/healthz").answer().status == 200)
    }
  }

  @Test func `a body on a route that takes none is not kept in memory`() throws {
    try withServer(of: try TestCatalog(), configure: { $0.requestMemory = 1 << 20 }) { _, client in
      let body = [UInt8](repeating: 0x20, count: 4 << 20)
      let codes = ["/v1/films", "/nowhere"].map { client.send("GET", $0, bytes: body, headers: [:]).code }
      #expect(codes == ["malformedRequest", "unknownRoute"])
    }
  }

  @Test func `unfinished bodies leave room for a small one`() throws {
    try withServer(of: try TestCatalog(), configure: { $0.requestMemory = 8 << 20 }) { server, client in
      let unfinished = (0..<12).map { _ in
        Wire(port: server.port).request("POST", "/v1/films", headers: ["Content-Length": "\(1 << 20)"])
          .send(bytes: [UInt8](repeating: 0x20, count: 1_000_000))
      }
      #expect(eventually { unfinished.contains(where: \.hasInput) })
      #expect(client.post("/v1/films", ["title": "Up"]).status == 201)
    }
  }

  @Test func `a body of too many values or records is refused before it is stored`() throws {
    let catalog = try TestCatalog()
    let nested = "[" + String(repeating: "[[[[[[[[[[]]]]]]]]]],", count: 100_000) + "[]]"
    #expect(catalog.send("POST", "/v1/films", bytes: Array(nested.utf8), headers: [:]).code == "bodyTooLarge")
    let film = #"{"title":"A","cast":[\#(String(repeating: "1,", count: 49_999))1]}"#
    let graph = #"{"name":"Large","films":[\#(Array(repeating: film, count: 6).joined(separator: ","))]}"#
    #expect(catalog.send("POST", "/v1/studios", bytes: Array(graph.utf8), headers: [:]).code == "bodyTooLarge")
  }

  @Test func `the decoded size of a body counts against the budget`() throws {
    try withServer(of: try TestCatalog(), configure: { $0.requestMemory = 4 << 20 }) { server, client in
      let ids = JSONValue.array(Array(repeating: 1, count: 40_000))
      #expect(client.post("/v1/films", ["title": "Up", "cast": ids]).code == "busy")
      #expect(eventually { server.requestMemoryUsed == 0 })
    }
  }

  @Test(arguments: [("7", 1), ("[]", 1), ("[ ]", 1), ("[[],[1,2]]", 5), (#"{"a,":"[\",{","b":{"c":null}}"#, 4)])
  func `values are counted without parsing them`(json: String, count: Int) {
    #expect(Array(json.utf8).withUnsafeBufferPointer(JSONParser.valueCount) == count)
  }

  @Test func `a request that changed nothing stores no large answer`() throws {
    let catalog = try TestCatalog()
    try SlowCatalog.fill(catalog, films: 5)
    func isReplayed(_ operations: JSONValue, key: String) -> Bool {
      let answers = (0..<2).map { _ in
        catalog.post("/v1/batch", ["operations": operations], headers: ["Idempotency-Key": key])
      }
      return answers[1].headers["Idempotent-Replayed"] == "true"
    }
    let read: JSONValue = ["method": "GET", "path": "/v1/films"]
    #expect(!isReplayed([read], key: "large"))
    #expect(isReplayed([["method": "GET", "path": "/v1/films/count"]], key: "small"))
    #expect(isReplayed([read, ["method": "DELETE", "path": "/v1/films/1"]], key: "changed"))
  }

  @Test func `a page of large changes ends early, and its next page goes on from there`() throws {
    let catalog = try TestCatalog()
    try SlowCatalog.fill(catalog, films: 300)
    catalog.delete("/v1/films?all=true")
    catalog.upload("title\nUp\n")
    #expect(catalog.get("/v1/changes?limit=1000&resource=films").records.count < 300)
    #expect(catalog.walk("/v1/changes?limit=1000&resource=films").map { $0["seq"]?.integer } == Array(1...302))
  }
}
