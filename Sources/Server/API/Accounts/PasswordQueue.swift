import MarqueeBudgets
import Synchronization

/// Runs the work that hashes a password, on threads of its own. Each hash takes much memory and time, so only a few run
/// at once. Addresses take turns, so that a flood from one keeps nobody else from signing in.
final class PasswordQueue: Sendable {
  typealias Job = @Sendable () -> Void

  private static let threadLimit = 2
  private static let limitForAddress = 250
  private static let limit = 1000

  private struct State {
    /// The address whose turn is next comes first.
    var lines: [(address: String, jobs: [Job])] = []
    var count = 0
    var threadCount = 0
  }

  private let state = Mutex(State())

  var count: Int { state.withLock { $0.count } }

  /// Returns `false`, without running the job, if too many are waiting.
  func submit(from address: String, _ job: @escaping Job) -> Bool {
    let needsThread = state.withLock { state -> Bool? in
      let place = state.lines.firstIndex { $0.address == address }
      guard state.count < Self.limit, place.map({ state.lines[$0].jobs.count }) ?? 0 < Self.limitForAddress else {
        return nil
      }
      if let place { state.lines[place].jobs.append(job) } else { state.lines.append((address, [job])) }
      state.count += 1
      guard state.threadCount < Self.threadLimit else { return false }
      state.threadCount += 1
      return true
    }
    if needsThread == true { BackgroundThread.start { while let job = self.next() { job() } } }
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
