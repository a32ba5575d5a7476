"""Players' names. A seat is one person, or a team written `Ana+Ben`."""

import re
import unicodedata
from collections.abc import Sequence

from voicehost.errors import InputError
from voicehost.language.grammar import grammar
from voicehost.language.text import listed, printable, words

HOST = "Host"
MAX_PEOPLE = 16
MAX_NAME = 30
_MAX_ALONE = 5
"""More people than this form teams."""


def members(seat: str) -> list[str]:
    return seat.split("+")


def spoken(seat: str) -> str:
    return listed(members(seat))


def seat_of(name: str, seats: Sequence[str]) -> str | None:
    """The seat of a person or team, whatever the letter case."""
    wanted = _folded(name)
    return next((s for s in seats if wanted in map(_folded, (s, spoken(s), *members(s)))), None)


def written_seats(text: str) -> tuple[str, ...]:
    """Reads `Ana,Ben,Cy` or `Ana+Ben,Cy+Di`."""
    return checked([members(seat) for seat in text.split(",")])


def spoken_sides(text: str) -> list[list[str]]:
    """The names in `I'm Ana, and this is Ben`; or in each team of `Ana and Ben against Cy`."""
    if "+" in text:
        return [members(seat) for seat in text.split(",")]
    sides = re.split(r"(?i)\b(?:against|versus|vs)\b", text)
    return list(filter(None, map(_people, sides)))


def seated(sides: list[list[str]]) -> tuple[str, ...]:
    """A single side is people who play for themselves, or, if too many, with their neighbours."""
    if len(sides) != 1:
        return checked(sides)
    (people,) = sides
    if len(people) <= _MAX_ALONE:
        return checked([[name] for name in people])
    teams = min(len(people) // 2, _MAX_ALONE)
    edges = [len(people) * team // teams for team in range(teams + 1)]
    return checked([people[edges[team] : edges[team + 1]] for team in range(teams)])


def _people(text: str) -> list[str]:
    others = grammar("set-up").lists["not names"] | {HOST.lower()}
    parts = [part.split() for part in re.split(r"(?i)[,.;:!?&]|\b(?:and|then|plus)\b", text)]
    parts = [[word for word in part if not set(words(word)) <= others] for part in parts]
    # Without commas, "ana ben and cy" is three people; with them, "Mary Jane" is one.
    names = [" ".join(part) for part in parts] if "," in text else [n for p in parts for n in p]
    return [name[0].upper() + name[1:] for name in names if name]


def checked(teams: list[list[str]]) -> tuple[str, ...]:
    teams = [[printable(name) for name in team] for team in teams]
    names = [name for team in teams for name in team]
    if not teams or not all(teams) or not all(names):
        raise InputError("A name is missing. Give them like this: Ana,Ben,Cy.")
    if len(names) > MAX_PEOPLE:
        raise InputError(f"That is {len(names)} people, and I can seat {MAX_PEOPLE}.")
    seen: set[str] = set()
    for name in names:
        if len(name) > MAX_NAME or ":" in name:
            raise InputError(f"A name has at most {MAX_NAME} letters and no colon. Try a nickname.")
        if _folded(name) == _folded(HOST):
            raise InputError(f"{HOST} is my own name. Choose another.")
        if _folded(name) in seen:
            raise InputError(f"Two players are called {name}. Give one a nickname.")
        seen.add(_folded(name))
    return tuple("+".join(team) for team in teams)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().strip()
