import MarqueeBudgets
import MarqueeHTTP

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

  /// With this much unparsed input, the connection takes in no more.
  private static let backlogLimit = 64 * 1024
  /// Steps in one turn, after which other connections have theirs.
  private static let stepsPerTurn = 32

  private let socket: Socket
  private let tls: TLSSession?
  private let loop: EventLoop
  private let allowance: Allowance
  /// The memory of `parser` and of `output`, while the connection waits for its client.
  private let inputMemory: Reservation
  private let outputMemory: Reservation
  private var state = State.reading
  private var parser = RequestParser()
  private var head: RequestHead?
  private var body: IncomingBody?
  /// The answer to a request whose body is being read only so that the connection can stay open.
  private var earlyAnswer: Response?
  private var requestStart: Instant?
  private var output = PendingOutput()
  private var hasInputEnded = false
  private var hasSentProbe = false
  /// Set while a body is sent whose end only the end of the connection marks.
  private var resetsOnClose = false { didSet { socket.setResetsOnClose(resetsOnClose) } }
  private var interest = Poller.Readiness.readable
  private(set) var lastProgress: Instant

  init(socket: Socket, tls: TLSSession?, loop: EventLoop) {
    self.socket = socket
    self.tls = tls
    self.loop = loop
    lastProgress = loop.now
    allowance = Allowance(bodies: loop.context.requestMemory, answers: loop.context.answerMemory)
    inputMemory = Reservation(in: loop.context.requestMemory)
    outputMemory = Reservation(in: loop.context.answerMemory)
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
    case .streaming(let pipe, _, _) where pipe.isRevoked: close()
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
    allowance.cancellation.cancel()
    output = PendingOutput()
    parser = RequestParser()
    body = nil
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
    switch output.send(through: { [tls, socket] in tls?.write($0) ?? socket.write($0) }) {
    case .wouldBlock: break
    case .failed, .endOfInput: close()
    case .bytes: lastProgress = loop.now
    }
  }

  /// The end of input may mean that the client has gone, or only that it has nothing more to say. To find out, this
  /// sends one byte ahead that the answer would hold anyway. A client that has gone then resets the connection.
  private func probeClient() {
    switch state {
    case .waiting: output.bytes.append(UInt8(ascii: "H"))  // Every status line starts so.
    case .streaming(_, chunked: true, _): output.bytes.append(UInt8(ascii: "0"))  // A chunk's size may start so.
    case .reading, .streaming, .finishing, .lingering, .closed: return
    }
    hasSentProbe = true
  }

  /// Counts the buffers that stay full while the connection waits. A client that would go over a budget is dropped.
  private func reserveBuffers() {
    guard (try? outputMemory.resize(to: output.uncountedBytes)) != nil else { return close() }
    guard (try? inputMemory.resize(to: parser.isBetweenRequests ? 0 : parser.heldBytes)) == nil else { return }
    guard case .reading = state, output.isEmpty else { return close() }
    turnAway(.tooManyRequestsInMemory)
  }

  /// Does all that can be done without waiting.
  private func advance() {
    work()
    settle()
  }

  private func work() {
    var steps = 0
    repeat {
      if output.isFull { flush() }
      guard !output.isFull else { break }
      steps += 1
      if steps > Self.stepsPerTurn {
        loop.post { self.advance() }
        break
      }
    } while step()
  }

  /// Sends what is ready, and decides what to wait for.
  func settle() {
    if case .closed = state { return }
    let wasBlocked = output.isFull
    if hasInputEnded, !hasSentProbe, output.isEmpty { probeClient() }
    flush()
    reserveBuffers()
    if wasBlocked, output.isEmpty { loop.post { self.advance() } }
    if case .finishing = state, output.isEmpty { endOutput() }
    if loop.isStopping, isIdle { close() }
    updateInterest()
  }

  private func endOutput() {
    if resetsOnClose { resetsOnClose = false }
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
        let isTooLarge = if case .length(let count) = framing { count > loop.context.limits.bodyBytes } else { false }
        let intake = loop.context.responder.intake(for: head, from: peer, isTooLarge: isTooLarge)
        if case .refuse(let response) = intake {
          guard case .length(let count) = framing, count <= parser.bufferedCount else {
            send(response, mustClose: true)
            return false
          }
          earlyAnswer = response
          continue
        }
        body = try IncomingBody(
          framing: framing, intake: intake, limit: loop.context.limits.bodyBytes, memory: allowance.bodyMemory)
        if head.expectsContinue { output.bytes.append(ResponseSerializer.continueLine) }
      case .body(let bytes):
        try body?.append(bytes)
      case .end:
        if let response = earlyAnswer.take() { send(response) } else if let head { serve(head) }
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

  private func serve(_ head: RequestHead) {
    let request = Request(head: head, from: peer, allowance: allowance, body: body?.takeBytes(), spool: body?.spool)
    let reply = loop.context.responder.reply(to: request)
    if case .ready(let response) = reply { return send(response) }
    state = .waiting
    loop.awaitedAnswers += 1
    loop.context.resolve(reply, answering: head) { response in
      self.loop.post {
        self.loop.awaitedAnswers -= 1
        self.send(response)
        self.advance()
      }
    }
  }

  private func refuse(_ refusal: Refusal) {
    send(loop.context.responder.response(to: refusal, answering: head ?? parser.partialHead), mustClose: true)
  }

  private func send(_ response: Response, mustClose: Bool = false) {
    let request = head.take()
    let start = requestStart.take() ?? loop.now
    body = nil
    allowance.bodyMemory.release()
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
    let headStart = output.bytes.count
    ResponseSerializer.writeHead(
      of: response, answering: request, persistence: persistence, date: loop.date.text, into: &output.bytes)
    if exchange(&hasSentProbe, with: false) { output.removeByte(at: headStart) }
    if let body = response.bytes, response.status.allowsBody, request?.method != .head { output.append(body: body) }
    if pipe != nil, !chunked { resetsOnClose = true }
    if let pipe { state = .streaming(pipe, chunked: chunked, then: persistence) } else { endResponse(persistence) }
  }

  private func pump(_ pipe: BodyPipe, chunked: Bool, then persistence: ResponseSerializer.Persistence) -> Bool {
    if output.isEmpty { lastProgress = loop.now }
    switch pipe.next(wake: { self.loop.post { self.advance() } }) {
    case .pending: return false
    case .bytes(let bytes):
      if chunked { ResponseSerializer.writeChunk(bytes, into: &output.bytes) } else { output.bytes.append(bytes) }
    case .broken:
      // After a probe's "0" the client still waits for the end of that line, so the body does not look complete.
      if chunked { endResponse(.close) } else { close() }
    case .end:
      if chunked { output.bytes.append(ResponseSerializer.lastChunk) }
      endResponse(persistence)
    }
    return true
  }

  private func endResponse(_ persistence: ResponseSerializer.Persistence) {
    hasSentProbe = false
    state = persistence == .keepAlive ? .reading : .finishing
    if persistence == .close { parser = RequestParser() }
  }
}
