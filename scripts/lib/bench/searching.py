"""The search box beside Meilisearch, on the American films of Wikipedia, and the cost of statistics."""

import csv
import itertools
import json
import os
import random
import shutil
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import quote

from bench import typing_errors
from bench.catalog import FOLDER, Catalog, fresh
from bench.peers import copy_of
from bench.report import Report
from bench.wrk import SERVER_CORE, Load
from servers import MARQUEE, Server, free_port, marquee, require, running, wait_until

FILMS = Path(os.environ.get("MARQUEE_TEST_DATA", "../shared/data"), "wikipedia")
OURS = "/v1/search?in=films&limit=5&fields=title&q="
THEIRS = "/indexes/films/search?limit=5&q="


def timed(connection: HTTPConnection, path: str) -> tuple[float, Any]:
    """Its milliseconds, and its answer."""
    start = time.perf_counter()
    connection.request("GET", path)
    response = connection.getresponse()
    body = response.read()
    elapsed = time.perf_counter() - start
    require(response.status == 200, f"{path} gave {body[:300]!r}")
    return elapsed * 1000, json.loads(body)


def we_find(title: str, answer: Any) -> bool:
    return any(hit["record"]["title"] == title for hit in answer["data"])


def they_find(title: str, answer: Any) -> bool:
    return any(hit["title"] == title for hit in answer["hits"])


@contextmanager
def meilisearch(titles: list[str]) -> Iterator[Server]:
    """With its default settings, and nothing to search but the titles."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        paths = ["--db-path", f"{folder}/data", "--dump-dir", folder, "--snapshot-dir", folder]
        command = ["meilisearch", "--no-analytics", "--log-level", "OFF", "--http-addr", f"127.0.0.1:{port}", *paths]
        with running(command, port, "/health", SERVER_CORE) as server:
            films = [{"id": number, "title": title} for number, title in enumerate(titles)]
            task = server.json("/indexes/films/documents", "POST", films)["taskUid"]
            wait_until(lambda: server.json(f"/tasks/{task}")["status"] == "succeeded", "Meilisearch's index")
            yield server


def imported(name: str, *files: Path) -> Path:
    FOLDER.mkdir(parents=True, exist_ok=True)
    path = fresh(name)
    subprocess.run([MARQUEE, "import", "--db", path, *files], check=True, capture_output=True)
    return path


def tenfold(titles: list[str]) -> Path:
    """The titles, and nine more for each that start like it and end like another."""
    dice, path = random.Random(1), FOLDER / "titles.csv"
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["title", "tmdbId"])
        for number, title in enumerate(titles * 10):
            start, end = title.split(), dice.choice(titles).split()
            mixed = " ".join(start[: -(-len(start) // 2)] + end[len(end) // 2 :])
            rows.writerow([title if number < len(titles) else mixed, number + 1])
    return imported("titles.db", path)


def beside_meilisearch(catalog: Catalog, load: Load, report: Report) -> None:
    if not FILMS.is_dir() or not shutil.which("meilisearch"):
        print(f"search: skipped, as it needs the films in {FILMS} and meilisearch on the PATH", file=sys.stderr)
        return
    with marquee(imported("wikipedia.db", *sorted(FILMS.glob("*.json"))), cores=SERVER_CORE) as ours:
        lines = ours.send("GET", "/v1/films?format=jsonl&fields=title")[1].splitlines()
        titles = [json.loads(line)["title"] for line in lines]
        with meilisearch(titles) as theirs, marquee(tenfold(titles), cores=SERVER_CORE) as large:
            compare(typing_errors.queries(titles, 300), [ours, theirs, large], report)
            compare_half_typed(titles, ours, theirs, report)
            report.check("Private memory at ten times the films, MB", large.memory("RssAnon"), at_most=64)
            name = f"Start-up at ten times the films, over the usual ({ours.startup_seconds * 1000:.0f} ms)"
            report.check(name, large.startup_seconds / ours.startup_seconds, at_most=1.5)


def compare(queries: dict[str, list[tuple[str, str]]], servers: list[Server], report: Report) -> None:
    """The servers take turns, so that the machine's drift is the same for all."""
    connections = [server.connect() for server in servers]
    times: list[list[float]] = []
    shares = []
    for kind, pairs in queries.items():
        our_hits = their_hits = 0
        for text, title in pairs:
            runs = [
                timed(each, path + quote(text)) for each, path in zip(connections, [OURS, THEIRS, OURS], strict=True)
            ]
            times.append([milliseconds for milliseconds, _ in runs])
            our_hits += we_find(title, runs[0][1])
            their_hits += they_find(title, runs[1][1])
        shares.append(our_hits / len(pairs))
        name = f"{kind}: percent of {len(pairs)} in the first five (Meilisearch {100 * their_hits / len(pairs):.1f})"
        report.check(name, 100 * shares[-1], at_least=max(90, 100 * (their_hits / len(pairs))), decimals=1)
    report.check("All kinds: percent in the first five", 100 * statistics.mean(shares), at_least=96, decimals=1)
    ours, theirs, large = (statistics.median(column) for column in zip(*times, strict=True))
    report.check(f"Median search ({ours:.2f} ms), over Meilisearch's ({theirs:.2f} ms)", ours / theirs, at_most=1.5)
    report.check("Median search at ten times the films, over the usual", large / ours, at_most=3)


def compare_half_typed(titles: list[str], ours: Server, theirs: Server, report: Report) -> None:
    """The start of a title often fits many films, so luck matters most here. Marquee must be ahead on each seed."""
    kind = typing_errors.HALF_TYPED
    with closing(ours.connect()) as our_connection, closing(theirs.connect()) as their_connection:
        for number, seed in enumerate([kind, f"{kind} 2", f"{kind} 3"], start=1):
            pairs = typing_errors.pairs(kind, titles, 300, seed)
            our_hits = sum(we_find(title, timed(our_connection, OURS + quote(text))[1]) for text, title in pairs)
            their_hits = sum(
                they_find(title, timed(their_connection, THEIRS + quote(text))[1]) for text, title in pairs
            )
            shares = f"{100 * our_hits / len(pairs):.1f}% and {100 * their_hits / len(pairs):.1f}%"
            name = f"{kind}, seed {number}: titles found more than by Meilisearch ({shares})"
            report.check(name, our_hits - their_hits, at_least=1, decimals=0)


def one_letter(catalog: Catalog, load: Load, report: Report) -> None:
    """The median is that of 300 of the catalog's own titles, typed in the usual ways and sought in every resource."""
    with marquee(copy_of(catalog), cores=SERVER_CORE) as server, closing(server.connect()) as connection:

        def search(text: str) -> float:
            return timed(connection, "/v1/search?q=" + quote(text))[0]

        def search_after_write(text: str, film: int) -> float:
            server.json(f"/v1/films/{film}", "PATCH", {"tagline": "Changed"})
            return search(text)

        report.check("The first search for a letter after the start, ms", search("b"))
        titles = [film.title for film in itertools.islice(catalog.films(), 10_000)]
        usual = statistics.median(
            search(text) for pairs in typing_errors.queries(titles, 75).values() for text, _ in pairs
        )
        slowest, letter = max(
            (statistics.median(search(each) for _ in range(5)), each) for each in string.ascii_lowercase
        )
        name = f"The slowest of 26 letters ({slowest:.1f} ms), over the same catalog's median search ({usual:.1f} ms)"
        report.check(name, slowest / usual, at_most=10)
        after_write = statistics.median(search_after_write(letter, film) for film in range(1, 10))
        report.check("That letter right after a write to a film, ms", after_write)


def average_by_decade(catalog: Catalog, load: Load, report: Report) -> None:
    path = copy_of(catalog)
    subprocess.run(["sqlite3", path, "UPDATE films SET rating = id * 7919 % 101 / 10.0"], check=True)
    query = "SELECT release_year / 10 * 10, count(*), avg(rating) FROM films GROUP BY 1;"
    # The shell times the statement itself, without its own start.
    script = ".timer on\n" + f"{query}\n" * 7
    output = subprocess.run(["sqlite3", path], input=script, check=True, capture_output=True, text=True).stdout
    shell = statistics.median(float(line.split()[3]) * 1000 for line in output.splitlines() if line.startswith("Run"))
    with marquee(path, cores=SERVER_CORE) as server, closing(server.connect()) as connection:
        ours = statistics.median(timed(connection, "/v1/films/stats?by=releaseYear:10&avg=rating")[0] for _ in range(7))
    report.check(f"Average rating by decade ({ours:.0f} ms), over sqlite3's ({shell:.0f} ms)", ours / shell, at_most=2)
