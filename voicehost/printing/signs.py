"""Small pictures, each within a radius of its centre."""

import math
from collections.abc import Iterable

from reportlab.lib.colors import Color

from voicehost.games.way2go.directions import VECTORS, Direction
from voicehost.printing.sheet import INK, RED, WHITE, Sheet, Spot

_ARROW = [(1, 0), (0.1, 0.85), (0.1, 0.34), (-0.9, 0.34)]
_MASK = [(0, 0.46), (0.65, 0.46), (0.92, 0.1), (0.82, -0.36), (0.36, -0.5), (0.08, -0.22)]


def arrow(sheet: Sheet, centre: Spot, radius: float, direction: Direction, colour: Color) -> None:
    # The board's y grows towards the pathfinder, and the page's grows away from them.
    across, up = VECTORS[direction][0], -VECTORS[direction][1]
    outline = [*_ARROW, *((x, -y) for x, y in reversed(_ARROW))]
    turned = ((x * across - y * up, x * up + y * across) for x, y in outline)
    sheet.patch(_placed(turned, centre, radius), colour)


def stop_sign(sheet: Sheet, centre: Spot, radius: float) -> None:
    octagon = [_on_circle((side + 0.5) / 8) for side in range(8)]
    for share, colour in ((1.06, RED), (0.94, WHITE), (0.86, RED)):
        sheet.patch(_placed(octagon, centre, radius * share), colour)
    sheet.line(_placed([(-0.42, 0), (0.42, 0)], centre, radius), radius * 0.26, WHITE)


def eye(sheet: Sheet, centre: Spot, radius: float, colour: Color) -> None:
    lid = [(step / 12, 0.55 * (1 - (step / 12) ** 2)) for step in range(-12, 13)]
    outline = _placed([*lid, *((-x, -y) for x, y in lid)], centre, radius * 0.92)
    sheet.patch(outline, WHITE)
    sheet.line(outline, radius * 0.11, colour)
    sheet.disc(centre, radius * 0.36, colour)
    sheet.disc(centre, radius * 0.14, WHITE)


def mask(sheet: Sheet, centre: Spot, radius: float, colour: Color) -> None:
    outline = [*_MASK, *((-x, y) for x, y in reversed(_MASK))]
    for _ in range(3):
        outline = _corners_cut(outline)
    sheet.line(_placed([(-1, 0.02), (1, 0.02)], centre, radius), radius * 0.13, colour)
    sheet.patch(_placed(outline, centre, radius * 0.92), colour)
    for side in (-1, 1):
        lid = [(side * 0.42 + step / 20, -0.1 + (step / 11) ** 2) for step in range(-4, 5)]
        sheet.line(_placed(lid, centre, radius * 0.92), radius * 0.07, WHITE)


def chequered_disc(sheet: Sheet, centre: Spot, radius: float) -> None:
    sheet.disc(centre, radius, INK)
    rim = [_on_circle(step / 96) for step in range(96)]
    side = 1 / 3
    for left, low in (
        (x * side, y * side) for x in range(-3, 3) for y in range(-3, 3) if x + y & 1
    ):
        # Pressing the rim into a square leaves the part of the square that is on the disc.
        part = [(min(max(x, left), left + side), min(max(y, low), low + side)) for x, y in rim]
        sheet.patch(_placed(dict.fromkeys(part), centre, radius * 0.92), WHITE)


def _corners_cut(outline: list[Spot]) -> list[Spot]:
    return [
        (x + (next_x - x) * share, y + (next_y - y) * share)
        for (x, y), (next_x, next_y) in zip(outline, [*outline[1:], outline[0]], strict=True)
        for share in (0.25, 0.75)
    ]


def _on_circle(turn: float) -> Spot:
    return math.cos(turn * math.tau), math.sin(turn * math.tau)


def _placed(outline: Iterable[Spot], centre: Spot, radius: float) -> list[Spot]:
    return [(centre[0] + x * radius, centre[1] + y * radius) for x, y in outline]
