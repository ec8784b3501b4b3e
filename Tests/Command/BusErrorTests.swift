import Foundation
import Testing

@Suite struct BusErrorTests {
  let folder = TemporaryFolder()
  var database: String { folder["c.db"] }

  @Test func `a truncated catalog ends the server with one line that names the cause`() throws {
    try folder.makeCatalog("c.db", titles: (1...500).map { "Film \($0)" })
    let server = try ServerProgram(
      "--db", database, "--access-log", "off", "--public", environment: ["MARQUEE_API_KEY": key])
    try #require(server.get("/v1/films/1").status == 200)
    truncate(database, 0)
    try #require(server.get("/v1/films/500").status == 0)
    #expect(server.program.status == 1)
    #expect(server.program.log.wholeMatch(of: /marquee: .*truncated.*\n/) != nil)
  }

  @Test func `a SIGBUS with another cause still gets a backtrace`() throws {
    let backtraces = ["SWIFT_BACKTRACE": "enable=yes,interactive=no,symbolicate=off"]
    let server = try ServerProgram("--db", database, environment: backtraces)
    server.program.signal(SIGBUS)
    #expect(eventually { server.program.log.contains("Signal \(SIGBUS)") })
    #expect(!server.program.log.contains("truncated"))
  }

  /// With a key, the server logs no warning when it starts.
  private var key: String { String(repeating: "k", count: 40) }
}
