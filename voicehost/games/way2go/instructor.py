"""The host as the instructor who sees.

A call takes time to say and to answer. So it steers not the pen, but where the pen will be by
then, counting the calls that have been made and not yet answered.

A correction is two calls, "up" and then "right" again, and the hand moves for at least as long as
the second takes to say. That is too coarse to keep a pen on the centre line, so it is left to drift
unless it would reach the edge before the next turn.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from voicehost.games.way2go import rules
from voicehost.games.way2go.directions import (
    VECTORS,
    Direction,
    Point,
    along,
    moved,
    nearest_to,
    opposite,
)
from voicehost.games.way2go.events import Directed
from voicehost.games.way2go.motion import Motion, has_jumped, last_speed, motion
from voicehost.games.way2go.state import State
from voicehost.games.way2go.trail import Leg, Trail

BEAT = 0.05
USUAL_SPEED = 0.08

_REACTION = 0.4
"""Seconds from the end of a word, until this pathfinder's own has been measured."""
_RELAY = 0.8
"""What each person between the host and the pathfinder adds to that."""
_BREATH = 0.14
"""Beyond a reaction's time. A call that comes before the last is answered may take its place."""
_SLOW_REACTION = 0.5
_LATE = 0.5
"""A call unanswered for this much longer than usual was missed."""
_REMINDERS = (4, 8, 8)
"""Seconds between repeats of a call, to a pen at rest."""

# In half-widths of the trail.
_TOO_FAST = 2.6
"""A second. Such a pen is stopped at each corner."""
_CENTRAL = 0.35
_OFF_CENTRE = 0.55
_OUTER_EDGE, _INNER_EDGE = 0.7, 0.85
"""As near as a pen may come, by the next turn, to the edge outside it and inside it."""
_BEFORE_THE_TURN = 0.35
"""Seconds, beyond a correction's own, that it leaves for calling the turn."""


def is_too_fast(trail: Trail, speed: float) -> bool:
    return speed > _TOO_FAST * trail.width / 2


@dataclass(frozen=True)
class Instructor:
    state: State
    word_seconds: Mapping[Direction, float]
    """How long each direction takes to say."""

    def call(self) -> Directed | None:
        """The next direction, if one is due."""
        run = self.state.run
        if not run.calls:
            return self.say(self._from_rest("stop"))
        last = run.calls[-1]
        age, resting = self.state.clock - last.time, self._motion.direction == "stop"
        jumped = has_jumped(run.line, last.time)
        if age < self._word(last.value):
            return None
        lag = self._lag(last.value)
        if jumped or (resting and age > lag + (0 if last.value == "stop" else _LATE)):
            wanted = self._from_rest(last.value)
        elif age > lag + _LATE and self._motion.direction != last.value:
            return self.say("stop")
        elif last.value == "stop":
            return None
        else:
            wanted = self._on_the_move(last.value)
            hasty = is_too_fast(self.state.shown_trail, self._motion.speed)
            wanted = "stop" if hasty and wanted != last.value else wanted
        if wanted == last.value:
            return self.say(wanted) if self._needs_reminding() else None
        after_the_last = age + self._word(wanted) - self._word(last.value)
        too_soon = self._unanswered and not jumped and after_the_last < self._spacing
        return None if too_soon else self.say(wanted)

    def say(self, direction: Direction) -> Directed:
        return Directed(time=rules.now(self.state), value=direction, reaction=self._reaction_seen())

    def _from_rest(self, heading: Direction) -> Direction:
        pen, half = self.state.run.pen, self._half
        leg = self.state.shown_trail.leg_at(pen)
        if (following := self._after(leg)) and leg.length - leg.reach(pen) <= _OFF_CENTRE * half:
            leg = following
        aside = leg.aside(pen)
        back = opposite(nearest_to(aside))
        leeway = _CENTRAL if heading == back else _OFF_CENTRE
        return back if math.hypot(*aside) > leeway * half else leg.direction

    def _on_the_move(self, heading: Direction) -> Direction:
        leg = self._leg_ahead(heading)
        if heading == leg.direction:
            return self._correction(leg) or heading
        # Crossing the leg, round a corner or in a correction: on until its centre line.
        aside = leg.aside(self._when_answering(leg.direction))
        return heading if -along(aside, heading) > self._speed * BEAT / 2 else leg.direction

    def _leg_ahead(self, heading: Direction) -> Leg:
        leg = self.state.shown_trail.leg_at(self.state.run.pen)
        while following := self._after(leg):
            left = leg.length - leg.reach(self._when_answering(following.direction))
            turned = heading in (following.direction, opposite(leg.direction))
            if left > (self._half * _OUTER_EDGE if turned else self._speed * BEAT / 2):
                break
            leg = following
        return leg

    def _correction(self, leg: Leg) -> Direction | None:
        # Until the pen has answered, its drift is not known, and a guess would do more harm.
        seen = not self._unanswered and self.state.clock - self._motion.since > 0.12
        velocity = (
            self._motion.velocity if seen else moved((0, 0), VECTORS[leg.direction], self._speed)
        )
        soon = self._when_answering(leg.direction)
        seconds_left = (leg.length - leg.reach(soon)) / max(along(velocity, leg.direction), 0.01)
        at_the_turn = leg.aside(moved(soon, velocity, seconds_left))
        side = nearest_to(at_the_turn)
        following = self._after(leg)
        edge = _INNER_EDGE if following and side == following.direction else _OUTER_EDGE
        if along(at_the_turn, side) < edge * self._half:
            return None
        off = along(leg.aside(soon), side) / self._half
        last_chance = (
            seconds_left < max(self._word(opposite(side)), self._spacing) + _BEFORE_THE_TURN
        )
        due = off > (_CENTRAL if last_chance else _OFF_CENTRE)
        return opposite(side) if due else None

    def _when_answering(self, direction: Direction) -> Point:
        """Where the pen will be when it answers this call, if that is made now."""
        (time, point), velocity = self.state.run.line[-1], self._motion.velocity
        for made in self._unanswered:
            answered = max(made.time + self._lag(made.value), time + BEAT)
            point, time = moved(point, velocity, answered - time), answered
            velocity = moved((0, 0), VECTORS[made.value], self._speed_to_come)
        return moved(point, velocity, max(self.state.clock + self._lag(direction) - time, 0))

    def _needs_reminding(self) -> bool:
        run = self.state.run
        repeats = sum(made.time > run.line[-1][0] for made in run.calls[-len(_REMINDERS) - 1 :])
        waited = self.state.clock - max(run.calls[-1].time, run.line[-1][0])
        return repeats < len(_REMINDERS) and waited >= _REMINDERS[repeats]

    def _reaction_seen(self) -> float | None:
        """To the last call. If the pen is late in answering, the time so far is the least it is."""
        run, now = self.state.run, self.state.clock
        if len(run.calls) < 2 or self._motion.direction == "stop":
            return None
        last, going = run.calls[-1], motion(run.line, now, looking_back=15)
        answered = going.direction == last.value and going.since > last.time
        took = (going.since if answered else now) - last.time - self._word(last.value)
        is_late = going.direction == run.calls[-2].value and took > self._reaction
        return (
            round(min(max(took, 0.1), self._expected_reaction + 1.1), 3)
            if answered or is_late
            else None
        )

    def _after(self, leg: Leg) -> Leg | None:
        return next(iter(self.state.shown_trail.legs[leg.number + 1 :]), None)

    def _word(self, direction: Direction) -> float:
        return self.word_seconds.get(direction, 0)

    @property
    def _spacing(self) -> float:
        """Between the ends of two calls."""
        return min(self._reaction, _SLOW_REACTION) + _BREATH

    def _lag(self, direction: Direction) -> float:
        return self._word(direction) + self._reaction

    @property
    def _half(self) -> float:
        return self.state.shown_trail.width / 2

    @property
    def _expected_reaction(self) -> float:
        return _REACTION + _RELAY * (len(self.state.team.players) - 2)

    @cached_property
    def _reaction(self) -> float:
        return median((self._expected_reaction, *self.state.reactions))

    @cached_property
    def _motion(self) -> Motion:
        return motion(self.state.run.line, self.state.clock)

    @cached_property
    def _speed(self) -> float:
        return last_speed(self.state.run.line) or USUAL_SPEED

    @property
    def _speed_to_come(self) -> float:
        """A hand seldom sets off at just the speed that it had."""
        return (
            self._speed
            if abs(self._speed - USUAL_SPEED) > 0.03
            else (self._speed + 3 * USUAL_SPEED) / 4
        )

    @cached_property
    def _unanswered(self) -> list[Directed]:
        going, now = self._motion, self.state.clock
        waiting: list[Directed] = []
        for made in self.state.run.calls[-4:]:
            if made.value == going.direction and made.time + self._word(made.value) <= going.since:
                waiting = []
            elif now - made.time < self._lag(made.value) + _LATE:
                waiting.append(made)
        return waiting
