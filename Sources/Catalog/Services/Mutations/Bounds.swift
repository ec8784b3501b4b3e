import MarqueeModel

/// Collects the records whose minimum and maximum counts must be checked, which is done once, when the request ends.
struct Bounds {
  /// The rules that differ from the initial ones.
  var rules: [Relationship: RelationshipRules]
  /// The place in a batch of the operation under way.
  var operation = 0
  var pendingChecks: [Relationship: (ids: Set<Int>, lastOperation: Int)] = [:]

  init(rules: [Relationship: RelationshipRules]) { self.rules = rules }

  func rules(for relationship: Relationship) -> RelationshipRules {
    rules[relationship] ?? RelationshipRules(initialFor: relationship)
  }

  mutating func noteCreated(_ record: Record) {
    guard !rules.isEmpty else { return }
    for relationship in record.resource.relationships { noteTouched(relationship, of: record.id) }
  }

  mutating func noteTouched(_ relationship: Relationship, of id: Int) {
    guard !rules.isEmpty, rules[relationship]?.violation(for: relationship) != nil else { return }
    pendingChecks[relationship, default: ([], 0)].ids.insert(id)
    pendingChecks[relationship]?.lastOperation = operation
  }
}
