import MarqueeTransfer
import Synchronization

/// Runs users' imports one after another on a thread of its own, and knows how far each has come. Reading a file can take
/// much memory, so only one is read at a time. Each user has at most one in line, so that none can keep the others out.
final class PersonalImportQueue: Sendable {
  private static let limit = 32

  private let jobs = FairQueue(threads: 1, limitForCaller: 1, limit: limit)
  /// By the user's id.
  private let progress = Mutex<[Int: PersonalImport.Progress]>([:])

  /// `nil` unless the user has an import that is waiting or running.
  func progress(ofUser id: Int) -> PersonalImport.Progress? { progress.withLock { $0[id] } }

  /// The job must call this with `nil` before it answers, which makes room for the user's next import.
  func note(_ new: PersonalImport.Progress?, ofUser id: Int) { progress.withLock { $0[id] = new } }

  func checkHasRoom(forUser id: Int) throws(Problem) {
    try progress.withLock { progress throws(Problem) in try Self.check(progress, id) }
  }

  func submit(forUser id: Int, _ job: @escaping FairQueue.Job) throws(Problem) {
    try progress.withLock { progress throws(Problem) in
      try Self.check(progress, id)
      progress[id] = PersonalImport.Progress(.waiting)
    }
    // The check has applied the queue's limits already.
    _ = jobs.submit(from: String(id), job)
  }

  private static func check(_ progress: [Int: PersonalImport.Progress], _ userID: Int) throws(Problem) {
    guard progress[userID] == nil else {
      throw Problem(
        .busy, "An import of yours is under way. Send this one when GET /v1/me/import says that it has ended.")
    }
    guard progress.count < limit else { throw Problem(.busy, "\(limit) imports are waiting. Try again shortly.") }
  }
}
