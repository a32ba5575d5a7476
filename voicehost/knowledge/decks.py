"""Deck files, read into cards. docs/decks.md describes the format."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from voicehost import folders
from voicehost.knowledge.cards import Card
from voicehost.knowledge.kinds import Facts, Kind, builtin_kinds, plain_name, read_facts, read_kinds
from voicehost.knowledge.measures import BASE_UNITS, read_span
from voicehost.knowledge.prompts import standard_prompt
from voicehost.knowledge.sheets import Entry, quoted, read_sheet, suggest
from voicehost.knowledge.things import atlas, everyday_things, surroundings
from voicehost.knowledge.verdicts import Verdict
from voicehost.knowledge.vocabulary import is_settled, relations
from voicehost.language.guesses import WORD_LENGTH
from voicehost.language.text import printable, words

VERSION = 1
MAX_CARDS = 5000
MAX_PROMPT = 80

_DECK_FIELDS = ("version", "name", "prompt", "complete", "kinds", "cards")
_CARD_FIELDS = ("word", "prompt", "kind", "grade", "aliases", "synonyms")
_SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


@dataclass(frozen=True)
class _Deck:
    name: str
    prompt: Entry | None
    complete: bool
    kinds: Mapping[str, Kind]


@cache
def builtin_cards() -> tuple[Card, ...]:
    paths = sorted(folders.shipped("decks").glob("*.yaml"))
    return tuple(card for path in paths for card in read_deck(path))


def read_deck(path: Path) -> tuple[Card, ...]:
    sheet = read_sheet(path)
    _check_version(sheet)
    fields = _filled(sheet.fields(_DECK_FIELDS))
    if "cards" not in fields:
        raise sheet.problem("the deck has no cards", "List them under 'cards:'.")
    rows = [row for row in fields["cards"].rows() if row.value]
    if not 0 < len(rows) <= MAX_CARDS:
        cure = f"A deck holds from 1 to {MAX_CARDS}."
        raise fields["cards"].problem(f"there are {len(rows)} cards", cure)
    deck = _Deck(
        name=printable(fields["name"].text() if "name" in fields else path.stem)[:MAX_PROMPT],
        prompt=fields.get("prompt"),
        complete=_SWITCH[_choice(fields.get("complete"), tuple(_SWITCH), "no")],
        kinds=read_kinds(fields["kinds"], builtin_kinds())
        if "kinds" in fields
        else builtin_kinds(),
    )
    cards: dict[str, Card] = {}
    for row in rows:
        card = _card(row, deck)
        if cards.setdefault(card.word, card) is not card:
            raise row.problem(f"{card.word} is in the deck twice", "Remove one of them.")
    return tuple(cards.values())


def _check_version(sheet: Entry) -> None:
    """Before anything else, since a newer deck may have fields that mean nothing here."""
    entry = sheet.value.get("version") if isinstance(sheet.value, dict) else None
    if entry is None:
        raise sheet.problem("the deck has no version", f"Start the file with 'version: {VERSION}'.")
    version = entry.text().removesuffix(".0")
    if version == str(VERSION):
        return
    if version[:1].isdigit() and version[0] != "0":
        cause = f"the deck is version {quoted(version)}, and I read version {VERSION}"
        raise entry.problem(cause, "Update voicehost to play it.")
    raise entry.problem(f"{quoted(version)} is not a version", f"Write 'version: {VERSION}'.")


def _card(row: Entry, deck: _Deck) -> Card:
    fields = _filled(row.fields((*_CARD_FIELDS, *relations(), *BASE_UNITS)))
    if deck.prompt:
        fields.setdefault("prompt", deck.prompt)
    for name, example in (("word", "wombat"), ("prompt", "What animal am I?"), ("kind", "mammal")):
        if name not in fields:
            raise row.problem(f"this card has no {name}", f"Add a line like '{name}: {example}'.")
    word = _word(fields["word"])
    kind = _kind(fields["kind"], deck.kinds)
    facts = (kind.usually if deck.complete else {}) | kind.always | read_facts(fields)
    if "place" in kind.lineage:
        facts = _whereabouts(word, facts) | facts
    measures = {
        name: read_span(name, entry.text(), entry)
        for name, entry in fields.items()
        if name in BASE_UNITS
    }
    if "place" in kind.lineage and word in atlas():
        measures = atlas()[word].measures | measures
    return Card(
        word=word.upper(),
        prompt=_prompt(fields["prompt"]),
        deck=deck.name,
        aliases=_names(fields.get("aliases")),
        synonyms=_names(fields.get("synonyms")),
        grade="hard"
        if _choice(fields.get("grade"), ("easy", "hard"), "easy") == "hard"
        else "easy",
        kinds=kind.lineage,
        complete=deck.complete,
        facts=_packed(facts, kind, deck.complete),
        measures=tuple((name, *span) for name, span in measures.items()),
    )


def _filled(fields: Mapping[str, Entry]) -> dict[str, Entry]:
    return {name: entry for name, entry in fields.items() if entry.value}


def _word(entry: Entry) -> str:
    word = " ".join(words(entry.text()))
    if len(word) != WORD_LENGTH or not (word.isascii() and word.isalpha()):
        cause = f"{quoted(entry.text())} is not a word of six letters"
        raise entry.problem(cause, "Choose one with exactly six, from A to Z.")
    return word


def _prompt(entry: Entry) -> str:
    prompt = printable(entry.text())
    if not words(prompt) or len(prompt) > MAX_PROMPT:
        cure = f"Write a question of up to {MAX_PROMPT} characters, like 'Where am I?'."
        raise entry.problem(f"{quoted(prompt)} cannot be a prompt", cure)
    return standard_prompt(prompt) or prompt


def _kind(entry: Entry, kinds: Mapping[str, Kind]) -> Kind:
    """A kind of the tree, or an everyday thing, which stands just below its own kind."""
    written = plain_name(entry.text())
    for name in (written, written.removesuffix("s")):
        if name in kinds:
            return kinds[name]
        if thing := everyday_things().get(name):
            parent = kinds[thing.kind]
            return Kind((name, *parent.lineage), parent.always, parent.usually)
    cure = f"{suggest(written, kinds)} A new kind goes under 'kinds:'."
    raise entry.problem(f"there is no kind {quoted(written)}", cure)


def _whereabouts(word: str, facts: Facts) -> Facts:
    """A place is in whatever holds the places that it is in."""
    stated = [name for name in atlas() if facts.get(("found in", name)) is Verdict.YES]
    # A deck that says where its card is may mean another place of the same name.
    starts = stated or [word]
    places = (place.name for start in starts for place in surroundings(start))
    return {("found in", name): Verdict.YES for name in places if name != word}


def _packed(facts: Facts, kind: Kind, complete: bool) -> tuple[tuple[Verdict, str, str], ...]:
    groups = defaultdict(list)
    for (relation, value), verdict in facts.items():
        if complete and verdict is Verdict.NO and is_settled(relation, value, kind.lineage):
            continue  # it goes without saying
        groups[verdict, relation].append(value)
    return tuple((*key, ",".join(sorted(values))) for key, values in sorted(groups.items()))


def _names(entry: Entry | None) -> tuple[str, ...]:
    return tuple(filter(None, map(plain_name, entry.items()))) if entry else ()


def _choice(entry: Entry | None, choices: tuple[str, ...], default: str) -> str:
    choice = entry.text().lower() if entry else default
    if entry and choice not in choices:
        raise entry.problem(f"{quoted(choice)} is not allowed here", suggest(choice, choices))
    return choice
