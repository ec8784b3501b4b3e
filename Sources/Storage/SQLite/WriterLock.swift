import Foundation
import MarqueeSQL

/// The right to write one catalog, held through a lock on a file beside it until this is released or the process ends.
///
/// SQLite 3.7.0 to 3.51.2 can lose a commit that races a checkpoint on another connection, so one connection of one
/// process makes them all.
final class WriterLock: Sendable {
  private let descriptor: Int32

  init(forCatalogAt path: String) throws {
    let lockPath = Files.target(of: path) + ".lock"
    let descriptor = Self.create(lockPath, forCatalogAt: path) ?? open(lockPath, O_RDWR | O_CREAT | O_CLOEXEC, 0o644)
    guard descriptor >= 0 else {
      let reason = Files.lastError
      let remedy =
        Files.status(of: lockPath) == nil
        ? "give --db a file in a folder that exists and is writable"
        : "the user who runs marquee must be allowed to write the catalog and \(lockPath)"
      throw UnusableCatalog("cannot write beside \(path): \(reason); \(remedy)")
    }
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else {
      close(descriptor)
      throw UnusableCatalog(
        "another marquee is writing to \(path); stop it, or send the work to it over HTTP (POST /v1/import for a file, POST /v1/users for a user, POST /v1/films/refresh for a refresh)"
      )
    }
    self.descriptor = descriptor
  }

  deinit { close(descriptor) }

  /// A new lock file goes to the catalog's owner, so that a command run by root does not lock the server's user out.
  private static func create(_ lockPath: String, forCatalogAt path: String) -> Int32? {
    let descriptor = open(lockPath, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o644)
    guard descriptor >= 0 else { return nil }
    if let catalog = Files.status(of: path) { fchown(descriptor, catalog.st_uid, catalog.st_gid) }
    return descriptor
  }
}
