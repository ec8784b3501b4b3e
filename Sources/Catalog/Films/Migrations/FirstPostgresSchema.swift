// The tables are SQLite's. Text compares by code point, as it does there. Unset values sort last in both directions,
// which here takes an index for each.
let firstPostgresSchema = """
  CREATE DOMAIN utf8 AS TEXT COLLATE "C";

  CREATE TABLE studios (
    id BIGINT PRIMARY KEY,
    name utf8 NOT NULL, name_key utf8 NOT NULL, name_full utf8,
    country utf8, country_key utf8, country_full utf8,
    founded_year BIGINT,
    film_count BIGINT NOT NULL,
    version BIGINT NOT NULL, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL
  );
  CREATE INDEX ON studios (name_key, id);
  CREATE UNIQUE INDEX ON studios (name_key, md5(coalesce(name_full, '')));

  CREATE TABLE films (
    id BIGINT PRIMARY KEY,
    title utf8 NOT NULL, title_key utf8 NOT NULL, title_full utf8,
    original_title utf8, original_title_key utf8, original_title_full utf8,
    release_year BIGINT,
    release_date utf8,
    imdb_id utf8,
    runtime_minutes BIGINT,
    rating DOUBLE PRECISION,
    content_rating utf8, content_rating_key utf8, content_rating_full utf8,
    status utf8,
    director utf8, director_key utf8, director_full utf8,
    overview utf8, overview_full utf8,
    genres utf8,
    studio_id BIGINT REFERENCES studios DEFERRABLE INITIALLY DEFERRED,
    character_count BIGINT NOT NULL,
    cast_count BIGINT NOT NULL,
    version BIGINT NOT NULL, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL
  );
  CREATE INDEX ON films (title_key, id);
  CREATE INDEX ON films (release_year, id);
  CREATE INDEX ON films (release_year DESC NULLS LAST, id DESC);
  CREATE INDEX ON films (release_date, id);
  CREATE INDEX ON films (release_date DESC NULLS LAST, id DESC);
  CREATE INDEX ON films (rating, id);
  CREATE INDEX ON films (rating DESC NULLS LAST, id DESC);
  CREATE INDEX ON films (director_key, id);
  CREATE INDEX ON films (studio_id, id);
  CREATE INDEX ON films (studio_id, release_year DESC NULLS LAST, id DESC);
  CREATE UNIQUE INDEX ON films (imdb_id) WHERE imdb_id IS NOT NULL;

  CREATE TABLE film_genres (
    film_id BIGINT NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED,
    position BIGINT NOT NULL,
    value utf8 NOT NULL, value_key utf8 NOT NULL, value_full utf8,
    PRIMARY KEY (film_id, position)
  );
  CREATE INDEX ON film_genres (value_key, film_id);

  CREATE TABLE artwork (
    id BIGINT PRIMARY KEY REFERENCES films DEFERRABLE INITIALLY DEFERRED,
    poster_url utf8, poster_url_key utf8, poster_url_full utf8,
    backdrop_url utf8, backdrop_url_key utf8, backdrop_url_full utf8
  );

  CREATE TABLE characters (
    id BIGINT PRIMARY KEY,
    name utf8 NOT NULL, name_key utf8 NOT NULL, name_full utf8,
    voice_actor utf8, voice_actor_key utf8, voice_actor_full utf8,
    description utf8, description_full utf8,
    film_count BIGINT NOT NULL,
    version BIGINT NOT NULL, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL
  );
  CREATE INDEX ON characters (name_key, id);
  CREATE INDEX ON characters (voice_actor_key, name_key);

  CREATE TABLE actors (
    id BIGINT PRIMARY KEY,
    name utf8 NOT NULL, name_key utf8 NOT NULL, name_full utf8,
    birth_year BIGINT,
    film_count BIGINT NOT NULL,
    version BIGINT NOT NULL, created_at BIGINT NOT NULL, updated_at BIGINT NOT NULL
  );
  CREATE INDEX ON actors (name_key, id);

  CREATE TABLE film_characters (
    film_id BIGINT NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED,
    billing BIGINT NOT NULL,
    character_id BIGINT NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (character_id, film_id)
  );
  CREATE INDEX ON film_characters (film_id, billing, character_id);

  CREATE TABLE film_cast (
    film_id BIGINT NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED,
    billing BIGINT NOT NULL,
    actor_id BIGINT NOT NULL REFERENCES actors DEFERRABLE INITIALLY DEFERRED,
    role utf8,
    PRIMARY KEY (actor_id, film_id)
  );
  CREATE INDEX ON film_cast (film_id, billing, actor_id);

  CREATE TABLE studio_search (
    rowid BIGINT PRIMARY KEY,
    document utf8 NOT NULL,
    tokens tsvector GENERATED ALWAYS AS (array_to_tsvector(string_to_array(document, ' '))) STORED
  );
  CREATE INDEX ON studio_search USING gin (tokens);
  CREATE TABLE film_search (LIKE studio_search INCLUDING ALL);
  CREATE TABLE character_search (LIKE studio_search INCLUDING ALL);
  CREATE TABLE actor_search (LIKE studio_search INCLUDING ALL);
  -- With the usual statistics a rare word looks common enough to be sought by reading every document.
  ALTER TABLE film_search ALTER tokens SET STATISTICS 1000;
  ALTER TABLE character_search ALTER tokens SET STATISTICS 1000;
  ALTER TABLE actor_search ALTER tokens SET STATISTICS 1000;

  CREATE TABLE counters (name utf8 PRIMARY KEY, value BIGINT NOT NULL);
  INSERT INTO counters VALUES
    ('studios', 0), ('films', 0), ('characters', 0), ('actors', 0), ('changes', 0), ('forgotten', 0);

  CREATE TABLE relationship_rules (name utf8 PRIMARY KEY, delete_rule utf8 NOT NULL, minimum BIGINT NOT NULL, maximum BIGINT);

  CREATE TABLE changes (
    seq BIGINT PRIMARY KEY, made_at BIGINT NOT NULL, resource utf8, record_id BIGINT, action utf8 NOT NULL,
    old_values utf8, new_values utf8
  );
  CREATE INDEX ON changes (record_id, seq);

  CREATE TABLE stored_answers (
    name utf8 PRIMARY KEY, created_at BIGINT NOT NULL, fingerprint utf8 NOT NULL, head utf8 NOT NULL,
    body utf8 NOT NULL
  );
  CREATE INDEX ON stored_answers (created_at);
  """
