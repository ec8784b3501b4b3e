/// An incremental HTTP/1.1 request parser (RFC 9112). It does no I/O, and how the input is split changes nothing.
///
/// After it has thrown, the stream's framing is lost and the connection must close.
package struct RequestParser: ~Copyable, Sendable {
  package enum Event: Equatable, Sendable {
    case head(RequestHead, BodyFraming)
    case body(ArraySlice<UInt8>)
    case end
  }

  package static let requestLineLimit = 16 * 1024
  package static let headerBytesLimit = 32 * 1024
  package static let headerCountLimit = 100
  private static let chunkLineLimit = 1024

  private enum State {
    case requestLine, headers, trailers
    case body(remaining: Int)
    case chunkSize, chunkEnd
    case chunk(remaining: Int)
  }

  private var state = State.requestLine
  private var buffer: [UInt8] = []
  private var position = 0
  /// How far the search for a line end has come, so that slow input stays linear.
  private var scanned = 0
  private var requestLine: RequestLine?
  private var headers: Headers = [:]
  private var fieldBytes = 0
  private var fieldCount = 0

  package init() {}

  package var bufferedCount: Int { buffer.count - position }

  /// The memory that it holds for input that is not yet a whole request.
  package var heldBytes: Int {
    buffer.capacity + (isBetweenRequests ? 0 : (requestLine?.query.utf8.count ?? 0) + fieldBytes)
  }

  /// What has been read of a head that is unfinished or was refused.
  package var partialHead: RequestHead? {
    if case .headers = state { requestLine.map { RequestHead($0, headers: headers) } } else { nil }
  }

  /// Whether nothing of a request has arrived since the last one ended.
  package var isBetweenRequests: Bool { if case .requestLine = state { bufferedCount == 0 } else { false } }

  package mutating func append(_ bytes: ArraySlice<UInt8>) {
    buffer.removeFirst(position)
    scanned = max(0, scanned - position)
    position = 0
    buffer += bytes
  }

  /// The next event, or `nil` when more input is needed.
  package mutating func next() throws(Refusal) -> Event? {
    while true {
      switch state {
      case .requestLine:
        guard let line = try line(limit: Self.requestLineLimit, strict: false) else { return releasingBuffer() }
        if line.isEmpty { continue }
        requestLine = try RequestLine(buffer[line])
        headers = [:]
        fieldBytes = 0
        fieldCount = 0
        state = .headers
      case .headers:
        guard let line = try fieldLine(strict: false) else { return nil }
        if line.isEmpty { return try partialHead.map { head throws(Refusal) in try end(head) } }
        try headers.append(fieldLine: buffer[line])
      case .body(remaining: 0):
        state = .requestLine
        return .end
      case .body(let remaining):
        guard let bytes = take(upTo: remaining) else { return nil }
        state = .body(remaining: remaining - bytes.count)
        return .body(bytes)
      case .chunkSize:
        guard let line = try line(limit: Self.chunkLineLimit, strict: true) else { return nil }
        let size = try BodyFraming.chunkSize(buffer[line])
        state = size == 0 ? .trailers : .chunk(remaining: size)
      case .chunk(let remaining):
        guard let bytes = take(upTo: remaining) else { return nil }
        state = bytes.count == remaining ? .chunkEnd : .chunk(remaining: remaining - bytes.count)
        return .body(bytes)
      case .chunkEnd:
        guard try line(limit: 0, strict: true) != nil else { return nil }
        state = .chunkSize
      case .trailers:
        guard let line = try fieldLine(strict: true) else { return nil }
        // Trailers are checked for their syntax and then discarded (RFC 9112, 7.1.2).
        var trailers: Headers = [:]
        if line.isEmpty { state = .body(remaining: 0) } else { try trailers.append(fieldLine: buffer[line]) }
      }
    }
  }

  private mutating func end(_ head: RequestHead) throws(Refusal) -> Event {
    try head.validate()
    let framing = try BodyFraming(head)
    switch framing {
    case .length(let count): state = .body(remaining: count)
    case .chunked: state = .chunkSize
    }
    return .head(head, framing)
  }

  /// An idle connection keeps no large buffer.
  private mutating func releasingBuffer() -> Event? {
    if bufferedCount == 0, buffer.capacity > 2048 {
      buffer = []
      position = 0
      scanned = 0
    }
    return nil
  }

  private mutating func take(upTo limit: Int) -> ArraySlice<UInt8>? {
    let count = min(limit, bufferedCount)
    guard count > 0 else { return nil }
    position += count
    return buffer[position - count..<position]
  }

  private mutating func fieldLine(strict: Bool) throws(Refusal) -> Range<Int>? {
    guard let line = try line(limit: max(0, Self.headerBytesLimit - fieldBytes), strict: strict) else { return nil }
    fieldBytes += line.count + 2
    if !line.isEmpty { fieldCount += 1 }
    guard fieldCount <= Self.headerCountLimit else { throw overlongLine }
    return line
  }

  /// The next line without its ending. Unless `strict`, a bare LF ends one too (RFC 9112, 2.2).
  private mutating func line(limit: Int, strict: Bool) throws(Refusal) -> Range<Int>? {
    let lineFeed = buffer[max(scanned, position)...].firstIndex(of: .lineFeed)
    scanned = lineFeed ?? buffer.count
    let hasReturn = scanned > position && buffer[scanned - 1] == .carriageReturn
    let line = position..<scanned - (hasReturn ? 1 : 0)
    guard line.count <= limit else { throw overlongLine }
    guard let lineFeed else { return nil }
    guard hasReturn || !strict else { throw Refusal(.malformed, "End each line of a chunked body with CR LF.") }
    position = lineFeed + 1
    return line
  }

  private var overlongLine: Refusal {
    switch state {
    case .requestLine:
      Refusal(.requestLineTooLong, "The request line is over \(Self.requestLineLimit / 1024) KiB. Shorten the URL.")
    case .headers, .trailers:
      Refusal(
        .headersTooLarge,
        "Send at most \(Self.headerCountLimit) header fields, of \(Self.headerBytesLimit / 1024) KiB in all.")
    case .chunkEnd: Refusal(.malformed, "A chunk is longer than its size says. Correct the size.")
    case .body, .chunk, .chunkSize: Refusal(.malformed, "A chunk's size line is too long. Drop its extensions.")
    }
  }
}
