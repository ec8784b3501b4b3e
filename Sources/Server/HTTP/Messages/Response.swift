import MarqueeBudgets

package struct Response: Sendable {
  package enum Body: Sendable {
    case bytes(Bytes)
    /// Sent in chunks as its producer writes them.
    case stream(BodyPipe)
  }

  package var status: Status
  package var headers: Headers
  package var body: Body
  /// The responder's own mark, for whoever observes the exchange. It is not sent.
  package var tag: Int?

  package init(_ status: Status, headers: Headers = [:], body: Body = .bytes(.empty)) {
    self.status = status
    self.headers = headers
    self.body = body
  }

  /// The body, unless it is streamed.
  package var bytes: Bytes? { if case .bytes(let bytes) = body { bytes } else { nil } }
}

/// How long work for a worker thread will take. Some workers are always kept free of long work.
package enum Workload: Sendable {
  case brief
  /// It may turn out to be long.
  case unknown
  case long
  /// It takes a second or so, and a great deal of memory in small blocks.
  case heavy
}

/// How a response comes about. A responder runs on an event loop, so it hands back whatever would block.
package enum Reply: Sendable {
  case ready(Response)
  /// Work for a worker thread. Unless it is told that it may take long, slow work must stop and come back as `.long`.
  case offloaded(Workload, @Sendable (_ mayTakeLong: Bool) -> Reply)
  /// Starts something that calls back, once, from any thread.
  case deferred(@Sendable (_ finish: @escaping @Sendable (Reply) -> Void) -> Void)
}

extension Reply {
  /// Goes on from the response, on whichever thread comes to have it.
  package func then(_ next: @escaping @Sendable (Response) -> Reply) -> Reply {
    switch self {
    case .ready(let response): next(response)
    case .offloaded(let workload, let work): .offloaded(workload) { work($0).then(next) }
    case .deferred(let start): .deferred { finish in start { finish($0.then(next)) } }
    }
  }
}

/// What to do with a body that is about to arrive.
package enum Intake: Sendable {
  case buffer
  /// Keep this many bytes of its start, and read past the rest.
  case keepStart(count: Int)
  /// Write it to a temporary file in a folder.
  case spool(folder: String, limit: Int)
  /// Answer without reading it.
  case refuse(Response)
}

/// What a server serves.
package protocol Responder: Sendable {
  /// - Parameter isTooLarge: Whether the body is known to be over the limit, in which case only a spool can take it.
  func intake(for head: RequestHead, from peer: Peer, isTooLarge: Bool) -> Intake
  func reply(to request: Request) -> Reply
  /// The answer to a request that the server itself refuses.
  /// - Parameter head: As much of the head as could be read.
  func response(to refusal: Refusal, answering head: RequestHead?) -> Response
  /// Called on an event loop as each answer starts to be sent.
  func observe(_ exchange: Exchange)
}
