"""Runs wrk against loopback."""

import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from servers import Server, require, wait_until

SERVER_CORE = "0"
CLIENT_CORE = "1"
NO_CACHE: tuple[str, ...] = ("Cache-Control: no-cache",)
GZIP: tuple[str, ...] = ("Accept-Encoding: gzip, deflate, br",)


@dataclass
class Result:
    rate: float
    median: float
    p99: float

    @staticmethod
    def median_of(runs: Sequence["Result"]) -> "Result":
        return Result(*(statistics.median(getattr(run, name) for run in runs) for name in ("rate", "median", "p99")))


@dataclass
class Load:
    seconds: int

    def side_by_side(
        self,
        loads: Sequence[tuple[Server, Sequence[str]]],
        connections: int = 32,
        headers: Sequence[Sequence[str]] = (),
    ) -> list[Result]:
        """The median of three runs each, after a second to warm up. They take turns, as a machine's speed drifts.

        `headers` has those of each load. Without it they all bypass the cache.
        """
        rounds = [
            [
                self.run(server, requests, connections, self.seconds if seed else 1, seed, headers=each)
                for (server, requests), each in zip(loads, headers or [NO_CACHE] * len(loads), strict=True)
            ]
            for seed in range(4)
        ]
        return [Result.median_of(runs) for runs in zip(*rounds[1:], strict=True)]

    def run(
        self,
        server: Server,
        requests: Sequence[str],
        connections: int,
        seconds: int,
        seed: int = 0,
        waits: bool = True,
        headers: Sequence[str] = NO_CACHE,
    ) -> Result:
        with tempfile.NamedTemporaryFile("w") as file:
            file.write("\n".join(requests))
            file.flush()
            options = [
                "-t1",
                f"-c{connections}",
                f"-d{seconds}s",
                "--timeout",
                "60s",
                *(f"-H{header}" for header in headers),
                "-s",
                str(Path(__file__).with_name("load.lua")),
            ]
            output = subprocess.check_output(
                ["taskset", "-c", CLIENT_CORE, "wrk", *options, server.url, "--", file.name, str(seed)]
            )
        outcome = json.loads(output.splitlines()[-1])
        require(outcome.pop("errors") == 0, f"not every answer to {requests[0][:80]} was a 2xx")
        wait_until(lambda: not waits or is_idle(server), "the server to finish what wrk left")
        return Result(**outcome)


def is_idle(server: Server) -> bool:
    def ticks() -> int:
        return sum(map(int, Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]))

    before = ticks()
    time.sleep(0.1)
    return ticks() - before < 3
