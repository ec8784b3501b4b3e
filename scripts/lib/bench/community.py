"""The seeded users of a catalog, with their ratings and viewings."""

import random
import shutil
import sqlite3
import subprocess
from array import array
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bench.catalog import FOLDER, Catalog, fresh, prepared, skewed
from servers import MARQUEE

FILMS_EACH = 1000
# The owner has the id 1.
FIRST_USER_ID = 2

# Each user sees and rates one film a day, and shares every tenth record. The records are stored day by day, so one
# user's rows lie far apart, as they do in a catalog that has grown over years.
FILL = """
    CREATE TEMP VIEW entries AS SELECT
      rowid AS id, user_id, film_id, date('2023-01-01', day || ' days') AS date, 1 + (user_id + film_id) % 10 AS score,
      (user_id + day) % 10 = 0 AS shared, unixepoch('2023-01-01', day || ' days') AS time
    FROM seen;
    INSERT INTO ratings (id, user_id, film_id, rated_on, score, shared, private_to, version, created_at, updated_at)
      SELECT id, user_id, film_id, date, score, shared, iif(shared, 0, user_id), 1, time, time FROM entries;
    INSERT INTO viewings (id, user_id, film_id, watched_on, score, shared, private_to, version, created_at, updated_at)
      SELECT id, user_id, film_id, date, score, shared, iif(shared, 0, user_id), 1, time, time FROM entries;
    UPDATE counters SET value = (SELECT max(rowid) FROM seen) WHERE name IN ('ratings', 'viewings');
    UPDATE counters SET value = (SELECT max(id) FROM users) WHERE name = 'users';
"""


def user_name(user_id: int) -> str:
    return f"user{user_id}"


@dataclass
class Community:
    """A catalog whose users have each seen and rated 1,000 films, from a skewed draw over all of them."""

    catalog: Catalog
    user_count: int

    @property
    def user_ids(self) -> range:
        return range(FIRST_USER_ID, FIRST_USER_ID + self.user_count)

    @cached_property
    def fame(self) -> list[float]:
        return skewed(self.catalog.film_count, 0.7)

    def films_seen(self, user_id: int) -> Sequence[int]:
        """The ids of a user's films, in the order of the diary."""
        dice, count = random.Random(user_id), self.catalog.film_count
        ranks: dict[int, None] = {}
        while len(ranks) < FILMS_EACH:
            ranks |= dict.fromkeys(dice.choices(range(count), cum_weights=self.fame, k=FILMS_EACH - len(ranks)))
        return array("I", (rank * 7919 % count + 1 for rank in ranks))

    def database(self) -> Path:
        """Marquee's SQLite file, which is kept between runs. It is filled with SQL, as the API would take hours."""
        path = FOLDER / f"{self.catalog.film_count}-films-{self.user_count}-users.db"
        if not path.exists():
            partial = Path(shutil.copy(self.catalog.database(), fresh("partial.db")))
            with closing(sqlite3.connect(partial, isolation_level=None)) as database:
                database.executescript(
                    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000"
                )
                with indexes_set_aside(database):
                    self.fill(database)
                database.execute("PRAGMA journal_mode = WAL")
            partial.rename(path)
        return prepared(path)

    def fill(self, database: sqlite3.Connection) -> None:
        records = 2 * FILMS_EACH
        # A record's only text is its date.
        text_bytes = records * len("2023-01-01")
        films = {user_id: self.films_seen(user_id) for user_id in self.user_ids}
        database.executescript("CREATE TEMP TABLE seen (day, user_id, film_id); BEGIN")
        database.executemany(
            "INSERT INTO users (id, name, name_key, role, created_at, record_count, text_bytes)"
            " VALUES (?, ?, ?, 'member', unixepoch('2023-01-01'), ?, ?)",
            ((each, user_name(each), user_name(each), records, text_bytes) for each in self.user_ids),
        )
        database.executemany(
            "INSERT INTO seen VALUES (?, ?, ?)",
            ((day, user_id, seen[day]) for day in range(FILMS_EACH) for user_id, seen in films.items()),
        )
        database.executescript(f"{FILL} DROP VIEW entries; DROP TABLE seen")

    def check(self) -> None:
        """Fails unless Marquee accepts what the SQL has stored."""
        subprocess.run([MARQUEE, "check", "--db", self.database()], check=True, stdout=subprocess.DEVNULL)


@contextmanager
def indexes_set_aside(database: sqlite3.Connection) -> Iterator[None]:
    """Builds the indexes after the rows, which is faster. It also restores the statistics that DROP INDEX deletes."""
    tables = "('ratings', 'viewings')"
    indexes = database.execute(f"SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND tbl_name IN {tables}")
    definitions = dict(indexes.fetchall())
    statistics = database.execute("SELECT * FROM sqlite_stat1").fetchall()
    for name in definitions:
        database.execute(f"DROP INDEX {name}")
    yield
    for definition in definitions.values():
        database.execute(definition)
    database.execute("DELETE FROM sqlite_stat1")
    database.executemany("INSERT INTO sqlite_stat1 VALUES (?, ?, ?)", statistics)
