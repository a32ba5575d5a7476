"""Measures, their units, and numbers in digits or words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from voicehost import folders
from voicehost.knowledge.cards import Span
from voicehost.knowledge.sheets import Entry, quoted, read_sheet

BASE_UNITS = {
    "size": "m",
    "height": "m",
    "weight": "kg",
    "speed": "km/h",
    "lifespan": "years",
    "price": "dollars",
    "legs": "legs",
    "population": "people",
    "area": "km2",
    "syllables": "syllables",
    "latitude": "degrees",
    "longitude": "degrees",
}

_NUMBER = r"-?\d{1,12}(?:\.\d{1,9})?"
# Before exactly three digits, a comma may as well part thousands, and is refused.
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)(?!\d{3}(?!\d))")
_SPAN = re.compile(rf"({_NUMBER})(?:\s*(?:to|-|\u2013)\s*({_NUMBER}))?\s*([a-z][a-z/2 ]*)?")


@dataclass(frozen=True)
class Numbers:
    words: dict[str, float]
    units: dict[str, dict[str, float]]
    """For each base unit, how many of it each named unit is."""

    def read(self, tokens: Sequence[str]) -> tuple[float | None, Sequence[str]]:
        """The number that the tokens open with, and the tokens after it."""
        total, group, used = 0.0, 0.0, 0
        for index, token in enumerate(tokens):
            value = float(token) if re.fullmatch(_NUMBER, token) else self.words.get(token)
            if value is None:
                if token == "and" and used:
                    continue
                break
            if token.isalpha() and value >= 1000:
                total, group = total + (group or 1) * value, 0
            elif token.isalpha() and value == 100:
                group = (group or 1) * value
            elif group % 10 and value >= 1:
                break  # "two three" is not five
            else:
                group += value
            used = index + 1
        return (total + group if used else None), tokens[used:]


@cache
def numbers() -> Numbers:
    sheet = read_sheet(folders.shipped("grammars") / "questions" / "numbers.yaml").fields()

    def worth(entry: Entry) -> dict[str, float]:
        return {name: float(n) for n, names in entry.fields().items() for name in names.items()}

    units = {base: worth(entry) for base, entry in sheet["units"].fields().items()}
    return Numbers(worth(sheet["numbers"]), units)


def read_span(measure: str, text: str, entry: Entry) -> Span:
    """`30 to 50 cm`, as a deck writes it."""
    base = BASE_UNITS[measure]
    units = numbers().units[base]
    cure = f"Write it like '2 {base}' or '1.5 to 3 {base}', with no separator for thousands."
    match = _SPAN.fullmatch(_DECIMAL_COMMA.sub(".", " ".join(text.lower().split())))
    if not match:
        raise entry.problem(f"{quoted(text)} is not a {measure}", cure)
    # A bare 30 could be centimetres or inches, and a wrong guess would go unnoticed.
    unit = match[3] or ("" if base in ("m", "kg", "km/h") else base)
    factor = units.get(unit) or units.get(unit.removesuffix("s"))
    if not factor:
        raise entry.problem(f"{quoted(text)} has no unit of {measure} that I know", cure)
    low, high = (float(f"{float(n) * factor:.6g}") for n in (match[1], match[2] or match[1]))
    if low > high or (low <= 0 and base != "degrees" and (low < 0 or measure != "legs")):
        raise entry.problem(f"{quoted(text)} is not a possible {measure}", cure)
    return Span(low, high)
