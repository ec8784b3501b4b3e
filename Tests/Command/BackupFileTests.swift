import Foundation
import Testing

@Suite struct BackupFileTests {
  let folder = TemporaryFolder()
  var database: String { folder["c.db"] }

  private func restore(onto name: String) throws {
    let backup = try folder.makeCatalog("backup.db", titles: ["Restored"])
    try #require(try Program.marquee("restore", backup, "--db", folder[name]).status == 0)
  }

  @Test(arguments: [true, false])
  func `restore replaces the target of a symbolic link`(targetExists: Bool) throws {
    if targetExists { try folder.makeCatalog("c.db") }
    symlink("c.db", folder["link.db"])
    try restore(onto: "link.db")
    #expect(folder.status(of: "link.db").st_mode & S_IFMT == S_IFLNK)
    #expect(try Program.marquee("export", "--db", database).output.contains("Restored"))
  }

  @Test(arguments: ["600", "660"])
  func `restore keeps the catalog's mode`(mode: String) throws {
    chmod(try folder.makeCatalog("c.db"), try #require(mode_t(mode, radix: 8)))
    try restore(onto: "c.db")
    #expect(folder.mode(of: "c.db") == mode)
  }

  @Test(.enabled(if: geteuid() == 0, "only root can give a file away"))
  func `a restore by root leaves the catalog and its lock to their owner`() throws {
    chown(try folder.makeCatalog("c.db"), 10001, 10002)
    unlink(database + ".lock")
    try restore(onto: "c.db")
    #expect(folder.status(of: "c.db").st_uid == 10001)
    #expect(folder.status(of: "c.db").st_gid == 10002)
    #expect(folder.status(of: "c.db.lock").st_uid == 10001)
  }

  @Test func `only its owner can read a catalog that a restore has created`() throws {
    chmod(try folder.makeCatalog("download.db"), 0o644)
    #expect(try Program.marquee("restore", folder["download.db"], "--db", database).status == 0)
    #expect(folder.mode(of: "c.db") == "600")
  }

  @Test func `only its owner can read a new catalog and its log`() throws {
    let server = try ServerProgram("--db", database, "--example")
    #expect(["c.db", "c.db-wal", "c.db-shm"].map(folder.mode) == ["600", "600", "600"])
    server.program.stop()
  }

  @Test func `a backup of a private catalog is private, and so is a new catalog restored from it`() throws {
    chmod(try folder.makeCatalog("c.db"), 0o600)
    try Program.marquee("backup", folder["copy.db"], "--db", database)
    #expect(folder.mode(of: "copy.db") == "600")
    try Program.marquee("restore", folder["copy.db"], "--db", folder["new.db"])
    #expect(folder.mode(of: "new.db") == "600")
  }
}
