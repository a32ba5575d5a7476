"""Which way each built-in card leans on a question that the bank does not have.

The bank's nearest questions may all miss the point. Taken together, though, its thousands of
answers show what goes with a card: "are chickpeas involved?" lies among HUMMUS's yeses.
This is kernel ridge regression, from a question's vector to its answer for every card.
"""

from collections.abc import Callable

import numpy as np

from voicehost import folders
from voicehost.knowledge.bank import Group, bank
from voicehost.knowledge.cards import Card
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.nearness import Index
from voicehost.knowledge.verdicts import Verdict
from voicehost.models.kept import kept
from voicehost.models.memory import unmap_pages
from voicehost.models.sentences import Vectors

_SHARPNESS, _RIDGE = 3, 0.1
_WORTH = {Verdict.YES: 1, Verdict.SOMETIMES: 0.5, Verdict.UNSURE: 0.5, Verdict.NO: 0}


class Leanings:
    def __init__(self, index: Index, verdict: Callable[[Card, Group], Verdict]) -> None:
        self._index = index
        cards = builtin_cards()
        self._columns = {card.word: column for column, card in enumerate(cards)}
        self._rivals = {p: [c.prompt == p for c in cards] for p in {c.prompt for c in cards}}
        decks, questions = folders.shipped("decks"), folders.shipped("grammars") / "questions"
        sheets = [*decks.glob("*.yaml")]
        sheets += [
            p for f in (decks / "facts", decks / "world", questions) for p in f.rglob("*.yaml")
        ]
        sources = [p.read_text(encoding="utf-8") for p in sorted(sheets) if p.stem != "weights"]
        fitted = kept("leanings", sources, lambda: self._fit(verdict))
        self._usual, self._weights = fitted[0], fitted[1:].astype(np.float32)
        unmap_pages(fitted)

    def clues(self, card: Card, sentence: str) -> dict[str, float] | None:
        """How far the card leans to yes, alone and beside the other cards of its prompt."""
        if card.word not in self._columns or card.prompt not in self._rivals:
            return None
        every = self._usual + _closeness(self._index.to_centres(sentence).copy()) @ self._weights
        own, rivals = float(every[self._columns[card.word]]), every[self._rivals[card.prompt]]
        lead = own - float(rivals.mean())
        return {"leaning": own, "lead": lead, "lead_in_spreads": lead / float(rivals.std())}

    def _fit(self, verdict: Callable[[Card, Group], Verdict]) -> Vectors:
        rows = [[_WORTH[verdict(card, group)] for card in builtin_cards()] for group in bank()]
        answers = np.array(rows, np.float32)
        usual = answers.mean(axis=0)
        kernel = _closeness(self._index.centres @ self._index.centres.T.copy())
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        return np.vstack([usual, np.linalg.solve(kernel, answers - usual)])


def _closeness(cosines: Vectors) -> Vectors:
    """In place, since the whole bank's are large."""
    cosines -= 1
    cosines *= _SHARPNESS
    return np.asarray(np.exp(cosines, out=cosines))
