"""A trail's shape, and what becomes of a stroke of the pen on it."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal, get_args

from voicehost.games.way2go.directions import (
    VECTORS,
    Direction,
    Point,
    along,
    between,
    moved,
    nearest_to,
)

Grade = Literal["easy", "medium", "hard", "expert"]
GRADES: tuple[Grade, ...] = get_args(Grade)

_HAIR = 1e-9
"""The very edge is still the trail, whatever rounding makes of it."""

_Span = tuple[float, float]
"""A part of a stroke, which runs from 0 to 1."""


@dataclass(frozen=True)
class Leg:
    """A straight stretch of the centre line."""

    number: int
    start: Point
    end: Point
    direction: Direction
    length: float
    before: float
    """The length of the trail up to its start."""

    def reach(self, point: Point) -> float:
        """How far along this leg a point is. It may be before its start, or past its end."""
        return along(between(self.start, point), self.direction)

    def foot(self, point: Point) -> Point:
        """The leg's nearest point."""
        reach = min(max(self.reach(point), 0), self.length)
        return moved(self.start, VECTORS[self.direction], reach)

    def aside(self, point: Point) -> Point:
        """The way from the leg's line, however far it is extended, to a point."""
        return between(moved(self.start, VECTORS[self.direction], self.reach(point)), point)


@dataclass(frozen=True)
class Landing:
    """Where a stroke ends, or where it first leaves the trail or reaches the finish."""

    at: Point
    outcome: Literal["on", "stray", "finish"]


@dataclass(frozen=True)
class Trail:
    name: str
    grade: Grade
    points: tuple[Point, ...]
    """The centre line, start first. Each leg runs straight across, or straight up or down."""
    width: float

    @property
    def legs(self) -> tuple[Leg, ...]:
        return _legs(self.points)

    @property
    def length(self) -> float:
        return self.legs[-1].before + self.legs[-1].length

    def leg_at(self, point: Point) -> Leg:
        return min(self.legs, key=lambda leg: math.dist(point, leg.foot(point)))

    def progress(self, point: Point) -> float:
        """From 0 at the start to 1 at the last point."""
        leg = self.leg_at(point)
        return (leg.before + leg.reach(leg.foot(point))) / self.length

    def point_at(self, progress: float) -> Point:
        gone = min(max(progress, 0), 1) * self.length
        leg = next(leg for leg in reversed(self.legs) if leg.before <= gone)
        return moved(leg.start, VECTORS[leg.direction], gone - leg.before)

    def stroke(self, start: Point, end: Point) -> Landing:
        """Every point of the stroke is judged, so no speed jumps a gap or cuts a corner."""
        way, radius = between(start, end), self.width / 2 + _HAIR
        if way == (0, 0):
            return Landing(end, "on")
        stays_on = 0.0
        for enters, leaves in sorted(_near(leg, start, way, radius) for leg in self.legs):
            if enters <= stays_on:
                stays_on = max(stays_on, leaves)
        enters, leaves = _within(self.points[-1], start, way, radius)
        if enters <= min(stays_on, 1) and leaves >= 0:
            return Landing(moved(start, way, max(enters, 0)), "finish")
        return (
            Landing(end, "on") if stays_on >= 1 else Landing(moved(start, way, stays_on), "stray")
        )


def gap(first: Leg, second: Leg) -> float:
    """Between two legs' centre lines."""
    apart = []
    for axis in (0, 1):
        one, other = (sorted((leg.start[axis], leg.end[axis])) for leg in (first, second))
        apart.append(max(one[0] - other[1], other[0] - one[1], 0))
    return math.hypot(*apart)


@lru_cache(maxsize=16)
def _legs(points: tuple[Point, ...]) -> tuple[Leg, ...]:
    legs: list[Leg] = []
    for number, (start, end) in enumerate(pairwise(points)):
        before = sum(leg.length for leg in legs)
        direction = nearest_to(between(start, end))
        legs.append(Leg(number, start, end, direction, math.dist(start, end), before))
    return tuple(legs)


_NOWHERE: _Span = (math.inf, -math.inf)


def _near(leg: Leg, start: Point, way: Point, radius: float) -> _Span:
    """The ground near a leg is a box with a disc at each end, which a line crosses just once."""
    enters, leaves = -math.inf, math.inf
    for axis in (0, 1):
        low, high = sorted((leg.start[axis], leg.end[axis]))
        if not VECTORS[leg.direction][axis]:
            low, high = low - radius, high + radius
        if way[axis]:
            first, last = sorted((edge - start[axis]) / way[axis] for edge in (low, high))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low <= start[axis] <= high:
            enters = math.inf
    box = (enters, leaves) if enters <= leaves and enters < math.inf else _NOWHERE
    spans = (box, _within(leg.start, start, way, radius), _within(leg.end, start, way, radius))
    return min(span[0] for span in spans), max(span[1] for span in spans)


def _within(centre: Point, start: Point, way: Point, radius: float) -> _Span:
    x, y = between(start, centre)
    length = math.hypot(*way)
    closest, miss = (x * way[0] + y * way[1]) / length, (x * way[1] - y * way[0]) / length
    if abs(miss) > radius:
        return _NOWHERE
    half = math.sqrt(radius**2 - miss**2)
    return (closest - half) / length, (closest + half) / length
