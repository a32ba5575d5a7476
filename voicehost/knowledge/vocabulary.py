"""The facts that a card can have, and the phrases that ask for each."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from voicehost import folders
from voicehost.knowledge.sheets import Entry, read_sheet

_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


@dataclass(frozen=True)
class Trait:
    words: list[str]
    """Other names for it, which fit in its relation's frames."""
    asks: list[str]
    denies: list[str]
    """Phrases that ask for its plain negation."""


@dataclass(frozen=True)
class Relation:
    frames: list[str]
    takes_things: bool
    """Any known thing may fill a frame, as well as the traits."""
    traits: dict[str, Trait]

    @cached_property
    def names(self) -> dict[str, str]:
        """Each trait's name, by that name and by its other words."""
        names = {word: name for name, trait in self.traits.items() for word in trait.words}
        return names | {name: name for name in self.traits}


@cache
def relations() -> dict[str, Relation]:
    paths = sorted((folders.shipped("grammars") / "questions" / "relations").glob("*.yaml"))
    return {path.stem.replace("-", " "): _relation(read_sheet(path)) for path in paths}


def is_trait(relation: str, value: str) -> bool:
    """Whether the built-in cards were gone through for it, so that leaving it out means no."""
    return value in relations()[relation].traits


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
    names = ("words", "asks", "denies")
    fields = entry.fields(names) if entry.value else {}
    return Trait(*(templates(fields.get(name)) for name in names))
