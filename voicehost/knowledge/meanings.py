"""What a question asks, apart from its wording.

The oracle answers these, and the originality rule compares them.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Fact:
    relation: str
    value: str


@dataclass(frozen=True)
class Senses:
    """One wording for several facts: cheese and a jug "have milk in them" in different ways."""

    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Named:
    """It is this specific thing, or with `inside`, it is that or somewhere in it."""

    name: str
    inside: bool = False


@dataclass(frozen=True)
class Comparison:
    measure: str
    test: str
    """more, less, least, most, about, as or fits."""
    against: str | float
    """A thing's name, or a number in the measure's base unit."""


@dataclass(frozen=True)
class Bearing:
    direction: str
    place: str


@dataclass(frozen=True)
class Spelling:
    test: str
    letters: str = ""
    number: int = 0


@dataclass(frozen=True)
class Banked:
    """A question of the bank, by its first wording."""

    sentence: str


@dataclass(frozen=True)
class Resembles:
    """Whatever this sentence turns out to resemble in the bank."""

    sentence: str


@dataclass(frozen=True)
class Not:
    part: "Meaning"


@dataclass(frozen=True)
class Ever:
    """Can it be red? Here "sometimes" is a yes."""

    part: "Meaning"


@dataclass(frozen=True)
class Only:
    """Is it always red? Here "sometimes" is a no."""

    part: "Meaning"


@dataclass(frozen=True)
class AllOf:
    parts: tuple["Meaning", ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Meaning", ...]


Meaning = (
    Fact
    | Senses
    | Named
    | Comparison
    | Bearing
    | Spelling
    | Banked
    | Resembles
    | Not
    | Ever
    | Only
    | AllOf
    | AnyOf
)


def positive(meaning: Meaning) -> Meaning:
    return positive(meaning.part) if isinstance(meaning, Not | Ever) else meaning
