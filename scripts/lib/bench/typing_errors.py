"""Seeded ways in which people type a title into a search box."""

import random
import re
import string
from collections.abc import Callable

NUMERALS = {"II": "2", "III": "3", "IV": "4", "VI": "6", "VII": "7", "VIII": "8"}
HALF_TYPED = "Two thirds typed"


def slip(word: str, dice: random.Random) -> str:
    """One letter is left out, added, replaced, or swapped with the next."""
    while True:
        place, letter = dice.randrange(len(word)), dice.choice(string.ascii_lowercase)
        start, rest = word[:place], word[place + 1 :]
        left_out, added, replaced = start + rest, start + letter + word[place:], start + letter + rest
        typed = dice.choice([left_out, added, replaced, start + rest[:1] + word[place] + rest[1:]])
        if typed.lower() != word.lower():
            return typed


def with_slips(title: str, dice: random.Random, count: int, shortest: int) -> str | None:
    words = [word for word in re.finditer(r"[A-Za-z]+", title) if len(word[0]) >= shortest]
    if not words:
        return None
    word = dice.choice(words)
    typed = word[0]
    for _ in range(count):
        typed = slip(typed, dice)
    return title[: word.start()] + typed + title[word.end() :]


def spelt_out(title: str) -> str:
    return " ".join(NUMERALS.get(word, word) for word in re.split(r"[ :]+", title.replace("&", "and")))


def unless_same(title: str, typed: str) -> str | None:
    return typed if typed.strip() and typed != title else None


# Each gives None for a title that cannot be typed in that way.
KINDS: dict[str, Callable[[str, random.Random], str | None]] = {
    "As written": lambda title, dice: title,
    "One slip": lambda title, dice: with_slips(title, dice, count=1, shortest=5),
    "Two slips in a long word": lambda title, dice: with_slips(title, dice, count=2, shortest=8),
    HALF_TYPED: lambda title, dice: title[: -(-len(title) * 2 // 3)] if len(title) >= 6 else None,
    "Without punctuation": lambda title, dice: unless_same(title, re.sub(r"[^\w\s]", "", title)),
    "With 'and' and digits": lambda title, dice: (
        spelt_out(title) if "&" in title or NUMERALS.keys() & set(re.split(r"[ :]+", title)) else None
    ),
}


def pairs(kind: str, titles: list[str], count: int, seed: str) -> list[tuple[str, str]]:
    """Pairs of the typed text and the wanted title."""
    dice = random.Random(seed)
    typed = ((KINDS[kind](title, dice), title) for title in dice.sample(titles, len(titles)))
    return [(text.lower(), title) for text, title in typed if text][:count]


def queries(titles: list[str], count: int) -> dict[str, list[tuple[str, str]]]:
    """The pairs for each kind."""
    return {kind: pairs(kind, titles, count, seed=kind) for kind in KINDS}
