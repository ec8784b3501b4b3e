"""PocketBase, given the same fields, indexes and data as Marquee."""

import hashlib
import json
import shutil
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bench.catalog import FOLDER, STUDIOS, Catalog, character_name, voice_actor
from bench.wrk import SERVER_CORE
from servers import Server, free_port, running

ACCOUNT = {"identity": "bench@example.com", "password": "throwaway-password"}
RECORDS = "/api/collections/{}/records"


def key(number: int) -> str:
    return f"{number:015}"


@contextmanager
def serving(folder: Path) -> Iterator[Server]:
    port = free_port()
    command = [binary(), "serve", "--dir", str(folder), "--http", f"127.0.0.1:{port}", "--automigrate=false"]
    with running(command, port, "/api/health", SERVER_CORE) as server:
        yield server


def binary() -> str:
    return shutil.which("pocketbase") or "pocketbase"


def admin_header(server: Server) -> dict[str, str]:
    return {"Authorization": server.json("/api/collections/_superusers/auth-with-password", "POST", ACCOUNT)["token"]}


def create(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    subprocess.run(
        [binary(), "superuser", "upsert", *ACCOUNT.values(), "--dir", folder], check=True, stdout=subprocess.DEVNULL
    )
    with serving(folder) as server:
        admin = admin_header(server)
        settings = {"logs": {"maxDays": 0}, "batch": {"enabled": True, "maxRequests": 1000, "timeout": 600}}
        server.json("/api/settings", "PATCH", settings, admin)
        ids: dict[str, str] = {}

        def collection(
            name: str, texts: str, numbers: str, relations: dict[str, tuple[str, int]], indexes: list[str]
        ) -> None:
            fields: list[dict[str, object]] = [{"name": each, "type": "text"} for each in texts.split()]
            fields += [{"name": each, "type": "number"} for each in numbers.split()]
            fields += [
                {"name": each, "type": "relation", "collectionId": ids[to], "maxSelect": most}
                for each, (to, most) in relations.items()
            ]
            fields += [{"name": each, "type": "autodate", "onCreate": True} for each in ("createdAt", "updatedAt")]
            statements = [
                f"CREATE INDEX {name}_{number} ON {name} ({columns})" for number, columns in enumerate(indexes)
            ]
            body = {
                "name": name,
                "fields": fields,
                "indexes": statements,
                "listRule": "",
                "viewRule": "",
                "createRule": "",
            }
            ids[name] = server.json("/api/collections", "POST", body, admin)["id"]

        collection("studios", "name country aliases", "foundedYear", {}, ["name"])
        collection("characters", "name voiceActor description aliases", "", {}, ["name", "voiceActor, name"])
        collection(
            "films",
            "title originalTitle releaseDate imdbId contentRating status director overview genres titleType tagline "
            "alternativeTitles countries languages keywords",
            "releaseYear runtimeMinutes rating budget gross voteCount tmdbId",
            {"studio": ("studios", 1), "characters": ("characters", 999)},
            [
                "title",
                "releaseYear",
                "releaseDate",
                "rating",
                "director",
                "studio",
                "studio, releaseYear",
                "imdbId",
                "tmdbId",
            ],
        )
        collection(
            "links",
            "",
            "billing",
            {"film": ("films", 1), "character": ("characters", 1)},
            ["film, billing, character", "character, film"],
        )


def loaded(catalog: Catalog) -> Path:
    """Its data folder. Links are stored both ways, as a list and as a junction, so each query can take the faster."""
    # A change to this file makes a new folder, so that no run uses one with older fields.
    folder = FOLDER / f"pocketbase-{catalog.film_count}-{hashlib.sha256(Path(__file__).read_bytes()).hexdigest()[:8]}"
    if folder.exists():
        return folder
    partial = FOLDER / "pocketbase-partial"
    create(partial)
    with closing(sqlite3.connect(partial / "data.db")) as database:
        database.executemany(
            "INSERT INTO studios (id, name) VALUES (?, ?)", ((key(n), f"Studio {n}") for n in range(1, STUDIOS + 1))
        )
        database.executemany(
            "INSERT INTO characters (id, name, voiceActor) VALUES (?, ?, ?)",
            ((key(n), character_name(n), voice_actor(n)) for n in range(1, catalog.character_count + 1)),
        )
        for film in catalog.films():
            characters = [key(each) for each in film.characters]
            database.execute(
                "INSERT INTO films (id, title, releaseYear, studio, overview, characters) VALUES (?, ?, ?, ?, ?, ?)",
                (key(film.id), film.title, film.year, key(film.studio), film.overview, json.dumps(characters)),
            )
            database.executemany(
                "INSERT INTO links (id, film, billing, character) VALUES (?, ?, ?, ?)",
                ((key(film.id * 10 + place), key(film.id), place + 1, each) for place, each in enumerate(characters)),
            )
        database.commit()
        database.execute("ANALYZE")
    return partial.rename(folder)


def batch_links_per_second(folder: Path, catalog: Catalog) -> float:
    """Creates 20,000 links between records that exist, 1,000 a request."""
    links = [
        {"film": key(n // 10 + 1), "character": key(n * 13 % catalog.character_count + 1), "billing": 11}
        for n in range(20_000)
    ]
    requests = [{"method": "POST", "url": RECORDS.format("links"), "body": link} for link in links]
    with serving(folder) as server:
        start = time.monotonic()
        for first in range(0, len(requests), 1000):
            server.json("/api/batch", "POST", {"requests": requests[first : first + 1000]})
        return len(requests) / (time.monotonic() - start)
