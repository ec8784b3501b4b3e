import Foundation
import Testing

@Suite(.enabled(if: Launcher.isAllowed(Launcher.withoutPrivileges), "needs setpriv when run as root"))
struct ReadOnlyFolderTests {
  enum Stop: CaseIterable {
    case clean, killed, killedAndIndexRemoved
  }

  /// It has the characters that mean something in a URI.
  static let name = "c ?#%41.db"

  let folder = TemporaryFolder()
  let output = TemporaryFolder()
  var database: String { folder[Self.name] }

  private func setWritable(_ isWritable: Bool) {
    for name in folder.names { chmod(folder[name], isWritable ? 0o644 : 0o444) }
    chmod(folder.path, isWritable ? 0o755 : 0o555)
  }

  private func run(_ words: String...) throws -> Program {
    let program = try Program(Launcher.withoutPrivileges + [Environment.binary] + words)
    #expect(program.status == 0, "\(words[0]): \(program.log)")
    return program
  }

  @Test(arguments: Stop.allCases)
  func `the commands that only read see every write of a catalog in a read-only folder`(stop: Stop) throws {
    let server = try ServerProgram("--db", database, "--example")
    let export = server.get("/v1/export").text
    server.program.stop(with: stop == .clean ? SIGTERM : SIGKILL)
    if stop == .killedAndIndexRemoved { unlink(database + "-shm") }
    setWritable(false)
    defer { setWritable(true) }

    #expect(try run("export", "--db", database).output == export)
    #expect(try run("check", "--db", database).output.hasPrefix("ok"))
    #expect(try run("migrate", "--dry-run", "--db", database).output.contains("up to date"))
    _ = try run("backup", output["backup.db"], "--db", database)
    #expect(try run("export", "--db", output["backup.db"]).output == export)
    _ = try run("restore", database, "--db", output["restored.db"])
    #expect(try ServerProgram("--db", output["restored.db"]).count("films") == 23)
  }

  @Test(arguments: [("c.db.lock", "must be allowed to write the catalog"), ("keys", "has permission to read")])
  func `a file that the server's user may not open is named as the cause`(name: String, remedy: String) throws {
    try folder.makeCatalog("c.db", titles: ["Up"])
    try #require(try Program.marquee("key", "a", "--role", "admin", "--keys", folder["keys"]).status == 0)
    chmod(folder[name], 0)
    let server = try Program(
      Launcher.withoutPrivileges
        + [Environment.binary, "serve", "--port", "0", "--db", folder["c.db"], "--keys", folder["keys"]])
    #expect(server.status == 1)
    #expect(server.log.contains(folder[name]) && server.log.contains(remedy))
  }

  @Test func `an export fails if its catalog is written while it reads without a lock`() throws {
    try folder.makeCatalog(Self.name, titles: (1...2000).map { "Film \($0)" })
    setWritable(false)
    defer { setWritable(true) }
    // The export fills the pipe, and waits there until the file `go` appears.
    let reader = "head -c 1; until [ -e '\(output["go"])' ]; do sleep 0.05; done; cat >/dev/null"
    let export = try Program(
      ["bash", "-o", "pipefail", "-c", "\"$@\" | { \(reader); }", "launcher"] + Launcher.withoutPrivileges
        + [Environment.binary, "export", "--db", database])
    defer { output.write("go", []) }
    try #require(eventually { !export.output.isEmpty || !export.log.isEmpty })
    setWritable(true)
    try folder.makeCatalog(Self.name, titles: ["Later"])
    output.write("go", [])
    #expect(export.status == 1)
    #expect(export.log.contains("changed while it was being read"))
  }
}
