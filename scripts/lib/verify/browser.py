"""The web page, in Chromium. Each scenario gets a server with the example catalog."""

import re
import shutil
from collections.abc import Callable

from playwright.sync_api import Browser, Page, expect, sync_playwright

from servers import Server, marquee, require
from verify import accounts, browsing, curating
from verify.page import KEY

SCENARIOS = [
    *[browsing.browse, browsing.edit, browsing.refusals, browsing.delete, browsing.move_films],
    *[browsing.film_and_person, browsing.statistics, browsing.import_file, browsing.live_markup, browsing.own_parts],
    *[browsing.live_focus, browsing.reference, browsing.private, browsing.link_with_key],
    *[curating.a_days_work, curating.keyboard_only, curating.many_at_once, curating.change_schema],
    *[curating.history_in_words, accounts.invitation, accounts.delete_rated_film],
]
# Chromium logs every 4xx answer as an error, so these are the statuses that a scenario provokes on purpose.
PROVOKED: dict[Callable[[Page, Server], None], set[str]] = {
    browsing.refusals: {"422", "412"},
    browsing.private: {"401"},
    accounts.invitation: {"401"},
    accounts.delete_rated_film: {"409"},
}
NEEDING_KEY = [browsing.private, browsing.link_with_key, accounts.invitation]


def play(browser: Browser, scenario: Callable[[Page, Server], None]) -> None:
    errors: list[str] = []
    access, key = ([], KEY) if scenario in NEEDING_KEY else (["--trust-local"], "")
    with marquee(":memory:", "--example", access=access, key=key) as server, browser.new_page() as page:
        page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(f"{server.url}/#key={KEY}" if scenario is browsing.link_with_key else server.url)
        scenario(page, server)
    found = {re.sub(r"Failed to load resource: .* status of (\d+).*", r"\1", error) for error in errors}
    if scenario is accounts.invitation:
        # The server cuts the change feed of a session that ends, if the feed is open by then.
        found.discard("Failed to load resource: net::ERR_INCOMPLETE_CHUNKED_ENCODING")
    if scenario in [browsing.delete, browsing.move_films, accounts.delete_rated_film]:
        # The feed may make the page read a record again just as the page itself deletes it.
        found.discard("404")
    require(found == PROVOKED.get(scenario, set()), f"{scenario.__name__} logged {errors}")


def run(is_brief: bool) -> str:
    expect.set_options(timeout=20_000)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        for scenario in SCENARIOS:
            play(browser, scenario)
    return f"{len(SCENARIOS)} scenarios, with no console errors"
