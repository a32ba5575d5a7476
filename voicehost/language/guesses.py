"""Decides which word a player meant.

The secret is never consulted, only the whole deck, so what the host does with a doubtful guess
cannot show that it was close.
"""

from collections.abc import Mapping, Sequence
from functools import cache

from jellyfish import metaphone
from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from voicehost.language.lexicon import real_words
from voicehost.language.sounds import homophones, sound_gap

WORD_LENGTH = 6
_SIMILAR = 65
"""The least rapidfuzz ratio between a card and a misspelling with the same consonant sounds."""


class Spellings:
    """The deck's words, with every accepted way to write each."""

    def __init__(self, aliases: Mapping[str, Sequence[str]]) -> None:
        self._cards = tuple(aliases)
        written = {alias: card for card, others in aliases.items() for alias in others}
        written |= {card: card for card in aliases}
        self._written = {p: card for w, card in written.items() for p in _plurals(w)} | written
        self.accepted = frozenset(self._written)

    def card(self, heard: Sequence[str]) -> str | None:
        """The card that the words are, allowing for plurals, homophones and slips."""
        joined = "".join(heard)
        if not joined:
            return None
        if joined in self._written:
            return self._written[joined]
        if alike := {self._written[word] for word in homophones(heard, self.accepted)}:
            return alike.pop() if len(alike) == 1 else None
        if joined in real_words() or (len(heard) > 1 and all(w in real_words() for w in heard)):
            return None  # a different real word is a different guess
        return self._misspelt(joined)

    def resembles_a_card(self, heard: Sequence[str]) -> bool:
        joined = "".join(heard)
        for card in self._cards:
            gap = sound_gap(heard, [card])
            if OSA.distance(joined, card) <= 1 or (gap is not None and gap <= 1):
                return True
        return False

    def _misspelt(self, text: str) -> str | None:
        by_sound = [
            card
            for card in self._cards
            if metaphone(card) == metaphone(text) and fuzz.ratio(card, text) >= _SIMILAR
        ]
        by_spelling = [card for card in self._cards if OSA.distance(card, text) == 1]
        candidates = by_sound or by_spelling
        if len(candidates) != 1:
            return None
        (card,) = candidates
        # A margin over the runner-up: BARROT is as near to PARROT as to CARROT.
        rivals = process.extract(
            text,
            _possible_answers(),
            scorer=OSA.distance,
            score_cutoff=OSA.distance(card, text) - bool(by_sound),
            limit=None,
        )
        return card if all(w == card or sound_gap([w], [card]) == 0 for w, _, _ in rivals) else None


def could_be_an_answer(word: str) -> bool:
    """Whether it is a real six-letter word, or the plural of one."""
    stem = word[:WORD_LENGTH]
    return len(stem) == WORD_LENGTH and stem in real_words() and word in (stem, *_plurals(stem))


@cache
def _possible_answers() -> list[str]:
    return [word for word in real_words() if len(word) == WORD_LENGTH and word.isalpha()]


def _plurals(word: str) -> list[str]:
    if word.endswith(("s", "x", "ch", "sh", "o")):
        return [f"{word}s", f"{word}es"]
    return [f"{word}s", f"{word[:-1]}ies"] if word.endswith("y") else [f"{word}s"]
