"""A page to draw on, in points from its bottom left corner."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import Final, Literal

from reportlab.graphics.shapes import Circle, Drawing, Polygon, PolyLine, Rect, String
from reportlab.lib.colors import Color, HexColor

from voicehost.printing.lettering import BOLD, width_of

Spot = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
MARGIN = 24
"""Home printers cannot reach the outer quarter inch."""

INK = HexColor("#1c2b39")
GREY = HexColor("#55626e")
FAINT = HexColor("#b9c1c8")
WHITE = HexColor("#ffffff")
SAND = HexColor("#fff5da")
GREEN = HexColor("#17703f")
RED = HexColor("#b92d26")
BLUE = HexColor("#1d5a96")
SKY = HexColor("#e6f0fa")

_ROUND: Final = 1
_HALF_A_CAPITAL = 0.36


class Sheet:
    def __init__(self, title: str, paper: str) -> None:
        self.title = _composed(title)
        self.width, self.height = PAPERS[paper]
        self.drawing = Drawing(self.width, self.height)

    def write(
        self,
        text: str,
        at: Spot,
        size: float,
        colour: Color = INK,
        *,
        anchor: Anchor = "middle",
        font: str = BOLD,
        room: float | None = None,
    ) -> None:
        """`at` is halfway up a capital. The type shrinks if it needs more than `room`."""
        text = _composed(text)
        if room and width_of(text, font) * size > room:
            size = room / width_of(text, font)
        x, y = at[0], at[1] - size * _HALF_A_CAPITAL
        self.drawing.add(
            String(x, y, text, fontName=font, fontSize=size, fillColor=colour, textAnchor=anchor)
        )

    def box(
        self,
        corner: Spot,
        size: Spot,
        fill: Color | None = None,
        edge: Color | None = None,
        radius: float = 0,
    ) -> None:
        box = Rect(*corner, *size, radius, radius)
        box.setProperties({"fillColor": fill, "strokeColor": edge, "strokeWidth": 2})
        self.drawing.add(box)

    def disc(self, centre: Spot, radius: float, fill: Color) -> None:
        self.drawing.add(Circle(*centre, radius, fillColor=fill, strokeColor=None))

    def patch(self, corners: Iterable[Spot], fill: Color) -> None:
        self.drawing.add(Polygon(_flat(corners), fillColor=fill, strokeColor=None))

    def line(self, spots: Iterable[Spot], width: float, colour: Color, dash: float = 0) -> None:
        """It covers everything within half its width of the path, at bends and ends too."""
        self.drawing.add(
            PolyLine(
                _flat(spots),
                strokeColor=colour,
                strokeWidth=width,
                strokeLineCap=_ROUND,
                strokeLineJoin=_ROUND,
                strokeDashArray=[dash, dash] if dash else [],
            )
        )

    def texts(self) -> Iterator[str]:
        return (shape.text for shape in self.drawing.contents if isinstance(shape, String))


def _flat(spots: Iterable[Spot]) -> list[float]:
    return [side for spot in spots for side in spot]


def _composed(text: str) -> str:
    """macOS stores the accents in a file's name apart from their letters."""
    return unicodedata.normalize("NFC", text)
