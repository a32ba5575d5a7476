"""Questions about the word itself: reading them, and answering them."""

import re
from collections import Counter
from functools import cache
from string import ascii_lowercase

from voicehost.knowledge.english import Words, phrases, table
from voicehost.knowledge.meanings import AnyOf, Comparison, Meaning, Not, Spelling
from voicehost.knowledge.measures import numbers
from voicehost.knowledge.verdicts import Answer, Verdict

_VOWELS = "aeiou"
_CLASSES = {
    "vowel": _VOWELS,
    "consonant": "".join(letter for letter in ascii_lowercase if letter not in _VOWELS),
    "first half": ascii_lowercase[:13],
    "second half": ascii_lowercase[13:],
}


def mentions_spelling(said: Words) -> bool:
    return phrases("spelling").within(said)


def read_spelling(said: Words) -> Meaning | None:
    """Read from the words as spoken, since "a", "I" and "are" may be letters here."""
    if "not" in said[2:]:
        cut = said.index("not", 2)
        part = read_spelling(said[:cut] + said[cut + 1 :])
        return Not(part) if part else None
    text = " ".join(said)
    for test, pattern in _patterns():
        if (match := pattern.fullmatch(text)) and (meaning := _meaning(test, match.groupdict())):
            return meaning
    return None


def check_spelling(word: str, spelling: Spelling) -> Answer:
    word = word.lower()
    letters, number = spelling.letters, spelling.number
    count = sum(letter in letters for letter in word) if letters else len(word)
    truth = {
        "at": word[number - 1 if number > 0 else number] in letters if abs(number) <= 6 else False,
        "starts": word.startswith(letters),
        "ends": word.endswith(letters),
        "contains": count > 0,
        "exactly": count == number,
        "more": count > number,
        "fewer": count < number,
        "double": any(word[i] == word[i + 1] in (letters or word) for i in range(len(word) - 1)),
        "repeat": max(Counter(word).values()) > 1,
    }[spelling.test]
    return Answer(Verdict.of(truth), f"It is spelled {'-'.join(word.upper())}.")


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    subject = r"(?:it|you|i|they|(?:the|your|its|my|this) (?:\w+ )?\w+)"
    opening = rf"(?:(?:does|do|is|are|has|have|am) )?(?:{subject} )?(?:is )?"
    inside = rf"(?: anywhere)?(?: in {subject})?(?: anywhere| somewhere)?"
    have = rf"(?:(?:is|are) there|{opening}(?:have|has|got|contains?|includes?|spel\w+ with))"
    letters = r"(?P<letters>.+?)"
    place = r"(?:is|does) (?:the|its|your|my) (?P<place>.+?) letter(?: (?:of|in) .+?)?"
    amount = r"(?P<bound>more than |fewer than |less than |at least |exactly |only )?(?P<n>\w+)"
    patterns = {
        "starts": rf"{opening}(?:starts?|begins?|starting|beginning) (?:with|in) {letters}",
        "ends": rf"{opening}(?:ends?|ending|finish|finishes) (?:with|in|on) {letters}",
        "at": rf"{place}(?: come)? {letters}",
        "double": rf"{have} (?:a |any )?doubled? {letters}{inside}",
        "repeat": rf"{have} (?:a |any )?(?:repeated|repeating|duplicate) letters?{inside}",
        "count": rf"(?:{have} |{opening}){amount} {letters}(?: long| word)?{inside}",
        "contains": rf"{have} {letters}{inside}",
        "contains ": rf"is (?P<letters>the letter \w+|\w) in {subject}",
    }
    return [(test.strip(), re.compile(pattern)) for test, pattern in patterns.items()]


def _meaning(test: str, parts: dict[str, str]) -> Meaning | None:
    if test == "repeat":
        return Spelling(test)
    if test == "count":
        return _count(parts)
    text = parts["letters"]
    if test == "double" and text in ("letter", "letters"):
        return Spelling(test)
    # Without "letter" or "in it", "does it have a bee" and "does it have tea" are not spelling.
    letters = _letters(text, by_name=test != "contains" or "letter" in text)
    if test in ("starts", "ends") and not letters:
        return _affix(test, text)
    if not letters:
        return None
    if test in ("contains", "double"):
        return Spelling(test, letters)
    place = {"starts": "1", "ends": "-1"}.get(test) or table("positions").get(parts["place"])
    return Spelling("at", letters, int(place) if place != "6" else -1) if place else None


def _affix(test: str, text: str) -> Meaning | None:
    """`ch`, or `e r`."""
    options = [
        option.replace(" ", "") for option in text.removeprefix("the letters ").split(" or ")
    ]
    if not all(2 <= len(option) <= 3 and option.isalpha() for option in options) or text == "the":
        return None
    if text == "an":
        return None
    parts = tuple(Spelling(test, option) for option in options)
    return parts[0] if len(parts) == 1 else AnyOf(parts)


def _count(parts: dict[str, str]) -> Meaning | None:
    number, _ = numbers().read([parts["n"]])
    if number is None:
        return None
    bound, counted = (parts["bound"] or "").strip(), parts["letters"]
    test = {"more than": "more", "at least": "more", "fewer than": "fewer", "less than": "fewer"}
    count = int(number) - (bound == "at least")
    if counted in ("syllable", "syllables"):
        wanted = {"more": "more", "fewer": "less"}.get(test.get(bound, ""), "about")
        return Comparison("syllables", wanted, float(count))
    if counted in ("letter", "letters"):
        return Spelling(test.get(bound, "exactly"), "", count)
    letters = _letters(counted.removesuffix("s").strip(), by_name=False)
    return Spelling(test.get(bound, "exactly"), letters, count) if letters else None


def _letters(text: str, by_name: bool) -> str:
    """The letters that a phrase allows: `the letter B`, `a vowel`, `a B or a C`, `before M`."""
    text = re.sub(r"^(?:(?:an?|the|any) )?(?:letters? )?(?=.)", "", text) if text != "a" else text
    if " or " in text:
        options = [_letters(option, by_name) for option in text.split(" or ")]
        return "".join(sorted(set("".join(options)))) if all(options) else ""
    text = re.sub(r" (?:as in \w+|(?:in|of) the alphabet)$", "", text)
    name = re.sub("^(?:in|from) the ", "", text).replace("last half", "second half")
    if letters := _CLASSES.get(name.removesuffix("s")):
        return letters
    if match := re.fullmatch(r"(?:between|from) (\w) (?:and|to) (\w)", text):
        return "".join(c for c in ascii_lowercase if match[1] <= c <= match[2])
    if match := re.fullmatch(r"(before|after) (?:the letter )?(\w)", text):
        before, _, after = ascii_lowercase.partition(match[2])
        return before if match[1] == "before" else after
    if len(text) == 1 and text in ascii_lowercase:
        return text
    return table("letter names").get(text, "") if by_name else ""
