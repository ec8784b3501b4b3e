import MarqueeHTTP
import Testing

@Suite struct RequestParserTests {
  private static let post = "POST / HTTP/1.1\r\nHost: a\r\n"
  private static let chunked = post + "Transfer-Encoding: chunked\r\n\r\n"

  static let cases: [(input: String, outcome: String)] = [
    ("GET /a?b=c HTTP/1.1\r\nHost: a\r\n\r\n", "GET /a?b=c;"),
    ("\r\n\r\nGET / HTTP/1.1\nHost: a\n\n", "GET /;"),
    ("GET /?q=千尋 HTTP/1.0\r\n\r\n", "GET /?q=千尋;"),
    ("GET http://example.com:80/a?b HTTP/1.1\r\nHost: a\r\n\r\n", "GET /a?b;"),
    ("OPTIONS * HTTP/1.1\r\nHost: a\r\n\r\n", "OPTIONS *;"),
    (post + "Content-Length: 3\r\n\r\nabcGET /b HTTP/1.1\r\nhost:a\r\n\r\n", "POST /abc;GET /b;"),
    (post + "Content-Length: 2\r\nContent-Length: 2\r\n\r\nab", "POST /ab;"),
    (chunked + "2;x=y\r\nab\r\nA\r\n0123456789\r\n0\r\nTrailer: 1\r\n\r\n", "POST /ab0123456789;"),
    ("GET / HTTP/1.1\r\n\r\n", "malformed"),
    ("GET / HTTP/1.1\r\nHost: a\r\nHost: b\r\n\r\n", "malformed"),
    ("GET / HTTP/1.1\r\nHost: a b\r\n\r\n", "malformed"),
    ("GET /a b HTTP/1.1\r\nHost: a\r\n\r\n", "malformed"),
    ("GET  / HTTP/1.1\r\n", "malformed"),
    ("GET /\r\n", "malformed"),
    ("GET * HTTP/1.1\r\n", "malformed"),
    ("GET / HTTP/2.0\r\n", "unsupportedVersion"),
    (post + "Name : value\r\n\r\n", "malformed"),
    (post + "Name: a\r\n b\r\n\r\n", "malformed"),
    (post + "Name: a\rb\r\n\r\n", "malformed"),
    (post + "Name: a\u{0}b\r\n\r\n", "malformed"),
    (post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\n", "malformed"),
    (post + "Content-Length: +5\r\n\r\n", "malformed"),
    (post + "Content-Length: -1\r\n\r\n", "malformed"),
    (post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n", "malformed"),
    (post + "Transfer-Encoding: chunked, gzip\r\n\r\n", "malformed"),
    (post + "Transfer-Encoding: gzip, chunked\r\n\r\n", "unsupportedTransferCoding"),
    (post + "Transfer-Encoding:\r\n\r\n", "malformed"),
    (post + "Expect: miracles\r\n\r\n", "unsupportedExpectation"),
    ("POST / HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n", "malformed"),
    (chunked + "2\nab\r\n", "POST /malformed"),
    (chunked + "2\r\nab\n", "POST /abmalformed"),
    (chunked + "2\r\nabc\r\n", "POST /abmalformed"),
    (chunked + "2\rx\r\nab\r\n", "POST /malformed"),
    (chunked + "-2\r\n", "POST /malformed"),
    (chunked + "FFFFFFFFFFFFFFFFF\r\n", "POST /bodyTooLarge"),
    ("GET /" + String(repeating: "a", count: 16 * 1024), "requestLineTooLong"),
    (post + "Name: " + String(repeating: "a", count: 32 * 1024), "headersTooLarge"),
    (post + String(repeating: "Name: a\r\n", count: 100), "headersTooLarge"),
  ]

  @Test(arguments: cases.indices)
  func `a request parses the same whole and a byte at a time`(index: Int) {
    let bytes = Array(Self.cases[index].input.utf8)
    #expect(outcome(of: [bytes[...]]) == Self.cases[index].outcome)
    #expect(outcome(of: bytes.indices.map { bytes[$0...$0] }) == Self.cases[index].outcome)
  }

  @Test func `a header cannot be made to hold a line break`() {
    let headers: Headers = ["Location": "/a\r\nSet-Cookie: b"]
    #expect(headers["location"] == "/a  Set-Cookie: b")
  }

  @Test func `a query reads plus as a space and hex in either case`() throws {
    #expect(
      try QueryString.decode("a=b+c%c3%A9&&d&e=%2B=") == [
        QueryItem("a", "b cé"), QueryItem("d", ""), QueryItem("e", "+="),
      ])
    for broken in ["a=%", "a=%zz", "a=%ff"] {
      #expect(throws: QueryString.DecodingError.self) { try QueryString.decode(broken) }
    }
  }

  @Test func `a network holds its own addresses and no others`() throws {
    func holds(_ network: String, _ address: String) -> Bool? {
      IPAddress(address).flatMap { IPNetwork(network)?.contains($0) }
    }
    #expect(
      [holds("10.0.0.0/8", "10.9.9.9"), holds("10.0.0.0/8", "::ffff:10.0.0.1"), holds("fd00::/8", "fd12::1")] == [
        true, true, true,
      ])
    #expect(
      [holds("10.0.0.0/8", "11.0.0.1"), holds("10.0.0.1", "10.0.0.2"), holds("0.0.0.0/0", "fd12::1")] == [
        false, false, false,
      ])
    #expect([holds("10.0.0.0/33", "10.0.0.1"), holds("ten", "10.0.0.1")] == [nil, nil])
  }

  private func outcome(of pieces: [ArraySlice<UInt8>]) -> String {
    var parser = RequestParser()
    var outcome = ""
    do {
      for piece in pieces {
        parser.append(piece)
        while let event = try parser.next() {
          switch event {
          case .head(let head, _): outcome += "\(head.method.name) \(head.target)"
          case .body(let bytes): outcome += String(decoding: bytes, as: UTF8.self)
          case .end: outcome += ";"
          }
        }
      }
    } catch {
      outcome += "\(error.kind)"
    }
    return outcome
  }
}
