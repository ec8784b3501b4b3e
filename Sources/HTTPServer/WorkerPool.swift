import Foundation

/// A bounded set of threads for work that may block. Threads start as they are needed.
///
/// Unchecked because `condition` guards every mutable property.
final class WorkerPool: @unchecked Sendable {
  private let threadLimit: Int
  private let queueLimit: Int
  private let condition = NSCondition()
  private var jobs: [@Sendable () -> Void] = []
  private var threads = 0
  private var idleThreads = 0
  private var isStopped = false

  init(threads: Int, queueLimit: Int) {
    threadLimit = threads
    self.queueLimit = queueLimit
  }

  /// Returns `false`, without running the job, when the queue is full.
  func submit(_ job: @escaping @Sendable () -> Void) -> Bool {
    condition.withLock {
      guard jobs.count < queueLimit, !isStopped else { return false }
      jobs.append(job)
      if jobs.count > idleThreads, threads < threadLimit {
        threads += 1
        Thread.detachNewThread { self.work() }
      }
      condition.signal()
      return true
    }
  }

  func stop() {
    condition.withLock {
      isStopped = true
      jobs = []
      condition.broadcast()
    }
  }

  private func work() {
    // On Linux this lowers the calling thread alone, so that slow work yields to the event loops.
    nice(10)
    while let job = nextJob() { job() }
  }

  private func nextJob() -> (@Sendable () -> Void)? {
    condition.withLock {
      idleThreads += 1
      while jobs.isEmpty, !isStopped { condition.wait() }
      idleThreads -= 1
      return isStopped ? nil : jobs.removeFirst()
    }
  }
}
