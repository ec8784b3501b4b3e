import MarqueeJSON
import MarqueeModel

/// Reverts one changeset, through ordinary mutations. It replays the changes backwards, a page at a time, and then deletes
/// the records that the changeset created.
struct Undo {
  private static let pageSize = 500
  private static let pageBytes = 8 << 20

  let changeset: Changeset
  /// The changeset itself, or its latest redo.
  private let chainEnd: Int
  let stream: MutationStream
  var store: any CatalogWriter { stream.store }
  var later: LaterWork
  /// What later changesets have done to the records of the page that is being replayed.
  var touched: [LaterWork.Subject: Int] = [:]
  var conflicts = UndoConflicts()
  /// The records that the changeset created, and those of them that must stay for the sake of later work.
  var created = RecordSet()
  var kept = RecordSet()
  /// Those that it created and deleted again.
  var shortLived = RecordSet()
  /// The records that the changeset took out of a merge, as they were then, with their survivors.
  var formerMerges: [LaterWork.Subject: (record: Record, survivorID: Int)] = [:]
  /// The links that were put back before one of their records.
  var earlyLinks: Set<Link.Key> = []

  init(_ changeset: Changeset, stream: MutationStream) throws {
    // After a redo it is in force again. The new undo then continues the chain, so that undos and redos still take turns.
    var (last, isInForce) = (changeset, true)
    while let next = last.undoneBy { (last, isInForce) = (try stream.store.existingChangeset(next), !isInForce) }
    guard isInForce else {
      throw CatalogError(
        .undoConflict,
        "Changeset \(changeset.id) has been undone already, by changeset \(last.id). To redo it, undo that one.",
        facts: ["changesets": [JSONValue(last.id)]])
    }
    chainEnd = last.id
    guard !changeset.seqs.isEmpty || changeset.undoes != nil else {
      throw CatalogError(
        .undoConflict,
        "Changeset \(changeset.id) changed only the schema or its rules, which cannot be undone. Change them back instead."
      )
    }
    (self.changeset, self.stream) = (changeset, stream)
    later = try LaterWork(after: changeset.id, in: stream.store)
  }

  mutating func run(skipsConflicts: Bool) throws {
    (stream.changeLog.changeset.log, stream.changeLog.changeset.undoes) = (changeset.log, chainEnd)
    stream.versions.isRestoring = true
    try forEachPage(newestFirst: false) { undo, changes in try changes.forEach { try undo.survey($0) } }
    try keepChangedRecords()
    try forEachPage(newestFirst: true) { undo, changes in
      undo.touched = try undo.later.changesets(touching: Set(changes.compactMap(\.id)).sorted())
      for change in changes where change.action != Change.Action.created.rawValue { try undo.revert(change) }
      if undo.stream.counts.pendingCount > Counts.pendingLimit { try undo.stream.settleCounts() }
    }
    stream.counts.awaited = RecordSet()
    try deleteCreatedRecords()

    // An undo that has to skip everything is refused, so that it can be tried again.
    let hasRest = stream.statistics.writes > 0
    guard conflicts.count == 0 || (skipsConflicts && hasRest) else {
      throw conflicts.error(undoing: changeset.id, canSkip: hasRest)
    }
    try store.markUndone(chainEnd, by: try stream.changeLog.changeset.open(in: store))
    if changeset.log == .imports, stream.statistics.writes > 0 { try stream.changeLog.imported() }
    stream.statistics.writes += 1
  }

  private mutating func forEachPage(newestFirst: Bool, _ visit: (inout Undo, [Change]) throws -> Void) throws {
    var seqs = changeset.seqs
    while true {
      let page = try store.changes(
        in: changeset.log, at: seqs, newestFirst: newestFirst, limit: Self.pageSize, byteLimit: Self.pageBytes)
      guard let last = page.last else { return }
      try visit(&self, page)
      seqs = newestFirst ? seqs.lowerBound..<last.seq : last.seq + 1..<seqs.upperBound
    }
  }

  /// Notes the records that were created, and those that are to come back.
  private mutating func survey(_ change: Change) throws {
    let logged = try LoggedChange(
      change, in: store.schema, renamings: later.renamings, readsValues: change.mergedInto != nil)
    guard let resource = logged.resource else { return }
    if logged.action == .created {
      for id in logged.id...(change.lastID ?? logged.id) { created.insert(resource, id) }
      if let survivorID = change.mergedInto,
        let record = Record(resource, id: logged.id, logged: logged.after, at: stream.now)
      {
        formerMerges[.record(resource, id: logged.id)] = (record, survivorID)
      }
    } else if logged.action == .deleted, created.contains(resource, logged.id) {
      shortLived.insert(resource, logged.id)
    } else if logged.action == .deleted {
      stream.counts.awaited.insert(resource, logged.id)
    }
  }

  /// The newest later changeset that has changed a record.
  func lastChangeset(of resource: Resource, id: Int) throws -> Int? {
    let last = try store.changesets(before: .max, matching: ChangeFilter(resource: resource, id: id), limit: 3).map(
      \.id)
    return last.first { $0 > changeset.id }
  }

  mutating func refuse(_ resource: Resource, _ id: Int, label: String? = nil, _ reason: String, changeset: Int?) throws
  {
    try conflicts.add(resource, id, label: label, reason, changeset: changeset, in: store)
  }

  /// - Parameter cause: The record whose latest change is in the way.
  mutating func refuse(
    _ resource: Resource, _ id: Int, label: String? = nil, _ reason: String,
    blaming cause: (resource: Resource, id: Int)
  ) throws {
    var conflicts = exchange(&self.conflicts, with: UndoConflicts())
    defer { self.conflicts = conflicts }
    try conflicts.add(
      resource, id, label: label, reason, changeset: try lastChangeset(of: cause.resource, id: cause.id), in: store)
  }
}
