"""Marquee beside PocketBase and nginx."""

import json
import os
import shutil
import statistics
import subprocess
import threading
from contextlib import AbstractContextManager
from pathlib import Path

from bench import pocketbase
from bench.catalog import FOLDER, Catalog, fresh
from bench.queries import Query, new_film, queries
from bench.report import Report
from bench.wrk import SERVER_CORE, Load, Result
from servers import MARQUEE, Server, marquee, nginx, require


def copy_of(catalog: Catalog) -> Path:
    path = Path(shutil.copy(catalog.database(), fresh("copy.db")))
    os.sync()
    return path


def pocketbase_copy(catalog: Catalog) -> Path:
    shutil.rmtree(FOLDER / "pocketbase-copy", ignore_errors=True)
    path = Path(shutil.copytree(pocketbase.loaded(catalog), FOLDER / "pocketbase-copy"))
    os.sync()
    return path


def sample(server: Server, request: str) -> list[dict[str, object]]:
    path, _, body = request.partition("\t")
    answer = server.json(path, "POST" if body else "GET", body.encode() or None)
    return list(answer.get("data", answer.get("items", [answer])))


def measure(server: Server, query: Query, load: Load) -> tuple[Result, list[int]]:
    """Also returns how many records some sampled answers hold, after checking each of them."""
    values = query.values[:: len(query.values) // 8]
    answers = [sample(server, query.marquee(value)) for value in values]
    for value, records in zip(values, answers, strict=True):
        require(records and all(query.is_right(value, each) for each in records), f"wrong answer to {query.marquee(value)}")
    return load.measure(server, query.requests(query.marquee)), [len(each) for each in answers]


def measure_pocketbase(server: Server, query: Query, sizes: list[int], load: Load) -> Result:
    form = query.pocketbase[0]
    if len(query.pocketbase) > 1:
        form = max(query.pocketbase, key=lambda each: load.run(server, query.requests(each), connections=2, seconds=3).rate)
    values = query.values[:: len(query.values) // 8]
    require([len(sample(server, form(value))) for value in values] == sizes, f"the two disagree on {query.name}")
    return load.measure(server, query.requests(form))


def measure_postgres(catalog: Catalog, load: Load) -> list[Result]:
    """PostgreSQL shares the server's one core."""
    url = os.environ["MARQUEE_TEST_POSTGRES"]
    subprocess.run([MARQUEE, "import", "--db", url, catalog.file()], check=True, stdout=subprocess.DEVNULL)
    subprocess.run(["psql", "--quiet", url, "-c", "VACUUM ANALYZE"], check=True)
    subprocess.run(["taskset", "-c", SERVER_CORE, *os.environ["MARQUEE_TEST_PG_CTL"].split(), "restart"], check=True)
    with marquee(url, cores=SERVER_CORE) as server:
        return [measure(server, query, load)[0] for query in queries(catalog)]


def compare(catalog: Catalog, load: Load, report: Report) -> None:
    asked = queries(catalog)
    with marquee(copy_of(catalog), cores=SERVER_CORE) as server:
        ours = [measure(server, query, load) for query in asked[:-1]]
        report.check("Private memory after the read loads, MB", server.memory("RssAnon"), at_most=64)
        body = json.dumps(server.json("/v1/films/50000"), separators=(",", ":"))
        with nginx(f"default_type application/json; return 200 '{body}\\n';", cores=SERVER_CORE) as limit:
            ceiling = load.measure(limit, asked[0].requests(asked[0].marquee)).rate
        ours.append(measure(server, asked[-1], load))
    with pocketbase.serving(pocketbase_copy(catalog)) as peer:
        theirs = [measure_pocketbase(peer, query, sizes, load) for query, (_, sizes) in zip(asked, ours, strict=True)]
    shared = measure_postgres(catalog, load) if "MARQUEE_TEST_POSTGRES" in os.environ else []
    for index, query in enumerate(asked):
        report.compare(query.name, ours[index][0].rate, theirs[index].rate, query.floor, shared[index].rate if shared else None)
    report.check(f"A film by id, as a share of nginx's {ceiling:,.0f} requests a second", ours[0][0].rate / ceiling, at_least=0.5)
    for query, (result, _) in zip(asked[:4], ours, strict=False):
        report.check(f"{query.name}: p99 ({result.p99:.1f} ms) over the median", result.p99 / result.median, at_most=5)


def under_pressure(catalog: Catalog, load: Load, report: Report) -> None:
    """Latency on both cores, alone and then beside two clients that ask for broad totals and one that writes."""
    asked = queries(catalog)[:4]
    done = threading.Event()
    statuses: set[int] = set()

    def repeat(method: str, path: str, body: object = None) -> None:
        while not done.is_set():
            statuses.add(server.send(method, path, body)[0])

    with marquee(copy_of(catalog)) as server:
        quiet = [load.measure(server, query.requests(query.marquee)) for query in asked]
        total = ("GET", "/v1/films?characters.films.releaseYear.gte=1950&total=true")
        clients = [threading.Thread(target=repeat, args=each, daemon=True) for each in (total, total, ("POST", "/v1/films", new_film(1)))]
        for client in clients:
            client.start()
        busy = [load.measure(server, query.requests(query.marquee), waits=False) for query in asked]
        done.set()
        for client in clients:
            client.join()
    require(statuses == {200, 201}, f"the other clients got {statuses}")
    for query, alone, beside in zip(asked, quiet, busy, strict=True):
        report.check(f"{query.name}: busy p99 ({beside.p99:.1f} ms) over quiet", beside.p99 / alone.p99, at_most=5)


def start_up(catalog: Catalog, load: Load, report: Report) -> None:
    def seconds(starting: AbstractContextManager[Server]) -> float:
        with starting as server:
            return server.startup_seconds

    ours = statistics.median(seconds(marquee(catalog.database(), cores=SERVER_CORE)) for _ in range(5))
    theirs = statistics.median(seconds(pocketbase.serving(pocketbase.loaded(catalog))) for _ in range(5))
    report.check(f"Start-up ({ours * 1000:.0f} ms) over PocketBase's", ours / theirs, at_most=3)
