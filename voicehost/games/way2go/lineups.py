"""The ability cards, and who holds which at each level."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Signal = Literal["plain", "code", "touch"]

FEWEST, MOST = 2, 7
"""Players in a team."""
EXTRA = 7
"""The card of a team's extra player."""


@dataclass(frozen=True)
class Ability:
    role: Literal["pathfinder", "instructor"]
    receives: tuple[Signal, ...]
    """Nothing, for one who sees."""
    sends: Signal | None
    duty: str
    """Follows "You"."""

    @property
    def sees(self) -> bool:
        return not self.receives


_SPEECH: tuple[Signal, ...] = ("plain", "code")
_ANY: tuple[Signal, ...] = (*_SPEECH, "touch")

CARDS = {
    1: Ability("pathfinder", _SPEECH, None, "draw with a mask on, and don't speak or touch"),
    2: Ability(
        "pathfinder", _SPEECH, None, "draw with your weaker hand, masked, and don't speak or touch"
    ),
    3: Ability(
        "pathfinder",
        ("touch",),
        None,
        "draw with a mask on, don't speak, and follow the touch of your neighbour on the left",
    ),
    4: Ability("instructor", (), "plain", "see the trail, and give directions in plain words"),
    5: Ability("instructor", (), "code", "see the trail, and give directions in code"),
    6: Ability(
        "instructor",
        (),
        "touch",
        "see the trail, and give directions only by touching your neighbour on the right",
    ),
    7: Ability(
        "instructor",
        _ANY,
        "touch",
        "wear a mask, and pass directions on only by touching your neighbour on the right",
    ),
    8: Ability("instructor", _ANY, "plain", "wear a mask, and pass directions on in plain words"),
    9: Ability(
        "instructor",
        ("plain", "touch"),
        "code",
        "wear a mask, and pass directions to the pathfinder in code",
    ),
}

_FOR_TWO = {1: (4, 1), 2: (4, 2), 3: (5, 1), 4: (5, 2), 5: (6, 3)}
# The first instructor, any in the middle, the last instructor, the pathfinder.
_FOR_MORE = {
    1: (4, 8, 8, 1),
    2: (4, 8, 9, 1),
    3: (5, 8, 8, 2),
    4: (6, 7, 8, 1),
    5: (6, 7, 9, 1),
    6: (6, 7, 9, 2),
    7: (6, 7, 7, 3),
}


def levels(players: int) -> list[int]:
    return list(_FOR_TWO if players == FEWEST else _FOR_MORE)


def line_up(players: int, level: int, extra: int = 0) -> tuple[int, ...]:
    """In the order that directions travel. `extra` players, beyond those, hold card 7."""
    if players == FEWEST:
        first, pathfinder = _FOR_TWO[level]
        # Next to card 7, the pathfinder has to be one who may be touched.
        return (first, *[EXTRA] * extra, 3 if extra else pathfinder)
    first, middle, last, pathfinder = _FOR_MORE[level]
    return (first, *[EXTRA] * extra, *[middle] * (players - 3), last, pathfinder)


def uses(signal: Signal, cards: Sequence[int]) -> bool:
    return any(CARDS[card].sends == signal for card in cards)
