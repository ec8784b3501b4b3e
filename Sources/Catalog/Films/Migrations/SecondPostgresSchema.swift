/// The tables and columns of version 2. Each line is one statement, and a backslash continues a line.
let secondPostgresTables = """
  CREATE TABLE studio_aliases (studio_id BIGINT NOT NULL REFERENCES studios DEFERRABLE INITIALLY DEFERRED, \
  position BIGINT NOT NULL DEFAULT 0, value TEXT COLLATE "C" NOT NULL, value_key TEXT COLLATE "C" NOT NULL, \
  value_full TEXT COLLATE "C", PRIMARY KEY (studio_id, position))
  CREATE TABLE film_alternative_titles (film_id BIGINT NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  position BIGINT NOT NULL DEFAULT 0, value TEXT COLLATE "C" NOT NULL, value_key TEXT COLLATE "C" NOT NULL, \
  value_full TEXT COLLATE "C", PRIMARY KEY (film_id, position))
  CREATE TABLE film_countries (film_id BIGINT NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  position BIGINT NOT NULL DEFAULT 0, value TEXT COLLATE "C" NOT NULL, value_key TEXT COLLATE "C" NOT NULL, \
  value_full TEXT COLLATE "C", PRIMARY KEY (film_id, position))
  CREATE TABLE film_languages (film_id BIGINT NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  position BIGINT NOT NULL DEFAULT 0, value TEXT COLLATE "C" NOT NULL, value_key TEXT COLLATE "C" NOT NULL, \
  value_full TEXT COLLATE "C", PRIMARY KEY (film_id, position))
  CREATE TABLE film_keywords (film_id BIGINT NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  position BIGINT NOT NULL DEFAULT 0, value TEXT COLLATE "C" NOT NULL, value_key TEXT COLLATE "C" NOT NULL, \
  value_full TEXT COLLATE "C", PRIMARY KEY (film_id, position))
  CREATE TABLE character_aliases (character_id BIGINT NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED, \
  position BIGINT NOT NULL DEFAULT 0, value TEXT COLLATE "C" NOT NULL, value_key TEXT COLLATE "C" NOT NULL, \
  value_full TEXT COLLATE "C", PRIMARY KEY (character_id, position))
  CREATE TABLE actor_aliases (actor_id BIGINT NOT NULL REFERENCES actors DEFERRABLE INITIALLY DEFERRED, \
  position BIGINT NOT NULL DEFAULT 0, value TEXT COLLATE "C" NOT NULL, value_key TEXT COLLATE "C" NOT NULL, \
  value_full TEXT COLLATE "C", PRIMARY KEY (actor_id, position))
  CREATE TABLE collections (id BIGINT NOT NULL DEFAULT 0, name TEXT COLLATE "C", name_key TEXT COLLATE "C", \
  name_full TEXT COLLATE "C", description TEXT COLLATE "C", description_full TEXT COLLATE "C", \
  film_count BIGINT NOT NULL DEFAULT 0, version BIGINT NOT NULL DEFAULT 0, created_at BIGINT NOT NULL DEFAULT 0, \
  updated_at BIGINT NOT NULL DEFAULT 0, link_version BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (id))
  CREATE TABLE film_crew (film_id BIGINT NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  person_id BIGINT NOT NULL REFERENCES actors DEFERRABLE INITIALLY DEFERRED, billing BIGINT NOT NULL DEFAULT 0, \
  jobs TEXT COLLATE "C", PRIMARY KEY (film_id, billing, person_id))
  CREATE TABLE film_crew_jobs (film_id BIGINT NOT NULL DEFAULT 0, person_id BIGINT NOT NULL DEFAULT 0, \
  position BIGINT NOT NULL DEFAULT 0, value TEXT COLLATE "C" NOT NULL, value_key TEXT COLLATE "C" NOT NULL, \
  value_full TEXT COLLATE "C", PRIMARY KEY (film_id, person_id, position))
  CREATE TABLE collection_films (collection_id BIGINT NOT NULL REFERENCES collections DEFERRABLE INITIALLY DEFERRED, \
  film_id BIGINT NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, position BIGINT NOT NULL DEFAULT 0, \
  PRIMARY KEY (collection_id, position, film_id))
  CREATE TABLE film_co_studios (film_id BIGINT NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED, \
  studio_id BIGINT NOT NULL REFERENCES studios DEFERRABLE INITIALLY DEFERRED, PRIMARY KEY (film_id, studio_id))
  ALTER TABLE studios ADD COLUMN aliases TEXT COLLATE "C"
  ALTER TABLE studios ADD COLUMN co_production_count BIGINT NOT NULL DEFAULT 0
  ALTER TABLE films ADD COLUMN title_type TEXT COLLATE "C"
  ALTER TABLE films ADD COLUMN tagline TEXT COLLATE "C"
  ALTER TABLE films ADD COLUMN tagline_key TEXT COLLATE "C"
  ALTER TABLE films ADD COLUMN tagline_full TEXT COLLATE "C"
  ALTER TABLE films ADD COLUMN alternative_titles TEXT COLLATE "C"
  ALTER TABLE films ADD COLUMN countries TEXT COLLATE "C"
  ALTER TABLE films ADD COLUMN languages TEXT COLLATE "C"
  ALTER TABLE films ADD COLUMN keywords TEXT COLLATE "C"
  ALTER TABLE films ADD COLUMN budget BIGINT
  ALTER TABLE films ADD COLUMN gross BIGINT
  ALTER TABLE films ADD COLUMN vote_count BIGINT
  ALTER TABLE films ADD COLUMN tmdb_id BIGINT
  ALTER TABLE films ADD COLUMN crew_count BIGINT NOT NULL DEFAULT 0
  ALTER TABLE films ADD COLUMN collection_count BIGINT NOT NULL DEFAULT 0
  ALTER TABLE films ADD COLUMN co_studio_count BIGINT NOT NULL DEFAULT 0
  ALTER TABLE films ADD COLUMN sort_title_key TEXT COLLATE "C"
  ALTER TABLE characters ADD COLUMN aliases TEXT COLLATE "C"
  ALTER TABLE actors ADD COLUMN imdb_id TEXT COLLATE "C"
  ALTER TABLE actors ADD COLUMN tmdb_id BIGINT
  ALTER TABLE actors ADD COLUMN aliases TEXT COLLATE "C"
  ALTER TABLE actors ADD COLUMN biography TEXT COLLATE "C"
  ALTER TABLE actors ADD COLUMN biography_full TEXT COLLATE "C"
  ALTER TABLE actors ADD COLUMN photo_url TEXT COLLATE "C"
  ALTER TABLE actors ADD COLUMN photo_url_key TEXT COLLATE "C"
  ALTER TABLE actors ADD COLUMN photo_url_full TEXT COLLATE "C"
  ALTER TABLE actors ADD COLUMN is_actor BIGINT NOT NULL DEFAULT 0
  ALTER TABLE actors ADD COLUMN crew_film_count BIGINT NOT NULL DEFAULT 0
  """

/// The indexes of version 2, which are made once the new columns are filled, and the collections' search table.
let secondPostgresIndexes = """
  CREATE INDEX studio_aliases_by_value_key_studio_id ON studio_aliases (value_key, studio_id)
  CREATE UNIQUE INDEX films_unique_tmdb_id ON films (tmdb_id)
  CREATE INDEX films_by_sort_title_key ON films (sort_title_key, id)
  CREATE INDEX film_alternative_titles_by_value_key_film_id ON film_alternative_titles (value_key, film_id)
  CREATE INDEX film_countries_by_value_key_film_id ON film_countries (value_key, film_id)
  CREATE INDEX film_languages_by_value_key_film_id ON film_languages (value_key, film_id)
  CREATE INDEX film_keywords_by_value_key_film_id ON film_keywords (value_key, film_id)
  CREATE INDEX character_aliases_by_value_key_character_id ON character_aliases (value_key, character_id)
  CREATE UNIQUE INDEX actors_unique_imdb_id ON actors (imdb_id)
  CREATE UNIQUE INDEX actors_unique_tmdb_id ON actors (tmdb_id)
  CREATE INDEX actor_aliases_by_value_key_actor_id ON actor_aliases (value_key, actor_id)
  CREATE UNIQUE INDEX collections_unique_name_key ON collections (name_key, md5(coalesce(name_full, '')))
  CREATE INDEX collections_by_name_key ON collections (name_key, id)
  CREATE UNIQUE INDEX film_crew_unique_person_id_film_id ON film_crew (person_id, film_id)
  CREATE UNIQUE INDEX collection_films_unique_film_id_collection_id ON collection_films (film_id, collection_id)
  CREATE UNIQUE INDEX film_co_studios_unique_studio_id_film_id ON film_co_studios (studio_id, film_id)
  CREATE TABLE collection_search (rowid BIGINT PRIMARY KEY, document TEXT COLLATE "C" NOT NULL, \
  tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array(document, ' '))) STORED)
  CREATE INDEX ON collection_search USING gin (tokens)
  ALTER TABLE collection_search ALTER tokens SET STATISTICS 1000
  INSERT INTO counters VALUES ('collections', 0)
  """
