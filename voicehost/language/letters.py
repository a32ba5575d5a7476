"""Letters as the host says them and as players spell them."""

import re
from string import ascii_uppercase

# None has six letters, so none can be, or hint at, a secret word.
_EXAMPLES = (
    "apple bicycle cloud dolphin elephant feather giraffe honey igloo jelly kangaroo lion mountain "
    "north ocean piano queen river sugar tiger umbrella volcano water x-ray yo-yo zebra"
)
_EXAMPLE = dict(zip(ascii_uppercase, _EXAMPLES.split(), strict=True))

_NAMES = (
    "ay,eh be,bee see,sea dee ee ef,eff gee aitch,haitch eye jay kay el,ell em en oh,owe pea,pee "
    "cue,queue are,ar es,ess tea,tee you vee w ex why zed,zee"
)
_LETTER = {
    name: letter
    for letter, names in zip(ascii_uppercase.lower(), _NAMES.split(), strict=True)
    for name in (letter, *names.split(","))
}
_BEFORE_A_LETTER = (
    "a an the it its is thats that letter um uh er ok okay so well first second third fourth fifth "
    "sixth last"
)


def with_example(letter: str) -> str:
    """`R, as in river`: B, D and P sound alike across a table."""
    return f"{letter}, as in {_EXAMPLE[letter]}" if letter in _EXAMPLE else letter


def one_letter(text: str) -> str | None:
    """The letter of `B`, `it's a bee` or `D as in bicycle`, where the word is the surer part."""
    text = text.casefold().replace("'", "").replace("\u2019", "")
    if example := re.search(r"\b(?:as in|like in|for) (?:an? |the )?([a-z])[\w-]+\W*$", text):
        return example[1]
    *lead, last = re.findall(r"\w+", re.sub(r"\bdouble[ -](you|u)\b", "w", text)) or [""]
    return _LETTER.get(last) if set(lead) <= {*_BEFORE_A_LETTER.split(), last} else None


def spelled(text: str) -> str | None:
    """The letters of `R-A-double B, eye, T as in tiger`, or None if that is not spelling."""
    text = re.sub(r"\b(\w+)\W+(?:as in|for) [\w-]{2,}", r"\1", text.casefold())
    text = re.sub(r"\bdouble[ -](\w+)", r"\1 \1", re.sub(r"\bdouble[ -]you\b", "w", text))
    names = re.findall(r"\w+", text)
    if len(names) < 2 or not all(name in _LETTER for name in names):
        return None
    letters = "".join(_LETTER[name] for name in names)
    # "Oh, I see" is made of letters' names too.
    return letters if len(names) > 4 or all(len(name) == 1 for name in names) else None
