import HTTP

/// One client. It serves a request at a time, so pipelined answers keep their order.
///
/// Unchecked because it is touched on its loop's thread alone; other threads reach it through `EventLoop.post`.
final class Connection: @unchecked Sendable {
  private enum State {
    case reading
    /// The responder has the request.
    case waiting
    case streaming(BodyPipe, chunked: Bool, then: ResponseSerializer.Persistence)
    /// The last answer is being sent.
    case finishing
    /// Output has ended, and input is discarded until the client closes.
    case lingering
    case closed
  }

  /// With this much unsent or unparsed, the connection takes in no more.
  private static let backlogLimit = 64 * 1024
  /// Steps in one turn, after which other connections have theirs.
  private static let stepsPerTurn = 32

  private let socket: Socket
  private let tls: TLSSession?
  private let loop: EventLoop
  private var state = State.reading
  private var parser = RequestParser()
  private var head: RequestHead?
  private var body: IncomingBody?
  private var requestStart: ContinuousClock.Instant?
  private var output: [UInt8] = []
  private var sentCount = 0
  private var hasInputEnded = false
  private var interest = Poller.Readiness.readable
  private(set) var lastProgress: ContinuousClock.Instant

  init(socket: Socket, tls: TLSSession?, loop: EventLoop) {
    self.socket = socket
    self.tls = tls
    self.loop = loop
    lastProgress = loop.now
  }

  private var peer: Peer { Peer(address: socket.peerAddress, reachedLoopback: loop.context.isLoopback) }

  var isIdle: Bool { if case .reading = state { parser.isBetweenRequests && output.isEmpty } else { false } }

  /// Takes in what has arrived, and answers it. The answers leave at the next `settle`.
  func handle(_ readiness: Poller.Readiness) {
    guard readiness.isDisjoint(with: .broken) else { return close() }
    if readiness.contains(.readable) || tls?.readNeedsRoom == true { receive() }
    work()
  }

  func turnAway(_ refusal: Refusal) {
    refuse(refusal)
    advance()
  }

  func enforceTimeouts() {
    let limits = loop.context.limits
    let quiet = loop.now - lastProgress
    switch state {
    case _ where !output.isEmpty: if quiet > limits.stallTimeout { close() }
    case .lingering: if quiet > limits.lingerTimeout { close() }
    case .reading where head != nil:
      if quiet > limits.stallTimeout {
        turnAway(Refusal(.timedOut, "The body stopped arriving. Send it without pauses."))
      }
    case .reading:
      if let requestStart, loop.now - requestStart > limits.headerTimeout {
        turnAway(
          Refusal(.timedOut, "The headers took too long to arrive. Send them at once, ending with a blank line."))
      } else if quiet > (tls?.isEstablished == false ? limits.headerTimeout : limits.idleTimeout) {
        close()
      }
    case .waiting, .streaming, .finishing, .closed: break
    }
  }

  func close() {
    if case .closed = state { return }
    if case .streaming(let pipe, _, _) = state { pipe.cancel() }
    state = .closed
    output = []
    sentCount = 0
    loop.remove(socket.descriptor)
    socket.close()
  }

  // MARK: Moving bytes

  private func receive() {
    let tls: TLSSession? = if case .lingering = state { nil } else { tls }
    switch (tls?.read(into: &loop.readBuffer) ?? socket.read(into: &loop.readBuffer), state) {
    case (.wouldBlock, _), (.bytes, .lingering), (.bytes, .finishing): break
    case (.failed, _), (.endOfInput, .lingering): close()
    case (.endOfInput, _): hasInputEnded = true
    case (.bytes(let count), _):
      parser.append(loop.readBuffer[..<count])
      if output.isEmpty { lastProgress = loop.now }
    }
  }

  private func flush() {
    guard !output.isEmpty else { return }
    switch tls?.write(output[sentCount...]) ?? socket.write(output[sentCount...]) {
    case .wouldBlock: return
    case .failed, .endOfInput: return close()
    case .bytes(let count): sentCount += count
    }
    lastProgress = loop.now
    guard sentCount == output.count else { return }
    output.removeAll(keepingCapacity: output.capacity <= 2048)
    sentCount = 0
  }

  /// Does all that can be done without waiting.
  private func advance() {
    work()
    settle()
  }

  private func work() {
    var steps = 0
    repeat {
      if output.count >= Self.backlogLimit { flush() }
      guard output.count < Self.backlogLimit else { break }
      steps += 1
      if steps > Self.stepsPerTurn {
        loop.post { self.advance() }
        break
      }
    } while step()
  }

  /// Sends what is ready, and decides what to wait for.
  func settle() {
    let wasBlocked = output.count >= Self.backlogLimit
    flush()
    if wasBlocked, output.isEmpty { loop.post { self.advance() } }
    if case .finishing = state, output.isEmpty { endOutput() }
    if loop.isStopping, isIdle { close() }
    updateInterest()
  }

  private func endOutput() {
    tls?.endOutput()
    guard !hasInputEnded else { return close() }
    socket.endOutput()
    state = .lingering
    lastProgress = loop.now
  }

  private func updateInterest() {
    if case .closed = state { return }
    var wanted: Poller.Readiness = output.isEmpty && tls?.readNeedsRoom != true ? [] : .writable
    if !hasInputEnded, parser.bufferedCount < Self.backlogLimit { wanted.insert(.readable) }
    guard wanted != interest else { return }
    interest = wanted
    loop.poller.watch(socket.descriptor, for: wanted)
  }

  // MARK: Serving

  /// Returns whether another step may get further.
  private func step() -> Bool {
    switch state {
    case .reading:
      do { return try readRequest() } catch { refuse(error) }
      return false
    case .streaming(let pipe, let chunked, let persistence):
      return pump(pipe, chunked: chunked, then: persistence)
    case .waiting, .finishing, .lingering, .closed:
      return false
    }
  }

  private func readRequest() throws(Refusal) -> Bool {
    if requestStart == nil, !parser.isBetweenRequests { requestStart = loop.now }
    while let event = try parser.next() {
      switch event {
      case .head(let head, let framing):
        self.head = head
        guard framing != .length(0) else { continue }
        let intake = loop.context.responder.intake(for: head, from: peer)
        if case .refuse(let response) = intake {
          send(response, mustClose: true)
          return false
        }
        body = try IncomingBody(framing: framing, intake: intake, context: loop.context)
        if head.expectsContinue { output += ResponseSerializer.continueLine }
      case .body(let bytes):
        try body?.append(bytes)
      case .end:
        if let head { serve(Request(head: head, from: peer, body: body?.bytes ?? [], spool: body?.spool)) }
        return true
      }
    }
    // Blank lines between requests start none.
    if parser.isBetweenRequests { requestStart = nil }
    guard hasInputEnded else { return false }
    guard parser.isBetweenRequests else { throw Refusal(.malformed, "The request was cut off. Send all of it.") }
    state = .finishing
    return false
  }

  private func serve(_ request: Request) {
    let reply = loop.context.responder.reply(to: request)
    if case .ready(let response) = reply { return send(response) }
    state = .waiting
    loop.context.resolve(reply) { response in
      self.loop.post {
        self.send(response)
        self.advance()
      }
    }
  }

  private func refuse(_ refusal: Refusal) {
    send(loop.context.responder.response(to: refusal), mustClose: true)
  }

  private func send(_ response: Response, mustClose: Bool = false) {
    let request = head.take()
    let start = requestStart.take() ?? loop.now
    body = nil
    loop.context.responder.observe(
      Exchange(request: request, response: response, peer: peer, duration: .now - start))
    var pipe: BodyPipe? = if case .stream(let pipe) = response.body { pipe } else { nil }
    if case .closed = state {
      pipe?.cancel()
      return
    }
    if request?.method == .head { pipe.take()?.cancel() }

    let chunked = request?.version == .http11
    let isLast = mustClose || (loop.isStopping && parser.isBetweenRequests) || (pipe != nil && !chunked)
    let persistence: ResponseSerializer.Persistence = isLast || request?.wantsKeepAlive != true ? .close : .keepAlive
    if output.isEmpty { lastProgress = loop.now }
    ResponseSerializer.write(
      response, answering: request, persistence: persistence, date: loop.date.text, into: &output)
    if let pipe { state = .streaming(pipe, chunked: chunked, then: persistence) } else { endResponse(persistence) }
  }

  private func pump(_ pipe: BodyPipe, chunked: Bool, then persistence: ResponseSerializer.Persistence) -> Bool {
    if output.isEmpty { lastProgress = loop.now }
    switch pipe.next(wake: { self.loop.post { self.advance() } }) {
    case .pending: return false
    case .bytes(let bytes): if chunked { ResponseSerializer.writeChunk(bytes, into: &output) } else { output += bytes }
    case .broken: endResponse(.close)
    case .end:
      if chunked { output += ResponseSerializer.lastChunk }
      endResponse(persistence)
    }
    return true
  }

  private func endResponse(_ persistence: ResponseSerializer.Persistence) {
    state = persistence == .keepAlive ? .reading : .finishing
    if persistence == .close { parser = RequestParser() }
  }
}
