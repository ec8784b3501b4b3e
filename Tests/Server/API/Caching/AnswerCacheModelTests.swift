import MarqueeFilms
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeSQL
import MarqueeSQLite
import Testing

@testable import MarqueeAPI

/// Repeats some random reads between random writes of every kind, and compares each answer with an uncached one. On
/// PostgreSQL two replicas share the reads and the writes.
@Suite struct AnswerCacheModelTests {
  @Test(arguments: 1...(Environment.number("CACHE_SEEDS") ?? 2))
  func `every cached answer equals the uncached one`(seed: Int) throws {
    var run = try CachingRun(seed: seed)
    for _ in 0..<80 {
      try run.write()
      try run.compareReads()
    }
    #expect(run.writes.keys.sorted() == CachingRun.kinds.sorted())
    #expect(run.changedAnswerCount > 10)
    for replica in run.replicas { #expect(replica.cacheHits > 100) }
  }
}

private struct CachingRun {
  private struct Reading {
    let target: String
    let token: String?
    let headers: Headers
    var lastAnswer: [UInt8]?
  }

  static let kinds = ["write", "undo", "import", "personal import", "push", "role", "schema"]

  let replicas: [TestCatalog]
  /// How many writes of each kind have succeeded.
  private(set) var writes: [String: Int] = [:]
  private(set) var changedAnswerCount = 0
  private var random: RandomRequests
  private let users: [Visitor]
  private var declarations: [JSONValue]
  private var readings: [Reading] = []
  private var step = 0

  private var admin: TestCatalog { replicas[step % replicas.count] }
  private var schema: Schema { get throws { try admin.store.read(as: .owner, within: .unlimited) { $0.schema } } }
  private var lastChangeset: Int {
    get throws { try admin.store.read(as: .owner, within: .unlimited) { try $0.value(of: .lastChangeset) } }
  }

  init(seed: Int) throws {
    let url = try TestCatalog.newPostgresURL()
    let key = try APIKey(name: "key", role: .write, secret: "secret")
    func configure(_ options: inout APIOptions) {
      options.access = AccessPolicy(keys: [key], isPublic: true, trustsLocal: true)
      options.answerCache.lifetime = .seconds(3600)
    }
    func database() throws -> any MigratableDatabase {
      try TestCatalog.database(url: url, path: SQLiteDatabase.inMemory, migrations: FilmCatalog.migrations)
    }
    let first = try TestCatalog.sample(on: database(), configure: configure)
    replicas = url == nil ? [first] : [first, try TestCatalog(on: database(), configure: configure)]
    users = [try first.signUp("ann"), try first.signUp("bob"), try first.signUp("sam", role: .write)]
    random = RandomRequests(seed: seed)
    declarations = random.declarations()
    first.patch("/v1/films?all=true", ["genres": ["Drama"]])
    // The resources come first. Their fields and relationships are left for later.
    for _ in 0..<6 { first.patch("/v1/schema", ["resources": declarations.removeFirst()]) }
    for resource in try schema.resources where resource.isOwn || resource.isOwned {
      for user in users + users { user.post("/v1/\(resource.name)", .object(random.body(for: resource))) }
    }
  }

  mutating func write() throws {
    step += 1
    let kind = step.isMultiple(of: 2) ? "write" : Self.kinds[step / 2 % Self.kinds.count]
    // Many random requests are refused, so it tries until one is not.
    for _ in 0..<30 where try attempt(kind) {
      writes[kind, default: 0] += 1
      return
    }
  }

  private mutating func attempt(_ kind: String) throws -> Bool {
    let user = random.random.pick(users)
    switch kind {
    case "undo":
      return admin.send("POST", "/v1/changesets/\(try lastChangeset - random.random.integer(0...3))/undo").status < 300
    case "import": return admin.upload("title,studio,character,genres\nred \(step),Pixar,Woody,Drama\n").status < 300
    case "personal import": return try send(as: user.token) { $0.method == .post && $0.pattern == "/v1/me/import" }
    case "push":
      let viewing = syncWrite("POST", "/v1/viewings", ["filmId": JSONValue(random.id()), "shared": true])
      return Visitor(admin, token: user.token).push(viewing).statuses == [201]
    case "schema":
      let patch = declarations.remove(at: random.random.integer(0...declarations.count - 1))
      if declarations.isEmpty { declarations = random.declarations() }
      return admin.patch("/v1/schema", ["resources": patch]).status < 300
    case "role":
      let role: JSONValue = random.random.pick(["read", "member", "member", "write", "admin"])
      try #require(admin.patch("/v1/users/\(user.userID)", ["role": role, "name": "user \(step)"]).status == 200)
      // Another replica takes a moment to hear of it, whether or not it has the answer in its cache.
      return replicas.allSatisfy { replica in
        eventually { Visitor(replica, token: user.token).get("/v1/me/access")["role"] == role }
      }
    default:
      let names = try schema.resources.map(\.name) + ["batch"]
      return try send(as: random.random.chance(50) ? user.token : "secret") { route in
        route.method != .get && names.contains { route.pattern.hasPrefix("/v1/\($0)") }
      }
    }
  }

  private mutating func request(where isWanted: (Route) -> Bool) throws -> RandomRequests.Request {
    let route = random.random.pick(RouteTable(for: try schema).routes.filter(isWanted))
    return random.request(for: route, in: try schema, lastChangeset: try lastChangeset)
  }

  private mutating func send(as token: String?, where isWanted: (Route) -> Bool) throws -> Bool {
    let request = try request(where: isWanted)
    let answer = Visitor(admin, token: token).send(request.method, request.target, request.body)
    try #require(answer.status != 500, "\(request): \(answer.text)")
    return answer.headers["Changeset"] != nil || (request.path == "/v1/me/import" && answer.status == 200)
  }

  /// Most readings stay for many steps. A new one is made by two callers, who may see different things.
  mutating func compareReads() throws {
    if readings.count == 24 { readings.removeFirst(2) }
    while readings.count < 24 {
      let isWide = random.random.chance(60)
      let target = try request { $0.keepsAnswers && (!isWide || !$0.pattern.contains("{id}")) }.target
      guard admin.get(target).status == 200 else { continue }
      let headers: Headers = random.random.chance(30) ? ["Accept-Encoding": "gzip"] : [:]
      for token in (users.map(\.token) + ["secret", nil]).shuffled(using: &random.random).prefix(2) {
        readings.append(Reading(target: target, token: token, headers: headers))
      }
    }
    for (index, reading) in readings.enumerated() {
      let caller = Visitor(random.random.pick(replicas), token: reading.token)
      var bypassing = reading.headers
      bypassing["Cache-Control"] = "no-cache"
      let answers = [reading.headers, bypassing].map { caller.get(reading.target, headers: $0) }
      try #require(answers[0].bytes == answers[1].bytes, "step \(step), \(reading.target): \(answers.map(\.text))")
      let headers = answers.map { $0.headers.fields.filter { $0.name != RequestIDs.header } }
      try #require(headers[0] == headers[1], "step \(step), \(reading.target)")
      let bytes = answers[0].bytes
      if reading.lastAnswer ?? bytes != bytes { changedAnswerCount += 1 }
      readings[index].lastAnswer = bytes
    }
  }
}
