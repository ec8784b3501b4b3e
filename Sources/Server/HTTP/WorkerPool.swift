import Foundation
import MarqueeBudgets

/// A bounded set of threads for work that may block. Threads start as they are needed.
///
/// Half of them may do long work. Another quarter try work of unknown length, which gives up if it turns out to be
/// long. The rest are therefore always free for brief work.
///
/// Unchecked because `condition` guards every mutable property.
package final class WorkerPool: @unchecked Sendable {
  package typealias Job = @Sendable (_ mayTakeLong: Bool) -> Void

  /// The jobs of one kind that wait, and how many of the threads that are set aside for that kind are busy.
  private final class Share {
    var waiting: [Job] = []
    var runningCount = 0

    func takeFirst() -> Job? { waiting.isEmpty ? nil : waiting.removeFirst() }
  }

  private let threadLimit: Int
  private let queueLimit: Int
  private let condition = NSCondition()
  private let brief = Share()
  private let unknown = Share()
  private let long = Share()
  private var threads = 0
  private var idleThreads = 0
  private var isStopped = false

  package init(threads: Int, queueLimit: Int) {
    threadLimit = threads
    self.queueLimit = queueLimit
  }

  /// Returns `false`, without running the job, when too many of its kind are waiting.
  package func submit(_ workload: Workload, _ job: @escaping Job) -> Bool {
    condition.withLock {
      let share = workload == .brief ? brief : workload == .unknown ? unknown : long
      guard share.waiting.count < queueLimit, !isStopped else { return false }
      share.waiting.append(job)
      if threads < threadLimit, brief.waiting.count + unknown.waiting.count + long.waiting.count > idleThreads {
        threads += 1
        Threads.startInBackground { self.work() }
      }
      condition.signal()
      return true
    }
  }

  package func stop() {
    condition.withLock {
      isStopped = true
      for share in [brief, unknown, long] { share.waiting = [] }
      condition.broadcast()
    }
  }

  private func work() {
    var finished: Share?
    while let (job, share) = nextJob(after: finished) {
      job(share === long)
      finished = share
    }
  }

  private func nextJob(after finished: Share?) -> (job: Job, share: Share)? {
    condition.withLock {
      finished?.runningCount -= 1
      idleThreads += 1
      defer { idleThreads -= 1 }
      while !isStopped {
        if let next = takeRunnableJob() {
          next.share.runningCount += 1
          return next
        }
        condition.wait()
      }
      return nil
    }
  }

  /// A waiting job, and the share of the threads that it will run in.
  private func takeRunnableJob() -> (job: Job, share: Share)? {
    if long.runningCount < max(1, threadLimit / 2), let job = long.takeFirst() ?? unknown.takeFirst() {
      return (job, long)
    }
    if unknown.runningCount < threadLimit / 4, let job = unknown.takeFirst() { return (job, unknown) }
    return brief.takeFirst().map { ($0, brief) }
  }
}
