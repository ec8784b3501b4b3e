"""The web page, in Chromium. Each scenario gets a server with the example catalog, and the stand-in for TMDB."""

import os
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import Browser, Page, expect, sync_playwright

from servers import Server, marquee, require, tmdb_stand_in
from verify import accounts, browsing, curating, every_view, film_life, importing, safeguards, slips, staff
from verify.page import KEY
from verify.samples import TMDB_ANSWERS


@dataclass
class Scenario:
    play: Callable[[Page, Server], None]
    # With --trust-local the page starts on the films, as the owner. Otherwise the scenario finds its own way in.
    access: tuple[str, ...] = ("--trust-local",)
    is_on_phone: bool = False
    # Chromium logs every 4xx answer as an error, so a scenario names those that it provokes on purpose.
    provoked: tuple[str, ...] = ()
    # These are logged only if the change feed is open, or makes the page read, at just that moment.
    possible: tuple[str, ...] = ()


def on_phone(play: Callable[[Page, Server], None], *provoked: str, possible: tuple[str, ...] = ()) -> Scenario:
    return Scenario(play, access=(), is_on_phone=True, provoked=provoked, possible=possible)


CUT_FEED = ("Failed to load resource: net::ERR_INCOMPLETE_CHUNKED_ENCODING",)
SCENARIOS = [
    *map(Scenario, [browsing.browse, browsing.edit, browsing.film_and_person, browsing.statistics]),
    *map(Scenario, [browsing.import_file, browsing.live_markup, browsing.live_focus, browsing.reference]),
    *[Scenario(play, possible=("404",)) for play in [browsing.delete, browsing.move_films, browsing.own_parts]],
    Scenario(browsing.refusals, provoked=("422", "412")),
    Scenario(browsing.private, access=(), provoked=("401",)),
    Scenario(browsing.link_with_key, access=()),
    *map(Scenario, [curating.a_days_work, curating.keyboard_only, curating.many_at_once]),
    *map(Scenario, [curating.change_schema, curating.history_in_words]),
    *map(Scenario, [staff.refresh, staff.split, staff.synonyms, staff.doubtful_rows, staff.users, staff.visibility]),
    Scenario(staff.poster, is_on_phone=True),
    Scenario(staff.delete_rated_film, provoked=("409",), possible=("404",)),
    *map(Scenario, [safeguards.other_parent, safeguards.typo_in_cell, safeguards.unlabelled, safeguards.one_history]),
    *map(Scenario, [safeguards.all_that_match, safeguards.averages, safeguards.filter_builder, safeguards.dates]),
    Scenario(safeguards.visitor, access=("--public",)),
    Scenario(safeguards.changed_schema, access=("--public",), provoked=("422",)),
    *map(on_phone, [film_life.first_evening, film_life.look_up, film_life.sharing, film_life.series]),
    *map(on_phone, [film_life.diary, film_life.lists, film_life.wall, film_life.year, film_life.markup]),
    Scenario(film_life.keyboard_only, access=()),
    *map(on_phone, [importing.letterboxd, importing.imdb_and_trakt, accounts.home_screen]),
    *map(on_phone, [slips.double_taps, slips.drafts, slips.private_scores, slips.watchlist_note]),
    on_phone(slips.wrong_file, "422"),
    on_phone(accounts.next_member, "401"),
    on_phone(accounts.own_account, "401", "403", possible=CUT_FEED),
    on_phone(accounts.ended_session, "401", possible=CUT_FEED),
    *map(on_phone, [every_view.of_member, every_view.of_admin]),
]
ONLY_IN_FULL = [Scenario(every_view.of_member, access=()), Scenario(every_view.of_admin, access=())]


def play(browser: Browser, scenario: Scenario, tmdb: Server) -> None:
    errors: list[str] = []
    is_phone = scenario.is_on_phone
    with (
        marquee(":memory:", "--example", access=scenario.access, key=KEY, tmdb=tmdb) as server,
        browser.new_context(
            viewport={"width": 375, "height": 740} if is_phone else {"width": 1280, "height": 800},
            has_touch=is_phone,
            is_mobile=is_phone,
            # Here the day differs from UTC's for half of the time.
            timezone_id="Pacific/Auckland",
        ) as context,
    ):
        page = context.new_page()
        page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
        page.on("pageerror", lambda error: errors.append(error.message))
        if scenario.access:
            page.goto(f"{server.url}/#/films")
            page.wait_for_selector("main[aria-busy=false]")
        scenario.play(page, server)
    found = {re.sub(r"Failed to load resource: .* status of (\d+).*", r"\1", error) for error in errors}
    require(found - set(scenario.possible) == set(scenario.provoked), f"{scenario.play.__name__} logged {errors}")


def run(is_brief: bool) -> str:
    expect.set_options(timeout=20_000)
    wanted = os.environ.get("MARQUEE_TEST_SCENARIOS", "")
    scenarios = [
        each
        for each in SCENARIOS + ([] if is_brief else ONLY_IN_FULL)
        if re.search(wanted, f"{each.play.__module__}.{each.play.__name__}")
    ]
    require(scenarios, f"no scenario matches {wanted}")
    with (
        tmdb_stand_in(TMDB_ANSWERS) as tmdb,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        for scenario in scenarios:
            play(browser, scenario, tmdb)
    return f"{len(scenarios)} scenarios, with no console errors but the refusals that they provoke"
