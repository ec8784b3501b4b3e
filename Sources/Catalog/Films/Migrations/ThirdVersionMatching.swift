import MarqueeJSON
import MarqueeModel
import MarqueeSQL

/// The part of version 3 that adds series, the index of names, and the tables of what matching remembers.
struct ThirdVersionMatching {
  let connection: any Connection

  private var isSQLite: Bool { connection.dialect.engine == .sqlite }

  func apply(report: Migration.Report) throws {
    try addTables()
    try separateTMDBIDs(report: report)
    try separateTMDBIDsOfMergedRecords()
    try connection.fillNameKeys(
      in: "films", prefix: "film", texts: ["title", "original_title"], list: "alternative_titles", report: report)
    report(.working("building indexes"))
    // PostgreSQL does not alter a table whose references have yet to be checked.
    if !isSQLite { try connection.checkReferences() }
    try connection.run(script: isSQLite ? Self.sqliteIndexes : Self.postgresIndexes)
  }

  private func addTables() throws {
    let integer = isSQLite ? "INTEGER" : "BIGINT"
    let text = isSQLite ? "TEXT" : "TEXT COLLATE \"C\""
    let options = isSQLite ? " STRICT, WITHOUT ROWID" : ""
    let film = "REFERENCES films DEFERRABLE INITIALLY DEFERRED"
    try connection.run(
      script: """
        ALTER TABLE films ADD COLUMN tmdb_series_id \(integer);
        ALTER TABLE films ADD COLUMN letterboxd_id \(text);
        ALTER TABLE films ADD COLUMN season_number \(integer);
        ALTER TABLE films ADD COLUMN episode_number \(integer);
        ALTER TABLE films ADD COLUMN series_id \(integer) \(film);
        ALTER TABLE films ADD COLUMN episode_count \(integer) NOT NULL DEFAULT 0;
        CREATE TABLE film_name_keys (
          film_id \(integer) NOT NULL \(film), name_key \(integer) NOT NULL, PRIMARY KEY (film_id, name_key)
        )\(options);
        CREATE TABLE known_rows (
          resource \(text) NOT NULL, fingerprint \(integer) NOT NULL, id \(integer) NOT NULL, changeset \(integer),
          PRIMARY KEY (resource, fingerprint)
        )\(options);
        CREATE INDEX known_rows_by_changeset ON known_rows (changeset) WHERE changeset IS NOT NULL;
        CREATE TABLE kept_apart (
          resource \(text) NOT NULL, id \(integer) NOT NULL, list \(integer) NOT NULL, PRIMARY KEY (resource, id, list)
        )\(options);
        CREATE TABLE synonyms (
          resource \(text) NOT NULL, field \(text) NOT NULL, from_key \(text) NOT NULL, from_text \(text) NOT NULL,
          into_text \(text) NOT NULL, PRIMARY KEY (resource, field, from_key)
        )\(options);
        """)
  }

  /// TMDB numbers films, series and episodes separately, so `tmdbId` is for films alone.
  private func separateTMDBIDs(report: Migration.Report) throws {
    let isAffected: SQL = "tmdb_id IS NOT NULL AND title_type IN ('series', 'episode')"
    guard try connection.integer("SELECT count(*) FROM films WHERE \(isAffected)") > 0 else { return }
    try connection.stream(
      "SELECT id, title, tmdb_id FROM films WHERE \(isAffected) AND title_type = 'episode' ORDER BY id"
    ) {
      report(
        .cleared(
          Self.sentence(aboutEpisode: try $0.integer(at: 0), title: try $0.text(at: 1), tmdbID: try $0.integer(at: 2))))
    }
    try connection.run(
      """
      UPDATE films SET tmdb_series_id = CASE WHEN title_type = 'series' THEN tmdb_id END, tmdb_id = NULL, \
      version = version + 1 WHERE \(isAffected)
      """)
    // The feed's followers must read everything again.
    try connection.run("UPDATE counters SET value = value + 1 WHERE name = 'changes'")
    try connection.run(
      "INSERT INTO changes (seq, made_at, action) SELECT value, \(Timestamp.now), 'imported' FROM counters WHERE name = 'changes'"
    )
  }

  /// An old file's row must still find the series into which its own was merged.
  private func separateTMDBIDsOfMergedRecords() throws {
    let merged = try connection.rows(
      "SELECT id, identity FROM merged_records WHERE resource = 'films' AND identity LIKE '%tmdb_id%'"
    ) {
      (id: try $0.integer(at: 0), identity: try JSONParser.parse($0.text(at: 1)).object ?? [:])
    }
    for (id, old) in merged where old["title_type"] == "series" {
      var identity = old
      identity["tmdb_series_id"] = exchange(&identity["tmdb_id"], with: nil)
      try connection.run(
        "UPDATE merged_records SET identity = \(JSONValue.object(identity).text) WHERE resource = 'films' AND id = \(id)"
      )
    }
  }

  static func sentence(aboutEpisode id: Int, title: String, tmdbID: Int) -> String {
    "The tmdbId \(tmdbID) of the episode \(id) \(title.quoted) was cleared, because that field is for films."
  }

  private static let sqliteIndexes = """
    CREATE UNIQUE INDEX films_unique_tmdb_series_id ON films (tmdb_series_id) WHERE tmdb_series_id IS NOT NULL;
    CREATE UNIQUE INDEX films_unique_letterboxd_id ON films (letterboxd_id) WHERE letterboxd_id IS NOT NULL;
    CREATE INDEX films_by_series_id ON films (series_id);
    CREATE INDEX films_by_series_id_season_number_episode_number ON films (series_id, season_number, episode_number);
    CREATE INDEX film_name_keys_by_name_key_film_id ON film_name_keys (name_key, film_id);
    INSERT INTO sqlite_stat1 VALUES
      ('films', 'films_unique_tmdb_series_id', '100000 1'), ('films', 'films_unique_letterboxd_id', '100000 1'),
      ('films', 'films_by_series_id', '100000 10'),
      ('films', 'films_by_series_id_season_number_episode_number', '100000 10 5 1'),
      ('film_name_keys', 'film_name_keys_by_name_key_film_id', '100000 2 1');
    ANALYZE sqlite_schema;
    """

  private static let postgresIndexes = """
    CREATE UNIQUE INDEX films_unique_tmdb_series_id ON films (tmdb_series_id);
    CREATE UNIQUE INDEX films_unique_letterboxd_id ON films (letterboxd_id);
    CREATE INDEX films_by_series_id ON films (series_id, id);
    CREATE INDEX films_by_series_id_season_number_episode_number ON films (series_id, season_number, episode_number, id);
    CREATE INDEX down_films_by_series_id_season_number_episode_number
      ON films (series_id, season_number, episode_number DESC NULLS LAST, id DESC);
    CREATE INDEX film_name_keys_by_name_key_film_id ON film_name_keys (name_key, film_id);
    """
}
