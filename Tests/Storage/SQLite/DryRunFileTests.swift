import Foundation
import Testing

@Suite struct DryRunFileTests {
  let folder = TemporaryFolder()

  private func dryRun(_ command: [String], on database: String) throws -> Program {
    let input =
      command[0] == "import"
      ? "title,Shelf\nMill,B2\n" : #"{"resources":{"films":{"fields":{"seen":{"kind":"date"}}}}}"#
    let program = try Program(
      [Environment.binary] + command + ["--dry-run", "--db", database], input: Array(input.utf8))
    _ = program.status
    return program
  }

  /// The first release kept no history, so an undo finds nothing to revert.
  @Test(arguments: [(["import", "--keep", "-"], 0), (["schema", "-"], 0), (["undo", "1"], 1), (["migrate"], 0)])
  func `a dry run changes no file of a catalog that an older release wrote`(command: [String], status: Int) throws {
    let unpacking = try Program([
      "gzip", "-dk",
      folder.write("c.db.gz", try Data(contentsOf: URL(fileURLWithPath: Release(name: "2d46904")["marquee.db.gz"]))),
    ])
    try #require(unpacking.status == 0)
    let before = folder.read("c.db")
    let program = try dryRun(command, on: folder["c.db"])
    #expect(Int(program.status) == status, "\(program.log)")
    // SQLite makes these two for any reader.
    #expect(Set(folder.names).subtracting(["c.db-shm", "c.db-wal"]) == ["c.db", "c.db.gz"])
    #expect(folder.read("c.db-wal").isEmpty)
    let isUnchanged = folder.read("c.db") == before
    #expect(isUnchanged)
  }

  @Test(arguments: [["import", "-"], ["schema", "-"]])
  func `a dry run makes no catalog in an empty file or database`(command: [String]) throws {
    let url = try TestCatalog.newPostgresURL()
    let database = url ?? folder.write("c.db", [])
    #expect(try dryRun(command, on: database).status == 0)
    #expect(try Program.marquee("migrate", "--dry-run", "--db", database).output.hasPrefix("pending 1:"))
  }
}
