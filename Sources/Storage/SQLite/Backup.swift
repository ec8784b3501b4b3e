import Foundation
import MarqueeSQL
import MarqueeServices

extension SQLiteDatabase {
  /// Writes one snapshot as a SQLite file of its own, which appears only once it is whole and on disk.
  package func backUp(to destination: String) throws {
    try withSnapshot(in: Files.folder(of: destination)) { try keep($0, as: destination) }
  }

  func keep(_ snapshot: String, as destination: String) throws {
    Permissions(of: path)?.restrict(snapshot)
    try Files.moveDurably(snapshot, to: destination)
  }

  /// Returns a backup as an open file that has no name, so its space is freed however the process ends.
  package func openBackup() throws -> FileHandle {
    try withSnapshot(in: Files.folder(of: path)) { try FileHandle(forReadingFrom: URL(fileURLWithPath: $0)) }
  }

  /// Makes a backup in a temporary folder, which lasts until `use` returns.
  func withSnapshot<Result>(in parent: String, within timeLimit: TimeLimit = .none, _ use: (String) throws -> Result)
    throws -> Result
  {
    let folder = try ScratchFolder(in: parent)
    defer { folder.remove() }
    let snapshot = folder.path + "/backup.db"
    try writeSnapshot(to: snapshot, within: timeLimit)
    return try use(snapshot)
  }

  private func writeSnapshot(to snapshot: String, within timeLimit: TimeLimit) throws {
    let connection = try openReader(as: .scanner)
    connection.timeLimit = timeLimit
    try connection.run("VACUUM INTO \(snapshot.hasPrefix("/") ? snapshot : "./" + snapshot)")
    try unlockedReading?.checkIsUnchanged()
    // Whoever restores the backup must not bring ended sessions back. `secure_delete` overwrites what is deleted.
    let copy = try SQLiteConnection(path: snapshot, role: .writer)
    try copy.run(script: "PRAGMA secure_delete = ON")
    try copy.forgetSessionsAndInvitations()
  }
}
