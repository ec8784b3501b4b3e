import Foundation
import MarqueeClient

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// A copy of a catalog in a file on the device. It answers the client's queries and takes its writes with no network,
/// and syncs when it can. The server still judges every write.
///
///     let catalog = try await OfflineCatalog(url: url, file: file, keeping: [.all(Viewing.self), .referenced(Film.self)])
///     try await catalog.signIn(name: "ann", password: password)
///     try await catalog.save(Viewing.create { $0.filmId = 1 })
///     let diary = try await catalog.fetch(Viewing.query.including(\.film))
public actor OfflineCatalog: RecordSource {
  let file: DeviceFile
  let wish: DeviceFile.Wish
  /// It has no key, and tries each request once.
  let server: Client
  let configuration: URLSessionConfiguration?
  let syncsAutomatically: Bool

  var connection = SyncState.Connection.idle { didSet { announce(recordsChanged: false) } }
  /// The syncs that are running or waiting, and the task that starts them by itself.
  var turns: [UUID: Task<Void, any Error>] = [:]
  var following: Task<Void, Never>?
  var reasonsToSync: AsyncStream<Void>.Continuation?
  /// The wait after a sync that has failed.
  var backingOff: Task<Void, Never>?
  private(set) var isClosed = false
  private var recordObservers: [UUID: AsyncStream<Void>.Continuation] = [:]
  private var stateObservers: [UUID: AsyncStream<SyncState>.Continuation] = [:]

  /// Opens the file, or creates it. It needs no network. Only one catalog at a time can have a file open.
  ///
  /// - Parameters:
  ///   - url: The server's address, without `/v1`.
  ///   - resources: If they or the address differ from last time, the next sync downloads the copy again.
  ///   - syncsAutomatically: Otherwise it syncs only when the app calls `sync()`.
  ///   - configuration: Settings for its connections, such as a proxy.
  public init(
    url: URL, file: URL, keeping resources: [KeptResource], syncsAutomatically: Bool = true,
    configuration: URLSessionConfiguration? = nil
  ) async throws {
    self.file = try DeviceFile(path: file.path)
    wish = DeviceFile.Wish(url: url, resources: resources.sorted { $0.name < $1.name })
    server = Client(url: url, retryLimit: 0, configuration: configuration)
    self.configuration = configuration
    self.syncsAutomatically = syncsAutomatically
    startSyncing()
  }

  /// Stops syncing, ends the live queries, and lets go of the file. Unsent writes stay in it.
  public func close() {
    stopSyncing()
    isClosed = true
    for observer in recordObservers.values { observer.finish() }
    for observer in stateObservers.values { observer.finish() }
    file.database.close()
  }

  // MARK: Reading

  public func answer(to request: CatalogRequest) throws -> Data { try read(request) }

  func read(_ request: CatalogRequest) throws -> Data {
    let tables = try shownTables()
    let aliases = Aliases(tables: tables)
    let reader = CopyReader(tables, userID: try file.value(of: .account)?.user?.id) {
      try aliases.currentID(forLocalID: $0)
    }
    var target = WriteTarget(path: request.path)
    if let id = target?.id, let resource = target?.resource {
      target?.id = try aliases.currentID(for: id, in: resource)
    }
    return try reader.answer(path: target?.path ?? request.path, parameters: request.parameters)
  }

  /// Every match, in an array. No save and no sync gets in between its pages.
  public func fetch<Element>(_ query: RecordQuery<Element>) throws -> [Element] {
    try query.allRecords(answeredBy: read)
  }

  /// The id that a record has now. One that was created offline has a negative id until it has been synced. Writes and
  /// queries go on taking that id, so an app needs this only to compare ids itself.
  public func currentID<Record: CatalogRecord>(of type: Record.Type, id: Int) throws -> Int {
    try Aliases(tables: try shownTables()).currentID(for: id, in: Record.resource)
  }

  private func shownTables() throws -> CopyTables {
    if let tables = try file.shownTables() { return tables }
    guard try file.value(of: .account) != nil else { throw Problem.signedOut }
    throw Problem(
      code: .unavailable, status: 503, description: "The copy has not been downloaded yet. Sync once first.")
  }

  // MARK: Writing

  /// Stores a write in the file, and shows it in the copy at once. It answers as the server is likely to.
  @discardableResult
  public func save<Value>(_ write: Write<Value>) throws -> Saved<Value> {
    let value = try enqueue { check in
      try check.pending(try write.request())
    } answering: { pending, effect in
      try write.decode(Value.self == Void.self ? Data() : try answer(to: pending, with: effect))
    }
    return Saved(value: value, changeset: nil)
  }

  /// Saves a refused write again, after all the others. It now overwrites the values that the copy has.
  public func retry(_ refused: RefusedWrite) throws {
    try enqueue { check in
      guard var write = try file.outbox.settleRefused(refused.id) else {
        throw Problem(code: .notFound, status: 404, description: "This write has been retried or discarded already.")
      }
      write.id = UUID().uuidString
      return try check.prepared(write, checksDelete: write.base?.keys.contains { $0 != WriteCheck.birth } == true)
    } answering: { _, _ in
    }
  }

  public func discard(_ refused: RefusedWrite) throws {
    _ = try file.outbox.settleRefused(refused.id)
    announce(recordsChanged: false)
  }

  /// Nothing is stored unless the write can be shown and answered.
  private func enqueue<Value>(
    _ prepare: (WriteCheck) throws -> PendingWrite, answering: (PendingWrite, CopyEditor.Effect) throws -> Value
  ) throws -> Value {
    let tables = try shownTables()
    guard let user = try file.value(of: .account)?.user else {
      throw Problem(
        code: .forbidden, status: 403, description: "This key has no user, and so cannot write offline. Sign in.")
    }
    let value = try file.database.transaction {
      var write = try prepare(WriteCheck(tables: tables, userID: user.id))
      if write.target.id == nil, write.localID == nil {
        write.localID = try file.changeIdentity { $0.lastLocalID -= 1 }.lastLocalID
      }
      try file.show(user, in: tables)
      let effect: CopyEditor.Effect
      do {
        effect = try CopyEditor(tables: tables, userID: user.id).apply(write)
      } catch let error as StorageError where error.reason == .malformed {
        throw Problem(
          code: .invalidBody, status: 422,
          description:
            "A value does not fit its field in the copy. Check the ids, and that the app's types are current.")
      }
      try file.outbox.add(write)
      return try answering(write, effect)
    }
    announce(recordsChanged: true)
    reasonsToSync?.yield()
    return value
  }

  private func answer(to write: PendingWrite, with effect: CopyEditor.Effect) throws -> Data {
    switch effect {
    case .record(let id): return try read(CatalogRequest("GET", "/v1/\(write.target.resource)/\(id)"))
    case .deletion(let deleted, let unlinked): return try JSON.data(of: ["deleted": deleted, "unlinked": unlinked])
    case .link:
      let id = write.body?.relatedID ?? 0
      let page: JSON = try JSON.value(in: try read(CatalogRequest("GET", write.target.path, ["filter": "id = \(id)"])))
      guard let record = page["data"]?.elements?.first else {
        throw Problem.notInCopy(
          "The copy lacks the record \(id), with which 'link' would answer. Use 'setLink' or 'editList'.")
      }
      return try JSON.data(of: record)
    }
  }

  // MARK: State

  public func state() throws -> SyncState {
    let account = try file.value(of: .account)
    return SyncState(
      connection: account == nil ? .signedOut : connection, user: account?.user,
      unsentCount: try file.outbox.count(.unsent),
      refused: try file.outbox.refused(), lastSyncedAt: try file.value(of: .shown)?.syncedAt)
  }

  /// Gives the state, and gives it again when it may have changed. A slow reader gets only the latest.
  public func states() -> AsyncStream<SyncState> {
    let (stream, continuation) = AsyncStream<SyncState>.makeStream(bufferingPolicy: .bufferingNewest(1))
    let id = UUID()
    stateObservers[id] = continuation
    continuation.onTermination = { [weak self] _ in Task { [self] in await self?.forgetObserver(id) } }
    if isClosed { continuation.finish() }
    announce(recordsChanged: false)
    return stream
  }

  /// Signals at once, and then whenever records may have changed.
  func recordChanges() -> AsyncStream<Void> {
    let (stream, continuation) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
    let id = UUID()
    recordObservers[id] = continuation
    continuation.onTermination = { [weak self] _ in Task { [self] in await self?.forgetObserver(id) } }
    if isClosed { continuation.finish() }
    continuation.yield()
    return stream
  }

  func announce(recordsChanged: Bool) {
    for observer in recordObservers.values where recordsChanged { observer.yield() }
    guard !stateObservers.isEmpty, !isClosed else { return }
    let state: SyncState
    do {
      state = try self.state()
    } catch {
      state = SyncState(
        connection: .failed(error.localizedDescription), user: nil, unsentCount: 0, refused: [], lastSyncedAt: nil)
    }
    for observer in stateObservers.values { observer.yield(state) }
  }

  private func forgetObserver(_ id: UUID) {
    recordObservers[id] = nil
    stateObservers[id] = nil
  }
}
