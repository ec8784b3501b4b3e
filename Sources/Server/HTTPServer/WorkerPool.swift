import Foundation
import MarqueeBudgets
import MarqueeHTTP

/// A bounded set of threads for work that may block. Threads start as they are needed.
///
/// Half of them may do long work. Another quarter try work of unknown length, which gives up if it turns out to be
/// long. The rest are therefore always free for brief work.
///
/// Unchecked because `condition` guards every mutable property.
final class WorkerPool: @unchecked Sendable {
  typealias Job = @Sendable (_ mayTakeLong: Bool) -> Void

  private let threadLimit: Int
  private let queueLimit: Int
  private let condition = NSCondition()
  private var waiting: [Workload: [Job]] = [:]
  private var running: [Workload: Int] = [:]
  private var threads = 0
  private var idleThreads = 0
  private var isStopped = false

  init(threads: Int, queueLimit: Int) {
    threadLimit = threads
    self.queueLimit = queueLimit
  }

  /// Returns `false`, without running the job, when too many of its kind are waiting.
  func submit(_ workload: Workload, _ job: @escaping Job) -> Bool {
    condition.withLock {
      guard waiting[workload, default: []].count < queueLimit, !isStopped else { return false }
      waiting[workload, default: []].append(job)
      if threads < threadLimit, waiting.values.reduce(0, { $0 + $1.count }) > idleThreads {
        threads += 1
        BackgroundThread.start { self.work() }
      }
      condition.signal()
      return true
    }
  }

  func stop() {
    condition.withLock {
      isStopped = true
      waiting = [:]
      condition.broadcast()
    }
  }

  private func work() {
    var finished: Workload?
    while let (job, share) = nextJob(after: finished) {
      job(share == .long)
      finished = share
    }
  }

  private func nextJob(after finished: Workload?) -> (job: Job, share: Workload)? {
    condition.withLock {
      if let finished { running[finished, default: 0] -= 1 }
      idleThreads += 1
      defer { idleThreads -= 1 }
      while !isStopped {
        if let next = takeRunnableJob() {
          running[next.share, default: 0] += 1
          return next
        }
        condition.wait()
      }
      return nil
    }
  }

  /// A waiting job, and the share of the threads that it will run in.
  private func takeRunnableJob() -> (job: Job, share: Workload)? {
    if running[.long, default: 0] < max(1, threadLimit / 2),
      let job = takeFirst(.long) ?? takeFirst(.unknown)
    {
      return (job, .long)
    }
    if running[.unknown, default: 0] < threadLimit / 4, let job = takeFirst(.unknown) {
      return (job, .unknown)
    }
    return takeFirst(.brief).map { ($0, .brief) }
  }

  private func takeFirst(_ workload: Workload) -> Job? {
    waiting[workload]?.isEmpty == false ? waiting[workload]?.removeFirst() : nil
  }
}
