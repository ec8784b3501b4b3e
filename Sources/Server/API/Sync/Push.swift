import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeServices
import Synchronization

/// Applies the writes of one `POST /v1/sync`, in order. They take short turns at the writer. A turn is one
/// transaction, in which each write is stored together with its result.
final class Push: Sendable {
  static let writeLimit = 1000
  private static let turnLength = Duration.milliseconds(25)
  /// The request ends early once its results are this large.
  private static let resultBytes = 4 << 20

  private struct State {
    /// The results that are on disk.
    var results: [SyncResult] = []
    var lastWrite: String?
    /// The index of the write that is being applied.
    var running: Int?
    /// A write that runs out of time takes its whole turn with it. The turn is then run again, and refuses that write.
    var timeouts: [Int: Problem] = [:]
    /// The index of a write that has failed through no fault of its own. The request ends before it.
    var end: Int?
  }

  private let call: Call
  private let clientID: String
  private let writes: [PushedWrite]
  private let state = Mutex(State())

  init(_ body: JSONValue, for call: Call) throws {
    var faults = Fault.unknownMembers(of: body, besides: ["client", "writes"])
    let clientID = body["client"]?.string?.asUUID
    if clientID == nil {
      faults.append(Fault(at: JSONPointer.root["client"], "'client' must be a UUID that the device keeps."))
    }
    let pointer = JSONPointer.root["writes"]
    let list = body["writes"]?.array ?? []
    if body["writes"]?.array == nil || list.count > Self.writeLimit {
      faults.append(Fault(at: pointer, "'writes' must be an array of \(Self.writeLimit) writes at most."))
    }
    writes = list.prefix(Self.writeLimit).enumerated().compactMap { index, json in
      if let write = PushedWrite(json) { return write }
      faults.append(Fault(at: pointer[index]["id"], "Each write must be an object with a UUID as its 'id'."))
      return nil
    }
    guard faults.isEmpty, let clientID else { throw CatalogError(.invalidBody, faults: faults) }
    self.clientID = clientID
    self.call = call
  }

  var reply: Reply { .deferred { [self] finish in takeTurn { finish(.ready($0)) } } }

  private func takeTurn(finish: @escaping @Sendable (Response) -> Void) {
    guard call.caller.revocation?.isCancelled != true else { return finish(answer(endedBy: Caller.sessionEnded)) }
    let context = call.writeContext(guards: WriteGuards(isDryRun: false, idempotency: nil), intent: .request)
    // A large write starts its own transaction, so that a timeout here fails nobody else's write.
    call.api.store.write(
      .large, as: context, within: call.api.writeLimits(for: call, mode: .large), expecting: call.routes.schema
    ) { [self] work in
      try applyWrites(in: work)
    } completion: { [self] outcome in
      switch outcome {
      case .success(let turn):
        let goesOn = state.withLock { state in
          state.results += turn.results
          state.lastWrite = turn.lastWrite
          let size = state.results.reduce(0) { $0 + ($1.problem?.utf8.count ?? 0) }
          return state.results.count < state.end ?? writes.count && size < Self.resultBytes
        }
        goesOn ? takeTurn(finish: finish) : finish(answer())
      case .failure(let error): mayRepeatTurn(after: error) ? takeTurn(finish: finish) : finish(answer(endedBy: error))
      }
    }
  }

  private func applyWrites(in work: UnitOfWork) throws -> (results: [SyncResult], lastWrite: String?) {
    var client = try work.sync.client(clientID)
    guard !client.isRetired else {
      throw Problem(
        .clientRetired,
        "This client has been retired, so the server no longer knows which of its writes it has applied. "
          + "Check them against a fresh copy, and push those that are missing under a new UUID.")
    }
    let deadline = Instant.now + Self.turnLength
    let (indices, timeouts) = state.withLock { ($0.results.count..<($0.end ?? writes.count), $0.timeouts) }
    var results: [SyncResult] = []
    for index in indices where results.isEmpty || .now < deadline {
      state.withLock { $0.running = index }
      results.append(try result(of: writes[index], refusedWith: timeouts[index], by: &client, in: work))
    }
    state.withLock { $0.running = nil }
    return (results, client.lastWrite)
  }

  private func result(
    of write: PushedWrite, refusedWith timeout: Problem?, by client: inout SyncClient, in work: UnitOfWork
  )
    throws -> SyncResult
  {
    if let stored = try work.store.result(ofWrite: write.key, by: client) { return stored }
    var result: SyncResult
    do {
      result = try timeout.map(SyncResult.init) ?? write.apply(by: client, within: call, in: work)
    } catch {
      guard let problem = Problem(error), problem.isRefusal else { throw error }
      result = SyncResult(problem)
    }
    result.localID = write.localID
    try work.sync.record(result, ofWrite: write.key, spelled: write.id, by: &client)
    return result
  }

  /// Whether a turn that has failed can succeed without the write that was running.
  private func mayRepeatTurn(after error: any Error) -> Bool {
    state.withLock { state in
      guard let index = state.running.take() else { return false }
      if let problem = Problem(error), [.writeTimedOut, .readTimedOut].contains(problem.code),
        state.timeouts[index] == nil
      {
        state.timeouts[index] = problem
        return true
      }
      state.end = index
      return index > state.results.count
    }
  }

  /// A failure is the answer only if no write has a result. Otherwise the device meets it when it sends the rest.
  private func answer(endedBy error: (any Error)? = nil) -> Response {
    let (results, lastWrite) = state.withLock { ($0.results, $0.lastWrite) }
    if let error, results.isEmpty { return call.api.response(for: error) }
    do {
      return try Outcome(memory: call.request.allowance.answerMemory) { json in
        json.beginObject()
        json.key("results")
        json.beginArray()
        for (write, result) in zip(writes, results) { json.result(result, ofWrite: write.id) }
        json.endArray()
        json.member("lastWrite", JSONValue(lastWrite))
        json.endObject()
      }.response
    } catch { return call.api.response(for: error) }
  }
}

extension Problem {
  /// Whether the write itself is at fault, so that sending it again would be of no use.
  fileprivate var isRefusal: Bool {
    (400..<500).contains(code.status.rawValue)
      && ![.unauthorized, .requestTimeout, .tooManyRequests].contains(code.status)
  }
}

extension SyncResult {
  /// The most faults that a stored problem lists.
  private static let faultLimit = 20

  fileprivate init(_ refusal: Problem) {
    var shortened = refusal
    shortened.faults = Array(refusal.faults.prefix(Self.faultLimit))
    self.init(status: refusal.code.status.rawValue)
    problem = shortened.json.text
  }
}

extension JSONWriter {
  fileprivate mutating func result(_ result: SyncResult, ofWrite id: String) {
    beginObject()
    member("id", .string(id))
    member("status", JSONValue(result.status))
    if let recordID = result.recordID { member("recordId", JSONValue(recordID)) }
    if let problem = result.problem {
      key("problem")
      encoded(problem)
    }
    endObject()
  }
}
