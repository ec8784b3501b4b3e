"""How Marquee's costs grow with the shape of a query and the size of a job."""

import threading
import time
from urllib.parse import quote

from bench import pocketbase
from bench.catalog import WORDS, Catalog, character_name
from bench.peers import copy_of
from bench.queries import queries
from bench.report import Report
from bench.wrk import SERVER_CORE, Load
from servers import Server, marquee, require


def last_page(server: Server, catalog: Catalog) -> str:
    return str(server.json(f"/v1/films?sort=releaseYear&offset={catalog.film_count - 40}")["next"])


def shapes(catalog: Catalog, load: Load, report: Report) -> None:
    """One client, so each figure is the time of one request."""
    with marquee(catalog.database(), cores=SERVER_CORE) as server:
        for name, path in {
            "A rare character": f"/v1/films?characters.name={quote(character_name(150_000))}",
            "The commonest character": f"/v1/films?characters.name={quote(character_name(1))}",
            "A condition that most characters meet": "/v1/films?characters.name.contains=a",
            "The last cursor page by year": last_page(server, catalog),
            "Search for the commonest word": f"/v1/films?q={WORDS[0]}",
            "The largest studio with its films": "/v1/studios/1?include=films",
        }.items():
            plain, shaped = Load(1).side_by_side([(server, ["/v1/films"]), (server, [path])], connections=1)
            report.check(
                f"{name} ({shaped.median:.2f} ms), over the first plain page", shaped.median / plain.median, at_most=10
            )

        start, waits = time.monotonic(), []
        total = threading.Thread(
            target=server.json, args=["/v1/films/count?characters.films.characters.films.releaseYear.gte=1950"]
        )
        total.start()
        while total.is_alive():
            before = time.monotonic()
            server.json("/v1/films/1")
            waits.append(time.monotonic() - before)
        name = f"Slowest of {len(waits):,} reads by id during a four-hop total of {time.monotonic() - start:.1f} s, ms"
        report.check(name, max(waits) * 1000, at_most=100)


def cascades(catalog: Catalog, load: Load, report: Report) -> None:
    def seconds(films: int) -> float:
        with marquee(copy_of(catalog)) as server:
            studio = server.json("/v1/studios", "POST", {"name": "Doomed"})["id"]
            server.json(f"/v1/films?id.lte={films}", "PATCH", {"studioId": studio})
            start = time.monotonic()
            require(
                server.json(f"/v1/studios/{studio}?rule=cascade", "DELETE")["deleted"]["films"] == films,
                "a cascade miscounted",
            )
            return time.monotonic() - start

    small, large = seconds(1000), seconds(10_000)
    report.check(f"A cascade over 10,000 films ({large:.2f} s), over one of 1,000", large / small, at_most=15)


def export(catalog: Catalog, load: Load, report: Report) -> None:
    with marquee(catalog.database()) as server:
        connection = server.connect()
        connection.request("GET", "/v1/export")
        response = connection.getresponse()
        while response.read(1 << 18):
            time.sleep(0.02)
        report.check("Peak memory of its export to a slow client, MB", server.memory("VmHWM"), at_most=100)


def scale(catalog: Catalog, load: Load, report: Report) -> None:
    def loads(server: Server, source: Catalog) -> list[tuple[Server, list[str]]]:
        requests = [query.requests(query.marquee) for query in queries(source)[:2]] + [[last_page(server, source)]]
        return [(server, each) for each in requests]

    tenfold = Catalog(catalog.film_count * 10)
    with (
        marquee(tenfold.database(), cores=SERVER_CORE) as large,
        marquee(catalog.database(), cores=SERVER_CORE) as small,
    ):
        names = ["A film by id", "A page by year", "The last cursor page"]
        for name, *pair in zip(names, loads(large, tenfold), loads(small, catalog), strict=True):
            big, base = load.side_by_side(pair)
            report.check(f"{name}: share of its rate kept at ten times the catalog", big.rate / base.rate, at_least=0.7)
    with pocketbase.serving(pocketbase.loaded(catalog)) as peer:
        name = f"Start-up at ten times the catalog ({large.startup_seconds * 1000:.0f} ms), over PocketBase's"
        report.check(name, large.startup_seconds / peer.startup_seconds, at_most=3)
