"""What reaches the loop from the room, and what the loop tells the room to expect."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

NOTICING = 0.2
"""Seconds that it may take to notice speech. A timer waits this long past its deadline."""


class Patience(Enum):
    """Seconds of silence to wait after some words before taking them as all there is."""

    COMPLETE = 0.33
    UNSURE = 0.8
    TRAILING_OFF = 1.6


@dataclass(frozen=True)
class Expectation:
    """Holds no changing state, so the ears can use it from their own thread."""

    patience: Callable[[str], Patience]
    phrases: Callable[[], tuple[str, ...]] = tuple
    """All that may be said, when that is a closed list."""
    primer: str = ""
    """The sort of thing that is said now. It must not depend on any secret."""


@dataclass(frozen=True)
class Utterance:
    text: str
    began: float = 0.0
    typed: bool = False
    doubtful: bool = False
    """The recogniser is unsure of the words."""


@dataclass(frozen=True)
class SpeechBegan:
    """Always followed by an `Utterance` or by `SpeechDropped`."""

    at: float


@dataclass(frozen=True)
class SpeechDropped:
    """It was noise, or the host's own voice."""


@dataclass(frozen=True)
class Played:
    """The host has finished saying everything that it was given."""


@dataclass(frozen=True)
class Trouble:
    message: str
    pauses: bool = False


@dataclass(frozen=True)
class Closed:
    """There will be no more input."""


Input = Utterance | SpeechBegan | SpeechDropped | Played | Trouble | Closed
