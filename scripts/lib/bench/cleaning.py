"""Finding duplicates, and undoing large changes."""

import time
from typing import Any

from bench.catalog import Catalog, fresh
from bench.peers import copy_of
from bench.report import Report
from bench.wrk import Load
from servers import Server, marquee, require


def timed(server: Server, method: str, path: str, body: object = None) -> tuple[float, Any]:
    start = time.perf_counter()
    answer = server.json(path, method, body)
    return time.perf_counter() - start, answer


def undo_last(server: Server) -> float:
    changeset = server.json("/v1/changesets?limit=1")["data"][0]["id"]
    return timed(server, "POST", f"/v1/changesets/{changeset}/undo")[0]


def post_films(server: Server, films: list[dict[str, object]]) -> None:
    server.json(
        "/v1/batch", "POST", {"operations": [{"method": "POST", "path": "/v1/films", "body": f} for f in films]}
    )


def listing_seconds(server: Server, pairs: int) -> float:
    runs = [timed(server, "GET", "/v1/films/duplicates?limit=1000&total=true") for _ in range(3)]
    require(runs[0][1]["total"] >= pairs, f"only {runs[0][1]['total']} duplicates were found")
    return sorted(seconds for seconds, _ in runs)[1]


def duplicates(catalog: Catalog, load: Load, report: Report) -> None:
    """One film in a hundred has a duplicate."""
    seconds = []
    for sized in [Catalog(catalog.film_count // 10), catalog]:
        with marquee(copy_of(sized)) as server:
            films = server.json(f"/v1/films?limit={sized.film_count // 100}")["data"]
            post_films(
                server, [{"title": f"{film['title']}, The", "releaseYear": film["releaseYear"]} for film in films]
            )
            seconds.append(listing_seconds(server, len(films)))
            if sized is catalog:
                post_films(server, [{"title": "Untitled", "releaseYear": 2000}] * 1000)
                report.check("The same with 1,000 films of one title, s", listing_seconds(server, 1999), at_most=2)
    report.check("Listing all duplicates of 100,000 films, s", seconds[1], at_most=2)
    report.check("That, over 10,000 films", seconds[1] / seconds[0], at_most=15)


def undos(catalog: Catalog, load: Load, report: Report) -> None:
    with marquee(copy_of(catalog)) as server:
        cascade, answer = timed(server, "DELETE", "/v1/studios/1?rule=cascade")
        name = f"Undoing a cascade over {answer['deleted']['films']:,} films, over the cascade ({cascade:.2f} s)"
        report.check(name, undo_last(server) / cascade, at_most=3)
    database = fresh("undo.db")
    with marquee(database) as server:
        importing = timed(server, "POST", "/v1/import", catalog.file().read_bytes())[0]
    with marquee(database) as server:
        ratio = undo_last(server) / importing
        require(server.json("/v1/characters/count")["total"] == 0, "the undo left characters")
        report.check(f"Undoing an import of 1,000,000 rows, over the import ({importing:.1f} s)", ratio, at_most=1)
        report.check("Peak memory of that undo, MB", server.memory("VmHWM"), at_most=200)
