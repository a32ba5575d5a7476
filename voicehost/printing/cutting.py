"""A page of cards, with straight lines to cut along."""

from dataclasses import dataclass

from reportlab.lib.colors import Color

from voicehost.printing.sheet import FAINT, MARGIN, Sheet

_BORDER = 9
"""Left blank inside each cut, so that scissors may wander."""


@dataclass(frozen=True)
class Face:
    """The printed part of a card."""

    left: float
    bottom: float
    width: float
    height: float

    @property
    def top(self) -> float:
        return self.bottom + self.height

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def frame(self, sheet: Sheet, colour: Color, tint: Color, head: float) -> None:
        inside = self.left, self.top - head
        sheet.box(inside, (self.width, head), tint, radius=12)
        sheet.box(inside, (self.width, head / 2), tint)
        sheet.box((self.left, self.bottom), (self.width, self.height), edge=colour, radius=12)


def mark_out(sheet: Sheet, across: int, count: int) -> list[Face]:
    """The first `count` places, in reading order, of a page that is `across` cards each way."""
    width, height = (sheet.width - 2 * MARGIN) / across, (sheet.height - 2 * MARGIN) / across
    faces = []
    for row, column in (divmod(place, across) for place in range(count)):
        left, top = MARGIN + column * width, sheet.height - MARGIN - row * height
        right, bottom = left + width, top - height
        # Neighbours share a cut, whose dashes would fill in if both drew it.
        cuts = [[(left, bottom), (right, bottom), (right, top)]]
        cuts += [[(left, top), (right, top)]] * (row == 0)
        cuts += [[(left, top), (left, bottom)]] * (column == 0)
        for cut in cuts:
            sheet.line(cut, 0.75, FAINT, dash=4)
        size = width - 2 * _BORDER, height - 2 * _BORDER
        faces.append(Face(left + _BORDER, bottom + _BORDER, *size))
    return faces
