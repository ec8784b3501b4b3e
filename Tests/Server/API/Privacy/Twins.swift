import MarqueeJSON
import MarqueeModel
import MarqueeServices
import Testing

@testable import MarqueeAPI

/// Two catalogs that differ only in what one caller may not see: the private records of the user Sam, and the parts of
/// the schema that are hidden from the caller, with their values.
struct Twins {
  enum Caller: String, CaseIterable { case stranger, member, key, admin }

  struct Twin {
    let catalog: TestCatalog
    let caller: Visitor
    let sam: Visitor
    /// Chooses what is hidden, and so differs between the twins.
    var secrets: RandomRequests
    /// Sam's records that he may go on changing unseen.
    var privateIDs: [String: [Int]] = [:]
  }

  var twins: [Twin] = []
  private let audience: Visibility

  init(for caller: Caller, seed: Int) throws {
    audience = caller == .stranger ? .public : caller == .member ? .members : .staff
    for place in 0..<2 {
      let key = try APIKey(name: "key", role: .write, secret: "secret")
      let catalog = try TestCatalog.sample { $0.access = AccessPolicy(keys: [key], isPublic: true, trustsLocal: true) }
      // With a genre in common, every film is similar to every other.
      catalog.patch("/v1/films?all=true", ["genres": ["Drama"]])
      var common = RandomRequests(seed: seed)
      for patch in common.declarations() { catalog.patch("/v1/schema", ["resources": patch]) }
      if audience < .staff {
        // The names of hidden parts are secrets too.
        let field: JSONObject = [["price", "prize"][place]: ["kind": "text", "searched": true]]
        try #require(catalog.patch("/v1/schema", ["resources": ["films": ["fields": .object(field)]]]).status == 200)
      }
      let sam = try catalog.signUp("sam", role: .write)
      let sue = try catalog.signUp("sue")
      let user = try catalog.signUp("ann", role: caller == .admin ? .admin : .member)
      let visitor = caller == .stranger ? Visitor(catalog) : caller == .key ? Visitor(catalog, token: "secret") : user
      var twin = Twin(
        catalog: catalog, caller: visitor, sam: sam, secrets: RandomRequests(seed: 1000 * seed + place + 1))
      Self.addCommonRecords(to: &twin, sue: sue, ann: user, choosing: &common)
      twins.append(twin)
    }
    try addSecrets(count: 60)
  }

  var schema: Schema { twins[1].catalog.store.schema }

  private static func addCommonRecords(
    to twin: inout Twin, sue: Visitor, ann: Visitor, choosing random: inout RandomRequests
  ) {
    let resources = twin.catalog.store.schema.resources.filter { $0.isOwn || $0.isOwned }
    for round in 0..<4 {
      for resource in resources {
        func post(by client: any Client, isShared: Bool) -> Answer {
          var body = random.body(for: resource) { !$0.hasPrefix("pri") }
          if resource.isOwned { body["shared"] = .bool(isShared) }
          return client.post("/v1/\(resource.name)?onConflict=error", .object(body))
        }
        _ = post(by: resource.isOwned ? sue : twin.catalog, isShared: true)
        guard resource.isOwned else { continue }
        _ = post(by: ann, isShared: round == 0)
        // A merge combines a shared record with its user's private twin, which shows. So Sam shares no such records.
        guard resource.uniqueCombinations.isEmpty, case let id = post(by: twin.sam, isShared: true).id, id > 0,
          round < 2
        else { continue }
        twin.sam.patch("/v1/\(resource.name)/\(id)", ["shared": false])
        twin.privateIDs[resource.name, default: []].append(id)
      }
    }
  }

  /// Makes other hidden changes in each twin.
  mutating func addSecrets(count: Int) throws {
    for place in twins.indices {
      for _ in 0..<count { try Self.addSecret(to: &twins[place], hiddenFrom: audience) }
    }
    try alignCounters()
  }

  private static func addSecret(to twin: inout Twin, hiddenFrom audience: Visibility) throws {
    let schema = twin.catalog.store.schema
    let resource = twin.secrets.random.pick(schema.resources.filter { $0.isOwn || $0.isOwned || $0.name == "films" })
    let path = "/v1/\(resource.name)"
    guard let seen = try schema.view(for: audience).resource(named: resource.name) else {
      twin.sam.post(path, .object(twin.secrets.body(for: resource)))
      return
    }
    guard resource.isOwned else {
      let body = twin.secrets.body(for: resource) {
        seen.field(named: $0) == nil && seen.relationship(named: $0) == nil
      }
      twin.sam.patch("\(path)/\(twin.secrets.id())", .object(body))
      return
    }
    // Adopting a child would change the child's key, and the child may be shared.
    let body = twin.secrets.body(for: resource) { $0 != "shared" && resource.relationship(named: $0)?.targetKey == nil }
    guard let known = twin.privateIDs[resource.name], twin.secrets.random.chance(40) else {
      let id = twin.sam.post("\(path)?onConflict=error", .object(body)).id
      if id > 0 { twin.privateIDs[resource.name, default: []].append(id) }
      return
    }
    let record = "\(path)/\(twin.secrets.random.pick(known))"
    if twin.secrets.random.chance(20), !resource.relationships.contains(where: \.target.isOwned) {
      twin.sam.delete(record)
    } else {
      twin.sam.patch(record, .object(body))
    }
  }

  /// Ids and positions show how much happens, and the manual says so. Raising them to the same values in both twins
  /// lets the same request mean the same record.
  func alignCounters() throws {
    @Sendable func counters(of schema: Schema) -> [Counter] {
      schema.resources.map(Counter.lastID) + [.lastChange, .lastChangeset, .lastImportChange]
    }
    let values = try twins.map { twin in
      try twin.catalog.store.read(as: .owner, within: .unlimited) { try counters(of: $0.schema).map($0.value) }
    }
    guard values[0] != values[1] else { return }
    let highest = zip(values[0], values[1]).map(max)
    for twin in twins {
      try twin.catalog.store.writeAndWait(as: .housekeeping) { work in
        for (counter, value) in zip(counters(of: work.store.schema), highest) { work.store.set(counter, to: value) }
      }
    }
  }
}
