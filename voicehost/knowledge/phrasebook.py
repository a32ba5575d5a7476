"""Every phrase that the reader knows, indexed by its plain tokens.

A question and a template are made plain in the same way, so they meet in a dictionary. A lookup
takes all of a question's tokens, which is why "can it fly a kite" never finds "fly".
"""

from collections.abc import Iterator
from functools import cache
from typing import Generic, TypeVar

from voicehost import folders
from voicehost.knowledge.cards import Span
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.english import Phrases, Words, base_forms, phrases, table
from voicehost.knowledge.meanings import Fact
from voicehost.knowledge.measures import numbers
from voicehost.knowledge.sheets import read_sheet
from voicehost.knowledge.things import Thing, atlas, everyday_things
from voicehost.knowledge.vocabulary import relations, templates

SLOT = "_"

T = TypeVar("T")


class Frames(Generic[T]):
    """Phrases with one gap in them."""

    def __init__(self) -> None:
        self._frames: dict[tuple[Words, Words], list[T]] = {}

    def add(self, tokens: Words, label: T) -> None:
        gap = tokens.index(SLOT)
        self._frames.setdefault((tokens[:gap], tokens[gap + 1 :]), []).append(label)

    def matches(self, tokens: Words) -> Iterator[tuple[T, Words]]:
        """Each frame that fits and what fills its gap, the smallest gap first."""
        for size in range(1, len(tokens) + 1):
            for start in range(len(tokens) - size + 1):
                for label in self._frames.get((tokens[:start], tokens[start + size :]), ()):
                    yield label, tokens[start : start + size]


class Phrasebook:
    def __init__(self) -> None:
        self._synonyms = table("synonyms")
        self._idioms = Phrases([phrase for phrase in self._synonyms if " " in phrase])
        self._idiom_openers = {idiom[0] for idiom in self._idioms.all}
        self._idle = {word for (word,) in phrases("idle").all}
        self.words = {word for pair in self._synonyms.items() for word in " ".join(pair).split()}
        self.words |= self._idle | set(numbers().words)
        self.words.update(w for units in numbers().units.values() for u in units for w in u.split())

        self.asks: dict[Words, list[Fact]] = {}
        self.denies: dict[Words, list[Fact]] = {}
        self.values: dict[str, dict[Words, Fact]] = {}
        self.frames: Frames[str] = Frames()
        self._index_relations()

        self.comparisons: Frames[str] = Frames()
        sheet = read_sheet(folders.shipped("grammars") / "questions" / "comparisons.yaml")
        for label, entry in sheet.fields().items():
            for frame in templates(entry):
                self.comparisons.add(self._learn(frame), label)

        self.things = {thing.name: thing for thing in _things()}
        self.nouns: dict[Words, Thing] = {}
        for thing in self.things.values():
            for name in thing.names:
                # "Shorts" is a word of its own, but "sports bag" must not make one of "sports".
                based = " ".join(map(self.base_form, name.split())) if " " in name else name
                self.nouns.setdefault(self._learn(based), thing)
        self.words.discard(SLOT)

    def plain(self, said: Words) -> Words:
        """Base forms, with one word for each set of synonyms and none that adds nothing."""
        return self._reduce(tuple(map(self.base_form, said)))

    def base_form(self, word: str) -> str:
        if word in self.words:
            return word
        return next((base for base in base_forms(word) if base in self.words), word)

    def _index_relations(self) -> None:
        for relation, known in relations().items():
            for frame in known.frames:
                self.frames.add(self._learn(frame), relation)
            values = self.values[relation] = {}
            for name, trait in known.traits.items():
                fact = Fact(relation, name)
                values.update((self._learn(phrase), fact) for phrase in (name, *trait.words))
                for index, wordings in ((self.asks, trait.asks), (self.denies, trait.denies)):
                    for phrase in wordings:
                        index.setdefault(self._learn(phrase), []).append(fact)

    def _learn(self, phrase: str) -> Words:
        """Templates are written in base forms, and so they define what the base forms are."""
        said = tuple(phrase.split())
        self.words.update(said)
        return self._reduce(said)

    def _reduce(self, said: Words) -> Words:
        tokens: list[str] = []
        position = 0
        while position < len(said):
            word, length = said[position], 1
            if word in self._idiom_openers and (idiom := self._idioms.opening(said[position:])):
                word, length = " ".join(said[position : position + idiom]), idiom
            position += length
            if word in self._synonyms:
                tokens += [t for t in self._synonyms[word].split() if t not in self._idle]
            elif word not in self._idle:
                tokens.append(word)
        return tuple(tokens)


@cache
def phrasebook() -> Phrasebook:
    return Phrasebook()


def _things() -> Iterator[Thing]:
    for card in builtin_cards():
        measures = {name: Span(low, high) for name, low, high in card.measures}
        names = (card.word.lower(), *card.aliases, *card.synonyms)
        yield Thing(names, card.kinds[0], measures)
    yield from everyday_things().values()
    yield from atlas().values()
