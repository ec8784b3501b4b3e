import MarqueeJSON
import MarqueeModel

/// Changes a relationship's delete rule and bounds.
package struct RulesService {
  /// What a description of a relationship holds besides its rules. A write ignores these.
  private static let readOnlyKeys = ["name", "inverse", "kind"]

  let stream: MutationStream

  /// Applies a merge patch.
  package func patch(_ relationship: Relationship, with json: JSONValue) throws -> RelationshipRules {
    guard let settings = json.object else {
      throw CatalogError(.invalidBody, faults: [Fault(at: .root, "Send a JSON object, not \(json.excerpt).")])
    }
    var faults = settings.members.map(\.key).filter { !(Self.readOnlyKeys + RuleChoices.keys).contains($0) }.prefix(
      Fault.limit
    ).map {
      Fault(at: JSONPointer.root[$0], "\($0.quoted) is not a setting. \($0.suggestion(from: RuleChoices.keys))")
    }
    let current = try stream.store.rules(for: relationship)
    let rules = relationship.ruleChoices.patching(current, with: settings, at: .root, faults: &faults)
    guard faults.isEmpty else { throw CatalogError(.invalidBody, faults: faults) }
    try set(rules, for: relationship)
    guard rules != current else { return rules }
    _ = try stream.store.advance(.schemaChanges)

    return rules
  }

  /// Stores the rules. Throws if any stored record is outside the new bounds.
  func set(_ rules: RelationshipRules, for relationship: Relationship) throws {
    let error = try stream.store.reaching(.everyone) {
      try rules.error(for: relationship, among: .always, in: stream.store)
    }
    if let error { throw error }
    guard try rules != stream.store.rules(for: relationship) else { return }
    try stream.store.save(rules, for: relationship)
    try stream.announce(.rulesChanged)
  }
}

extension Relationship {
  package func json(with rules: RelationshipRules) -> JSONValue {
    [
      "name": .string(qualifiedName), "inverse": JSONValue(inverse?.qualifiedName), "kind": .string(kindName),
      "deleteRule": .string(rules.deleteRule.rawValue), "minimum": JSONValue(rules.minimum),
      "maximum": JSONValue(rules.maximum),
    ]
  }
}

extension RelationshipRules {
  /// The error that names the records which break the bounds, or `nil` if none of them does.
  func error(for relationship: Relationship, among records: Condition, in store: any CatalogReader) throws
    -> CatalogError?
  {
    guard let violation = violation(for: relationship) else { return nil }
    let offenders = Selection(relationship.source, where: .and([records, violation]))
    var named = try store.first([Record].namedInMessage, of: offenders)
    guard !named.isEmpty else { return nil }
    if relationship.source.isOwned, store.viewer.reach == .everyone { named = [] }
    let total = try store.count(offenders)
    let bounds = [minimum > 0 ? "at least \(minimum)" : nil, maximum.map { "at most \($0)" }]
    return CatalogError(
      .cardinality,
      "\(relationship.qualifiedName) takes \(bounds.compactMap { $0 }.joined(separator: " and ")), which "
        + "\(relationship.source.counted(total)) would break\(named.isEmpty ? "" : ": \(named.listed(of: total))").",
      remedy: .changeLinksOrBounds(relationship), facts: .records(named, total: total))
  }

  /// A condition that selects the records that break the bounds. Returns `nil` if no record can break them.
  package func violation(for relationship: Relationship) -> Condition? {
    var ways: [Condition] = []
    if let counter = relationship.counter {
      if minimum > 0 { ways.append(.test(counter, .ordered(.less, .integer(minimum)))) }
      if let maximum { ways.append(.test(counter, .ordered(.greater, .integer(maximum)))) }
    } else {
      if minimum > 0 { ways.append(.not(.some(relationship, .always))) }
      if maximum == 0 { ways.append(.some(relationship, .always)) }
    }
    return ways.isEmpty ? nil : .or(ways)
  }
}
