"""How alike two names sound, when the dictionary may have neither.

The dictionary's sounds and a plain reading of the letters are both put into one rough alphabet.
"""

import re
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from voicehost.language.romanising import romanised, sayable
from voicehost.language.sounds import pronunciations
from voicehost.language.text import bare_words

_FAMILIES = ("aeiou", "bp", "dt", "gk", "fvw", "sz", "cjx", "mn", "lr", "h")
"""Sounds that a recogniser swaps. Here c is the sound of "ch", and x of "sh"."""
_MARKED = {sound: f"{n}{sound}{sound}" for n, family in enumerate(_FAMILIES) for sound in family}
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


@lru_cache(maxsize=512)
def _ways(name: str) -> frozenset[str]:
    ways = set()
    for said in {tuple(bare_words(romanised(form))) for form in (name, sayable(name))}:
        spelling = "".join(said)
        for letters, sound in _SPELLINGS:
            spelling = re.sub(letters, sound, spelling)
        ways.add(spelling)
        for phones in pronunciations(said):
            ways.add("".join(_PHONES.get(phone, phone[0].lower()) for phone in phones))
    single = (re.sub(r"(.)\1+", r"\1", way) for way in ways)
    return frozenset("".join(_MARKED.get(sound, sound) for sound in way) for way in single if way)
