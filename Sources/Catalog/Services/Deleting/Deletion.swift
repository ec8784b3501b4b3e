import MarqueeModel

/// One delete, including the records that its delete rules remove with it.
///
/// It first follows the cascades across keys to their ends, and then deletes the deepest records first. It uses no
/// recursion and takes each record once, so it finishes on a chain of any length, and on a cycle.
///
///     // Deletes the studio's films too, and unlinks their characters.
///     let report = try work.delete(studios, ids: [1], rules: [studioFilms: .cascade])
struct Deletion {
  /// Records of one resource that are deleted together.
  private struct Level {
    let resource: Resource
    let ids: [Int]
    /// The request's own rules. Only the records that the request names have them.
    var overrides: [Relationship: DeleteRule]?
    /// The records that each of these cascades to, as read before any of them were deleted.
    var cascaded: [Relationship: [Int: Relations]] = [:]
  }

  private let stream: MutationStream
  private var store: any CatalogWriter { stream.store }
  /// The last is deleted first.
  private var levels: [Level] = []
  private var taken: [Resource: Set<Int>] = [:]
  private(set) var report = DeletionReport()
  /// Set when the delete is part of a merge.
  private var survivorID: Int?

  /// Whether other users' records give way. Otherwise they stop the delete, whatever the rules say.
  private let discards: Bool

  init(stream: MutationStream, discards: Bool = false) {
    self.stream = stream
    self.discards = discards
  }

  mutating func run(on resource: Resource, ids: [Int], overrides: [Relationship: DeleteRule]) throws {
    try plan(Level(resource: resource, ids: ids, overrides: overrides))
    while let level = levels.popLast() {
      // Bring the counts up to date, because the feed's entry for a deleted record shows them.
      try stream.counts.settle()
      var formerPartners: [Relationship: Set<Int>] = [:]
      for chunk in level.ids.chunks() { try delete(chunk, of: level, formerPartners: &formerPartners) }
      for relationship in level.resource.relationships {
        if let candidates = formerPartners[relationship] { try planOrphans(among: candidates, of: relationship) }
      }
    }
  }

  /// Deletes only these records, whatever the catalog's rules say.
  static func remove(
    _ ids: [Int], of resource: Resource, mergedInto survivorID: Int? = nil, through stream: MutationStream
  ) throws {
    guard !ids.isEmpty else { return }
    var deletion = Deletion(stream: stream)
    deletion.survivorID = survivorID
    try deletion.run(
      on: resource, ids: ids, overrides: Dictionary(uniqueKeysWithValues: resource.relationships.map { ($0, .nullify) })
    )
  }

  private func rule(for relationship: Relationship, in level: Level) -> DeleteRule {
    let rule = level.overrides?[relationship] ?? stream.bounds.rules(for: relationship).deleteRule
    // Records that are being discarded cannot be held back by more records that the caller does not see.
    guard rule == .deny, store.viewer.reach == .everyone, level.resource.isOwned else { return rule }
    return relationship.targetKey?.isRequired == true ? .cascade : .nullify
  }

  private func isTaken(_ resource: Resource, id: Int) -> Bool { taken[resource]?.contains(id) == true }

  /// Adds a level, and a level for everything that it cascades to. Throws if a `deny` rule links any of those records
  /// to a record that is not being deleted.
  private mutating func plan(_ first: Level) throws {
    let start = levels.count
    levels.append(first)
    taken[first.resource, default: []].formUnion(first.ids)
    var index = start
    while index < levels.count {
      let level = levels[index]
      try makeWayForDelete(of: level)
      for relationship in level.resource.relationships where rule(for: relationship, in: level) == .cascade {
        guard relationship.key != nil || relationship.targetKey != nil else { continue }
        var relations: [Int: Relations] = [:]
        for chunk in level.ids.chunks() {
          relations.merge(try Relations.read(relationship, of: chunk, in: store)) { first, _ in first }
        }
        levels[index].cascaded[relationship] = relations
        let targets = Set(relations.values.flatMap(\.targetIDs)).filter { !isTaken(relationship.target, id: $0) }
          .sorted()
        taken[relationship.target, default: []].formUnion(targets)
        guard !targets.isEmpty else { continue }
        levels.append(Level(resource: relationship.target, ids: targets))
      }
      index += 1
    }
    for level in levels[start...] {
      for relationship in level.resource.relationships where rule(for: relationship, in: level) == .deny {
        let dependents = try Dependents(
          of: level.ids, across: relationship, except: taken[relationship.target], in: store)
        try dependents.denyDelete(of: level.ids, canOverrideRule: level.overrides != nil)
      }
    }
  }

  /// Afterwards, every owned record that refers to the level's records is the caller's, and follows the rules.
  private mutating func makeWayForDelete(of level: Level) throws {
    guard store.viewer.reach != .everyone else { return }
    let others = OthersRecords(stream: stream)
    guard discards else { return try others.refuseDelete(of: level.ids, in: level.resource) }
    let writes = stream.tally.totals.writes
    report.add(try others.discard(referringTo: level.ids, in: level.resource))
    if stream.tally.totals.writes > writes { try stream.announce(.discarded) }
  }

  /// A cascade across a many-to-many relationship takes only the records that are left without any link in it.
  private mutating func planOrphans(among candidates: Set<Int>, of relationship: Relationship) throws {
    guard let counter = relationship.inverse?.counter else { return }
    try stream.counts.settle()
    let ids = candidates.filter { !isTaken(relationship.target, id: $0) }.sorted()
    let isOrphan = Condition.and([.field(.id, isIn: ids), .equals(counter, .integer(0))])
    let orphans = try store.ids(of: Selection(relationship.target, where: isOrphan))
    guard !orphans.isEmpty else { return }
    try plan(Level(resource: relationship.target, ids: orphans))
  }

  private mutating func delete(_ ids: [Int], of level: Level, formerPartners: inout [Relationship: Set<Int>]) throws {
    var records = try store.records(level.resource, ids: ids)
    var relations = [[Relations]](repeating: [], count: records.count)
    var removedLinks: Set<Link.Key> = []
    for relationship in level.resource.relationships where relationship.key == nil {
      let rule = rule(for: relationship, in: level)
      let found = try level.cascaded[relationship] ?? Relations.read(relationship, of: ids, in: store)
      var targets: [Int] = []
      for index in records.indices {
        var each = found[records[index].id] ?? Relations(relationship: relationship)
        each.isLeftInPlace = rule == .noAction
        // Users' records are logged as their own changes, and never in the entry of a record that staff can read.
        if relationship.leadsOutOfCatalog {
          try stream.apply(each.links.map(Mutation.unlink))
        } else {
          relations[index].append(each)
        }
        targets += each.targetIDs
        if rule != .noAction { removedLinks.formUnion(each.links.map(\.key)) }
        if let counter = relationship.counter { records[index][counter] = .integer(each.targetIDs.count) }
      }
      guard rule != .noAction else { continue }
      if relationship.junction != nil {
        if rule == .cascade { formerPartners[relationship, default: []].formUnion(targets) }
      } else if relationship.targetKey != nil {
        let survivors = targets.filter { !isTaken(relationship.target, id: $0) }.sorted()
        try LinkEditor(stream: stream).point(survivors, of: relationship, at: nil)
        report.orphaned[relationship, default: 0] += survivors.count
      }
    }
    try stream.apply(zip(records, relations).map { .delete($0, relations: $1, mergedInto: survivorID) })
    report.deleted[level.resource, default: 0] += records.count
    for key in removedLinks { report.removedLinks[key.junction, default: 0] += 1 }
  }
}
