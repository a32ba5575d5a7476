"""Directions and teams' names in what was heard."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from voicehost.games.way2go.codes import NEAR_MISS, PLAIN, Code, difference
from voicehost.games.way2go.directions import DIRECTIONS, Direction
from voicehost.games.way2go.events import Team
from voicehost.language.grammar import grammar
from voicehost.language.names import members, seat_heard
from voicehost.language.rough_sounds import name_gap
from voicehost.language.text import words

_SLIP = 0.26
"""The share of a code word's sounds that a recogniser may get wrong. A plain word has too few."""
_TEAM_WORDS = ({"one", "1", "first", "leaders"}, {"two", "2", "second", "chasers"})
_AFTER_STOP = ("it", "there", "here")
_AROUND_NAMES = {"team", "teams", "and", "for", "by", "the", "that", "was", "its"}

Spotted = tuple[int, Direction]
"""A place among the utterance's words, and the direction that begins there."""


def directions(text: str, code: Code, others: Sequence[Code] = ()) -> list[Spotted] | None:
    """Those in this code, or None unless the words are directions and nothing else.

    Directions in the other codes are passed over.
    """
    said, found, any_ = words(text), [], False
    place = 0
    while place < len(said):
        # A recogniser may split a word that it does not expect.
        for length in (1, 2):
            heard = tuple(said[place : place + length])
            meanings = [_meaning(heard, language) for language in (code, *others)]
            if any(meanings):
                found += [(place, meanings[0])] if meanings[0] else []
                any_ = True
                break
        else:
            after_stop = found and found[-1][1] == "stop" and said[place] in _AFTER_STOP
            if not (after_stop or _may_precede(said[place], said[-1], code)):
                return None
            length = 1
        place += length
    return found if any_ else None


def without_directions(said: list[str], codes: Sequence[Code]) -> list[str]:
    return [word for word in said if not any(_meaning((word,), code) for code in codes)]


def team_in(said: list[str], teams: Sequence[Team]) -> tuple[Team | None, list[str]]:
    """The one team that is named, if any, and the words that are left."""
    named = {place: team for place, word in enumerate(said) if (team := _team_of([word], teams))}
    # A recogniser may split a name that it does not know.
    for place, pair in enumerate(pairwise(said)):
        team = _team_of(pair, teams)
        if team and _gap(" ".join(pair), team) < min(_gap(word, team) for word in pair):
            named |= {place: team, place + 1: team}
    if not named:
        return None, said
    # "The" stays where it is no part of a name, as in "off the trail".
    gone = {near for place in named for near in (place - 1, place, place + 1)}
    rest = [
        w for n, w in enumerate(said) if n not in named and not (n in gone and w in _AROUND_NAMES)
    ]
    first, *others = named.values()
    return (first if all(other == first for other in others) else None), rest


def _may_precede(word: str, last: str, code: Code) -> bool:
    """A misheard direction does not cost the "stop" that follows it."""
    if word in grammar("way2go").lists["around directions"] or word in grammar("table").fillers:
        return True
    misheard = any(difference(word, direction) <= NEAR_MISS for direction in code.words)
    return misheard and _meaning((last,), code) == "stop"


@lru_cache(maxsize=1024)
def _meaning(heard: tuple[str, ...], code: Code) -> Direction | None:
    text = " ".join(heard)
    for direction in DIRECTIONS:
        if words(code.word(direction)) == list(heard):
            return direction
    gaps = sorted((difference(text, code.word(direction)), direction) for direction in DIRECTIONS)
    allowed = _SLIP if code != PLAIN and len(heard) == 1 else 0
    return gaps[0][1] if gaps[0][0] <= allowed and gaps[0][0] < gaps[1][0] else None


def _gap(heard: str, team: Team) -> float:
    return min(name_gap(heard, name) for name in members(team.name))


def _team_of(heard: Sequence[str], teams: Sequence[Team]) -> Team | None:
    """A word of the game's own is a name only if that is just how the name is written."""
    by_name = {team.name: team for team in teams}
    text = " ".join(heard)
    for place, team in enumerate(teams):
        own = [words(name) for name in members(team.name)]
        if text in _TEAM_WORDS[place] or [*heard] in own or [text.removesuffix("s")] in own:
            return team
    if any(word in _AROUND_NAMES or word in grammar("way2go").vocabulary for word in heard):
        return None
    return by_name.get(seat_heard(text, list(by_name)) or "")
