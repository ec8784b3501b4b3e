import Budgets
import CatalogModel

/// One snapshot of the catalog. It knows how to find things, and no rules.
package protocol CatalogReader: AnyObject {
  func record(_ resource: Resource, id: Int) throws -> Record?
  /// Those that exist, in the order of their ids.
  func records(_ resource: Resource, ids: [Int]) throws -> [Record]
  /// The first few by id that have a value. Matching asks this of every imported row, and it needs no planning.
  func records(_ resource: Resource, with field: Field, equalTo value: Value, limit: Int) throws -> [Record]
  func page(of selection: Selection, in window: Window) throws -> Page
  /// The first page of related records for each parent.
  func firstPages(of relationship: Relationship, for parentIDs: [Int], sort: Sort, limit: Int) throws -> [Page]
  /// Visits every match in order, holding one at a time.
  func forEach(in selection: Selection, sort: Sort, _ visit: (Record) throws -> Void) throws
  /// In ascending order.
  func ids(of selection: Selection) throws -> [Int]
  func count(_ selection: Selection) throws -> Int
  func tally(_ selection: Selection, by key: SortKey, limit: Int) throws -> Tally

  func link(_ junction: Junction, filmID: Int, otherID: Int) throws -> Link?
  /// The links of some records of `resource`, which is either end of the junction.
  func links(_ junction: Junction, of resource: Resource, ids: [Int]) throws -> [Link]
  /// Visits every link, by film and billing, holding one at a time.
  func forEachLink(_ junction: Junction, _ visit: (Link) throws -> Void) throws

  /// A number that rises whenever one of the record's to-many relationships changes, even if its `version` does not.
  func linkVersion(of resource: Resource, id: Int) throws -> Int

  /// The rules that differ from the initial ones.
  func storedRules() throws -> [Relationship: RelationshipRules]
  func value(of counter: Counter) throws -> Int
  /// Stops at `limit` changes, or after the one with which their texts reach `byteLimit`.
  func changes(after seq: Int, narrowedTo narrowing: Change.Narrowing, limit: Int, byteLimit: Int) throws -> (
    changes: [Change], hasMore: Bool
  )

  /// Says how many records the answer will hold. Throws if the read's budget is spent, or would be.
  func expect(records: Int) throws
  /// Says that the records read so far are no longer held, which frees their share of `answerMemory`.
  func releaseRecords()
  var answerMemory: MemoryBudget { get }
  /// Whether the snapshot may be older than commits that clients have seen, as on a standby.
  var mayLag: Bool { get }
}

extension CatalogReader {
  package func existing(_ resource: Resource, id: Int) throws -> Record {
    guard let record = try record(resource, id: id) else { throw CatalogError.missing(resource, id: String(id)) }
    return record
  }

  /// `nil` also for a relationship that is not many-to-many.
  package func link(_ relationship: Relationship, from id: Int, to targetID: Int) throws -> Link? {
    let (filmID, otherID) = relationship.source == .films ? (id, targetID) : (targetID, id)
    return try relationship.junction.flatMap { try link($0, filmID: filmID, otherID: otherID) }
  }

  package func rules(for relationship: Relationship) throws -> RelationshipRules {
    try storedRules()[relationship] ?? RelationshipRules(initialFor: relationship)
  }

  package func first(_ limit: Int, of selection: Selection) throws -> [Record] {
    try page(of: selection, in: Window(limit: limit)).records
  }
}

/// A number that the catalog stores. Each starts at 0.
package enum Counter: Hashable, Sendable {
  /// The highest id ever given out.
  case lastID(Resource)
  case lastChange
  /// Changes up to this one are no longer kept.
  case forgottenChange
}
