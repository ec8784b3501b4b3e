import MarqueeModel
import MarqueeSQL

/// The part of version 3 that adds users and the four owned resources.
struct ThirdVersionAccounts {
  let connection: any Connection

  private var isSQLite: Bool { connection.dialect.engine == .sqlite }
  private var integer: String { isSQLite ? "INTEGER" : "BIGINT" }
  private var decimal: String { isSQLite ? "REAL" : "DOUBLE PRECISION" }
  private var text: String { isSQLite ? "TEXT" : "TEXT COLLATE \"C\"" }
  private var number: String { "\(integer) NOT NULL DEFAULT 0" }

  func apply() throws {
    try connection.run(script: (accountTables + ownedTables + indexes).joined(separator: ";\n"))
    try connection.run(
      "INSERT INTO users (id, name, name_key, role, created_at) VALUES (1, 'owner', 'owner', 'admin', \(Timestamp.now))"
    )
  }

  private var accountTables: [String] {
    let columns = [
      ("changes", "user_id", integer), ("changes", "shared_action", text), ("import_changes", "user_id", integer),
      ("import_changes", "shared_action", text), ("changesets", "user_id", integer),
      ("changesets", "private_to", integer),
      ("changesets", "is_personal", integer), ("stored_answers", "shows_owned", integer),
    ]
    return columns.map { "ALTER TABLE \($0) ADD COLUMN \($1) \($2)" } + [
      table(
        "users",
        """
        id \(number), name \(text) NOT NULL, name_key \(text) NOT NULL, role \(text) NOT NULL, created_at \(number),
        record_count \(number), text_bytes \(number), written_bytes \(number), name_full \(text), password_hash \(text)
        """),
      table(
        "sessions", "id \(number), digest \(text) NOT NULL, user_id \(number), created_at \(number), used_at \(number)"),
      table(
        "invitations", "digest \(text) NOT NULL, user_id \(number), expires_at \(number), issuer_id \(integer)",
        key: ["digest"]),
      """
      INSERT INTO counters VALUES
      ('users', 1), ('sessions', 0), ('access', 0), ('ratings', 0), ('viewings', 0), ('watchlist', 0), ('lists', 0)
      """,
    ]
  }

  private var ownedTables: [String] {
    func key(to table: String) -> String { "REFERENCES \(table) DEFERRABLE INITIALLY DEFERRED" }
    func owned(_ name: String, _ columns: String) -> String {
      table(
        name,
        """
        id \(number), \(columns), user_id \(number), shared \(integer), version \(number), created_at \(number),
        updated_at \(number), private_to \(number), link_version \(number)
        """)
    }
    let film = "film_id \(integer) \(key(to: "films"))"
    let note = "note \(text), note_full \(text)"
    return [
      owned(
        "ratings", "score \(decimal), liked \(integer), review \(text), review_full \(text), rated_on \(text), \(film)"),
      owned("viewings", "watched_on \(text), rewatch \(integer), score \(decimal), tags \(text), \(note), \(film)"),
      owned("watchlist", "added_on \(text), \(note), \(film)"),
      owned(
        "lists",
        "name \(text), name_key \(text), name_full \(text), description \(text), description_full \(text), film_count \(number)"
      ),
      table(
        "viewing_tags",
        """
        viewing_id \(integer) NOT NULL \(key(to: "viewings")), position \(number), value \(text) NOT NULL,
        value_key \(text) NOT NULL, value_full \(text)
        """, key: ["viewing_id", "position"]),
      table(
        "list_films",
        """
        list_id \(integer) NOT NULL \(key(to: "lists")), film_id \(integer) NOT NULL \(key(to: "films")),
        position \(number), \(note)
        """, key: ["list_id", "position", "film_id"]),
    ] + ["rating_search", "viewing_search", "watchlist_search", "list_search"].flatMap(searchTable)
  }

  private var indexes: [String] {
    var statements: [String] = []
    for table in ["ratings", "viewings", "watchlist", "lists"] {
      statements += index(table, ["user_id"], rows: 1000) + index(table, ["private_to"], rows: 1000)
      guard table != "lists" else { continue }
      statements +=
        index(table, ["user_id", "film_id"], rows: 1000) + index(table, ["film_id", "private_to"], rows: 1000)
    }
    let sorted = [("ratings", "score"), ("ratings", "rated_on"), ("viewings", "watched_on"), ("watchlist", "added_on")]
    for (table, column) in sorted {
      statements += index(table, ["user_id", column], rows: 1000)
      guard !isSQLite else { continue }
      statements.append(
        "CREATE INDEX down_\(table)_by_user_id_\(column) ON \(table) (user_id, \(column) DESC NULLS LAST, id DESC)")
    }
    statements += index("lists", ["user_id", "name_key"], rows: 1000) + index("users", ["name_key"], rows: 10)
    statements +=
      index("sessions", ["user_id"], rows: 1000) + index("invitations", ["user_id"], rows: 1000, hasID: false)
    statements += index("viewing_tags", ["value_key", "viewing_id"], rows: 10, hasID: false)
    for (table, column) in [("changes", "user_id"), ("import_changes", "user_id"), ("changesets", "private_to")] {
      statements.append("CREATE INDEX \(table)_by_\(column) ON \(table) (\(column)) WHERE \(column) IS NOT NULL")
      statements += statistics(table, "\(table)_by_\(column)", "1000")
    }
    statements += [
      "CREATE UNIQUE INDEX sessions_unique_digest ON sessions (digest)\(isSQLite ? " WHERE digest IS NOT NULL" : "")",
      "CREATE UNIQUE INDEX list_films_unique_film_id_list_id ON list_films (film_id, list_id)",
    ]
    statements += statistics("sessions", "sessions_unique_digest", "1")
    statements += statistics("list_films", "list_films_unique_film_id_list_id", "5 1")
    return statements + (isSQLite ? ["ANALYZE sqlite_schema"] : [])
  }

  private func table(_ name: String, _ columns: String, key: [String] = ["id"]) -> String {
    let options = !isSQLite ? "" : key.count > 1 ? " STRICT, WITHOUT ROWID" : " STRICT"
    return "CREATE TABLE \(name) (\(columns), PRIMARY KEY (\(key.joined(separator: ", "))))\(options)"
  }

  /// - Parameter rows: How many rows SQLite is to expect for each value of the first column.
  private func index(_ table: String, _ columns: [String], rows: Int, hasID: Bool = true) -> [String] {
    let name = "\(table)_by_\(columns.joined(separator: "_"))"
    let indexed = columns + (hasID && !isSQLite ? ["id"] : [])
    return ["CREATE INDEX \(name) ON \(table) (\(indexed.joined(separator: ", ")))"]
      + statistics(table, name, columns.count > 1 ? "\(rows) 1" : "\(rows)")
  }

  private func statistics(_ table: String, _ index: String, _ rows: String) -> [String] {
    isSQLite ? ["INSERT INTO sqlite_stat1 VALUES ('\(table)', '\(index)', '100000 \(rows)')"] : []
  }

  private func searchTable(_ name: String) -> [String] {
    guard !isSQLite else {
      return ["CREATE VIRTUAL TABLE \(name) USING fts5 (document, tokenize = 'ascii', columnsize = 0)"]
    }
    return [
      """
      CREATE TABLE \(name) (rowid BIGINT PRIMARY KEY, document \(text) NOT NULL,
      tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array(document, ' '))) STORED)
      """,
      "CREATE INDEX ON \(name) USING gin (tokens)", "ALTER TABLE \(name) ALTER tokens SET STATISTICS 1000",
    ]
  }
}
