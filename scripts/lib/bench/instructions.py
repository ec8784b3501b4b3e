"""Counts the instructions of each request with callgrind. Unlike a rate, the count does not drift with the machine."""

import random
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bench.catalog import FOLDER, Catalog
from bench.peers import copy_of
from bench.queries import queries
from bench.report import Report
from bench.wrk import SERVER_CORE, Load
from servers import Server, marquee, require

# Each count is the mean of this many requests.
SAMPLE_SIZE = 300


def send_all(server: Server, requests: list[str]) -> None:
    """Each request is written as for load.lua."""
    connection = server.connect()
    for request in requests:
        target, _, body = request.partition("\t")
        token, _, path = target.rpartition(" ")
        # Only the headers that wrk sends are sent.
        connection.putrequest("POST" if body else "GET", path, skip_accept_encoding=True)
        if token:
            connection.putheader("Authorization", f"Bearer {token}")
        if body:
            connection.putheader("Content-Length", str(len(body)))
        connection.endheaders(body.encode())
        response = connection.getresponse()
        response.read()
        require(response.status in (200, 201), f"{path} gave {response.status}")
    connection.close()


@dataclass
class InstructionCounter:
    """A server that runs under callgrind, and the folder into which callgrind dumps its profiles."""

    server: Server
    folder: Path
    dump_count: int = 0

    def mean(self, requests: list[str], name: str) -> float:
        """Counts the last SAMPLE_SIZE requests; the earlier ones warm the server up.

        Leaves the profile in .build/bench/callgrind.NAME, for callgrind_annotate.
        """
        send_all(self.server, requests[:-SAMPLE_SIZE])
        self.control("--zero")
        send_all(self.server, requests[-SAMPLE_SIZE:])
        self.control("--dump")
        self.dump_count += 1
        profile = (self.folder / f"profile.{self.dump_count}").read_text()
        (FOLDER / f"callgrind.{name}").write_text(profile)
        return int(re.findall(r"^totals: (\d+)", profile, re.MULTILINE)[0]) / SAMPLE_SIZE

    def control(self, option: str) -> None:
        subprocess.run(["callgrind_control", option, str(self.server.process.pid)], check=True, capture_output=True)


@contextmanager
def counting(database: Path, key: str = "", access: Sequence[str] = ("--trust-local",)) -> Iterator[InstructionCounter]:
    with tempfile.TemporaryDirectory() as folder:
        callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={folder}/profile"]
        with marquee(database, cores=SERVER_CORE, key=key, access=access, launcher=callgrind) as server:
            yield InstructionCounter(server, Path(folder))


def count(catalog: Catalog, load: Load, report: Report) -> None:
    with counting(copy_of(catalog)) as counter:
        for number, query in enumerate(queries(catalog), start=1):
            paths = [query.marquee(value) for value in random.Random(2).choices(query.values, k=SAMPLE_SIZE + 50)]
            mean = counter.mean(paths, str(number))
            report.check(f"{query.name}: instructions", mean)
