"""What a device's first download, its pulls and its pushes cost."""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from bench.catalog import Catalog, fresh
from bench.report import Report
from bench.wrk import Load
from servers import Server, marquee, memory, require

ACCOUNT = {"name": "ann", "password": "correct horse battery"}
WRITE_COUNT = 1000


class Device:
    """A `marquee-test-device`, which takes a command on each line."""

    def __init__(self, server: Server, file: Path, whole: str, referenced: str = "") -> None:
        command = [device_program(), server.url, str(file), whole, referenced]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, action: str, **members: object) -> Any:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"action": action, **members}), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        require("error" not in answer, f"the device failed to {action}: {answer}")
        return answer["value"]

    def peak_megabytes(self) -> float:
        return memory(self.process.pid, "VmHWM")

    def close(self) -> None:
        self.process.communicate()


def device_program() -> str:
    if "MARQUEE_TEST_DEVICE" not in os.environ:
        subprocess.run(["swift", "build", "-c", "release", "--product", "marquee-test-device"], check=True, stdout=2)
        os.environ["MARQUEE_TEST_DEVICE"] = str(Path(".build/release/marquee-test-device").resolve())
    return os.environ["MARQUEE_TEST_DEVICE"]


@contextmanager
def serving_copy(catalog: Catalog) -> Iterator[Server]:
    """The kept catalog must not change, so this serves a copy, which has the user `ann`."""
    name = f"sync-{catalog.film_count}.db"
    try:
        with marquee(shutil.copy(catalog.database(), fresh(name))) as server:
            server.json("/v1/users", "POST", ACCOUNT)
            yield server
    finally:
        fresh(name)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def first_sync(server: Server, film_count: int, report: Report) -> None:
    downloads, syncs, memory, files = [], [], 0.0, 0.0
    token = server.json("/v1/sessions", "POST", ACCOUNT)["token"]
    for _ in range(5):
        with tempfile.TemporaryDirectory() as folder:
            curl = ["curl", "--silent", "--fail", "--output", f"{folder}/films", f"{server.url}/v1/films?format=jsonl"]
            downloads.append(seconds(lambda: subprocess.run(curl, check=True)))  # noqa: B023
            require(Path(folder, "films").read_bytes().count(b"\n") == film_count, "the download lacks films")
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(Device(server, Path(folder, "copy.db"), "films")) as device,
        ):
            device.ask("state")
            # Signing in fetches the first page.
            syncs.append(seconds(lambda: device.ask("signIn", key=token)) + seconds(lambda: device.ask("sync")))
            memory = max(memory, device.peak_megabytes())
            files = max(files, sum(path.stat().st_size for path in Path(folder).iterdir()) / 1e6)
            require(
                device.ask("get", target="/v1/films?limit=1&total=true")["total"] == film_count, "the copy lacks films"
            )
    download, sync = statistics.median(downloads), statistics.median(syncs)
    report.check(
        f"A first sync of the films ({sync:.2f} s), over their JSON Lines ({download:.2f} s)",
        sync / download,
        at_most=5,
    )
    report.check("The device's peak memory, in MB", memory, at_most=100)
    report.check("The device's file and its journal, in MB", files, at_most=100)


def pull_of_ten(server: Server, film_count: int, selection: str) -> str:
    """Returns the request of a device that has missed ten changes to films that its diary has."""
    films = range(1, film_count, film_count // 10)
    for film in films:
        server.json("/v1/viewings", "POST", {"filmId": film})
    page = server.json(f"/v1/sync?{selection}&limit=10000")
    while page["more"]:
        page = server.json(f"/v1/sync?{selection}&limit=10000&position={page['position']}")
    for film in films:
        server.json(f"/v1/films/{film}", "PATCH", {"tagline": selection})
    request = f"/v1/sync?{selection}&position={page['position']}"
    require(
        [film["id"] for film in server.json(request)["records"]["films"]] == list(films), "the pull has other films"
    )
    return request


def push(server: Server, report: Report) -> None:
    bodies = [{"filmId": film, "watchedOn": "2026-01-02", "score": 7} for film in range(1, WRITE_COUNT + 1)]
    token = server.json("/v1/sessions", "POST", ACCOUNT)["token"]

    def one_by_one() -> None:
        with closing(server.connect()) as connection:
            for body in bodies:
                connection.request("POST", "/v1/viewings", json.dumps(body), {"Authorization": f"Bearer {token}"})
                response = connection.getresponse()
                require(response.read() and response.status == 201, "a viewing was refused")

    singly, pushed = [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Device(server, Path(folder, "copy.db"), "viewings")) as device,
    ):
        device.ask("signIn", **ACCOUNT)
        for _ in range(5):
            singly.append(seconds(one_by_one))
            device.ask("sync")
            for body in bodies:
                device.ask("save", method="POST", target="/v1/viewings", body=body)
            pushed.append(seconds(lambda: device.ask("sync")))
            require(device.ask("state") == {"unsentCount": 0, "refused": []}, "some writes were not applied")
    single, sync = statistics.median(singly), statistics.median(pushed)
    report.check(
        f"A sync of 1,000 offline writes ({sync:.2f} s), over sending them one by one ({single:.2f} s)",
        sync / single,
        at_most=1,
    )


def measure(catalog: Catalog, load: Load, report: Report) -> None:
    tenfold = Catalog(catalog.film_count * 10)
    with serving_copy(catalog) as small:
        first_sync(small, catalog.film_count, report)
        with serving_copy(tenfold) as large:
            for name, selection in [
                ("all films", "resources=films"),
                ("a diary", "resources=viewings&referenced=films"),
            ]:
                loads = [
                    (each, [pull_of_ten(each, size.film_count, selection)])
                    for each, size in [(small, catalog), (large, tenfold)]
                ]
                usual, big = load.side_by_side(loads, connections=1)
                title = f"A pull of ten changes for {name} ({1000 / usual.rate:.2f} ms): at ten times the catalog"
                report.check(title, usual.rate / big.rate, at_most=2)
        push(small, report)
