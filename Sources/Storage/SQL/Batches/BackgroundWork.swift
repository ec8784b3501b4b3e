import Dispatch
import MarqueeBudgets

/// Work that uses the writer's connection on another thread, while the writer goes on with the records that it holds in
/// memory.
///
/// Unchecked because nobody looks at the result, or uses the connection, before `finish` has returned.
final class BackgroundWork: @unchecked Sendable {
  private let group = DispatchGroup()
  private let work: () throws -> HeldBatch?
  private var result: Result<HeldBatch?, any Error> = .success(nil)
  /// Whether the writer has used the connection since this work started. What was read ahead may then be out of date.
  var isOvertaken = false

  init(_ work: @escaping () throws -> HeldBatch?) {
    self.work = work
    group.runOnThread { [self] in result = Result(catching: self.work) }
  }

  /// Returns what has been read ahead.
  @discardableResult
  func finish() throws -> HeldBatch? {
    group.wait()
    return try result.get()
  }
}
