"""Scenarios for the web page: browsing, and changing one record at a time."""

import re
from pathlib import Path

from playwright.sync_api import FilePayload, Page, expect

from servers import Server, require
from verify.page import KEY, cell, confirmation, from_menu, heading, link, press, titles


def browse(page: Page, server: Server) -> None:
    expect(titles(page)).to_have_count(23)
    expect(page.locator(".curl code")).to_be_hidden()
    page.get_by_text("curl", exact=True).click()
    expect(page.locator(".curl code")).to_be_visible()
    page.get_by_role("searchbox").press_sequentially("toy sto", delay=30)
    expect(titles(page)).to_have_text(["Toy Story", "Toy Story 2", "Toy Story 3"])
    expect(page.locator(".curl code")).to_contain_text(f"curl '{server.url}/v1/films?q=toy+sto*")
    link(page, "Toy Story 2").click()
    link(page, "Woody").click()
    expect(heading(page)).to_have_text("Woody")
    expect(titles(page)).to_have_text(["Toy Story 3", "Toy Story 2", "Toy Story"])
    page.go_back()
    expect(heading(page)).to_have_text("Toy Story 2")
    page.go_back()
    page.reload()
    expect(page.get_by_role("searchbox")).to_have_value("toy sto")
    page.get_by_role("searchbox").fill("")
    link(page, "Studio Ghibli").click()
    link(page, "1980s").click()
    page.get_by_label("Sort").select_option("sortTitle")
    wanted = server.json("/v1/films?studio.name=Studio+Ghibli&releaseYear.lte=1989&sort=sortTitle")["data"]
    expect(titles(page)).to_have_text([film["title"] for film in wanted])
    with page.expect_download() as download:
        link(page, "Download CSV").click()
    require(len(Path(download.value.path()).read_text().splitlines()) == len(wanted) + 1, "the CSV is not the list")
    from_menu(page, "Characters")
    link(page, "Next").click()
    expect(page.get_by_text("Page 2 of 3")).to_be_visible()


def edit(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    press(page, "New film")
    dialog.get_by_label("Title", exact=True).fill("Coraline")
    dialog.get_by_label("Studio").fill("Laika")
    dialog.get_by_label("Release year").fill("2009")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("alert")).to_have_text("No studio is called “Laika”.")
    dialog.get_by_label("Create the studio “Laika”").check()
    press(dialog, "Create")
    expect(heading(page)).to_have_text("Coraline")
    page.get_by_text("Add to", exact=True).click()
    press(page, "Cast")
    dialog.get_by_label("Search by name").fill("tom han")
    dialog.get_by_label("Role").fill("Nobody")
    dialog.get_by_role("option", name="Tom Hanks").click()
    expect(page.get_by_role("region", name="Cast")).to_contain_text("as Nobody")
    press(page, "Unlink Tom Hanks")
    expect(page.get_by_role("region", name="Cast")).to_have_count(0)
    press(page, "Undo")
    expect(page.get_by_role("region", name="Cast")).to_contain_text("as Nobody")
    press(page, "Edit")
    dialog.get_by_label("Director").fill("Henry Selick")
    press(dialog, "Save")
    expect(page.locator(".titles")).to_contain_text("Directed by Henry Selick")
    film = server.json("/v1/films/24?include=studio")
    require((film["releaseYear"], film["studio"]["name"], film["castCount"]) == (2009, "Laika", 1), f"stored {film}")


def refusals(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    page.goto(f"{server.url}/#/films/1")
    press(page, "Edit")
    dialog.get_by_label("Release year").fill("banana")
    press(dialog, "Save")
    expect(dialog.locator("label", has_text="Release year")).to_contain_text("must be a whole number")
    dialog.get_by_label("Release year").fill("1996")
    server.json("/v1/films/1", "PATCH", {"rating": 9})
    press(dialog, "Save")
    expect(dialog.get_by_role("alert")).to_contain_text("Someone else changed this film")
    require(server.json("/v1/films/1")["releaseYear"] == 1995, "a stale edit was stored")
    press(dialog, "Save anyway")
    expect(page.locator(".lead")).to_have_text("1996 · 1 h 21 min · G · Rated 9/10")
    page.goto(f"{server.url}/#/films/table")
    cell(page, 1, "rating").click()
    page.keyboard.type("1,500\n")
    expect(confirmation(page)).to_contain_text("Correct it, or press Escape.")
    # The refused cell is still open, and must not keep the other studios' rows on the screen.
    link(page, "Studio Ghibli").click()
    expect(page.locator("tbody tr")).to_have_count(5)


def delete(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    report = server.json("/v1/studios/1?rule=cascade&dryRun=true", "DELETE")
    page.goto(f"{server.url}/#/studios/1")
    press(page, "Delete")
    expect(dialog.get_by_label("Delete nothing while there are films")).to_be_checked()
    expect(dialog.get_by_role("button", name="Delete")).to_be_disabled()
    dialog.get_by_label("Delete the films too").check()
    films, links = report["deleted"]["films"], sum(report["unlinked"].values())
    expect(dialog).to_contain_text(f"This removes 1 studio, {films} films and {links} links.")
    server.json("/v1/films", "POST", {"title": "Cars", "studioId": 1})
    press(dialog, "Delete")
    expect(dialog).to_contain_text(re.compile(f"changed since the preview.*{films + 1} films"))
    require(server.json("/v1/films/count")["total"] == 24, "more went than the preview showed")
    press(dialog, "Delete")
    expect(page.locator(".total").first).to_have_text("3 studios")
    require(server.json("/v1/films/count")["total"] == 23 - films, "the delete did not follow its preview")


def move_films(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    page.goto(f"{server.url}/#/studios/3")
    press(page, "Delete")
    dialog.get_by_label("Move the films to another studio").check()
    dialog.get_by_role("option", name="Pixar").click()
    expect(dialog).to_contain_text("This removes 1 studio, and moves 3 films to Pixar.")
    press(dialog, "Delete")
    expect(link(page, "Pixar")).to_contain_text("15 films")
    press(page, "Undo")
    expect(link(page, "Aardman")).to_contain_text("3 films")


def film_and_person(page: Page, server: Server) -> None:
    page.goto(f"{server.url}/#/films/8")
    expect(link(page, "IMDb")).to_have_attribute("href", "https://www.imdb.com/title/tt0317705/")
    link(page, "Brad Bird").click()
    expect(page.get_by_role("heading", level=2)).to_have_text(["Director", "Writer", "Acting"])
    page.goto(f"{server.url}/#/people/1")
    expect(heading(page)).to_have_text("Tom Hanks")
    page.goto(f"{server.url}/#/collections/1")
    press(page, "Move Toy Story 3 earlier")
    expect(titles(page)).to_have_text(["Toy Story", "Toy Story 3", "Toy Story 2"])
    link(page, "Its history").click()
    expect(page.get_by_text("Changed Toy Story 3 in the films of Toy Story.")).to_be_visible()


def statistics(page: Page, server: Server) -> None:
    genres = page.get_by_role("figure").filter(has_text="By genre")
    link(page, "Statistics").click()
    expect(genres.get_by_role("link").first).to_have_text("Animation23")
    link(page, "Studio Ghibli").click()
    expect(genres.get_by_role("link").first).to_have_text("Animation5")


def import_file(page: Page, server: Server) -> None:
    from_menu(page, "Import")
    rows = "Film;Jahr;Runtime\nLola rennt;1998;81\nFaust;1926;long\n"
    page.locator("input[type=file]").set_input_files(
        FilePayload(name="a.csv", mimeType="text/csv", buffer=rows.encode())
    )
    expect(page.locator(".outcome")).to_contain_text("It would add 2 films.")
    expect(page.get_by_role("cell", name="must be a whole number")).to_be_visible()
    page.get_by_label("Column Jahr").select_option("releaseYear")
    expect(page.locator(".curl code")).to_contain_text("map=Jahr:releaseYear")
    require(server.json("/v1/films/count")["total"] == 23, "the dry run stored")
    press(page, "Import")
    link(page, "See the films").click()
    expect(link(page, "Faust")).to_contain_text("1926")


def live_markup(page: Page, server: Server) -> None:
    markup = "<img src=x onerror=alert(1)><script>alert(2)</script>"
    expect(page.locator("#live")).to_have_text("Live")
    server.json("/v1/films", "POST", {"title": markup, "releaseYear": 2100, "overview": markup, "genres": [markup]})
    expect(titles(page).first).to_have_text(markup)
    titles(page).first.click()
    expect(heading(page)).to_have_text(markup)
    expect(page.locator("main img, main script")).to_have_count(0)


def own_parts(page: Page, server: Server) -> None:
    markup, dialog = "<img src=x onerror=alert(1)>", page.get_by_role("dialog")
    fields = {
        "barcode": {"kind": "text", "required": True, "description": markup},
        "format": {"kind": "choice", "choices": ["dvd", markup]},
        "isLent": {"kind": "boolean"},
    }
    film = {"to": "films", "kind": "manyToOne", "inverse": "copies"}
    copies = {"singular": "copy", "fields": fields, "relationships": {"film": film}}
    films = {"fields": {"shelf": {"kind": "text", "default": "B2"}}}
    server.json("/v1/schema", "PATCH", {"resources": {"copies": copies, "films": films}})
    page.goto(f"{server.url}/#/copies")
    press(page, "New copy")
    dialog.get_by_label("Barcode").fill("5017")
    dialog.get_by_label("Format").select_option(markup)
    dialog.get_by_label("Is lent").select_option("Yes")
    dialog.get_by_label("Film").fill("Shrek")
    press(dialog, "Create")
    expect(page.locator("dl")).to_have_text(f"FilmShrekFormat{markup}Is lentYes")
    expect(page.locator("main img")).to_have_count(0)
    link(page, "Shrek").click()
    expect(page.locator("dl")).to_contain_text("ShelfB2")
    link(page, "5017").click()
    expect(heading(page)).to_have_text("5017")
    press(page, "Delete")
    expect(dialog).to_contain_text("This removes 1 copy.")
    press(dialog, "Delete")
    expect(page.locator(".total").first).to_have_text("0 copies")
    page.goto(f"{server.url}/#/schema?resource=copies")
    expect(page.get_by_role("row", name="barcode")).to_contain_text(markup)
    expect(page.locator("main img")).to_have_count(0)


def live_focus(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    page.goto(f"{server.url}/#/films/1")
    page.get_by_role("button", name="Unlink Wallace Shawn").focus()
    server.json("/v1/films/1", "PATCH", {"title": "Toys", "genres": ["Action, Adventure"]})
    expect(heading(page)).to_have_text("Toys")
    expect(page.get_by_role("button", name="Unlink Wallace Shawn")).to_be_focused()
    press(page, "Add to cast")
    page.keyboard.type("ellen\n")
    expect(page.get_by_role("region", name="Cast")).to_contain_text("Ellen DeGeneres")
    press(page, "Edit")
    dialog.get_by_label("Genres").press("End")
    page.keyboard.type(", Family\n")
    expect(page.locator(".tags a")).to_have_text(["Action, Adventure", "Family"])


def reference(page: Page, server: Server) -> None:
    from_menu(page, "API")
    page.get_by_text("List films", exact=True).click()
    page.get_by_label("Filter to add").fill("releaseYear.lt")
    press(page, "Add filter")
    page.keyboard.type("1989")
    press(page, "Send")
    expect(page.locator("pre")).to_contain_text("My Neighbor Totoro")
    expect(page.locator("pre")).not_to_contain_text("Toy Story")


def private(page: Page, server: Server) -> None:
    page.goto(f"{server.url}/#/films")
    page.get_by_text("I have a key instead").click()
    page.get_by_label("API key").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("does not know that key")
    page.keyboard.type(KEY)
    page.keyboard.press("Enter")
    expect(titles(page)).to_have_count(23)
    expect(page.locator(".curl code")).to_contain_text("Bearer $MARQUEE_API_KEY")
    expect(page.locator("#live")).to_have_text("Live")


def link_with_key(page: Page, server: Server) -> None:
    page.goto(f"{server.url}/#key={KEY}")
    expect(heading(page)).to_have_text("Hello, owner")
    expect(page).to_have_url(f"{server.url}/")
    expect(page.locator("#live")).to_have_text("Live")
    page.reload()
    expect(heading(page)).to_have_text("Hello, owner")
