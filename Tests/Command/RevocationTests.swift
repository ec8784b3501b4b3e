import Foundation
import MarqueeHTTP
import Testing

@Suite struct RevocationTests {
  let folder = TemporaryFolder()

  private func addKey(_ name: String) throws -> Headers {
    let secret = try Program.marquee("key", name, "--role", "read", "--keys", folder["keys"]).output.dropLast()
    return ["Authorization": "Bearer \(secret)"]
  }

  @Test func `removing a key closes its streams and downloads, and no others`() throws {
    let kept = try addKey("kept")
    let withoutRemoved = folder.read("keys")
    let removed = try addKey("removed")
    let overview = String(repeating: "a", count: 20_000)
    let rows = "title,overview\n" + (1...800).map { "Film \($0),\(overview)\n" }.joined()
    try Program.marquee("import", "--db", folder["c.db"], "-", input: Array(rows.utf8))
    let server = try ServerProgram(
      "--db", folder["c.db"], "--keys", folder["keys"], "--private", environment: ["MARQUEE_API_KEY": "admin"])
    let streams = [kept, removed].map { headers in
      var headers = headers
      headers["Accept"] = "text/event-stream"
      return Wire(port: server.port).request("GET", "/v1/changes?after=1", headers: headers)
    }
    let downloads = [kept, removed].map {
      Wire(port: server.port, receiveBuffer: 65536).request("GET", "/v1/films?format=csv", headers: $0)
    }
    for stream in streams { try #require(stream.answer(hasBody: false).status == 200) }
    try #require(eventually { downloads.allSatisfy(\.hasInput) })

    folder.write("keys", withoutRemoved)
    server.program.signal(SIGHUP)
    try #require(eventually { server.get("/v1/films/1", headers: removed).status == 401 })
    server.post("/v1/people", ["name": "Ann Alpha"], headers: ["Authorization": "Bearer admin"])
    #expect(streams.map { $0.eventIDs(count: 1) } == [[2], []])
    #expect(downloads.map { $0.answer().status } == [200, 0])
  }
}
