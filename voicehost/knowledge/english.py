"""The small words of English questions, from grammars/questions/english.yaml."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from voicehost import folders
from voicehost.knowledge.sheets import Entry, read_sheet
from voicehost.knowledge.vocabulary import templates
from voicehost.language.text import MAX_UTTERANCE, words

Words = tuple[str, ...]

# Meaning that lives in punctuation, which `words` is about to drop.
_SPELLED_OUT = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r",\s*(like|you know|i mean|say|well)\s*(,|\.\.\.)", " "),
        (r"\bit['\u2019]s\b", "it is"),
        (r"\bi['\u2019]ll\b|^ill\b", "i will"),
        (
            r"\bu\.? ?s\.? ?a\b|\bu\.s\b|(?<=\bthe )u ?s\b|(?<=\ba )u ?s\b|(?<=\bin )(?-i:US)\b",
            "usa",
        ),
        (r"\bu\.k\b|(?<=\bthe )u k\b", "uk"),
        (r"(?<=\d),(?=\d{3})", ""),
        (r"[$\u20ac\u00a3]\s*(\d+(?:\.\d+)?)", r"\1 dollars"),
        (r"(?<=\d)\s*mm\b", " millimetres"),
        (r"(?<=\d)(?!st|nd|rd|th)(?=[a-z])", " "),
        (r"(?<!\d)\.(?=\d)", " 0."),
        (r"(?<=\d)\.(?=\d)", "point"),
        (r"\b(ends? (?:in|with)) ['\"-]?er\b", r"\1 e r"),  # not a hesitation
        ("&", " and "),
        (r"\b(?:every )?now and (?:then|again)\b|\bfrom time to time\b", "sometimes"),
        (r"\b(?:unable|impossible) to\b", "not able to"),
    )
]


class Phrases:
    """A set of phrases that can be looked for in a run of words."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self.all = frozenset(tuple(phrase.split()) for phrase in phrases)
        self._longest = max(map(len, self.all), default=0)

    def __contains__(self, word: str) -> bool:
        return (word,) in self.all

    def opening(self, said: Words) -> int:
        """The length of the longest phrase that the words open with, or 0."""
        lengths = range(min(self._longest, len(said)), 0, -1)
        return next((n for n in lengths if said[:n] in self.all), 0)

    def closing(self, said: Words) -> int:
        lengths = range(min(self._longest, len(said)), 0, -1)
        return next((n for n in lengths if said[-n:] in self.all), 0)

    def within(self, said: Words) -> bool:
        return any(self.opening(said[start:]) for start in range(len(said)))


@cache
def _sheet() -> dict[str, Entry]:
    return read_sheet(folders.shipped("grammars") / "questions" / "english.yaml").fields()


@cache
def phrases(name: str) -> Phrases:
    return Phrases(templates(_sheet()["lists"].fields()[name]))


@cache
def table(name: str) -> dict[str, str]:
    """Each phrase on the right of a table, mapped to the name on its left."""
    rows = _sheet()["tables"].fields()[name].fields().items()
    return {" ".join(phrase.split()): key for key, entry in rows for phrase in templates(entry)}


def small_words() -> Iterator[str]:
    for name in _sheet()["lists"].fields():
        yield from (word for phrase in phrases(name).all for word in phrase)
    for name in _sheet()["tables"].fields():
        yield from (word for phrase in table(name) for word in phrase.split())


def spoken_words(text: str) -> Words:
    """The words of an utterance, with contractions opened and stutters dropped."""
    text = text[:MAX_UTTERANCE]
    for pattern, replacement in _SPELLED_OUT:
        text = pattern.sub(replacement, text)
    said: list[str] = []
    for word in words(text):
        if word[0].isdigit():
            said.append(word.replace("point", "."))
        elif [word] != said[-1:] or len(word) == 1:
            said.extend(table("contractions").get(word, word).split())
    return tuple(said)


def base_forms(word: str) -> Iterator[str]:
    """What the word could be a plural or an -ing form of."""
    if word.endswith("s") and not word.endswith("ss") and len(word) > 3:
        yield word[:-1]
        if word.endswith("es"):
            yield from (word[:-2], word[:-3] + "y")
    if word.endswith("ing") and len(word) > 4:
        stem = word[:-3]
        yield from (stem + "e", stem)
        if stem[-1] == stem[-2]:
            yield stem[:-1]


def with_s(word: str) -> str:
    """A noun's plural, or a verb's third person."""
    if word == "have":
        return "has"
    if word.endswith(("s", "sh", "ch", "x", "o")):
        return word + "es"
    return word[:-1] + "ies" if re.search("[^aeiou]y$", word) else word + "s"


def stem(word: str) -> str:
    """Rough, but the same for most forms of a word, whether or not the vocabulary has it."""
    for ending in ("ing", "ed", "es", "s", "ly", "y", "e"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word.removesuffix(ending)
            break
    return word[:-1] if len(word) > 3 and word[-1] in ("e", "i", word[-2]) else word
