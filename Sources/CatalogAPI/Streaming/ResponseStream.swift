import Budgets
import Catalog
import Gzip
import HTTP

/// What a streamed answer is.
struct Download: Sendable {
  static let linesType = "application/x-ndjson"

  let type: String
  let fileName: String
  /// Whether one such download can always start, however many others are under way.
  var hasOwnPlace = false
}

/// The body of a download, written from a thread of its own. Writing waits while the client is behind.
///
/// The head is sent with the first full buffer, so that an early failure is still a problem with its own status.
final class ResponseStream {
  private static let bufferSize = 48 * 1024

  /// A slow client must not hold a snapshot for ever, because the write-ahead log grows behind it.
  let timeLimit: TimeLimit
  private let pipe: BodyPipe
  private let encoder: GzipEncoder?
  private var headers: Headers
  private var start: (@Sendable (Response) -> Void)?
  private var buffer: [UInt8] = []

  fileprivate init(_ download: Download, for call: Call, start: @escaping @Sendable (Response) -> Void) {
    timeLimit = TimeLimit(.read, until: .now + .seconds(3600), cancellation: call.request.allowance.cancellation)
    pipe = BodyPipe(revocation: call.caller.revocation)
    encoder = Presentation(call.request).acceptsGzip ? try? GzipEncoder() : nil
    headers = [
      "Content-Type": download.type, "Content-Disposition": "attachment; filename=\"\(download.fileName)\"",
      "Vary": "Accept, Accept-Encoding",
    ]
    if encoder != nil { headers.append("Content-Encoding", "gzip") }
    self.start = start
  }

  /// A large piece is passed on in parts, so that it is not held several times over.
  func write(_ bytes: some RandomAccessCollection<UInt8>) throws {
    for offset in stride(from: 0, to: bytes.count, by: Self.bufferSize) {
      buffer += bytes.dropFirst(offset).prefix(Self.bufferSize)
      if buffer.count >= Self.bufferSize { try flush(isLast: false) }
    }
  }

  fileprivate func flush(isLast: Bool) throws {
    try timeLimit.check()
    start.take()?(Response(.ok, headers: headers, body: .stream(pipe)))
    try pipe.write(encoder?.encode(buffer, isLast: isLast) ?? buffer)
    buffer.removeAll(keepingCapacity: true)
    if isLast { pipe.close(complete: true) }
  }

  fileprivate func fail(with response: Response) {
    start.take()?(response)
    pipe.close(complete: false)
  }
}

extension API {
  func reply(
    streaming download: Download, for call: Call, _ produce: @escaping @Sendable (ResponseStream) throws -> Void
  ) -> Reply {
    let start = Reply.deferred { [self] finish in
      guard let place = downloads.take(for: download) else {
        return finish(
          .ready(Problem(.busy, "\(downloads.limit) downloads are under way already. Try again shortly.").response))
      }
      BackgroundThread.start { [self] in
        defer { withExtendedLifetime(place) {} }
        let stream = ResponseStream(download, for: call, start: { finish(.ready($0)) })
        do {
          try produce(stream)
          try stream.flush(isLast: true)
        } catch {
          if !(error is BodyPipe.Cancelled) { stream.fail(with: response(for: error)) }
        }
      }
    }
    // Starting a thread waits for a lock that busy threads hold, so it is not done on an event loop.
    return .offloaded(.brief) { _ in start }
  }
}
