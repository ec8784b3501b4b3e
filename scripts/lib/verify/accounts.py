"""Scenarios for the web page, on a phone: signing in and out, a member's account, and the home screen."""

import json
import re
from pathlib import Path

from playwright.sync_api import Page, expect

from servers import Server, require
from verify.every_view import Tour
from verify.page import (
    PASSWORD,
    arrive,
    confirmation,
    from_menu,
    heading,
    new_member,
    region,
    rows,
    sign_in,
    tap,
    touch,
)

STORED = """async () => JSON.stringify([
  {...localStorage}, {...sessionStorage}, document.cookie, await indexedDB.databases(), await caches.keys(),
])"""
IS_CACHED = """path => fetch(path, {cache: "only-if-cached", mode: "same-origin"}).then(() => true, () => false)"""


def next_member(page: Page, server: Server) -> None:
    ann = arrive(page, server)
    expect(page).to_have_url(f"{server.url}/")
    new_member(server, "bob")
    server.json("/v1/viewings", "POST", {"filmId": 21, "watchedOn": "2026-02-03", "note": "Ann's secret"}, ann)
    other_tab = page.context.new_page()
    other_tab.goto(f"{server.url}/#/diary")
    expect(rows(other_tab)).to_contain_text("Ann's secret")
    page.bring_to_front()
    page.goto(f"{server.url}/#/viewings/table?note.contains=secret")
    touch(page.get_by_text("Columns", exact=True))
    with page.expect_response(re.compile(r"/v1/viewings\?")) as diary:
        page.get_by_label("Note", exact=True).check()
    expect(page.locator("tbody")).to_contain_text("Ann's secret")

    page.goto(f"{server.url}/#/diary")
    expect(rows(page)).to_have_count(1)
    from_menu(page, "Sign out")
    for tab in [page, other_tab]:
        expect(tab.get_by_role("dialog")).to_contain_text("This catalog is private.")
        expect(tab).to_have_url(f"{server.url}/")
        require("secret" not in tab.content(), "a tab still has the first member's note")
    require(server.send("GET", "/v1/me", headers=ann)[0] == 401, "the session outlived signing out")
    require(json.loads(page.evaluate(STORED)) == [{}, {}, "", [], []], f"the browser kept {page.evaluate(STORED)}")
    # A miss is logged as an error, so it is tried in the tab whose log is not read.
    require(other_tab.evaluate(IS_CACHED, "/assets/main.js"), "the cache cannot be looked into")
    require(not other_tab.evaluate(IS_CACHED, diary.value.url), "the browser's cache has the first member's diary")

    tour = Tour(page, server, "member")
    tour.check("sign in")
    tour.finish()
    sign_in(page, "bob", "not the password")
    expect(page.get_by_role("alert")).to_contain_text("The name or the password is wrong.")
    sign_in(page, "bob")
    expect(heading(page)).to_have_text("Hello, bob")
    page.go_back()
    expect(page).to_have_url(f"{server.url}/")
    tap(page, "Diary", "link")
    expect(page.get_by_text("Your diary is empty")).to_be_visible()
    require(not re.search(r"\bann\b|secret", page.content(), re.IGNORECASE), "the page has words of the first member")
    local, *others = json.loads(page.evaluate(STORED))
    require(sorted(local) == ["marquee.holder", "marquee.key"] and not any(others), f"the browser has {local}")
    require(local["marquee.key"] not in ann["Authorization"], "the first member's token is still stored")


def own_account(page: Page, server: Server) -> None:
    dialog, sessions = page.get_by_role("dialog"), rows(region(page, "Where you are signed in"))
    ann = arrive(page, server)
    server.json("/v1/ratings", "POST", {"filmId": 21, "score": 8}, ann)
    laptop = server.json("/v1/sessions", "POST", {"name": "ann", "password": PASSWORD})["token"]
    from_menu(page, "Your account")
    expect(sessions).to_have_count(2)
    tap(page, "End session")
    expect(sessions).to_have_text([re.compile("This device")])
    require(server.send("GET", "/v1/me", headers={"Authorization": f"Bearer {laptop}"})[0] == 401, "it did not end")
    for name in ["Export everything", "Export for Letterboxd"]:
        with page.expect_download() as download:
            tap(page, name)
        require("Shrek" in Path(download.value.path()).read_text(), f"{name} lacks the rating")

    tap(page, "Change your password")
    for label, text in [("Current", PASSWORD), ("New password", "a longer walk"), ("Repeat it", "a longer walk")]:
        dialog.get_by_label(label).fill(text)
    tap(dialog, "Save")
    expect(confirmation(page)).to_have_text("Changed your password.")
    tap(page, "Delete your account")
    dialog.get_by_label("Your password").fill(PASSWORD)
    tap(dialog, "Delete for good")
    expect(dialog.get_by_role("alert")).to_contain_text("That is not your current password.")
    dialog.get_by_label("Your password").fill("a longer walk")
    tap(dialog, "Delete for good")
    expect(dialog).to_contain_text("Your account is deleted.")
    require(server.send("POST", "/v1/sessions", {"name": "ann", "password": "a longer walk"})[0] == 401, "ann stayed")


def ended_session(page: Page, server: Server) -> None:
    review, question = page.get_by_label("Review", exact=True), page.get_by_role("dialog", name="Sign in")
    ann = arrive(page, server)
    new_member(server, "bob")
    page.goto(f"{server.url}/#/films/21")
    tap(page, "Write a review")
    review.fill("Half a thought")
    server.json("/v1/sessions/current", "DELETE", headers=ann)
    expect(question).to_contain_text("Your session has ended.")
    expect(review).to_be_hidden()
    for _ in range(3):
        page.keyboard.press("Escape")
    expect(question).to_be_visible()
    sign_in(page, "ann")
    expect(review).to_have_value("Half a thought")
    tap(page, "Save")
    expect(page.locator(".standing")).to_contain_text("Half a thought")

    tap(page, "Edit your review")
    review.fill("Not for Bob")
    ann = {"Authorization": "Bearer " + page.evaluate("localStorage.getItem('marquee.key')")}
    server.json("/v1/sessions/current", "DELETE", headers=ann)
    sign_in(page, "bob")
    expect(heading(page)).to_have_text("Hello, bob")
    expect(review).to_have_count(0)


def home_screen(page: Page, server: Server) -> None:
    arrive(page, server)
    browser = page.context.new_cdp_session(page)
    manifest = browser.send("Page.getAppManifest")
    require(not manifest["errors"] and json.loads(manifest["data"])["name"] == "Marquee", f"the manifest: {manifest}")
    # Chromium installs nothing from a private window, which each scenario has.
    obstacles = {each["errorId"] for each in browser.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    require(obstacles <= {"in-incognito"}, f"the page cannot be installed: {obstacles}")
    measure = "async src => (await createImageBitmap(await (await fetch(src)).blob())).width"
    icons = [each["src"] for each in json.loads(manifest["data"])["icons"]]
    require([page.evaluate(measure, icon) for icon in icons] == [192, 512], "the icons have other sizes")
    # An app on the home screen starts with no tab of its own to remember it.
    app = page.context.new_page()
    app.goto(server.url)
    expect(heading(app)).to_have_text("Hello, ann")
