"""Finds the parts of the web page, as a user would name them."""

import re

from playwright.sync_api import Locator, Page

KEY = "throwaway-key"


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
