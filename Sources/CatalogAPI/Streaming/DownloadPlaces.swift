import Synchronization

/// Counts the downloads under way. Each holds a thread, a connection to the database and a snapshot.
final class DownloadPlaces: Sendable {
  /// A download's place, which is given back when this is released.
  final class Place: Sendable {
    private let giveBack: @Sendable () -> Void

    fileprivate init(giveBack: @escaping @Sendable () -> Void) { self.giveBack = giveBack }

    deinit { giveBack() }
  }

  private struct Taken {
    var sharedCount = 0
    /// The file names of the downloads that are in a place of their own.
    var ownPlaces: Set<String> = []
  }

  let limit: Int
  private let taken = Mutex(Taken())

  init(limit: Int) { self.limit = limit }

  var count: Int { taken.withLock { $0.sharedCount + $0.ownPlaces.count } }

  /// Returns `nil` when every place that the download may use is taken.
  func take(for download: Download) -> Place? {
    taken.withLock { taken in
      if download.isWholeCatalog, taken.ownPlaces.insert(download.fileName).inserted {
        return Place { self.taken.withLock { _ = $0.ownPlaces.remove(download.fileName) } }
      }
      guard taken.sharedCount < limit else { return nil }
      taken.sharedCount += 1
      return Place { self.taken.withLock { $0.sharedCount -= 1 } }
    }
  }
}
