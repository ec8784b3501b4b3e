"""Scenarios for the web page: what staff do for the members."""

import re

from playwright.sync_api import FilePayload, Page, expect

from servers import Server, require
from verify.curating import apply
from verify.page import (
    choose_password,
    confirmation,
    from_menu,
    heading,
    link,
    new_member,
    press,
    region,
    titles,
    touch,
)
from verify.samples import text_file


def from_more(page: Page, name: str) -> None:
    page.locator("article").get_by_text("More", exact=True).click()
    press(page, name)


def poster(page: Page, server: Server) -> None:
    server.json("/v1/films/1/artwork", "PUT", {"backdropUrl": "https://example.com/wide.jpg"})
    page.goto(f"{server.url}/#/films/1")
    pictures = {"Choose a picture": ("icon-192.png", None, 192), "Take a photo": ("icon-512.png", "environment", 512)}
    for source, (name, camera, width) in pictures.items():
        from_more(page, "Change the poster")
        with page.expect_file_chooser() as chooser:
            touch(page.get_by_text(source))
        require(chooser.value.element.get_attribute("capture") == camera, f"{source} asks for another source")
        chooser.value.set_files(
            FilePayload(name=name, mimeType="image/png", buffer=server.send("GET", f"/assets/{name}")[1])
        )
        expect(page.locator(".record img")).to_have_js_property("naturalWidth", width)
    require(server.json("/v1/films/1/artwork")["backdropUrl"], "the poster cleared the backdrop")


def refresh(page: Page, server: Server) -> None:
    film = server.json("/v1/lookup", "POST", {"tmdbId": 9001})
    server.json(f"/v1/films/{film['id']}", "PATCH", {"tagline": "Mine"})
    server.json(f"/v1/films/{film['id']}/cast/{film['cast']['data'][0]['id']}", "PUT", {"role": "The ghost"})
    page.goto(f"{server.url}/#/films/{film['id']}")
    from_more(page, "Refresh from TMDB")
    kept = page.get_by_role("dialog", name="What the refresh kept").locator("tbody tr")
    expect(kept).to_have_text(["TaglineMineIt grinds slowly", "Cast role: Ida MarshThe ghostThe miller"])


def split(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    page.goto(f"{server.url}/#/people/1")
    from_more(page, "Split in two")
    dialog.get_by_label("Toy Story 2").check()
    dialog.get_by_label("Birth year").fill("1884")
    press(dialog, "Split")
    expect(page.locator(".lead")).to_have_text("Born 1884")
    expect(titles(page)).to_have_text(["Toy Story 2"])
    require(server.json("/v1/people/1")["filmCount"] == 2, "the first person kept the film")


def synonyms(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    server.json("/v1/films/1", "PATCH", {"genres": ["SF"]})
    press(page, "Join synonyms")
    for value in ["Science Fiction (1)", "SF (1)"]:
        dialog.get_by_label(value).check()
    press(dialog, "Join")
    expect(confirmation(page)).to_contain_text("Replaced SF with Science Fiction in 1 film.")
    press(page, "Join synonyms")
    expect(dialog).to_contain_text("Already joined: SF → Science Fiction.")


def doubtful_rows(page: Page, server: Server) -> None:
    server.json("/v1/films", "POST", {"title": "Shrek II", "releaseYear": 2005})
    from_menu(page, "Import")
    page.locator("input[type=file]").set_input_files(text_file("a.csv", "Title,Year\nToy Story II,2000\nFaust,1926\n"))
    press(page, "Import")
    link(page, "Review the doubtful films").click()
    expect(page.locator(".total")).to_have_text("1 pair")
    expect(page.locator(".pair th")).to_have_text(["Toy Story 2", "Toy Story II"])
    press(page, "They differ")
    expect(page.get_by_role("heading", name="No duplicates")).to_be_visible()


def users(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    from_menu(page, "Users")
    press(page, "Invite somebody")
    dialog.get_by_label("Name").fill("cy")
    press(dialog, "Invite")
    guest = page.context.new_page()
    guest.goto(page.locator(".secret").inner_text())
    expect(guest.get_by_label("Your name")).to_have_value("cy")
    guest.get_by_label("Stay signed in").uncheck()
    choose_password(guest, "cy")
    guest.close()
    press(page.get_by_role("dialog", name="Invitation for cy"), "Close")
    page.get_by_label("Role of cy").select_option(label="Curator")
    expect(confirmation(page)).to_have_text("cy now has the role Curator.")
    require(server.json("/v1/users/2")["role"] == "write", "the role was not stored")
    press(page, "Delete cy")
    press(dialog, "Delete for good")
    expect(page.get_by_label("Role of cy")).to_have_count(0)


def visibility(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    from_menu(page, "Schema")
    press(page, "Add a field")
    dialog.get_by_label("Name").fill("shelf")
    dialog.get_by_label("Who sees it").select_option("members")
    apply(page, "Add the field shelf of films.")
    link(page, "Ratings").click()
    press(page, "Change who sees them")
    dialog.get_by_label("Who sees it").select_option("public")
    apply(page, "Change the resource ratings")
    press(page, "Add a resource")
    for label, text in [("Name, in the plural", "Evenings"), ("Singular", "Evening")]:
        dialog.get_by_label(label).fill(text)
    dialog.get_by_label("Each record belongs to a user").check()
    apply(page, "Add the resource evenings.")
    expect(page.get_by_text("The resource evenings is this catalog's own.")).to_be_visible()
    press(page, "Add a relationship")
    dialog.get_by_label("Name", exact=True).fill("films")
    dialog.get_by_label("Kind").select_option("manyToMany")
    apply(page, "Add the relationship films of evenings.")
    press(page, "Add a link field")
    dialog.get_by_label("Name").fill("snack")
    apply(page, "Add the link field snack of evenings.")
    own = server.json("/v1/schema?own=true")["resources"]
    declared = [
        own["films"]["fields"]["shelf"]["visibility"],
        own["ratings"]["visibility"],
        own["evenings"]["owned"],
        own["evenings"]["relationships"]["films"]["link"],
    ]
    require(declared == ["members", "public", True, {"snack": {"kind": "text"}}], f"the schema has {declared}")


def delete_rated_film(page: Page, server: Server) -> None:
    dialog, ann = page.get_by_role("dialog"), new_member(server, "ann")
    server.json("/v1/ratings", "POST", {"filmId": 1, "review": "Rude words", "shared": True}, ann)
    for resource in ["ratings", "viewings"]:
        server.json(f"/v1/{resource}", "POST", {"filmId": 1})
    favourites = server.json("/v1/lists", "POST", {"name": "Favourites", "films": [{"id": 1}]})["id"]
    page.goto(f"{server.url}/#/films/1")
    link(page, "Open, to unshare").click()
    press(page, "Unshare")
    expect(confirmation(page)).to_contain_text("Only ann sees it now.")
    page.goto(f"{server.url}/#/films/1")
    expect(region(page, "On these lists")).to_contain_text(re.compile("Favourites.*Private"))
    press(page, "Delete")
    dialog.get_by_label("other users' records").check()
    dialog.get_by_label("my own records").check()
    expect(dialog).to_contain_text("This removes 1 film, 2 ratings, 1 viewing and")
    press(dialog, "Delete")
    expect(heading(page)).to_have_text("Films")
    require(server.json(f"/v1/lists/{favourites}")["filmCount"] == 0, "the list still has the film")
