"""The nine ability cards."""

from voicehost.games.way2go.lineups import CARDS, Ability
from voicehost.printing import signs
from voicehost.printing.cutting import Face, mark_out
from voicehost.printing.lettering import REGULAR, wrapped
from voicehost.printing.sheet import BLUE, GREY, RED, SAND, SKY, WHITE, Sheet

COLOURS = {"pathfinder": (RED, SAND), "instructor": (BLUE, SKY)}
"""Each role's colour, and its tint."""

_HEAD = 52
_TYPE, _LEADING = 15, 18


def ability_sheet(paper: str) -> Sheet:
    sheet = Sheet("Way2Go ability cards", paper)
    for (number, card), face in zip(CARDS.items(), mark_out(sheet, 3, len(CARDS)), strict=True):
        _card(sheet, face, number, card)
    return sheet


def _card(sheet: Sheet, face: Face, number: int, card: Ability) -> None:
    colour, tint = COLOURS[card.role]
    face.frame(sheet, colour, tint, _HEAD)
    y = face.top - _HEAD / 2
    sheet.disc((face.left + 28, y), 19, colour)
    sheet.write(str(number), (face.left + 28, y), 28, WHITE)
    sheet.write(card.role.capitalize(), (face.left + 55, y), 19, colour, anchor="start")
    picture = signs.eye if card.sees else signs.mask
    picture(sheet, (face.middle, face.top - _HEAD - 33), 36, colour)
    lines = wrapped(f"You {card.duty}.", REGULAR, _TYPE, face.width - 18)
    first = face.top - _HEAD - 72
    for place, line in enumerate(lines):
        sheet.write(line, (face.middle, first - place * _LEADING), _TYPE, font=REGULAR)
    sheet.write("Way2Go", (face.middle, face.bottom + 12), 8, GREY)
