import Foundation
import MarqueeBudgets
import MarqueeSQL
import MarqueeServices
import Synchronization

/// A hidden, private folder for temporary files, which is removed when it is released.
///
/// It holds a lock for as long as it is in use, so that another process can tell when a crash has left one behind.
package final class ScratchFolder: Sendable {
  private static let prefix = ".marquee-temporary-"
  /// The paths of this process's folders.
  private static let inUse = Mutex<Set<String>>([])

  let path: String
  private let lock: Int32

  init(in parent: String) throws {
    Self.removeAbandoned(in: parent)
    (path, lock) = try Self.inUse.withLock { paths in
      let folder = try Self.create(in: parent)
      paths.insert(folder.path)
      return folder
    }
  }

  deinit {
    remove()
    close(lock)
  }

  func remove() {
    Self.inUse.withLock { paths in
      if paths.remove(path) != nil { Self.removeFolder(path) }
    }
  }

  /// Removes every folder of this process, and lets no thread make another before `exit` ends the process.
  package static func removeAll(then exit: () -> Void) {
    inUse.withLock { paths in
      // Another thread may still be adding files to a folder, which makes an attempt fail.
      for path in paths { _ = (0..<10).contains { _ in removeFolder(path) } }
      exit()
    }
  }

  /// Makes `removeAll` wait for steps that must not be stopped halfway.
  static func delayingExit<Result>(_ steps: () throws -> Result) rethrows -> Result {
    try inUse.withLock { _ in try steps() }
  }

  /// Removes the temporary files in `parent` that no running process is using.
  static func removeAbandoned(in parent: String) {
    for name in (try? FileManager.default.contentsOfDirectory(atPath: parent)) ?? [] where name.hasPrefix(".marquee-") {
      let path = "\(parent)/\(name)"
      if name.hasPrefix(prefix), let lock = takeLock(of: path) {
        removeFolder(path)
        close(lock)
      } else if name.hasPrefix(FileHandle.namelessPrefix) {
        // Such a file is unlinked as soon as it is open, so no process needs the name.
        unlink(path)
      }
    }
  }

  private static func create(in parent: String) throws -> (path: String, lock: Int32) {
    // Until a folder is locked, another process may take it for an abandoned one.
    for _ in 0..<5 {
      let path = "\(parent)/\(prefix)\(UUID().uuidString)"
      guard mkdir(path, 0o700) == 0 else { break }
      if let lock = takeLock(of: path) { return (path, lock) }
      let cause = errno
      removeFolder(path)
      errno = cause
    }
    if errno == ENOSPC || errno == EDQUOT { throw CatalogError.storageFull }
    let reason = Files.lastError
    throw UnusableCatalog("cannot write in \(parent): \(reason); use a folder that exists and is writable")
  }

  /// Returns the descriptor that holds the lock, or `nil` if the folder is in use or gone.
  private static func takeLock(of path: String) -> Int32? {
    let folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
    guard folder >= 0 else { return nil }
    defer { close(folder) }
    let lock = openat(folder, "lock", O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0o600)
    guard lock >= 0 else { return nil }
    var status = stat()
    if flock(lock, LOCK_EX | LOCK_NB) == 0, fstat(lock, &status) == 0, status.st_nlink > 0 { return lock }
    close(lock)
    return nil
  }

  /// Follows no symbolic link, since the folder may be another user's. Returns whether the folder is gone.
  @discardableResult
  private static func removeFolder(_ name: String, in parent: Int32 = AT_FDCWD) -> Bool {
    let folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
    if folder >= 0, let listing = fdopendir(folder) {
      defer { closedir(listing) }
      while let entry = readdir(listing) {
        guard let start = entry.pointer(to: \.d_name) else { continue }
        let child = String(cString: UnsafeRawPointer(start).assumingMemoryBound(to: CChar.self))
        if child != ".", child != "..", unlinkat(folder, child, 0) != 0 { removeFolder(child, in: folder) }
      }
    }
    return unlinkat(parent, name, AT_REMOVEDIR) == 0 || errno == ENOENT
  }
}
