import MarqueeJSON

/// A run of the feed.
package struct ChangePage: Sendable {
  private static let mostReads = 100

  /// The position from which to go on.
  package let end: Int
  /// The position that the page follows.
  package let start: Int
  package let changes: [Change]
  package let hasMore: Bool
  /// The newest `seq` in the catalog, whatever the filter.
  package let latest: Int

  /// - Parameter position: `nil` for the oldest change that is kept.
  package init(
    after position: Int?, matching filter: ChangeFilter, limit: Int, byteLimit: Int,
    in store: any CatalogReader
  )
    throws
  {
    latest = try store.value(of: .lastChange)
    let earliest = try store.value(of: .forgottenChange)
    let position = position ?? earliest
    if position > latest, store.mayLag {
      throw CatalogError(.unavailable, "The database has not caught up with this position yet. Try again shortly.")
    }
    guard position >= earliest, position <= latest else {
      throw CatalogError(
        .changesExpired,
        "The feed cannot go on from \(position): that is \(position > latest ? "ahead of it" : "older than what it keeps"), or from before a restore. "
          + "Read everything afresh, then follow from \(latest).",
        facts: ["latest": JSONValue(latest)])
    }
    start = position
    var shown: [Change] = []
    var read = (end: position, hasMore: true)
    // Entries about hidden parts are left out here, so it can take several reads to fill the page.
    for _ in 0..<Self.mostReads where read.hasMore {
      let found = try store.changes(after: read.end, matching: filter, limit: limit, byteLimit: byteLimit)
      let seen = try found.changes.compactMap { try $0.seen(in: store) }
      shown += seen
      read = (found.changes.last?.seq ?? read.end, found.hasMore)
      if shown.count >= limit || shown.reduce(0, { $0 + $1.byteCount }) >= byteLimit
        || seen.count == found.changes.count
      {
        break
      }
    }
    changes = try ChangeNamer.naming(Array(shown.prefix(limit)), in: store)
    hasMore = read.hasMore || shown.count > limit
    end = shown.count > limit ? shown[limit - 1].seq : read.hasMore ? read.end : latest
  }
}
