package struct Response: Sendable {
  package enum Body: Sendable {
    case bytes([UInt8])
    /// Sent in chunks as its producer writes them.
    case stream(BodyPipe)
  }

  package var status: Status
  package var headers: Headers
  package var body: Body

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

/// What a server serves.
package protocol Responder: Sendable {
  func reply(to request: Request) -> Reply
  /// The answer to a request that the server itself refuses.
  func response(to refusal: Refusal) -> Response
}
