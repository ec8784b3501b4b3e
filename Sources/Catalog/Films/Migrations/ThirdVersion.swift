import MarqueeJSON
import MarqueeSQL

/// Brings the storage up to version 3. It renames `actors` to `people` in the rules and the history, rewrites the
/// history with stable names, and adds series, accounts, pictures, sync and what matching remembers. The table by which a merged record's unique
/// values find its survivor starts empty, because an earlier merge does not say which values its survivor took and has
/// had corrected since.
///
/// Like every migration, it uses nothing of `FilmCatalog.declaration`, which keeps changing.
let thirdVersion = Migration(
  "call people by one name, log stable names, and add series, the memory of matching, accounts and pictures"
) {
  connection, report in
  let isSQLite = connection.dialect.engine == .sqlite
  let integer = isSQLite ? "INTEGER" : "BIGINT"
  let text = isSQLite ? "TEXT" : "TEXT COLLATE \"C\""
  try connection.run(
    script: """
      ALTER TABLE actors DROP COLUMN is_actor;
      UPDATE relationship_rules SET name = 'person.films' WHERE name = 'actor.films';
      ALTER TABLE changesets RENAME COLUMN renaming TO retired_parts;
      CREATE INDEX changes_by_merged_into ON changes (merged_into) WHERE merged_into IS NOT NULL;
      CREATE TABLE former_ids (
        resource \(text) NOT NULL, id \(integer) NOT NULL, field \(text) NOT NULL, value_key \(text) NOT NULL,
        PRIMARY KEY (resource, id, field)
      );
      CREATE INDEX former_ids_by_value ON former_ids (resource, field, value_key, id);
      """)
  let documents = try connection.rows("SELECT document FROM schema_document") { try JSONParser.parse($0.text(at: 0)) }
  let ownResources = documents.first?["resources"]?.object ?? [:]
  var history = try ThirdVersionHistory(of: ownResources, on: connection)
  try history.rewrite(report: report)
  try ThirdVersionMatching(connection: connection).apply(report: report)
  try ThirdVersionAccounts(connection: connection).apply()
  try addPicturesAndRefreshMemory(on: connection)
  try addSyncTables(on: connection)
  try indexVotesByYear(on: connection)
  try emptySearchTables(ofBuiltInResourcesAnd: ownResources, on: connection)
}

/// Similar films are sought among the best-known films of each year.
private func indexVotesByYear(on connection: any Connection) throws {
  let name = "films_by_release_year_vote_count"
  let sqlite = """
    CREATE INDEX \(name) ON films (release_year, vote_count);
    INSERT INTO sqlite_stat1 VALUES ('films', '\(name)', '100000 1000 1');
    ANALYZE sqlite_schema;
    """
  let postgres = """
    CREATE INDEX \(name) ON films (release_year, vote_count, id);
    CREATE INDEX down_\(name) ON films (release_year, vote_count DESC NULLS LAST, id DESC);
    """
  try connection.run(script: connection.dialect.engine == .sqlite ? sqlite : postgres)
}

/// The migrator fills an emptied search table again. Version 3 indexes the words of hidden fields apart, adds the
/// forgiving forms of names, and corrects typos in words with digits.
private func emptySearchTables(ofBuiltInResourcesAnd ownResources: JSONObject, on connection: any Connection) throws {
  let own = ownResources.members.compactMap { $0.value["number"]?.integer }.map { "own_\($0)" }
  for prefix in ["studio", "film", "character", "actor", "collection"] + own {
    try connection.run(script: "DELETE FROM \(prefix)_search")
  }
}
