import Foundation
import MarqueeHTTP
import MarqueeJSON
import Testing

@Suite struct AccountCommandTests {
  let folder = TemporaryFolder()

  private func signIn(to server: ServerProgram, invitation: String) throws -> Headers {
    let answer = server.post("/v1/sessions", ["invitation": .string(invitation), "password": "correct horse"])
    return ["Authorization": "Bearer \(try #require(answer["token"].string))"]
  }

  private func invite(_ name: String, to database: String) throws -> String {
    String(try Program.marquee("user", name, "--role", "admin", "--db", database).output.dropLast())
  }

  @Test func `the command invites a user, and a backup has the user but no session or invitation`() throws {
    let unused = try invite("bob", to: folder["c.db"])
    let invitation = try invite("ann", to: folder["c.db"])
    let server = try ServerProgram("--db", folder["c.db"], "--private")
    let ann = try signIn(to: server, invitation: invitation)
    let backup = folder.write("backup.db", server.get("/v1/backup", headers: ann).bytes)
    let restored = try ServerProgram("--db", backup, "--private")
    #expect(restored.get("/v1/me", headers: ann).status == 401)
    #expect(restored.post("/v1/sessions", ["invitation": .string(unused), "password": "correct horse"]).status == 401)
    #expect(restored.post("/v1/sessions", ["name": "ann", "password": "correct horse"]).status == 201)
  }

  /// On PostgreSQL, the session is ended on another replica.
  @Test(
    arguments: [("DELETE", "/v1/sessions/current", nil), ("PATCH", "/v1/users/2", ["role": "read"])]
      as [(String, String, JSONValue?)])
  func `signing out or a lower role closes the session's streams`(method: String, path: String, body: JSONValue?) throws
  {
    let url = try TestCatalog.newPostgresURL()
    let invitation = try invite("ann", to: url ?? folder["c.db"])
    let server = try ServerProgram("--db", url ?? folder["c.db"], "--private")
    let other = try url.map { try ServerProgram("--db", $0, "--private") } ?? server
    let ann = try signIn(to: other, invitation: invitation)
    #expect(server.post("/v1/films", ["title": "Up"], headers: ann).status == 201)
    var streaming = ann
    streaming["Accept"] = "text/event-stream"
    let stream = Wire(port: server.port).request("GET", "/v1/changes?after=1", headers: streaming)
    try #require(stream.answer(hasBody: false).status == 200)
    #expect(other.send(method, path, body, headers: ann).status < 300)
    #expect(eventually { server.get("/v1/users", headers: ann).status > 400 })
    #expect(stream.eventIDs(count: 1) == [])
  }
}
