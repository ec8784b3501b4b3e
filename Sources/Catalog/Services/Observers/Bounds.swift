import MarqueeModel

/// Collects the records whose minimum and maximum counts must be checked, and checks them when the request ends.
final class Bounds: WriteObserver {
  private let store: any CatalogReader
  /// The rules that differ from the initial ones.
  private var rules: [Relationship: RelationshipRules]
  private var operation = 0
  private var pendingChecks: [Relationship: (ids: Set<Int>, lastOperation: Int)] = [:]

  init(store: any CatalogReader) throws {
    self.store = store
    rules = try store.storedRules()
  }

  func rules(for relationship: Relationship) -> RelationshipRules {
    rules[relationship] ?? RelationshipRules(initialFor: relationship)
  }

  func observe(_ mutation: Mutation) {
    guard !rules.isEmpty else { return }
    mutation.forEachTouchedRelationship { relationship, id, _ in noteTouched(relationship, of: id) }
    guard case .create(let record, _, _) = mutation else { return }
    for relationship in record.resource.relationships { noteTouched(relationship, of: record.id) }
  }

  func observe(_ event: WriteEvent) throws {
    switch event {
    case .operationBegan(let index): operation = index
    case .rulesChanged, .schemaChanged: rules = try store.storedRules()
    default: break
    }
  }

  func check() throws {
    for relationship in store.schema.relationships where !pendingChecks.isEmpty {
      guard let (ids, operation) = pendingChecks.removeValue(forKey: relationship) else { continue }
      if let error = try rules(for: relationship).error(
        for: relationship, among: .field(.id, isIn: ids.sorted()), in: store)
      {
        throw error.blaming(operation: operation)
      }
    }
  }

  private func noteTouched(_ relationship: Relationship, of id: Int) {
    guard rules[relationship]?.violation(for: relationship) != nil else { return }
    pendingChecks[relationship, default: ([], 0)].ids.insert(id)
    pendingChecks[relationship]?.lastOperation = operation
  }
}
