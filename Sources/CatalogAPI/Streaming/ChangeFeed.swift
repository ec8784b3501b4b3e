import Catalog
import Foundation
import HTTP
import JSON

/// Sends changes to every open event stream, from one thread.
///
/// A follower is only a position in the stored feed. One that reads slowly falls behind at no cost to anyone, until
/// the server drops its stalled connection. Followers at the same position share one read.
///
/// Unchecked because `condition` guards every mutable property.
final class ChangeFeed: @unchecked Sendable {
  static let mediaType = "text/event-stream"
  private static let batchSize = 200

  private struct Place: Hashable {
    var position: Int
    let narrowing: Change.Narrowing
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

  func follow(after position: Int, narrowedTo narrowing: Change.Narrowing) throws -> Response {
    let pipe = BodyPipe { [weak self] in self?.wake() }
    try pipe.write(Array(": following from \(position)\n\n".utf8))
    try condition.withLock {
      guard !isStopped else { throw CatalogError.stopping }
      newcomers.append(Follower(pipe: pipe, place: Place(position: position, narrowing: narrowing)))
      if !isRunning { Thread.detachNewThread { self.run() } }
      isRunning = true
    }
    wake()
    // nginx would otherwise hold events back until its buffer is full.
    let headers: Headers = ["Content-Type": Self.mediaType, "Cache-Control": "no-cache", "X-Accel-Buffering": "no"]
    return Response(.ok, headers: headers, body: .stream(pipe))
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
    var nextBeat = ContinuousClock.now + heartbeat
    while waitForWork(until: nextBeat, followers: &followers) {
      deliver(to: &followers)
      guard .now >= nextBeat else { continue }
      nextBeat = .now + heartbeat
      for follower in followers where follower.pipe.hasRoom { try? follower.pipe.write(Array(":\n\n".utf8)) }
    }
    for follower in followers { follower.pipe.close(complete: true) }
  }

  private func waitForWork(until deadline: ContinuousClock.Instant, followers: inout [Follower]) -> Bool {
    condition.withLock {
      followerCount = followers.count
      if !hasWork { _ = condition.wait(until: Date(timeIntervalSinceNow: (deadline - .now) / .seconds(1))) }
      followers += newcomers
      (followerCount, newcomers, hasWork) = (followers.count, [], false)
      return !isStopped
    }
  }

  private func deliver(to followers: inout [Follower]) {
    var batches: [Place: Result<(events: [UInt8], page: ChangePage), any Error>] = [:]
    followers = followers.compactMap { follower in
      guard !follower.pipe.isCancelled else { return nil }
      guard follower.pipe.hasRoom else { return follower }
      let batch = batches[follower.place] ?? Result { try read(from: follower.place) }
      batches[follower.place] = batch
      guard let (events, page) = try? batch.get(), (try? follower.pipe.write(events)) != nil else {
        // The client reconnects, and is then told what is wrong.
        follower.pipe.close(complete: false)
        return nil
      }
      if page.hasMore { wake() }
      return Follower(pipe: follower.pipe, place: Place(position: page.end, narrowing: follower.place.narrowing))
    }
  }

  private func read(from place: Place) throws -> (events: [UInt8], page: ChangePage) {
    let page = try store.read(within: ReadBudget(deadline: .now + .seconds(30))) {
      try ChangePage(after: place.position, narrowedTo: place.narrowing, limit: Self.batchSize, in: $0)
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
