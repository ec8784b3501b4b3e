import Foundation

/// The files that a writing connection has open, each remembered by its device and inode.
struct OpenFiles {
  private struct File {
    let path: String
    /// `nil` if there was no such file.
    private let original: stat?

    init(_ path: String) {
      self.path = path
      original = Files.status(of: path)
    }

    /// Whether the path now leads to another file, or to none. Other failures of `stat` prove nothing.
    var isGone: Bool {
      guard let original else { return false }
      var current = stat()
      guard stat(path, &current) == 0 else { return [ENOENT, ENOTDIR, ESTALE].contains(errno) }
      return current.st_dev != original.st_dev || current.st_ino != original.st_ino
    }

    var isInPlace: Bool { original != nil && !isGone }
  }

  /// The catalog under the name that it was given, which may be a symbolic link.
  private let named: File
  private let catalog: File
  private let log: File
  private let logIndex: File

  /// - Parameter target: Where `path` leads. SQLite keeps the log beside that.
  init(path: String, target: String) {
    named = File(path)
    catalog = File(target)
    log = File(target + "-wal")
    logIndex = File(target + "-shm")
  }

  var isCatalogInPlace: Bool { catalog.isInPlace }

  /// What has happened to the files and what to do about it, or `nil` if they are in place.
  var loss: String? {
    if named.isGone {
      return "\(named.path) was removed, moved or replaced while in use, so writes are refused; restart marquee. "
        + "To replace a catalog, stop the server and use 'marquee restore'"
    }
    guard log.isGone else { return nil }
    return "\(log.path) was removed, moved or replaced while in use, so writes are refused; "
      + "stop marquee with SIGTERM, which saves the writes in that log, and start it again"
  }

  /// SQLite applies a log to whichever file has the catalog's name, which would corrupt a file that replaced ours.
  /// Returns a line for the operator if there was a log to move.
  func moveLogAside() -> String? {
    guard catalog.isGone else { return nil }
    if logIndex.isInPlace { unlink(logIndex.path) }
    guard log.isInPlace else { return nil }
    let kept = Files.unusedPath(startingWith: catalog.path + ".orphaned-wal")
    guard rename(log.path, kept) == 0 else { return nil }
    return "moved the old catalog's log, which holds its latest writes, to \(kept); "
      + "if you still have that catalog as FILE, rename the log to FILE-wal before you open it"
  }
}
