"""Finds the parts of the web page, as a user would name them."""

import re
from typing import Literal

from playwright.sync_api import Locator, Page, expect

from servers import Server, require

KEY = "throwaway-key"
ADMIN = {"Authorization": f"Bearer {KEY}"}
PASSWORD = "correct horse battery"
DOUBLE_TAP_MILLISECONDS = 350
MARKUP = "<img src=x onerror=alert(1)>"


def link(page: Page, name: str) -> Locator:
    return page.get_by_role("link", name=re.compile(f"^{re.escape(name)}")).first


def press(place: Page | Locator, name: str) -> None:
    place.get_by_role("button", name=name, exact=True).click()


def heading(page: Page) -> Locator:
    return page.get_by_role("heading", level=1)


def titles(page: Page) -> Locator:
    return page.locator(".posters strong")


def confirmation(page: Page) -> Locator:
    return page.locator("#toasts")


def cell(page: Page, record: int, field: str) -> Locator:
    return page.locator(f"td[data-focus='{record}.{field}']")


def touch(target: Locator) -> None:
    """Taps at a person's pace, since the page takes a quicker tap in the same place for a double one."""
    target.page.wait_for_timeout(DOUBLE_TAP_MILLISECONDS)
    target.tap()


def tap(place: Page | Locator, name: str, role: Literal["button", "link", "radio"] = "button") -> None:
    touch(place.get_by_role(role, name=name, exact=True))


def region(page: Page, name: str) -> Locator:
    return page.get_by_role("region", name=name)


def rows(place: Page | Locator) -> Locator:
    return place.locator(".rows > li")


def from_menu(page: Page, name: str) -> None:
    menu = page.get_by_role("navigation", name="More")
    menu.get_by_text("Menu").click()
    menu.get_by_text(name, exact=True).click()


def tab_to(page: Page, target: Locator) -> None:
    expect(target).to_be_visible()
    for _ in range(200):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            return
    require(False, f"Tab never reaches {target}")


def new_member(server: Server, name: str) -> dict[str, str]:
    """Returns the headers of a session of theirs."""
    server.json("/v1/users", "POST", {"name": name, "password": PASSWORD}, ADMIN)
    token = server.json("/v1/sessions", "POST", {"name": name, "password": PASSWORD})["token"]
    return {"Authorization": f"Bearer {token}"}


def sign_in(page: Page, name: str, password: str = PASSWORD) -> None:
    dialog = page.get_by_role("dialog", name="Sign in")
    dialog.get_by_label("Name", exact=True).fill(name)
    dialog.get_by_label("Password", exact=True).fill(password)
    page.keyboard.press("Enter")


def choose_password(page: Page, name: str) -> None:
    for label in ["New password", "Repeat it"]:
        page.get_by_label(label).fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text(f"Hello, {name}")


def arrive(page: Page, server: Server, name: str = "ann") -> dict[str, str]:
    """A new member opens their invitation. Returns the headers of their session."""
    user = server.json("/v1/users", "POST", {"name": name}, ADMIN)["id"]
    page.goto(server.json(f"/v1/users/{user}/invitations", "POST", headers=ADMIN)["url"])
    choose_password(page, name)
    return {"Authorization": "Bearer " + page.evaluate("localStorage.getItem('marquee.key')")}
