import MarqueeBudgets
import MarqueeHTTP
import MarqueeServices
import Synchronization

/// Runs slow work of one kind on a few threads of its own, so that it holds up neither reads nor the writer. Callers take
/// turns, so that a flood from one keeps nobody else out.
final class FairQueue: Sendable {
  typealias Job = @Sendable () -> Void

  private let threadLimit: Int
  private let limitForCaller: Int
  private let limit: Int

  private struct State {
    /// The caller whose turn is next comes first.
    var lines: [(caller: String, jobs: [Job])] = []
    var count = 0
    var threadCount = 0
  }

  private let state = Mutex(State())

  /// The limits are on the jobs that wait.
  init(threads: Int, limitForCaller: Int, limit: Int) {
    threadLimit = threads
    self.limitForCaller = limitForCaller
    self.limit = limit
  }

  var count: Int { state.withLock { $0.count } }

  /// Returns `false`, without running the job, if too many are waiting.
  func submit(from caller: String, _ job: @escaping Job) -> Bool {
    let needsThread = state.withLock { state -> Bool? in
      let place = state.lines.firstIndex { $0.caller == caller }
      guard state.count < limit, place.map({ state.lines[$0].jobs.count }) ?? 0 < limitForCaller else {
        return nil
      }
      if let place { state.lines[place].jobs.append(job) } else { state.lines.append((caller, [job])) }
      state.count += 1
      guard state.threadCount < threadLimit else { return false }
      state.threadCount += 1
      return true
    }
    if needsThread == true { Threads.startInBackground { while let job = self.next() { job() } } }
    return needsThread != nil
  }

  /// Returns `nil` when the thread is to end.
  private func next() -> Job? {
    state.withLock { state in
      guard !state.lines.isEmpty else {
        state.threadCount -= 1
        return nil
      }
      var line = state.lines.removeFirst()
      let job = line.jobs.removeFirst()
      if !line.jobs.isEmpty { state.lines.append(line) }
      state.count -= 1
      return job
    }
  }
}

extension Call {
  /// Runs `work` in its caller's turn, unless the client has left by then.
  /// - Parameter things: What the queue holds, as in "uploads".
  func reply(
    in queue: FairQueue, of things: String, as name: String? = nil, _ work: @escaping @Sendable () throws -> Reply
  ) -> Reply {
    let start = Reply.deferred { finish in
      let isAccepted = queue.submit(from: name ?? caller.scope ?? address) {
        do {
          guard !request.allowance.cancellation.isCancelled else { throw CatalogError.abandoned }
          finish(try work())
        } catch {
          finish(.ready(api.response(for: error)))
        }
      }
      if !isAccepted { finish(.ready(Problem(.busy, "Too many \(things) are waiting. Try again shortly.").response)) }
    }
    // Starting a thread waits for a lock that busy threads hold, so it is not done on an event loop.
    return .offloaded(.brief) { _ in start }
  }

}
