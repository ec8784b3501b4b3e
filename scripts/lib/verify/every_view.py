"""Opens every view and form of the web page. None may scroll sideways, or have a serious fault of accessibility.

With MARQUEE_TEST_SCREENSHOTS set to a folder, it saves a picture of each there.
"""

import os
import re
from importlib.resources import files

from playwright.sync_api import Page, expect

from servers import Server, require
from verify.page import ADMIN, DOUBLE_TAP_MILLISECONDS, KEY, arrive, new_member, press
from verify.samples import letterboxd_export, text_file

AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text()
SERIOUS_FAULTS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .filter(({impact}) => ["serious", "critical"].includes(impact))
  .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
# The page, and whatever in it has a scroll bar of its own.
SIDEWAYS = """width => [...document.querySelectorAll("*")].filter(each =>
  each === document.documentElement ? each.scrollWidth > width
    : /auto|scroll/.test(getComputedStyle(each).overflowX) && each.scrollWidth > each.clientWidth + 1
      && !each.matches("input, textarea")
).map(each => `${each.localName}.${each.className}`)"""
LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitänswitwenrente" * 2


class Tour:
    def __init__(self, page: Page, server: Server, who: str) -> None:
        self.page = page
        self.server = server
        self.who = who
        self.faults: list[str] = []

    def check(self, name: str) -> None:
        page, width = self.page, (self.page.viewport_size or {"width": 0})["width"]
        expect(page.locator("main[aria-busy=true]:visible")).to_have_count(0)
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        faults = [f"{each} scrolls sideways" for each in page.evaluate(SIDEWAYS, width)]
        if self.who == "member" and re.search("resource|changeset", page.inner_text("body"), re.IGNORECASE):
            faults.append("it speaks of the API")
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            faults += [f"{scheme} {each}" for each in page.evaluate(SERIOUS_FAULTS)]
            if folder := os.environ.get("MARQUEE_TEST_SCREENSHOTS"):
                file = f"{folder}/{width}-{scheme}-{self.who}-{re.sub(r'[^A-Za-z0-9]+', '_', name)}.png"
                page.screenshot(path=file)
        page.evaluate("document.getElementById('toasts').replaceChildren()")
        self.faults += [f"{name}, at {width} pixels: {fault}" for fault in faults]

    def go(self, address: str) -> None:
        self.page.evaluate(
            "address => { document.querySelector('main').ariaBusy = 'true'; location.hash = address }", f"#/{address}"
        )
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")
        expect(self.page.get_by_text(re.compile("That did not load|No such page|not open to you"))).to_have_count(0)

    def visit(self, address: str, *forms: str) -> None:
        """Each form is the name of the button that opens it."""
        self.go(address)
        self.check(address or "home")
        for form in forms:
            self.form(form)

    def form(self, name: str, menu: str = "") -> None:
        self.page.wait_for_timeout(DOUBLE_TAP_MILLISECONDS)
        if menu:
            self.page.locator("main").get_by_text(menu, exact=True).click()
        self.page.get_by_role("button", name=name, exact=True).first.click()
        expect(self.page.get_by_role("dialog")).to_be_visible()
        self.check(f"form {name}")
        self.page.keyboard.press("Escape")

    def menu(self) -> None:
        self.page.get_by_text("Menu", exact=True).click()
        self.check("menu")
        self.page.keyboard.press("Escape")

    def finish(self) -> None:
        require(not self.faults, "\n".join(self.faults))


def live_a_little(server: Server, member: dict[str, str], shared: bool) -> None:
    review = "Funnier than I remembered, and the last ten minutes still work on everybody in the room."
    for film, day, score in [(8, "2026-12-24", 9), (16, "2026-12-12", 10), (21, "2026-12-05", 7), (1, "2026-03-01", 8)]:
        about = {"filmId": film, "score": score, "shared": shared and film in (8, 16)}
        server.json("/v1/ratings", "POST", {**about, "ratedOn": day, "liked": score > 8, "review": review}, member)
        note = {"note": LONG_WORD, "tags": ["cinema", LONG_WORD]} if film == 21 else {"shared": False}
        server.json("/v1/viewings", "POST", {**about, "watchedOn": day, **note}, member)
    for film in [10, 13, 19, 20]:
        server.json("/v1/watchlist", "POST", {"filmId": film}, member)
    server.json("/v1/lists", "POST", {"name": "Rainy Sundays", "films": [14, 20, 10, 3], "shared": shared}, member)


def of_member(page: Page, server: Server) -> None:
    tour = Tour(page, server, "member")
    page.goto(f"{server.url}/#invitation=mqi_unused")
    expect(page.get_by_label("New password")).to_be_visible()
    tour.check("invitation")
    page.goto("about:blank")
    ann = arrive(page, server)
    tour.check("first home")
    for address in ["diary", "watchlist", "lists", "my-year"]:
        tour.go(address)
        tour.check(f"empty {address}")
    live_a_little(server, ann, shared=False)
    live_a_little(server, new_member(server, "bob"), shared=True)
    series = server.json("/v1/lookup", "POST", {"tmdbSeriesId": 9100}, ann)["id"]
    server.json("/v1/viewings", "POST", {"filmId": series + 1, "watchedOn": "2026-12-20"}, ann)
    tour.visit("")
    tour.menu()
    page.get_by_role("combobox").fill("toy")
    expect(page.get_by_role("option", name="Look up")).to_be_visible()
    tour.check("search")
    page.keyboard.press("Escape")
    tour.visit("films", "Random pick")
    tour.visit("films/8", "Edit your review", "Log another day", "Add to a list", "Private")
    tour.visit("diary", "Log a film")
    tour.visit("watchlist", "Note on Ratatouille")
    tour.visit("lists", "New list")
    tour.visit("lists/1", "Edit the place and note of Ratatouille")
    tour.visit("my-account", "Change your password", "Delete your account")
    for address in [
        f"films/{series}",
        f"films/{series + 1}",
        "lists/2",
        "ratings",
        "my-year",
        "people",
        "people/1",
        "my-import",
    ]:
        tour.visit(address)
    export = letterboxd_export([("Chicken Run", 2001, "2025-01-01"), (LONG_WORD, 1999, "2025-01-02")])
    page.locator("input[type=file]").set_input_files(export)
    expect(page.get_by_role("button", name="Look them all up")).to_be_visible()
    tour.check("unmatched")
    tour.finish()


def of_admin(page: Page, server: Server) -> None:
    tour = Tour(page, server, "admin")
    films = {"to": "films", "kind": "manyToMany", "link": {"note": {"kind": "text"}}}
    own = {
        f"{name}s": {"singular": name, "relationships": {"films": films | {"inverse": f"{name}s"}}}
        for name in ["festival", "screening", "award", "borrower", "projector", "distributor", "restoration", "poster"]
    }
    server.json("/v1/schema", "PATCH", {"resources": own}, ADMIN)
    server.json("/v1/films", "POST", {"title": "Toy Story II", "releaseYear": 2000}, ADMIN)
    film = server.json("/v1/lookup", "POST", {"tmdbId": 9001}, ADMIN)["id"]
    server.json(f"/v1/films/{film}", "PATCH", {"tagline": "Mine"}, ADMIN)
    new_member(server, "ann")
    page.goto(f"{server.url}/#key={KEY}")
    expect(page.get_by_role("heading", name="Hello, owner")).to_be_visible()
    tour.menu()
    tour.visit("films?genres=Comedy", "New film")
    if page.get_by_text("Filters", exact=True).is_visible():
        page.get_by_text("Filters", exact=True).click()
        tour.check("filters")
    for form in ["Add a filter", "Join synonyms"]:
        tour.form(form)
    tour.go("films/table?studio.name=Pixar")
    page.get_by_label("Select this page").check()
    tour.check("films/table")
    for form in ["Edit", "Merge"]:
        tour.form(form)
    tour.visit(f"films/{film}", "Add to cast", "Delete")
    for form in ["Change the poster", "Refresh from TMDB", "Split in two"]:
        tour.form(form, menu="More")
    tour.visit("users", "Invite somebody", "New invitation for ann")
    tour.visit("schema?resource=awards", "Add a resource", "Add a field", "Add a relationship")
    for address in [
        "films/stats",
        "films/duplicates",
        "viewings",
        "viewings/2",
        "studios/3",
        "history",
        f"history?resource=films&id={film}",
    ]:
        tour.visit(address)
    tour.visit("import")
    page.locator("input[type=file]").set_input_files(
        text_file("a.csv", "Film;Year;Shelf\nShrek II;2005;B2\nFaust;x;A1\n")
    )
    expect(page.get_by_text("Nothing is stored yet.")).to_be_visible()
    tour.check("import rehearsed")
    tour.visit("api?operation=listFilms")
    press(page, "Send")
    expect(page.locator("pre")).to_be_visible()
    tour.check("api answered")
    tour.finish()
