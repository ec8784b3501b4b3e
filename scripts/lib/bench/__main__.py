"""Runs the benchmark, and prints its tables. Exits with 1 if a target is missed."""

import argparse
import os
from pathlib import Path

from bench import (
    cleaning,
    diaries,
    growth,
    household,
    importing,
    instructions,
    members,
    own_schema,
    page,
    peers,
    pictures,
    searching,
    similar,
    similar_cost,
    syncing,
)
from bench.catalog import Catalog
from bench.report import Report
from bench.wrk import Load
from servers import require

PARTS = {
    "peers": peers.compare,
    "household": household.measure,
    "instructions": instructions.count,
    "pressure": peers.under_pressure,
    "start": peers.start_up,
    "shapes": growth.shapes,
    "schema": own_schema.measure,
    "members": members.measure,
    "duplicates": cleaning.duplicates,
    "search": searching.beside_meilisearch,
    "letter": searching.one_letter,
    "stats": searching.average_by_decade,
    "similar": similar.beside_jellyfin,
    "similar-cost": similar_cost.measure,
    "page": page.measure,
    "undos": cleaning.undos,
    "cascades": growth.cascades,
    "import": importing.measure,
    "diaries": diaries.measure,
    "pictures": pictures.measure,
    "sync": syncing.measure,
    "batches": importing.beside_pocketbase,
    "export": growth.export,
    "scale": growth.scale,
}

parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)}; all unless given")
parser.add_argument("--seconds", type=int, default=4, help="the length of each of the three runs")
parser.add_argument("--chart", type=Path, default=Path(".build/bench/chart.svg"), help="where to draw the chart")
arguments = parser.parse_args()
require(set(arguments.parts) <= set(PARTS), f"the parts are {', '.join(PARTS)}")
require({0, 1} <= os.sched_getaffinity(0), "the benchmark needs cores 0 and 1")

report = Report()
for part in arguments.parts or PARTS:
    PARTS[part](Catalog(100_000), Load(arguments.seconds), report)
print(report.markdown())
if report.ratios:
    arguments.chart.write_text(report.chart())
raise SystemExit(1 if report.misses else 0)
