import MarqueeModel

/// The records of a resource that may have a new name or a higher popularity after a stretch of the feed.
///
/// The feed has an entry for only one end of a new link, but the records at both ends gain a link. So whatever is linked
/// to a changed record counts too.
struct PopularityChanges {
  private static let entryLimit = 1000
  private static let linkLimit = 10_000

  /// The records that the feed names.
  let changed: Set<Int>
  /// The records that are linked to one that the feed names.
  private(set) var linked: Set<Int> = []
  /// False if the feed names only records that cannot add to the resource's popularity or take from it.
  let affectResource: Bool

  /// Returns `nil` if the feed does not name every changed record, as after an import, or if there are too many.
  init?(of resource: Resource, at seqs: ClosedRange<Int>, on connection: any Connection) throws {
    guard seqs.count <= Self.entryLimit else { return nil }
    var ids: [String: [Int]] = [:]
    try connection.run(
      "SELECT resource, record_id FROM changes WHERE seq >= \(seqs.lowerBound) AND seq <= \(seqs.upperBound)"
    ) { row in
      if let name = row.value(at: 0).text, let id = row.value(at: 1).integer { ids[name, default: []].append(id) }
    }
    guard ids.values.joined().count == seqs.count else { return nil }
    changed = Set(ids[resource.stableName] ?? [])
    let counted = resource.relationships.filter { $0.counter != nil && ids[$0.target.stableName] != nil }
    affectResource = !changed.isEmpty || !counted.isEmpty
    for relationship in counted {
      let query = Self.selectingSources(
        of: relationship, linkedTo: ids[relationship.target.stableName] ?? [], in: connection.dialect)
      let sources = try connection.rows("\(query) LIMIT \(Self.linkLimit + 1)") { $0.value(at: 0).integer }
      guard sources.count <= Self.linkLimit else { return nil }
      linked.formUnion(sources.compactMap { $0 })
    }
  }

  /// - Parameter relationship: A to-many, which has either a table of links or a key on its targets.
  private static func selectingSources(of relationship: Relationship, linkedTo ids: [Int], in dialect: any Dialect)
    -> SQL
  {
    if let links = LinkColumns(relationship) {
      return "SELECT \(links.source) FROM \(links.table) WHERE \(dialect.test(links.target, isIn: ids))"
    }
    let key = Column(relationship.targetKey ?? .id).value
    return "SELECT \(key) FROM \(relationship.target.table) WHERE \(dialect.test("id", isIn: ids))"
  }
}
