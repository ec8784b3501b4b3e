"""How good similar films and recommendations are, judged by MovieLens's users, beside Jellyfin's weights."""

import csv
import math
import re
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from io import StringIO

from bench import movielens
from bench.catalog import Catalog
from bench.movielens import LIKED_STARS, Films, Rating, first
from bench.queries import Record
from bench.report import Report
from bench.wrk import Load
from servers import Server, marquee, require

LEAST_RATINGS = 20
RIGHT_ANSWERS = 20
SHOWN = 10
# Jellyfin's weights are tried with all of a user's favourites and with only the latest, and get their best result.
FAVOURITE_COUNTS = (10, 30, sys.maxsize)


def right_answers(ratings: Sequence[Rating]) -> dict[int, set[int]]:
    """For each film with enough ratings, those that the same users like: the cosine between the two sets of users."""
    counts = Counter(rating.film for rating in ratings)
    fans = {film: 0 for film, count in counts.items() if count >= LEAST_RATINGS}
    for rating in ratings:
        if rating.film in fans and rating.stars >= LIKED_STARS:
            fans[rating.film] |= 1 << rating.user

    def cosine(one: int, other: int) -> float:
        return (one & other).bit_count() / math.sqrt(max(1, one.bit_count() * other.bit_count()))

    return {
        film: set(first(RIGHT_ANSWERS, ((other, cosine(own, users)) for other, users in fans.items() if other != film)))
        for film, own in fans.items()
    }


def ndcg(found: Sequence[int], right: set[int]) -> float:
    gains = [1 / math.log2(place + 2) for place in range(SHOWN)]
    return sum(gain for gain, film in zip(gains, found, strict=False) if film in right) / sum(gains)


def is_true(reason: str, one: Record, other: Record) -> bool:
    """Whether both films have all that a reason names. It knows the reasons that this catalog can give."""
    forms: dict[str, Callable[[Record], list[str]]] = {
        r"Also with (.+) in the cast\.": lambda film: [person["name"] for person in film["cast"]["data"]],
        r"Also in the genres? (.+)\.": lambda film: film["genres"],
        r"Also with (.+) in its title\.": lambda film: [
            f"'{word}'" for word in re.findall(r"[^\W_]+", movielens.folded(film["title"]))
        ],
    }
    for form, names in forms.items():
        if match := re.fullmatch(form, reason):
            shared = set(map(movielens.folded, names(one))) & set(map(movielens.folded, names(other)))
            name = f"(?:{'|'.join(map(re.escape, shared))})"
            return bool(re.fullmatch(f"{name}(?:(?:, | and ){name})*", movielens.folded(match[1])))
    return False


def judge_similar_films(server: Server, films: Films, ratings: Sequence[Rating], report: Report) -> None:
    right = right_answers(ratings)
    server.json("/v1/schema", "PATCH", {"resources": {"films": {"fields": {"judged": {"kind": "boolean"}}}}})
    for film in right:
        server.json(f"/v1/films?id={film}", "PATCH", {"judged": True})
    ours, theirs = {}, {}
    verdicts: list[bool] = []
    for film, wanted in right.items():
        matches = server.json(f"/v1/films/{film}/similar?judged=true&fields=id")["data"]
        ours[film] = ndcg([match["record"]["id"] for match in matches], wanted)
        points = films.jellyfin_points([film])
        theirs[film] = ndcg(first(SHOWN, ((other, points[other]) for other in right if other != film)), wanted)
        for match in matches + server.json(f"/v1/films/{film}/similar?fields=id")["data"]:
            pair = films.records[film], films.records[match["record"]["id"]]
            verdicts += [is_true(reason, *pair) for reason in match["reasons"]] or [False]
    # The weights were chosen on the films whose IMDb id is even.
    for name, remainder in [("tuned on", 0), ("held back", 1)]:
        half = [film for film in right if int(films.records[film]["imdbId"][2:]) % 2 == remainder]
        own, other = (statistics.mean(scores[film] for film in half) for scores in (ours, theirs))
        name = f"Similar films, {len(half)} {name}: nDCG@10 ({own:.3f}), over Jellyfin's weights ({other:.3f})"
        report.check(name, own / other, at_least=1.4, decimals=2)
    report.check(f"Untrue reasons among {len(verdicts):,}", verdicts.count(False), at_most=0, decimals=0)


def recommended(server: Server, known: Sequence[Rating]) -> list[int]:
    """The owner takes the user's place, with only that user's ratings."""
    server.json("/v1/ratings?all=true", "DELETE")
    operations = [
        {
            "method": "POST",
            "path": "/v1/ratings?fields=id",
            "body": {
                "filmId": rating.film,
                "score": 2 * rating.stars,
                "ratedOn": datetime.fromtimestamp(rating.time, UTC).date().isoformat(),
            },
        }
        for rating in known
    ]
    for start in range(0, len(operations), 500):
        server.json("/v1/batch", "POST", {"operations": operations[start : start + 500]})
    return [match["record"]["id"] for match in server.json("/v1/me/recommendations?fields=id")["data"]]


def add_votes(server: Server, films: Films, counts: Counter[int]) -> None:
    file = StringIO()
    table = csv.writer(file)
    table.writerow(["imdbId", "voteCount"])
    table.writerows([films.records[film]["imdbId"], count] for film, count in counts.items())
    server.json("/v1/import", "POST", file.getvalue().encode(), {"Content-Type": "text/csv"})
    require(server.json("/v1/films/count?voteCount.gt=0")["total"] == len(counts), "not every film got its votes")


def judge_recommendations(server: Server, films: Films, ratings: Sequence[Rating], report: Report) -> None:
    """A hit is a user who gave 4 stars or more, in the withheld fifth, to one of the first ten films."""
    by_user: dict[int, list[Rating]] = defaultdict(list)
    for rating in ratings:
        by_user[rating.user].append(rating)
    known = {user: all_of_them[: len(all_of_them) - len(all_of_them) // 5] for user, all_of_them in by_user.items()}
    liked = {user: [each.film for each in known[user] if each.stars >= LIKED_STARS] for user in known}
    wanted = {
        user: {each.film for each in by_user[user][len(known[user]) :] if each.stars >= LIKED_STARS} for user in known
    }
    users = [user for user in known if liked[user] and wanted[user]]
    counts = Counter(rating.film for each in known.values() for rating in each)

    def hit_rate(method: Callable[[int], Sequence[int]]) -> float:
        return 100 * statistics.mean(bool(wanted[user].intersection(method(user))) for user in users)

    def unseen(user: int, scores: Counter[int]) -> list[int]:
        seen = {rating.film for rating in known[user]}
        return first(SHOWN, (each for each in scores.items() if each[0] not in seen))

    def jellyfin(count: int) -> float:
        return hit_rate(lambda user: unseen(user, films.jellyfin_points(liked[user][-count:])))

    theirs = max(map(jellyfin, FAVOURITE_COUNTS))
    name = f"Percent of {len(users)} users with a hit in the first ten"
    report.check(f"{name}: Jellyfin's weights", theirs, decimals=1)
    report.check(f"{name}: the best-known unseen films", hit_rate(lambda user: unseen(user, counts)), decimals=1)
    for case in ("recommendations", "recommendations, once the catalog has votes"):
        ours = hit_rate(lambda user: recommended(server, known[user]))
        report.check(f"{name}: {case}", ours, at_least=theirs + 0.1, decimals=1)
        add_votes(server, films, counts)


def beside_jellyfin(catalog: Catalog, load: Load, report: Report) -> None:
    if not movielens.is_there():
        print(f"similar: skipped, as it needs Wikipedia's films and MovieLens in {movielens.DATA}", file=sys.stderr)
        return
    with marquee(movielens.database()) as server:
        films = Films(server)
        ratings = films.ratings()
        judge_similar_films(server, films, ratings, report)
        judge_recommendations(server, films, ratings, report)
