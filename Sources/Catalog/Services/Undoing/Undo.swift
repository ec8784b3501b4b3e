import MarqueeJSON
import MarqueeModel

/// Reverts one changeset, through ordinary mutations. It replays the changes backwards, a page at a time, and then
/// deletes the records that the changeset created.
///
/// Each change is compared with `LaterWork` and with what is stored now. A change that would destroy later work is left
/// as it is, and noted among the `conflicts`.
///
///     try store.writeAndWait(as: WriteContext(by: .owner, request: "undo 7", intent: .undo(changeset: 7))) { work in
///       try work.undo(skipsConflicts: false)
///     }
struct Undo {
  private static let pageSize = 500
  private static let pageBytes = 8 << 20

  let changeset: Changeset
  /// The id of the changeset's latest redo, or its own id if it has none.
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
  /// The records that the changeset created and then deleted.
  var shortLived = RecordSet()
  /// The records that the changeset restored by undoing a merge, as they were then, each with the id of its survivor.
  var formerMerges: [LaterWork.Subject: (record: Record, survivorID: Int)] = [:]
  /// The records that this undo will restore later.
  var awaited = RecordSet()
  /// Changes to the keys of `awaited` records. They are reverted once those records exist.
  var postponed: [LoggedChange] = []
  /// The links that were restored while one of their two records was still missing.
  var earlyLinks: Set<Link.Key> = []
  /// The records in the changeset that belong to other users than the caller. Where one cannot be put back, it is left
  /// as its user has it now, and the caller is not told.
  private(set) var othersRecords = RecordSet()

  init(_ changeset: Changeset, stream: MutationStream) throws {
    // A changeset that was undone and then redone can be undone again. The new undo is recorded against the latest
    // redo, so that undos and redos alternate in one chain.
    var last = changeset
    var isInForce = true
    while let next = last.undoneBy {
      last = try stream.store.existingChangeset(next)
      isInForce.toggle()
    }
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
    self.changeset = changeset
    self.stream = stream
    let isAnothersPersonal = changeset.isPersonal && changeset.userID != stream.context.viewer.userID
    later = try LaterWork(after: changeset.id, leavesSomeChanges: isAnothersPersonal, in: stream.store)
  }

  mutating func run(skipsConflicts: Bool) throws {
    try forEachPage(newestFirst: false) { undo, changes in try changes.forEach { try undo.survey($0) } }
    try keepChangedRecords()
    try leaveRecordsThatWereDeletedAgain()
    try forEachPage(newestFirst: true) { undo, changes in
      try undo.revert(page: changes)
      try undo.stream.counts.settleIfMany()
    }
    awaited = RecordSet()
    for logged in postponed { try revert(logged) }
    try deleteCreatedRecords()

    // An undo that has to skip everything is refused, so that it can be tried again.
    let hasRest = stream.tally.totals.writes > 0
    guard conflicts.count == 0 || (skipsConflicts && hasRest) else {
      throw conflicts.error(undoing: changeset.id, canSkip: hasRest)
    }
    try store.forgetRows(joinedBy: changeset.id)
    try stream.announce(.undid(changeset, lastID: chainEnd))
  }

  private mutating func revert(page changes: [Change]) throws {
    // Created records are deleted at the end. Their entries matter only if a relationship has changed its kind since.
    let relevant = changes.filter { $0.action != Change.Action.created.rawValue || !later.isEmpty }
    let page = try relevant.flatMap { try later.translator.translate($0).reversed() }
    let ids = later.isEmpty ? [] : Set(page.flatMap { [$0.id] + ($0.linkKey.map { [$0.memberID] } ?? []) })
    touched = try later.changesets(touching: ids.sorted())
    for logged in page { try revert(logged) }
  }

  private mutating func forEachPage(newestFirst: Bool, _ visit: (inout Undo, [Change]) throws -> Void) throws {
    var seqs = changeset.seqs
    while true {
      let page = try store.changes(
        in: changeset.log, at: seqs, matching: ChangeFilter(), newestFirst: newestFirst, limit: Self.pageSize,
        byteLimit: Self.pageBytes
      ).changes
      guard let last = page.last else { return }
      let revertible = page.filter { isRevertible($0) }
      try visit(&self, revertible)
      seqs = newestFirst ? seqs.lowerBound..<last.seq : last.seq + 1..<seqs.upperBound
    }
  }

  /// What the changeset's author chose to do to their own records is theirs alone to undo.
  private mutating func isRevertible(_ change: Change) -> Bool {
    if let resource = change.resource.flatMap(store.schema.resource(withStableName:)),
      resource.isOwned != (change.userID != nil)
    {
      if change.action != Change.Action.created.rawValue {
        conflicts.addLoss(of: resource.name, in: nil, "has become owned, or stopped being owned")
      }
      return false
    }
    guard let userID = change.userID, userID != store.viewer.userID else { return true }
    return !changeset.isPersonal || userID != changeset.userID
  }

  /// Notes the records that were created, and those that are to come back.
  private mutating func survey(_ change: Change) throws {
    guard let resource = change.resource.flatMap(store.schema.resource(withStableName:)), let id = change.id else {
      return
    }
    if let userID = change.userID, userID != store.viewer.userID {
      for each in id...(change.lastID ?? id) { othersRecords.insert(resource, each) }
    }
    switch Change.Action(rawValue: change.action) {
    case .created:
      for each in id...(change.lastID ?? id) { created.insert(resource, each) }
      guard let survivorID = change.mergedInto,
        let logged = try later.translator.translate(change).first(where: { $0.action == .created }),
        let record = Record(resource, id: id, logged: logged.after, at: stream.now)
      else { return }
      formerMerges[.record(resource, id: id)] = (record, survivorID)
    case .deleted where created.contains(resource, id): shortLived.insert(resource, id)
    case .deleted: awaited.insert(resource, id)
    default: break
    }
  }

  /// An earlier undo may have restored a record that someone has deleted since. This undo must not bring it back.
  private mutating func leaveRecordsThatWereDeletedAgain() throws {
    guard chainEnd != changeset.id else { return }
    for resource in store.schema.resources {
      for chunk in awaited.ids(of: resource).chunks() {
        let touched = try later.changesets(touching: chunk)
        for id in chunk where touched[.deletion(resource, id: id)] != nil { awaited.remove(resource, id) }
      }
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
    guard !othersRecords.contains(resource, id) else { return }
    try conflicts.add(resource, id, label: label, reason, changeset: changeset, in: store)
  }

  /// - Parameter cause: The record whose latest change is in the way.
  mutating func refuse(
    _ resource: Resource, _ id: Int, label: String? = nil, _ reason: String,
    blaming cause: (resource: Resource, id: Int)
  ) throws {
    guard !othersRecords.contains(resource, id) else { return }
    var conflicts = exchange(&self.conflicts, with: UndoConflicts())
    defer { self.conflicts = conflicts }
    try conflicts.add(
      resource, id, label: label, reason, changeset: try lastChangeset(of: cause.resource, id: cause.id), in: store)
  }
}
