"""What similar films and recommendations cost, beside a page with includes, and in a catalog ten times as large."""

import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bench.catalog import FOLDER, WORDS, Catalog, fresh, prepared, skewed
from bench.community import Community
from bench.members import bearer, serving, signed_in
from bench.queries import queries
from bench.report import Report
from bench.wrk import SERVER_CORE, Load
from servers import require

USER_COUNT = 200
GENRES = [f"genre{number}" for number in range(20)]


def add_details(path: Path, film_count: int) -> None:
    """Gives each film what one from TMDB is compared by: three genres, ten keywords, a director, votes and a rating."""
    dice = random.Random(3)
    lists = [("genres", GENRES, skewed(len(GENRES), 1), 3), ("keywords", WORDS, skewed(len(WORDS), 0.8), 10)]
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000")
        for name, values, weights, count in lists:
            database.executemany(
                f"INSERT INTO film_{name} (film_id, position, value, value_key) VALUES (?, ?, ?, ?)",
                (
                    (film, position, value, value)
                    for film in range(1, film_count + 1)
                    for position, value in enumerate(dict.fromkeys(dice.choices(values, cum_weights=weights, k=count)))
                ),
            )
            entries = f"SELECT json_group_array(value) FROM film_{name} WHERE film_id = films.id"
            database.execute(f"UPDATE films SET {name} = ({entries})")
        database.executemany(
            "UPDATE films SET director = ?1, director_key = ?1, vote_count = ?2, rating = ?3 WHERE id = ?4",
            (
                (
                    f"director {film % (film_count // 8)}",
                    int(dice.lognormvariate(5, 2)),
                    dice.randint(40, 90) / 10,
                    film,
                )
                for film in range(1, film_count + 1)
            ),
        )


class DetailedCommunity(Community):
    def database(self) -> Path:
        path = FOLDER / f"{self.catalog.film_count}-detailed-films-{self.user_count}-users.db"
        if not path.exists():
            plain = super().database()
            partial = Path(shutil.copy(plain, fresh("partial.db")))
            add_details(partial, self.catalog.film_count)
            partial.rename(path)
        return prepared(path)


def compare(name: str, usual: Community, tenfold: Community, load: Load, report: Report) -> None:
    """Every server has one core, so the ratio of two rates is that of the requests' costs."""
    tokens = [[member.token for member in signed_in(each)] for each in (usual, tenfold)]
    dice = random.Random(2)
    with_includes = queries(usual.catalog)[2]
    with serving(usual, cores=SERVER_CORE) as small, serving(tenfold, cores=SERVER_CORE) as large:
        pages = [f"{tokens[0][0]} {path}" for path in with_includes.requests(with_includes.marquee)]
        for kind, path, limit in [
            ("Similar films", "/v1/films/{film}/similar", 10),
            ("Recommendations", "/v1/me/recommendations", 50),
        ]:
            loads = []
            for server, community, own in zip((small, large), (usual, tenfold), tokens, strict=True):
                matches = server.json(path.format(film=1), headers=bearer(own[0]))["data"]
                require(len(matches) == 10, f"{path} gave only {len(matches)} films")
                films = dice.choices(range(1, community.catalog.film_count + 1), k=10_000)
                loads.append((server, [f"{dice.choice(own)} {path.format(film=film)}" for film in films]))
            page, base, big = load.side_by_side([(small, pages), *loads], connections=4)
            title = f"{kind}, {name} ({1000 / base.rate:.1f} ms)"
            report.check(
                f"{title}, over a page with includes ({1000 / page.rate:.2f} ms)", page.rate / base.rate, at_most=limit
            )
            report.check(f"{title}: at ten times the catalog, over that", base.rate / big.rate, at_most=3)


def measure(catalog: Catalog, load: Load, report: Report) -> None:
    tenfold = Catalog(catalog.film_count * 10)
    for name, kind in [("usual catalog", Community), ("with details", DetailedCommunity)]:
        compare(name, kind(catalog, USER_COUNT), kind(tenfold, USER_COUNT), load, report)
