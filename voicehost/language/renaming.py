"""Putting one name right, after the host has read them back."""

import re
from dataclasses import dataclass

from voicehost.language.introductions import capitalised, introduction
from voicehost.language.letters import spelled
from voicehost.language.names import MISHEARD, seat_heard, seat_of, with_plain_commas
from voicehost.language.text import bare_words, ordinal

_LEAD = r"(?:(?:no|nope|sorry|actually|oh|um|yes|yeah|but|please|can you|could you)\b[\s,.!]+)*"
_IT_IS = r"(?:it'?s|it is|that'?s|that is|i said|i'm|my name is|my name's)"
_SPELLED = r"(?:spelled|spelt|spell it|spell that)"
_FORMS = tuple(
    re.compile(rf"(?i){_LEAD}{form}(?:,? please)?[\s.!?]*")
    for form in (
        r"(?:remove|drop|delete|take out|without) (?P<old>.+?)",
        r"(?P<old>.+?) (?:isn't|is not) (?:playing|here|a name|a player)",
        r"(?P<old>(?P<new>.+?)) (?:is|are) (?:all |just )?(?:one|1) (?:person|name|player)",
        r"(?:change|replace|rename|correct) (?P<old>.+?),? (?:to|with|as|into) (?P<new>.+?)",
        rf"(?:{_IT_IS} )?not (?P<old>.+?)(?:[,.;]| but| (?={_IT_IS})) ?(?:but )?(?:{_IT_IS} )?"
        r"(?P<new>.+?)",
        rf"(?:{_IT_IS} )?(?P<new>.+?),? (?:not|instead of) (?P<old>.+?)",
        rf"(?P<old>.+?),? (?:(?:is )?{_SPELLED}|should be|is called|is)[,.:]? (?P<new>.+?)",
    )
)
_WITHOUT_THE_OLD = re.compile(
    rf"(?i)(?P<lead>{_LEAD})(?:{_IT_IS},? )?(?P<spelled>{_SPELLED}[,.:]? )?(?P<new>.+?)[\s.!?]*"
)
_UNCLEAR = re.compile(rf"(?i){_LEAD}(?:(?:change|replace|rename|remove) |not \w+, \w+\W*$)")
"""A correction, whose words must not be seated as names."""
_LOOSELY = 0.5
"""A name that is being put right may have been heard very badly."""
_MOST_WORDS = 3


@dataclass(frozen=True)
class Renaming:
    old: tuple[str, ...]
    """More than one if a name was heard as two people, and none if it is unclear which is meant."""
    new: str | None
    """None if the old name is nobody's."""

    def applied(self, sides: list[list[str]]) -> list[list[str]]:
        fates = dict.fromkeys(self.old) | {self.old[0]: self.new}
        renamed = ([new for name in side if (new := fates.get(name, name))] for side in sides)
        return list(filter(None, renamed))


def renaming(text: str, people: list[str]) -> Renaming | None:
    """`Not Hannah, Anna`; `the second one is N-G-O-Z-I`; `no, it's Zoë`; `remove Ken`."""
    text = with_plain_commas(text).replace("\u2019", "'").strip()
    for form in _FORMS:
        if (found := form.fullmatch(text)) and (old := _meant(found["old"], people)):
            if "new" not in found.groupdict():
                return Renaming(old, None)
            if new := _letters(found["new"]) or _written(found["new"]):
                return Renaming(old, new)
    if _UNCLEAR.match(text):
        return Renaming((), None)
    return _of_the_nearest(text, people)


def _of_the_nearest(text: str, people: list[str]) -> Renaming | None:
    """The new name comes alone, so it replaces the one that sounds like it."""
    if not (found := _WITHOUT_THE_OLD.fullmatch(text)):
        return None
    letters = _letters(found["new"])
    denies = "no" in bare_words(found["lead"]) and not found["new"].islower()
    new = letters or (_written(found["new"]) if denies or found["spelled"] else None)
    if not new:
        return None
    if old := seat_heard(new, people, _LOOSELY):
        return Renaming((old,), new) if old != new or not denies else None
    if len(people) == 1 and (found["spelled"] or (letters and denies)):
        return Renaming(tuple(people), new)
    return Renaming((), new) if letters or found["spelled"] else None


def _meant(said: str, people: list[str]) -> tuple[str, ...]:
    if name := seat_of(said, people):
        return (name,)
    places = {ordinal(place): name for place, name in enumerate(people, 1)} | {"last": people[-1]}
    place = re.fullmatch(r"(?i)(?:the )?(\w+)(?: one| name| player| person)?", said)
    if place and place[1].lower() in places:
        return (places[place[1].lower()],)
    parts = [seat_of(part, people) for part in re.split(r",? and |,? ", said)]
    if all(parts):
        return tuple(filter(None, parts))
    if introduction(said, typed=False).sides and (name := seat_heard(said, people, MISHEARD)):
        return (name,)
    return ()


def _letters(said: str) -> str | None:
    """A recogniser runs some of them together: `N. G. OZ. I`."""
    if not re.search(r"\w\W+\w", said):
        return None
    letters = spelled(re.sub(r"\b[A-Z]{2,}\b", lambda run: " ".join(run[0]), said))
    return letters.capitalize() if letters else None


def _written(said: str) -> str | None:
    """The words as they stand, if they are one name and nothing else."""
    name = capitalised(said.strip(" ,"))
    is_one = name and introduction(f"{name},", typed=True).sides == [[name]]
    return name if is_one and len(name.split()) <= _MOST_WORDS else None
