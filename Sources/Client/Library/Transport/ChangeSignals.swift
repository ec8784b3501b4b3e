import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

extension Client {
  /// Signals whenever the catalog has changed since this call, and ends when the connection does.
  ///
  /// - Parameter resources: Those whose changes count, or `nil` for all. Imports and schema changes always do.
  package func changes(to resources: Set<String>? = nil) async throws -> AsyncStream<Void> {
    struct Position: Decodable { let latest: Int }
    let (signals, continuation) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
    // The stream needs a session of its own, because on Linux a task's own delegate gets no data. The first request
    // uses that session too: on Linux, a request that opens a new connection keeps a core busy for as long as it lasts.
    var listening = self
    listening.session = URLSession(
      configuration: session.configuration, delegate: EventListener(of: resources, signalling: continuation),
      delegateQueue: nil)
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
  private struct Entry: Decodable {
    let resource: String?
  }

  private static let entryPrefix = Data("data:".utf8)

  private let resources: Set<String>?
  private let signals: AsyncStream<Void>.Continuation
  private let unfinishedLine = Locked(Data())

  init(of resources: Set<String>?, signalling signals: AsyncStream<Void>.Continuation) {
    self.resources = resources
    self.signals = signals
  }

  func urlSession(_ session: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) {
    let lines: [Data] = unfinishedLine.withLock { unfinished in
      guard let end = data.lastIndex(of: UInt8(ascii: "\n")) else {
        unfinished.append(data)
        return []
      }
      defer { unfinished = Data(data[end...]) }
      return (unfinished + data[..<end]).split(separator: UInt8(ascii: "\n"))
    }
    if lines.contains(where: isOfInterest) { signals.yield() }
  }

  /// An entry that cannot be read counts, because a needless fetch is better than stale results.
  private func isOfInterest(_ line: Data) -> Bool {
    guard line.starts(with: Self.entryPrefix) else { return false }
    guard let resources else { return true }
    let entry = try? JSON.value(in: Data(line.dropFirst(Self.entryPrefix.count))) as Entry
    return entry?.resource.map(resources.contains) ?? true
  }

  /// The session ends with its last task, which is the stream.
  func urlSession(_ session: URLSession, didBecomeInvalidWithError error: (any Error)?) { signals.finish() }
}
