"""Scenarios for the web page: it guesses nothing, shows what is meant, and offers only what the caller may do."""

import re

from playwright.sync_api import Page, expect

from servers import Server, require
from verify.page import ADMIN, cell, confirmation, heading, link, new_member, press, sign_in, titles


def other_parent(page: Page, server: Server) -> None:
    question = page.get_by_role("dialog", name="Move Shrek?")
    page.goto(f"{server.url}/#/studios/3")
    press(page, "Add to films")
    page.keyboard.type("shrek\n")
    expect(question).to_contain_text("Adding it to Aardman Animations takes it from DreamWorks Animation.")
    require(server.json("/v1/films/21")["studioId"] == 4, "the film moved before the answer")
    press(question, "Move it")
    expect(titles(page)).to_have_count(4)
    press(page, "Add to films")
    page.keyboard.type("Shrek 2")
    page.get_by_role("option", name="Create the film “Shrek 2”").click()
    expect(titles(page)).to_have_count(5)
    require(server.json("/v1/films/22")["studioId"] == 4, "creating a film took its namesake")


def typo_in_cell(page: Page, server: Server) -> None:
    page.goto(f"{server.url}/#/films/table")
    cell(page, 21, "studio").click()
    page.keyboard.type("Pixra\n")
    expect(confirmation(page)).to_contain_text("No studio is called “Pixra”.")
    require(server.json("/v1/studios/count")["total"] == 4, "a typo created a studio")
    press(confirmation(page), "Create the studio “Pixra”")
    expect(cell(page, 21, "studio")).to_have_text("Pixra")
    require(server.json("/v1/studios/count")["total"] == 5, "the studio was not created")
    page.goto(f"{server.url}/#/films/1")
    press(page, "Add to cast")
    page.keyboard.type("Tmo Hnaks\n")
    expect(page.get_by_role("option")).to_have_text(["Create the person “Tmo Hnaks”"])
    page.keyboard.press("Enter")
    press(page, "Cancel")
    require(server.json("/v1/people/count?name=Tmo+Hnaks")["total"] == 0, "a typo created a person")


def unlabelled(page: Page, server: Server) -> None:
    film = {"to": "films", "kind": "manyToOne", "inverse": "loans"}
    loans = {"singular": "loan", "fields": {"lentOn": {"kind": "date"}}, "relationships": {"film": film}}
    server.json("/v1/schema", "PATCH", {"resources": {"loans": loans}})
    server.json("/v1/loans", "POST", {"filmId": 21, "lentOn": "2026-12-24"})
    for address in ["loans", "films/21", "loans/1", "history?resource=loans&id=1"]:
        page.goto(f"{server.url}/#/{address}")
        page.reload()
        expect(page.locator("main")).to_contain_text("Loan of Shrek, 24 Dec 2026")
    page.goto(f"{server.url}/#/viewings/table")
    expect(page.get_by_label("Select Viewing of Shrek, 10 Jan 2026")).to_be_visible()


def one_history(page: Page, server: Server) -> None:
    server.json("/v1/import", "POST", b"title,year,tagline\nShrek,2001,Ogres\nUp,2009,Balloons\nFaust,1926,Deals\n")
    page.goto(f"{server.url}/#/films/21")
    link(page, "Its history").click()
    latest = page.locator(".history > li").first
    expect(latest.locator("tbody tr")).to_have_text(["TaglineOgres"])
    expect(latest).not_to_contain_text(re.compile("Faust|Balloons"))


def all_that_match(page: Page, server: Server) -> None:
    dialog, selection = page.get_by_role("dialog"), page.locator(".selection")
    rows = "".join(f"Reel {number},1920,Silent|Short\n" for number in range(120))
    server.json("/v1/import", "POST", f"title,year,genres\n{rows}".encode())
    page.goto(f"{server.url}/#/films/table?releaseYear=1920")
    page.get_by_label("Select this page").check()
    press(selection, "Select all 120 that match")
    for how, genre in [("add", "Old"), ("remove", "Short")]:
        press(selection, "Edit")
        dialog.get_by_label("Field").select_option("genres")
        dialog.get_by_label("What to do").select_option(how)
        dialog.get_by_role("textbox").fill(genre)
        press(dialog, "Save")
        expect(dialog).to_have_count(0)
    groups = server.json("/v1/films/count?releaseYear=1920&by=genres")["groups"]
    require({each["value"]: each["count"] for each in groups} == {"Old": 120, "Silent": 120}, f"the genres: {groups}")
    require(server.json("/v1/films/count?genres=Old")["total"] == 120, "the edit went beyond the filter")
    press(selection, "Delete")
    expect(dialog).to_contain_text("This removes 120 films.")
    press(dialog, "Delete")
    expect(page.locator(".total")).to_have_text("0 films")
    require(server.json("/v1/films/count")["total"] == 23, "the delete went beyond the filter")


def averages(page: Page, server: Server) -> None:
    names = ["movieId", "shelfNumber", "barcode", "paid", "discs"]
    fields = {name: {"kind": "integer"} for name in names} | {"serial": {"kind": "integer", "unique": True}}
    server.json("/v1/schema", "PATCH", {"resources": {"copies": {"singular": "copy", "fields": fields}}})
    server.json("/v1/copies", "POST", dict.fromkeys(fields, 2))
    page.goto(f"{server.url}/#/copies/stats")
    expect(page.locator(".figures dt")).to_have_text(["Copies", "Average paid", "Average discs"])


def filter_builder(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    for film, day in [(1, "1995-11-22"), (2, "1999-11-24")]:
        server.json(f"/v1/films/{film}", "PATCH", {"releaseDate": day})
    press(page, "Add a filter")
    dialog.get_by_label("Field").select_option(label="Cast")
    dialog.get_by_label("Value").fill("Tom Hanks")
    press(dialog, "Another condition")
    dialog.get_by_label("Field").last.select_option(label="Release date")
    dialog.get_by_label("Test").last.select_option(label="is before")
    expect(dialog.get_by_label("Value").last).to_have_attribute("type", "date")
    dialog.get_by_label("Value").last.fill("1999-11-24")
    expression = 'cast.any(name = "Tom Hanks") and releaseDate < "1999-11-24"'
    expect(dialog.get_by_label("The filter")).to_have_value(expression)
    press(dialog, "Apply")
    expect(titles(page)).to_have_text(["Toy Story"])
    link(page, f"Remove the filter {expression}").click()
    expect(titles(page)).to_have_count(23)


def dates(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    server.json("/v1/schema", "PATCH", {"resources": {"films": {"fields": {"shownAt": {"kind": "timestamp"}}}}})
    server.json("/v1/films/1", "PATCH", {"releaseDate": "1995-11-22", "shownAt": "2026-01-02T03:04:05Z"})
    page.goto(f"{server.url}/#/films/1")
    press(page, "Edit")
    expect(dialog.get_by_label("Shown at")).to_have_value("2026-01-02T16:04:05")
    dialog.get_by_label("Shown at").fill("2026-07-01T08:00:30")
    # A date without its month has no value, and saving must not clear the stored one.
    dialog.get_by_label("Release date").press("Backspace")
    press(dialog, "Save")
    expect(dialog.get_by_label("Release date")).to_be_focused()
    dialog.get_by_label("Release date").fill("1995-11-19")
    press(dialog, "Save")
    expect(dialog).to_have_count(0)
    film = server.json("/v1/films/1")
    require([film["releaseDate"], film["shownAt"]] == ["1995-11-19", "2026-06-30T20:00:30Z"], f"stored {film}")


def visitor(page: Page, server: Server) -> None:
    new_member(server, "ann")
    expect(titles(page)).to_have_count(23)
    expect(page.get_by_role("button", name=re.compile("New film|Join synonyms"))).to_have_count(0)
    expect(page.get_by_role("link", name="Duplicates")).to_have_count(0)
    page.get_by_text("Menu", exact=True).click()
    expect(page.get_by_role("navigation", name="More").get_by_role("link")).to_have_text(
        ["Studios", "Characters", "API"]
    )
    page.goto(f"{server.url}/#/films/table")
    expect(cell(page, 1, "title")).to_have_attribute("aria-readonly", "true")
    page.goto(f"{server.url}/#/films/1")
    expect(heading(page)).to_have_text("Toy Story")
    expect(page.locator("article").get_by_role("button")).to_have_count(0)
    press(page, "Sign in")
    sign_in(page, "ann")
    expect(page.get_by_role("button", name="Watched today")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("^(Edit|Delete|Unlink)"))).to_have_count(0)


def changed_schema(page: Page, server: Server) -> None:
    """The member's views in a catalog that has changed what they rest on."""
    ann = new_member(server, "ann")
    server.json("/v1/ratings", "POST", {"filmId": 1, "review": "For everyone", "shared": True}, ann)
    resources = {
        "ratings": {"visibility": "public"},
        "diary": {"singular": "page", "visibility": "members"},
        "viewings": {"fields": {"place": {"kind": "text", "required": True, "default": "Home"}}},
    }
    server.json("/v1/schema", "PATCH", {"resources": resources}, ADMIN)
    server.json("/v1/schema", "PATCH", {"resources": {"viewings": {"fields": {"place": {"default": None}}}}}, ADMIN)
    page.goto(f"{server.url}/#/films/1")
    expect(page.get_by_role("region", name="What others say")).to_contain_text("For everyone")
    press(page, "Sign in")
    sign_in(page, "ann")
    press(page, "Watched today")
    page.get_by_label("Place").fill("The Rex")
    press(page, "Save")
    expect(confirmation(page)).to_contain_text("Added Toy Story to your diary.")
    link(page, "Diary").click()
    expect(page).to_have_url(f"{server.url}/#/my-diary")
    expect(page.locator(".title")).to_have_text("Toy Story")
    server.json("/v1/schema", "PATCH", {"resources": {"watchlist": {"visibility": "staff"}}}, ADMIN)
    page.goto(server.url)
    expect(titles(page)).to_have_count(23)
