import MarqueeModel
import Testing

@testable import MarqueeAPI

@Suite struct CallersAccessTests {
  @Test func `a user learns their role and their name`() throws {
    let answer = try TestCatalog().signUp("ann").get("/v1/me/access")
    #expect(answer.json == ["role": "member", "user": ["id": 2, "name": "ann"], "canLookUp": false])
  }

  @Test func `a key learns its role, and has no user`() throws {
    let key = try APIKey(name: "key", role: .write, secret: "secret")
    let answer = Visitor(try TestCatalog { $0.access = AccessPolicy(keys: [key]) }, token: "secret").get(
      "/v1/me/access")
    #expect(answer.json == ["role": "write", "user": .null, "canLookUp": false])
  }

  @Test func `a stranger on a public server may read`() throws {
    let answer = Visitor(try TestCatalog { $0.access = AccessPolicy(isPublic: true) }).get("/v1/me/access")
    #expect(answer.json == ["role": "read", "user": .null, "canLookUp": false])
  }
}
