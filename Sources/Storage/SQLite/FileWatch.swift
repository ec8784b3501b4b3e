import CMarqueeSQLite
import Foundation
import MarqueeBudgets
import MarqueeServices
import Synchronization

/// Notices when the catalog or its write-ahead log is removed or replaced while it is open for writing.
///
/// SQLite would go on committing to the open files, which the next start cannot find:
/// https://sqlite.org/howtocorrupt.html#unlink
final class FileWatch: Sendable {
  private struct State {
    var files: OpenFiles?
    var writerCount = 0
    /// Stays true until a restart, because the log may have been moved aside.
    var isLost = false
  }

  private let path: String
  private let log: @Sendable (String) -> Void
  private let ticker = Ticker()
  private let state = Mutex(State())

  init(path: String, log: @escaping @Sendable (String) -> Void) {
    self.path = path
    self.log = log
  }

  /// Starts to watch the files of a writing connection, which must have opened its log.
  func add(_ connection: SQLiteConnection) {
    let target = sqlite3_db_filename(connection.handle, "main").map { String(cString: $0) } ?? path
    let isFirst = state.withLock { state in
      state.writerCount += 1
      guard state.writerCount == 1 else { return false }
      state.files = OpenFiles(path: path, target: target)
      return true
    }
    connection.fileWatch = self
    if isFirst { startChecking() }
  }

  /// Called just before a writing connection closes. SQLite deletes the log when the last one does.
  func remove(_ connection: SQLiteConnection) {
    if isLost() {
      saveRemovedLog(using: connection)
      moveLogAside()
    }
    state.withLock { state in
      state.writerCount -= 1
      if state.writerCount == 0 { state.files = nil }
    }
  }

  /// Costs two `stat` calls.
  func check() throws {
    if isLost() { throw CatalogError.filesLost }
  }

  func checkBeforeTransaction(on connection: SQLiteConnection) throws {
    guard isLost() else { return }
    saveRemovedLog(using: connection)
    moveLogAside()
    throw CatalogError.filesLost
  }

  func checkAfterCommit() throws {
    if isLost() { throw CatalogError.filesLostDuringCommit }
  }

  private func isLost() -> Bool {
    let (isLost, newCause): (Bool, String?) = state.withLock { state in
      guard !state.isLost, let cause = state.files?.loss else { return (state.isLost, nil) }
      state.isLost = true
      return (true, cause)
    }
    if let newCause { log(newCause) }
    return isLost
  }

  /// An idle server must notice too: if it were killed, its log would stay beside the new file.
  private func startChecking() {
    ticker.start(everyMilliseconds: 250) { [weak self] in
      guard let self, state.withLock({ $0.files != nil }) else { return false }
      if isLost() { moveLogAside() }
      return true
    }
  }

  /// Copies the commits of a removed log, which is still open, into the catalog. A catalog that has been moved is
  /// left alone, since another program may be using it under its new name.
  private func saveRemovedLog(using connection: SQLiteConnection) {
    guard state.withLock({ $0.files?.isCatalogInPlace == true }) else { return }
    sqlite3_wal_checkpoint_v2(connection.handle, "main", SQLITE_CHECKPOINT_PASSIVE, nil, nil)
  }

  private func moveLogAside() {
    if let outcome = state.withLock({ $0.files?.moveLogAside() }) { log(outcome) }
  }
}

extension CatalogError {
  fileprivate static let filesLost = CatalogError(
    .unavailable,
    "The catalog's files were removed or replaced while the server was running. Nothing was stored. "
      + "The server must be restarted.")
  fileprivate static let filesLostDuringCommit = CatalogError(
    .unavailable,
    "The catalog's files were removed or replaced during this write, so it may not have been stored. "
      + "The server must be restarted.")
}
