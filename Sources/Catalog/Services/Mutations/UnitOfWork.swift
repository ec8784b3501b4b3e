import MarqueeModel

/// One request's writes. It hands out the services, and checks the catalog's rules when the request ends. Until then
/// the request may break those rules.
///
///     try store.writeAndWait(as: WriteContext(by: .owner, request: "add Up")) { work in
///       try work.records.post(draft, upserts: false).id
///     }
///
/// The services are given the `MutationStream`, and never the unit of work itself.
package final class UnitOfWork {
  let stream: MutationStream

  package init(_ store: any CatalogWriter, context: WriteContext, now: Int = Timestamp.now) throws {
    stream = try MutationStream(store, context: context, now: now)
  }

  package var store: any CatalogWriter { stream.store }
  package var context: WriteContext { stream.context }
  package var now: Int { stream.now }

  // MARK: Services

  package var records: RecordService { RecordService(stream: stream) }
  package var graphs: GraphWriter { GraphWriter(stream: stream) }
  package var links: LinkEditor { LinkEditor(stream: stream) }
  package var schemas: SchemaService { SchemaService(stream: stream) }
  package var merges: MergeService { MergeService(stream: stream) }
  package var splits: SplitService { SplitService(stream: stream) }
  package var synonyms: SynonymService { SynonymService(stream: stream) }
  package var rules: RulesService { RulesService(stream: stream) }
  package var accounts: AccountService { AccountService(store: store, now: now) }
  package var pictures: PictureService { PictureService(store: store, now: now) }
  package var sync: SyncService { SyncService(store: store, now: now) }
  package var matcher: Matcher { stream.matcher }

  /// - Parameters:
  ///   - rules: Override the catalog's rules, for these records only.
  ///   - discards: Whether other users' records give way. Otherwise they stop the delete.
  package func delete(_ resource: Resource, ids: [Int], rules: [Relationship: DeleteRule] = [:], discards: Bool = false)
    throws
    -> DeletionReport
  {
    guard !discards || context.viewer.role == .admin else {
      throw CatalogError(.forbidden, "Only an admin can discard other users' records.")
    }
    var deletion = Deletion(stream: stream, discards: discards)
    try deletion.run(on: resource, ids: ids, overrides: rules)
    return deletion.report
  }

  /// Reverts the changeset that the context names, and ends the request.
  package func undo(skipsConflicts: Bool) throws -> UndoReport {
    guard case .undo(let id) = context.intent else { preconditionFailure("the context does not say what to undo") }
    let changeset = try store.existingChangeset(id)
    let conflicts = try store.reaching(.everyone) {
      var undo = try Undo(changeset, stream: stream)
      try undo.run(skipsConflicts: skipsConflicts)
      // The counts of other users' lists must be stored while those lists are in reach.
      try stream.settle()
      return undo.conflicts
    }
    let newID = changesetID ?? 0
    try close()
    return UndoReport(changeset: try store.existingChangeset(newID), skipped: conflicts)
  }

  // MARK: What has been done so far

  /// `nil` until something has changed.
  package var changesetID: Int? { stream.changeLog.changesetID }
  package var totals: WriteTotals { stream.tally.totals }
  package var conflicts: Conflicts { stream.conflicts }

  /// How many records that existed before have changed since the last `settle`.
  package func revisedCount(of resource: Resource) -> Int { stream.versions.revisedIDs(of: resource).count }

  /// Returns the conflicts noted since the last call in which a full list, such as `genres`, had no room for an
  /// import's entries.
  package func takeOverflows() -> [Conflict] { exchange(&stream.conflicts.overflows, with: []) }

  // MARK: Long runs of writes

  /// Brings the stored counts up to date.
  package func settleCounts() throws { try stream.counts.settle() }

  /// Stores the pending changes to counts if there are many, to limit the memory of a long run of writes.
  package func settleCountsIfMany() throws { try stream.counts.settleIfMany() }

  /// Runs many small writes with few statements.
  /// - Parameter next: Gives each batch's writes, and the values that they will match by. It gives `nil` at the end.
  package func inBatches(_ next: () throws -> (sought: SoughtValues, writes: () throws -> Void)?) throws {
    try store.inBatches {
      guard let (sought, writes) = try next() else { return nil }
      return WriteBatch(lookUps: try matcher.finder.lookUps(for: sought)) { [self] in
        let firstIDs = try nextIDs()
        try writes()
        // Settle the counts of the new records now, so that they are inserted with their counts and need no update.
        for (resource, (first, next)) in zip(store.schema.resources, zip(firstIDs, try nextIDs())) where first < next {
          try stream.counts.settle(resource, ids: first..<next)
        }
        try settleCountsIfMany()
      }
    }
  }

  private func nextIDs() throws -> [Int] { try store.schema.resources.map { try store.value(of: .lastID($0)) + 1 } }

  // MARK: Operations and the end

  /// Runs `body` as a request of its own, with its own changeset. If it fails it leaves nothing, and this one goes on.
  package func separately<Value>(as context: WriteContext, _ body: (UnitOfWork) throws -> Value) throws -> Value {
    try store.allOrNothing {
      let work = try UnitOfWork(store, context: context, now: now)
      let value = try body(work)
      try work.close()
      return value
    }
  }

  /// Says which operation of a batch comes next, so that an error from `finish` can name the one that is to blame.
  package func beginOperation(_ index: Int) throws { try stream.announce(.operationBegan(index)) }

  /// Ends one operation. Positions, counts and versions are brought up to date, so that records can be read back.
  package func settle() throws { try stream.settle() }

  /// Ends the request, and throws if it would leave a dangling reference, a loop in a tree or a count out of bounds.
  package func finish() throws {
    try stream.settle()
    try stream.check()
  }

  /// Finishes the request, and stores its changeset.
  func close() throws {
    try finish()
    try stream.close()
  }
}
