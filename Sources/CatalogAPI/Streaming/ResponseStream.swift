import Catalog
import Foundation
import Gzip
import HTTP
import Synchronization

/// What a streamed answer is.
struct Download: Sendable {
  static let linesType = "application/x-ndjson"

  let type: String
  let fileName: String
}

/// The body of a download, written from a thread of its own. Writing waits while the client is behind.
///
/// The head is sent with the first full buffer, so that an early failure is still a problem with its own status.
final class ResponseStream {
  private static let bufferSize = 48 * 1024

  /// A slow client must not hold a snapshot for ever, because the write-ahead log grows behind it.
  let deadline = ContinuousClock.now + .seconds(3600)
  private let pipe = BodyPipe()
  private let encoder: GzipEncoder?
  private var headers: Headers
  private var start: (@Sendable (Response) -> Void)?
  private var buffer: [UInt8] = []

  fileprivate init(_ download: Download, compressed: Bool, start: @escaping @Sendable (Response) -> Void) {
    encoder = compressed ? try? GzipEncoder() : nil
    headers = [
      "Content-Type": download.type, "Content-Disposition": "attachment; filename=\"\(download.fileName)\"",
      "Vary": "Accept, Accept-Encoding",
    ]
    if encoder != nil { headers.append("Content-Encoding", "gzip") }
    self.start = start
  }

  func write(_ bytes: [UInt8]) throws {
    buffer += bytes
    if buffer.count >= Self.bufferSize { try flush(isLast: false) }
  }

  fileprivate func flush(isLast: Bool) throws {
    guard .now < deadline else { throw CatalogError.readTimedOut }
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
    streaming download: Download, for head: RequestHead, _ produce: @escaping @Sendable (ResponseStream) throws -> Void
  ) -> Reply {
    .deferred { [self] finish in
      guard downloadCount.add(1, ordering: .relaxed).newValue <= options.downloadLimit else {
        downloadCount.subtract(1, ordering: .relaxed)
        return finish(
          Problem(.busy, "\(options.downloadLimit) downloads are under way already. Try again shortly.").response)
      }
      Thread.detachNewThread { [self] in
        defer { downloadCount.subtract(1, ordering: .relaxed) }
        let stream = ResponseStream(download, compressed: Presentation(head).acceptsGzip, start: finish)
        do {
          try produce(stream)
          try stream.flush(isLast: true)
        } catch {
          if !(error is BodyPipe.Cancelled) { stream.fail(with: response(for: error)) }
        }
      }
    }
  }
}
