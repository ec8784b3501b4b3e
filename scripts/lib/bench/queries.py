"""The requests that are compared, in Marquee's form and in each form that PocketBase offers."""

import json
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from bench.catalog import STUDIOS, WORDS, YEARS, Catalog, character_name
from bench.pocketbase import RECORDS, key

Record = dict[str, Any]


@dataclass
class Query:
    name: str
    floor: float
    values: Sequence[int]
    marquee: Callable[[int], str]
    pocketbase: list[Callable[[int], str]]
    # Whether one record of the answer for a value is right.
    is_right: Callable[[int, Record], bool]
    # The floors with gzip, uncached and cached, if the request is measured so too.
    gzip_floors: tuple[float, float] | None = None

    @property
    def samples(self) -> Sequence[int]:
        return self.values[:: len(self.values) // 8]

    def requests(self, form: Callable[[int], str]) -> list[str]:
        return [form(value) for value in random.Random(2).choices(self.values, k=50_000)]


def listing(collection: str, condition: str, more: str = "") -> str:
    return f"{RECORDS.format(collection)}?perPage=20&skipTotal=1&filter={quote(condition)}{more}"


def new_film(number: int) -> dict[str, object]:
    overview = " ".join(WORDS[(number * step) % len(WORDS)] for step in range(1, 30))[:200]
    return {"title": f"New {number}", "releaseYear": YEARS[number % len(YEARS)], "overview": overview}


def queries(catalog: Catalog) -> list[Query]:
    studios = range(1, STUDIOS + 1)
    return [
        Query(
            "A film by id",
            14,
            range(1, catalog.film_count + 1),
            lambda n: f"/v1/films/{n}",
            [lambda n: f"{RECORDS.format('films')}/{key(n)}"],
            lambda n, film: film["title"].endswith(f" {n}"),
        ),
        Query(
            "20 films up to a year, newest first",
            15,
            YEARS,
            lambda n: f"/v1/films?releaseYear.lte={n}&sort=-releaseYear",
            [lambda n: listing("films", f"releaseYear<={n}", "&sort=-releaseYear")],
            lambda n, film: film["releaseYear"] == n,
            (12, 80),
        ),
        Query(
            "20 films of a studio, with studio and characters",
            14,
            studios,
            lambda n: f"/v1/films?studioId={n}&include=studio,characters",
            [
                lambda n: listing("films", f"studio='{key(n)}'", "&expand=studio,characters"),
                lambda n: listing("films", f"studio='{key(n)}'", "&expand=studio,links_via_film.character"),
            ],
            lambda n, film: film["studio"]["name"] == f"Studio {n}" and len(film["characters"]["data"]) == 10,
            (12, 300),
        ),
        Query(
            "Films with a character of a given name",
            15,
            range(1, catalog.character_count + 1),
            lambda n: f"/v1/films?characters.name={quote(character_name(n))}",
            [
                lambda n: listing("links", f"character.name='{character_name(n)}'", "&expand=film"),
                lambda n: listing("films", f"links_via_film.character.name?='{character_name(n)}'"),
            ],
            lambda n, film: film["characterCount"] == 10,
        ),
        Query(
            "Characters in a studio's films",
            25,
            studios,
            lambda n: f"/v1/characters?films.studioId={n}",
            [
                lambda n: listing("characters", f"films_via_characters.studio?='{key(n)}'", "&sort=id"),
                lambda n: listing("characters", f"links_via_character.film.studio?='{key(n)}'"),
            ],
            lambda n, character: character["filmCount"] > 0,
        ),
        Query(
            "Search for a word",
            250,
            range(len(WORDS)),
            lambda n: f"/v1/films?q={WORDS[n]}",
            [lambda n: listing("films", f"title~'{WORDS[n]}'||overview~'{WORDS[n]}'")],
            lambda n, film: WORDS[n] in f"{film['title']} {film['overview']}".lower(),
        ),
        Query(
            "Create a film with an overview",
            2,
            range(1, 50_000),
            lambda n: f"/v1/films\t{json.dumps(new_film(n))}",
            [lambda n: f"{RECORDS.format('films')}\t{json.dumps(new_film(n))}"],
            lambda n, film: film["overview"] == new_film(n)["overview"],
        ),
    ]
