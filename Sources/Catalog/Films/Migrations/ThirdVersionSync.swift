import MarqueeSQL

/// The part of version 3 that adds what is stored for devices that sync.
func addSyncTables(on connection: any Connection) throws {
  let isSQLite = connection.dialect.engine == .sqlite
  let integer = isSQLite ? "INTEGER" : "BIGINT"
  let text = isSQLite ? "TEXT" : "TEXT COLLATE \"C\""
  let number = "\(integer) NOT NULL DEFAULT 0"
  let compact = isSQLite ? " STRICT, WITHOUT ROWID" : ""
  try connection.run(
    script: """
      CREATE TABLE sync_clients (
        user_id \(number), client \(text) NOT NULL, write_count \(number), used_at \(number), is_retired \(number),
        last_write \(text), PRIMARY KEY (user_id, client)
      )\(compact);
      CREATE TABLE sync_results (
        user_id \(number), client \(text) NOT NULL, write_id \(text) NOT NULL, place \(number), status \(number),
        record_id \(integer), local_id \(integer), resource \(text), problem \(text), PRIMARY KEY (user_id, client, write_id)
      )\(compact);
      CREATE INDEX sync_results_by_user_id_client_local_id_place ON sync_results (user_id, client, local_id, place);
      ALTER TABLE users ADD COLUMN renamed_seq \(integer);
      CREATE INDEX users_by_renamed_seq ON users (renamed_seq) WHERE renamed_seq IS NOT NULL;
      """)
  guard isSQLite else { return }
  try connection.run(
    script: """
      INSERT INTO sqlite_stat1 VALUES
        ('sync_results', 'sync_results_by_user_id_client_local_id_place', '100000 1000 1 1 1'),
        ('users', 'users_by_renamed_seq', '100000 10');
      ANALYZE sqlite_schema;
      """)
}
