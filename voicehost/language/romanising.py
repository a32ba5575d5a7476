"""Words from any script in letters that an English voice can say and an English keyboard type."""

import re
import unicodedata
from collections.abc import Callable
from itertools import groupby

from anyascii import anyascii

_WITHOUT_VOWELS = ("ARABIC", "HEBREW")
_VOWEL_IMPLIED = (
    *_WITHOUT_VOWELS,
    *("BENGALI", "DEVANAGARI", "GUJARATI", "GURMUKHI", "KANNADA", "MALAYALAM", "ORIYA"),
    *("SINHALA", "TAMIL", "TELUGU", "THAI"),
)
"""Letter for letter, these give "mhmd" and "kml", which a voice spells out."""
_LONG_VOWELS = {
    letter: vowel
    for vowel, letters in {"a": "اآأىةعאע", "i": "إيیי", "u": "وו"}.items()
    for letter in letters
}
_PINYIN = ((r"\bX", "Sh"), (r"\bQ", "Ch"), (r"\bZh", "J"), (r"(?<![aeu])i\b", "ee"))
"""What English spelling would get most wrong: Li is not "lie"."""


def romanised(text: str) -> str:
    """`Zoe`, `Olga`, `Li Ming`, `Mahamad`. What is not a word stays as it is."""
    return _each_word(text, _romanised)


def sayable(text: str, *, knows_korean: bool = False) -> str:
    """Western European accents stay, since the voices say Zoë and José better with them."""

    def say(word: str) -> str:
        if max(word) <= "\xff" or (knows_korean and _script(word[0]) == "HANGUL"):
            return word
        latin = _romanised(word)
        for spelling, sound in _PINYIN if _script(word[0]) == "CJK" else ():
            latin = re.sub(spelling, sound, latin)
        return latin

    return _each_word(text, say)


def lacks_vowels(name: str) -> bool:
    """So it has no one spelling in our letters: Muhammad, Mohamed."""
    return any(_script(letter) in _WITHOUT_VOWELS for letter in name)


def _each_word(text: str, change: Callable[[str], str]) -> str:
    if text.isascii():
        return text
    runs = groupby(unicodedata.normalize("NFC", text), lambda c: unicodedata.category(c)[0] in "LM")
    return "".join(change("".join(run)) if is_word else "".join(run) for is_word, run in runs)


def _romanised(word: str) -> str:
    if _script(word[0]) not in _VOWEL_IMPLIED:
        latin = re.sub("[^A-Za-z]", "", anyascii(word))
        return re.sub("(?<=[a-z])(?=[A-Z])", " ", latin)  # anyascii begins each syllable anew
    latin, after_consonant = "", False
    for place, letter in enumerate(word):
        sound = re.sub("[^a-z]", "", anyascii(letter).lower())
        # Waw and yod are consonants at the start of a word.
        if letter in _LONG_VOWELS and (place or sound not in ("w", "v", "y")):
            sound = _LONG_VOWELS[letter]
        is_consonant = letter.isalpha() and bool(sound) and not set(sound) & set("aeiou")
        latin += f"a{sound}" if is_consonant and after_consonant else sound
        after_consonant = is_consonant
    return latin.capitalize()


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
