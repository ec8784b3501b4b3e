"""Scenarios for the web page: signing in and out, and records that belong to a user."""

from playwright.sync_api import Page, expect

from servers import Server, require
from verify.page import KEY, heading, link, press, titles

PASSWORD = "correct horse battery"


def sign_in(page: Page, password: str) -> None:
    page.get_by_label("Name", exact=True).fill("ann")
    page.get_by_label("Password", exact=True).fill(password)
    page.keyboard.press("Enter")


def invitation(page: Page, server: Server) -> None:
    dialog, account = page.get_by_role("dialog"), page.get_by_role("group", name="Account")
    admin = {"Authorization": f"Bearer {KEY}"}
    ann = server.json("/v1/users", "POST", {"name": "ann"}, admin)["id"]
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(server.json(f"/v1/users/{ann}/invitations", "POST", headers=admin)["url"])
    expect(page).to_have_url(f"{server.url}/")
    for label in ["New password", "Repeat it"]:
        dialog.get_by_label(label).fill(PASSWORD)
    press(dialog, "Sign in")
    expect(account).to_contain_text("ann")
    expect(titles(page)).to_have_count(23)
    expect(page.get_by_role("button", name="New film")).to_have_count(0)
    require(page.evaluate("document.documentElement.scrollWidth") == 360, "the page is wider than a phone")
    link(page, "Ratings").click()
    press(page, "New rating")
    dialog.get_by_label("Film").fill("Shrek")
    press(dialog, "Create")
    expect(page.locator("dl")).to_contain_text("FilmShrekUserann")

    session = {"Authorization": "Bearer " + page.evaluate("sessionStorage.getItem('marquee.key')")}
    press(account, "Sign out")
    expect(dialog).to_contain_text("This catalog asks who you are.")
    expect(page.locator("body")).not_to_contain_text("Shrek")
    require(server.send("GET", "/v1/me", headers=session)[0] == 401, "the session outlived signing out")
    sign_in(page, "not the password")
    expect(dialog.get_by_role("alert")).to_contain_text("The name or the password is wrong.")
    sign_in(page, PASSWORD)
    expect(account).to_contain_text("ann")
    expect(titles(page)).to_have_count(23)

    server.json(f"/v1/users/{ann}", "DELETE", headers=admin)
    expect(dialog).to_contain_text("Your session has ended.")
    expect(titles(page)).to_have_count(0)


def delete_rated_film(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    server.json("/v1/users", "POST", {"name": "ann", "password": PASSWORD})
    token = server.json("/v1/sessions", "POST", {"name": "ann", "password": PASSWORD})["token"]
    server.json("/v1/ratings", "POST", {"filmId": 1}, {"Authorization": f"Bearer {token}"})
    for resource in ["ratings", "viewings"]:
        server.json(f"/v1/{resource}", "POST", {"filmId": 1})
    favourites = server.json("/v1/lists", "POST", {"name": "Favourites", "films": [{"id": 1}]})["id"]
    page.goto(f"{server.url}/#/films/1")
    expect(page.get_by_role("region", name="Lists").get_by_role("link")).to_contain_text("Favourites")
    expect(page.get_by_role("region", name="Lists").get_by_role("button")).to_have_count(0)
    press(page, "Delete")
    dialog.get_by_label("other users' records").check()
    dialog.get_by_label("my own records").check()
    expect(dialog).to_contain_text("This removes 1 film, 2 ratings, 1 viewing and")
    press(dialog, "Delete")
    expect(heading(page)).to_have_text("Films")
    require(server.json(f"/v1/lists/{favourites}")["filmCount"] == 0, "the list still has the film")
