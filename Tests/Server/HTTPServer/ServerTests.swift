import Foundation
import MarqueeBudgets
import MarqueeHTTP
import MarqueeHTTPServer
import Synchronization
import Testing

/// Answers by path, and knows nothing of films.
private final class EchoResponder: Responder {
  let gate = DispatchSemaphore(value: 0)
  let waiting = Atomic(0)
  let produced = Atomic(0)
  let wasCancelled = Atomic(false)

  func intake(for head: RequestHead, from peer: Peer, isTooLarge: Bool) -> Intake {
    head.path == "/refused" ? .refuse(Response(.forbidden)) : .buffer
  }
  func observe(_ exchange: Exchange) {}
  func response(to refusal: Refusal, answering head: RequestHead?) -> Response {
    Response(.badRequest, body: .bytes(Bytes(Array("\(refusal.kind)".utf8))))
  }

  func reply(to request: Request) -> Reply {
    let echo = Response(.ok, body: .bytes(Bytes(Array(request.head.path.utf8) + request.body.array)))
    switch request.head.path {
    case "/worker": return .offloaded(.brief) { _ in .ready(echo) }
    case "/gated":
      return .offloaded(.long) { _ in
        self.waiting.add(1, ordering: .relaxed)
        self.gate.wait()
        return .ready(echo)
      }
    case "/stream": return stream(pieces: 3, size: 2, isComplete: true)
    case "/broken": return stream(pieces: 1, size: 2, isComplete: false)
    case "/endless": return stream(pieces: .max, size: 65536, isComplete: true)
    default: return .ready(echo)
    }
  }

  private func stream(pieces: Int, size: Int, isComplete: Bool) -> Reply {
    let pipe = BodyPipe()
    Thread.detachNewThread {
      for _ in 0..<pieces {
        guard (try? pipe.write([UInt8](repeating: 0x61, count: size))) != nil else {
          return self.wasCancelled.store(true, ordering: .relaxed)
        }
        self.produced.add(size, ordering: .relaxed)
      }
      pipe.close(complete: isComplete)
    }
    return .ready(Response(.ok, body: .stream(pipe)))
  }
}

@Suite struct ServerTests {
  private func withServer(
    host: String = "127.0.0.1", configure: (inout ServerLimits) -> Void = { _ in },
    _ test: (Server, EchoResponder) throws -> Void
  ) throws {
    var limits = ServerLimits()
    configure(&limits)
    let responder = EchoResponder()
    let server = try Server(host: host, port: 0, responder: responder, limits: limits)
    defer { server.stop() }
    try test(server, responder)
  }

  @Test func `pipelined requests are answered in order, whichever thread serves them`() throws {
    try withServer { server, _ in
      let paths = (0..<300).map { $0 % 7 == 0 ? "/worker" : "/\($0)" }
      let wire = Wire(port: server.port).send(paths.map { "GET \($0) HTTP/1.1\r\nHost: a\r\n\r\n" }.joined())
      for path in paths { #expect(wire.answer().text == path) }
    }
  }

  @Test func `a client that half-closes still gets its answers`() throws {
    try withServer { server, _ in
      let wire = Wire(port: server.port).request("GET", "/worker").request("GET", "/stream")
      wire.endOutput()
      #expect([wire.answer().text, wire.answer().text] == ["/worker", "aaaaaa"])
      #expect(wire.isClosedByServer)
    }
  }

  @Test func `a chunked body is asked for with 100 Continue`() throws {
    try withServer { server, _ in
      let wire = Wire(port: server.port).request(
        "POST", "/", headers: ["Expect": "100-continue", "Transfer-Encoding": "chunked"])
      #expect(wire.answer().status == 100)
      #expect(wire.send("2\r\nab\r\n1\r\nc\r\n0\r\n\r\n").answer().text == "/abc")
      #expect(
        wire.request("POST", "/refused", headers: ["Expect": "100-continue", "Content-Length": "5"]).answer().status
          == 403)
    }
  }

  @Test func `HEAD gives the length and no body`() throws {
    try withServer { server, _ in
      let wire = Wire(port: server.port).request("HEAD", "/four").request("HEAD", "/stream").request("GET", "/next")
      #expect(wire.answer(hasBody: false).headers["Content-Length"] == "5")
      #expect(wire.answer(hasBody: false).status == 200)
      #expect(wire.answer().text == "/next")
    }
  }

  @Test func `an old client is kept alive only if it asks, and gets a stream without chunks`() throws {
    try withServer { server, _ in
      let wire = Wire(port: server.port).send(
        "GET /a HTTP/1.0\r\nConnection: keep-alive\r\n\r\nGET /b HTTP/1.0\r\n\r\n")
      #expect([wire.answer(), wire.answer()].map { $0.headers["Connection"] } == ["keep-alive", "close"])
      #expect(wire.isClosedByServer)
      let streamed = Wire(port: server.port).send("GET /stream HTTP/1.0\r\n\r\n").answer()
      #expect(streamed.text == "aaaaaa" && streamed.headers["Transfer-Encoding"] == nil)
    }
  }

  @Test func `a stream that fails ends without its final chunk`() throws {
    try withServer { server, _ in #expect(Wire(port: server.port).request("GET", "/broken").answer().status == 0) }
  }

  @Test(arguments: [("/broken", true), ("/stream", false)])
  func `for an old client, only a stream that fails ends with a reset`(path: String, isReset: Bool) throws {
    try withServer { server, _ in
      #expect(Wire(port: server.port).send("GET \(path) HTTP/1.0\r\n\r\n").endsWithReset == isReset)
    }
  }

  @Test func `a client that half-closes during slow work gets a well-formed answer`() throws {
    try withServer { server, responder in
      let wire = Wire(port: server.port).request("GET", "/gated").request("GET", "/next")
      wire.endOutput()
      #expect(eventually { wire.hasInput })
      responder.gate.signal()
      #expect([wire.answer(), wire.answer()].map(\.status) == [200, 200])
    }
  }

  @Test func `a client that does not read holds back the producer, and is dropped`() throws {
    try withServer(configure: { $0.stallTimeout = .milliseconds(400) }) { server, responder in
      let wire = Wire(port: server.port, receiveBuffer: 4096).request("GET", "/endless")
      #expect(eventually { responder.wasCancelled.load(ordering: .relaxed) })
      let produced = responder.produced.load(ordering: .relaxed)
      #expect(produced < 16 << 20)
      withExtendedLifetime(wire) {}
    }
  }

  @Test func `a body over the limit is refused, and the refusal arrives though the client is still sending`() throws {
    try withServer(configure: { $0.bodyBytes = 1000 }) { server, _ in
      #expect(
        Wire(port: server.port).request("POST", "/", bytes: [UInt8](repeating: 0, count: 3 << 20)).answer().text
          == "bodyTooLarge")
      let chunks = String(repeating: "100\r\n\(String(repeating: "a", count: 256))\r\n", count: 5)
      #expect(
        Wire(port: server.port).request("POST", "/", headers: ["Transfer-Encoding": "chunked"]).send(chunks).answer()
          .text == "bodyTooLarge")
    }
  }

  @Test func `bodies share one allowance of memory, which is given back`() throws {
    try withServer(configure: { $0.requestMemory = 1000 }) { server, _ in
      let client = SocketClient(port: server.port)
      #expect(client.send("POST", "/", bytes: [UInt8](repeating: 0, count: 1001), headers: [:]).text == "overloaded")
      for _ in 0..<3 {
        #expect(client.send("POST", "/", bytes: [UInt8](repeating: 0, count: 900), headers: [:]).status == 200)
      }
    }
  }

  @Test func `slow headers, a stalled body and an idle connection each run out of time`() throws {
    try withServer(configure: {
      ($0.headerTimeout, $0.stallTimeout, $0.idleTimeout) = (.milliseconds(200), .milliseconds(200), .seconds(2))
    }) { server, _ in
      let slow = Wire(port: server.port).send("GET / HTTP/1.1\r\nHo")
      let stalled = Wire(port: server.port).request("POST", "/", headers: ["Content-Length": "9"]).send("abc")
      let idle = Wire(port: server.port)
      #expect([slow.answer().text, stalled.answer().text] == ["timedOut", "timedOut"])
      #expect(idle.isClosedByServer)
    }
  }

  @Test func `nothing after a malformed request is served`() throws {
    try withServer { server, _ in
      let wire = Wire(port: server.port).request(
        "POST", "/", headers: ["Content-Length": "0", "Transfer-Encoding": "chunked"]
      ).request("GET", "/smuggled")
      #expect(wire.answer().text == "malformed")
      #expect(wire.isClosedByServer)
    }
  }

  @Test func `at the limit of connections, an idle one makes room`() throws {
    try withServer(configure: { $0.connections = 200 }) { server, _ in
      let idle = (0..<200).map { _ in Wire(port: server.port) }
      #expect(eventually { server.connectionCount == 200 })
      #expect(SocketClient(port: server.port).get("/new").text == "/new")
      withExtendedLifetime(idle) {}
    }
  }

  @Test func `slow work delays no other client, and a stop waits for it`() throws {
    let responder = EchoResponder()
    let server = try Server(host: "127.0.0.1", port: 0, responder: responder)
    let (slow, idle) = (Wire(port: server.port).request("GET", "/gated"), Wire(port: server.port))
    #expect(eventually { responder.waiting.load(ordering: .relaxed) == 1 })
    #expect(idle.request("GET", "/quick").answer().text == "/quick")
    Thread.detachNewThread { server.stop() }
    #expect(idle.isClosedByServer)
    #expect(eventually { !Wire(port: server.port).isConnected })
    responder.gate.signal()
    #expect(slow.answer().text == "/gated")
  }

  @Test(
    .enabled(
      if: (try? Server(host: "::1", port: 0, responder: EchoResponder()).stop()) != nil, "this machine has no IPv6"))
  func `it listens on IPv6`() throws {
    try withServer(host: "::1") { server, _ in
      #expect(Wire(port: server.port, isIPv6: true).request("GET", "/six").answer().text == "/six")
    }
  }
}
