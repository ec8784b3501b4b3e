import Foundation
import Testing

@Suite struct LostFileTests {
  enum Accident: CaseIterable {
    case folderRemoved, catalogRemoved, logRemoved, catalogReplaced
  }

  let folder = TemporaryFolder()
  var database: String { folder["c.db"] }

  /// A server whose log holds one film.
  private func startServer() throws -> ServerProgram {
    let server = try ServerProgram("--db", database, "--access-log", "off")
    try #require(server.post("/v1/films", ["title": "Before"]).status == 201)
    return server
  }

  private func cause(_ accident: Accident) throws {
    switch accident {
    case .folderRemoved: try FileManager.default.removeItem(atPath: folder.path)
    case .catalogRemoved: unlink(database)
    case .logRemoved: unlink(database + "-wal")
    case .catalogReplaced: rename(try folder.makeCatalog("other.db", titles: ["Other", "Another"]), database)
    }
  }

  private func titles(in path: String) throws -> [String] {
    try ServerProgram("--db", path).walk("/v1/films").compactMap { $0["title"]?.string }
  }

  @Test(arguments: Accident.allCases)
  func `writes get 503 once the files are gone, and the cause is logged once`(accident: Accident) throws {
    let server = try startServer()
    try cause(accident)
    let answer = server.post("/v1/films", ["title": "After"])
    #expect(answer.code == "unavailable")
    #expect(!answer.text.contains(folder.path))
    #expect(server.delete("/v1/films/1").status == 503)
    #expect(server.program.stop() == 0)
    #expect(server.program.log.ranges(of: "while in use").count == 1)
  }

  @Test(arguments: Accident.allCases)
  func `readiness fails once the files are gone`(accident: Accident) throws {
    let server = try startServer()
    try #require(server.get("/readyz").status == 200)
    try cause(accident)
    #expect(server.get("/readyz").status == 503)
  }

  @Test(arguments: [SIGTERM, SIGKILL])
  func `the writes in a removed log are saved`(signal: Int32) throws {
    let server = try startServer()
    try cause(.logRemoved)
    server.post("/v1/films", ["title": "After"])
    server.program.stop(with: signal)
    #expect(try titles(in: database) == ["Before"])
  }

  @Test func `a file moved over the catalog is not mixed with the old log`() throws {
    let server = try startServer()
    try cause(.catalogReplaced)
    #expect(server.get("/v1/export").status == 503)
    #expect(server.get("/v1/backup").status == 503)
    server.program.stop()
    #expect(try titles(in: database) == ["Other", "Another"])
    #expect(try Program.marquee("check", "--db", database).status == 0)
  }

  @Test func `an idle server moves its log aside, and the moved catalog can use it`() throws {
    let server = try startServer()
    rename(database, folder["moved.db"])
    try #require(eventually { server.program.log.contains("c.db.orphaned-wal") })
    server.program.stop(with: SIGKILL)
    #expect(!folder.names.contains("c.db-wal"))
    rename(folder["c.db.orphaned-wal"], folder["moved.db-wal"])
    #expect(try titles(in: folder["moved.db"]) == ["Before"])
  }

  @Test func `a server that lost its folder leaves its successor's log alone`() throws {
    let old = try startServer()
    try cause(.folderRemoved)
    mkdir(folder.path, 0o755)
    let new = try startServer()
    #expect(old.post("/v1/films", ["title": "Lost"]).status == 503)
    old.program.stop()
    #expect(new.post("/v1/films", ["title": "After"]).status == 201)
    new.program.stop(with: SIGKILL)
    #expect(try titles(in: database) == ["Before", "After"])
  }
}
