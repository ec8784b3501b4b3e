"""The web page, in Chromium. Each scenario gets a server with the example catalog."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, FilePayload, Locator, Page, expect, sync_playwright

from servers import Server, marquee, require

KEY = "throwaway-key"


def link(page: Page, name: str) -> Locator:
    return page.get_by_role("link", name=re.compile(f"^{re.escape(name)}")).first


def press(place: Page | Locator, name: str) -> None:
    place.get_by_role("button", name=name, exact=True).click()


def heading(page: Page) -> Locator:
    return page.get_by_role("heading", level=1)


def titles(page: Page) -> Locator:
    return page.locator(".posters strong")


def browse(page: Page, server: Server) -> None:
    expect(titles(page)).to_have_count(23)
    page.keyboard.press("/")
    page.keyboard.type("toy sto", delay=30)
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
    link(page, "Characters").click()
    link(page, "Next").click()
    expect(page.get_by_text("Page 2 of 3")).to_be_visible()


def edit(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    press(page, "New film")
    dialog.get_by_label("Title", exact=True).fill("Coraline")
    dialog.get_by_label("Studio").fill("Laika")
    dialog.get_by_label("Release year").fill("2009")
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text("Coraline")
    press(page, "Add to cast")
    dialog.get_by_label("Search by name").fill("tom han")
    dialog.get_by_label("Role").fill("Nobody")
    dialog.get_by_role("button", name="Tom Hanks").click()
    expect(page.get_by_role("region", name="Cast")).to_contain_text("as Nobody")
    press(page, "Unlink Tom Hanks")
    expect(page.get_by_role("region", name="Cast")).to_contain_text("No people are linked")
    press(page, "Undo")
    expect(page.get_by_role("region", name="Cast")).to_contain_text("as Nobody")
    press(page, "Edit")
    dialog.get_by_label("Director").fill("Henry Selick")
    press(dialog, "Save")
    expect(page.locator("dl")).to_contain_text("Henry Selick")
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
    expect(page.locator("dl")).to_contain_text(re.compile("1996.*Rating9"))


def delete(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    report = server.json("/v1/studios/1?rule=cascade&dryRun=true", "DELETE")
    page.goto(f"{server.url}/#/studios/1")
    press(page, "Delete")
    dialog.get_by_label("Delete its films too").check()
    films, links = report["deleted"]["films"], sum(report["unlinked"].values())
    expect(dialog).to_contain_text(f"This removes 1 studio, {films} films and {links} links.")
    server.json("/v1/films", "POST", {"title": "Cars", "studioId": 1})
    press(dialog, "Delete")
    expect(dialog).to_contain_text(re.compile(f"changed since the preview.*{films + 1} films"))
    require(server.json("/v1/films/count")["total"] == 24, "more went than the preview showed")
    press(dialog, "Delete")
    expect(page.locator(".total").first).to_have_text("3 studios")
    require(server.json("/v1/films/count")["total"] == 23 - films, "the delete did not follow its preview")


def import_file(page: Page, server: Server) -> None:
    link(page, "Import").click()
    rows = "Film;Jahr;Runtime\nLola rennt;1998;81\nFaust;1926;long\n"
    page.locator("input[type=file]").set_input_files(
        FilePayload(name="a.csv", mimeType="text/csv", buffer=rows.encode())
    )
    expect(page.locator(".outcome")).to_contain_text("New: 2 films")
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
    link(page, "Copies").click()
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


def keyboard(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    page.goto(f"{server.url}/#/films/1")
    page.get_by_role("button", name="Unlink Wallace Shawn").focus()
    server.json("/v1/films/1", "PATCH", {"title": "Toys", "genres": ["Action, Adventure"]})
    expect(heading(page)).to_have_text("Toys")
    expect(page.get_by_role("button", name="Unlink Wallace Shawn")).to_be_focused()
    press(page, "Add to cast")
    page.keyboard.type("ellen")
    page.keyboard.press("Enter")
    expect(dialog.get_by_role("button", name="Ellen DeGeneres")).to_be_focused()
    page.keyboard.press("Escape")
    press(page, "Edit")
    dialog.get_by_label("Genres").press("End")
    page.keyboard.type(", Family\n")
    expect(page.locator(".tags a")).to_have_text(["Action, Adventure", "Family"])


def reference(page: Page, server: Server) -> None:
    link(page, "API").click()
    page.get_by_text("List films", exact=True).click()
    page.get_by_label("Filter to add").select_option(label="releaseYear.lt")
    press(page, "Add filter")
    page.keyboard.type("1989")
    press(page, "Send")
    expect(page.locator("pre")).to_contain_text("My Neighbor Totoro")
    expect(page.locator("pre")).not_to_contain_text("Toy Story")


def private(page: Page, server: Server) -> None:
    page.get_by_label("API key").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("does not know that key")
    page.keyboard.type(KEY)
    page.keyboard.press("Enter")
    expect(titles(page)).to_have_count(23)
    expect(page.locator(".curl code")).to_contain_text("Bearer $MARQUEE_API_KEY")
    expect(page.locator("#live")).to_have_text("Live")


def play(browser: Browser, scenario: Callable[[Page, Server], None], provoked: set[str]) -> None:
    """Chromium logs every 4xx answer as an error, so a scenario names the statuses that it provokes."""
    errors: list[str] = []
    options, key = (["--private"], KEY) if scenario is private else ([], "")
    with marquee(":memory:", "--example", *options, key=key) as server, browser.new_page() as page:
        page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(server.url)
        scenario(page, server)
    found = {re.sub(r"Failed to load resource: .* status of (\d+).*", r"\1", error) for error in errors}
    require(found == provoked, f"{scenario.__name__} logged {errors}")


def run(is_brief: bool) -> str:
    scenarios = [browse, edit, refusals, delete, import_file, live_markup, own_parts, keyboard, reference, private]
    expect.set_options(timeout=20_000)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        for scenario in scenarios:
            play(
                browser, scenario, {"422", "412"} if scenario is refusals else {"401"} if scenario is private else set()
            )
    return f"{len(scenarios)} scenarios, with no console errors"
