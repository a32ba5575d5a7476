"""Everyday things and named places, which players guess at and compare with."""

from dataclasses import dataclass
from functools import cache

from voicehost import folders
from voicehost.knowledge.cards import Span
from voicehost.knowledge.measures import read_span
from voicehost.knowledge.sheets import Entry, read_sheet
from voicehost.language.text import words


@dataclass(frozen=True)
class Thing:
    names: tuple[str, ...]
    kind: str
    measures: dict[str, Span]
    within: str | None = None
    """For a place on the map, the next larger place."""
    broad: bool = False
    """It has well-known sorts of its own, so a stranger's card may be one: a poodle is a dog."""

    @property
    def name(self) -> str:
        return self.names[0]


@cache
def everyday_things() -> dict[str, Thing]:
    sheet = _world("things.yaml")
    broad = set(sheet["broad"].items())
    things = {}
    for kind, group in sheet["measured"].fields().items():
        for written, entry in group.fields().items():
            names = _names(written)
            measures = _measures(
                ("size", "weight", "height", "speed", "price"), entry.items(), entry
            )
            things[names[0]] = Thing(names, kind, measures, broad=names[0] in broad)
    for kind, group in sheet["named"].fields().items():
        for names in map(_names, group.items()):
            things[names[0]] = Thing(names, kind, {}, broad=names[0] in broad)
    return things


@cache
def atlas() -> dict[str, Thing]:
    sheet = _world("atlas.yaml")
    places = {}
    for kind, group in sheet["measured"].fields().items():
        for written, entry in group.fields().items():
            names = _names(written)
            within, *figures = entry.items()
            measures = _measures(("latitude", "longitude", "population", "area"), figures, entry)
            places[names[0]] = Thing(names, kind, measures, None if within == "-" else within)
    for kind, group in sheet["named"].fields().items():
        for within, entry in group.fields().items():
            for names in map(_names, entry.items()):
                places[names[0]] = Thing(names, kind, {}, within)
    return places


def surroundings(place: str | None) -> list[Thing]:
    """The place and all that contain it, smallest first."""
    found = atlas().get(place or "")
    return [found, *surroundings(found.within)] if found else []


def _world(name: str) -> dict[str, Entry]:
    return read_sheet(folders.shipped("decks") / "world" / name).fields()


def _names(written: str) -> tuple[str, ...]:
    return tuple(" ".join(words(name)) for name in written.split("/"))


def _measures(columns: tuple[str, ...], figures: list[str], entry: Entry) -> dict[str, Span]:
    pairs = zip(columns, figures, strict=False)
    return {name: read_span(name, figure, entry) for name, figure in pairs if figure != "-"}
