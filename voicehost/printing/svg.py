"""A sheet as SVG. This mends what reportlab's renderer gets wrong in a browser."""

import re
from io import StringIO
from typing import Any

from reportlab.graphics import renderSVG

from voicehost.printing.lettering import BOLD, REGULAR
from voicehost.printing.sheet import Sheet

_FACES = "Helvetica, Arial, 'Liberation Sans', sans-serif"
_MM_A_POINT = 25.4 / 72
_NOT_XML = re.compile("[\ufffe\uffff]")


class _Canvas(renderSVG.SVGCanvas):
    def drawString(self, s: str, x: float, y: float, *args: Any, **options: Any) -> None:
        """The browser aligns the text, since only it knows the face that it will use."""
        options["text-anchor"] = options.pop("text_anchor")
        super().drawString(s, x, y, *args, **options)
        # reportlab rounds this to whole points, which puts small type off centre.
        self.currGroup.lastChild.setAttribute("transform", f"matrix(1 0 0 -1 0 {2 * y})")


def as_svg(sheet: Sheet) -> bytes:
    canvas = _Canvas(
        (sheet.width, sheet.height),
        fontHacks={REGULAR: {"family": _FACES}, BOLD: {"family": _FACES, "weight": "bold"}},
        svgAttrs={
            "width": f"{sheet.width * _MM_A_POINT:.1f}mm",
            "height": f"{sheet.height * _MM_A_POINT:.1f}mm",
            "viewBox": f"0 0 {sheet.width} {sheet.height}",
            # reportlab drops a line's joins, and square bends would widen the trail.
            "stroke-linejoin": "round",
        },
    )
    renderSVG.draw(sheet.drawing, canvas)  # type: ignore[arg-type]  # the stub names the PDF canvas
    title, description = canvas.svg.childNodes[:2]
    title.firstChild.data = sheet.title
    # Without this, a browser adds margins and shrinks the sheet or spills it onto a second page.
    style = canvas.doc.createElement("style")
    page = f"@page {{ size: {sheet.width}pt {sheet.height}pt; margin: 0 }}"
    style.appendChild(canvas.doc.createTextNode(page))
    canvas.svg.replaceChild(style, description)
    file = StringIO()
    canvas.save(file)
    return _NOT_XML.sub("\ufffd", file.getvalue()).encode()
