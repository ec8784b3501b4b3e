import Foundation
import MarqueeClient

/// Stores pulls. Queries see nothing of a pull until its last page has come, because only that page says which of the
/// outbox's writes the pull holds.
extension DeviceFile {
  /// The generation that the next pull goes on with, or `nil` if a download must start.
  func generationToPull(for wish: Wish) throws -> Generation? {
    let generation = try value(of: .downloading) ?? value(of: .shown)
    return generation?.wish == wish && generation?.position != nil ? generation : nil
  }

  /// Makes the next pull start a download. The shown tables stay until that is complete.
  func expirePosition() throws {
    try database.transaction {
      try drop(.downloading)
      var shown = try value(of: .shown)
      shown?.position = nil
      try set(.shown, to: shown)
      try database.execute("DELETE FROM waiting_pages")
    }
  }

  /// Removes the records, and keeps the outbox.
  func dropCopy() throws {
    try database.transaction {
      try expirePosition()
      try drop(.shown)
      try Overlay.forget(in: database)
    }
  }

  /// - Parameter source: The page as it came.
  func store(_ page: CopyPage, source: Data, for wish: Wish, query: String) throws {
    // A page that a power cut takes back is fetched again, so it need not wait for the disk.
    try database.execute("PRAGMA synchronous = NORMAL")
    defer { try? database.execute("PRAGMA synchronous = FULL") }
    try database.transaction {
      if let schema = page.schema {
        try expirePosition()
        if try value(of: .shown) == nil {
          try set(.shown, to: try addGeneration(for: wish, query: query, schema: schema))
        }
        try set(.downloading, to: try addGeneration(for: wish, query: query, schema: schema))
      }
      // The pull may hold a write whose result has been lost. Only a push can tell what became of that write.
      let isComplete = try !page.more && !outbox.hasUnsent(through: outbox.number(of: page.lastWrite))
      if var generation = try value(of: .downloading) {
        generation.position = page.position
        try tables(of: generation).store(page)
        try set(.downloading, to: generation)
        if isComplete { try show(download: generation, lastWrite: page.lastWrite) }
      } else if var generation = try value(of: .shown) {
        generation.position = page.position
        try set(.shown, to: generation)
        guard !isComplete else { return try show(changesEndingWith: page, in: generation) }
        try database.execute("INSERT INTO waiting_pages (json) VALUES (\(String(decoding: source, as: UTF8.self)))")
      }
    }
  }

  private func show(download generation: Generation, lastWrite: String?) throws {
    try drop(.shown)
    try set(.downloading, to: nil)
    try Overlay.forget(in: database)
    try finishPull(of: generation, lastWrite: lastWrite)
  }

  private func show(changesEndingWith last: CopyPage, in generation: Generation) throws {
    let tables = try tables(of: generation)
    func store(_ page: CopyPage) throws {
      for (resource, deletions) in page.deleted {
        for deletion in deletions {
          guard let survivorID = deletion.mergedInto, try tables.holds(deletion.id, in: resource) else { continue }
          try Aliases(tables: tables).note(deletion.id, in: resource, became: survivorID)
        }
      }
      try tables.store(page)
    }
    try Overlay(tables: tables).rewind()
    try database.forEachRow("SELECT json FROM waiting_pages ORDER BY number") {
      try store(try CopyPage(Data(($0[0].text ?? "").utf8)))
    }
    try database.execute("DELETE FROM waiting_pages")
    try store(last)
    try finishPull(of: generation, lastWrite: last.lastWrite)
  }

  /// The tables hold the server's state alone when this begins.
  private func finishPull(of pulled: Generation, lastWrite: String?) throws {
    var generation = pulled
    generation.syncedAt = Date()
    try set(.shown, to: generation)
    let tables = try tables(of: generation)
    let lastHeld =
      try lastWrite == value(of: .identity)?.lastWrite ? .max : outbox.number(of: lastWrite)
    // A record takes the server's id only with the pull that holds it. Before that, the id may belong to another record
    // of the copy, because a restored dump gives out ids again.
    for case (let write, let recordID?) in try outbox.removeFinished(through: lastHeld) {
      guard let localID = write.localID else { continue }
      try Aliases(tables: tables).note(localID, in: write.target.resource, became: recordID)
    }
    try outbox.doubtApplied()

    // A referenced record stays while the server's state or an unsent write refers to it.
    let unused = try tables.unreferenced()
    let hasWrites = try replayOutbox(on: tables)
    if !hasWrites { try Aliases(tables: tables).forgetMerges() }
    let stillUnused = hasWrites ? try tables.unreferenced() : unused
    for (resource, ids) in unused {
      for id in Set(ids).intersection(stillUnused[resource] ?? []) {
        try Overlay(tables: tables).discard(id, from: resource)
      }
    }
  }

  // MARK: Replaying

  /// Shows the outbox anew, after some of its writes have been refused.
  func rebase() throws {
    guard let tables = try shownTables() else { return }
    try Overlay(tables: tables).rewind()
    try replayOutbox(on: tables)
  }

  /// Returns whether there was anything to replay.
  @discardableResult
  private func replayOutbox(on tables: CopyTables) throws -> Bool {
    guard let user = try value(of: .account)?.user else { return false }
    try show(user, in: tables)
    let writes = try outbox.writesToReplay()
    for saved in writes where try !isForEarlierRecord(saved, in: tables) {
      do {
        let write = try Aliases(tables: tables).translating(saved, followsMerges: true)
        _ = try database.transaction { try CopyEditor(tables: tables, userID: user.id).apply(write) }
      } catch  where error is Problem || (error as? StorageError)?.reason == .malformed {
        // The write no longer fits the copy, as when its record is gone. It stays in the outbox, for the server to judge.
      }
    }
    return !writes.isEmpty
  }

  /// Whether a restore has taken back the write's record, and another has got its id.
  private func isForEarlierRecord(_ write: PendingWrite, in tables: CopyTables) throws -> Bool {
    guard let id = write.target.id, let birth = write.base?[WriteCheck.birth],
      try tables.holds(id, in: write.target.resource)
    else { return false }
    return try tables.record(id, in: write.target.resource)?[WriteCheck.birth] != birth
  }

  /// The server sends a user only with one of their records, and the first of those may be an unsent one.
  func show(_ user: UserAccount, in tables: CopyTables) throws {
    guard tables.schema.resource(named: CopySchema.users) != nil, try !tables.holds(user.id, in: CopySchema.users)
    else { return }
    try tables.put(["id": .integer(user.id), "name": .string(user.name)], in: CopySchema.users)
  }
}
