package struct Response: Sendable {
  package enum Body: Sendable {
    case bytes([UInt8])
    /// Sent in chunks as its producer writes them.
    case stream(BodyPipe)
  }

  package var status: Status
  package var headers: Headers
  package var body: Body
  /// The responder's own mark, for whoever observes the exchange. It is not sent.
  package var tag: Int?

  package init(_ status: Status, headers: Headers = [:], body: Body = .bytes([])) {
    self.status = status
    self.headers = headers
    self.body = body
  }

  /// The body, unless it is streamed.
  package var bytes: [UInt8]? { if case .bytes(let bytes) = body { bytes } else { nil } }
}

/// How a response comes about. A responder runs on an event loop, so it hands back whatever would block.
package enum Reply: Sendable {
  case ready(Response)
  /// Work for a worker thread.
  case offloaded(@Sendable () -> Reply)
  /// Starts something that calls back, once, from any thread.
  case deferred(@Sendable (_ finish: @escaping @Sendable (Response) -> Void) -> Void)
}

extension Reply {
  /// Changes the response, on whichever thread comes to have it.
  package func map(_ transform: @escaping @Sendable (Response) -> Response) -> Reply {
    switch self {
    case .ready(let response): .ready(transform(response))
    case .offloaded(let work): .offloaded { work().map(transform) }
    case .deferred(let start): .deferred { finish in start { finish(transform($0)) } }
    }
  }
}

/// What to do with a body that is about to arrive.
package enum Intake: Sendable {
  case buffer
  /// Write it to a temporary file in a folder.
  case spool(folder: String, limit: Int)
  /// Answer without reading it.
  case refuse(Response)
}

/// What a server serves.
package protocol Responder: Sendable {
  func intake(for head: RequestHead, from peer: Peer) -> Intake
  func reply(to request: Request) -> Reply
  /// The answer to a request that the server itself refuses.
  func response(to refusal: Refusal) -> Response
  /// Called on an event loop as each answer starts to be sent.
  func observe(_ exchange: Exchange)
}
