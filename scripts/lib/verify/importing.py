"""Scenarios for the web page, on a phone: a member brings their history from another service."""

import json
import re
from datetime import date, timedelta

from playwright.sync_api import FilePayload, Page, expect

from servers import Server, require
from verify.page import arrive, from_menu, link, region, rows, tap, touch
from verify.samples import letterboxd_export, zip_file

# Notes each text that stands beside a progress bar.
WATCH_PROGRESS = """() => {
  window.progressTexts = [];
  new MutationObserver(() => progressTexts.push(document.querySelector("progress")?.parentElement.textContent))
    .observe(document.body, {childList: true, subtree: true});
}"""
DROP = """(zone, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "ratings.csv"));
  zone.dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
}"""


def bring(page: Page, file: FilePayload) -> None:
    with page.expect_file_chooser() as chooser:
        touch(page.get_by_text("Choose a file"))
    chooser.value.set_files(file)


def letterboxd(page: Page, server: Server) -> None:
    missing, dialog = rows(region(page, "not found")), page.get_by_role("dialog")
    ann = arrive(page, server)
    films = [
        ("Shrek", 2001),
        ("Chicken Run", 2001),
        ("Sen to Chihiro", 2001),
        ("Sen to Chihiro", 2001),
        ("The Old Mill Road", 1951),
        ("Winter Orchard", 1972),
        ("Salt and Lanterns", 2011),
        ("Home Video", 1999),
    ]
    export = letterboxd_export([(title, year, f"2025-03-0{day}") for day, (title, year) in enumerate(films, 1)])
    touch(link(page, "Bring your Letterboxd history"))
    bring(page, export)
    expect(page.locator(".outcome").first).to_have_text("Added 1 viewing and 1 watchlist entry. It is all private.")
    expect(missing).to_have_count(6)
    touch(page.get_by_role("button", name="It is Chicken Run (2000)"))
    expect(missing).to_have_count(5)
    tap(page, "Find Sen to Chihiro (2001)")
    dialog.get_by_label("Title").fill("ratatouille")
    touch(dialog.get_by_role("option", name="Ratatouille 2007"))
    expect(region(page, "Your choices")).to_contain_text("Sen to Chihiro (2001) is Ratatouille (2007).")
    tap(page, "Undo Sen to Chihiro (2001)")
    tap(page, "Find Sen to Chihiro (2001)")
    dialog.get_by_label("Title").fill("spirited")
    touch(dialog.get_by_role("option", name="Spirited Away"))
    expect(missing).to_have_count(4)
    tap(page, "Look them all up")
    expect(missing.locator("strong")).to_have_text(["The Old Mill Road (1951)", "Home Video (1999)"])
    tap(page, "Find The Old Mill Road (1951)")
    touch(dialog.get_by_role("option", name="Look up"))
    touch(dialog.get_by_role("option", name="1950"))
    tap(page, "Leave out Home Video (1999)")
    expect(missing).to_have_count(0)
    touch(link(page, "See your diary"))
    wanted = [
        "Salt and Lanterns",
        "Winter Orchard",
        "The Old Mill Road",
        *["Spirited Away"] * 2,
        "Chicken Run",
        "Shrek",
    ]
    expect(page.locator(".title")).to_have_text(wanted)

    from_menu(page, "Bring your history")
    days = [str(date(2010, 1, 1) + timedelta(days)) for days in range(1900)]
    known = server.json("/v1/films?limit=20", headers=ann)["data"]
    page.evaluate(WATCH_PROGRESS)
    bring(page, letterboxd_export([(film["title"], film["releaseYear"], day) for film in known for day in days]))
    expect(page.locator(".outcome").first).to_contain_text("Added 38,000 viewings", timeout=120_000)
    texts = page.evaluate("progressTexts")
    require(any(re.search(r"\d of \d", text or "") for text in texts), f"the progress read {texts}")


def imdb_and_trakt(page: Page, server: Server) -> None:
    ann = arrive(page, server)
    from_menu(page, "Bring your history")
    ratings = (
        "Const,Your Rating,Date Rated,Title,URL,Title Type,IMDb Rating,Runtime (mins),Year\n"
        "tt0114709,9,2024-05-06,Toy Story,,Movie,8.3,81,1995\ntt9000003,7,2024-05-07,Vinterhagen,,Movie,7,90,1972\n"
    )
    page.locator(".drop").evaluate(DROP, ratings)
    tap(page, "Look them all up")
    expect(page.locator(".outcome").first).to_have_text("Added 2 ratings. It is all private.")

    show = {"title": "Hamnljus", "year": 2001, "ids": {"trakt": 1}}
    history = [
        {"watched_at": f"2024-06-0{number}T20:00:00.000Z", "action": "watch", "type": "episode", "show": show}
        | {"id": number, "episode": {"season": 1, "number": number, "ids": {"trakt": 10 + number}}}
        for number in [1, 2]
    ]
    bring(page, zip_file("trakt.zip", {"watched-history.json": json.dumps(history)}))
    tap(page, "Find Hamnljus (2001)")
    page.get_by_label("Title").fill("harbour")
    touch(page.get_by_role("option", name="Look up"))
    touch(page.get_by_role("option", name="Harbour Lights"))
    expect(page.locator(".outcome").first).to_have_text("Added 2 viewings. It is all private.")
    seen = [each["film"]["title"] for each in server.json("/v1/viewings?include=film", headers=ann)["data"]]
    require(seen == ["Low Tide", "The Pilot Boat"], f"the diary has {seen}")
