"""A household's evening: signed-in members browse, search, open their diaries and rate films."""

import json
import random
import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from bench import pocketbase
from bench.catalog import STUDIOS, YEARS, Catalog, Film, fresh, skewed
from bench.community import Community, user_name
from bench.members import PASSWORD
from bench.peers import pocketbase_copy, sample
from bench.pocketbase import RECORDS, key
from bench.queries import listing
from bench.report import Report
from bench.wrk import GZIP, NO_CACHE, SERVER_CORE, Load
from servers import Server, marquee, require

USER_COUNT = 10
# How many of twenty requests are of each kind.
MIX = {"year": 4, "studio": 2, "film": 5, "search": 3, "diary": 4, "ratings": 1, "rate": 1}
SEARCH = "/v1/search"
OWNER_RULE = "user = @request.auth.id"


@dataclass
class Member:
    id: int
    marquee_token: str
    pocketbase_token: str


def request_pair(kind: str, user: int, film: Film, dice: random.Random) -> tuple[str, str]:
    """One request in Marquee's form and in PocketBase's."""
    mine = f"user='{key(user)}'"
    if kind == "year":
        year = dice.choice(YEARS)
        return (
            f"/v1/films?releaseYear.lte={year}&sort=-releaseYear",
            listing("films", f"releaseYear<={year}", "&sort=-releaseYear"),
        )
    if kind == "studio":
        studio = dice.randint(1, STUDIOS)
        return (
            f"/v1/films?studioId={studio}&include=studio",
            listing("films", f"studio='{key(studio)}'", "&expand=studio"),
        )
    if kind == "film":
        return (
            f"/v1/films/{film.id}?include=studio,characters",
            f"{RECORDS.format('films')}/{key(film.id)}?expand=studio,characters",
        )
    if kind == "search":
        title = film.title.rpartition(" ")[0]
        return f"{SEARCH}?in=films&limit=20&q={quote(title)}", listing("films", f"title~{title!r}")
    if kind == "diary":
        return (
            "/v1/viewings?userId=me&sort=-watchedOn&include=film",
            listing("viewings", mine, "&sort=-watchedOn&expand=film"),
        )
    if kind == "ratings":
        return (
            "/v1/ratings?userId=me&sort=-ratedOn&include=film",
            listing("ratings", mine, "&sort=-ratedOn&expand=film"),
        )
    score = dice.randint(1, 10)
    return (
        f"/v1/ratings\t{json.dumps({'filmId': film.id, 'score': score})}",
        f"{RECORDS.format('ratings')}\t{json.dumps({'film': key(film.id), 'score': score, 'user': key(user)})}",
    )


def requests(catalog: Catalog, members: Sequence[Member]) -> tuple[list[str], list[str]]:
    dice = random.Random(3)
    kinds = [kind for kind, count in MIX.items() for _ in range(count)] * 5000
    films = dice.choices(list(catalog.films()), cum_weights=skewed(catalog.film_count, 0.7), k=len(kinds))
    ours, theirs = [], []
    for kind, film in zip(kinds, films, strict=True):
        member = dice.choice(members)
        marquees, pocketbases = request_pair(kind, member.id, film, dice)
        ours.append(f"{member.marquee_token} {marquees}")
        theirs.append(f"{member.pocketbase_token} {pocketbases}")
    return ours, theirs


def add_accounts(peer: Server, community: Community) -> None:
    """Gives PocketBase the users, and their two collections with Marquee's rules of ownership."""
    admin = pocketbase.admin_header(peer)
    for user in community.user_ids:
        account = {"id": key(user), "email": email(user), "password": PASSWORD, "passwordConfirm": PASSWORD}
        peer.json(RECORDS.format("users"), "POST", account, admin)
    for name in ("films", "studios", "characters"):
        rules = dict.fromkeys(("listRule", "viewRule"), "@request.auth.id != ''")
        peer.json(f"/api/collections/{name}", "PATCH", rules, admin)
    relations = [
        {"name": name, "type": "relation", "maxSelect": 1, "required": True}
        | {"collectionId": peer.json(f"/api/collections/{name}s", headers=admin)["id"]}
        for name in ("user", "film")
    ]
    for name, date in (("ratings", "ratedOn"), ("viewings", "watchedOn")):
        values = [
            {"name": date, "type": "text"},
            {"name": "score", "type": "number"},
            {"name": "shared", "type": "bool"},
        ]
        collection = {
            "name": name,
            "fields": [*relations, *values],
            "indexes": [f"CREATE INDEX {name}_{each} ON {name} (user, {each})" for each in ("film", date)],
            **dict.fromkeys(("listRule", "viewRule"), f"{OWNER_RULE} || shared = true"),
            **dict.fromkeys(("createRule", "updateRule", "deleteRule"), OWNER_RULE),
        }
        peer.json("/api/collections", "POST", collection, admin)


def email(user: int) -> str:
    return f"{user_name(user)}@example.com"


def pocketbase_with_diaries(community: Community) -> Path:
    folder = pocketbase_copy(community.catalog)
    with pocketbase.serving(folder) as peer:
        add_accounts(peer, community)
    with (
        closing(sqlite3.connect(folder / "data.db")) as target,
        closing(sqlite3.connect(community.database())) as source,
    ):
        for table, theirs, ours in (("ratings", "ratedOn", "rated_on"), ("viewings", "watchedOn", "watched_on")):
            rows = source.execute(f"SELECT id, user_id, film_id, {ours}, score, shared FROM {table}")
            target.executemany(
                f"INSERT INTO {table} (id, user, film, {theirs}, score, shared) VALUES (?, ?, ?, ?, ?, ?)",
                ((*map(key, row[:3]), *row[3:]) for row in rows),
            )
        target.commit()
        target.execute("ANALYZE")
    return folder


def sign_in(server: Server, peer: Server, user: int) -> Member:
    invitation = server.json(f"/v1/users/{user}/invitations", "POST")["token"]
    ours = server.json("/v1/sessions", "POST", {"invitation": invitation, "password": PASSWORD})
    theirs = peer.json(
        "/api/collections/users/auth-with-password", "POST", {"identity": email(user), "password": PASSWORD}
    )
    return Member(user, ours["token"], theirs["token"])


def measure(catalog: Catalog, load: Load, report: Report) -> None:
    community = Community(catalog, USER_COUNT)
    database = shutil.copy(community.database(), fresh("copy.db"))
    with marquee(database, cores=SERVER_CORE) as server, pocketbase.serving(pocketbase_with_diaries(community)) as peer:
        ours, theirs = requests(catalog, [sign_in(server, peer, user) for user in community.user_ids])
        pairs = list(zip(ours, theirs, strict=True))
        for marquees, pocketbases in pairs[:100]:
            sizes = len(sample(server, marquees)), len(sample(peer, pocketbases))
            # The search box also finds titles that are close to what was typed.
            is_alike = sizes[0] >= sizes[1] if SEARCH in marquees else sizes[0] == sizes[1]
            require(is_alike and sizes[1] > 0, f"the two disagree: {marquees}")
        # PocketBase reads every title for a search, which hides how the rest compares.
        for name, floor, chosen in [
            ("A household's mix, with gzip", 15, pairs),
            ("That mix without its searches", None, [pair for pair in pairs if SEARCH not in pair[0]]),
        ]:
            ours, theirs = [pair[0] for pair in chosen], [pair[1] for pair in chosen]
            alone = load.run(peer, theirs, connections=1, seconds=load.seconds).rate
            loads = [(peer, theirs), (server, ours), (server, ours)]
            together, uncached, cached = load.side_by_side(loads, headers=[GZIP, GZIP + NO_CACHE, GZIP])
            report.compare(name, uncached.rate, max(together.rate, alone), floor)
            report.compare(name, cached.rate, max(together.rate, alone), floor, is_cached=True)
