"""Invented films and files for the browser's scenarios. No film has a poster, which would be on another host."""

import io
import zipfile
from typing import Any

from playwright.sync_api import FilePayload


def tmdb_film(number: int, title: str, year: int, **details: object) -> dict[str, Any]:
    return {"id": number, "title": title, "release_date": f"{year}-05-01", "runtime": 90, **details}


def tmdb_season(number: int, titles: list[str]) -> dict[str, Any]:
    episodes = [
        {"id": 100 * number + place, "name": title, "season_number": number, "episode_number": place, "runtime": 50}
        for place, title in enumerate(titles, 1)
    ]
    return {"season_number": number, "air_date": f"200{number}-01-01", "episodes": episodes}


SEASONS = [tmdb_season(1, ["Low Tide", "The Pilot Boat", "Fog"]), tmdb_season(2, ["Ice", "Thaw"])]
CREDITS = {"cast": [{"id": 7001, "name": "Ida Marsh", "character": "The miller", "order": 0}], "crew": []}
TMDB_ANSWERS = [
    tmdb_film(9001, "The Old Mill Road", 1950, tagline="It grinds slowly", credits=CREDITS),
    tmdb_film(9002, "The Old Mill Road", 1988),
    tmdb_film(9003, "Winter Orchard", 1972, imdb_id="tt9000003"),
    tmdb_film(9004, "Salt and Lanterns", 2011),
    {
        "id": 9100,
        "name": "Harbour Lights",
        "first_air_date": "2001-01-01",
        "seasons": [{"season_number": each["season_number"], "air_date": each["air_date"]} for each in SEASONS],
    },
    *SEASONS,
]


def text_file(name: str, text: str) -> FilePayload:
    return FilePayload(name=name, mimeType="text/plain", buffer=text.encode())


def zip_file(name: str, files: dict[str, str]) -> FilePayload:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    return FilePayload(name=name, mimeType="application/zip", buffer=content.getvalue())


def letterboxd_export(viewings: list[tuple[str, int, str]]) -> FilePayload:
    """Each viewing is a title, a year and a day."""
    diary = "".join(f'{day},"{title}",{year},,4,,,{day}\n' for title, year, day in viewings)
    files = {
        "diary.csv": "Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date\n" + diary,
        "watchlist.csv": "Date,Name,Year,Letterboxd URI\n2026-01-02,Up,2009,https://boxd.it/1a2b\n",
    }
    return zip_file("letterboxd.zip", files)
