import Foundation
import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

/// Sends changes to every open event stream, from one thread.
///
/// A follower is only a position in the stored feed. One that reads slowly falls behind at no cost to anyone, until
/// the server drops its stalled connection. Followers with the same viewer and position share one read.
///
/// Unchecked because `condition` guards every mutable property.
final class ChangeFeed: @unchecked Sendable {
  static let mediaType = "text/event-stream"
  private static let batchSize = 200
  private static let batchBytes = 64 * 1024
  /// How soon a delivery is tried again when the database is away or there is no memory for it.
  private static let retryDelay = Duration.seconds(1)
  /// `X-Accel-Buffering` keeps nginx from holding events back until its buffer is full.
  private static let headers: Headers = [
    "Content-Type": mediaType, "Cache-Control": "private, no-cache", "X-Accel-Buffering": "no",
  ]

  /// A stream that ends at once. After a 503 a browser's `EventSource` would never connect again.
  static let retryLater = Response(
    .ok, headers: headers, body: .bytes(Bytes(Array(": the catalog is unavailable\nretry: 2000\n\n".utf8))))

  private struct Place: Hashable {
    var position: Int
    let filter: ChangeFilter
    let viewer: Viewer
  }

  private struct Follower {
    let pipe: BodyPipe
    var place: Place
  }

  private let store: any CatalogStore
  private let heartbeat: Duration
  private let condition = NSCondition()
  private var newcomers: [Follower] = []
  private var followerCount = 0
  private var hasWork = false
  private var isRunning = false
  private var isStopped = false

  init(store: any CatalogStore, heartbeat: Duration) {
    self.store = store
    self.heartbeat = heartbeat
    store.observeCommits { [weak self] in self?.wake() }
  }

  var streamCount: Int { condition.withLock { followerCount + newcomers.count } }

  func follow(after position: Int, matching filter: ChangeFilter, for call: Call) throws -> Response {
    let pipe = BodyPipe(revocation: call.caller.revocation, budget: call.request.allowance.answerMemory) {
      [weak self] in self?.wake()
    }
    try pipe.write(Array(": following from \(position)\n\n".utf8))
    try condition.withLock {
      guard !isStopped else { throw CatalogError.stopping }
      let place = Place(position: position, filter: filter, viewer: call.caller.viewer)
      newcomers.append(Follower(pipe: pipe, place: place))
      if !isRunning { Threads.start { self.run() } }
      isRunning = true
    }
    wake()
    return Response(.ok, headers: Self.headers, body: .stream(pipe))
  }

  func stop() {
    condition.withLock { isStopped = true }
    wake()
  }

  private func wake() {
    condition.withLock {
      hasWork = true
      condition.signal()
    }
  }

  private func run() {
    var followers: [Follower] = []
    var nextBeat = Instant.now + heartbeat
    var mustRetry = false
    while waitForWork(until: mustRetry ? min(nextBeat, .now + Self.retryDelay) : nextBeat, followers: &followers) {
      mustRetry = !deliver(to: &followers)
      guard .now >= nextBeat else { continue }
      nextBeat = .now + heartbeat
      for follower in followers { _ = follower.pipe.offer(Array(":\n\n".utf8)) }
    }
    for follower in followers { follower.pipe.close(complete: true) }
  }

  private func waitForWork(until deadline: Instant, followers: inout [Follower]) -> Bool {
    condition.withLock {
      followerCount = followers.count
      if !hasWork { _ = condition.wait(until: Date(timeIntervalSinceNow: (deadline - .now) / .seconds(1))) }
      followers += newcomers
      followerCount = followers.count
      newcomers = []
      hasWork = false
      return !isStopped
    }
  }

  /// Returns `false` if some delivery has to be tried again.
  private func deliver(to followers: inout [Follower]) -> Bool {
    var isComplete = true
    var isDatabaseAway = false
    followers.removeAll(where: \.pipe.isCancelled)
    let ready = followers.indices.filter { followers[$0].pipe.hasRoom }
    for (place, indices) in Dictionary(grouping: ready, by: { followers[$0].place }) where !isDatabaseAway {
      do {
        let (events, page) = try read(from: place)
        for index in indices {
          if followers[index].pipe.offer(events) {
            followers[index].place.position = page.end
            if page.hasMore { wake() }
          } else {
            isComplete = false
          }
        }
      } catch let error as CatalogError where [.unavailable, .busy, .readTimedOut].contains(error.kind) {
        isDatabaseAway = true
      } catch {
        // The client reconnects, and is then told what is wrong.
        for index in indices { followers[index].pipe.close(complete: false) }
      }
    }
    followers.removeAll(where: \.pipe.isClosed)
    return isComplete && !isDatabaseAway
  }

  private func read(from place: Place) throws -> (events: [UInt8], page: ChangePage) {
    let page = try store.read(as: place.viewer, within: ReadBudget(time: TimeLimit(.read, until: .now + .seconds(30))))
    {
      try ChangePage(
        after: place.position, matching: place.filter, limit: Self.batchSize,
        byteLimit: Self.batchBytes, in: $0)
    }
    var events: [UInt8] = []
    var json = JSONWriter()
    for change in page.changes {
      json.removeAll()
      json.change(change)
      events += Array("id: \(change.seq)\ndata: ".utf8) + json.bytes + Array("\n\n".utf8)
    }
    return (events, page)
  }
}
