"""A trail to draw on."""

from voicehost.games.way2go.directions import DIRECTIONS, VECTORS
from voicehost.games.way2go.trail import GRADES, Trail
from voicehost.printing import signs
from voicehost.printing.lettering import REGULAR
from voicehost.printing.sheet import (
    BLUE,
    FAINT,
    GREEN,
    GREY,
    INK,
    MARGIN,
    SAND,
    SKY,
    WHITE,
    Sheet,
    Spot,
)

_OUTLINE = 2
_HEAD, _FOOT = 60, 114


def trail_sheet(trail: Trail, paper: str) -> Sheet:
    sheet = Sheet(f"Way2Go trail {trail.name}", paper)
    _heading(sheet, trail)
    _board(sheet, trail)
    _compass(sheet, (sheet.width / 2, MARGIN + 75))
    _seat(sheet)
    return sheet


def _heading(sheet: Sheet, trail: Trail) -> None:
    top, right = sheet.height - MARGIN, sheet.width - MARGIN
    sheet.write("Way2Go", (MARGIN, top - 8), 14, BLUE, anchor="start")
    room = right - MARGIN - 100
    sheet.write(f"Trail {trail.name}", (MARGIN, top - 36), 32, anchor="start", room=room)
    sheet.write(trail.grade.capitalize(), (right, top - 40), 20, anchor="end")
    for step in range(len(GRADES)):
        pip = (right - 6 - 16 * (len(GRADES) - 1 - step), top - 16)
        sheet.disc(pip, 6, BLUE)
        if step > GRADES.index(trail.grade):
            sheet.disc(pip, 4.5, WHITE)


def _board(sheet: Sheet, trail: Trail) -> None:
    side = sheet.width - 2 * MARGIN
    top = (sheet.height - _HEAD + _FOOT + side) / 2
    spots = [(MARGIN + x * side, top - y * side) for x, y in trail.points]
    width = trail.width * side
    # The outline lies inside the width, so a pen that is on any ink is on the trail.
    sheet.line(spots, width, INK)
    sheet.line(spots, width - 2 * _OUTLINE, SAND)
    for edge in (top, top - side):
        sheet.line([(MARGIN, edge), (MARGIN + side, edge)], 0.5, FAINT)
    _start(sheet, spots[0], width / 2)
    _finish(sheet, spots[-1], width / 2)


def _start(sheet: Sheet, centre: Spot, radius: float) -> None:
    sheet.disc(centre, radius, GREEN)
    sheet.write("START", centre, radius * 0.5, WHITE)


def _finish(sheet: Sheet, centre: Spot, radius: float) -> None:
    """The disc is the ground on which a run is won."""
    signs.chequered_disc(sheet, centre, radius)
    half_width, half_height = radius * 0.94, radius * 0.92 / 3
    corner = (centre[0] - half_width, centre[1] - half_height)
    sheet.box(corner, (2 * half_width, 2 * half_height), INK)
    sheet.write("FINISH", centre, radius * 0.5, WHITE)


def _compass(sheet: Sheet, centre: Spot) -> None:
    for direction in DIRECTIONS[:4]:
        across, down = VECTORS[direction]
        x, y = centre
        signs.arrow(sheet, (x + across * 14, y - down * 14), 7, direction, GREY)
        label = (x + across * 40, y - down * 29)
        sheet.write(direction, label, 11, GREY, font=REGULAR)


def _seat(sheet: Sheet) -> None:
    sheet.box((MARGIN, MARGIN), (sheet.width - 2 * MARGIN, 30), SKY, radius=15)
    sheet.write("Pathfinder sits here", (sheet.width / 2, MARGIN + 15), 17, BLUE)
    for side in (-1, 1):
        signs.arrow(sheet, (sheet.width / 2 + side * 104, MARGIN + 15), 8, "down", BLUE)
