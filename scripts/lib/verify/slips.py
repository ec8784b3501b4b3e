"""Scenarios for the web page, on a phone: a slip of the finger loses nothing, and shows nothing to others."""

from playwright.sync_api import Locator, Page, expect

from servers import Server, require
from verify.film_life import stored, toggle
from verify.importing import bring
from verify.page import arrive, confirmation, heading, rows, tap
from verify.samples import text_file

# The second tap goes to whatever is under the finger once the page has changed, with a time 200 ms after the first.
DOUBLE_TAP = """async first => {
  first.scrollIntoView({block: "center"});
  const {x, y, width, height} = first.getBoundingClientRect();
  const [clientX, clientY, start] = [x + width / 2, y + height / 2, performance.now()];
  const tap = timeStamp => document.elementFromPoint(clientX, clientY).dispatchEvent(Object.defineProperty(
    new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, clientX, clientY}),
    "timeStamp", {value: timeStamp}));
  tap(start);
  while (first.isConnected) await new Promise(requestAnimationFrame);
  tap(start + 200);
}"""


def double_tap(target: Locator) -> None:
    target.evaluate(DOUBLE_TAP)
    target.page.wait_for_timeout(500)


def double_taps(page: Page, server: Server) -> None:
    ann = arrive(page, server)
    series = server.json("/v1/lookup", "POST", {"tmdbSeriesId": 9100}, ann)["id"]
    server.json("/v1/lists", "POST", {"name": "Three", "films": [1, 2, 3]}, ann)
    page.goto(f"{server.url}/#/lists/1")
    double_tap(toggle(page, "Remove Toy Story"))
    expect(page.locator(".title")).to_have_text(["Toy Story 2", "Toy Story 3"])
    server.json("/v1/viewings", "POST", {"filmId": series + 1, "watchedOn": "2019-03-01"}, ann)
    page.goto(f"{server.url}/#/films/{series}")
    double_tap(toggle(page, "Seen Fog"))
    tap(page, "Seen Low Tide")
    expect(heading(page)).to_have_text("Low Tide")
    require(stored(server, ann, "viewings", "filmId") == [[series + 1], [series + 3]], "a tap lost a viewing")


def drafts(page: Page, server: Server) -> None:
    dialog, review = page.get_by_role("dialog"), page.get_by_label("Review", exact=True)
    ann = arrive(page, server)
    page.goto(f"{server.url}/#/films/21")
    tap(page, "Write a review")
    review.fill("From my phone")
    page.keyboard.press("Escape")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Hello, ann")
    expect(review).to_have_value("From my phone")
    server.json("/v1/ratings", "POST", {"filmId": 21, "review": "From my laptop"}, ann)
    tap(dialog, "Save")
    expect(dialog.get_by_role("alert")).to_contain_text("now reads: “From my laptop”")
    tap(dialog, "Save")
    expect(dialog).to_have_count(0)
    require(stored(server, ann, "ratings", "review") == [["From my phone"]], "the second save did not replace it")
    page.go_forward()
    tap(page, "Log another day")
    dialog.get_by_label("Watched on").fill("2172-01-01")
    tap(dialog, "Save")
    expect(dialog.get_by_role("alert")).to_contain_text("That day has not come yet.")


def private_scores(page: Page, server: Server) -> None:
    ann = arrive(page, server)
    page.goto(f"{server.url}/#/films/21")
    tap(page, "Watched today")
    tap(rows(page), "Private")
    tap(page, "Share")
    expect(toggle(page, "Shared")).to_be_visible()
    tap(page, "1 of 5 stars", "radio")
    expect(confirmation(page)).to_contain_text("Gave Shrek 1 of 5 stars.")
    require(stored(server, ann, "viewings", "score") == [[None]], "a shared viewing shows a private score")

    server.json("/v1/ratings", "POST", {"filmId": 1, "liked": True, "shared": True}, ann)
    page.goto(f"{server.url}/#/films/1")
    expect(heading(page)).to_have_text("Toy Story")
    tap(page, "Log another day")
    tap(page.get_by_role("dialog"), "1 of 5 stars", "radio")
    tap(page, "Save")
    expect(confirmation(page)).to_contain_text("Added Toy Story")
    require(stored(server, ann, "ratings", "score") == [[2], [None]], "a shared rating shows a private score")


def watchlist_note(page: Page, server: Server) -> None:
    ann = arrive(page, server)
    server.json("/v1/watchlist", "POST", {"filmId": 21, "note": "Again with Gran"}, ann)
    page.goto(f"{server.url}/#/films/21")
    tap(page, "Watched today")
    expect(confirmation(page)).to_contain_text("Added Shrek to your diary.")
    require(stored(server, ann, "watchlist", "note") == [["Again with Gran"]], "logging the film deleted the note")


def wrong_file(page: Page, server: Server) -> None:
    ann = arrive(page, server)
    server.json("/v1/ratings", "POST", {"filmId": 21, "score": 10}, ann)
    page.goto(f"{server.url}/#/my-import")
    bring(page, text_file("shopping.csv", "eggs,12\nmilk,1\n"))
    expect(page.get_by_role("alert")).to_contain_text("This file could not be read.")
    require("map=" not in page.inner_text("main"), "the member is shown the API's options")
    bring(page, text_file("ratings.csv", "Date,Name,Year,Letterboxd URI,Rating\n2020-01-01,Shrek,2001,,1\n"))
    conflict = page.get_by_role("row", name="Rating of Shrek")
    expect(conflict.get_by_role("img", name="1 of 5 stars")).to_be_visible()
