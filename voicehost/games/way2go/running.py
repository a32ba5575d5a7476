"""What goes on between words during a run: the clock, the pen, and the host's part."""

from itertools import accumulate

from voicehost.games.way2go import instructor, pathfinder, rules
from voicehost.games.way2go.directions import moved
from voicehost.games.way2go.events import Directed, PenMissed, Strayed
from voicehost.games.way2go.state import State, Step, then
from voicehost.table.events import Event, Paused, Refused
from voicehost.table.inputs import Beat, PenMoved, PenTo

_STILL_MOVING = 0.6
"""Seconds after a stray in which the hand is still on the stroke that strayed."""
_NO_PEN, _ABANDONED = 6, 45


def advance(state: State, beat: Beat) -> list[Event]:
    if isinstance(beat.stroke, PenTo) and not (state.step is Step.RUN and state.person_draws):
        return [Refused(reason="illegal", detail="no-run" if state.person_draws else "no-pen")]
    if state.step is not Step.RUN:
        return []
    heard_to = rules.now(state, beat.unheard)

    def afterwards(after: State) -> list[Event]:
        if after.step is not Step.RUN:
            return []
        due = rules.time_passes(after, after.clock if after.person_draws else heard_to)
        return then(after, due, lambda last: instruct(last, beat.call_seconds) or _idle(last))

    events = then(state, _pen(state, beat, heard_to), afterwards)
    strayed = any(isinstance(event, Strayed) for event in events)
    if strayed and state.host_speaks:  # before anything else, the hand has to stop
        return [Directed(time=rules.now(state), value="stop"), *events]
    return events


def instruct(state: State, call_seconds: float = 0) -> list[Event]:
    if state.step is not Step.RUN or state.terms.role != "instructor":
        return []
    return instructor.call(state, call_seconds)


def wakes(state: State) -> float | None:
    if state.step is not Step.RUN:
        return None
    due = rules.next_due(state)
    gliding = state.terms.role == "pathfinder" and state.run.heading != "stop"
    watching = state.terms.role == "instructor" or (state.on_screen and state.run.rival)
    if gliding or watching or (due is not None and due <= 0):
        return min(due, instructor.BEAT) if due and due > 0 else instructor.BEAT
    return due


def _pen(state: State, beat: Beat, heard_to: float) -> list[Event]:
    run = state.run
    match beat.stroke:
        case _ if state.terms.role == "pathfinder":
            return pathfinder.glide(state, heard_to)
        case PenTo(point):
            return rules.draw(state, [point], rules.now(state))
        case PenMoved(steps, fresh) if state.on_screen:
            if run.strays and not fresh and state.clock < run.strays[-1].time + _STILL_MOVING:
                return []
            gain = rules.pace(state)
            _, *points = accumulate(steps, lambda at, step: moved(at, step, gain), initial=run.pen)
            return rules.draw(state, points, rules.now(state))
    return []


def _idle(state: State) -> list[Event]:
    """A masked player cannot see that the pen is not reaching the host."""
    if state.step is not Step.RUN or state.terms.role != "instructor":
        return []
    run = state.run
    if state.clock - max(run.line[-1][0], run.woke) >= _ABANDONED:
        return [Paused(reason="silence")]
    untouched = len(run.line) == 1 and not run.earlier
    return (
        [PenMissed()] if untouched and state.last_beat < run.began + _NO_PEN <= state.clock else []
    )
