import Foundation
import MarqueeSQL
import MarqueeServices

extension SQLiteDatabase {
  /// Writes one snapshot as a SQLite file of its own, which appears only once it is whole and on disk.
  package func backUp(to destination: String) throws {
    try withSnapshot(in: Files.folder(of: destination)) { snapshot in
      Permissions(of: path)?.restrict(snapshot)
      try Files.moveDurably(snapshot, to: destination)
    }
  }

  /// Returns a backup as an open file that has no name, so its space is freed however the process ends.
  package func openBackup() throws -> FileHandle {
    try withSnapshot(in: Files.folder(of: path)) { try FileHandle(forReadingFrom: URL(fileURLWithPath: $0)) }
  }

  private func withSnapshot<Result>(in parent: String, _ use: (_ path: String) throws -> Result) throws -> Result {
    let connection = try openReader(as: .scanner)
    let folder = try ScratchFolder(in: parent)
    defer { folder.remove() }
    let snapshot = folder.path + "/backup.db"
    try connection.run("VACUUM INTO \(snapshot.hasPrefix("/") ? snapshot : "./" + snapshot)")
    try unlockedReading?.checkIsUnchanged()
    // Whoever restores the backup must not bring ended sessions back. `secure_delete` overwrites what is deleted.
    let copy = try SQLiteConnection(path: snapshot, role: .writer)
    try copy.run(script: "PRAGMA secure_delete = ON")
    try copy.forgetSessionsAndInvitations()
    return try use(snapshot)
  }
}
