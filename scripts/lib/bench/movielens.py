"""The films of Wikipedia and MovieLens in one catalog, with MovieLens's ratings to judge by."""

import csv
import json
import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bench.catalog import FOLDER
from bench.searching import imported
from servers import Server

DATA = Path(os.environ.get("MARQUEE_TEST_DATA", "../shared/data"))
LIKED_STARS = 4
# The points that Jellyfin gives for each thing that two films have in common.
JELLYFIN_WEIGHTS = {"director": 50, "actor": 15, "genre": 10, "keyword": 5}


@dataclass
class Rating:
    user: int
    film: int
    stars: float
    time: int


def is_there() -> bool:
    return (DATA / "wikipedia").is_dir() and (DATA / "movielens").is_dir()


def rows(name: str) -> list[dict[str, str]]:
    with (DATA / "movielens" / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def imdb_ids() -> dict[str, str]:
    return {row["movieId"]: f"tt{row['imdbId']}" for row in rows("links.csv")}


def database() -> Path:
    """The films get their IMDb ids, by which the ratings find them. The catalog is given no rating."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    path, ids = FOLDER / "movielens-films.csv", imdb_ids()
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["title", "genres", "imdbId"])
        table.writerows([row["title"], row["genres"], ids[row["movieId"]]] for row in rows("movies.csv"))
    return imported("movielens.db", *sorted((DATA / "wikipedia").glob("*.json")), path)


class Films:
    """What the server holds, read once."""

    def __init__(self, server: Server) -> None:
        query = "format=jsonl&include=cast&limit.cast=1000&fields.cast=name"
        lines = server.send("GET", f"/v1/films?{query}")[1].splitlines()
        self.records = {record["id"]: record for record in map(json.loads, lines)}
        self.holders: dict[tuple[str, str], list[int]] = defaultdict(list)
        for film in self.records:
            for trait in self.traits(film):
                self.holders[trait].append(film)

    def traits(self, film: int) -> set[tuple[str, str]]:
        record = self.records[film]
        names = {
            "director": [record["director"]] if record["director"] else [],
            "actor": [str(person["id"]) for person in record["cast"]["data"]],
            "genre": record["genres"],
            "keyword": record["keywords"],
        }
        return {(kind, name.lower()) for kind, each in names.items() for name in each}

    def ratings(self) -> list[Rating]:
        """In the order in which they were given."""
        by_imdb_id = {record["imdbId"]: film for film, record in self.records.items()}
        films = {movie: by_imdb_id.get(imdb_id) for movie, imdb_id in imdb_ids().items()}
        ratings = [
            Rating(int(row["userId"]), film, float(row["rating"]), int(row["timestamp"]))
            for row in rows("ratings.csv")
            if (film := films[row["movieId"]])
        ]
        return sorted(ratings, key=lambda rating: (rating.time, rating.film))

    def jellyfin_points(self, liked: Iterable[int]) -> Counter[int]:
        """For each film, the sum of its points against these films."""
        points: Counter[int] = Counter()
        for trait, count in Counter(trait for film in liked for trait in self.traits(film)).items():
            for film in self.holders[trait]:
                points[film] += count * JELLYFIN_WEIGHTS[trait[0]]
        return points


def first(count: int, scores: Iterable[tuple[int, float]]) -> list[int]:
    """The films with the highest scores. Ties go by id."""
    return [film for film, _ in sorted(scores, key=lambda each: (-each[1], each[0]))[:count]]


def folded(text: str) -> str:
    """In lower case, and without accents."""
    return "".join(each for each in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(each))
