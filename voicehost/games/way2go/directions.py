"""The five directions. Up is away from the pathfinder, and y grows towards them."""

from typing import Literal, get_args

Direction = Literal["left", "right", "up", "down", "stop"]
Point = tuple[float, float]
"""From 0 to 1 across the board."""

DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
VECTORS: dict[Direction, Point] = {
    "left": (-1, 0),
    "right": (1, 0),
    "up": (0, -1),
    "down": (0, 1),
    "stop": (0, 0),
}


def moved(point: Point, way: Point, times: float = 1) -> Point:
    return point[0] + way[0] * times, point[1] + way[1] * times


def between(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def along(way: Point, direction: Direction) -> float:
    """How much of a movement is in this direction."""
    x, y = VECTORS[direction]
    return way[0] * x + way[1] * y


def nearest_to(way: Point) -> Direction:
    return max(DIRECTIONS[:4], key=lambda direction: along(way, direction))


def opposite(direction: Direction) -> Direction:
    return nearest_to(between(VECTORS[direction], (0, 0)))
