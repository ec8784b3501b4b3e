import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Synchronization
import Testing

@testable import MarqueeAPI

@Suite struct SessionTests {
  private static let password: JSONValue = "correct horse"
  private let catalog: TestCatalog
  private var stranger: Visitor { Visitor(catalog) }

  init() throws {
    catalog = try TestCatalog()
    try #require(catalog.post("/v1/users", ["name": "Zoë", "password": Self.password]).status == 201)
  }

  private func signIn(_ body: JSONValue = ["name": "zoe", "password": password]) throws -> Visitor {
    let token: String = try #require(stranger.post("/v1/sessions", body)["token"].string)
    return Visitor(catalog, token: token)
  }

  private func invitation() -> JSONValue { catalog.send("POST", "/v1/users/2/invitations")["token"] }

  @Test func `a name signs in whatever its case and accents, and is unique in the same way`() throws {
    #expect(try signIn().get("/v1/me")["name"] == "Zoë")
    #expect(catalog.post("/v1/users", ["name": " ZOE "]).code == "duplicate")
    #expect(catalog.post("/v1/users", ["name": "Zo\u{200B}e"]).places == ["/name"])
  }

  @Test func `a wrong name, a wrong password and a user without one get the same answer`() {
    let answers = ["nobody", "zoe", "owner"].map {
      stranger.post("/v1/sessions", ["name": .string($0), "password": "wrong horse"])
    }
    #expect(answers.map(\.status) == [401, 401, 401])
    #expect(Set(answers.map(\.text)).count == 1)
  }

  @Test(arguments: [(9, 422), (10, 201), (1000, 201), (1001, 422)])
  func `a password has 10 to 1,000 characters, and no answer repeats it`(length: Int, status: Int) {
    let answer = catalog.post("/v1/users", ["name": "ann", "password": .string(String(repeating: "é", count: length))])
    #expect(answer.status == status)
    #expect(!answer.text.contains("éé"))
  }

  @Test func `a password is the same however its accents are composed`() throws {
    catalog.patch("/v1/users/2", ["password": "caf\u{E9} au lait"])
    _ = try signIn(["name": "zoe", "password": "cafe\u{301} au lait"])
  }

  @Test func `signing out ends that session alone, and nobody can end another's`() throws {
    let phone = try signIn()
    let laptop = try signIn()
    #expect(laptop.get("/v1/sessions").records.map { $0["current"] } == [true, false])
    #expect(try catalog.signUp("ann").delete("/v1/sessions/1").status == 404)
    #expect(phone.delete("/v1/sessions/current").status == 204)
    #expect([phone, laptop].map { $0.get("/v1/me").status } == [401, 200])
  }

  @Test func `a new password needs the current one, and ends the other sessions and the invitations`() throws {
    let phone = try signIn()
    let laptop = try signIn()
    let open = invitation()
    #expect(phone.get("/v1/me").status == 200)
    #expect(laptop.patch("/v1/me", ["password": "another horse"]).places == ["/currentPassword"])
    #expect(laptop.patch("/v1/me", ["password": "another horse", "currentPassword": "wrong"]).status == 403)
    #expect(laptop.patch("/v1/me", ["password": "another horse", "currentPassword": Self.password]).status == 200)
    #expect([phone, laptop].map { $0.get("/v1/me").status } == [401, 200])
    #expect(stranger.post("/v1/sessions", ["invitation": open, "password": Self.password]).status == 401)
  }

  @Test func `the current password without a new one is refused`() throws {
    #expect(try signIn().patch("/v1/me", ["currentPassword": "another horse"]).places == ["/password"])
  }

  @Test(arguments: ["/v1/me", "/v1/users/2"])
  func `a change of an account that has no body is refused`(path: String) {
    #expect(catalog.send("PATCH", path, bytes: [], headers: [:]).code == "malformedJson")
  }

  @Test func `an invitation works once, and ends the user's sessions and other invitations`() throws {
    let earlier = try signIn()
    let tokens = [invitation(), invitation()]
    _ = try signIn(["invitation": tokens[0], "password": "another horse"])
    #expect(earlier.get("/v1/me").status == 401)
    #expect(
      tokens.map { stranger.post("/v1/sessions", ["invitation": $0, "password": Self.password]).status } == [401, 401])
    _ = try signIn(["name": "zoe", "password": "another horse"])
  }

  @Test(arguments: [("DELETE", nil), ("PATCH", ["role": "write"])] as [(String, JSONValue?)])
  func `an invitation ends when its issuer stops being an admin`(method: String, body: JSONValue?) throws {
    let admin = try catalog.signUp("ann", role: .admin)
    let token = admin.send("POST", "/v1/users/1/invitations")["token"]
    catalog.send(method, "/v1/users/\(admin.userID)", body)
    #expect(stranger.post("/v1/sessions", ["invitation": token, "password": Self.password]).status == 401)
  }

  @Test func `an invitation lasts seven days`() throws {
    let digest = try Token(try #require(invitation().string)).digest
    let users = try catalog.store.read(as: .server, within: .unlimited) { store in
      try [6, 8].map { try store.invitedUserID(digest: digest, at: Timestamp.now + $0 * 86400) }
    }
    #expect(users == [2, nil])
  }

  @Test func `a session lasts thirty days after its last use`() throws {
    let digest = try Token(try #require(try signIn().token)).digest
    func isAlive(onDay day: Int) throws -> Bool {
      defer { try? catalog.store.writeAndWait(as: .housekeeping) { _ in } }
      return try catalog.api.sessions.lookUp(digest, at: Timestamp.now + day * 86400) != nil
    }
    #expect(try [31, 29, 58, 89].map(isAlive) == [false, true, true, false])
  }

  @Test func `a request with a session neither writes nor waits for the writer`() throws {
    let zoe = try signIn()
    let release = catalog.holdWriter()
    defer { release.signal() }
    #expect(zoe.get("/v1/films").status == 200)
    #expect(catalog.store.waitingWrites == 0)
  }

  @Test func `a lower role holds at once`() throws {
    let ann = try catalog.signUp("ann", role: .write)
    #expect(ann.post("/v1/films", ["title": "Up"]).status == 201)
    catalog.patch("/v1/users/\(ann.userID)", ["role": "member"])
    #expect(ann.post("/v1/films", ["title": "Cars"]).status == 403)
    #expect(ann.patch("/v1/me", ["role": "admin"]).status == 403)
  }

  @Test func `the owner stays an admin, and acts for whoever needs no account`() {
    #expect(catalog.patch("/v1/users/1", ["role": "write"]).status == 403)
    #expect(catalog.delete("/v1/users/1").status == 403)
    #expect(catalog.get("/v1/me")["name"] == "owner")
  }

  @Test func `failed sign-ins are throttled for their own address only`() throws {
    let statuses = (1...11).map { _ in stranger.post("/v1/sessions", ["name": "zoe", "password": "wrong horse"]).status
    }
    #expect(statuses == Array(repeating: 401, count: 10) + [429])
    var elsewhere = stranger
    #expect(
      elsewhere.post("/v1/sessions", ["name": "Zoë", "password": Self.password]).headers["Retry-After"].flatMap {
        Int($0)
      } ?? 0 > 1)
    elsewhere.address = "192.0.2.2"
    #expect(elsewhere.post("/v1/sessions", ["name": "zoe", "password": Self.password]).status == 201)
  }

  @Test func `with sign-up anyone can become a member, and nothing more, a few times an hour`() throws {
    let visitor = Visitor(try TestCatalog { $0.allowsSignUp = true })
    #expect(stranger.post("/v1/users", ["name": "ann", "password": Self.password]).status == 401)
    #expect(visitor.post("/v1/users", ["name": "ann", "password": Self.password, "role": "admin"]).status == 403)
    #expect(visitor.post("/v1/users", ["name": "ann"]).places == ["/password"])
    #expect(visitor.post("/v1/users", ["name": "ann", "password": Self.password])["role"] == "member")
    for _ in 2...20 { try visitor.catalog.api.throttle.admitSignUp(from: IPAddress(visitor.address)?.subscriber ?? "") }
    #expect(visitor.post("/v1/users", ["name": "bob", "password": Self.password]).status == 429)
  }

  @Test func `idempotency keys belong to one user, and signing in ignores them`() throws {
    let key: Headers = ["Idempotency-Key": "k"]
    let ids = try [signIn(), signIn(), catalog.signUp("ann")].map {
      $0.post("/v1/lists", ["name": "Mine"], headers: key).id
    }
    #expect(ids == [1, 1, 2])
    let tokens = (1...2).map { _ in
      stranger.post("/v1/sessions", ["name": "zoe", "password": Self.password], headers: key)["token"]
    }
    #expect(tokens[0] != tokens[1])
  }

  @Test func `no table holds a password or a token, and accounts leave no history`() throws {
    let secrets = [Self.password.string, try signIn().token, invitation().string].compactMap { $0 }
    #expect(try secrets.flatMap(catalog.tables(holding:)) == [])
    #expect(try catalog.tables(holding: "$argon2id$") == ["users"])
    #expect(catalog.get("/v1/changes").records + catalog.get("/v1/changesets").records == [])
  }

  @Test func `addresses take turns at hashing`() {
    let queue = FairQueue(threads: 2, limitForCaller: 250, limit: 1000)
    let isOpen = Atomic(false)
    let order = Mutex<[String]>([])
    for _ in 1...2 { _ = queue.submit(from: "first") { _ = eventually { isOpen.load(ordering: .relaxed) } } }
    #expect(eventually { queue.count == 0 })
    let accepted = (Array(repeating: "flood", count: 251) + ["ann"]).map { address in
      queue.submit(from: address) { order.withLock { $0.append(address) } }
    }
    #expect(accepted.firstIndex(of: false) == 250)
    isOpen.store(true, ordering: .relaxed)
    #expect(eventually { order.withLock { $0.count } == 251 })
    #expect(order.withLock { $0.firstIndex(of: "ann") } ?? .max < 250)
  }
}
