"""Finds the word that an utterance puts forward: bare, wrapped in a sentence, or spelled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.knowledge.questions import Question
from voicehost.language import letters
from voicehost.language.grammar import grammar
from voicehost.language.guesses import WORD_LENGTH, Spellings
from voicehost.language.text import words

_ARTICLES = ("a", "an", "the")
_CAPTION = re.compile(r"\s*[(\[*][^()\[\]*]*[)\]*]\W*")
"""As "(laughs)" is."""
_NOISE = re.compile(r"[^aeiouy]+|.*(?:haha|hehe|hoho).*|a+r+g+h*|.*(.)\1\1.*")
_NO_NOUN = ("ing", "ly", "ed")


@dataclass(frozen=True)
class Candidate:
    heard: Sequence[str]
    """One or two words."""
    card: str | None = None
    spelled: bool = False
    wrapping: Sequence[str] = ()
    qualified: bool = False
    """Only the second word is the card, as in "sea turtle" and "hot potato"."""

    @property
    def word(self) -> str:
        return self.card or " ".join(self.heard)

    @property
    def is_bare(self) -> bool:
        return set(self.wrapping) <= {*_ARTICLES, *grammar("never-guess").fillers}

    @property
    def has_article(self) -> bool:
        return any(word in _ARTICLES for word in self.wrapping)

    @property
    def is_hedged(self) -> bool:
        return not grammar("never-guess").lists["hedges"].isdisjoint(self.wrapping)

    @property
    def is_offered(self) -> bool:
        """Whether it is put as a guess is, and not as in "excuse me" or "what a relief"."""
        if not grammar("never-guess").lists["offering"].isdisjoint(self.wrapping):
            return True
        if self.has_article:
            return not {"what", "youre"}.intersection(self.wrapping)
        ventured = self.is_bare or self.is_hedged or "think" in self.wrapping
        return ventured and not self.word.endswith(_NO_NOUN)


def is_a_sound(text: str) -> bool:
    """Laughter or a groan, written out or described."""
    said = words(text)
    written_out = len(said) == 1 and said[0].isalpha() and len(said[0]) > 3
    return bool(_CAPTION.fullmatch(text) or (written_out and _NOISE.fullmatch(said[0])))


def candidate(text: str, spellings: Spellings) -> Candidate | None:
    lists = grammar("never-guess").lists
    said = words(text)
    if found := _spelled(text, spellings):
        return found
    # "Kitten, no, rabbit" is a change of mind.
    if "no" in said[1:-1]:
        said = said[len(said) - said[::-1].index("no") :]
    kept = [place for place, word in enumerate(said) if word not in lists["wrapping"]]
    if not kept:
        return None
    first, end = kept[0], kept[-1] + 1
    heard = list(dict.fromkeys(said[first:end]))
    if len(heard) > 2:
        return None
    # "Jack it" has lost a syllable to the wrapping.
    card = spellings.card(heard) or spellings.card(said[first : end + 1])
    wrapping = [*said[:first], *said[end:]]
    if card or len(heard) < 2 or heard[0] in lists["not qualifiers"]:
        return Candidate(heard, card, wrapping=wrapping)
    card = spellings.card(heard[1:])
    return Candidate(heard, card, wrapping=wrapping, qualified=bool(card))


def card_named(question: Question, spellings: Spellings) -> str | None:
    """The card in "is it a rabbit?", or in "is it a rabit?"."""
    return spellings.card((question.named or question.noun or "").split())


def _spelled(text: str, spellings: Spellings) -> Candidate | None:
    """Letters to the end, after any wrapping and perhaps the word itself."""
    pieces = text.split()
    found = []
    for start in range(len(pieces)):
        before = words(" ".join(pieces[:start]))
        wrapping = [word for word in before if word in grammar("never-guess").lists["wrapping"]]
        if len(before) - len(wrapping) > 1:
            break
        if spelling := letters.spelled(" ".join(pieces[start:])):
            found.append(Candidate([spelling], spellings.card([spelling]), True, wrapping))
    # In "is it a R A B B I T", one "a" is an article.
    return next((c for c in found if len(c.heard[0]) == WORD_LENGTH), found[0] if found else None)
