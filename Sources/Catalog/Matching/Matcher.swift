import CatalogModel
import JSON

/// Finds the stored record that a draft without an id describes, by its resource's `MatchRule`.
///
/// It lives as long as one request, and keeps the large groups of namesakes that it has read. So it must be told of
/// every record and link that the request changes.
package final class Matcher {
  /// The record to which a draft is about to be linked.
  package struct Parent: Hashable {
    let relationship: Relationship
    let id: Int

    /// Returns `nil` unless the relationship's targets are matched within their parent.
    package init?(_ relationship: Relationship, id: Int) {
      guard let name = relationship.target.matchRule.parentName, relationship.inverse?.name == name else { return nil }
      self.relationship = relationship
      self.id = id
    }
  }

  private let store: any CatalogReader
  /// By resource, by folded label, and by parent if the group is only that parent's.
  private var largeGroups: [Resource: [String: [Parent?: Namesakes]]] = [:]
  /// The records that are resolved but not yet linked to their parent, by folded label.
  private var awaitingLinks: [Parent: [String: Set<Int>]] = [:]
  /// The marks of the tie-breakers that earlier rows of an import have given a record.
  private var claims: [Resource: [Int: [Namesakes.Mark]]] = [:]

  init(store: any CatalogReader) { self.store = store }

  // MARK: Matching

  func holderOfUniqueValue(in draft: Draft) throws -> Record? {
    guard let field = draft.resource.uniqueField, let value = draft.values.given(field) else { return nil }
    return try store.records(draft.resource, with: field, equalTo: value, limit: 1).first
  }

  /// Throws if several records match.
  /// - Parameter honorsClaims: Rules out the records that other rows of the same import describe differently.
  package func match(_ draft: Draft, in parent: Parent? = nil, honorsClaims: Bool = false) throws -> Record? {
    let (resource, rule) = (draft.resource, draft.resource.matchRule)
    if let holder = try holderOfUniqueValue(in: draft) { return holder }
    guard resource.uniqueField != resource.labelField, let label = draft.values.given(resource.labelField) else {
      return nil
    }
    let first = try store.records(resource, with: resource.labelField, equalTo: label, limit: Namesakes.largeSize)
    guard !first.isEmpty else { return nil }
    if rule.parentName == nil || parent != nil {
      let namesakes = try namesakes(of: resource, labelled: label, first: first, in: parent)
      let ids = bestMatches(for: draft, among: namesakes, honorsClaims: honorsClaims)
      if ids.count == 1, let record = first.first(where: { $0.id == ids[0] }) { return record }
      let matches = try store.records(resource, ids: Array(ids.prefix([Record].listedInError)))
      if !matches.isEmpty || rule.parentName == nil { return try only(matches, of: ids.count, matching: draft) }
    }
    return try matchOutsideParent(draft, label: label, first: first)
  }

  private func matchOutsideParent(_ draft: Draft, label: Value, first: [Record]) throws -> Record? {
    let resource = draft.resource
    let keys = resource.matchRule.keys.compactMap { field in draft.given(field).map { (field: field, value: $0) } }
    guard keys.count == resource.matchRule.keys.count else { return nil }
    if first.count < Namesakes.largeSize {
      let matches = first.filter { record in keys.allSatisfy { record[$0.field].isAlike($0.value) } }
      return try only(matches, of: matches.count, matching: draft)
    }
    let conditions = [Condition.equals(resource.labelField, label)] + keys.map { .equals($0.field, $0.value) }
    let selection = Selection(resource, where: .all(conditions))
    let matches = try store.first([Record].listedInError, of: selection)
    return try only(matches, of: matches.count > 1 ? store.count(selection) : matches.count, matching: draft)
  }

  /// The ids of the best matches, in ascending order. A member's marks are its keys, tie-breakers and claims.
  private func bestMatches(for draft: Draft, among namesakes: Namesakes, honorsClaims: Bool) -> [Int] {
    let rule = draft.resource.matchRule
    let given = (rule.keys + rule.tieBreakers).map { Namesakes.mark(of: draft.given($0)) }
    let places = given.indices.filter { given[$0] != Namesakes.unset }
    let (keys, tieBreakers) = (places.filter { $0 < rule.keys.count }, places.filter { $0 >= rule.keys.count })
    var wanted: Namesakes.Wanted = [:]
    func requiring(_ places: [Int]) -> Namesakes.Wanted {
      wanted.merging(places.map { ($0, [given[$0]]) }) { _, required in required }
    }
    for place in keys { wanted[place] = [given[place], Namesakes.unset] }
    for place in tieBreakers where honorsClaims {
      wanted[place + rule.tieBreakers.count] = [given[place], Namesakes.unset]
    }
    for place in keys where !namesakes.groups(with: requiring([place])).isEmpty { wanted = requiring([place]) }

    var groups = namesakes.groups(with: requiring(tieBreakers))
    if groups.isEmpty { groups = tieBreakers.flatMap { namesakes.groups(with: requiring([$0])) } }
    if groups.isEmpty { groups = namesakes.groups(with: wanted) }
    return Set(groups.joined()).sorted()
  }

  private func only(_ matches: [Record], of total: Int, matching draft: Draft) throws -> Record? {
    guard total > 1 else { return matches.first }
    let detail = "Several \(draft.resource.name) match: \(matches.listed(of: total)). Give the id of the one you mean."
    throw CatalogError(
      .ambiguousMatch, faults: [Fault(at: draft.pointer, detail)], facts: .records(matches, total: total))
  }

  // MARK: Groups of namesakes

  /// - Parameter first: The first records with the label, which are all of them unless they make a large group.
  private func namesakes(of resource: Resource, labelled label: Value, first: [Record], in parent: Parent?) throws
    -> Namesakes
  {
    let name = Self.name(of: first[0])
    if let known = largeGroups[resource]?[name]?[parent] { return known }
    let namesakes = Namesakes()
    func add(_ record: Record) { namesakes.set(record.id, marks: marks(of: record)) }
    let awaited = parent.flatMap { awaitingLinks[$0]?[name] } ?? []
    if first.count < Namesakes.largeSize {
      for record in first {
        let isRelated = try parent.map { try store.link($0.relationship, from: $0.id, to: record.id) != nil } ?? true
        if isRelated || awaited.contains(record.id) { add(record) }
      }
      return namesakes
    }
    let scope = parent.map { Selection.Scope($0.relationship, of: $0.id) }
    try store.forEach(
      in: Selection(resource, scope: scope, where: .equals(resource.labelField, label)), sort: .byID, add)
    try store.records(resource, ids: awaited.sorted()).forEach(add)
    if namesakes.isLarge { largeGroups[resource, default: [:]][name, default: [:]][parent] = namesakes }
    return namesakes
  }

  private static func name(of record: Record) -> String { record[record.resource.labelField].text?.folded ?? "" }

  private func marks(of record: Record) -> [Namesakes.Mark] {
    let rule = record.resource.matchRule
    let claimed = claims[record.resource]?[record.id] ?? rule.tieBreakers.map { _ in Namesakes.unset }
    return (rule.keys + rule.tieBreakers).map { Namesakes.mark(of: record[$0]) } + claimed
  }

  // MARK: Following the request's writes

  /// Notes the tie-breakers that a row of an import gives a record, so that a row with other values is another record.
  package func claim(_ id: Int, for draft: Draft) throws {
    let resource = draft.resource
    let given = resource.matchRule.tieBreakers.map { Namesakes.mark(of: draft.values.given($0)) }
    guard given.contains(where: { $0 != Namesakes.unset }) else { return }
    let earlier = claims[resource]?[id] ?? given
    claims[resource, default: [:]][id] = zip(earlier, given).map { $0 == Namesakes.unset ? $1 : $0 }
    if largeGroups[resource] != nil, let record = try store.record(resource, id: id) { noteStored(record, was: record) }
  }

  package func forgetClaims() { (claims, largeGroups) = ([:], [:]) }

  /// - Parameter before: `nil` for a new record.
  func noteStored(_ record: Record, was before: Record?) {
    guard let groups = largeGroups[record.resource] else { return }
    let name = Self.name(of: record)
    if let before, Self.name(of: before) != name { return forgetGroups(of: record.resource) }
    for (parent, namesakes) in groups[name] ?? [:] where parent == nil || namesakes.contains(record.id) {
      namesakes.set(record.id, marks: marks(of: record))
    }
  }

  /// Makes a record count as its parent's from now on. `noteLinked` follows once the link is stored.
  func noteAwaitingLink(_ id: Int, to parent: Parent) throws {
    guard let record = try store.record(parent.relationship.target, id: id) else { return }
    awaitingLinks[parent, default: [:]][Self.name(of: record), default: []].insert(id)
    largeGroups[record.resource]?[Self.name(of: record)]?[parent]?.set(id, marks: marks(of: record))
  }

  func forgetAwaitedLinks(to parent: Parent) { awaitingLinks[parent] = nil }

  func noteLinked(_ link: Link) throws {
    for relationship in link.junction.relationships where largeGroups[relationship.target] != nil {
      guard let parent = Parent(relationship, id: link.id(of: relationship.source)),
        let record = try store.record(relationship.target, id: link.id(of: relationship.target))
      else { continue }
      largeGroups[record.resource]?[Self.name(of: record)]?[parent]?.set(record.id, marks: marks(of: record))
    }
  }

  /// Called when records are deleted, renamed or unlinked, which is rare in a request that also matches many.
  func forgetGroups(of resource: Resource) { largeGroups[resource] = nil }
}
