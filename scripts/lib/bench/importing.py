"""How long a large import takes, with both cores."""

import os
import subprocess
import time
from pathlib import Path

from bench import pocketbase
from bench.catalog import Catalog, fresh
from bench.peers import pocketbase_copy
from bench.report import Report
from bench.wrk import Load
from servers import MARQUEE, memory, require


def timed(command: list[str | Path]) -> tuple[float, float]:
    """Its seconds, and its peak memory in MB."""
    start, peak = time.monotonic(), 0.0
    program = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    # Waiting without reaping leaves the last reading in /proc until it is known to be the last.
    while os.waitid(os.P_PID, program.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None:
        peak = max(peak, memory(program.pid, "VmHWM"))
        time.sleep(0.01)
    require(program.wait() == 0, f"{command[0]} failed")
    return time.monotonic() - start, peak


def imported(source: Catalog) -> tuple[float, float]:
    return timed([MARQUEE, "import", "--db", fresh("import.db"), source.file()])


def into_postgres(catalog: Catalog, url: str) -> float:
    psql = ["psql", "--quiet", url, "-c"]
    subprocess.run([*psql, "CREATE SCHEMA importing"], check=True)
    seconds, _ = timed([MARQUEE, "import", "--db", f"{url}?options=-csearch_path%3Dimporting", catalog.file()])
    subprocess.run([*psql, "DROP SCHEMA importing CASCADE"], check=True, stderr=subprocess.DEVNULL)
    return seconds


def measure(catalog: Catalog, load: Load, report: Report) -> None:
    def copied() -> float:
        return timed(["sqlite3", fresh("import.db"), f".import --csv '{catalog.file()}' rows"])[0]

    # The shell runs before and after, because the machine's speed drifts.
    before, (whole, peak), after = copied(), imported(catalog), copied()
    shell, (tenth, _) = (before + after) / 2, imported(Catalog(catalog.film_count // 10))
    report.check(f"Import of 1,000,000 rows ({whole:.1f} s), over sqlite3's ({shell:.1f} s)", whole / shell, at_most=10)
    report.check("That import, over one of 100,000 rows", whole / tenth, at_most=12)
    report.check("Peak memory of that import, MB", peak, at_most=200)
    if url := os.environ.get("MARQUEE_TEST_POSTGRES"):
        seconds = into_postgres(catalog, url)
        report.check(f"The same into PostgreSQL ({seconds:.1f} s), over SQLite", seconds / whole, at_most=2.5)


def beside_pocketbase(catalog: Catalog, load: Load, report: Report) -> None:
    rate = catalog.film_count * 10 / imported(catalog)[0]
    theirs = pocketbase.batch_links_per_second(pocketbase_copy(catalog), catalog)
    report.check(
        f"Import, {rate:,.0f} links a second, over PocketBase's batches ({theirs:,.0f})", rate / theirs, at_least=7
    )
