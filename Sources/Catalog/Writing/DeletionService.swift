import CatalogModel
import JSON

/// What a delete removed.
package struct DeletionReport: Sendable {
  var deleted: [Resource: Int] = [:]
  /// Films that lost their studio.
  var orphanedFilms = 0
  var removedLinks: [Junction: Int] = [:]

  package var json: JSONValue {
    let links = Junction.all.map { ($0.name, JSONValue(removedLinks[$0] ?? 0)) }
    return [
      "deleted": .object(JSONObject(Resource.all.map { ($0.name, JSONValue(deleted[$0] ?? 0)) })),
      "unlinked": .object(JSONObject([(Resource.films.name, JSONValue(orphanedFilms))] + links)),
    ]
  }
}

/// Deletes records, a set at a time, under the delete rules.
package struct DeletionService {
  let work: UnitOfWork
  private var store: any CatalogWriter { work.store }

  /// - Parameter rule: For the resource's main relationship; `nil` for the catalog's own.
  package func delete(_ resource: Resource, ids: [Int], rule: DeleteRule?) throws -> DeletionReport {
    var report = DeletionReport()
    try delete(resource, ids: ids, rule: rule, isCascade: false, report: &report)
    return report
  }

  private func delete(
    _ resource: Resource, ids: [Int], rule: DeleteRule?, isCascade: Bool, report: inout DeletionReport
  ) throws {
    let relationships = resource.relationships
    let rules = relationships.map { ($0 == resource.mainRelationship ? rule : nil) ?? work.rules(for: $0).deleteRule }
    for (relationship, rule) in zip(relationships, rules) where rule == .deny {
      try checkNothingRelated(to: ids, across: relationship, isCascade: isCascade)
    }
    // The counts that the change feed shows must be those of this moment.
    try work.settleCounts()
    var formerlyLinked: [Relationship: Set<Int>] = [:]
    for chunk in ids.chunks() {
      let records = try store.records(resource, ids: chunk)
      let related = try relationships.map { try RelatedRecords($0, of: chunk, in: store) }
      for (related, rule) in zip(related, rules) {
        try release(related, from: records, rule: rule, report: &report)
        guard rule == .cascade, related.relationship.junction != nil else { continue }
        formerlyLinked[related.relationship, default: []].formUnion(chunk.flatMap(related.ids(relatedTo:)))
      }
      for record in records { try work.changes.deleted(record, related: related) }
      try store.delete(resource, ids: chunk)
      work.matcher.forgetGroups(of: resource)
      report.deleted[resource, default: 0] += records.count
      work.statistics.writes += records.count
    }
    for (relationship, candidates) in formerlyLinked {
      try deleteOrphans(candidates, of: relationship, report: &report)
    }
  }

  /// Applies the rule to whatever the records are related to.
  private func release(
    _ related: RelatedRecords, from records: [Record], rule: DeleteRule, report: inout DeletionReport
  ) throws {
    let relationship = related.relationship
    let ids = records.map(\.id)
    guard rule != .noAction else { return work.noteAbandoned(relationship, ids: ids) }
    switch relationship.storage {
    case .owned:
      try store.delete(relationship.target, ids: ids)
    case .keyOnSource(let key):
      guard let inverse = relationship.inverse else { return }
      for id in records.compactMap({ $0[key].integer }) { work.noteCount(-1, across: inverse, of: id) }
    case .keyOnTarget:
      let targets = ids.flatMap(related.ids(relatedTo:)).sorted()
      guard rule != .cascade else {
        return try delete(relationship.target, ids: targets, rule: nil, isCascade: true, report: &report)
      }
      try work.links.point(targets, of: relationship, at: nil)
      report.orphanedFilms += targets.count
    case .junction(let junction):
      let links = related.links.values.flatMap { $0 }
      try store.deleteLinks(junction, of: relationship.source, ids: ids)
      work.links.note(links, of: junction, change: -1)
      report.removedLinks[junction, default: 0] += links.count
    }
  }

  /// Deletes those of the candidates that are left without any link.
  private func deleteOrphans(_ candidates: Set<Int>, of relationship: Relationship, report: inout DeletionReport) throws
  {
    guard let counter = relationship.inverse?.counter else { return }
    try work.settleCounts()
    let isOrphan = Condition.and([.field(.id, isIn: candidates.sorted()), .equals(counter, .integer(0))])
    let orphans = try store.ids(of: Selection(relationship.target, where: isOrphan))
    try delete(relationship.target, ids: orphans, rule: .nullify, isCascade: true, report: &report)
  }

  private func checkNothingRelated(to ids: [Int], across relationship: Relationship, isCascade: Bool) throws {
    guard let (records, total) = try dependents(of: ids, across: relationship) else { return }
    let subject =
      ids.count == 1
      ? "The \(relationship.source.singular) \(ids[0]) still has" : "These \(relationship.source.name) still have"
    let choices = relationship.deleteRules.filter { $0 == .nullify || $0 == .cascade }.map { "rule=\($0.rawValue)" }
    let remedy =
      isCascade
      ? "change the rule at /v1/relationships/\(relationship.qualifiedName)"
      : "delete with \(choices.joined(separator: " or "))"
    throw CatalogError(
      .deleteDenied,
      "\(subject) \(relationship.target.counted(total)): \(records.listed(of: total)). Unlink them first, or \(remedy).",
      facts: .records(records, total: total))
  }

  func checkNothingPoints(at ids: [Int], across relationship: Relationship) throws {
    let (source, target) = (relationship.source, relationship.target)
    guard let (records, total) = try dependents(of: ids, across: relationship) else { return }
    let named = records.isEmpty ? "" : ": \(records.listed(of: total))"
    throw CatalogError(
      .danglingReference,
      "Under noAction, \(target.counted(total)) would still point at a deleted \(source.singular)\(named). "
        + "Reassign or unlink them in the same batch, or delete with rule=nullify.",
      facts: .records(records, total: total))
  }

  /// The first few records that point at any of `ids`, which need not exist any more, and how many there are.
  private func dependents(of ids: [Int], across relationship: Relationship) throws -> (records: [Record], total: Int)? {
    var targets: Set<Int> = []
    for chunk in ids.chunks() {
      targets.formUnion(chunk.flatMap(try RelatedRecords(relationship, of: chunk, in: store).ids(relatedTo:)))
    }
    guard !targets.isEmpty else { return nil }
    return (
      try store.records(relationship.target, ids: Array(targets.sorted().prefix([Record].namedInMessage))),
      targets.count
    )
  }
}
