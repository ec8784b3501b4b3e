/// The tables and columns of version 2. Each line is one statement, and a backslash continues a line.
let secondSQLiteTables = """
  CREATE TABLE studio_aliases (studio_id INTEGER NOT NULL REFERENCES studios DEFERRABLE INITIALLY DEFERRED, \
  position INTEGER NOT NULL DEFAULT 0, value TEXT NOT NULL, value_key TEXT NOT NULL, value_full TEXT, \
  PRIMARY KEY (studio_id, position)) STRICT, WITHOUT ROWID
  CREATE TABLE film_alternative_titles (film_id INTEGER NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  position INTEGER NOT NULL DEFAULT 0, value TEXT NOT NULL, value_key TEXT NOT NULL, value_full TEXT, \
  PRIMARY KEY (film_id, position)) STRICT, WITHOUT ROWID
  CREATE TABLE film_countries (film_id INTEGER NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  position INTEGER NOT NULL DEFAULT 0, value TEXT NOT NULL, value_key TEXT NOT NULL, value_full TEXT, \
  PRIMARY KEY (film_id, position)) STRICT, WITHOUT ROWID
  CREATE TABLE film_languages (film_id INTEGER NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  position INTEGER NOT NULL DEFAULT 0, value TEXT NOT NULL, value_key TEXT NOT NULL, value_full TEXT, \
  PRIMARY KEY (film_id, position)) STRICT, WITHOUT ROWID
  CREATE TABLE film_keywords (film_id INTEGER NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  position INTEGER NOT NULL DEFAULT 0, value TEXT NOT NULL, value_key TEXT NOT NULL, value_full TEXT, \
  PRIMARY KEY (film_id, position)) STRICT, WITHOUT ROWID
  CREATE TABLE character_aliases (character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED, \
  position INTEGER NOT NULL DEFAULT 0, value TEXT NOT NULL, value_key TEXT NOT NULL, value_full TEXT, \
  PRIMARY KEY (character_id, position)) STRICT, WITHOUT ROWID
  CREATE TABLE actor_aliases (actor_id INTEGER NOT NULL REFERENCES actors DEFERRABLE INITIALLY DEFERRED, \
  position INTEGER NOT NULL DEFAULT 0, value TEXT NOT NULL, value_key TEXT NOT NULL, value_full TEXT, \
  PRIMARY KEY (actor_id, position)) STRICT, WITHOUT ROWID
  CREATE TABLE collections (id INTEGER NOT NULL DEFAULT 0, name TEXT, name_key TEXT, name_full TEXT, \
  description TEXT, description_full TEXT, film_count INTEGER NOT NULL DEFAULT 0, \
  version INTEGER NOT NULL DEFAULT 0, created_at INTEGER NOT NULL DEFAULT 0, \
  updated_at INTEGER NOT NULL DEFAULT 0, link_version INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (id)) STRICT
  CREATE TABLE film_crew (film_id INTEGER NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  person_id INTEGER NOT NULL REFERENCES actors DEFERRABLE INITIALLY DEFERRED, billing INTEGER NOT NULL DEFAULT 0, \
  jobs TEXT, PRIMARY KEY (film_id, billing, person_id)) STRICT, WITHOUT ROWID
  CREATE TABLE film_crew_jobs (film_id INTEGER NOT NULL DEFAULT 0, person_id INTEGER NOT NULL DEFAULT 0, \
  position INTEGER NOT NULL DEFAULT 0, value TEXT NOT NULL, value_key TEXT NOT NULL, value_full TEXT, \
  PRIMARY KEY (film_id, person_id, position)) STRICT, WITHOUT ROWID
  CREATE TABLE collection_films (collection_id INTEGER NOT NULL REFERENCES collections DEFERRABLE INITIALLY DEFERRED, \
  film_id INTEGER NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, position INTEGER NOT NULL DEFAULT 0, \
  PRIMARY KEY (collection_id, position, film_id)) STRICT, WITHOUT ROWID
  CREATE TABLE film_co_studios (film_id INTEGER NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  studio_id INTEGER NOT NULL REFERENCES studios DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY (film_id, \
  studio_id)) STRICT, WITHOUT ROWID
  ALTER TABLE studios ADD COLUMN aliases TEXT
  ALTER TABLE studios ADD COLUMN co_production_count INTEGER NOT NULL DEFAULT 0
  ALTER TABLE films ADD COLUMN title_type TEXT
  ALTER TABLE films ADD COLUMN tagline TEXT
  ALTER TABLE films ADD COLUMN tagline_key TEXT
  ALTER TABLE films ADD COLUMN tagline_full TEXT
  ALTER TABLE films ADD COLUMN alternative_titles TEXT
  ALTER TABLE films ADD COLUMN countries TEXT
  ALTER TABLE films ADD COLUMN languages TEXT
  ALTER TABLE films ADD COLUMN keywords TEXT
  ALTER TABLE films ADD COLUMN budget INTEGER
  ALTER TABLE films ADD COLUMN gross INTEGER
  ALTER TABLE films ADD COLUMN vote_count INTEGER
  ALTER TABLE films ADD COLUMN tmdb_id INTEGER
  ALTER TABLE films ADD COLUMN crew_count INTEGER NOT NULL DEFAULT 0
  ALTER TABLE films ADD COLUMN collection_count INTEGER NOT NULL DEFAULT 0
  ALTER TABLE films ADD COLUMN co_studio_count INTEGER NOT NULL DEFAULT 0
  ALTER TABLE films ADD COLUMN sort_title_key TEXT
  ALTER TABLE characters ADD COLUMN aliases TEXT
  ALTER TABLE actors ADD COLUMN imdb_id TEXT
  ALTER TABLE actors ADD COLUMN tmdb_id INTEGER
  ALTER TABLE actors ADD COLUMN aliases TEXT
  ALTER TABLE actors ADD COLUMN biography TEXT
  ALTER TABLE actors ADD COLUMN biography_full TEXT
  ALTER TABLE actors ADD COLUMN photo_url TEXT
  ALTER TABLE actors ADD COLUMN photo_url_key TEXT
  ALTER TABLE actors ADD COLUMN photo_url_full TEXT
  ALTER TABLE actors ADD COLUMN is_actor INTEGER NOT NULL DEFAULT 0
  ALTER TABLE actors ADD COLUMN crew_film_count INTEGER NOT NULL DEFAULT 0
  """

/// The indexes of version 2, which are made once the new columns are filled, and the collections' search table.
let secondSQLiteIndexes = """
  CREATE INDEX studio_aliases_by_value_key_studio_id ON studio_aliases (value_key, studio_id)
  INSERT INTO sqlite_stat1 VALUES ('studio_aliases', 'studio_aliases_by_value_key_studio_id', '100000 10 1')
  CREATE UNIQUE INDEX films_unique_tmdb_id ON films (tmdb_id) WHERE tmdb_id IS NOT NULL
  INSERT INTO sqlite_stat1 VALUES ('films', 'films_unique_tmdb_id', '100000 1')
  CREATE INDEX films_by_sort_title_key ON films (sort_title_key)
  INSERT INTO sqlite_stat1 VALUES ('films', 'films_by_sort_title_key', '100000 10')
  CREATE INDEX film_alternative_titles_by_value_key_film_id ON film_alternative_titles (value_key, film_id)
  INSERT INTO sqlite_stat1 VALUES ('film_alternative_titles', 'film_alternative_titles_by_value_key_film_id', \
  '100000 10 1')
  CREATE INDEX film_countries_by_value_key_film_id ON film_countries (value_key, film_id)
  INSERT INTO sqlite_stat1 VALUES ('film_countries', 'film_countries_by_value_key_film_id', '100000 10 1')
  CREATE INDEX film_languages_by_value_key_film_id ON film_languages (value_key, film_id)
  INSERT INTO sqlite_stat1 VALUES ('film_languages', 'film_languages_by_value_key_film_id', '100000 10 1')
  CREATE INDEX film_keywords_by_value_key_film_id ON film_keywords (value_key, film_id)
  INSERT INTO sqlite_stat1 VALUES ('film_keywords', 'film_keywords_by_value_key_film_id', '100000 10 1')
  CREATE INDEX character_aliases_by_value_key_character_id ON character_aliases (value_key, character_id)
  INSERT INTO sqlite_stat1 VALUES ('character_aliases', 'character_aliases_by_value_key_character_id', '100000 10 \
  1')
  CREATE UNIQUE INDEX actors_unique_imdb_id ON actors (imdb_id) WHERE imdb_id IS NOT NULL
  INSERT INTO sqlite_stat1 VALUES ('actors', 'actors_unique_imdb_id', '100000 1')
  CREATE UNIQUE INDEX actors_unique_tmdb_id ON actors (tmdb_id) WHERE tmdb_id IS NOT NULL
  INSERT INTO sqlite_stat1 VALUES ('actors', 'actors_unique_tmdb_id', '100000 1')
  CREATE INDEX actor_aliases_by_value_key_actor_id ON actor_aliases (value_key, actor_id)
  INSERT INTO sqlite_stat1 VALUES ('actor_aliases', 'actor_aliases_by_value_key_actor_id', '100000 10 1')
  CREATE UNIQUE INDEX collections_unique_name_key ON collections (coalesce(name_full, name_key))
  INSERT INTO sqlite_stat1 VALUES ('collections', 'collections_unique_name_key', '100000 1')
  CREATE INDEX collections_by_name_key ON collections (name_key)
  INSERT INTO sqlite_stat1 VALUES ('collections', 'collections_by_name_key', '100000 10')
  CREATE UNIQUE INDEX film_crew_unique_person_id_film_id ON film_crew (person_id, film_id)
  INSERT INTO sqlite_stat1 VALUES ('film_crew', 'film_crew_unique_person_id_film_id', '100000 5 1')
  CREATE UNIQUE INDEX collection_films_unique_film_id_collection_id ON collection_films (film_id, collection_id)
  INSERT INTO sqlite_stat1 VALUES ('collection_films', 'collection_films_unique_film_id_collection_id', '100000 5 \
  1')
  CREATE UNIQUE INDEX film_co_studios_unique_studio_id_film_id ON film_co_studios (studio_id, film_id)
  INSERT INTO sqlite_stat1 VALUES ('film_co_studios', 'film_co_studios_unique_studio_id_film_id', '100000 5 1')
  ANALYZE sqlite_schema
  CREATE VIRTUAL TABLE collection_search USING fts5 (document, tokenize = 'ascii', columnsize = 0)
  INSERT INTO counters VALUES ('collections', 0)
  """
