import MarqueeJSON
import MarqueeModel
import Testing

@testable import MarqueeAPI

/// Sends the same random requests to two catalogs that differ only in what the caller may not see. Any difference in
/// the answers is a leak, apart from those that `docs/accounts.md` names.
@Suite struct NonInterferenceTests {
  private static let seeds = 1...(Environment.number("PRIVACY_SEEDS") ?? 2)
  /// With these an admin reaches everything, or sees how much happens.
  private static let adminsOwnRoutes = ["/v1/export", "/v1/backup", "/metrics", "/v1/users/{id}/invitations"]
  /// The routes that are about many resources get more requests than the others.
  private static let wideRoutes = [
    "/v1/search", "/v1/batch", "/v1/changes", "/v1/changesets", "/v1/import", "/v1/me/import",
    "/v1/films/{id}/similar", "/v1/me/recommendations",
  ]

  @Test(arguments: Twins.Caller.allCases, seeds)
  func `what a caller may not see changes no answer`(caller: Twins.Caller, seed: Int) throws {
    var twins = try Twins(for: caller, seed: 10 * seed + (Twins.Caller.allCases.firstIndex(of: caller) ?? 0))
    try #require(twins.twins[0].catalog.contents != twins.twins[1].catalog.contents)
    var random = RandomRequests(seed: seed)
    let routes = RouteTable(for: twins.schema).routes.flatMap { route in
      let isWide = Self.wideRoutes.contains(where: route.pattern.hasPrefix)
      return Array(
        repeating: route, count: isWide ? 12 : route.method == .get && route.pattern.hasPrefix("/v1") ? 3 : 1)
    }
    var successes = 0
    for (step, route) in routes.shuffled(using: &random.random).enumerated() {
      if step % 50 == 49 { try twins.addSecrets(count: 4) }
      let lastChangeset = try twins.twins[0].catalog.store.read(as: .owner, within: .unlimited) {
        try $0.value(of: .lastChangeset)
      }
      let request = random.request(for: route, in: twins.schema, lastChangeset: lastChangeset)
      if route.method != .get, isRefusedForOthersRecords(request, in: twins) { continue }
      let answers = twins.twins.map { $0.caller.send(request.method, request.target, request.body) }
      try #require(answers[0].status < 500, "\(request): \(answers[0].text)")
      try #require(answers[0].status == answers[1].status, "\(request): \(answers.map(\.text))")
      if answers[0].status < 300 { successes += 1 }
      if route.method != .get { try twins.alignCounters() }
      guard !Self.adminsOwnRoutes.contains(route.pattern) else { continue }
      let shown = answers.map { comparable($0, to: request) }
      try #require(shown[0] == shown[1], "\(request)")
    }
    #expect(successes > routes.count / 10)
    for twin in twins.twins { #expect(try twin.catalog.faults == []) }
  }

  /// A refused delete or undo shows that somebody uses a record. A dry run finds such a request, which is then left out.
  private func isRefusedForOthersRecords(_ request: RandomRequests.Request, in twins: Twins) -> Bool {
    guard request.method == "DELETE" || request.path.hasSuffix("/undo") else { return false }
    var trial = request
    trial.query["dryRun"] = "true"
    return twins.twins.map { $0.caller.send(trial.method, trial.target, trial.body) }.contains {
      $0.status == 409 && $0.detail.contains(/Other users' records refer|needed by a user's own records/)
    }
  }

  /// The answer without its versions, times and positions. A delete that discards also counts others' records.
  private func comparable(_ answer: Answer, to request: RandomRequests.Request) -> [String] {
    var varying: Set = ["version", "createdAt", "updatedAt", "at", "seq", "latest", "lastUsedAt", "expiresAt"]
    if request.query["discard"] != nil { varying.formUnion(["deleted", "unlinked"]) }
    guard !request.path.hasPrefix("/openapi") else { return [answer.text] }
    return answer.text.split(whereSeparator: \.isNewline).map { line in
      (try? JSONParser.parse(String(line)))?.without(varying).text
        ?? String(line.replacing(/\d+,20\d\d-[\d-]+T[\d:]+Z,20\d\d-[\d-]+T[\d:]+Z/, with: ""))
    }
  }
}
