import MarqueeHTTP
import MarqueeModel
import Synchronization

/// Runs a limited number of downloads. Each holds a thread, a connection to the database and a snapshot.
final class DownloadPlaces: Sendable {
  private struct Taken {
    var sharedCount = 0
    /// The file names of the downloads that are in a place of their own.
    var ownPlaces: Set<String> = []
  }

  /// Each connection to SQLite holds its own copy of the tables' definitions, which is many megabytes for a schema
  /// that is near its limits. A schema with more fields and relationships than this therefore gets fewer places.
  private static let largestOrdinarySchema = 2000
  private static let limitForLargeSchema = 8

  /// One export and one backup.
  private static let ownPlaceCount = 2

  private let usualLimit: Int
  /// The threads are kept. Each has a heap that outlives it, and on a busy machine threads end more slowly than new ones
  /// start, so a thread for each download would leave far more heaps than there are places.
  private let threads: WorkerPool
  private let taken = Mutex(Taken())

  init(limit: Int) {
    usualLimit = limit
    threads = WorkerPool(threads: limit + Self.ownPlaceCount, queueLimit: .max)
  }

  deinit { threads.stop() }

  func limit(for schema: Schema) -> Int {
    let fieldCounts = schema.allResources.map(\.fields.count) + schema.junctions.map(\.fields.count)
    let isLarge = fieldCounts.reduce(0, +) + schema.relationships.count > Self.largestOrdinarySchema
    return isLarge ? min(usualLimit, Self.limitForLargeSchema) : usualLimit
  }

  var count: Int { taken.withLock { $0.sharedCount + $0.ownPlaces.count } }

  /// Returns `false`, without running `work`, when every place that the download may use is taken.
  func start(_ download: Download, in schema: Schema, _ work: @escaping @Sendable () -> Void) -> Bool {
    guard let giveBack = takePlace(for: download, in: schema) else { return false }
    // Only brief work may use every thread of a pool, and each place needs one.
    return threads.submit(.brief) { _ in
      work()
      giveBack()
    }
  }

  /// Returns the function that gives the place back.
  private func takePlace(for download: Download, in schema: Schema) -> (@Sendable () -> Void)? {
    let limit = limit(for: schema)
    return taken.withLock { taken in
      if download.isWholeCatalog, taken.ownPlaces.insert(download.fileName).inserted {
        return { self.taken.withLock { _ = $0.ownPlaces.remove(download.fileName) } }
      }
      guard taken.sharedCount < limit else { return nil }
      taken.sharedCount += 1
      return { self.taken.withLock { $0.sharedCount -= 1 } }
    }
  }
}
