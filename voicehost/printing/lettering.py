"""The type: which characters it has, and the room that they take.

Every PDF reader has Helvetica, and every browser has it or a face with the same widths.
"""

from reportlab.pdfbase.pdfmetrics import stringWidth

REGULAR, BOLD = "Helvetica", "Helvetica-Bold"

_WIDEST_STAND_IN = 1.1
"""A browser takes other characters from a face of its own choice, which we cannot measure."""


def in_font(character: str) -> bool:
    return bool(character.encode("cp1252", "ignore"))


def width_of(text: str, font: str) -> float:
    """At a size of 1."""
    return sum(stringWidth(c, font, 1) if in_font(c) else _WIDEST_STAND_IN for c in text)


def wrapped(text: str, font: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", font) * size <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
