"""The seeded catalog that every server is given."""

import csv
import itertools
import random
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from servers import MARQUEE, marquee, wait_until

FOLDER = Path(".build/bench").resolve()
STUDIOS = 500
YEARS = range(1920, 2026)
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def word(number: int, syllables: int = 3) -> str:
    """A different word for each number. All have one length, so none is part of another."""
    number = number * 7919 % len(SYLLABLES) ** syllables
    return "".join(SYLLABLES[number // len(SYLLABLES) ** place % len(SYLLABLES)] for place in range(syllables))


WORDS = [word(number) for number in range(20_000)]


def character_name(number: int) -> str:
    return f"{word(number % 4900, 2).title()} {word(number // 4900).title()}"


def skewed(count: int, exponent: float) -> list[float]:
    return list(itertools.accumulate(rank**-exponent for rank in range(1, count + 1)))


@dataclass
class Film:
    id: int
    title: str
    year: int
    studio: int
    overview: str
    characters: list[int]


@dataclass
class Catalog:
    """Each film has ten characters: three of its own, and seven from a skewed draw over all of them."""

    film_count: int

    @property
    def character_count(self) -> int:
        return self.film_count * 3

    def films(self) -> Iterator[Film]:
        dice = random.Random(1)
        studios, words, fame = skewed(STUDIOS, 0.87), skewed(len(WORDS), 1), skewed(self.character_count, 0.7)
        for number in range(1, self.film_count + 1):
            characters = dict.fromkeys(range(3 * number - 2, 3 * number + 1))
            while len(characters) < 10:
                rank = dice.choices(range(self.character_count), cum_weights=fame)[0]
                characters[rank * 7919 % self.character_count + 1] = None
            # The first films give the studios their ids.
            studio = number if number <= STUDIOS else dice.choices(range(1, STUDIOS + 1), cum_weights=studios)[0]
            text = dice.choices(WORDS, cum_weights=words, k=31)
            title = f"{text[0].title()} {text[1].title()} {number}"
            yield Film(number, title, dice.choice(YEARS), studio, " ".join(text[2:])[:195] + " end.", list(characters))

    def file(self) -> Path:
        """One CSV, with a row for each character of each film."""
        path = FOLDER / f"{self.film_count}.csv"
        if not path.exists():
            FOLDER.mkdir(parents=True, exist_ok=True)
            with path.with_suffix(".partial").open("w", newline="") as file:
                rows = csv.writer(file)
                rows.writerow(["title", "year", "studio", "overview", "character", "voiceActor"])
                for film in self.films():
                    shared = [film.title, film.year, f"Studio {film.studio}", film.overview]
                    rows.writerows([*shared, character_name(each), voice_actor(each)] for each in film.characters)
            path.with_suffix(".partial").rename(path)
        return path

    def database(self) -> Path:
        """Marquee's SQLite file, which is kept between runs."""
        path = FOLDER / f"{self.film_count}.db"
        if not path.exists():
            partial = fresh("partial.db")
            subprocess.run([MARQUEE, "import", "--db", partial, self.file()], check=True, stdout=subprocess.DEVNULL)
            partial.rename(path)
        return prepared(path)


def prepared(path: Path) -> Path:
    """Migrates and sweeps a kept file, so that a server has nothing to do but answer."""
    subprocess.run([MARQUEE, "migrate", "--db", path], check=True, stdout=subprocess.DEVNULL)
    if not is_swept(path):
        with marquee(path):
            wait_until(lambda: is_swept(path), "the sweep of unused search words", pause=0.2)
    return path


def is_swept(path: Path) -> bool:
    """Once a day a server sweeps its search words. That must not run while a request's cost is measured."""
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
        row = database.execute("SELECT value FROM counters WHERE name = 'words: swept at'").fetchone()
    return bool(row and time.time() - row[0] < 24 * 3600)


def voice_actor(character: int) -> str:
    return character_name(character * 31 % 40_000)


def fresh(name: str) -> Path:
    """A path for a database, with nothing left at it."""
    for path in FOLDER.glob(f"{name}*"):
        path.unlink()
    return FOLDER / name
