import Foundation

/// The results of a query, first as they are and then each time that they differ.
///
///     for try await films in catalog.live(Film.query.limit(50)) { show(films) }
public struct LiveQuery<Record: CatalogValue>: AsyncSequence, Sendable {
  public struct AsyncIterator: AsyncIteratorProtocol {
    /// The least time between two fetches, so that a steady flow of changes does not keep the server busy.
    private static var pause: Duration { .milliseconds(100) }

    fileprivate let live: LiveQuery
    fileprivate var results: [Record]?
    fileprivate var changes: AsyncStream<Void>.Iterator?

    public mutating func next() async throws -> [Record]? {
      while !Task.isCancelled {
        do {
          let fetched = try await fetchWhenDue()
          guard fetched != results else { continue }
          results = fetched
          return fetched
        } catch  where Task.isCancelled {
          break
        } catch  where results != nil && Client.mayPass(error) {
          // The results may be stale, so the next round fetches without waiting for a change.
          changes = nil
        }
      }
      return nil
    }

    private mutating func fetchWhenDue() async throws -> [Record] {
      if await changes?.next() != nil {
        try await Task.sleep(for: Self.pause)
      } else {
        // The stream starts afresh, from before the fetch. That serves a restart, a restore and a 410 alike.
        if results != nil { try await Task.sleep(for: .milliseconds(.random(in: 500...1500))) }
        changes = try await live.client.changes(to: live.query.resourcesRead).makeAsyncIterator()
      }
      return try await live.client.fetch(live.query)
    }
  }

  fileprivate let client: Client
  fileprivate let query: RecordQuery<Record>

  public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(live: self) }
}

extension Client {
  /// Gives a query's results, and gives them again whenever they have changed, until its task is cancelled.
  ///
  /// Once it has given results, it outlasts any loss of the server. It throws only if the server refuses the query.
  public func live<Record>(_ query: RecordQuery<Record>) -> LiveQuery<Record> { LiveQuery(client: self, query: query) }
}
