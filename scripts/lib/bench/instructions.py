"""Counts the instructions of each request with callgrind. Unlike a rate, the count does not drift with the machine."""

import math
import random
import re
import subprocess
import tempfile
from pathlib import Path

from bench.catalog import FOLDER, Catalog
from bench.peers import copy_of
from bench.queries import queries
from bench.report import Report
from bench.wrk import SERVER_CORE, Load
from servers import Server, marquee, require

# The most instructions that a request may take. The other requests are counted, and have no target.
TARGETS = {
    "A film by id": 28_000,
    "20 films up to a year, newest first": 450_000,
    "20 films of a studio, with studio and characters": 2_100_000,
}
# Each count is the mean of this many requests.
SAMPLE_SIZE = 300


def send_all(server: Server, requests: list[str]) -> None:
    connection = server.connect()
    for request in requests:
        path, _, body = request.partition("\t")
        # Only the headers that wrk sends are sent.
        connection.putrequest("POST" if body else "GET", path, skip_accept_encoding=True)
        if body:
            connection.putheader("Content-Length", str(len(body)))
        connection.endheaders(body.encode())
        response = connection.getresponse()
        response.read()
        require(response.status in (200, 201), f"{path} gave {response.status}")
    connection.close()


def count(catalog: Catalog, load: Load, report: Report) -> None:
    """Leaves each profile in .build/bench, for callgrind_annotate."""
    with tempfile.TemporaryDirectory() as folder:
        callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={folder}/profile"]
        with marquee(copy_of(catalog), cores=SERVER_CORE, launcher=callgrind) as server:

            def control(option: str) -> None:
                subprocess.run(["callgrind_control", option, str(server.process.pid)], check=True, capture_output=True)

            for number, query in enumerate(queries(catalog), start=1):
                paths = [query.marquee(value) for value in random.Random(2).choices(query.values, k=SAMPLE_SIZE + 50)]
                send_all(server, paths[:50])
                control("--zero")
                send_all(server, paths[50:])
                control("--dump")
                profile = Path(folder, f"profile.{number}").read_text()
                (FOLDER / f"callgrind.{number}").write_text(profile)
                total = int(re.findall(r"^totals: (\d+)", profile, re.MULTILINE)[0])
                report.check(
                    f"{query.name}: instructions", total / SAMPLE_SIZE, at_most=TARGETS.get(query.name, math.inf)
                )
