"""Endless trails. Each is a walk that never meets itself, on a grid with uneven spacing."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from voicehost.games.way2go.trail import Grade, Trail

_Cell = tuple[int, int]
_MARGIN = 0.1
_LEAST_GAP = 0.045
"""Between the edges of two stretches."""


@dataclass(frozen=True)
class Recipe:
    width: float
    """Below a tenth of the board, one spoken correction can cross half the trail."""
    turns: tuple[int, int]
    """The fewest and the most."""
    lines: int
    """Of the grid, each way."""


RECIPES: dict[Grade, Recipe] = {
    "easy": Recipe(0.12, (6, 7), 4),
    "medium": Recipe(0.11, (8, 10), 5),
    "hard": Recipe(0.105, (11, 13), 5),
    "expert": Recipe(0.1, (14, 17), 6),
}


def make_trail(grade: Grade, number: int) -> Trail:
    recipe, random = RECIPES[grade], Random(f"trail {grade} {number}")
    turns = random.randint(*recipe.turns)
    while not (corners := _walk(random, recipe.lines, turns + 1)):
        pass
    columns, rows = _spacing(random, recipe), _spacing(random, recipe)
    points = tuple((columns[x], rows[y]) for x, y in corners)
    return Trail(f"{grade}-{number}", grade, points, recipe.width)


def _walk(random: Random, lines: int, legs: int) -> list[_Cell] | None:
    """The corners, or None at a dead end."""
    corners = [(random.randrange(lines), random.randrange(lines))]
    free = {(x, y) for x in range(lines) for y in range(lines)} - set(corners)
    across = random.random() < 0.5
    for _ in range(legs):
        x, y = corners[-1]
        stretches = [
            [(x + n * sign, y) if across else (x, y + n * sign) for n in range(1, length + 1)]
            for sign in (-1, 1)
            for length in (1, 2, 3)
        ]
        if not (open_ := [cells for cells in stretches if free.issuperset(cells)]):
            return None
        cells = random.choice(open_)
        free.difference_update(cells)
        corners.append(cells[-1])
        across = not across
    return corners


def _spacing(random: Random, recipe: Recipe) -> list[float]:
    least = recipe.width + _LEAST_GAP
    spare = 1 - 2 * _MARGIN - least * (recipe.lines - 1)
    cuts = [0, *sorted(random.random() for _ in range(recipe.lines - 2)), 1]
    places = [_MARGIN]
    for low, high in pairwise(cuts):
        places.append(places[-1] + least + spare * (high - low))
    return [round(place, 3) for place in places]
