import MarqueeHTTP
import MarqueeModel
import MarqueeServices

@testable import MarqueeAPI

/// Somebody who sends requests to a `TestCatalog` from another machine, with a token, a key or nothing.
struct Visitor: Client {
  let catalog: TestCatalog
  let token: String?
  var userID = 0
  var address = "192.0.2.1"

  init(_ catalog: TestCatalog, token: String? = nil) {
    self.catalog = catalog
    self.token = token
  }

  func send(_ method: String, _ target: String, bytes: [UInt8], headers: Headers) -> Answer {
    var headers = headers
    if let token { headers["Authorization"] = "Bearer \(token)" }
    if !bytes.isEmpty { headers["Content-Length"] = String(bytes.count) }
    return catalog.send(
      method, target, bytes: bytes, headers: headers, from: Peer(address: address, reachedLoopback: false))
  }
}

extension TestCatalog {
  /// A new user with a session. No password is hashed, which would take most of a test's time.
  func signUp(_ name: String, role: Role = .member) throws -> Visitor {
    let token = try Token.forSession()
    var visitor = Visitor(self, token: token.text)
    visitor.userID = try store.writeAndWait(as: .housekeeping) { work in
      let account = try work.accounts.create(named: name, role: role, passwordHash: nil)
      return try work.accounts.startSession(of: account, digest: token.digest).userID
    }
    return visitor
  }
}
