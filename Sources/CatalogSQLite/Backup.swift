import Catalog
import CatalogSQL
import Foundation

extension SQLiteDatabase {
  /// Writes one snapshot as a SQLite file of its own, which appears only once it is whole and on disk.
  package func backUp(to destination: String) throws {
    let partial = Self.unusedPath(startingWith: destination + ".partial")
    defer { unlink(partial) }
    try SQLiteConnection(path: path, role: .reader).run(
      "VACUUM INTO \(partial.hasPrefix("/") ? partial : "./" + partial)")
    try Self.moveDurably(partial, to: destination)
  }

  /// `VACUUM INTO` syncs nothing. The file must not be open in SQLite: closing it here would drop SQLite's locks.
  static func moveDurably(_ source: String, to destination: String) throws {
    func sync(_ path: String) -> Bool {
      let descriptor = open(path, O_RDONLY | O_CLOEXEC)
      guard descriptor >= 0 else { return false }
      defer { Glibc.close(descriptor) }
      return fsync(descriptor) == 0
    }
    guard sync(source), rename(source, destination) == 0,
      sync(URL(fileURLWithPath: destination).deletingLastPathComponent().path)
    else { throw UnusableCatalog("cannot write \(destination): \(String(cString: strerror(errno)))") }
  }
}
