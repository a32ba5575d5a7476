"""The names in an answer to "Who's playing?"."""

import re
from dataclasses import dataclass

from voicehost.language.grammar import grammar
from voicehost.language.lexicon import common_words
from voicehost.language.names import HOST, members, with_plain_commas
from voicehost.language.text import bare_words, words

_BETWEEN_SIDES = re.compile(r"(?i)\b(?:against|versus|vs)\b")
_BETWEEN_PEOPLE = re.compile(r"(?i)([,;:!?&]|(?<!\b[a-z])\.|(?<![\w-])(?:and|then|plus)(?![\w-]))")
"""A full stop after a lone letter is part of a name such as J.P."""
_SPELLED = re.compile(r"(?<![\w-])[A-Za-z](?:(?:-|\. )[A-Za-z]){2,}(?![\w'-])")
_SAID_THEN_SPELLED = re.compile(r"(?i)[^\s,]+,? (?:that's |it's |is )?spel(?:led|t)\b,?")
_ONESELF = re.compile(r"(?i)\b(?:me|myself|i),? and\b|\band (?:me|myself|i)\W*$")


@dataclass(frozen=True)
class Introduction:
    sides: list[list[str]]
    someone_unnamed: bool = False
    """As in "Ana and her sister"."""


def introduction(text: str, typed: bool) -> Introduction:
    """Of `I'm Ana, and this is Ben`; or of each team in `Ana and Ben against Cy`."""
    text = with_plain_commas(text)
    if "+" in text:
        return Introduction([members(seat) for seat in text.split(",")])
    text = _SPELLED.sub(lambda letters: re.sub(r"\W", "", letters[0]).capitalize(), text)
    text = _SAID_THEN_SPELLED.sub("", text)
    is_a_list = typed and all(_may_be_a_name(w) for w in bare_words(text) if w != "and")
    unnamed = bool(_ONESELF.search(text))
    sides: list[list[str]] = []
    for side in _BETWEEN_SIDES.split(text):
        people = []
        pieces = ["," if sides else ".", *_BETWEEN_PEOPLE.split(side), "."]
        for before, item, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
            said = _without_relations(item.split())
            # A capital shows a name, except where a sentence begins.
            opens = before in ".!?" and after.lower() not in ("and", "&")
            name = _name_among(said, opens, is_a_list)
            unnamed |= not name and said != item.split()
            # Without commas, "ana ben and cy" is three people; with them, "Mary Jane" is one.
            people += [" ".join(name)] if "," in side else name
        if named := [capitalised(name) for name in people if name]:
            sides.append(named)
    return Introduction(sides, unnamed)


def is_chatter(heard: str) -> bool:
    """A recogniser that writes capitals gives them to names, so small letters show other words."""
    names = " ".join(name for side in introduction(heard, typed=False).sides for name in side)
    small = {word for word in re.findall(r"[^\W\d_]+", heard) if word.islower()}
    ordinary = [word in small and word in common_words() for word in words(names)]
    return not heard.islower() and 2 * sum(ordinary) >= len(ordinary) > 0


def capitalised(name: str) -> str:
    """A name that has a capital anywhere, like al-Hassan, stays as it was written."""
    return name[0].title() + name[1:] if name.islower() else name


def _name_among(said: list[str], opens: bool, is_a_list: bool) -> list[str]:
    """Oh, Er and So are names where they stand as names."""
    kept = []
    for place, word in enumerate(said):
        parts = bare_words(word)
        if parts and all(map(_is_also_a_name, parts)):
            stands_out = word[0].isupper() and (place or not opens or len(parts) > 1)
            ends_item = not any(map(_is_no_name, said[place + 1 :]))
            if (stands_out and ends_item) or (is_a_list and len(said) == 1):
                kept.append(word)
        elif not _is_no_name(word):
            kept.append(word)
    return kept


def _without_relations(said: list[str]) -> list[str]:
    """`my little sister Ana` is Ana. Mum, with no "my", is what the table calls her."""
    lists = grammar("set-up").lists
    kept: list[str] = []
    owned = False
    for word in said:
        plain = "".join(bare_words(word))
        if owned and (plain in lists["relations"] or plain[:-1] in lists["relations"]):
            kept = kept[:-1] if kept and _owns(kept[-1]) else kept
        else:
            kept.append(word)
            owned = _owns(word)
    return kept


def _owns(word: str) -> bool:
    return word.lower() in grammar("set-up").lists["before relations"] or (
        word.endswith(("'s", "\u2019s")) and not _is_no_name(word)
    )


def _is_no_name(word: str) -> bool:
    return set(words(word)) <= grammar("set-up").lists["not names"] | {HOST.lower()}


def _is_also_a_name(word: str) -> bool:
    return word in grammar("set-up").lists["also names"]


def _may_be_a_name(word: str) -> bool:
    return _is_also_a_name(word) or not _is_no_name(word)
