import Foundation
import MarqueeClient

/// Syncs by itself: after each save, and whenever the server's feed announces a change.
extension OfflineCatalog {
  /// The least time between two syncs, so that a run of saves or changes is dealt with at once.
  private static let pause = Duration.milliseconds(100)
  private static let firstWait = Duration.seconds(1)
  private static let longestWait = Duration.seconds(60)

  func startSyncing() {
    guard syncsAutomatically, following == nil, let token = try? file.value(of: .account)?.token else { return }
    following = Task {
      var wait = Self.firstWait
      while !Task.isCancelled {
        let start = ContinuousClock.now
        // The waits differ, so that all devices do not come back at the same moment.
        let pause = wait * Double.random(in: 0.5...1)
        if await !follow(with: server.using(key: token), lingering: pause), !Task.isCancelled {
          let waiting = Task { _ = try? await Task.sleep(for: pause) }
          backingOff = waiting
          await waiting.value
        }
        wait = .now - start > Self.longestWait * 2 ? Self.firstWait : min(wait * 2, Self.longestWait)
      }
    }
  }

  func stopSyncing() {
    following.take()?.cancel()
    backingOff?.cancel()
    for turn in turns.values { turn.cancel() }
  }

  /// Returns `false` when a sync fails. Without the feed it goes on syncing saves for a while, and then returns `true`.
  private func follow(with client: Client, lingering: Duration) async -> Bool {
    let (reasons, continuation) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
    reasonsToSync = continuation
    // The feed is followed from before the first sync, so that no change falls between the two.
    let changes = try? await client.changes()
    let listening = Task {
      if let changes { for await _ in changes { continuation.yield() } }
      try? await Task.sleep(for: lingering)
      continuation.finish()
    }
    defer { listening.cancel() }
    guard (try? await sync()) != nil else { return false }
    for await _ in reasons {
      guard (try? await Task.sleep(for: Self.pause)) != nil, (try? await sync()) != nil else { return false }
    }
    return true
  }
}
