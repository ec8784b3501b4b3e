import MarqueeModel

/// The records that are still related to records being deleted, across one relationship. It makes the errors for the
/// rules `deny` and `noAction`.
struct Dependents {
  private let relationship: Relationship
  private let total: Int
  /// The first few of them that exist.
  private let named: [Record]

  /// - Parameter ids: Records that need not exist any more.
  init(of ids: [Int], across relationship: Relationship, except ignored: Set<Int>? = nil, in store: any CatalogReader)
    throws
  {
    var targets: Set<Int> = []
    for chunk in ids.chunks() {
      targets.formUnion(try Relations.read(relationship, of: chunk, in: store).values.flatMap(\.targetIDs))
    }
    if let ignored { targets = targets.filter { !ignored.contains($0) } }
    self.relationship = relationship
    total = targets.count
    named = try store.records(relationship.target, ids: Array(targets.sorted().prefix([Record].namedInMessage)))
  }

  /// Throws if there are any, because the rule is `deny`.
  func denyDelete(of ids: [Int], canOverrideRule: Bool) throws {
    guard total > 0 else { return }
    let source = relationship.source
    let subject = ids.count == 1 ? "The \(source.singular) \(ids[0]) still has" : "These \(source.name) still have"
    throw CatalogError(
      .deleteDenied, "\(subject) \(relationship.target.counted(total)): \(named.listed(of: total)).",
      remedy: canOverrideRule ? .unlinkOrOverrideRule(relationship) : .unlinkOrChangeRule(relationship),
      facts: .records(named, total: total))
  }

  /// The error for records that point at one which has been deleted under `noAction`, or `nil` if there are none.
  var danglingError: CatalogError? {
    guard total > 0 else { return nil }
    let list = named.isEmpty ? "" : ": \(named.listed(of: total))"
    return CatalogError(
      .danglingReference,
      "Under noAction, \(relationship.target.counted(total)) would still point at a deleted \(relationship.source.singular)\(list).",
      remedy: .reassign(relationship), facts: .records(named, total: total))
  }
}
