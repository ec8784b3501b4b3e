import MarqueeHTTP
import MarqueeJSON
import Testing

@testable import MarqueeAPI

@Suite struct HeaderTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.sample() }

  @Test func `a Link that would not pass a proxy is left out, and next still has it`() {
    let page = catalog.get("/v1/films?limit=2&id=\((1...1000).map(String.init).joined(separator: ","))")
    #expect(page.headers["Link"] == nil)
    #expect(catalog.get(page["next"].string ?? "").ids == [3, 4])
  }

  @Test(arguments: [
    ("text/csv;q=0, application/json", "application/json"), ("text/csv;q=0", "application/json"),
    ("text/csv;q=0.5, application/json", "application/json"), ("text/csv;q=0.5, */*", "application/json"),
    ("application/json;q=0.1, text/csv", "text/csv"), ("text/csv, application/json", "text/csv"),
    ("*/*, text/csv", "text/csv"), ("text/html, */*;q=0.8", "application/json"), ("text/*", "application/json"),
  ])
  func `a list comes in the form that Accept ranks highest`(accept: String, type: String) {
    #expect(catalog.get("/v1/films", headers: ["Accept": accept]).headers.mediaTypes("Content-Type") == [type])
  }

  @Test func `a page or a stream that Accept refuses is not given`() {
    #expect(catalog.get("/", headers: ["Accept": "text/html;q=0, */*"])["name"] == "Marquee")
    #expect(catalog.get("/v1/changes", headers: ["Accept": "text/event-stream;q=0"])["latest"].integer != nil)
  }

  @Test(arguments: ["/", "/v1/films", "/v1/films/1/cast", "/v1/films?format=csv", "/v1/changes"])
  func `an answer that Accept could change says so`(target: String) {
    #expect(catalog.get(target).headers.tokens("Vary").count { $0 == "accept" } == 1)
  }

  @Test func `a compressed body has its own tag, and conditions take either`() throws {
    let target = "/v1/studios/1?include=films.characters"
    let plain = try #require(catalog.get(target).headers["ETag"])
    let gzipped = try #require(catalog.get(target, headers: ["Accept-Encoding": "gzip"]).headers["ETag"])
    #expect(plain != gzipped)
    #expect(catalog.get(target, headers: ["If-None-Match": gzipped]).status == 304)
    let unchanged = catalog.get(target, headers: ["If-None-Match": plain, "Accept-Encoding": "gzip"])
    #expect(unchanged.status == 304)
    #expect(unchanged.headers["ETag"] == gzipped)
    #expect(catalog.patch("/v1/studios/1", ["films": [1, 2, 3]], headers: ["If-Match": gzipped]).status == 200)
  }

  @Test(arguments: [("Content-Length: 99999999", 413), ("Bad Header: a", 400), ("Expect: more", 417)])
  func `a refusal by the server itself has CORS headers and the request's id`(line: String, status: Int) throws {
    let server = try ServerProgram(
      "--db", ":memory:", "--cors-origin", "https://app.test", environment: ["MARQUEE_API_KEY": "k"])
    let head =
      "POST /v1/films HTTP/1.1\r\nHost: a\r\nOrigin: https://app.test\r\nAuthorization: Bearer k\r\nX-Request-Id: r-1"
    let answer = Wire(port: server.port).send("\(head)\r\n\(line)\r\n\r\n").answer()
    #expect(answer.status == status)
    #expect(answer.headers["Access-Control-Allow-Origin"] == "https://app.test")
    #expect(answer.headers["X-Request-Id"] == "r-1")
    server.program.stop()
  }

  @Test(arguments: [
    ("192.0.2.1:5000", "192.0.2.1"), ("[2001:db8::1]:5000, 10.0.0.2:80", "2001:db8::1"), ("2001:db8::1", "2001:db8::1"),
  ])
  func `a trusted proxy may name a client with its port`(field: String, address: String) throws {
    let policy = AccessPolicy(trustedProxies: [try #require(IPNetwork("10.0.0.0/8"))])
    let head = RequestHead(method: .get, target: "/", headers: ["X-Forwarded-For": field])
    #expect(policy.address(of: head, from: Peer(address: "10.0.0.1", reachedLoopback: false)) == address)
  }
}
