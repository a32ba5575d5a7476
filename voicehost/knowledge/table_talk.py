"""Whether a question that no template fits is about the secret, or meant for a neighbour.

"Would a hiker pack one?" and "Would anyone like one?" have the same grammar, so it goes by what
they are about: a direction among MiniLM's vectors, fitted by `benchmarks.calibrate`.
"""

from functools import cache

from voicehost import folders
from voicehost.knowledge.bank import Group
from voicehost.knowledge.cards import Card
from voicehost.knowledge.clauses import Clause, Subject
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.english import phrases
from voicehost.knowledge.likeness import chance_of, familiarity, index, matches
from voicehost.knowledge.loose_reading import meaning_of
from voicehost.knowledge.meanings import Fact
from voicehost.knowledge.prompts import Prompt
from voicehost.knowledge.verdicts import Verdict

DIRECTION = folders.shipped("grammars") / "questions" / "talk-direction.txt"
_NEAREST = 3
_LIKELY = 0.4
"""Below a half, since a real question met with silence is the worse slip."""


def is_about_secret(clause: Clause, sentence: str, by_grammar: bool) -> bool:
    """A word or two may be a slip of the ear, and are too little to turn a question away on."""
    if (by_grammar and len(clause.rest) <= 2) or not (found := index()):
        return by_grammar
    subject = float(found.vector(" ".join(clause.words)) @ _direction())
    clues = {"subject": subject, **talk_clues(sentence, by_grammar)}
    return chance_of("about the secret", clues) >= _LIKELY


def is_beside_the_point(clause: Clause, sentence: str, prompt: Prompt) -> bool:
    """As "is the door locked?" is of an animal: a question of the bank, but for other prompts."""
    if clause.subject is not Subject.OTHER or phrases("pointing words").within(clause.rest):
        return False
    cards = [card for card in builtin_cards() if card.prompt == prompt.text]
    groups = [match.group for match in matches(sentence)[:_NEAREST]]
    return bool(cards and groups) and not any(_may_hold(g, c) for g in groups for c in cards)


def _may_hold(group: Group, card: Card) -> bool:
    if group.labels:
        return group.verdict(card) is Verdict.YES
    meaning = meaning_of(group)
    return not isinstance(meaning, Fact) or meaning.value in card.values(meaning.relation)


def talk_clues(sentence: str, by_grammar: bool) -> dict[str, float]:
    return {"familiarity": familiarity(sentence), "by_grammar": by_grammar}


@cache
def _direction() -> list[float]:
    return [float(line) for line in DIRECTION.read_text(encoding="utf-8").splitlines()[1:]]
