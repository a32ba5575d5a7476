"""What the host would not know about a sound deck, and what it might mishear."""

from collections.abc import Iterator
from dataclasses import dataclass

from voicehost.knowledge.cards import Card
from voicehost.knowledge.kinds import builtin_kinds
from voicehost.knowledge.oracle import Verdict, answer
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.prompts import topics_of
from voicehost.knowledge.questions import Form, read_question
from voicehost.knowledge.vocabulary import relations
from voicehost.language.guesses import Spellings
from voicehost.language.sounds import homophones
from voicehost.language.text import listed

_EXAMPLES = 3


@dataclass(frozen=True)
class Gaps:
    asked: int
    unknown: list[str]
    """Those of the prompt's common questions that would get "I don't know"."""
    remarks: list[str]

    def __str__(self) -> str:
        known = f"I could answer {self.asked - len(self.unknown)} of {self.asked} common questions."
        examples = " ".join(self.unknown[:_EXAMPLES])
        return " ".join([known, *[f"I would not know: {examples}"] * bool(examples), *self.remarks])


def gaps(card: Card, deck: frozenset[str]) -> Gaps:
    """`deck` is every word of the card's deck, in lower case."""
    common = [topic.question for topic in topics_of(card.prompt)]
    verdicts = {text: answer(card, read_question(text, card.prompt)).verdict for text in common}
    unknown = [text for text, verdict in verdicts.items() if verdict is Verdict.UNSURE]
    return Gaps(len(common), unknown, list(_remarks(card, deck)))


def _remarks(card: Card, deck: frozenset[str]) -> Iterator[str]:
    if not builtin_kinds().keys() & card.kinds:
        yield f"I know nothing of the kind '{card.kinds[0]}': try one such as animal or object."
    if not card.measure("size") and not card.measure("area"):
        yield "With no size, I cannot compare it with other things."
    own = [
        f"'{relation}: {value}'"
        for _, relation, values in card.facts
        for value in values.split(",")
        if value not in relations()[relation].traits and value not in phrasebook().things
    ]
    if own:
        yield f"Players must use your own words for {listed(own[:_EXAMPLES])}."
    for text, _ in card.told:
        if read_question(text, card.prompt).form is not Form.YES_NO:
            yield f"I cannot use the fact '{text.rstrip('?')}': write it like 'It digs burrows.'"
    word = card.word.lower()
    spellings = Spellings({word: card.aliases})
    alike = {*homophones([word], deck), *filter(deck.__contains__, spellings.accepted)} - {word}
    if alike:
        yield f"I cannot tell it from {listed(sorted(map(str.upper, alike)))}: keep only one."
