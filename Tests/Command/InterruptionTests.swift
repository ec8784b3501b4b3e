import Foundation
import Testing

@Suite struct InterruptionTests {
  let folder = TemporaryFolder()
  var database: String { folder["c.db"] }

  /// Starts an import from a pipe, sends it a signal once it has opened its catalog, and then ends the pipe.
  private func interruptImport(
    with signal: Int32, launcher: [String] = [], _ words: String..., handling: String = "--default-signal"
  ) throws -> Program {
    mkfifo(folder["rows"], 0o600)
    let pipe = FileHandle(fileDescriptor: open(folder["rows"], O_RDWR | O_CLOEXEC), closeOnDealloc: true)
    try pipe.write(contentsOf: Data("title\nUp\n".utf8))
    let program = try Program(
      ["env", handling] + launcher + [Environment.binary, "import", folder["rows"], "--db", database] + words,
      environment: ["TMPDIR": folder.path])
    try #require(eventually { isEmpty(pipe) })
    kill(launcher.isEmpty ? program.pid : try #require(program.child), signal)
    // An import that has not been stopped goes on to commit when its input ends.
    if handling != "--default-signal" || !eventually({ !program.isRunning }) { try pipe.close() }
    return program
  }

  private func isEmpty(_ pipe: FileHandle) -> Bool {
    var request = pollfd(fd: pipe.fileDescriptor, events: Int16(POLLIN), revents: 0)
    return poll(&request, 1, 0) == 0
  }

  @Test(
    .enabled(if: Launcher.isAllowed(Launcher.asProcessOne), "needs the right to make a PID namespace"),
    arguments: [SIGINT, SIGTERM])
  func `an import that is process 1 stops on a signal, and stores nothing`(signal: Int32) throws {
    let program = try interruptImport(with: signal, launcher: Launcher.asProcessOne)
    #expect(program.status == 128 + signal)
    #expect(try ServerProgram("--db", database).count("films") == 0)
  }

  @Test(arguments: [SIGINT, SIGTERM, SIGHUP])
  func `an interrupted command leaves no temporary folder`(signal: Int32) throws {
    #expect(try interruptImport(with: signal, "--dry-run").status == 128 + signal)
    #expect(folder.names == ["rows"])
  }

  @Test func `a command started by nohup ignores SIGHUP`() throws {
    #expect(try interruptImport(with: SIGHUP, handling: "--ignore-signal=HUP").status == 0)
  }

  @Test func `an export whose reader has left ends without a message`() throws {
    try folder.makeCatalog("c.db", titles: (1...2000).map { "Film \($0)" })
    let script = "env --default-signal \"$@\" | true; exit ${PIPESTATUS[0]}"
    let program = try Program(["bash", "-c", script, "launcher", Environment.binary, "export", "--db", database])
    #expect(program.status == 128 + SIGPIPE)
    #expect(program.log == "")
  }
}
