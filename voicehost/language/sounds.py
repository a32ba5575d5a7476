"""How words sound, from the CMU Pronouncing Dictionary."""

from collections.abc import Sequence
from functools import cache
from itertools import islice, product

from rapidfuzz.distance import Levenshtein

from voicehost.language.lexicon import pronouncing_dictionary

Phones = tuple[str, ...]

_WEAK_VOWELS = ("AH0", "IH0")
"""Nobody hears these apart: carrot, carat and "care it" are one sound."""


def pronunciations(words: Sequence[str]) -> set[Phones]:
    """The ways to say the words run together. Empty if one is not in the dictionary."""
    each = [pronouncing_dictionary().get(word, "").splitlines() for word in words]
    return {_phones(" ".join(way)) for way in islice(product(*each), 16)}


def sound_gap(first: Sequence[str], second: Sequence[str]) -> int | None:
    """How many sounds differ between two phrases: 0 for homophones, None if unknown."""
    pairs = product(pronunciations(first), pronunciations(second))
    return min((Levenshtein.distance(a, b) for a, b in pairs), default=None)


@cache
def _by_sound(vocabulary: frozenset[str]) -> dict[Phones, list[str]]:
    index: dict[Phones, list[str]] = {}
    for word in sorted(vocabulary):
        for phones in pronunciations([word]):
            index.setdefault(phones, []).append(word)
    return index


def homophones(words: Sequence[str], vocabulary: frozenset[str]) -> list[str]:
    """The words of the vocabulary that sound just like these words run together."""
    index = _by_sound(vocabulary)
    return sorted({word for phones in pronunciations(words) for word in index.get(phones, [])})


def _phones(entry: str) -> Phones:
    return tuple("@" if phone in _WEAK_VOWELS else phone.rstrip("012") for phone in entry.split())
