import MarqueeModel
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

  /// Each connection to SQLite holds its own copy of the tables' definitions, which is many megabytes for a schema
  /// that is near its limits. A schema with more fields and relationships than this therefore gets fewer places.
  private static let largestOrdinarySchema = 2000
  private static let limitForLargeSchema = 8

  private let usualLimit: Int
  private let taken = Mutex(Taken())

  init(limit: Int) { usualLimit = limit }

  func limit(for schema: Schema) -> Int {
    let fieldCounts = schema.allResources.map(\.fields.count) + schema.junctions.map(\.fields.count)
    let isLarge = fieldCounts.reduce(0, +) + schema.relationships.count > Self.largestOrdinarySchema
    return isLarge ? min(usualLimit, Self.limitForLargeSchema) : usualLimit
  }

  var count: Int { taken.withLock { $0.sharedCount + $0.ownPlaces.count } }

  /// Returns `nil` when every place that the download may use is taken.
  func take(for download: Download, in schema: Schema) -> Place? {
    let limit = limit(for: schema)
    return taken.withLock { taken in
      if download.isWholeCatalog, taken.ownPlaces.insert(download.fileName).inserted {
        return Place { self.taken.withLock { _ = $0.ownPlaces.remove(download.fileName) } }
      }
      guard taken.sharedCount < limit else { return nil }
      taken.sharedCount += 1
      return Place { self.taken.withLock { $0.sharedCount -= 1 } }
    }
  }
}
