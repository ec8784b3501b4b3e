"""What accounts cost: a member's reads, how they grow with the number of users, and a flood of sign-ins."""

import itertools
import json
import random
import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import dataclass
from urllib.parse import quote

from bench.catalog import Catalog
from bench.community import Community, user_name
from bench.instructions import SAMPLE_SIZE, counting
from bench.queries import Record
from bench.report import Report
from bench.wrk import SERVER_CORE, Load
from servers import Server, marquee, require

USER_COUNT = 1000
# So many users sign in. They share the reads, and each sends one sign-in of a flood.
SIGNED_IN_COUNT = 200
PAGE_SIZE = 20
# Hashing a password draws on the budget for answers.
ANSWER_BUDGET_MB = (336 << 20) // 10**6
ADMIN_KEY = secrets.token_hex(32)
PASSWORD = secrets.token_hex(16)


@dataclass
class Member:
    id: int
    token: str
    films_seen: Sequence[int]


@dataclass
class Read:
    name: str
    # `{film}` stands for a random film's id.
    path: str
    # Whether the decoded answer is right, given the member and the random film's id.
    is_right: Callable[[Member, int, Record], bool]

    def requests(self, catalog: Catalog, tokens: Sequence[str], count: int) -> list[str]:
        """The tokens take turns, and the films are the same whoever asks."""
        films = random.Random(2).choices(range(1, catalog.film_count + 1), k=count)
        return [
            f"{token} {self.path.format(film=film)}"
            for token, film in zip(itertools.cycle(tokens), films, strict=False)
        ]


def is_first_page(member: Member, film: int, page: Record) -> bool:
    return [each["id"] for each in page["data"]] == list(range(1, PAGE_SIZE + 1))


def is_page_with_studios(member: Member, film: int, page: Record) -> bool:
    return is_first_page(member, film, page) and all(each["studio"]["id"] == each["studioId"] for each in page["data"])


def is_diary(member: Member, film: int, page: Record) -> bool:
    latest = [(member.id, each) for each in reversed(member.films_seen[-PAGE_SIZE:])]
    return [(each["userId"], each["film"]["id"]) for each in page["data"]] == latest


def is_unseen(member: Member, film: int, page: Record) -> bool:
    unseen = itertools.filterfalse(set(member.films_seen).__contains__, itertools.count(1))
    return [each["id"] for each in page["data"]] == list(itertools.islice(unseen, PAGE_SIZE))


BY_ID = Read("A film by id", "/v1/films/{film}", lambda member, film, answer: answer["title"].endswith(f" {film}"))
PAGE = Read("A page of films", "/v1/films", is_first_page)
WITH_STUDIOS = Read("A page of films with their studios", "/v1/films?include=studio", is_page_with_studios)
DIARY = Read("A page of my diary with its films", "/v1/viewings?userId=me&sort=-watchedOn&include=film", is_diary)
UNSEEN = Read(
    "A page of films that I have not seen", f"/v1/films?filter={quote('viewings.none(userId = me)')}", is_unseen
)


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def serving(community: Community, *options: str, cores: str | None = None) -> AbstractContextManager[Server]:
    return marquee(community.database(), *options, cores=cores, key=ADMIN_KEY, access=())


def signed_in(community: Community) -> list[Member]:
    """Invites users from the whole range of ids, signs them in, and checks each one's answer to every read."""
    with serving(community) as server, ThreadPoolExecutor(2) as pool:

        def sign_in(user_id: int) -> Member:
            invitation = server.json(f"/v1/users/{user_id}/invitations", "POST", headers=bearer(ADMIN_KEY))
            session = server.json("/v1/sessions", "POST", {"invitation": invitation["token"], "password": PASSWORD})
            require(session["user"]["role"] == "member", f"{user_name(user_id)} is no member")
            return Member(user_id, session["token"], community.films_seen(user_id))

        members = list(pool.map(sign_in, community.user_ids[:: community.user_count // SIGNED_IN_COUNT]))
        for member in members:
            film = member.films_seen[0]
            for read in (BY_ID, PAGE, WITH_STUDIOS, DIARY, UNSEEN):
                path = read.path.format(film=film)
                answer = server.json(path, headers=bearer(member.token))
                require(read.is_right(member, film, answer), f"wrong answer to {path} for {user_name(member.id)}")
                if read in (BY_ID, PAGE):
                    require(answer == server.json(path, headers=bearer(ADMIN_KEY)), f"an admin's {path} differs")
    return members


def compare_instructions(community: Community, members: Sequence[Member], report: Report) -> None:
    tokens = [member.token for member in members]
    with counting(community.database(), key=ADMIN_KEY, access=()) as counter:

        def cost(read: Read, callers: Sequence[str], profile: str) -> float:
            # The requests before the sample use each session once.
            requests = read.requests(community.catalog, callers, len(members) + SAMPLE_SIZE)
            # The server's housekeeping can fall into a sample, and would tilt a ratio.
            return min(counter.mean(requests, f"members.{profile}") for _ in range(2))

        by_id = cost(BY_ID, tokens, "film")
        page = cost(PAGE, tokens, "page")
        for read, ours, other, theirs, limit in [
            (BY_ID, by_id, "an admin's", cost(BY_ID, [ADMIN_KEY], "admin-film"), 1.15),
            (PAGE, page, "an admin's", cost(PAGE, [ADMIN_KEY], "admin-page"), 1.15),
            (DIARY, cost(DIARY, tokens, "diary"), "films with their studios", cost(WITH_STUDIOS, tokens, "studios"), 2),
            (UNSEEN, cost(UNSEEN, tokens, "unseen"), "a plain page", page, 5),
        ]:
            name = f"{read.name}: a member's instructions ({ours:,.0f}), over {other} ({theirs:,.0f})"
            report.check(name, ours / theirs, at_most=limit, decimals=2)


def compare_rates(usual: Community, members: Sequence[Member], load: Load, report: Report) -> None:
    tenfold = Community(usual.catalog, usual.user_count * 10)
    tokens = [[member.token for member in each] for each in (signed_in(tenfold), members)]
    with serving(tenfold, cores=SERVER_CORE) as large, serving(usual, cores=SERVER_CORE) as small:
        for read in (BY_ID, PAGE, DIARY, UNSEEN):
            requests = [read.requests(usual.catalog, each, 50_000) for each in tokens]
            big, base = load.side_by_side(list(zip((large, small), requests, strict=True)))
            name = f"{read.name}: share of a member's rate ({base.rate:,.0f} a second) kept at ten times the users"
            report.check(name, big.rate / base.rate, at_least=0.7)


def sign_in_at_once(server: Server, members: Sequence[Member], password: str) -> set[int]:
    """Sends every sign-in before it reads an answer, and returns the statuses."""
    with ExitStack() as stack:
        connections = [stack.enter_context(closing(server.connect())) for _ in members]
        for number, (connection, member) in enumerate(zip(connections, members, strict=True), start=1):
            # Each names its own address, or the throttle would refuse half of the wrong passwords without hashing.
            headers = {"Content-Type": "application/json", "X-Forwarded-For": f"127.0.1.{number}"}
            body = json.dumps({"name": user_name(member.id), "password": password})
            connection.request("POST", "/v1/sessions", body, headers)
        return {connection.getresponse().status for connection in connections}


def flood(community: Community, members: Sequence[Member], report: Report) -> None:
    """The server has both cores, and one member reads films by id for as long as the sign-ins last."""
    reader = members[0]
    for kind, password, status in [("right", PASSWORD, 201), ("wrong", f"not {PASSWORD}", 401)]:
        with serving(community, "--trusted-proxy", "127.0.0.1/32") as server, ThreadPoolExecutor(1) as pool:
            films = itertools.cycle(reader.films_seen)
            waits = []
            start = time.monotonic()
            statuses = pool.submit(sign_in_at_once, server, members, password)
            while not statuses.done():
                film = next(films)
                before = time.monotonic()
                answer = server.json(BY_ID.path.format(film=film), headers=bearer(reader.token))
                waits.append(time.monotonic() - before)
                require(BY_ID.is_right(reader, film, answer), f"wrong answer for film {film} during the sign-ins")
                time.sleep(0.005)
            require(statuses.result() == {status}, f"sign-ins with {kind} passwords gave {statuses.result()}")
            name = f"{len(members)} sign-ins at once with {kind} passwords ({time.monotonic() - start:.1f} s)"
            report.check(f"{name}: slowest of {len(waits):,} reads by id, ms", max(waits) * 1000, at_most=1000)
            report.check(f"{name}: peak memory, MB", server.memory("VmHWM"), at_most=ANSWER_BUDGET_MB)


def measure(catalog: Catalog, load: Load, report: Report) -> None:
    community = Community(catalog, USER_COUNT)
    community.check()
    members = signed_in(community)
    compare_instructions(community, members, report)
    compare_rates(community, members, load, report)
    flood(community, members, report)
