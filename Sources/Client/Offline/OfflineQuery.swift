import MarqueeClient

/// The results of a query on the copy, first as they are and then each time that they differ.
///
///     for try await diary in catalog.live(Viewing.query.including(\.film)) { show(diary) }
public struct OfflineQuery<Record: CatalogValue>: AsyncSequence, Sendable {
  public struct AsyncIterator: AsyncIteratorProtocol {
    fileprivate let live: OfflineQuery
    fileprivate var results: [Record]?
    fileprivate var changes: AsyncStream<Void>.Iterator?

    public mutating func next() async throws -> [Record]? {
      if changes == nil { changes = await live.catalog.recordChanges().makeAsyncIterator() }
      while await changes?.next() != nil {
        let fetched = try await live.catalog.snapshot(of: live.query)
        guard fetched != results else { continue }
        results = fetched
        return fetched
      }
      return nil
    }
  }

  fileprivate let catalog: OfflineCatalog
  fileprivate let query: RecordQuery<Record>

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(live: self) }
}

extension OfflineCatalog {
  /// Gives a query's results, and gives them again after each save or sync that changes them. They are empty while
  /// there is no copy, as after signing out. It ends when its task is cancelled or the catalog is closed.
  public nonisolated func live<Record>(_ query: RecordQuery<Record>) -> OfflineQuery<Record> {
    OfflineQuery(catalog: self, query: query)
  }

  fileprivate func snapshot<Record>(of query: RecordQuery<Record>) throws -> [Record] {
    guard !isClosed, try file.value(of: .shown) != nil else { return [] }
    return try fetch(query)
  }
}
