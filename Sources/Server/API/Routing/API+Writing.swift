import MarqueeBudgets
import MarqueeCrypto
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices

extension API {
  /// The longest that a member's write may hold the writer, because everybody else's writes wait meanwhile.
  private static let memberWriteTime = Duration.seconds(5)

  func writeLimits(for call: Call, mode: Write.Mode, hasTimeOfStaff: Bool = false) -> Write.Limits {
    let staffTime = mode == .alone ? nil : options.writeTimeout
    return Write.Limits(
      time: hasTimeOfStaff || call.caller.viewer.role.isStaff
        ? staffTime : min(options.writeTimeout, Self.memberWriteTime),
      readTime: options.readTimeout, answerMemory: call.request.allowance.answerMemory)
  }

  /// Queues the write, and answers once it is on disk.
  /// - Parameter schema: The schema that the step was made with, if that is not the caller's view.
  func reply(
    writing step: @escaping WriteStep, guards: WriteGuards, for call: Call, mode: Write.Mode,
    intent: WriteContext.Intent = .request, expecting schema: Schema? = nil
  ) -> Reply {
    let mode = mode == .small && call.request.body.count > Self.largestSmallBody ? .large : mode
    let limits = writeLimits(for: call, mode: mode, hasTimeOfStaff: guards.hasTimeOfStaff)
    let context = call.writeContext(guards: guards, intent: intent)
    let step: WriteStep = { work in
      var outcome = try step(work)
      outcome.changeset = guards.isDryRun ? nil : outcome.changeset ?? work.changesetID
      return outcome
    }
    let expected = guards.dependsOnSchema ? schema ?? call.routes.schema : nil
    return .deferred { [self] finish in
      store.write(mode, as: context, within: limits, expecting: expected, isDryRun: guards.isDryRun) { work in
        try guards.idempotency.map { Outcome(.response(try $0.once(step, in: work))) } ?? step(work)
      } completion: { [self] result in
        var response: Response
        do { response = try result.get().response } catch { response = self.response(for: error) }
        if guards.isDryRun { response.headers.append("Dry-Run", "true") }
        finish(.ready(response))
      }
    }
  }
}

extension Call {
  func writeContext(guards: WriteGuards, intent: WriteContext.Intent) -> WriteContext {
    WriteContext(
      by: guards.viewer ?? caller.viewer, named: caller.name, role: guards.role ?? .write,
      request: lineInHistory(isPersonal: guards.isPersonal), intent: intent, isPersonal: guards.isPersonal)
  }

  /// Staff read the history of the catalog, so it leaves out a query that filters by its author's private records.
  private func lineInHistory(isPersonal: Bool) -> String {
    let namesOwned =
      !isPersonal && !queryItems.isEmpty
      && routes.schema.relationships.contains { relationship in
        relationship.leadsOutOfCatalog
          && queryItems.contains { ($0.name == "filter" ? $0.value : $0.name).contains(relationship.name) }
      }
    return "\(head.method.name) \(namesOwned ? head.path : head.target)"
  }
}

/// The options that every write takes: `dryRun` and `Idempotency-Key`.
struct WriteGuards: Sendable {
  let isDryRun: Bool
  let idempotency: Idempotency?
  /// The role that the write needs, which undoing it will need too.
  var role: Role?
  /// Whether the request is addressed to an owned resource.
  var isPersonal = false
  /// Set if the write is made as somebody other than its caller.
  var viewer: Viewer?
  /// Whether it may hold the writer for as long as staff's writes, even if its caller is a member.
  var hasTimeOfStaff = false
  /// Whether the request must start again if the schema changes before it is written.
  var dependsOnSchema = true
}

extension Parameter<WriteGuards> {
  static let writeGuards: Self = Parameter<_>.all(
    .flag("dryRun", "Runs the write in full and answers as it would, but stores nothing."),
    .header(
      Idempotency.header, "A retry with the same key gets the first successful answer again, for 24 hours.",
      schema: .anyText.adding(["minLength": 1, "maxLength": JSONValue(Idempotency.keyLimit)]))
  ).checked { values, request in
    let (isDryRun, key) = values
    // A dry run uses no key, but refuses a bad one as the real write would.
    let given = try key.map { try Idempotency(key: $0, call: request.call) }
    return WriteGuards(
      isDryRun: isDryRun, idempotency: isDryRun ? nil : given, role: request.call.role,
      isPersonal: request.call.role == .member)
  }
}

/// Replays a write's first successful answer to whoever repeats it with the same key.
struct Idempotency: Sendable {
  static let header = "Idempotency-Key"
  static let keyLimit = 255
  /// The largest answer that is stored. Storing it makes two more copies, and all three must fit the budget for
  /// answers.
  private static let largestAnswer = 90 << 20
  /// The largest answer that is stored for a request that changed nothing. Running such a request again does no harm.
  private static let largestAnswerWithoutChanges = 16 * 1024

  private let name: String
  private let fingerprint: String

  init(key: String, call: Call) throws {
    guard (1...Self.keyLimit).contains(key.utf8.count) else {
      throw Problem.parameter(Self.header, "'\(Self.header)' must have 1 to \(Self.keyLimit) bytes. A UUID will do.")
    }
    name = (call.caller.scope ?? ":") + key
    let query = QueryString.encode(call.queryItems.filter { $0.name != "pretty" && $0.name != "dryRun" })
    var hash = SHA256()
    hash.update(Array("\(call.head.method.name) \(call.head.path)?\(query)\n".utf8))
    call.request.body.withBuffer { hash.update($0) }
    if let spool = call.request.spool {
      try spool.seek(toOffset: 0)
      while let piece = try spool.read(upToCount: 1 << 20), !piece.isEmpty { hash.update(Array(piece)) }
    }
    fingerprint = try hash.finish()
  }

  /// The answer is stored in the write's own transaction, so that neither can exist without the other.
  func once(_ step: WriteStep, in work: UnitOfWork) throws -> Response {
    if let stored = try work.store.answer(forKey: name), work.now - stored.createdAt < StoredAnswer.lifetime {
      guard stored.fingerprint == fingerprint else {
        throw Problem(
          .idempotencyKeyReused, "This \(Self.header) was used for another request. Give each request a key of its own."
        )
      }
      return try replay(stored, memory: work.store.answerMemory)
    }
    let response = try step(work).response
    let body = response.bytes ?? .empty
    guard work.totals.writes > 0 || body.count <= Self.largestAnswerWithoutChanges else { return response }
    guard body.count <= Self.largestAnswer else {
      throw Problem(
        .tooManyRecords,
        "With an \(Self.header), the answer may have \(Self.largestAnswer >> 20) MiB at most. Ask for fewer records in it."
      )
    }
    try WriteAllowance.spend(body.count + WriteAllowance.overhead, isRefusable: true, at: work.now, in: work.store)
    // The database makes two more copies of the answer while it stores it.
    let copies = Reservation(in: work.store.answerMemory)
    try copies.resize(to: 2 * body.count)
    defer { copies.release() }
    let head: JSONValue = [
      "status": JSONValue(response.status.rawValue),
      "headers": .object(JSONObject(response.headers.fields.map { ($0.name, .string($0.value)) })),
    ]
    try work.store.save(
      StoredAnswer(fingerprint: fingerprint, head: head.text, body: body.text, createdAt: work.now), forKey: name)
    return response
  }

  private func replay(_ stored: StoredAnswer, memory: MemoryBudget) throws -> Response {
    let head = try JSONParser.parse(stored.head)
    var body = ByteBuffer(capacity: 1000, budget: memory)
    body.append(stored.body)
    var response = Response(head["status"]?.integer.flatMap(Status.init) ?? .ok, body: .bytes(try Bytes(body)))
    for header in head["headers"]?.object?.members ?? [] {
      response.headers.append(header.key, header.value.string ?? "")
    }
    response.headers.append("Idempotent-Replayed", "true")
    return response
  }
}
