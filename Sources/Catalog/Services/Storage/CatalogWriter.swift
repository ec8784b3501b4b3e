import MarqueeModel

/// The catalog inside one request's transaction. It stores what it is told.
package protocol CatalogWriter: CatalogReader, AccountWriter, PictureWriter, RefreshMemoryWriter, SyncWriter {
  /// Runs queries that a client has written. Those of one request share the read timeout.
  func withinReadTimeout<Result>(_ queries: () throws -> Result) throws -> Result

  /// Runs `writes`, and then takes back all that they did, whether they succeed or not.
  func tryOut<Result>(_ writes: () throws -> Result) throws -> Result
  /// Runs `writes`, and takes back all that they did if they fail. The transaction can then go on.
  func allOrNothing<Result>(_ writes: () throws -> Result) throws -> Result
  /// Stores the mutations, and keeps the search index in step. They are about different records or links, so their
  /// order does not matter. Only `MutationStream` calls this.
  func apply(_ mutations: [Mutation]) throws
  /// Runs many small writes with few statements: new records and links are held back, and stored together after each
  /// batch. Meanwhile, the methods that return records and links answer as if they were stored.
  /// - Parameter next: Is called one batch ahead, and gives `nil` at the end.
  func inBatches(_ next: () throws -> WriteBatch?) throws
  /// Raises `version` by one, and sets `updatedAt`.
  func revise(_ resource: Resource, ids: [Int], at now: Int) throws
  /// Adds to a stored count, and raises the link version.
  func add(_ amount: Int, to counter: Field, of resource: Resource, ids: [Int]) throws
  /// The highest position among an owner's links, or 0 if it has none.
  func highest(_ position: Field, in junction: Junction, ownerID: Int) throws -> Int

  /// Visits every record's id with its value of a field, or with `null` if there is no such field yet. It holds only a
  /// few at a time.
  func forEachValue(of field: Field?, in resource: Resource, _ visit: (_ id: Int, Value) throws -> Void) throws
  /// Visits every pair of related records, by the source's id, without holding more than a few at a time.
  /// - Parameter visit: Is also given the link, if the relationship is many-to-many and starts at its links' owner.
  func forEachLink(across relationship: Relationship, _ visit: (_ sourceID: Int, _ targetID: Int, Link?) throws -> Void)
    throws
  /// Stores another schema, changes the tables to fit it, and uses it from then on.
  /// - Parameter rewrites: The fields whose values are converted or filled in, with their resources in the new schema.
  func change(
    to schema: Schema, rewriting rewrites: [(resource: Resource, conversion: Conversion)], moving moves: [LinkMove])
    throws
  func save(_ rules: RelationshipRules, for relationship: Relationship) throws
  func set(_ counter: Counter, to value: Int)
  func append(_ change: Change, to log: Change.Log) throws
  /// Deletes some of the oldest changes, if they were made before `time`. Returns the last `seq` deleted.
  func forgetChanges(in log: Change.Log, before time: Int) throws -> Int?

  /// Deletes the changesets too.
  func forgetAllChanges() throws

  func save(_ changeset: Changeset) throws
  func markUndone(_ changeset: Int, by undo: Int) throws
  /// Deletes some of the oldest changesets, if they were made before `time`. Returns whether more of those may remain.
  func forgetChangesets(before time: Int) throws -> Bool

  /// Deletes some of the oldest changesets with all their changes, if the history is over a size. The newest changeset
  /// always stays. Returns whether there may be more to do.
  func trimHistory(to byteLimit: Int) throws -> Bool

  /// Does a part of the removal of unused words, if that is due. Returns whether there is more to do.
  func sweepVocabulary(now: Int) throws -> Bool
  func forgetVocabulary() throws

  /// Replaces what was remembered of the same record.
  func save(_ merged: MergedRecord) throws
  func forgetMerge(of resource: Resource, id: Int) throws
  /// Does nothing if the pair is known.
  func save(_ pair: DistinctPair, of resource: Resource) throws
  func forget(_ pair: DistinctPair, of resource: Resource) throws
  /// Replaces what was known of the same rows.
  func save(_ rows: [KnownRow], of resource: Resource) throws
  func forgetRows(joinedBy changeset: Int) throws
  func save(_ entries: [KeptApart], of resource: Resource) throws
  /// Replaces or, if `into` is `nil`, removes what a text stands for.
  func setSynonym(from: String, into: String?, in field: Field, of resource: Resource) throws
  /// Deletes all merges, distinct pairs, known rows, records that were kept apart, and synonyms.
  func forgetMatchMemory() throws

  /// Throws if the key has been used, but its answer has been dropped for lack of room.
  func answer(forKey key: String) throws -> StoredAnswer?
  /// Throws if too many keys are in use.
  func save(_ answer: StoredAnswer, forKey key: String) throws
  func forgetAnswers(before time: Int) throws
  /// Drops the oldest answers if all of them are over their size, and keeps their keys. Returns whether there may be
  /// more to do.
  func trimAnswers(to limits: StorageLimits, now: Int) throws -> Bool
}

extension CatalogWriter {
  package func advance(_ counter: Counter) throws -> Int {
    let next = try value(of: counter) + 1
    set(counter, to: next)
    return next
  }
}

package struct WriteBatch {
  /// The look-ups that the writes are likely to make. The writer may run them in advance.
  package let lookUps: [LookUp]
  package let writes: () throws -> Void
}

/// Calls of `records(_:with:equalTo:limit:)`, one for each of the values.
package struct LookUp {
  package let resource: Resource
  package let field: Field
  package let values: [Value]
  package let limit: Int
}

/// The answer to a write, kept so that a retry gets it again.
package struct StoredAnswer: Equatable, Sendable {
  package static let lifetime = 24 * 3600

  /// Starts the names under which the answers to a user's sessions are stored.
  package static func prefix(ofUser id: Int) -> String { "user\(id):" }

  /// Identifies the request that was answered.
  package let fingerprint: String
  /// The answer's status and headers, and its body, in a form that the caller chooses.
  package let head: String
  package let body: String
  package let createdAt: Int

  package init(fingerprint: String, head: String, body: String, createdAt: Int) {
    self.fingerprint = fingerprint
    self.head = head
    self.body = body
    self.createdAt = createdAt
  }
}
