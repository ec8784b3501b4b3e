import MarqueeModel
import MarqueeServices

/// Deletes an account. It makes no mutations, because those would write the records into the history once more.
///
/// Nothing else has to change with them: the catalog stores nothing about owned records, and other users' records
/// cannot link to them.
extension SQLWriter {
  func erase(_ account: Account, at now: Int) throws {
    let id = account.id
    let schema = wholeTables.schema
    let hasWritten =
      try account.usage.records > 0 || connection.integer("SELECT 1 FROM changes WHERE user_id = \(id) LIMIT 1") == 1
    if try hasSharedLately(id) {
      // Other callers' answers may show what this user shared. Their keys stay, so that a retry never writes twice.
      try connection.run("UPDATE stored_answers SET head = '', body = '' WHERE shows_owned IS NOT NULL AND head <> ''")
    }
    try eraseHistory(ofUser: id)
    for junction in schema.junctions where junction.resource(at: .owner).isOwned {
      let isTheirs: SQL =
        "\(raw: junction.column(at: .owner)) IN (SELECT id FROM \(junction.resource(at: .owner).table) WHERE user_id = \(id))"
      for table in junction.fields.filter(\.isList).map(junction.listTable) + [SQL(raw: junction.table)] {
        try connection.run("DELETE FROM \(table) WHERE \(isTheirs)")
      }
    }
    for resource in schema.resources where resource.isOwned {
      try announceLoss(ofShared: resource, ofUser: id, at: now)
      try erase(resource, ofUser: id)
      // Until it is compacted, the search index keeps the words of deleted records.
      if hasWritten { try connection.compactSearchIndex(of: resource) }
    }
    try erasePictures(ofUser: id, at: now)
    for table: SQL in ["sessions", "sync_clients", "sync_results"] {
      try connection.run("DELETE FROM \(table) WHERE user_id = \(id)")
    }
    try deleteInvitations(of: id)
    try connection.run("DELETE FROM users WHERE id = \(id)")
  }

  private func eraseHistory(ofUser id: Int) throws {
    for log in [Change.Log.feed, .imports] { try connection.run("DELETE FROM \(log.table) WHERE user_id = \(id)") }
    try connection.run("DELETE FROM changesets WHERE private_to = \(id)")
    try connection.run("UPDATE changesets SET author = NULL, user_id = NULL WHERE user_id = \(id)")
    let prefix = StoredAnswer.prefix(ofUser: id)
    try connection.run("DELETE FROM stored_answers WHERE substr(name, 1, \(raw: String(prefix.count))) = \(prefix)")
  }

  /// Whether the user shares a record, or has done so within the history.
  private func hasSharedLately(_ id: Int) throws -> Bool {
    let sources: [SQL] =
      wholeTables.schema.resources.filter(\.isOwned).map { "\($0.table) WHERE shared = 1" }
      + [Change.Log.feed, .imports].map { "\($0.table) WHERE shared_action IS NOT NULL" }
    return try sources.contains { try connection.integer("SELECT 1 FROM \($0) AND user_id = \(id) LIMIT 1") == 1 }
  }

  /// Tells the feed's followers to drop their copies of the user's shared records.
  private func announceLoss(ofShared resource: Resource, ofUser userID: Int, at now: Int) throws {
    let ids = try connection.rows(
      "SELECT id FROM \(resource.table) WHERE user_id = \(userID) AND shared = 1 ORDER BY id"
    ) { try $0.integer(at: 0) }
    for id in ids {
      let action = Change.Action.deleted.rawValue
      var change = Change(seq: try advance(.lastChange), at: now, resource: resource.stableName, id: id, action: action)
      change.userID = Change.nobody
      change.sharedAction = action
      try append(change, to: .feed)
    }
  }

  private func erase(_ resource: Resource, ofUser userID: Int) throws {
    let theirs: SQL = "(SELECT id FROM \(resource.table) WHERE user_id = \(userID))"
    for field in resource.fields where field.isList {
      try connection.run("DELETE FROM \(resource.listTable(field)) WHERE \(resource.reference) IN \(theirs)")
    }
    try connection.run("DELETE FROM \(resource.searchTable) WHERE rowid IN \(theirs)")
    let memory: [(table: SQL, column: SQL)] = [
      ("known_rows", "id"), ("kept_apart", "id"), ("distinct_pairs", "older_id"), ("merged_records", "survivor_id"),
    ]
    for (table, column) in memory {
      try connection.run("DELETE FROM \(table) WHERE resource = \(resource.storage.table) AND \(column) IN \(theirs)")
    }
    try connection.run("DELETE FROM \(resource.table) WHERE user_id = \(userID)")
  }
}
