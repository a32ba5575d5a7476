"""The bank: thousands of questions in people's own words, each with what it means.

A question of `decks/facts/` carries its answer for every built-in card. One of
`grammars/questions/wordings.yaml` is another way to ask what the templates understand.
"""

from dataclasses import dataclass
from functools import cache, cached_property

from voicehost import folders
from voicehost.knowledge.cards import Card
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.english import spoken_words
from voicehost.knowledge.sheets import Entry, quoted, read_sheet
from voicehost.knowledge.verdicts import Verdict

_COLUMNS = {"yes": Verdict.YES, "sometimes": Verdict.SOMETIMES, "maybe": Verdict.UNSURE}


@dataclass(frozen=True, eq=False)
class Group:
    """Wordings of one question, the plainest first."""

    wordings: tuple[str, ...]
    labels: dict[str, Entry] | None

    @cached_property
    def sentences(self) -> tuple[str, ...]:
        """The wordings as `restate` would leave them."""
        return tuple(map(_sentence, self.wordings))

    def verdict(self, card: Card) -> Verdict:
        """For a built-in card, since only those were gone through."""
        return self._verdicts.get(card.word, Verdict.NO)

    @cached_property
    def _verdicts(self) -> dict[str, Verdict]:
        labels = (self.labels or {}).items()
        return {w: _COLUMNS[n] for n, entry in labels if n in _COLUMNS for w in _cards(entry)}


@cache
def bank() -> tuple[Group, ...]:
    wordings = read_sheet(folders.shipped("grammars") / "questions" / "wordings.yaml")
    groups = [Group(tuple(row.questions()), None) for row in wordings.rows()]
    for path in sorted((folders.shipped("decks") / "facts").glob("*.yaml")):
        for row in read_sheet(path).rows():
            fields = row.fields(("ask", *_COLUMNS))
            groups.append(Group(tuple(fields["ask"].questions()), fields))
    return tuple(groups)


def group_with(sentence: str) -> Group | None:
    return _by_sentence().get(sentence)


@cache
def _by_sentence() -> dict[str, Group]:
    return {sentence: group for group in bank() for sentence in group.sentences}


def _sentence(wording: str) -> str:
    bare = wording.lower().rstrip("?")
    # Most need no more than this, and the whole reader would add a second to the first answer.
    return bare if bare.replace(" ", "").isalpha() else " ".join(spoken_words(wording))


def _cards(entry: Entry) -> set[str]:
    """`any bird, not turkey, beetle`, read from the left."""
    chosen: set[str] = set()
    for item in entry.items():
        named = _named().get(item.removeprefix("not "))
        if named is None:
            raise entry.problem(f"{quoted(item)} is no card or kind", "Check its spelling.")
        chosen = chosen - named if item.startswith("not ") else chosen | named
    return chosen


@cache
def _named() -> dict[str, set[str]]:
    named: dict[str, set[str]] = {}
    for card in builtin_cards():
        for name in (card.word.lower(), "anything", *(f"any {kind}" for kind in card.kinds)):
            named.setdefault(name, set()).add(card.word)
    return named
