import Dispatch
import MarqueeBudgets
import MarqueeGzip
import MarqueeHTTP
import MarqueeServices

/// What a streamed answer is.
struct Download: Sendable {
  static let csvType = "text/csv; charset=utf-8"
  static let linesType = "application/x-ndjson"

  let type: String
  let fileName: String
  /// Whether it is a copy of the whole catalog. One such download can always start, however many others are under way.
  /// No client chooses its queries, so the read timeout does not apply to them.
  var isWholeCatalog = false
}

/// The body of a download, written from a thread of its own. Writing waits while the client is behind.
///
/// The head is sent with the first full buffer, so that an early failure is still a problem with its own status.
/// If a schema change waits for the download's snapshot while the client is behind, the rest goes to a `DownloadFile`.
final class ResponseStream {
  private static let bufferSize = 48 * 1024
  /// How often a download that waits for its client asks whether a schema change waits for it.
  private static let checkMilliseconds = 100

  /// A slow client must not hold a snapshot for ever, because the write-ahead log grows behind it.
  private let wholeTimeLimit: TimeLimit
  private let readTimeout: Duration?
  private let cancellation: Cancellation?
  private let temporaryFolder: String
  private let pipe: BodyPipe
  private let roomInPipe = DispatchSemaphore(value: 0)
  private let encoder: GzipEncoder?
  private var headers: Headers
  private var start: (@Sendable (Response) -> Void)?
  private var buffer: [UInt8] = []
  private var snapshot: (any CatalogReader)?
  private var nextCheck = Instant.now
  private var rest: DownloadFile?

  fileprivate init(
    _ download: Download, for call: Call, options: APIOptions, start: @escaping @Sendable (Response) -> Void
  ) {
    cancellation = call.request.allowance.cancellation
    wholeTimeLimit = TimeLimit(.download, until: .now + .seconds(3600), cancellation: cancellation)
    readTimeout = download.isWholeCatalog ? nil : options.readTimeout
    temporaryFolder = options.temporaryFolder
    pipe = BodyPipe(revocation: call.caller.revocation) { [roomInPipe] in roomInPipe.signal() }
    encoder = call.head.acceptsGzip ? try? GzipEncoder() : nil
    headers = [
      "Content-Type": download.type, "Content-Disposition": "attachment; filename=\"\(download.fileName)\"",
      "Vary": "Accept, Accept-Encoding",
    ]
    if encoder != nil { headers.append("Content-Encoding", "gzip") }
    self.start = start
  }

  /// The time that the database has, from now, to find the next rows.
  var timeLimit: TimeLimit {
    readTimeout.map { TimeLimit(.read, until: .now + $0, cancellation: cancellation) } ?? wholeTimeLimit
  }

  /// Runs `produce`, which writes what it reads from a snapshot. Each write starts the snapshot's read timeout again.
  func reading(from reader: any CatalogReader, _ produce: () throws -> Void) rethrows {
    snapshot = reader
    defer { snapshot = nil }
    try produce()
  }

  /// A large piece is passed on in parts, so that it is not held several times over.
  func write(_ bytes: some RandomAccessCollection<UInt8>) throws {
    try wholeTimeLimit.check()
    for offset in stride(from: 0, to: bytes.count, by: Self.bufferSize) {
      buffer += bytes.dropFirst(offset).prefix(Self.bufferSize)
      if buffer.count >= Self.bufferSize { try flush(isLast: false) }
    }
    snapshot?.limitTime(to: timeLimit)
  }

  fileprivate var hasStarted: Bool { start == nil }

  fileprivate func finish() throws {
    try flush(isLast: true)
    try rest?.forEachPiece { piece in
      try wholeTimeLimit.check()
      try pipe.write(piece)
    }
    pipe.close(complete: true)
  }

  fileprivate func fail(with response: Response) {
    start.take()?(response)
    pipe.close(complete: false)
  }

  private func flush(isLast: Bool) throws {
    try wholeTimeLimit.check()
    start.take()?(Response(.ok, headers: headers, body: .stream(pipe)))
    let bytes = encoder?.encode(buffer, isLast: isLast) ?? buffer
    if rest == nil, try !waitForClient() { rest = try DownloadFile(in: temporaryFolder) }
    if let rest { try rest.append(bytes) } else { try pipe.write(bytes) }
    buffer.removeAll(keepingCapacity: true)
  }

  /// Returns `false` if the download must not wait, because its snapshot keeps a schema change waiting.
  private func waitForClient() throws -> Bool {
    while let snapshot, !pipe.hasRoom {
      if .now >= nextCheck {
        snapshot.limitTime(to: wholeTimeLimit)
        if try snapshot.keepsOthersWaiting() { return false }
        nextCheck = .now + .milliseconds(Self.checkMilliseconds)
      }
      _ = roomInPipe.wait(timeout: .now() + .milliseconds(Self.checkMilliseconds))
    }
    return true
  }
}

extension API {
  func reply(
    streaming download: Download, for call: Call, _ produce: @escaping @Sendable (ResponseStream) throws -> Void
  ) -> Reply {
    let start = Reply.deferred { [self] finish in
      // A connection holds the definitions of all tables, also of those that its caller cannot see.
      let isStarted = downloads.start(download, in: store.schema) { [self] in
        let stream = ResponseStream(download, for: call, options: options, start: { finish(.ready($0)) })
        do {
          try produce(stream)
          try stream.finish()
        } catch is BodyPipe.Cancelled {
          // The client has gone, so there is nobody to tell.
        } catch {
          // Once the head is sent, the client can no longer be told the cause.
          if stream.hasStarted, !call.request.allowance.cancellation.isCancelled, let problem = Problem(error) {
            options.logError("the download of \(download.fileName) was cut off. \(problem.detail)")
          }
          stream.fail(with: response(for: error))
        }
      }
      guard !isStarted else { return }
      let limit = downloads.limit(for: store.schema)
      finish(.ready(Problem(.busy, "\(limit) downloads are under way already. Try again shortly.").response))
    }
    // Starting a thread waits for a lock that busy threads hold, so it is not done on an event loop.
    return .offloaded(.brief) { _ in start }
  }
}
