import MarqueeModel

/// One request's writes. It hands out the services, and at the end checks the rules that a request may break on its way.
///
/// The services know only the stream of mutations and the editors below them, and never this.
package final class UnitOfWork {
  package let stream: MutationStream
  /// The records that were deleted under `noAction`, and the operations of the batch that deleted them.
  private var abandoned: [(relationship: Relationship, ids: [Int], operation: Int)] = []

  package init(_ store: any CatalogWriter, now: Int = Timestamp.now) throws {
    stream = try MutationStream(store, now: now)
  }

  package var store: any CatalogWriter { stream.store }
  package var now: Int { stream.now }
  package var records: RecordService { RecordService(stream: stream) }
  package var graphs: GraphWriter { GraphWriter(stream: stream) }
  package var links: LinkEditor { LinkEditor(stream: stream) }
  package var schemas: SchemaService { SchemaService(stream: stream) }
  package var merges: MergeService { MergeService(stream: stream) }
  package var rules: RulesService { RulesService(stream: stream) }

  /// The place in a batch of the operation under way. After `finish` has thrown, that of the one most to blame.
  package var operation: Int {
    get { stream.bounds.operation }
    set { stream.bounds.operation = newValue }
  }

  /// - Parameter rules: Override the catalog's rules, for these records only.
  package func delete(_ resource: Resource, ids: [Int], rules: [Relationship: DeleteRule] = [:]) throws
    -> DeletionReport
  {
    var deletion = Deletion(stream: stream)
    try deletion.run(on: resource, ids: ids, overrides: rules)
    abandoned += deletion.abandoned.map { ($0, $1, operation) }
    return deletion.report
  }

  /// How many records that existed before have changed since the last `settle`.
  package func revisedCount(of resource: Resource) -> Int { stream.versions.revisedIDs(of: resource).count }

  /// Brings the stored counts up to date.
  package func settleCounts() throws { try stream.settleCounts() }

  /// Limits the memory that a long run of writes takes.
  package func settleCountsIfMany() throws {
    if stream.counts.pendingCount > Counts.pendingLimit { try settleCounts() }
  }

  /// Runs many small writes with few statements.
  /// - Parameter next: Gives each batch's writes, and the values that they will match by. It gives `nil` at the end.
  package func inBatches(_ next: () throws -> (sought: SoughtValues, writes: () throws -> Void)?) throws {
    try store.inBatches {
      guard let (sought, writes) = try next() else { return nil }
      return WriteBatch(lookUps: try stream.matcher.lookUps(for: sought)) { [self] in
        let firstIDs = try nextIDs()
        try writes()
        // New records are then stored with their counts, and need no update.
        for (resource, (first, next)) in zip(store.schema.resources, zip(firstIDs, try nextIDs())) where first < next {
          try stream.counts.settle(resource, ids: first..<next, in: store)
        }
        try settleCountsIfMany()
      }
    }
  }

  private func nextIDs() throws -> [Int] { try store.schema.resources.map { try store.value(of: .lastID($0)) + 1 } }

  /// Ends one operation: positions, counts and versions are brought up to date, so that records can be read back.
  package func settle() throws {
    try stream.settlePositions()
    try settleCounts()
    try stream.versions.settle(in: store, now: now)
  }

  /// Who asked for the request, as its changeset will say.
  package var source: Changeset.Source {
    get { stream.changeLog.changeset.source }
    set { stream.changeLog.changeset.source = newValue }
  }

  /// `nil` until something has changed.
  package var changesetID: Int? { stream.changeLog.changeset.id }

  /// Reverts a changeset, and ends the request. Returns the new changeset, and what was left for the sake of later work.
  package func undo(_ changeset: Changeset, skipsConflicts: Bool) throws -> UndoReport {
    var undo = try Undo(changeset, stream: stream)
    try undo.run(skipsConflicts: skipsConflicts)
    let id = try stream.changeLog.changeset.open(in: store)
    try close()
    return UndoReport(changeset: try store.existingChangeset(id), skipped: undo.conflicts)
  }

  /// Finishes the request, and stores its changeset.
  func close() throws {
    try finish()
    try stream.changeLog.close()
  }

  /// Ends the request, and throws if it would leave a dangling reference, a loop in a tree or a count out of bounds.
  package func finish() throws {
    try settle()
    for (relationship, ids, operation) in exchange(&abandoned, with: []) {
      self.operation = operation
      try Dependents(of: ids, across: relationship, in: store).refuseDangling()
    }
    try stream.trees.check(in: store)
    for relationship in store.schema.relationships where !stream.bounds.pendingChecks.isEmpty {
      guard let (ids, lastOperation) = stream.bounds.pendingChecks.removeValue(forKey: relationship) else { continue }
      operation = lastOperation
      try rules.check(stream.bounds.rules(for: relationship), of: relationship, on: .field(.id, isIn: ids.sorted()))
    }
  }
}
