import Foundation
import MarqueeSQL

/// File operations that take paths. None of them may open a file that SQLite has open in this process, because
/// closing it would drop SQLite's locks.
enum Files {
  static var lastError: String { String(cString: strerror(errno)) }

  static func status(of path: String) -> stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }

  static func folder(of path: String) -> String {
    guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
    return slash == path.startIndex ? "/" : String(path[..<slash])
  }

  static func canCreate(in folder: String) -> Bool { access(folder, W_OK) == 0 }

  /// Makes an empty file that only its owner may use, unless there is a file. Whoever opens it next reports a failure.
  static func createPrivately(_ path: String) {
    let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    if descriptor >= 0 { close(descriptor) }
  }

  /// The room on a folder's disk that any user may take.
  static func freeBytes(in folder: String) throws -> Int {
    var disk = statvfs()
    guard statvfs(folder, &disk) == 0 else { throw UnusableCatalog("cannot use \(folder): \(lastError)") }
    return Int(clamping: disk.f_bavail * disk.f_frsize)
  }

  /// Where a symbolic link leads, even if nothing is there yet. Any other path is returned as it is.
  static func target(of path: String) -> String {
    var path = path
    // Linux gives up on a chain of links at the same length.
    for _ in 0..<40 {
      guard let next = try? FileManager.default.destinationOfSymbolicLink(atPath: path) else { break }
      path = next.hasPrefix("/") ? next : "\(folder(of: path))/\(next)"
    }
    return path
  }

  static func unusedPath(startingWith stem: String) -> String {
    (1...).lazy.map { $0 == 1 ? stem : "\(stem).\($0)" }.first { !FileManager.default.fileExists(atPath: $0) } ?? stem
  }

  /// Renames a file once it is on disk. `VACUUM INTO` syncs nothing itself.
  static func moveDurably(_ source: String, to destination: String) throws {
    func sync(_ path: String) -> Bool {
      let descriptor = open(path, O_RDONLY | O_CLOEXEC)
      guard descriptor >= 0 else { return false }
      defer { close(descriptor) }
      return fsync(descriptor) == 0
    }
    guard sync(source), rename(source, destination) == 0, sync(folder(of: destination)) else {
      throw UnusableCatalog("cannot write \(destination): \(lastError)")
    }
  }
}
