/// The delete rules.
extension WriteModel {
  /// Thrown for a delete whose outcome depends on the order in which its records are taken, which is not promised.
  struct UnspecifiedOutcome: Error {}

  /// The parameters `rule` and `rule.NAME`, which apply only to the requested records.
  struct Overrides {
    var plain: Rule?
    var byName: [String: Rule] = [:]

    var query: String {
      ((plain.map { ["rule=\($0.rawValue)"] } ?? []) + byName.map { "rule.\($0)=\($1.rawValue)" }).joined(
        separator: "&")
    }
  }

  /// A relationship of a record that is being deleted.
  private struct Edge {
    let id: Int
    let side: Side
    let rule: Rule
    let targets: [Int]

    var targetKeys: [Key] { targets.map { Key(side.target, $0) } }
  }

  mutating func delete(_ resource: Resource, _ ids: [Int], rule override: Overrides) throws {
    let requested = ids.map { Key(resource, $0) }
    guard !dependsOnOrder(requested, override: override) else { throw UnspecifiedOutcome() }
    try delete(requested, override: override)
  }

  private mutating func delete(_ requested: [Key], override: Overrides) throws(Refusal) {
    let (closure, edges) = cascade(from: requested, override: override, across: { $0.key != nil })
    for edge in edges where !edge.side.isOwner {
      guard let other = edge.targetKeys.first(where: isOthers) else { continue }
      guard discards else { throw Refusal(status: 409) }
      discard(other, referringTo: edge.id, across: edge.side)
      return try delete(requested, override: override)
    }
    for edge in edges where edge.rule == .deny && !closure.isSuperset(of: edge.targetKeys) {
      throw Refusal(status: 409)
    }
    for edge in edges where !edge.side.holdsKey && edge.rule != .noAction {
      for target in edge.targets { unlink(edge.id, from: target, across: edge.side) }
    }
    for record in closure { contents.records[record] = nil }
    let orphans = edges.filter { $0.side.isManyToMany && $0.rule == .cascade }.flatMap { edge in
      edge.targets.filter { exists(edge.side.target, $0) && contents.related(edge.side.inverse, of: $0).isEmpty }
        .map { Key(edge.side.target, $0) }
    }
    if !orphans.isEmpty { try delete(orphans, override: Overrides()) }
  }

  /// Deletes another user's record if its key is required, and otherwise unlinks it.
  private mutating func discard(_ record: Key, referringTo id: Int, across side: Side) {
    guard side.far.isRequired else { return unlink(id, from: record.id, across: side) }
    for side in schema.sides(of: side.target) where !side.isOwner {
      for other in contents.related(side, of: record.id) {
        discard(Key(side.target, other), referringTo: record.id, across: side)
      }
    }
    contents.records[record] = nil
  }

  /// Follows the cascades across the chosen sides. Returns each record once, and their relationships that hold any.
  private func cascade(from requested: [Key], override: Overrides, across isFollowed: (Side) -> Bool)
    -> (records: Set<Key>, edges: [Edge])
  {
    var (pending, records, edges) = (requested, Set<Key>(), [Edge]())
    while let record = pending.popLast() {
      guard records.insert(record).inserted else { continue }
      for side in schema.sides(of: schema[resource: record.resource]) {
        let given =
          requested.contains(record)
          ? override.byName[side.name] ?? override.plain.flatMap { side.obeys($0) ? $0 : nil } : nil
        let targets = contents.related(side, of: record.id).filter { !side.holdsKey || exists(side.target, $0) }
        guard !targets.isEmpty else { continue }
        let edge = Edge(id: record.id, side: side, rule: given ?? rule(of: side), targets: targets)
        edges.append(edge)
        if edge.rule == .cascade, isFollowed(side) { pending += edge.targetKeys }
      }
    }
    return (records, edges)
  }

  /// Whether the order can matter, judged on every record that the delete might reach.
  ///
  /// It can only when a many-to-many cascade leads to a resource that has other relationships too. It then matters if
  /// the delete also meets deny or noAction, or what an earlier noAction in its batch left behind. It also matters if
  /// only some of the records cascade across that relationship, because a partner's last link may go under either rule.
  private func dependsOnOrder(_ requested: [Key], override: Overrides) -> Bool {
    let edges = cascade(from: requested, override: override, across: { _ in true }).edges
    let spreading = edges.filter {
      $0.rule == .cascade && $0.side.isManyToMany && schema.sides(of: $0.side.target).count > 1
    }
    guard !spreading.isEmpty else { return false }
    let onlyOverridden = spreading.filter { rule(of: $0.side) != .cascade }.map(\.side.qualifiedName)
    return edges.contains { edge in
      let isDangling = edge.targets.contains { !exists(edge.side.target, $0) }
      let isMixed = edge.rule != .cascade && onlyOverridden.contains(edge.side.qualifiedName)
      return edge.rule == .deny || edge.rule == .noAction || isDangling || isMixed
    }
  }
}
