"""Scenarios for the web page: a member's ratings, diary, watchlist and lists. All but one are tapped on a phone."""

import re
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from playwright.sync_api import Locator, Page, expect

from servers import Server, require
from verify.page import (
    MARKUP,
    arrive,
    confirmation,
    from_menu,
    heading,
    link,
    new_member,
    region,
    rows,
    tab_to,
    tap,
    titles,
    touch,
)


def find(page: Page, text: str, offer: str) -> None:
    page.get_by_role("combobox").last.fill(text)
    touch(page.get_by_role("option", name=offer).first)


def toggle(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def turn_on(page: Page, name: str) -> None:
    touch(toggle(page, name))
    expect(toggle(page, name)).to_have_attribute("aria-pressed", "true")


def stored(server: Server, member: dict[str, str], resource: str, *fields: str) -> list[list[Any]]:
    records = server.json(f"/v1/{resource}?userId=me", headers=member)["data"]
    return [[record[field] for field in fields] for record in records]


def first_evening(page: Page, server: Server) -> None:
    ann = arrive(page, server)
    tap(page, "Find a film")
    page.keyboard.type("totoro")
    touch(page.get_by_role("option", name="My Neighbor Totoro"))
    turn_on(page, "Watchlist")
    find(page, "the incredibles", "The Incredibles")
    expect(heading(page)).to_have_text("The Incredibles")
    expect(region(page, "More like this")).to_contain_text("Also in the collection The Incredibles.")
    for name in ["Watchlist", "Watched today"]:
        turn_on(page, name)
    expect(toggle(page, "Watchlist")).to_have_attribute("aria-pressed", "false")
    tap(page, "4.5 of 5 stars", "radio")
    turn_on(page, "Like")
    expect(region(page, "Your viewings").get_by_role("img", name="4.5 of 5 stars")).to_be_visible()
    today = datetime.now(ZoneInfo("Pacific/Auckland")).date().isoformat()
    require(stored(server, ann, "ratings", "filmId", "score", "liked", "shared") == [[8, 9, True, False]], "rating")
    require(stored(server, ann, "viewings", "watchedOn", "score", "shared") == [[today, 9, False]], "viewing")

    tap(page, "Home", "link")
    expect(region(page, "Your watchlist").locator("strong")).to_have_text(["My Neighbor Totoro"])
    expect(region(page, "Recently watched")).to_contain_text("Private")
    expect(region(page, "You might like")).to_contain_text("You liked The Incredibles.")
    page.go_back()
    tap(page, "Take the stars off")
    tap(page, "Like")
    expect(confirmation(page)).to_contain_text("You no longer like")
    require(stored(server, ann, "ratings", "id") == [], "a rating that says nothing stayed")
    tap(confirmation(page), "Undo")
    expect(toggle(page, "Like")).to_have_attribute("aria-pressed", "true")


def look_up(page: Page, server: Server) -> None:
    arrive(page, server)
    find(page, "old mill road 1988", "Look up")
    expect(page.get_by_role("option")).to_have_text([re.compile("1988 · Add it to the catalog")])
    touch(page.get_by_role("option"))
    expect(heading(page)).to_have_text("The Old Mill Road")
    expect(page.locator(".lead")).to_contain_text("1988")
    turn_on(page, "Watchlist")
    find(page, "old mill", "Look up")
    expect(page.get_by_role("option")).to_have_text([re.compile("1950 · Add it"), re.compile("1988 · In the catalog")])


def sharing(page: Page, server: Server) -> None:
    dialog, panel = page.get_by_role("dialog"), page.locator(".standing")
    arrive(page, server)
    bob = new_member(server, "bob")
    server.json("/v1/ratings", "POST", {"filmId": 21, "score": 6, "review": "Onions!", "shared": True}, bob)
    server.json("/v1/viewings", "POST", {"filmId": 21, "note": "Bob's secret"}, bob)
    server.json("/v1/lists", "POST", {"name": "Ogres", "films": [21], "shared": True}, bob)
    expect(region(page, "Shared by others")).to_contain_text(re.compile("bob.*Onions!.*Ogres.*Shared by bob"))
    touch(rows(page).get_by_role("link"))
    expect(rows(region(page, "What others say"))).to_have_text([re.compile("bob.*Onions!")])

    def seen_by_bob() -> int:
        return int(server.json("/v1/ratings/count?userId.ne=me", headers=bob)["total"])

    tap(page, "Write a review")
    dialog.get_by_label("Review", exact=True).fill("Layers.")
    tap(dialog, "Save")
    tap(panel, "Private")
    require(seen_by_bob() == 0, "the review was shared before the question was answered")
    tap(dialog, "Share")
    expect(toggle(page, "Shared")).to_be_visible()
    require(seen_by_bob() == 1, "the review was not shared")
    from_menu(page, "Your ratings")
    tap(rows(page), "Shared")
    expect(toggle(page, "Private")).to_be_visible()
    require(seen_by_bob() == 0, "the review stayed shared")


def series(page: Page, server: Server) -> None:
    seasons = region(page, "Seasons")
    arrive(page, server)
    find(page, "harbour", "Look up")
    touch(page.get_by_role("option", name="Harbour Lights"))
    expect(seasons.locator(".tabs a")).to_have_text(["Season 1 0 of 3 seen", "Season 2 0 of 2 seen"])
    turn_on(page, "Seen Low Tide")
    tap(page, "Mark these 2 as seen")
    expect(toggle(page, "Seen Fog")).to_have_attribute("aria-pressed", "true")
    tap(page, "Seen Fog")
    touch(link(page, "Season 2"))
    expect(seasons.locator(".title")).to_have_text(["Ice", "Thaw"])
    expect(seasons.locator(".tabs a")).to_have_text(["Season 1 2 of 3 seen", "Season 2 0 of 2 seen"])
    tap(page, "Diary", "link")
    expect(rows(page)).to_have_text([re.compile("Low Tide Harbour Lights S1 E1")])
    tap(page, "Films", "link")
    expect(page.locator(".total")).to_have_text("24 films")


def diary(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    ann = arrive(page, server)
    for film, day, score in [(1, "2025-01-31", 8.3), (2, "2025-02-01", None), (3, "2025-02-28", 7), (4, None, None)]:
        server.json("/v1/viewings", "POST", {"filmId": film, "watchedOn": day, "score": score}, ann)
    page.goto(f"{server.url}/#/diary")
    expect(page.locator(".title")).to_have_text(["Toy Story 3", "Toy Story 2"])
    tap(page, "Earlier month", "link")
    tap(page, "Edit your viewing of Toy Story")
    dialog.get_by_label("Watched on").fill("2025-02-14")
    dialog.get_by_label("Note").fill("With popcorn")
    dialog.get_by_label("Tags").fill("cinema, friends")
    tap(dialog, "Save")
    expect(page.locator(".title")).to_have_text(["Toy Story 3", "Toy Story", "Toy Story 2"])
    first = stored(server, ann, "viewings", "watchedOn", "score", "note", "tags")[0]
    require(first == ["2025-02-14", 8.3, "With popcorn", ["cinema", "friends"]], f"the viewing is {first}")

    tap(page, "Log a film")
    find(page, "shrek", "Shrek")
    form = page.get_by_role("dialog", name="Log Shrek")
    form.get_by_label("Watched on").fill("2024-12-24")
    tap(form, "3 of 5 stars", "radio")
    tap(form, "Save")
    expect(page.get_by_label("Month", exact=True)).to_have_value("2024-12")
    expect(page.locator(".title")).to_have_text(["Shrek"])
    require(stored(server, ann, "ratings", "filmId", "score") == [[21, 6]], "the score did not rate the film")
    page.get_by_label("Month", exact=True).select_option("none")
    tap(page, "Edit your viewing of Monsters, Inc.")
    tap(dialog, "Delete")
    expect(page.locator(".total")).to_have_text("4 viewings")


def lists(page: Page, server: Server) -> None:
    dialog, order = page.get_by_role("dialog"), page.locator(".title")
    arrive(page, server)
    tap(page, "Lists", "link")
    tap(page, "New list")
    dialog.get_by_label("Name").fill("Rainy days")
    tap(dialog, "Save")
    expect(heading(page)).to_have_text("Rainy days")
    for title in ["Shrek", "Ratatouille"]:
        tap(page, "Add a film")
        find(page, title, title)
        expect(order.last).to_have_text(title)
    page.goto(f"{server.url}/#/films/1")
    tap(page, "Add to a list")
    touch(dialog.get_by_label("Rainy days (private)"))
    tap(dialog, "Close")
    touch(link(page, "Rainy days"))
    tap(page, "Move Shrek down")
    expect(order).to_have_text(["Ratatouille", "Shrek", "Toy Story"])
    tap(page, "Move Toy Story up")
    expect(order).to_have_text(["Ratatouille", "Toy Story", "Shrek"])
    tap(page, "Edit the place and note of Ratatouille")
    dialog.get_by_label("Place").fill("3")
    dialog.get_by_label("Note").fill("For dessert")
    tap(dialog, "Save")
    expect(order).to_have_text(["Toy Story", "Shrek", "Ratatouille"])
    tap(page, "Remove Toy Story")
    tap(page, "Move Ratatouille up")
    expect(rows(page)).to_have_text([re.compile("^1.*For dessert"), re.compile("^2.*Shrek")])


def wall(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    ann = arrive(page, server)
    server.json("/v1/viewings", "POST", {"filmId": 18}, ann)
    server.json("/v1/viewings", "POST", {"filmId": 19, "shared": True}, new_member(server, "bob"))
    tap(page, "Films", "link")
    touch(page.get_by_label("Not seen"))
    expect(titles(page)).to_have_count(22)
    touch(page.get_by_text("Filters", exact=True))
    touch(link(page, "Aardman"))
    unseen = ["Wallace & Gromit: The Curse of the Were-Rabbit", "Chicken Run"]
    expect(titles(page)).to_have_text(unseen)
    tap(page, "Random pick")
    unseen.remove(dialog.locator("h3").inner_text())
    tap(dialog, "Another")
    expect(dialog.locator("h3")).to_have_text(unseen[0])
    tap(dialog, "Open it")
    expect(heading(page)).to_have_text(unseen[0])


def year(page: Page, server: Server) -> None:
    ann = arrive(page, server)
    # Toy Story has 81 minutes, and The Incredibles 115.
    for film, day, score in [
        (1, "2025-01-01", 8),
        (1, "2025-12-31", 8),
        (8, "2025-12-01", None),
        (21, "2024-12-31", 2),
    ]:
        server.json("/v1/viewings", "POST", {"filmId": film, "watchedOn": day, "score": score}, ann)
    server.json(
        "/v1/viewings", "POST", {"filmId": 2, "watchedOn": "2025-06-01", "shared": True}, new_member(server, "b")
    )
    server.json("/v1/ratings", "POST", {"filmId": 8, "score": 9}, ann)
    from_menu(page, "Your year")
    expect(page.locator(".figures")).to_have_text("Films2Hours5Viewings3")
    charts = {
        "month": ["1Jan", "2Dec"],
        "decade": ["2000s1", "1990s2"],
        "director": ["John Lasseter2", "Brad Bird1"],
        "score": ["4.5 ★1", "4 ★2"],
    }
    for name, bars in charts.items():
        expect(page.get_by_role("figure", name=f"By {name}").get_by_role("link")).to_have_text(bars)
    expect(page.get_by_role("figure", name="By genre")).to_contain_text("Animation3")
    touch(link(page, "4.5 ★"))
    expect(page.locator(".chips a")).to_have_text(["Seen in 2025", "You gave 4.5 stars"])
    expect(titles(page)).to_have_text(["The Incredibles"])
    page.go_back()
    page.get_by_label("Year").select_option("2024")
    expect(heading(page)).to_have_text("Your 2024")
    directors = page.get_by_role("figure", name="By director").get_by_role("link")
    expect(directors).to_have_text(["Andrew Adamson1", "Vicky Jenson1"])


def markup(page: Page, server: Server) -> None:
    ann, other = arrive(page, server), new_member(server, MARKUP)
    for member in [ann, other]:
        about = {"filmId": 1, "shared": True}
        server.json("/v1/ratings", "POST", {**about, "review": MARKUP}, member)
        server.json("/v1/viewings", "POST", {**about, "note": MARKUP, "tags": [MARKUP]}, member)
        server.json("/v1/watchlist", "POST", {**about, "note": MARKUP}, member)
        films = [{"id": 1, "link": {"note": MARKUP}}]
        server.json(
            "/v1/lists", "POST", {"name": MARKUP, "description": MARKUP, "films": films, "shared": True}, member
        )
    for address in ["films/1", "", "diary", "ratings", "watchlist", "lists", "lists/2"]:
        page.goto(f"{server.url}/#/{address}")
        page.reload()
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect(page.locator("main img")).to_have_count(0)


def keyboard_only(page: Page, server: Server) -> None:
    keys = page.keyboard
    ann = arrive(page, server)
    keys.type("/shrek\n")
    expect(heading(page)).to_have_text("Shrek")
    tab_to(page, page.get_by_role("radio").first)
    for _ in range(7):
        keys.press("ArrowRight")
    expect(confirmation(page)).to_contain_text("Gave Shrek 4 of 5 stars.")
    for name in ["Watched today", "Like"]:
        tab_to(page, toggle(page, name))
        keys.press("Space")
        expect(toggle(page, name)).to_have_attribute("aria-pressed", "true")
        expect(toggle(page, name)).to_be_focused()
    tab_to(page, toggle(page, "Add to a list"))
    keys.press("Enter")
    expect(page.get_by_label("Name")).to_be_focused()
    keys.type("Ogres\n")
    expect(confirmation(page)).to_contain_text("Added Shrek to Ogres.")

    tab_to(page, link(page, "Diary"))
    keys.press("Enter")
    tab_to(page, toggle(page, "Edit your viewing of Shrek"))
    keys.press("Enter")
    tab_to(page, page.get_by_label("Tags"))
    keys.type("sofa\n")
    expect(rows(page)).to_contain_text("sofa")
    tab_to(page, toggle(page, "Private"))
    keys.press("Enter")
    tab_to(page, toggle(page, "Share"))
    keys.press("Enter")
    expect(toggle(page, "Shared")).to_be_focused()
    require(stored(server, ann, "viewings", "score", "tags", "shared") == [[8, ["sofa"], True]], "the viewing differs")
