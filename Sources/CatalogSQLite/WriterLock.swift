import CatalogSQL
import Foundation

/// The right to write one catalog, held through a lock on a file beside it until this is released or the process ends.
///
/// SQLite 3.7.0 to 3.51.2 can lose a commit that races a checkpoint on another connection, so one connection of one
/// process makes them all.
final class WriterLock: Sendable {
  private let descriptor: Int32

  init(forCatalogAt path: String) throws {
    let lockPath = URL(fileURLWithPath: path).resolvingSymlinksInPath().path + ".lock"
    let descriptor = open(lockPath, O_RDWR | O_CREAT | O_CLOEXEC, 0o644)
    guard descriptor >= 0 else {
      let reason = String(cString: strerror(errno))
      throw UnusableCatalog(
        "cannot write beside \(path): \(reason); give --db a file in a folder that exists and is writable")
    }
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else {
      close(descriptor)
      throw UnusableCatalog(
        "another marquee is writing to \(path); stop it, or send the work to it over HTTP (POST /v1/import for a file)")
    }
    self.descriptor = descriptor
  }

  deinit { close(descriptor) }
}
