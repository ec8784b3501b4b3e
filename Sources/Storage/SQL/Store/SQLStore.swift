import Foundation
import MarqueeBudgets
import MarqueeModel
import MarqueeServices

/// A catalog in a SQL database: a pool of readers, and one thread that makes every write.
/// `CatalogStore` has an example.
///
/// Unchecked because `lock` guards `observers`, and `writer` belongs to the writing thread.
package final class SQLStore: CatalogStore, @unchecked Sendable {
  private let database: any Database
  private let schemas: SchemaCache
  private let readers: ReaderPool
  private let queue: WriteQueue
  private let ticker = Ticker()
  private let writing = DispatchGroup()
  private let stopping = Cancellation()
  private let lock = NSLock()
  private var observers: [@Sendable () -> Void] = []
  private var writer: SQLWriter?

  /// - Parameters:
  ///   - schema: The built-in one, to which the catalog's own declarations are added.
  ///   - waitLimit: How long a write waits for its turn. By default it outlasts another write's slow queries.
  package init(_ database: any Database, schema: Schema, isWritable: Bool, waitLimit: Duration = .seconds(15)) throws {
    self.database = database
    schemas = SchemaCache(startingWith: schema, isLocal: database.isLocal)
    readers = ReaderPool(database, schemas: schemas, keepsSnapshots: database.isLocal && isWritable)
    // The first read loads the catalog's own declarations.
    try readers.read(as: .server, within: .unlimited, expecting: nil) { _ in }
    queue = WriteQueue(waitLimit: waitLimit)
    ticker.start(everyMilliseconds: 250) { [queue, readers] in
      queue.failOverdue()
      readers.dropSnapshots()
      return true
    }
    guard isWritable else {
      queue.close()
      return
    }
    do {
      writer = SQLWriter(try database.connect(as: .writer), schemas: schemas)
    } catch let error as CatalogError where error.kind == .unavailable {
      // A database that takes no writes for now can still be read. Each write tries to connect again.
    }
    database.watchCommits { [weak self] in self?.announceCommit() }
    writing.runOnThread {
      while let write = self.queue.next() {
        var authors = [write.viewer]
        let duration = ContinuousClock().measure {
          self.commit(write) {
            let next = self.queue.nextInGroup()
            if let next { authors.append(next.viewer) }
            return next
          }
        }
        if duration > .milliseconds(100) { self.queue.letSmallWritesOvertake() }
        if duration > .milliseconds(20) { self.queue.letOthersOvertake(authors) }
      }
      self.writer = nil
    }
  }

  package var schema: Schema { schemas.tables.schema }
  package var readsAreLocal: Bool { database.isLocal }
  package var waitingWrites: Int { queue.count }
  package var epoch: Int? { readers.steadyEpoch }

  package func read<Result>(
    as viewer: Viewer, within budget: ReadBudget, expecting expected: Schema?,
    _ body: (any CatalogReader) throws -> Result
  ) throws -> Result {
    try readers.read(as: viewer, within: budget, expecting: expected, body)
  }

  package func checkIsWritable() throws { try database.checkIsWritable() }

  package func submit(_ write: Write) { queue.add(write) }

  package func observeCommits(_ observer: @escaping @Sendable () -> Void) {
    lock.withLock { observers.append(observer) }
  }

  /// Tells the observers that there may be new changes.
  private func announceCommit() {
    for observer in lock.withLock({ observers }) { observer() }
  }

  /// Undoes the write under way, fails those that wait, and closes the database.
  ///
  /// It closes the readers first, so that the writer makes the last checkpoint. A write that does not stop in time is
  /// rolled back when the process exits.
  package func close() {
    stopping.cancel()
    ticker.stop()
    readers.close()
    queue.close()
    _ = writing.wait(timeout: .now() + 1.5)
    database.close()
  }

  private func commit(_ first: Write, then next: () -> Write?) {
    if writer?.idleConnection.isUsable == false { writer = nil }
    var group: CommitGroup
    do {
      let current = try writer ?? SQLWriter(database.connect(as: .writer), schemas: schemas)
      writer = current
      group = CommitGroup(with: current, readers: readers, schemas: schemas, stopping: stopping)
    } catch {
      return first.completion(error)
    }
    do {
      try group.run(first, then: next)
    } catch let error as CatalogError where error.kind == .storageFull && group.outcomes.count > 1 {
      // The disk is full, and nothing was stored. Try each write alone, because some of them may still fit.
      for (write, _) in group.outcomes { commit(write) { nil } }
      return
    } catch {
      for (write, _) in group.outcomes { write.completion(error) }
      return
    }
    for (write, error) in group.outcomes { write.completion(error) }
    if group.hasChanges { announceCommit() }
  }
}
