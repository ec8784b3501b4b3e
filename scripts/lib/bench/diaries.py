"""How long a member's import of a diary takes, and how long it keeps another member's writes waiting."""

import csv
import datetime
import io
import random
import statistics
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from bench.catalog import Catalog, Film
from bench.members import PASSWORD, bearer
from bench.peers import copy_of
from bench.report import Report
from bench.wrk import Load
from servers import Server, marquee, require

VIEWING_COUNT = 10_000
NEW_FILM_COUNT = 20_000
RUNS = 3


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([header, *rows])
    return text.getvalue().encode()


def diary(films: Sequence[Film], count: int) -> bytes:
    """Letterboxd's diary.csv, which names a film only by its title and year. A fifth of its entries are rewatches."""
    dice = random.Random(3)
    seen = dice.sample(films, count * 4 // 5)

    def entry(number: int, film: Film) -> list[object]:
        day = datetime.date(2000, 1, 1) + datetime.timedelta(days=number * 9000 // count)
        rewatch = "Yes" if number >= len(seen) else ""
        return [day, film.title, film.year, f"https://boxd.it/{number:x}", dice.randint(1, 10) / 2, rewatch, "", day]

    header = ["Date", "Name", "Year", "Letterboxd URI", "Rating", "Rewatch", "Tags", "Watched Date"]
    return table(header, (entry(*each) for each in enumerate(seen + dice.choices(seen, k=count - len(seen)))))


def new_films(films: Sequence[Film]) -> bytes:
    """One row for each film, with no cast or characters."""
    rows = ([f"New {film.title}", film.year, f"Studio {film.studio}", film.overview] for film in films[:NEW_FILM_COUNT])
    return table(["title", "year", "studio", "overview"], rows)


def new_member(server: Server, name: str) -> dict[str, str]:
    server.json("/v1/users", "POST", {"name": name, "password": PASSWORD})
    return bearer(server.json("/v1/sessions", "POST", {"name": name, "password": PASSWORD})["token"])


def seconds_of_films(catalog: Catalog, file: bytes) -> float:
    with marquee(copy_of(catalog)) as server:
        start = time.monotonic()
        report = server.json("/v1/import", "POST", file)
        seconds = time.monotonic() - start
    require(report["created"]["films"] == NEW_FILM_COUNT, "not every new film was created")
    return seconds


def import_diary(server: Server, member: dict[str, str], file: bytes, count: int) -> float:
    start = time.monotonic()
    report = server.json("/v1/me/import", "POST", file, member)
    seconds = time.monotonic() - start
    require(report["created"]["viewings"] == count, "not every viewing was created")
    return seconds


def seconds_of_diary(catalog: Catalog, file: bytes, count: int) -> float:
    with marquee(copy_of(catalog)) as server:
        return import_diary(server, new_member(server, "ann"), file, count)


def longest_wait(catalog: Catalog, file: bytes, count: int) -> float:
    """Another member logs one viewing after another for as long as the import runs."""
    with marquee(copy_of(catalog)) as server, ThreadPoolExecutor(1) as pool:
        importer, other, done = new_member(server, "ann"), new_member(server, "bob"), threading.Event()

        def write() -> Iterator[float]:
            while not done.wait(0.01):
                start = time.monotonic()
                server.json("/v1/viewings", "POST", {"filmId": 1}, other)
                yield time.monotonic() - start

        waits = pool.submit(max, write())
        try:
            import_diary(server, importer, file, count)
        finally:
            done.set()
        return waits.result()


def measure(catalog: Catalog, load: Load, report: Report) -> None:
    films = list(catalog.films())
    plain, short, long = new_films(films), diary(films, VIEWING_COUNT), diary(films, 10 * VIEWING_COUNT)
    runs = [
        (
            seconds_of_films(catalog, plain),
            seconds_of_diary(catalog, short, VIEWING_COUNT),
            seconds_of_diary(catalog, long, 10 * VIEWING_COUNT),
        )
        for _ in range(RUNS)
    ]
    of_films, of_short, of_long = map(statistics.median, zip(*runs, strict=True))
    report.check(
        f"A diary of 10,000 viewings ({of_short:.2f} s), over an import of 20,000 new films ({of_films:.2f} s)",
        of_short / of_films,
        at_most=1,
    )
    report.check(f"A diary of 100,000 viewings ({of_long:.1f} s), over that of 10,000", of_long / of_short, at_most=12)
    wait = longest_wait(catalog, long, 10 * VIEWING_COUNT)
    report.check("Another member's slowest write meanwhile, seconds", wait, at_most=1)
