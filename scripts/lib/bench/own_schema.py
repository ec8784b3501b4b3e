"""What a catalog's own fields cost, beside the built-in ones."""

import statistics
import time

from bench.catalog import YEARS, Catalog, fresh
from bench.peers import copy_of
from bench.report import Report
from bench.wrk import SERVER_CORE, Load
from servers import Server, marquee, require


def declare(server: Server, fields: dict[str, object]) -> float:
    """Adds fields to films, and returns the seconds that it took."""
    start = time.perf_counter()
    server.json("/v1/schema", "PATCH", {"resources": {"films": {"fields": fields}}})
    return time.perf_counter() - start


def compare_pages(server: Server, query: str) -> float:
    """The median time of a page by the own field, over that by the built-in one. The two take turns."""
    connection = server.connect()
    seconds: dict[str, list[float]] = {"shelfYear": [], "releaseYear": []}
    for year in list(YEARS) * 20:
        for field, times in seconds.items():
            start = time.perf_counter()
            connection.request("GET", "/v1/films?" + query.format(field=field, year=year))
            response = connection.getresponse()
            require(response.read().count(b'"title"') == 20, f"{query} gave no full page for {field}")
            times.append(time.perf_counter() - start)
    connection.close()
    return statistics.median(seconds["shelfYear"]) / statistics.median(seconds["releaseYear"])


def start_with_largest_schema() -> float:
    database = fresh("schema.db")
    fields = {f"field{number}": {"kind": "text"} for number in range(100)}
    resources = {f"kind{number}s": {"singular": f"kind{number}", "fields": fields} for number in range(100)}
    with marquee(database) as server:
        server.json("/v1/schema", "PUT", {"resources": resources})
    seconds = []
    for _ in range(5):
        with marquee(database, cores=SERVER_CORE) as server:
            seconds.append(server.startup_seconds)
    return statistics.median(seconds)


def measure(catalog: Catalog, load: Load, report: Report) -> None:
    with marquee(copy_of(catalog), cores=SERVER_CORE) as server:
        slowest = max(declare(server, {f"note{number}": {"kind": "text"}}) for number in range(5))
        report.check("Adding an optional field, slowest of five, ms", slowest * 1000, at_most=100)
        declare(server, {"shelfYear": {"kind": "integer", "indexed": True}})
        for year in YEARS:
            server.json(f"/v1/films?releaseYear={year}", "PATCH", {"shelfYear": year})
        for verb, query in [("filtered", "{field}={year}"), ("sorted", "{field}.lte={year}&sort=-{field}")]:
            ratio = compare_pages(server, query)
            report.check(f"A page {verb} by an own indexed field, over a built-in one", ratio, at_most=1.2)
    report.check("Start-up with 100 resources of 100 fields, ms", start_with_largest_schema() * 1000, at_most=500)
