"""Who holds which card, for each size of team and each level."""

from voicehost.games.way2go.lineups import CARDS, FEWEST, MOST, levels, line_up
from voicehost.printing.ability_cards import COLOURS
from voicehost.printing.cutting import Face
from voicehost.printing.lettering import REGULAR
from voicehost.printing.sheet import BLUE, FAINT, GREY, MARGIN, SKY, WHITE, Sheet

_NOTES = (
    "Sit in this order. Directions pass to the right, and end at the pathfinder (the solid disc).",
    "Where a number repeats, those players share the card.",
)
_TITLE, _HEAD, _GAP = 104, 30, 14


def lineup_sheet(paper: str) -> Sheet:
    sheet = Sheet("Way2Go line-ups", paper)
    top = sheet.height - MARGIN
    sheet.write("Way2Go", (MARGIN, top - 8), 14, BLUE, anchor="start")
    sheet.write("Line-ups", (MARGIN, top - 36), 32, anchor="start")
    for place, note in enumerate(_NOTES):
        sheet.write(note, (MARGIN, top - 68 - 17 * place), 13, anchor="start", font=REGULAR)
    width = (sheet.width - 2 * MARGIN - _GAP) / 2
    height = (top - _TITLE - MARGIN - 2 * _GAP) / 3
    for players in range(FEWEST, MOST + 1):
        row, column = divmod(players - FEWEST, 2)
        left, bottom = MARGIN + column * (width + _GAP), MARGIN + (2 - row) * (height + _GAP)
        _team(sheet, Face(left, bottom, width, height), players)
    return sheet


def _team(sheet: Sheet, face: Face, players: int) -> None:
    face.frame(sheet, BLUE, SKY, _HEAD)
    sheet.write(f"{players} players", (face.middle, face.top - _HEAD / 2), 17)
    row = (face.height - _HEAD - 8) / len(levels(MOST))
    for place, level in enumerate(levels(players)):
        y = face.top - _HEAD - 4 - (place + 0.5) * row
        sheet.write(f"Level {level}", (face.left + 12, y), 13, GREY, anchor="start", font=REGULAR)
        seats = [(face.left + 80 + seat * 27, y) for seat in range(players)]
        sheet.line(seats, 1.5, FAINT)
        for seat, number in zip(seats, line_up(players, level), strict=True):
            colour, tint = COLOURS[CARDS[number].role]
            solid = CARDS[number].role == "pathfinder"
            sheet.disc(seat, 10.5, colour if solid else tint)
            sheet.write(str(number), seat, 14, WHITE if solid else colour)
