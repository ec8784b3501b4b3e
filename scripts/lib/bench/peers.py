"""Marquee beside PocketBase and nginx."""

import json
import math
import os
import shutil
import statistics
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from bench import pocketbase, postgres
from bench.catalog import FOLDER, Catalog, fresh
from bench.queries import Query, new_film, queries
from bench.report import Report
from bench.wrk import GZIP, NO_CACHE, SERVER_CORE, Load
from servers import Server, marquee, nginx, require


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
    """The records in the answer to a request that is written as for load.lua."""
    target, _, body = request.partition("\t")
    token, _, path = target.rpartition(" ")
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = server.json(path, "POST" if body else "GET", body.encode() or None, headers)
    return list(answer.get("data", answer.get("items", [answer])))


def checked_sizes(server: Server, query: Query) -> list[int]:
    """How many records some sampled answers hold, after checking each of them."""
    answers = [sample(server, query.marquee(value)) for value in query.samples]
    for value, records in zip(query.samples, answers, strict=True):
        require(
            records and all(query.is_right(value, each) for each in records), f"wrong answer to {query.marquee(value)}"
        )
    return [len(each) for each in answers]


def fastest_form(peer: Server, query: Query, sizes: list[int], load: Load) -> tuple[list[str], float]:
    """PocketBase's requests, and their rate for one client.

    When each takes long, 32 of them share the core and few end within a run. One client then does PocketBase justice.
    """
    rates = [
        load.run(peer, query.requests(each), connections=1, seconds=load.seconds).rate for each in query.pocketbase
    ]
    form = query.pocketbase[rates.index(max(rates))]
    require([len(sample(peer, form(value))) for value in query.samples] == sizes, f"the two disagree on {query.name}")
    return query.requests(form), max(rates)


def compare(catalog: Catalog, load: Load, report: Report) -> None:
    databases = [str(copy_of(catalog)), *([postgres.loaded(catalog)] if "MARQUEE_TEST_POSTGRES" in os.environ else [])]
    with ExitStack() as stack:
        engines = [stack.enter_context(marquee(each, cores=SERVER_CORE)) for each in databases]
        peer = stack.enter_context(pocketbase.serving(pocketbase_copy(catalog)))
        body = json.dumps(engines[0].json("/v1/films/50000"), separators=(",", ":"))
        limit = stack.enter_context(nginx(f"default_type application/json; return 200 '{body}\\n';", cores=SERVER_CORE))
        for index, query in enumerate(queries(catalog)):
            requests = query.requests(query.marquee)
            if "\t" in requests[0]:
                report.check("Private memory after the read loads, MB", engines[0].memory("RssAnon"), at_most=64)
            sizes = [checked_sizes(each, query) for each in engines]
            peer_requests, alone = fastest_form(peer, query, sizes[0], load)
            forms = [NO_CACHE, *([GZIP + NO_CACHE, GZIP] if query.gzip_floors else [])]
            loads = [(peer, peer_requests), (limit, requests), *((each, requests) for _ in forms for each in engines)]
            headers = [NO_CACHE, NO_CACHE, *(form for form in forms for _ in engines)]
            theirs, ceiling, *results = load.side_by_side(loads, headers=headers)
            ours, rates = results[0], [each.rate for each in results]
            for place, floor in enumerate([query.floor, *(query.gzip_floors or ())]):
                name = query.name + ", with gzip" * (place > 0)
                on_sqlite, *on_postgres = rates[place * len(engines) : (place + 1) * len(engines)]
                report.compare(name, on_sqlite, max(theirs.rate, alone), floor, *on_postgres, is_cached=place == 2)
                if index == 0 or place == 2:
                    name += f"{', cached' * (place == 2)}, as a share of nginx's {ceiling.rate:,.0f} requests a second"
                    report.check(name, on_sqlite / ceiling.rate, at_least=0.58 if index == 0 else -math.inf)
            if index < 4:
                report.check(
                    f"{query.name}: p99 ({ours.p99:.1f} ms) over the median", ours.p99 / ours.median, at_most=5
                )


def under_pressure(catalog: Catalog, load: Load, report: Report) -> None:
    """Latency on both cores, alone and then beside other clients. Each ratio is the median of five such pairs."""
    asked = queries(catalog)[:4]
    with marquee(copy_of(catalog)) as server, nginx("return 200 'A fixed text';") as control:
        loads = [(server, query.requests(query.marquee)) for query in asked] + [(control, ["/"])]

        def latencies(seed: int, waits: bool) -> list[float]:
            return [load.run(*each, 32, load.seconds, seed, waits).p99 for each in loads]

        latencies(0, waits=True)
        rounds = []
        for seed in range(1, 6):
            quiet = latencies(seed, waits=True)
            with other_clients(server):
                rounds.append(list(zip(quiet, latencies(seed, waits=False), strict=True)))
    # nginx only shares the cores with the busy server, so it shows what the kernel's scheduling alone adds.
    rows = [*((query.name, 5.0) for query in asked), ("nginx beside that server", math.inf)]
    for (name, limit), pairs in zip(rows, zip(*rounds, strict=True), strict=True):
        name = f"{name}: busy p99 ({statistics.median(busy for _, busy in pairs):.1f} ms) over quiet"
        report.check(name, statistics.median(busy / alone for alone, busy in pairs), at_most=limit)


@contextmanager
def other_clients(server: Server) -> Iterator[None]:
    """Two clients that ask for broad totals, and one that writes."""
    done = threading.Event()
    statuses: set[int] = set()

    def repeat(method: str, path: str, body: object = None) -> None:
        while not done.is_set():
            statuses.add(server.send(method, path, body)[0])

    total = ("GET", "/v1/films?characters.name.contains=a&total=true")
    requests = (total, total, ("POST", "/v1/films", new_film(1)))
    clients = [threading.Thread(target=repeat, args=each, daemon=True) for each in requests]
    for client in clients:
        client.start()
    yield
    done.set()
    for client in clients:
        client.join()
    require(statuses == {200, 201}, f"the other clients got {statuses}")


def start_up(catalog: Catalog, load: Load, report: Report) -> None:
    def seconds(starting: AbstractContextManager[Server]) -> float:
        with starting as server:
            return server.startup_seconds

    ours = statistics.median(seconds(marquee(catalog.database(), cores=SERVER_CORE)) for _ in range(5))
    theirs = statistics.median(seconds(pocketbase.serving(pocketbase.loaded(catalog))) for _ in range(5))
    report.check(f"Start-up ({ours * 1000:.0f} ms) over PocketBase's", ours / theirs, at_most=3)
