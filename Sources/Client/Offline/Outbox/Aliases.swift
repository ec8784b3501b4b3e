import MarqueeClient

/// The ids that records had earlier. An app may go on using the negative id from before a record was synced. A merged
/// duplicate's id is kept only to show the writes that are in the outbox, because the merge may be undone unnoticed.
struct Aliases {
  static let tables: [SQL] = [
    "CREATE TABLE aliases (resource TEXT NOT NULL, id INTEGER NOT NULL, later_id INTEGER NOT NULL, PRIMARY KEY (id, resource))"
  ]

  let tables: CopyTables

  func note(_ id: Int, in resource: String, became laterID: Int) throws {
    try tables.database.execute("INSERT OR REPLACE INTO aliases VALUES (\(resource), \(id), \(laterID))")
  }

  func forgetMerges() throws { try tables.database.execute("DELETE FROM aliases WHERE id > 0") }

  /// - Parameter followsMerges: Otherwise it gives the id that the server first gave the record.
  func currentID(for id: Int, in resource: String, followsMerges: Bool = false) throws -> Int {
    var current = id
    var seen: Set = [id]
    while current < 0 || followsMerges,
      let next = try tables.database.value(
        "SELECT later_id FROM aliases WHERE resource = \(resource) AND id = \(current)"
      ).integer,
      // A merge may have been undone.
      try current < 0 || !tables.holds(current, in: resource), seen.insert(next).inserted
    {
      current = next
    }
    return current
  }

  /// No two records have had the same negative id, so this needs no resource.
  func currentID(forLocalID id: Int) throws -> Int {
    let resource = try tables.database.value("SELECT resource FROM aliases WHERE id = \(id)").text
    return try resource.map { try currentID(for: id, in: $0) } ?? id
  }

  /// Replaces the ids in a write's path, body and base. A removal does not follow a merge, just as on the server.
  func translating(_ write: PendingWrite, followsMerges: Bool) throws -> PendingWrite {
    guard let resource = tables.schema.resource(named: write.target.resource) else { return write }
    func related(_ json: JSON, in target: String, isRemoved: Bool = false) throws -> JSON {
      if let id = json.wholeNumber {
        return .integer(try currentID(for: id, in: target, followsMerges: followsMerges && !isRemoved))
      }
      if let elements = json.elements {
        return .array(try elements.map { try related($0, in: target, isRemoved: isRemoved) })
      }
      guard json.isObject else { return json }
      var members = json.members
      for key in ["id", "add", "remove"] {
        members[key] = try members[key].map { try related($0, in: target, isRemoved: isRemoved || key == "remove") }
      }
      return .object(members)
    }
    func record(_ members: [String: JSON]) throws -> [String: JSON] {
      var members = members
      for relationship in resource.relationships where relationship.storage != .part {
        for name in [relationship.name] + (relationship.storage == .key ? [relationship.key ?? ""] : []) {
          members[name] = try members[name].map { try related($0, in: relationship.target) }
        }
      }
      return members
    }

    var translated = write
    translated.upsertedID = try write.upsertedID.map {
      try currentID(for: $0, in: resource.name, followsMerges: followsMerges)
    }
    let deletesRecord = write.method == "DELETE" && write.target.relationship == nil
    translated.target.id = try write.target.id.map {
      try currentID(for: $0, in: resource.name, followsMerges: followsMerges && !deletesRecord)
    }
    if let relationship = write.target.relationship.flatMap(resource.relationship) {
      translated.target.otherID = try write.target.otherID.map {
        try currentID(for: $0, in: relationship.target, followsMerges: followsMerges && write.method != "DELETE")
      }
      if write.target.otherID == nil {
        translated.body = try write.body.map { try related($0, in: relationship.target) }
      }
    } else {
      translated.body = try write.body.map { .object(try record($0.members)) }
      translated.base = try write.base.map(record)
    }
    return translated
  }
}

extension CopyTables {
  /// It is false also for a resource that the copy does not keep.
  func holds(_ id: Int, in resource: String) throws -> Bool {
    guard schema.resource(named: resource) != nil else { return false }
    return try database.value("SELECT 1 FROM \(try table(of: resource).name) WHERE id = \(StoredID.value(id))") != .null
  }
}
