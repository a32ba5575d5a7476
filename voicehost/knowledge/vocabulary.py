"""The facts that a card can have, and the phrases that ask for each."""

import re
from dataclasses import dataclass
from functools import cache

from voicehost import folders
from voicehost.knowledge.sheets import Entry, read_sheet

_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


@dataclass(frozen=True)
class Trait:
    words: list[str]
    """Other names for it, which fit in its relation's frames."""
    akin: list[str]
    """Words that get the same answer, and yet make a different question: face, beside mouth."""
    asks: list[str]
    denies: list[str]
    """Phrases that ask for its plain negation."""
    settled: list[str]
    """The kinds whose complete cards were checked for it. Empty means all."""

    def settled_for(self, kinds: tuple[str, ...]) -> bool:
        return not self.settled or any(kind in kinds for kind in self.settled)


@dataclass(frozen=True)
class Relation:
    frames: list[str]
    takes_things: bool
    """Any known thing may fill a frame, as well as the traits."""
    traits: dict[str, Trait]


@cache
def relations() -> dict[str, Relation]:
    paths = sorted((folders.shipped("grammars") / "questions" / "relations").glob("*.yaml"))
    return {path.stem.replace("-", " "): _relation(read_sheet(path)) for path in paths}


def is_settled(relation: str, value: str, kinds: tuple[str, ...]) -> bool:
    """Whether a complete card of these kinds that leaves the fact out means no by it."""
    trait = relations()[relation].traits.get(value) if relation in relations() else None
    return trait is not None and trait.settled_for(kinds)


def templates(entry: Entry | None) -> list[str]:
    """Every phrase of a list of templates."""
    return [phrase for item in entry.items() for phrase in expand(item)] if entry else []


def expand(template: str) -> list[str]:
    """`(a|b)` is a choice and `[a|b]` an optional one, as in hassil.

    hassil itself would spend longer on these thousands of templates than start-up allows.
    """
    match = _CHOICE.search(template)
    if not match:
        return [template]
    options = match[1].split("|") if match[1] else ["", *match[2].split("|")]
    before, after = template[: match.start()], template[match.end() :]
    if "(" in before or "[" in before:
        return [phrase for option in options for phrase in expand(before + option + after)]
    endings = expand(after)
    return [before + option + ending for option in options for ending in endings]


def _relation(sheet: Entry) -> Relation:
    fields = sheet.fields(("frames", "takes", "traits"))
    traits = {name: _trait(entry) for name, entry in fields["traits"].fields().items()}
    return Relation(templates(fields.get("frames")), "takes" in fields, traits)


def _trait(entry: Entry) -> Trait:
    names = ("words", "akin", "asks", "denies", "settled")
    fields = entry.fields(names)
    return Trait(*(templates(fields.get(name)) for name in names))
