"""Sheets as one PDF."""

from collections.abc import Sequence
from io import BytesIO

from reportlab.graphics import renderPDF
from reportlab.pdfgen.canvas import Canvas

from voicehost.errors import InputError
from voicehost.printing.lettering import in_font
from voicehost.printing.sheet import Sheet


def as_pdf(sheets: Sequence[Sheet]) -> bytes:
    file = BytesIO()
    canvas = Canvas(file, pagesize=(sheets[0].width, sheets[0].height))
    canvas.setTitle(sheets[0].title if len(sheets) == 1 else "Way2Go")
    for sheet in sheets:
        _check_characters(sheet)
        renderPDF.draw(sheet.drawing, canvas, 0, 0)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _check_characters(sheet: Sheet) -> None:
    """reportlab would print a black box for each one that the font lacks."""
    for text in sheet.texts():
        if missing := next((c for c in text if not in_font(c)), None):
            raise InputError(
                f"The PDF's font has no '{missing}', which is in '{text}'. "
                "Print to a .svg file, and open that in a browser."
            )
