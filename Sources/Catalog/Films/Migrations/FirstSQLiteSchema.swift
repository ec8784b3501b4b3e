// Foreign keys are deferred and have no actions: the services apply the delete rules, and the keys prove that nothing
// was left dangling. The statistics are fixed, so that every catalog gets the query plans that were tested:
// https://sqlite.org/lang_analyze.html#fixed_results_of_analyze
let firstSQLiteSchema = """
  PRAGMA application_id = 1296126545;

  CREATE TABLE studios (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    country TEXT,
    founded_year INTEGER,
    film_count INTEGER NOT NULL,
    version INTEGER NOT NULL, created_at INTEGER NOT NULL, updated_at INTEGER NOT NULL,
    name_key TEXT NOT NULL, name_full TEXT,
    country_key TEXT, country_full TEXT
  ) STRICT;
  CREATE INDEX studios_by_name ON studios (name_key);
  CREATE UNIQUE INDEX studios_unique_name ON studios (coalesce(name_full, name_key));

  CREATE TABLE films (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    original_title TEXT,
    release_year INTEGER,
    release_date TEXT,
    imdb_id TEXT,
    runtime_minutes INTEGER,
    rating REAL,
    content_rating TEXT,
    status TEXT,
    director TEXT,
    genres TEXT,
    studio_id INTEGER REFERENCES studios DEFERRABLE INITIALLY DEFERRED,
    character_count INTEGER NOT NULL,
    cast_count INTEGER NOT NULL,
    version INTEGER NOT NULL, created_at INTEGER NOT NULL, updated_at INTEGER NOT NULL,
    overview TEXT,
    title_key TEXT NOT NULL, title_full TEXT,
    original_title_key TEXT, original_title_full TEXT,
    content_rating_key TEXT, content_rating_full TEXT,
    director_key TEXT, director_full TEXT,
    overview_full TEXT
  ) STRICT;
  CREATE INDEX films_by_title ON films (title_key);
  CREATE INDEX films_by_year ON films (release_year);
  CREATE INDEX films_by_date ON films (release_date);
  CREATE INDEX films_by_rating ON films (rating);
  CREATE INDEX films_by_director ON films (director_key);
  CREATE INDEX films_by_studio ON films (studio_id);
  CREATE INDEX films_by_studio_and_year ON films (studio_id, release_year);
  CREATE UNIQUE INDEX films_by_imdb_id ON films (imdb_id) WHERE imdb_id IS NOT NULL;

  CREATE TABLE film_genres (
    film_id INTEGER NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED,
    position INTEGER NOT NULL,
    value TEXT NOT NULL, value_key TEXT NOT NULL, value_full TEXT,
    PRIMARY KEY (film_id, position)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX film_genres_by_value ON film_genres (value_key, film_id);

  CREATE TABLE artwork (
    id INTEGER PRIMARY KEY REFERENCES films DEFERRABLE INITIALLY DEFERRED,
    poster_url TEXT,
    backdrop_url TEXT,
    poster_url_key TEXT, poster_url_full TEXT,
    backdrop_url_key TEXT, backdrop_url_full TEXT
  ) STRICT;

  CREATE TABLE characters (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    voice_actor TEXT,
    film_count INTEGER NOT NULL,
    version INTEGER NOT NULL, created_at INTEGER NOT NULL, updated_at INTEGER NOT NULL,
    description TEXT,
    name_key TEXT NOT NULL, name_full TEXT,
    voice_actor_key TEXT, voice_actor_full TEXT,
    description_full TEXT
  ) STRICT;
  CREATE INDEX characters_by_name ON characters (name_key);
  CREATE INDEX characters_by_voice_actor ON characters (voice_actor_key, name_key);

  CREATE TABLE actors (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    birth_year INTEGER,
    film_count INTEGER NOT NULL,
    version INTEGER NOT NULL, created_at INTEGER NOT NULL, updated_at INTEGER NOT NULL,
    name_key TEXT NOT NULL, name_full TEXT
  ) STRICT;
  CREATE INDEX actors_by_name ON actors (name_key);

  CREATE TABLE film_characters (
    film_id INTEGER NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED,
    billing INTEGER NOT NULL,
    character_id INTEGER NOT NULL REFERENCES characters DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (film_id, billing, character_id)
  ) STRICT, WITHOUT ROWID;
  CREATE UNIQUE INDEX film_characters_by_character ON film_characters (character_id, film_id);

  CREATE TABLE film_cast (
    film_id INTEGER NOT NULL REFERENCES films DEFERRABLE INITIALLY DEFERRED,
    billing INTEGER NOT NULL,
    actor_id INTEGER NOT NULL REFERENCES actors DEFERRABLE INITIALLY DEFERRED,
    role TEXT,
    PRIMARY KEY (film_id, billing, actor_id)
  ) STRICT, WITHOUT ROWID;
  CREATE UNIQUE INDEX film_cast_by_actor ON film_cast (actor_id, film_id);

  CREATE VIRTUAL TABLE studio_search USING fts5 (document, tokenize = 'ascii', columnsize = 0);
  CREATE VIRTUAL TABLE film_search USING fts5 (document, tokenize = 'ascii', columnsize = 0);
  CREATE VIRTUAL TABLE character_search USING fts5 (document, tokenize = 'ascii', columnsize = 0);
  CREATE VIRTUAL TABLE actor_search USING fts5 (document, tokenize = 'ascii', columnsize = 0);

  CREATE TABLE counters (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  INSERT INTO counters VALUES
    ('studios', 0), ('films', 0), ('characters', 0), ('actors', 0), ('changes', 0), ('forgotten', 0);

  CREATE TABLE relationship_rules (
    name TEXT PRIMARY KEY, delete_rule TEXT NOT NULL, minimum INTEGER NOT NULL, maximum INTEGER
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE changes (
    seq INTEGER PRIMARY KEY, made_at INTEGER NOT NULL, resource TEXT, record_id INTEGER, action TEXT NOT NULL,
    old_values TEXT, new_values TEXT
  ) STRICT;
  CREATE INDEX changes_by_record ON changes (record_id);

  CREATE TABLE stored_answers (
    name TEXT PRIMARY KEY, created_at INTEGER NOT NULL, fingerprint TEXT NOT NULL, head TEXT NOT NULL,
    body TEXT NOT NULL
  ) STRICT;
  CREATE INDEX stored_answers_by_age ON stored_answers (created_at);

  ANALYZE sqlite_schema;
  INSERT INTO sqlite_stat1 VALUES
    ('studios', 'studios_by_name', '500 1'),
    ('films', 'films_by_title', '100000 2'),
    ('films', 'films_by_year', '100000 1000'),
    ('films', 'films_by_date', '100000 10'),
    ('films', 'films_by_rating', '100000 1500'),
    ('films', 'films_by_director', '100000 5'),
    ('films', 'films_by_studio', '100000 200'),
    ('films', 'films_by_studio_and_year', '100000 200 8'),
    ('films', 'films_by_imdb_id', '100000 1'),
    ('film_genres', 'film_genres', '200000 2 1'),
    ('film_genres', 'film_genres_by_value', '200000 5000 1'),
    ('artwork', NULL, '100000'),
    ('characters', 'characters_by_name', '300000 2'),
    ('characters', 'characters_by_voice_actor', '300000 10 1'),
    ('actors', 'actors_by_name', '100000 1'),
    ('film_characters', 'film_characters', '1000000 10 1 1'),
    ('film_characters', 'film_characters_by_character', '1000000 4 1'),
    ('film_cast', 'film_cast', '500000 5 1 1'),
    ('film_cast', 'film_cast_by_actor', '500000 5 1'),
    ('changes', 'changes_by_record', '1000000 10');
  """
