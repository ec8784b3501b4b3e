import MarqueeJSON
import MarqueeModel

/// What is remembered of a record that has been merged into another.
package struct MergedRecord {
  package let resource: Resource
  package let id: Int
  package let survivorID: Int
  /// The label and the match keys that it had, by which an import of it still finds the survivor.
  package let identity: Assignments
  /// The unique fields of `identity` whose values the survivor did not take. Those values lead to the survivor.
  package let formerIDs: [Field]

  package init(_ resource: Resource, id: Int, survivorID: Int, identity: Assignments, formerIDs: [Field]) {
    self.resource = resource
    self.id = id
    self.survivorID = survivorID
    self.identity = identity
    self.formerIDs = formerIDs
  }
}

/// Two records that someone has said are not duplicates.
package struct DistinctPair: Hashable, Sendable {
  package let olderID: Int
  package let newerID: Int

  package init(_ first: Int, _ second: Int) {
    olderID = min(first, second)
    newerID = max(first, second)
  }
}

/// What merges and dismissals have left behind.
package protocol MergeReader: AnyObject {
  /// The record into which one was merged. That may have been merged or deleted since.
  func mergeTarget(of resource: Resource, id: Int) throws -> Int?
  func hasMergedRecords(of resource: Resource) throws -> Bool
  /// The newest few that had a label.
  func mergedRecords(of resource: Resource, labelled label: String, limit: Int) throws -> [MergedRecord]
  /// The newest merged record that had a unique value which its survivor did not take.
  func mergedRecordID(of resource: Resource, withFormerID value: Value, in field: Field) throws -> Int?
  func isDismissed(_ pair: DistinctPair, of resource: Resource) throws -> Bool
  func forEachMergedRecord(of resource: Resource, _ visit: (MergedRecord) throws -> Void) throws
  func forEachDistinctPair(of resource: Resource, _ visit: (DistinctPair) throws -> Void) throws
}

extension CatalogReader {
  package func distinctPairs(of resource: Resource) throws -> [DistinctPair] {
    var pairs: [DistinctPair] = []
    try forEachDistinctPair(of: resource) { pairs.append($0) }
    return pairs
  }

  /// The record that a merged one has become, after any number of merges, if it still exists.
  package func survivor(of resource: Resource, id: Int) throws -> Record? {
    var seen = [id: true]
    var current = id
    while let next = try mergeTarget(of: resource, id: current), seen.updateValue(true, forKey: next) == nil {
      current = next
    }
    return current == id ? nil : try record(resource, id: current)
  }

  /// The error for an id that names no record. It has `mergedInto` if the record lives on in another.
  package func missing(_ id: Int, in resource: Resource) throws -> CatalogError {
    guard let survivor = try survivor(of: resource, id: id) else { return .missing(resource, id: String(id)) }
    return CatalogError(
      .notFound, "The \(resource.singular) \(id) has been merged into \(survivor.mention). Use that id.",
      facts: ["mergedInto": JSONValue(survivor.id)])
  }
}
