"""Code cards, four to a page."""

from collections.abc import Sequence

from voicehost.games.way2go.codes import Code
from voicehost.games.way2go.directions import DIRECTIONS
from voicehost.language.text import listed
from voicehost.printing import signs
from voicehost.printing.cutting import Face, mark_out
from voicehost.printing.lettering import REGULAR
from voicehost.printing.sheet import BLUE, FAINT, GREY, SKY, Sheet

_ACROSS = 2
_HEAD = 66


def code_sheets(codes: Sequence[Code], paper: str) -> list[Sheet]:
    most = _ACROSS**2
    return [_sheet(codes[first : first + most], paper) for first in range(0, len(codes), most)]


def _sheet(codes: Sequence[Code], paper: str) -> Sheet:
    sheet = Sheet(f"Way2Go codes: {listed([code.name for code in codes])}", paper)
    for code, face in zip(codes, mark_out(sheet, _ACROSS, len(codes)), strict=True):
        _card(sheet, face, code)
    return sheet


def _card(sheet: Sheet, face: Face, code: Code) -> None:
    face.frame(sheet, BLUE, SKY, _HEAD)
    sheet.write("Way2Go code", (face.middle, face.top - 17), 11, BLUE)
    sheet.write(code.name.capitalize(), (face.middle, face.top - 42), 28, room=face.width - 28)
    row = (face.height - _HEAD - 6) / len(DIRECTIONS)
    for place, direction in enumerate(DIRECTIONS):
        top = face.top - _HEAD - place * row
        sign, left, y = face.left + 34, face.left + 66, top - row / 2
        if place:
            sheet.line([(face.left + 14, top), (face.right - 14, top)], 0.5, FAINT)
        if direction == "stop":
            signs.stop_sign(sheet, (sign, y), 19)
        else:
            signs.arrow(sheet, (sign, y), 19, direction, BLUE)
        sheet.write(direction, (left, y + 16), 14, GREY, anchor="start", font=REGULAR)
        room = face.right - 12 - left
        sheet.write(code.word(direction), (left, y - 6), 29, anchor="start", room=room)
