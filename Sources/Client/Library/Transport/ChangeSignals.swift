import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

extension Client {
  /// Signals whenever the catalog has changed since this call, and ends when the connection does.
  ///
  /// Every entry of the feed counts, because a change to one resource can change the counts and includes of another.
  package func changes() async throws -> AsyncStream<Void> {
    struct Position: Decodable { let latest: Int }
    let (signals, continuation) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
    // The stream needs a session of its own, because on Linux a task's own delegate gets no data. The first request
    // uses that session too: on Linux, a request that opens a new connection keeps a core busy for as long as it lasts.
    var listening = self
    listening.session = URLSession(
      configuration: session.configuration, delegate: EventListener(continuation), delegateQueue: nil)
    defer { listening.session.finishTasksAndInvalidate() }
    let position: Position = try await listening.read(CatalogRequest("GET", "/v1/changes", ["limit": "1"]))
    var request = try urlRequest(for: CatalogRequest("GET", "/v1/changes", ["after": String(position.latest)]))
    request.setValue("text/event-stream", forHTTPHeaderField: "Accept")
    // The server sends a comment every 15 seconds, so a longer silence means that the connection is dead.
    request.timeoutInterval = 40
    let task = listening.session.dataTask(with: request)
    continuation.onTermination = { _ in task.cancel() }
    task.resume()
    return signals
  }
}

/// Reads an event stream. It is a delegate because URLSession has no `bytes(for:)` on Linux.
private final class EventListener: NSObject, URLSessionDataDelegate {
  private let signals: AsyncStream<Void>.Continuation

  init(_ signals: AsyncStream<Void>.Continuation) { self.signals = signals }

  func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
    // Lines that start with a colon only keep the connection open.
    if data.split(separator: UInt8(ascii: "\n")).contains(where: { $0.first != UInt8(ascii: ":") }) { signals.yield() }
  }

  /// The session ends with its last task, which is the stream.
  func urlSession(_ session: URLSession, didBecomeInvalidWithError error: (any Error)?) { signals.finish() }
}
