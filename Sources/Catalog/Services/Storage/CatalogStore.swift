import Dispatch
import MarqueeBudgets
import MarqueeModel
import Synchronization

/// A catalog's database, shared by all threads. Reads run on the caller's thread, and writes on a thread of their own.
///
///     let total = try store.read(as: .owner, within: .unlimited) { try $0.count(Selection(films)) }
///     try store.writeAndWait(as: WriteContext(by: .owner, request: "delete film 1")) { try $0.delete(films, ids: [1]) }
package protocol CatalogStore: AnyObject, Sendable {
  /// The newest schema that this process has seen. Each read and write finds out for itself which one is in force.
  var schema: Schema { get }
  /// Whether a small read is quick enough for an event loop, which it is not across a network.
  var readsAreLocal: Bool { get }
  var waitingWrites: Int { get }
  /// A number that stays the same only while nothing is committed. It is `nil` during a commit, and always if other
  /// processes may commit.
  var epoch: Int? { get }

  /// Runs `body` on one snapshot, on the calling thread.
  /// - Parameter expected: The schema that the request was decoded with, if it was. With another, `SchemaChanged` is
  ///   thrown.
  func read<Result>(
    as viewer: Viewer, within budget: ReadBudget, expecting expected: Schema?,
    _ body: (any CatalogReader) throws -> Result
  ) throws -> Result

  /// Throws if it is known that writes would fail at the moment. It does not block.
  func checkIsWritable() throws

  /// Queues a write. It is all or nothing, and its `completion` is called once the outcome is on disk.
  func submit(_ write: Write)

  /// Calls `observer`, on any thread, whenever there may be new changes.
  func observeCommits(_ observer: @escaping @Sendable () -> Void)
}

/// The catalog has another schema than the one that a request was decoded with. The request has done nothing yet.
package struct SchemaChanged: Error {
  package init() {}
}

/// How much a read may cost.
package struct ReadBudget: Sendable {
  package enum Extent: Sendable {
    /// One statement, which is a snapshot by itself.
    case oneRecord
    case ordinary
    /// It streams, and its memory must not grow with the catalog.
    case scan
  }

  package static let unlimited = ReadBudget(time: .none)

  package let time: TimeLimit
  /// A read of more records fails as if it had run out of time.
  package let records: Int
  package let extent: Extent
  /// Where the memory of the answer is reserved.
  package let memory: MemoryBudget

  package init(time: TimeLimit, records: Int = .max, extent: Extent = .ordinary, memory: MemoryBudget = .unlimited) {
    self.time = time
    self.memory = memory
    self.records = records
    self.extent = extent
  }
}

package struct Write: Sendable {
  package enum Mode: Sendable {
    /// Committed together with other writes that are waiting.
    case small
    /// It may be slow, so it joins no group of others, and small writes overtake it when the writer is behind.
    case large
    /// In a transaction of its own, because it is long.
    case alone
  }

  package struct Limits: Sendable {
    /// How long it may hold the writer.
    package let time: Duration?
    /// How much of that time all of its queries together may take.
    package let readTime: Duration?
    package let answerMemory: MemoryBudget

    package init(time: Duration? = nil, readTime: Duration? = nil, answerMemory: MemoryBudget = .unlimited) {
      self.time = time
      self.readTime = readTime
      self.answerMemory = answerMemory
    }
  }

  package let mode: Mode
  package let viewer: Viewer
  /// The schema that the request was decoded with, if it was. With another, it fails with `SchemaChanged`.
  package let expectedSchema: Schema?
  package let limits: Limits
  /// A dry run is done in full and then undone.
  package let isDryRun: Bool
  package let body: @Sendable (any CatalogWriter) throws -> Void
  package let completion: @Sendable ((any Error)?) -> Void
}

extension CatalogStore {
  package func read<Result>(as viewer: Viewer, within budget: ReadBudget, _ body: (any CatalogReader) throws -> Result)
    throws -> Result
  {
    try read(as: viewer, within: budget, expecting: nil, body)
  }

  /// Runs `body` as one request: in a transaction, with the catalog's rules checked at its end.
  package func write<Value: Sendable>(
    _ mode: Write.Mode = .small, as context: WriteContext, within limits: Write.Limits = Write.Limits(),
    expecting schema: Schema? = nil,
    isDryRun: Bool = false,
    _ body: @escaping @Sendable (UnitOfWork) throws -> Value,
    completion: @escaping @Sendable (Result<Value, any Error>) -> Void
  ) {
    let outcome = Mutex<Value?>(nil)
    submit(
      Write(mode: mode, viewer: context.viewer, expectedSchema: schema, limits: limits, isDryRun: isDryRun) { store in
        let work = try UnitOfWork(store, context: context)
        let value = try body(work)
        try work.close()
        outcome.withLock { $0 = value }
      } completion: { error in
        guard error == nil, let value = outcome.withLock({ $0.take() }) else {
          return completion(.failure(error ?? CancellationError()))
        }
        completion(.success(value))
      })
  }

  /// The same, blocking the calling thread until the write is done.
  package func writeAndWait<Value: Sendable>(
    _ mode: Write.Mode = .small, as context: WriteContext, within limits: Write.Limits = Write.Limits(),
    expecting schema: Schema? = nil, isDryRun: Bool = false, _ body: @escaping @Sendable (UnitOfWork) throws -> Value
  ) throws -> Value {
    let outcome = Mutex<Result<Value, any Error>>(.failure(CancellationError()))
    let done = DispatchSemaphore(value: 0)
    write(mode, as: context, within: limits, expecting: schema, isDryRun: isDryRun, body) { result in
      outcome.withLock { $0 = result }
      done.signal()
    }
    done.wait()
    return try outcome.withLock { $0 }.get()
  }
}
