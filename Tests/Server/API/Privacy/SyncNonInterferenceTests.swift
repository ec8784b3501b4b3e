import MarqueeJSON
import MarqueeModel
import Testing

/// The sync routes remember a position and a client, so they get a conversation and not single requests. Two catalogs
/// that differ only in what the caller may not see must give the same results and the same pulls.
@Suite struct SyncNonInterferenceTests {
  private static let seeds = 1...(Environment.number("PRIVACY_SEEDS") ?? 1)
  private static let varying: Set = ["version", "createdAt", "updatedAt"]

  @Test(arguments: Twins.Caller.allCases, seeds)
  func `what a caller may not see changes no pull and no push`(caller: Twins.Caller, seed: Int) throws {
    var twins = try Twins(for: caller, seed: 10 * seed + (Twins.Caller.allCases.firstIndex(of: caller) ?? 0))
    var random = RandomRequests(seed: seed)
    let visible = twins.twins[0].caller.get("/v1/schema")["resources"].object?.members.map(\.key) ?? []
    let owned = visible.filter { twins.schema.resource(named: $0)?.isOwned == true }.joined(separator: ",")
    var followers = ["", "resources=\(owned)&referenced=films", "limit=7"].map { query in
      twins.twins.map { Follower(puller: Puller($0.caller, query), seesEveryField: caller == .key || caller == .admin) }
    }
    var sentRecords = 0
    for _ in 0..<10 {
      for index in followers.indices {
        let pulls = followers[index].indices.map { followers[index][$0].pull() }
        try #require(pulls[0] == pulls[1], "\(followers[index][0].puller.query)")
        sentRecords += pulls[0].count
      }
      try twins.addSecrets(count: 6)
      // Sam and the caller then make the same writes in both catalogs.
      let writes = (0..<6).map { random.pushedWrite(in: twins.schema, localID: -1 - $0) }
      let results = twins.twins.map {
        $0.caller.post("/v1/sync", ["client": .string(Visitor.deviceID), "writes": .array(writes)])
      }
      try #require(results[0].status < 500, "\(results[0].text)")
      try #require(results[0].json == results[1].json, "\(writes.map(\.text))")
      let film = random.id()
      for twin in twins.twins {
        twin.sam.post("/v1/viewings", ["filmId": JSONValue(film), "shared": true])
        twin.sam.post("/v1/films/\(film)/merge", ["from": [JSONValue(film + 1)]])
      }
      try twins.alignCounters()
    }
    #expect(sentRecords > 50)
    for twin in twins.twins { #expect(try twin.catalog.faults == []) }
  }

  private struct Follower {
    var puller: Puller
    let seesEveryField: Bool
    var known: [String: JSONValue] = [:]

    /// What a whole pull says. A change to a hidden field raises a version, as the manual says, and so sends its record
    /// again. Such a record is left out if nothing else in it has changed.
    mutating func pull() -> Set<String> {
      var said: Set<String> = []
      for page in puller.pages() {
        guard page.status == 200 else { return [page.text] }
        said.insert(page["schema"].text)
        for section in ["records", "links", "deleted"] {
          for member in page[section].object?.members ?? [] {
            for entry in member.value.array ?? [] {
              let key = "\(section) \(member.key) \(entry.at("id").text) \(entry.at("relationship").text)"
              let shown = entry.without(SyncNonInterferenceTests.varying)
              let earlier = known.updateValue(shown, forKey: key)
              let isNews = earlier != shown && (earlier != nil || entry["related"] != [])
              if isNews || seesEveryField || section == "deleted" { said.insert("\(key) \(shown.text)") }
            }
          }
        }
      }
      return said.subtracting([JSONValue.absent.text])
    }
  }
}

extension RandomRequests {
  /// A write to any record, hidden or not, whose base guesses at what is stored.
  fileprivate mutating func pushedWrite(in schema: Schema, localID: Int) -> JSONValue {
    let resource = random.pick(schema.resources.filter { $0.isOwn || $0.isOwned })
    let path = "/v1/\(resource.name)"
    let record = "\(path)/\(random.chance(20) ? -random.integer(1...6) : id())"
    let body = JSONValue.object(body(for: resource))
    let base = JSONValue.object(self.body(for: resource))
    switch random.integer(1...5) {
    case 1, 2: return syncWrite("POST", path, body, localID: localID)
    case 3: return syncWrite("PATCH", record, body)
    case 4: return syncWrite("PATCH", record, body, base: base)
    // A delete that is refused because of others' records is a leak that the manual names.
    default: return syncWrite(resource.isOwned ? "DELETE" : "PUT", record, resource.isOwned ? nil : body, base: base)
    }
  }
}
