"""Scenarios for the web page: a curator's work on the schema, the table, duplicates and history."""

import io

from openpyxl import Workbook
from playwright.sync_api import FilePayload, Page, expect

from servers import Server, require
from verify.page import cell, confirmation, from_menu, heading, link, press, tab_to


def workbook(rows: list[list[str | int]]) -> FilePayload:
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.worksheets[0].append(row)
    book.save(file)
    return FilePayload(name="shelf.xlsx", mimeType="application/octet-stream", buffer=file.getvalue())


def apply(page: Page, step: str) -> None:
    dialog = page.get_by_role("dialog")
    press(dialog, "Preview")
    expect(dialog).to_contain_text(step)
    press(dialog, "Apply")
    expect(dialog).to_have_count(0)


def a_days_work(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    from_menu(page, "Schema")
    press(page, "Add a field")
    dialog.get_by_label("Name").fill("Lent to")
    apply(page, "Add the field lentTo of films.")

    from_menu(page, "Import")
    rows: list[list[str | int]] = [
        ["Title", "Year", "Shelf", "Box"],
        ["Coraline", 2009, "B2", "red"],
        ["Toy Story II", 2000, "A1", "blue"],
    ]
    page.locator("input[type=file]").set_input_files(workbook(rows))
    expect(page.locator("tbody tr").first).to_contain_text("ShelfB2A1")
    page.get_by_label("Column Shelf").select_option(label="Keep as a new field")
    expect(page.locator(".outcome")).to_contain_text("It would ignore 1 column.")
    press(page, "Keep the ignored columns as new fields")
    expect(page.get_by_role("cell", name="kept in the new field 'box'")).to_be_visible()
    press(page, "Import")
    expect(page.locator(".empty p")).to_have_text(
        "The file has 2 rows. It added 2 films. It stored 1 row separately, to be checked under Duplicates."
    )

    page.get_by_label("Find a film").fill("coralnie")
    page.get_by_role("option", name="Coraline").first.click()
    expect(page.locator("dl")).to_have_text("ShelfB2Boxred")

    link(page, "Films").click()
    link(page, "Table").click()
    cell(page, 24, "lentTo").click()
    page.keyboard.type("A neighbour\n")
    expect(cell(page, 24, "lentTo")).to_have_text("A neighbour")
    require(server.json("/v1/films/24")["lentTo"] == "A neighbour", "the cell was not stored")

    link(page, "Duplicates").click()
    expect(page.locator(".outcome")).to_contain_text("The release year is one apart.")
    press(page, "Merge, keeping the left")
    expect(confirmation(page)).to_contain_text("Not kept: release year 2000.")
    expect(page.get_by_role("heading", name="No duplicates")).to_be_visible()
    link(page, "Table").click()
    expect(cell(page, 2, "shelf")).to_have_text("A1")
    expect(cell(page, 25, "title")).to_have_count(0)
    press(confirmation(page), "Undo")
    expect(cell(page, 2, "shelf")).to_have_text("")
    expect(cell(page, 25, "title")).to_have_text("Toy Story II")


def keyboard_only(page: Page, server: Server) -> None:
    keys = page.keyboard
    for title, year in [("Toy Story II", 1999), ("Shrek II", 2005)]:
        server.json("/v1/films", "POST", {"title": title, "releaseYear": year})
    tab_to(page, page.locator("summary", has_text="Menu"))
    keys.press("Enter")
    tab_to(page, link(page, "Schema"))
    keys.press("Enter")
    tab_to(page, page.get_by_role("button", name="Add a field"))
    keys.press("Enter")
    keys.type("shelf\n")
    expect(page.get_by_role("button", name="Apply")).to_be_visible()
    keys.press("Enter")
    expect(page.get_by_role("row", name="shelf")).to_be_visible()

    keys.type("/ratatuille\n")
    expect(heading(page)).to_have_text("Ratatouille")
    for name in ["Films", "Table"]:
        tab_to(page, page.get_by_role("link", name=name, exact=True))
        keys.press("Enter")
    tab_to(page, cell(page, 9, "title"))
    for key in ["ArrowDown", "ArrowRight", "Enter"]:
        keys.press(key)
    keys.type("2017\n")
    expect(cell(page, 7, "releaseYear")).to_have_text("2017")
    expect(cell(page, 7, "releaseYear")).to_be_focused()
    keys.press("Control+z")
    expect(cell(page, 7, "releaseYear")).to_have_text("2016")
    keys.press("Space")
    expect(page.get_by_text("1 film selected")).to_be_visible()

    tab_to(page, link(page, "Duplicates"))
    keys.press("Enter")
    expect(link(page, "Toy Story II")).to_be_visible()
    keys.press("1")
    expect(link(page, "Shrek II")).to_be_visible()
    keys.press("d")
    expect(page.get_by_role("heading", name="No duplicates")).to_be_visible()
    keys.press("Control+z")
    expect(link(page, "Shrek II")).to_be_visible()
    keys.press("Control+z")
    expect(link(page, "Toy Story II")).to_be_visible()
    expect(page.locator(".total")).to_have_text("2 pairs")


def many_at_once(page: Page, server: Server) -> None:
    dialog, selection = page.get_by_role("dialog"), page.locator(".selection")
    page.goto(f"{server.url}/#/films/table?studio.name=Aardman+Animations")
    page.get_by_text("Columns", exact=True).click()
    page.get_by_label("Keywords").check()
    page.keyboard.press("Escape")
    page.get_by_label("Select this page").check()
    press(selection, "Edit")
    dialog.get_by_label("Field").select_option("keywords")
    dialog.get_by_role("textbox").fill("clay, Bristol")
    press(dialog, "Save")
    expect(cell(page, 19, "keywords")).to_have_text("clay, Bristol")
    press(selection, "Add to collection")
    page.keyboard.type("Plasticine")
    dialog.get_by_role("option", name="Create the collection “Plasticine”").click()
    press(dialog, "Save")
    expect(confirmation(page)).to_contain_text("Changed the collections of 3 films.")
    require(server.json("/v1/films/count?collections.name=Plasticine")["total"] == 3, "the collection lacks films")
    page.get_by_label("Select Chicken Run").uncheck()
    press(selection, "Merge")
    press(dialog, "Merge")
    expect(page.locator(".total")).to_have_text("2 films")
    page.get_by_label("Select this page").check()
    press(selection, "Delete")
    expect(dialog).to_contain_text("This removes 2 films")
    press(dialog, "Delete")
    expect(page.locator(".total")).to_have_text("0 films")
    from_menu(page, "History")
    for changeset in [5, 4]:
        press(page, f"Undo changeset {changeset}")
        expect(confirmation(page)).to_contain_text(f"Undid changeset {changeset}")
    require(server.json("/v1/films/count")["total"] == 23, "the films did not come back")


def change_schema(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    from_menu(page, "Schema")
    press(page, "Add a resource")
    for label, text in [("Name, in the plural", "Copies"), ("Singular", "Copy"), ("names a record", "Medium")]:
        dialog.get_by_label(label).fill(text)
    apply(page, "Add the resource copies.")
    expect(page.get_by_role("row", name="medium")).to_be_visible()
    press(page, "Add a relationship")
    dialog.get_by_label("Name", exact=True).fill("film")
    apply(page, "Add the relationship film of copies.")
    server.json("/v1/copies", "POST", {"medium": "Blu-Ray", "filmId": 1})
    press(page, "Change medium")
    dialog.get_by_label("Name").fill("format")
    apply(page, "Rename the field format of copies")
    require(server.json("/v1/copies/1")["format"] == "Blu-Ray", "the rename lost its value")
    press(page, "Remove film")
    expect(dialog).to_contain_text("Remove the relationship film of copies, and lose its data in 1 record.")
    press(dialog, "Cancel")
    require(server.json("/v1/copies/1")["filmId"] == 1, "the preview removed the relationship")
    careful_schema_changes(page, server)
    exact_values(page, server)
    current_selection(page, server)
    owned_resource(page, server)


def careful_schema_changes(page: Page, server: Server) -> None:
    dialog = page.get_by_role("dialog")
    fields = {"code": {"kind": "integer", "description": "One.\nTwo."}, "tags": {"kind": "textList"}}
    server.json("/v1/schema", "PATCH", {"resources": {"copies": {"fields": fields}, "slots": {"singular": "slot"}}})
    page.reload()
    press(page, "Change code")
    press(dialog, "Preview")
    expect(dialog).to_contain_text("Nothing would change.")
    press(dialog, "Cancel")
    press(page, "Add a field")
    dialog.get_by_label("Name").fill("code")
    press(dialog, "Preview")
    expect(dialog).to_contain_text("The name code is taken.")
    dialog.get_by_label("Name").fill("owner")
    dialog.get_by_label("Default").fill("me")
    apply(page, "Add the field owner of copies")
    page.keyboard.press("Control+z")
    expect(dialog).to_contain_text("Remove the field owner of copies, and lose its data in 1 record.")
    press(dialog, "Apply")
    expect(dialog).to_have_count(0)
    require("owner" not in server.json("/v1/copies/1"), "the new field was not taken back")


def exact_values(page: Page, server: Server) -> None:
    remake = server.json("/v1/films", "POST", {"title": "Toy Story", "releaseYear": 2030})["id"]
    page.goto(f"{server.url}/#/copies/table")
    cell(page, 1, "code").click()
    page.keyboard.type("900719925")
    # This is what the control sees when another window takes the keyboard.
    page.locator(".editing input").dispatch_event("blur")
    page.wait_for_timeout(200)
    page.keyboard.type("4740993\n")
    expect(cell(page, 1, "code")).to_have_text("9007199254740993")
    cell(page, 1, "tags").click()
    page.keyboard.type('"Weird Al" signed, "a, b"\n')
    expect(confirmation(page)).to_contain_text("Changed the tags")
    page.reload()
    expect(cell(page, 1, "code")).to_have_text("9007199254740993")
    cell(page, 1, "film").click()
    page.keyboard.type("Toy Story")
    expect(page.locator(f"option[value='Toy Story (id {remake})']")).to_have_attribute("label", "2030")
    page.keyboard.type(f" (id {remake})\n")
    expect(confirmation(page)).to_contain_text("Changed the film")
    copy = server.json("/v1/copies/1")
    stored = [copy["code"], copy["tags"], copy["filmId"]]
    require(stored == [9007199254740993, ['"Weird Al" signed', "a, b"], remake], f"the cells stored {stored}")


def current_selection(page: Page, server: Server) -> None:
    selection = page.locator(".selection")
    server.json("/v1/batch", "POST", {"operations": [{"method": "POST", "path": "/v1/slots", "body": {}}]})
    page.goto(f"{server.url}/#/slots/table")
    page.get_by_label("Select Slot 1").check()
    expect(selection.get_by_role("button")).to_have_text(["Merge", "Delete", "Clear"])
    page.goto(f"{server.url}/#/films/table")
    page.get_by_label("Select Chicken Run").check()
    server.json("/v1/films?title=Chicken+Run", "PATCH", {"title": "Hen Run"})
    expect(page.get_by_label("Select Hen Run")).to_be_checked()
    press(selection, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("Delete Hen Run?")


def owned_resource(page: Page, server: Server) -> None:
    film = {"to": "films", "kind": "manyToOne", "required": True, "inverse": "loans"}
    loans = {"singular": "loan", "owned": True, "visibility": "staff", "unique": [["film"]]}
    server.json("/v1/schema", "PATCH", {"resources": {"loans": {**loans, "relationships": {"film": film}}}})
    page.goto(f"{server.url}/#/schema?resource=loans")
    press(page, "Change film")
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill("title")
    apply(page, "Rename the relationship title of loans")
    stored = server.json("/v1/schema?own=true")["resources"]["loans"]
    require(stored == {**loans, "unique": [["title"]], "relationships": {"title": film}}, f"stored {stored}")


def history_in_words(page: Page, server: Server) -> None:
    studio = server.json("/v1/studios", "POST", {"name": "Laika"})
    server.json("/v1/films/1", "PATCH", {"studioId": studio["id"]})
    server.send("POST", "/v1/films/duplicates/dismiss", {"ids": [1, 2]})
    server.json(f"/v1/changesets/{server.json('/v1/changesets')['data'][0]['id']}/undo", "POST")
    from_menu(page, "History")
    undoing, dismissal, move = (page.locator(".history > li").nth(index) for index in range(3))
    for entry in [undoing, dismissal, move]:
        entry.get_by_text("What changed").click()
    expect(undoing).to_contain_text("Let Toy Story and Toy Story 2 be offered as duplicates again.")
    expect(dismissal).to_contain_text("Marked Toy Story and Toy Story 2 as not duplicates.")
    expect(move.locator("tbody tr")).to_have_text(["StudioPixarLaika"])
