import MarqueeModel
import MarqueeServices

/// Reads users, sessions and invitations.
extension SQLReader {
  private static let accountColumns: SQL =
    "u.id, u.name, u.role, u.password_hash, u.created_at, u.record_count, u.text_bytes"
  private static let sessionColumns: SQL = "s.id, s.user_id, s.created_at, s.used_at"

  final func account(_ id: Int) throws -> Account? { try accounts(where: "u.id = \(id)").first }

  final func account(named name: String) throws -> Account? {
    try accounts(where: "u.name_key = \(Column.key(of: name.folded))").first { $0.name.folded == name.folded }
  }

  final func accounts(after id: Int, limit: Int) throws -> [Account] {
    try accounts(where: "u.id > \(id) ORDER BY u.id LIMIT \(limit)")
  }

  final func accountCount() throws -> Int { try connection.integer("SELECT count(*) FROM users") }

  final func hasAdminWithPassword() throws -> Bool {
    try !accounts(where: "u.role = \(Role.admin.rawValue) AND u.password_hash IS NOT NULL LIMIT 1").isEmpty
  }

  final func session(withDigest digest: String) throws -> (session: Session, account: Account)? {
    try sessionsWithAccounts(where: "s.digest = \(digest)").first
  }

  final func sessions(ids: [Int]) throws -> [(session: Session, account: Account)] {
    try ids.chunks().flatMap { try sessionsWithAccounts(where: dialect.test("s.id", isIn: $0)) }
  }

  final func sessions(ofUser id: Int) throws -> [Session] {
    try connection.rows(
      "SELECT \(Self.sessionColumns) FROM sessions s WHERE s.user_id = \(id) ORDER BY s.used_at DESC, s.id DESC"
    ) { try Self.session(from: $0, at: 0) }
  }

  final func invitedUserID(digest: String, at now: Int) throws -> Int? {
    try connection.rows("SELECT user_id FROM invitations WHERE digest = \(digest) AND expires_at > \(now)") {
      try $0.integer(at: 0)
    }.first
  }

  private func accounts(where rest: SQL) throws -> [Account] {
    try connection.rows("SELECT \(Self.accountColumns) FROM users u WHERE \(rest)", Self.account)
  }

  private func sessionsWithAccounts(where condition: SQL) throws -> [(session: Session, account: Account)] {
    let columns: SQL = "\(Self.accountColumns), \(Self.sessionColumns)"
    return try connection.rows(
      "SELECT \(columns) FROM sessions s CROSS JOIN users u WHERE \(condition) AND u.id = s.user_id"
    ) {
      (try Self.session(from: $0, at: 7), try Self.account(from: $0))
    }
  }

  private static func account(from row: any Row) throws -> Account {
    guard let role = Role(rawValue: try row.text(at: 2)) else {
      throw UnusableCatalog("the catalog has a user with a role that this marquee does not know")
    }
    var account = Account(
      id: try row.integer(at: 0), name: try row.text(at: 1), role: role, passwordHash: row.value(at: 3).text,
      createdAt: try row.integer(at: 4))
    account.usage = Usage(records: try row.integer(at: 5), textBytes: try row.integer(at: 6))
    return account
  }

  private static func session(from row: any Row, at start: Int) throws -> Session {
    try Session(
      id: row.integer(at: start), userID: row.integer(at: start + 1), createdAt: row.integer(at: start + 2),
      lastUsedAt: row.integer(at: start + 3))
  }
}
