import MarqueeModel
import MarqueeServices

/// Writes users, sessions and invitations.
extension SQLWriter {
  func save(_ account: Account) throws {
    var name: [Value] = [.text(account.name)]
    Column.encode(folded: account.name.folded, into: &name)
    try connection.run(
      """
      INSERT INTO users (id, name, name_key, name_full, role, password_hash, created_at) \
      VALUES (\(account.id), \(name), \(account.role.rawValue), \(account.passwordHash), \(account.createdAt)) \
      ON CONFLICT (id) DO UPDATE SET name = excluded.name, name_key = excluded.name_key, name_full = excluded.name_full, \
      role = excluded.role, password_hash = excluded.password_hash, created_at = excluded.created_at
      """)
  }

  func add(_ usage: Usage, toUsageOf userID: Int) throws -> Usage? {
    try connection.run(
      """
      UPDATE users SET record_count = record_count + \(usage.records), text_bytes = text_bytes + \(usage.textBytes) \
      WHERE id = \(userID)
      """)
    return try account(userID)?.usage
  }

  func addWrittenBytes(_ amount: Int, of userID: Int, startingAtLeastAt floor: Int) throws -> Int {
    let total = max(floor, try connection.integer("SELECT written_bytes FROM users WHERE id = \(userID)")) + amount
    try connection.run("UPDATE users SET written_bytes = \(total) WHERE id = \(userID)")
    return total
  }

  func addLookUps(_ count: Int, of userID: Int, onDay day: Int) throws -> Int {
    let total =
      try count + connection.integer("SELECT lookup_count FROM users WHERE id = \(userID) AND lookup_day = \(day)")
    try connection.run("UPDATE users SET lookup_day = \(day), lookup_count = \(total) WHERE id = \(userID)")
    return total
  }

  func recountUsage() throws {
    try connection.run("UPDATE users SET record_count = 0, text_bytes = 0 WHERE record_count <> 0 OR text_bytes <> 0")
    for (userID, usage) in try connection.countedUsage(in: wholeTables.schema) { _ = try add(usage, toUsageOf: userID) }
  }

  func save(_ session: Session, digest: String) throws {
    try connection.run(
      """
      INSERT INTO sessions (id, digest, user_id, created_at, used_at) \
      VALUES (\(session.id), \(digest), \(session.userID), \(session.createdAt), \(session.lastUsedAt))
      """)
  }

  func noteUse(ofSession id: Int, at now: Int) throws {
    try connection.run("UPDATE sessions SET used_at = \(now) WHERE id = \(id) AND used_at < \(now)")
  }

  func deleteSessions(ids: [Int]) throws {
    try connection.run("DELETE FROM sessions WHERE \(dialect.test("id", isIn: ids))")
  }

  func saveInvitation(digest: String, for userID: Int, from issuerID: Int?, expiresAt: Int) throws {
    let newest: SQL =
      "SELECT digest FROM invitations WHERE user_id = \(userID) ORDER BY expires_at DESC LIMIT \(Invitation.limit - 1)"
    try connection.run("DELETE FROM invitations WHERE user_id = \(userID) AND digest NOT IN (\(newest))")
    try connection.run(
      "INSERT INTO invitations (digest, user_id, issuer_id, expires_at) VALUES (\(digest), \(userID), \(issuerID), \(expiresAt))"
    )
  }

  func deleteInvitations(of userID: Int) throws {
    try connection.run("DELETE FROM invitations WHERE user_id = \(userID)")
  }

  func deleteInvitations(issuedBy userID: Int) throws {
    try connection.run("DELETE FROM invitations WHERE issuer_id = \(userID)")
  }

  func forgetSessionsAndInvitations(expiredAt now: Int) throws {
    try connection.run("DELETE FROM sessions WHERE used_at <= \(now - Session.lifetime)")
    try connection.run("DELETE FROM invitations WHERE expires_at <= \(now)")
  }
}

extension Connection {
  /// What each user stores, counted from the records, links and results of pushed writes. A user who has none is left out.
  func countedUsage(in schema: Schema) throws -> [Int: Usage] {
    var totals: [Int: Usage] = [:]
    func sizes(of fields: [Field], in alias: String) -> [SQL] {
      fields.filter { $0.storage != .integer && $0.storage != .decimal }.map {
        dialect.byteLength(of: Column($0, of: alias).value)
      }
    }
    func add(_ sizes: [SQL], in rows: SQL) throws {
      let bytes = (["0"] + sizes).joined(" + ")
      try run("SELECT a.user_id, count(*), CAST(sum(\(bytes)) AS BIGINT) FROM \(rows) GROUP BY a.user_id") { row in
        let userID = try row.integer(at: 0)
        totals[userID, default: Usage()].records += try row.integer(at: 1)
        totals[userID, default: Usage()].textBytes += try row.integer(at: 2)
      }
    }
    for resource in schema.resources where resource.isOwned {
      try add(sizes(of: resource.fields, in: "a"), in: "\(resource.table) a")
    }
    for junction in schema.junctions where junction.resource(at: .owner).isOwned {
      let links = LinkColumns(junction, from: .owner)
      let owners = junction.resource(at: .owner).table
      try add(sizes(of: junction.fields, in: "l"), in: "\(links.table) l JOIN \(owners) a ON a.id = l.\(links.source)")
    }
    try add([], in: "sync_clients a")
    try add([dialect.byteLength(of: "problem")], in: "sync_results a")
    return totals
  }

  /// Ends every session and invitation, in a copy that is to become a backup.
  package func forgetSessionsAndInvitations() throws {
    for table in ["sessions", "invitations"] where try hasTable(table) { try run("DELETE FROM \(raw: table)") }
  }
}
