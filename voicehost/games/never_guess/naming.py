"""Finds the word that an utterance puts forward: bare, wrapped in a sentence, or spelled."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.knowledge.questions import Question
from voicehost.language import letters
from voicehost.language.grammar import grammar
from voicehost.language.guesses import WORD_LENGTH, Spellings
from voicehost.language.text import words

_ARTICLES = ("a", "an", "the")


@dataclass(frozen=True)
class Candidate:
    heard: Sequence[str]
    """One or two words."""
    card: str | None = None
    spelled: bool = False
    wrapping: Sequence[str] = ()

    @property
    def word(self) -> str:
        return self.card or " ".join(self.heard)

    @property
    def is_bare(self) -> bool:
        return set(self.wrapping) <= {*_ARTICLES, *grammar("never-guess").fillers}

    @property
    def has_article(self) -> bool:
        return any(word in _ARTICLES for word in self.wrapping)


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
    if not card and len(heard) == 2 and heard[0] not in lists["not qualifiers"]:
        card = spellings.card(heard[1:])
    return Candidate(heard, card, wrapping=[*said[:first], *said[end:]])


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
