"""The host as the instructor who sees.

A call takes time to say and to answer. So it steers not the pen, but where the pen will be by
then, counting the calls that have been made and not yet answered.
"""

import math
from itertools import pairwise
from statistics import median

from voicehost.games.way2go import rules
from voicehost.games.way2go.directions import (
    VECTORS,
    Direction,
    Point,
    along,
    between,
    moved,
    nearest_to,
    opposite,
)
from voicehost.games.way2go.events import Directed
from voicehost.games.way2go.state import Sample, State
from voicehost.games.way2go.trail import Leg, Trail
from voicehost.table.events import Event

BEAT = 0.05

_REACTION = 0.4
"""Seconds from the end of a word, until this pathfinder's own has been measured."""
_USUAL_SPEED = 0.08
_STILL = 0.012
"""A slower pen is at rest."""
_BREATH = 0.25
"""The least time between calls, so that they are answered in order."""
_LATE = 0.5
"""A call unanswered for this much longer than usual was missed."""
_REMINDERS = (4, 8, 8)
"""Seconds between repeats of a call, to a pen at rest."""
# In half-widths of the trail.
_TOO_FAST = 2.6
"""A second. At this speed the pen is stopped at each corner."""
_DRIFTED, _AT_THE_EDGE = 0.5, 0.8


def call(state: State, word_seconds: float) -> list[Event]:
    """The next direction, if one is due."""
    run, now = state.run, state.clock
    velocity = _velocity(run.line, now)
    lag = word_seconds + median((_REACTION, *state.reactions))
    if not run.calls:
        return _say(state, _steer(state.shown_trail, run.pen, run.pen, "stop", 0), None)
    last, moving = run.calls[-1], velocity != (0, 0)
    age, jumped = now - last.time, not moving and _has_jumped(run.line, last.time)
    if age < max(word_seconds, 0 if jumped else _BREATH):
        return []
    wanted = _wanted(state, velocity, lag, jumped)
    if moving and age > lag + _LATE and nearest_to(velocity) != last.value:
        wanted = "stop"
    elif wanted == last.value and not _needs_reminding(state, moving):
        return []
    took = _answered_in(run.line, last, now, lag)
    return _say(state, wanted, None if took is None else min(max(took - word_seconds, 0.1), 1.5))


def is_too_fast(trail: Trail, speed: float) -> bool:
    return speed > _TOO_FAST * trail.width / 2


def speed_at_the_end(line: tuple[Sample, ...]) -> float:
    """Along the line, so that a turn does not pass for slowing down. 0 if it cannot be told."""
    length = seconds = 0.0
    for (later, end), (earlier, start) in pairwise(reversed(line[-40:])):
        if later - earlier > 0.6 or seconds >= 0.5:
            break
        length, seconds = length + math.dist(start, end), seconds + later - earlier
    return length / seconds if seconds >= 0.04 else 0.0


def _say(state: State, direction: Direction, reaction: float | None) -> list[Event]:
    reaction = reaction and round(reaction, 3)
    return [Directed(time=rules.now(state), value=direction, reaction=reaction)]


def _wanted(state: State, velocity: Point, lag: float, jumped: bool) -> Direction:
    run, trail = state.run, state.shown_trail
    moving = velocity != (0, 0)
    if run.heading == "stop":
        settled = not moving and state.clock - run.calls[-1].time >= lag
        return _steer(trail, run.pen, run.pen, "stop", 0) if settled or jumped else "stop"
    speed = speed_at_the_end(run.line) or _USUAL_SPEED
    if not moving and (jumped or state.clock - run.calls[-1].time > lag + _LATE):
        return _steer(trail, run.pen, run.pen, run.heading, 0)
    wanted = _steer(trail, run.pen, _forecast(state, velocity, speed, lag), run.heading, speed)
    if wanted != run.heading and moving and is_too_fast(trail, speed):
        return "stop"
    return wanted


def _steer(trail: Trail, pen: Point, soon: Point, heading: Direction, speed: float) -> Direction:
    """For a pen that will be at `soon`, on this heading, when it answers."""
    half = trail.width / 2
    # What it would cover by the next beat, or as near as a pen at rest need be.
    near = speed * BEAT / 2 if speed else _DRIFTED * half
    leg = trail.leg_at(pen)
    for following in trail.legs[leg.number + 1 : leg.number + 3]:
        left = leg.length - leg.reach(soon)
        turning = heading in (following.direction, opposite(leg.direction)) and left < half
        if left > near and not turning:
            break
        leg = following
    aside = leg.aside(soon)
    off, back = math.hypot(*aside), opposite(nearest_to(aside))
    if heading == back and off > near:
        return back
    return back if off > _leeway(leg, soon, heading, half) else leg.direction


def _leeway(leg: Leg, soon: Point, heading: Direction, half: float) -> float:
    """Just before a corner, a correction would only get in the way of the turn."""
    almost_there = leg.length - leg.reach(soon) < half * 0.7 and heading == leg.direction
    return half * (_AT_THE_EDGE if almost_there else _DRIFTED)


def _forecast(state: State, velocity: Point, speed: float, lag: float) -> Point:
    run, now = state.run, state.clock
    time, point = run.line[-1]
    going = nearest_to(velocity) if velocity != (0, 0) else "stop"
    waiting: list[Directed] = []
    for made in run.calls[-4:]:
        if made.value == going and now - made.time >= lag - 0.2:
            waiting = []
        elif now - made.time < lag + _LATE:
            waiting.append(made)
    for made in waiting:
        answered = max(made.time + lag, run.line[-1][0], time)
        point, time = moved(point, velocity, answered - time), answered
        velocity = moved((0, 0), VECTORS[made.value], speed)
    return moved(point, velocity, now + lag - time)


def _velocity(line: tuple[Sample, ...], now: float) -> Point:
    """Over the last half second, or less if the pen has turned since."""
    time, pen = line[-1]
    usual_gap = time - line[-2][0] if len(line) > 1 else 0
    if usual_gap > 0.6 or now - time > max(0.2, 1.5 * usual_gap):
        return (0, 0)
    velocity: Point = (0, 0)
    for earlier, point in reversed(line[-40:-1]):
        if (seconds := time - earlier) < 0.04:
            continue
        mean = moved((0, 0), between(point, pen), 1 / seconds)
        if velocity != (0, 0) and (seconds > 0.5 or not _alike(mean, velocity, seconds)):
            break
        velocity = mean
    return velocity if math.hypot(*velocity) > _STILL else (0, 0)


def _alike(longer: Point, shorter: Point, seconds: float) -> bool:
    return math.dist(longer, shorter) * seconds < 0.04 * math.hypot(*shorter) / 2 + 0.0005


def _has_jumped(line: tuple[Sample, ...], since: float) -> bool:
    """A pen that a program puts down here and there has no speed, and needs no warning."""
    if len(line) < 2 or line[-1][0] < since:
        return False
    return not 0 < line[-1][0] - line[-2][0] <= 0.6 and math.dist(line[-1][1], line[-2][1]) > 0.02


def _needs_reminding(state: State, moving: bool) -> bool:
    run = state.run
    repeats = sum(made.time > run.line[-1][0] for made in run.calls[-len(_REMINDERS) - 1 :])
    waited = state.clock - max(run.calls[-1].time, run.line[-1][0])
    return not moving and repeats < len(_REMINDERS) and waited >= _REMINDERS[repeats]


def _answered_in(line: tuple[Sample, ...], made: Directed, now: float, lag: float) -> float | None:
    """Only a turn by a moving pen shows it. One that is still not answered gives a least."""
    steps = [(a, b) for a, b in pairwise(line[-400:]) if b[0] > made.time - 0.15 and b[0] > a[0]]
    if not steps or steps[0][0][0] > made.time or steps[0][1][0] - steps[0][0][0] > 0.3:
        return None
    for number, ((earlier, start), (later, end)) in enumerate(steps):
        step = between(start, end)
        if along(step, made.value) > 0.5 * math.hypot(*step):
            share = along(step, made.value) / (abs(step[0]) + abs(step[1]))
            return later - share * (later - earlier) - made.time if number else None
    overdue = made.value != "stop" and lag < now - made.time < lag + 2 * _LATE
    return now - made.time if overdue else None
