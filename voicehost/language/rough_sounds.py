"""How alike two names or phrases sound, when the dictionary may lack their words.

The dictionary's sounds and a plain reading of the letters are both put into one rough alphabet.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicehost.language.romanising import romanised, sayable
from voicehost.language.sounds import Phones, pronunciations
from voicehost.language.text import bare_words, words

Soundalike = tuple[float, str]
"""A phrase, after its gap from what was heard."""

_FAMILIES = ("aeiou", "bp", "dt", "gk", "fvw", "sz", "cjx", "mn", "lr", "h")
"""Sounds that a recogniser swaps. Here c is the sound of "ch", and x of "sh"."""
_MARKS = {ord(sound): f"{n}{sound}{sound}" for n, row in enumerate(_FAMILIES) for sound in row}
"""So that a swap within a family costs two thirds of any other."""
_PHONES = {"@": "a", "AO": "o", "AW": "au", "AY": "ai", "ER": "ar", "NG": "ng", "Y": "i"}
_PHONES |= {"SH": "x", "ZH": "j"}
_SPELLINGS = (
    *(("augh", "o"), ("x", "ks"), ("sc?h", "x"), ("c(?=[eiy])", "s"), ("c(?!h)|q", "k")),
    *(("t?ch", "c"), ("ph", "f"), ("zh", "j"), ("(?<=[^aeiou])h|h$", ""), ("ay", "e")),
    *(("ee|y", "i"), ("oo|ou", "u"), ("eo", "a")),
)


def name_gap(first: str, second: str) -> float:
    """From 0, for the same sound, to 1."""
    gaps = (Levenshtein.normalized_distance(a, b) for a in _ways(first) for b in _ways(second))
    return min(gaps, default=1)


class Phrasing:
    """Finds, among many phrases, those that sound most like some words."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._phrases = list(dict.fromkeys(phrases))
        self._sounds = [_of_phrase(phrase) for phrase in self._phrases]

    def nearest(self, text: str, most: int) -> list[Soundalike]:
        found = process.extract(
            _of_phrase(text), self._sounds, scorer=Levenshtein.normalized_distance, limit=most
        )
        return [(gap, self._phrases[place]) for _, gap, place in found]


def _of_phrase(text: str) -> str:
    return _marked("".join(map(_of_word, words(text))))


@lru_cache(maxsize=16384)
def _of_word(word: str) -> str:
    return min(map(_from_phones, pronunciations([word])), default=None) or _from_letters(word)


@lru_cache(maxsize=512)
def _ways(name: str) -> frozenset[str]:
    ways = set()
    for said in {tuple(bare_words(romanised(form))) for form in (name, sayable(name))}:
        ways |= {_from_letters("".join(said)), *map(_from_phones, pronunciations(said))}
    return frozenset(_marked(way) for way in ways if way)


def _from_phones(phones: Phones) -> str:
    return "".join(_PHONES.get(phone, phone[0].lower()) for phone in phones)


def _from_letters(spelling: str) -> str:
    for letters, sound in _SPELLINGS:
        spelling = re.sub(letters, sound, spelling)
    return spelling


def _marked(way: str) -> str:
    return re.sub(r"(.)\1+", r"\1", way).translate(_MARKS)
