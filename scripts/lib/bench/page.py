"""How long the web page takes to draw each view of the American films of Wikipedia, in Chromium.

Its user has a diary of 5,000 viewings, and has rated half of those films.
"""

import random
import shutil
import statistics
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from bench.catalog import Catalog
from bench.report import Report
from bench.searching import FILMS, imported
from bench.wrk import Load
from servers import Server, marquee, require

# Goes to an address, and answers with the milliseconds until the first frame after the view is complete.
VISIT = """address => new Promise(resolve => {
  const [main, start] = [document.querySelector("main"), performance.now()];
  const observer = new MutationObserver(() => {
    if (main.ariaBusy !== "false") return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  observer.observe(main, {attributeFilter: ["aria-busy"]});
  location.hash = address;
})"""


def milliseconds(page: Page, address: str) -> float:
    page.evaluate(VISIT, "#/nowhere")
    elapsed = float(page.evaluate(VISIT, address))
    require(not page.get_by_role("button", name="Try again").count(), f"{address} did not load")
    return elapsed


def keep_diary(server: Server) -> int:
    """Five years of viewings, and ratings, a watchlist and a list. Returns the list's id."""
    chance = random.Random(1)
    films = chance.sample(range(1, server.json("/v1/films/count")["total"]), 5500)
    days = [str(date(2022, 1, 1) + timedelta(chance.randrange(5 * 365))) for _ in range(5000)]
    viewings = [
        {"filmId": film, "watchedOn": day, "score": chance.randint(1, 10)}
        for film, day in zip(films, days, strict=False)
    ]
    records = [
        *[("viewings", viewing) for viewing in viewings],
        *[
            ("ratings", {"filmId": each["filmId"], "score": each["score"], "ratedOn": each["watchedOn"]})
            for each in viewings[::2]
        ],
        *[("watchlist", {"filmId": film}) for film in films[5000:]],
    ]
    operations = [{"method": "POST", "path": f"/v1/{resource}", "body": body} for resource, body in records]
    for start in range(0, len(operations), 1000):
        server.json("/v1/batch", "POST", {"operations": operations[start : start + 1000]})
    return int(server.json("/v1/lists", "POST", {"name": "Favourites", "films": films[:250]})["id"])


def measure(catalog: Catalog, load: Load, report: Report) -> None:
    chromium = shutil.which("chromium")
    if not FILMS.is_dir() or not chromium:
        print(f"page: skipped, as it needs the films in {FILMS} and chromium on the PATH", file=sys.stderr)
        return
    with (
        tempfile.TemporaryDirectory() as folder,
        marquee(
            shutil.copy(imported("wikipedia.db", *sorted(FILMS.glob("*.json"))), Path(folder, "copy.db"))
        ) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium) as browser,
    ):
        favourites = keep_diary(server)
        page = browser.new_page()
        # The films' posters are on other hosts, which the benchmark must not call.
        page.route(lambda url: not url.startswith(server.url), lambda route: route.abort())
        page.goto(server.url)
        page.wait_for_selector("main[aria-busy=false]")
        busiest = server.json("/v1/people?sort=-filmCount&limit=1")["data"][0]["id"]
        layouts = ["", "/table", "/stats", "/duplicates"]
        lists = [f"{resource}{layout}" for resource in ["films", "people"] for layout in layouts]
        views = [
            *lists,
            "films/stats?genres=Drama",
            "films/30000",
            f"people/{busiest}",
            *["", "diary", "watchlist", "ratings", "lists", f"lists/{favourites}", "my-year", "films?not-seen=true"],
            *["viewings/table", "my-account", "my-import", "users"],
            "history",
            "import",
            "schema",
            "api",
        ]
        times = {view: statistics.median(milliseconds(page, f"#/{view}") for _ in range(5)) for view in views}
    print(", ".join(f"#/{view} {time:.0f} ms" for view, time in times.items()), file=sys.stderr)
    slowest = max(views, key=times.__getitem__)
    report.check(f"The slowest of {len(views)} views of the web page (#/{slowest}), ms", times[slowest], at_most=500)
