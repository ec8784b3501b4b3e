import Foundation
import Testing

@Suite struct TemporaryFileTests {
  let folder = TemporaryFolder()
  var database: String { folder["c.db"] }

  /// The catalog is large enough for its backup to take a moment.
  private func startServer() throws -> ServerProgram {
    let server = try ServerProgram("--db", database)
    let plot = String(repeating: "x", count: 19_000)
    try #require(server.upload("title,plot\n" + (1...100).map { "Film \($0),\(plot)\n" }.joined()).status == 200)
    return server
  }

  /// Asks for backups until SIGSTOP catches the server in the middle of one.
  private func freezeDuringBackup(_ server: ServerProgram) -> Wire? {
    var download: Wire?
    let isCaught = eventually {
      download = Wire(port: server.port).request("GET", "/v1/backup")
      for _ in 0..<2000 {
        if hasUnfinishedBackup { break }
        usleep(100)
      }
      server.program.signal(SIGSTOP)
      var status: Int32 = 0
      waitpid(server.program.pid, &status, WUNTRACED)
      if hasUnfinishedBackup { return true }
      server.program.signal(SIGCONT)
      _ = download?.answer()
      return false
    }
    return isCaught ? download : nil
  }

  private var hasUnfinishedBackup: Bool {
    FileManager.default.subpaths(atPath: folder.path)?.contains { $0.hasPrefix(".") && $0.contains("backup") } == true
  }

  @Test func `the next start removes what a killed backup left`() throws {
    let server = try startServer()
    _ = try #require(freezeDuringBackup(server))
    server.program.stop(with: SIGKILL)
    _ = try ServerProgram("--db", database)
    #expect(folder.hiddenNames == [])
  }

  @Test func `a start leaves alone the backup that another server is making in the same folder`() throws {
    let server = try startServer()
    let download = try #require(freezeDuringBackup(server))
    _ = try ServerProgram("--db", folder["other.db"])
    #expect(hasUnfinishedBackup)
    server.program.signal(SIGCONT)
    #expect(download.answer().status == 200)
  }

  @Test func `a catalog in memory removes the folder of one that was killed`() throws {
    let environment = ["TMPDIR": folder.path]
    try ServerProgram("--db", ":memory:", environment: environment).program.stop(with: SIGKILL)
    try ServerProgram("--db", ":memory:", environment: environment).program.stop()
    #expect(folder.names == [])
  }

  @Test func `a start removes stray temporary files, and nothing else`() throws {
    for name in [".marquee-nameless-a1B2c3", ".marquee-notes"] { folder.write(name, []) }
    let elsewhere = TemporaryFolder()
    elsewhere.write("kept", [])
    symlink(elsewhere.path, folder[".marquee-temporary-link"])
    _ = try ServerProgram("--db", database)
    #expect(folder.hiddenNames == [".marquee-notes", ".marquee-temporary-link"])
    #expect(elsewhere.names == ["kept"])
  }
}
