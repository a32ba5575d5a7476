"""What can be told of a restated sentence from its words alone."""

from collections.abc import Sequence
from functools import lru_cache

from voicehost.knowledge.english import Words, phrases
from voicehost.knowledge.phrasebook import phrasebook

_DENYING = ("un", "in", "im", "dis", "non")


@lru_cache(maxsize=16384)
def telling_words(sentence: str) -> Words:
    plain = phrasebook().plain(tuple(sentence.split()))
    return tuple(word for word in plain if word not in phrases("untelling"))


def subject_of(sentence: str) -> str:
    """Whether the secret does something, has something done to it, or is something."""
    helper, subject, *rest = *sentence.split(), "", ""
    if subject != "it":
        return "is" if subject in ("there", "its") else "done to"
    if helper in ("is", "was") or rest[0] in ("be", "been", "get"):
        return "done to" if "by" in rest else "is"
    return "does"


def is_negative(said: Sequence[str]) -> bool:
    return any(word in phrases("negative") for word in said)


def opposed(said: Sequence[str], other: Sequence[str]) -> bool:
    """Whether one has a word whose opposite only the other has."""
    mine, theirs = set(said) - set(other), set(other) - set(said)
    return any(_opposes(a, b) or _opposes(b, a) for a in mine for b in theirs)


def contrary(first: str, second: str) -> bool:
    said, other = telling_words(first), telling_words(second)
    return is_negative(said) != is_negative(other) or opposed(said, other)


def _opposes(word: str, other: str) -> bool:
    prefixed = len(other) > 3 and word.endswith(other) and word.removesuffix(other) in _DENYING
    return prefixed or (word, other) in phrases("opposites").all
