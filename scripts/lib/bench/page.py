"""How long the web page takes to draw each view of the American films of Wikipedia, in Chromium."""

import shutil
import statistics
import sys

from playwright.sync_api import Page, sync_playwright

from bench.catalog import Catalog
from bench.report import Report
from bench.searching import FILMS, imported
from bench.wrk import Load
from servers import marquee, require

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


def measure(catalog: Catalog, load: Load, report: Report) -> None:
    chromium = shutil.which("chromium")
    if not FILMS.is_dir() or not chromium:
        print(f"page: skipped, as it needs the films in {FILMS} and chromium on the PATH", file=sys.stderr)
        return
    with (
        marquee(imported("wikipedia.db", *sorted(FILMS.glob("*.json")))) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium) as browser,
    ):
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
            "history",
            "import",
            "schema",
            "api",
        ]
        times = {view: statistics.median(milliseconds(page, f"#/{view}") for _ in range(5)) for view in views}
    slowest = max(views, key=times.__getitem__)
    report.check(f"The slowest of {len(views)} views of the web page (#/{slowest}), ms", times[slowest], at_most=500)
