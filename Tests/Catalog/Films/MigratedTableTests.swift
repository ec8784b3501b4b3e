import MarqueeFilms
import MarqueeModel
import MarqueeSQL
import Testing

/// Migrations are frozen text, so nothing but these tests keeps them in step with the declaration.
@Suite struct MigratedTableTests {
  @Test func `the migrations make the columns, keys and indexes that the declaration describes`() throws {
    let migrated = try outline(of: TestCatalog())
    let declared = try Set(outline(of: TestCatalog(declaring: FilmCatalog.declaration)).map { Self.standIns[$0] ?? $0 })
    #expect(declared.subtracting(migrated).sorted() == [], "A new migration must add these.")
    #expect(migrated.subtracting(declared).sorted() == [], "A new migration must drop these.")
  }

  @Test func `tables made from the declaration hold all that the migrated ones do`() throws {
    let export = try TestCatalog.sample().get("/v1/export").text
    let declared = try TestCatalog(declaring: FilmCatalog.declaration)
    #expect(declared.upload(export).status == 200)
    #expect(declared.get("/v1/export").text == export)
    #expect(try declared.faults == [])
  }

  /// A line for each column, key, index and counter. The names of indexes and the order of columns do not matter, and
  /// neither does `NOT NULL`, since the services check required fields.
  private func outline(of catalog: TestCatalog) throws -> Set<String> {
    let connection = try catalog.database.connect(as: .scanner)
    let queries = connection.dialect.engine == .sqlite ? Self.sqliteQueries : Self.postgresQueries
    let lines = try (queries + ["SELECT 'counter ' || name FROM counters"]).flatMap { query in
      try connection.rows(SQL(raw: query)) { try $0.text(at: 0) }
    }
    return Set(
      lines.map {
        $0.replacing(/INDEX \w+ ON (test\d+\.)?/, with: "INDEX ON ")
          .replacing("(name_full)::text", with: "name_full")
      })
  }

  /// For some declared indexes, the one that PostgreSQL's first migration made instead. It serves the same queries, so
  /// no upgrade spends time on building the declared one.
  private static let standIns = [
    "CREATE INDEX ON changes USING btree (record_id)": "CREATE INDEX ON changes USING btree (record_id, seq)",
    "CREATE INDEX ON characters USING btree (voice_actor_key, name_key, id)":
      "CREATE INDEX ON characters USING btree (voice_actor_key, name_key)",
    "CREATE INDEX ON films USING btree (studio_id, release_year, id)":
      "CREATE INDEX ON films USING btree (studio_id, release_year DESC NULLS LAST, id DESC)",
    "CREATE UNIQUE INDEX ON film_cast USING btree (film_id, billing, actor_id)":
      "CREATE INDEX ON film_cast USING btree (film_id, billing, actor_id)",
    "CREATE UNIQUE INDEX ON film_characters USING btree (film_id, billing, character_id)":
      "CREATE INDEX ON film_characters USING btree (film_id, billing, character_id)",
    "CREATE UNIQUE INDEX ON films USING btree (imdb_id)":
      "CREATE UNIQUE INDEX ON films USING btree (imdb_id) WHERE (imdb_id IS NOT NULL)",
  ]

  private static let sqliteQueries = [
    """
    SELECT 'column ' || t.name || '.' || c.name || ' ' || c.type || ', primary key place ' || c.pk
    FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
    """,
    """
    SELECT 'reference ' || t.name || '.' || k."from" || ' to ' || k."table"
    FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'
    """,
    "SELECT sql FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL",
  ]

  private static let postgresQueries = [
    """
    SELECT 'column ' || table_name || '.' || column_name || ' ' || data_type || ' ' || coalesce(collation_name, '')
    FROM information_schema.columns WHERE table_schema = current_schema()
    """,
    """
    SELECT CAST(conrelid AS regclass) || ' ' || pg_get_constraintdef(oid) FROM pg_constraint
    WHERE contype = 'f' AND connamespace = CAST(current_schema() AS regnamespace)
    """,
    "SELECT indexdef FROM pg_indexes WHERE schemaname = current_schema()",
  ]
}
