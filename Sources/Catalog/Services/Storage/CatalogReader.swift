import MarqueeBudgets
import MarqueeModel

/// One snapshot of the catalog, as one viewer sees it. It knows how to find things, and no rules. A record that is
/// out of the viewer's reach does not exist for any of its methods, and neither do its links and its history.
///
///     try store.read(as: .owner, within: .unlimited) { reader in try reader.record(films, id: 1)?.label }  // "Toy Story"
package protocol CatalogReader: AccountReader, HistoryReader, MatchMemoryReader, MergeReader, PictureReader,
  RefreshMemoryReader, SearchReader, SyncReader, TraitReader
{
  /// Is given each row of a query, and the layout that says what its columns are.
  typealias Visitor = (any Row, Layout) throws -> Void

  /// The viewer's view of the schema.
  var schema: Schema { get }
  var viewer: Viewer { get }

  /// Gives the viewer another reach while `body` runs.
  func reaching<Result>(_ reach: Viewer.Reach, _ body: () throws -> Result) rethrows -> Result

  /// Puts another viewer in this one's place while `body` runs.
  func looking<Result>(as viewer: Viewer, _ body: () throws -> Result) throws -> Result

  /// Returns whether the record exists.
  func visitRecord(_ id: Int, as shape: Shape, _ visit: Visitor) throws -> Bool
  /// Returns where the next page starts, if there is one.
  func visitPage(of selection: Selection, in window: Window, as shape: Shape, _ visit: Visitor) throws -> Cursor?
  /// Visits every match in order. Unless the read's extent is a scan, all the rows may be in memory together.
  func visitAll(in selection: Selection, sort: Sort, as shape: Shape, _ visit: Visitor) throws
  /// Visits every match in the order of the ids, without holding more than a few at a time.
  func scan(_ selection: Selection, as shape: Shape, _ visit: Visitor) throws

  func record(_ resource: Resource, id: Int) throws -> Record?
  /// The record, if it is in memory.
  func heldRecord(_ resource: Resource, id: Int) -> Record?
  /// Those that exist, in the order of their ids.
  func records(_ resource: Resource, ids: [Int]) throws -> [Record]
  /// The first few records by id that have this value in the field, as an entry of a list or among their name keys.
  /// It skips the planner, because matching calls it for every imported row. Of owned records it finds only the
  /// viewer's own.
  func records(_ resource: Resource, with field: Field, equalTo value: Value, limit: Int) throws -> [Record]
  /// Visits all such records, without holding more than a few at a time.
  func forEachRecord(_ resource: Resource, with field: Field, equalTo value: Value, _ visit: (Record) throws -> Void)
    throws
  /// Whether any record has an entry in the list.
  func hasEntries(in list: Field, of resource: Resource) throws -> Bool
  /// In ascending order.
  func ids(of selection: Selection) throws -> [Int]
  /// The records that have the same values in all these fields as another record, of the same user if they are owned.
  /// It looks at everybody's records.
  func idsOfRepeats(in fields: [Field], of resource: Resource) throws -> [Int]

  func count(_ selection: Selection) throws -> Int
  func tally(_ selection: Selection, by key: SortKey, limit: Int) throws -> Tally
  /// Visits the groups in any order. Without a grouping, there is one.
  func visitGroups(
    of selection: Selection, by groupings: [Grouping], figures: [Figure], _ visit: (Group) throws -> Void)
    throws

  func link(_ key: Link.Key) throws -> Link?
  /// The links that have one of some records at one end.
  func links(_ junction: Junction, at end: Junction.End, ids: [Int]) throws -> [Link]
  /// The first few records that an owner is linked to.
  func memberIDs(in junction: Junction, of ownerID: Int, limit: Int) throws -> [Int]
  /// Visits every link, by owner and position, without holding more than a few at a time.
  func forEachLink(_ junction: Junction, _ visit: (Link) throws -> Void) throws
  /// Visits the two ids of each link that has one of some records at one end, without holding more than a few at a
  /// time.
  func forEachLinkedID(
    _ junction: Junction, at end: Junction.End, ids: [Int], _ visit: (_ id: Int, _ otherID: Int) throws -> Void) throws

  /// A number that rises whenever one of the record's to-many relationships changes, even if its `version` does not.
  func linkVersion(of resource: Resource, id: Int) throws -> Int

  /// The rules that differ from the initial ones.
  func storedRules() throws -> [Relationship: RelationshipRules]
  func value(of counter: Counter) throws -> Int
  /// Stops at `limit` changes, or after the one with which their texts reach `byteLimit`.
  func changes(after seq: Int, matching filter: ChangeFilter, limit: Int, byteLimit: Int) throws -> (
    changes: [Change], hasMore: Bool
  )

  /// Runs a read, and also returns what it depends on.
  func stamping<Result>(_ read: () throws -> Result) throws -> (Result, ReadStamp)
  /// Whether a stamped read would give the same result on this snapshot. It takes one statement.
  func isCurrent(_ stamp: ReadStamp) throws -> Bool

  /// Says how many records the answer will hold. Throws if the read's budget is spent, or would be.
  func expect(records: Int) throws
  /// Replaces the time limit of the read's budget, for the queries that are under way and those that follow.
  func limitTime(to limit: TimeLimit)
  /// Whether a schema change or a migration waits for this snapshot to end.
  func keepsOthersWaiting() throws -> Bool
  /// Where the memory of an answer that is written from this snapshot is reserved.
  var answerMemory: MemoryBudget { get }
  /// Whether the snapshot may be older than commits that clients have seen, as on a standby.
  var mayLag: Bool { get }
}

extension CatalogReader {
  package func existing(_ resource: Resource, id: Int) throws -> Record {
    guard let record = try record(resource, id: id) else { throw try missing(id, in: resource) }
    return record
  }

  /// Runs work that must leave other users' shared records alone, such as a search for duplicates.
  package func amongOwnRecords<Result>(of resource: Resource, _ body: () throws -> Result) rethrows -> Result {
    resource.isOwned ? try reaching(.own, body) : try body()
  }

  /// The other records that have a record's values in all these fields, and its user if it has one. There are none if
  /// one of the values is unset.
  func twins(of record: Record, in fields: [Field]) throws -> [Record] {
    guard fields.allSatisfy({ record[$0].isSet }) else { return [] }
    let tests = (fields + (record.resource.isOwned ? [.userID] : [])).map { Condition.equals($0, record[$0]) }
    let found = try reaching(.everyone) { try first(3, of: Selection(record.resource, where: .all(tests))) }
    return found.filter { $0.id != record.id }
  }

  /// Like `records(_:ids:)`, but does not make a batch write what it holds if the batch has the records at hand.
  func fewRecords(_ resource: Resource, ids: [Int]) throws -> [Record] {
    let held = ids.compactMap { heldRecord(resource, id: $0) }
    guard held.count < ids.count else { return held }
    let missing = Set(ids).subtracting(held.map(\.id))
    return (held + (try records(resource, ids: missing.sorted()))).sorted { $0.id < $1.id }
  }

  /// Those of the ids that name a record.
  func existingIDs(of resource: Resource, among ids: some Sequence<Int>) throws -> Set<Int> {
    Set(try ids.sorted().chunks().flatMap { try self.ids(of: Selection(resource, where: .field(.id, isIn: $0))) })
  }

  /// Returns `nil` also for a relationship that is not many-to-many.
  package func link(_ relationship: Relationship, from id: Int, to targetID: Int) throws -> Link? {
    try Link.Key(relationship, from: id, to: targetID).flatMap(link)
  }

  /// Whether two records are related across a to-many relationship.
  package func isLinked(_ id: Int, to targetID: Int, across relationship: Relationship) throws -> Bool {
    guard let key = relationship.targetKey else { return try link(relationship, from: id, to: targetID) != nil }
    return try record(relationship.target, id: targetID)?[key] == .integer(id)
  }

  func relatedIDs(across relationship: Relationship, of id: Int) throws -> [Int] {
    try Relations.read(relationship, of: [id], in: self)[id]?.targetIDs ?? []
  }

  package func rules(for relationship: Relationship) throws -> RelationshipRules {
    try storedRules()[relationship] ?? RelationshipRules(initialFor: relationship)
  }

  package func first(_ limit: Int, of selection: Selection) throws -> [Record] {
    var records: [Record] = []
    _ = try visitPage(of: selection, in: Window(limit: limit), as: Shape(selection.resource)) {
      records.append(try $1.record(from: $0))
    }
    return records
  }
}

/// A number that the catalog stores. Each starts at 0.
package enum Counter: Hashable, Sendable {
  /// The highest id ever given out.
  case lastID(Resource)
  case lastChange
  /// Changes up to this one are no longer kept.
  case forgottenChange
  /// How often the schema or its rules have been changed.
  case schemaChanges
  case lastChangeset
  case lastImportChange
  case lastUser
  case lastSession
  /// How often a session has ended or its user has changed. It tells each server to check the sessions that it knows.
  case accessChanges
  /// The id of the last record that an unfinished `marquee refresh` has dealt with, and a checksum of its options.
  case refreshPosition, refreshOptions

  /// Each view of a schema has a `Resource` of its own, and they must all count the same ids.
  private var number: Int {
    switch self {
    case .lastID(let resource): resource.number
    case .lastChange: -1
    case .forgottenChange: -2
    case .schemaChanges: -3
    case .lastChangeset: -4
    case .lastImportChange: -5
    case .lastUser: -6
    case .lastSession: -7
    case .accessChanges: -8
    case .refreshPosition: -9
    case .refreshOptions: -10
    }
  }

  package static func == (left: Counter, right: Counter) -> Bool { left.number == right.number }

  package func hash(into hasher: inout Hasher) { hasher.combine(number) }
}
