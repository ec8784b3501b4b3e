import MarqueeModel

/// Notes the records that are deleted under the rule `noAction`, and fails the request if any record or link still
/// points at one of them when it ends.
final class DanglingReferences: WriteObserver {
  private let store: any CatalogReader
  private var operation = 0
  private var deletions: [(relationship: Relationship, ids: [Int], operation: Int)] = []

  init(store: any CatalogReader) { self.store = store }

  func observe(_ mutation: Mutation) {
    guard case .delete(let record, let relations, _) = mutation else { return }
    for each in relations where each.isLeftInPlace {
      let ofOperation = deletions.indices.reversed().lazy.prefix { self.deletions[$0].operation == self.operation }
      if let place = ofOperation.first(where: { deletions[$0].relationship == each.relationship }) {
        deletions[place].ids.append(record.id)
      } else {
        deletions.append((each.relationship, [record.id], operation))
      }
    }
  }

  func observe(_ event: WriteEvent) { if case .operationBegan(let index) = event { operation = index } }

  func check() throws {
    for (relationship, ids, operation) in exchange(&deletions, with: []) {
      if let error = try Dependents(of: ids, across: relationship, in: store).danglingError {
        throw error.blaming(operation: operation)
      }
    }
  }
}
