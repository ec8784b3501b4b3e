import MarqueeJSON
import MarqueeModel

/// Fails an operation that leaves two records with the same values in a unique combination. Owned records are compared
/// only with those of the same user.
final class UniqueCombinations: WriteObserver {
  private let store: any CatalogReader
  private var written = RecordSet()

  init(store: any CatalogReader) { self.store = store }

  func observe(_ mutation: Mutation) {
    let (resource, id) = mutation.subject
    guard resource.isOwned || !resource.uniqueCombinations.isEmpty else { return }
    let combinations = resource.checkedCombinations
    switch mutation {
    case .create where !combinations.isEmpty: written.insert(resource, id)
    case .update(_, let changes, _) where combinations.joined().contains(where: changes.fields.contains):
      written.insert(resource, id)
    default: break
    }
  }

  func settle() throws {
    guard !written.sets.isEmpty else { return }
    let written = exchange(&written, with: RecordSet())
    for resource in written.sets.keys.sorted(by: { $0.number < $1.number }) {
      for chunk in written.ids(of: resource).reversed().map(\.self).chunks() {
        for record in try store.reaching(.everyone, { try store.records(resource, ids: chunk) }).reversed() {
          try check(record)
        }
      }
    }
  }

  private func check(_ record: Record) throws {
    let resource = record.resource
    for fields in resource.checkedCombinations {
      guard let twin = try store.twins(of: record, in: fields).first else { continue }
      guard !resource.isOwned || store.viewer.owns(twin) else {
        throw CatalogError(
          .duplicate, "Two \(resource.name) of another user would have the same \(fields.listedNames).")
      }
      let cause =
        "The \(resource.singular) \(twin.mention) already has this \(fields.listedNames). "
        + "Change that record, or use another value."
      throw CatalogError(
        .duplicate, faults: [Fault(at: JSONPointer.root[fields[0].name], cause)], facts: .records([twin], total: 1))
    }
  }
}
