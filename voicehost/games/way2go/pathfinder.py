"""The host as pathfinder. Its pen keeps to the last direction, and never looks at the trail."""

import math
from random import Random

from voicehost.games.way2go import rules
from voicehost.games.way2go.directions import VECTORS, Direction, Point, moved
from voicehost.games.way2go.events import Directed
from voicehost.games.way2go.state import State, Step, then
from voicehost.table.events import Event

_WEAK_HAND = 2
_WOBBLE = math.radians(9)


def glide(state: State, until: float) -> list[Event]:
    """The pen is drawn only up to what has been heard, so a late "stop" needs no rubbing out."""
    if state.run.heading == "stop" or until <= _last_sure(state):
        return []
    return rules.draw(state, [pen_at(state, until)], until)


def obey(state: State, direction: Direction, said_at: float) -> list[Event]:
    time = max(said_at, _last_sure(state))
    turn = Directed(time=time, value=direction)
    return then(state, glide(state, time), lambda s: [turn] if _goes_on(state, s) else [])


def pen_at(state: State, time: float) -> Point:
    """If nothing more is said, and whatever the trail."""
    run = state.run
    x, y = VECTORS[run.heading]
    if state.team.cards[-1] == _WEAK_HAND:
        chance = Random(f"{state.seed} wobble {state.runs} {len(run.strays)} {len(run.calls)}")
        veer = math.tan(chance.uniform(-_WOBBLE, _WOBBLE))
        x, y = x - y * veer, y + x * veer
    return moved(run.pen, (x, y), rules.host_speed(state) * max(time - _last_sure(state), 0))


def _goes_on(before: State, after: State) -> bool:
    return after.step is Step.RUN and after.run.strays == before.run.strays


def _last_sure(state: State) -> float:
    run = state.run
    return max(run.line[-1][0], run.calls[-1].time if run.calls else 0)
