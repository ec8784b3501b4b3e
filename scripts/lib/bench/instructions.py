"""Counts the instructions of each read with callgrind. Unlike a rate, the count does not drift with the machine."""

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

# The most instructions that a request may take, and how many requests the count is the mean of.
TARGETS = {
    "A film by id": (28_000, 2000),
    "20 films up to a year, newest first": (450_000, 300),
    "20 films of a studio, with studio and characters": (2_100_000, 100),
}


def send_all(server: Server, paths: list[str]) -> None:
    connection = server.connect()
    for path in paths:
        # Only a Host header is sent, as wrk does.
        connection.putrequest("GET", path, skip_accept_encoding=True)
        connection.endheaders()
        response = connection.getresponse()
        response.read()
        require(response.status == 200, f"{path} gave {response.status}")
    connection.close()


def count(catalog: Catalog, load: Load, report: Report) -> None:
    """Leaves each profile in .build/bench, for callgrind_annotate."""
    with tempfile.TemporaryDirectory() as folder:
        callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={folder}/profile"]
        with marquee(copy_of(catalog), cores=SERVER_CORE, launcher=callgrind) as server:

            def control(option: str) -> None:
                subprocess.run(["callgrind_control", option, str(server.process.pid)], check=True, capture_output=True)

            asked = [query for query in queries(catalog) if query.name in TARGETS]
            for number, query in enumerate(asked, start=1):
                target, size = TARGETS[query.name]
                paths = [query.marquee(value) for value in random.Random(2).choices(query.values, k=size + 50)]
                send_all(server, paths[:50])
                control("--zero")
                send_all(server, paths[50:])
                control("--dump")
                profile = Path(folder, f"profile.{number}").read_text()
                (FOLDER / f"callgrind.{number}").write_text(profile)
                total = int(re.findall(r"^totals: (\d+)", profile, re.MULTILINE)[0])
                report.check(f"{query.name}: instructions", total / size, at_most=target)
