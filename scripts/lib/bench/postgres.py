"""The catalog in the PostgreSQL that scripts/postgres has started."""

import csv
import os
import sqlite3
import subprocess
from contextlib import closing

from bench.catalog import Catalog
from bench.wrk import SERVER_CORE
from servers import MARQUEE, require

TABLES = [
    "studios",
    "films",
    "characters",
    "film_characters",
    "counters",
    "studio_search",
    "film_search",
    "character_search",
]


def loaded(catalog: Catalog) -> str:
    """Its URL. Both engines have the same tables, and to copy them takes a tenth of the time of an import."""
    url = os.environ["MARQUEE_TEST_POSTGRES"]
    subprocess.run([MARQUEE, "migrate", "--db", url], check=True, stdout=subprocess.DEVNULL)
    psql = ["psql", "--quiet", url, "-c"]
    subprocess.run([*psql, f"TRUNCATE changes, {', '.join(TABLES)} CASCADE"], check=True, stderr=subprocess.DEVNULL)
    with closing(sqlite3.connect(catalog.database())) as source:
        for table in TABLES:
            rows = source.execute(f"SELECT {'rowid, document' if table.endswith('_search') else '*'} FROM {table}")
            command = f"COPY {table} ({', '.join(column[0] for column in rows.description)}) FROM STDIN CSV"
            with subprocess.Popen([*psql, command], stdin=subprocess.PIPE, encoding="utf-8") as copy:
                assert copy.stdin
                csv.writer(copy.stdin).writerows(rows)
            require(copy.returncode == 0, f"{table} could not be copied")
    subprocess.run([*psql, "VACUUM ANALYZE"], check=True)
    # It shares the server's one core.
    subprocess.run(["taskset", "-c", SERVER_CORE, *os.environ["MARQUEE_TEST_PG_CTL"].split(), "restart"], check=True)
    return url
