import MarqueeModel

/// Logs each mutation under the request's changeset, in the request's own transaction.
///
/// The log has the stable names of resources and fields, so no later rename changes what an entry means.
final class ChangeLog: WriteObserver {
  private let store: any CatalogWriter
  private let context: WriteContext
  private let now: Int
  private let versions: Versions
  private let owners: Owners
  /// Whether it has changed a record that is or was shared, and whether it has changed one that is not the caller's.
  private var touchesShared = false
  private var touchesOthers = false
  private var onlyTakesDown = true
  private var loggedBytes = WriteAllowance.overhead
  private var changeset = OpenChangeset()
  private var knownLog: Change.Log?
  /// The action of the feed entry that is about the whole catalog and no one record. It is written when the request
  /// ends.
  private var announcement: Change.Action?

  init(store: any CatalogWriter, context: WriteContext, now: Int, versions: Versions, owners: Owners) {
    self.owners = owners
    self.store = store
    self.context = context
    self.now = now
    self.versions = versions
  }

  var changesetID: Int? { changeset.id }

  /// An import's changes go to a log of their own, and so do those of its undo.
  private func log() throws -> Change.Log {
    if let knownLog { return knownLog }
    let log: Change.Log =
      switch context.intent {
      case .request, .refresh: .feed
      case .import: .imports
      case .undo(let id): try store.existingChangeset(id).log
      }
    knownLog = log
    return log
  }

  func observe(_ mutation: Mutation) throws {
    let (resource, id) = mutation.subject
    changeset.note(in: resource) { $0.count(mutation) }
    let belonging = try owners.belonging(of: mutation)
    if let belonging {
      onlyTakesDown = onlyTakesDown && (mutation.onlyTakesDown || mutation.isUnlink)
      touchesShared = touchesShared || belonging.wasShared || belonging.isShared
      touchesOthers = touchesOthers || belonging.userID != context.viewer.userID
    }
    if try log() == .imports {
      _ = try changeset.open(in: store)
      announcement = .imported
      // To undo an import, it is enough to know the ids of the records that it created.
      if changeset.createdIDs(of: resource)?.contains(id) == true { return }
    } else {
      for link in mutation.linksLostByOwners { try logLoss(of: link) }
    }
    try append(
      LogEntry(mutation), about: resource, id: id, version: try versions.version(after: mutation), belonging: belonging)
  }

  /// Logs an `unlinked` entry for the owner of a link whose other record was deleted, because the owner's version rises
  /// too.
  private func logLoss(of link: Link) throws {
    guard let version = try versions.version(after: .unlink(link)) else { return }
    let owner = link.junction.resource(at: .owner)
    changeset.note(in: owner) { $0.resources.insert(owner) }
    try append(
      LogEntry(lossOf: link), about: owner, id: link.key.ownerID, version: version,
      belonging: try owners.belonging(of: .unlink(link)))
  }

  func observe(_ event: WriteEvent) throws {
    switch event {
    case .operationBegan, .linkPushedDown: return
    case .rulesChanged:
      changeset.changesSchema = true
      announcement = announcement ?? .schemaChanged
    case .schemaChanged(let retired, let affectsRecords):
      changeset.changesSchema = true
      changeset.retiredParts.add(retired)
      announcement = affectsRecords ? .imported : announcement ?? .schemaChanged
    case .dismissal(let pair, let resource, let isTakenBack):
      onlyTakesDown = false
      changeset.note(in: resource) { tally in
        tally.resources.insert(resource)
        tally.dismissals += isTakenBack ? -1 : 1
      }
      let belonging = Belonging(userID: context.viewer.userID ?? Change.nobody, wasShared: false, isShared: false)
      try append(
        LogEntry(dismissing: pair, isTakenBack: isTakenBack), about: resource, id: pair.olderID, version: nil,
        belonging: resource.isOwned ? belonging : nil)
    case .synonymChanged(let resource, let before, let after):
      changeset.note(in: resource) { tally in
        tally.resources.insert(resource)
        tally.synonymCount += 1
      }
      try append(LogEntry(synonym: before, becoming: after), about: resource, id: nil, version: nil, belonging: nil)
    case .discarded: changeset.needsAdmin = true
    case .historyForgotten: announcement = .imported
    case .undid(let undone, let lastID):
      changeset.undoes = (undone, lastID)
      try store.markUndone(lastID, by: try changeset.open(in: store))
    }
    _ = try changeset.open(in: store)
  }

  /// Stores the changeset, if anything has changed.
  func close() throws {
    guard let id = changeset.id else { return }
    if let action = exchange(&announcement, with: nil) {
      var change = Change(seq: try store.advance(.lastChange), at: now, resource: nil, id: nil, action: action.rawValue)
      change.changeset = id
      if changeset.isPrivate, !touchesShared, !touchesOthers { change.userID = context.viewer.userID }
      try store.append(change, to: .feed)
    }
    try WriteAllowance.spend(loggedBytes, isRefusable: !onlyTakesDown, at: now, in: store)
    if changeset.isPrivate, touchesOthers { changeset.needsAdmin = true }
    if try log() == .imports { try logCreatedRanges() }
    var closed = exchange(&changeset, with: OpenChangeset()).closed(
      id: id, at: now, in: try log(), for: context, schema: store.schema)
    closed.origin = try context.origin(in: store)
    try store.save(closed)
  }

  private func logCreatedRanges() throws {
    for resource in store.schema.resources {
      for range in changeset.createdIDs(of: resource)?.ranges ?? [] {
        var change = Change(
          seq: try changeset.takeSeq(count: range.count, in: .imports, of: store), at: now,
          resource: resource.stableName, id: range.lowerBound, action: Change.Action.created.rawValue)
        change.changeset = changeset.id
        change.lastID = range.upperBound
        if resource.isOwned { change.userID = touchesOthers ? Change.nobody : context.viewer.userID }
        try store.append(change, to: .imports)
      }
    }
  }

  private func append(_ entry: LogEntry, about resource: Resource, id: Int?, version: Int?, belonging: Belonging?)
    throws
  {
    let log = try log()
    var change = Change(
      seq: try changeset.takeSeq(in: log, of: store), at: now, resource: resource.stableName, id: id,
      action: entry.action.rawValue, before: entry.before, after: entry.after)
    change.changeset = try changeset.open(in: store)
    change.version = version
    loggedBytes += WriteAllowance.overhead + change.byteCount
    change.mergedInto = entry.survivorID
    change.userID = belonging?.userID
    change.sharedAction = belonging?.sharedAction(for: entry.action)?.rawValue
    try store.append(change, to: log)
  }
}
