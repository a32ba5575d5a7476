"""A run: from a state and what has happened, to events. The numbers are the rule sheet's."""

from voicehost.games.way2go import arranging, bests
from voicehost.games.way2go.directions import Point
from voicehost.games.way2go.events import (
    Arrived,
    Began,
    CarriedOn,
    ChaseBegan,
    Drew,
    Ending,
    Rival,
    RunOver,
    Strayed,
    Team,
    TimeLeft,
)
from voicehost.games.way2go.state import State, Step, then
from voicehost.table.events import Event

HEAD_START = 20
PACES, PACE_STEP = range(-6, 5), 1.3
_HOST_SPEED = 0.05
"""Of the board a second, at first."""
_WARNINGS = (30, 10)
"""Seconds before the limit."""
_SLACK = 1e-6


def ready(state: State) -> list[Event]:
    """Rule 3."""
    rival = bests.standing(state) if state.terms.contest != "none" else None
    began = Began(time=now(state))
    return [*arranging.reopening(state), began, *([Rival(run=rival)] if rival else [])]


def draw(state: State, steps: list[Point], time: float) -> list[Event]:
    """Takes the pen through each point in turn. Rule 4 drops all that follows a stray."""
    trail, pen = state.shown_trail, state.run.pen
    for x, y in steps:
        landing = trail.stroke(pen, (round(x, 5), round(y, 5)))
        pen = landing.at
        if landing.outcome == "on":
            continue
        drew = Drew(time=time, at=_rounded(pen))
        if landing.outcome == "finish":
            return then(state, [drew], lambda after: finish(after, after.team, time))
        back = _rounded(trail.leg_at(pen).foot(pen))
        return [drew, *stray(state, state.team, time, back)]
    return [] if pen == state.run.pen else [Drew(time=time, at=pen)]


def pace(state: State) -> float:
    """It scales a person's strokes, as it does the host's."""
    return PACE_STEP**state.pace


def host_speed(state: State) -> float:
    return _HOST_SPEED * pace(state)


def strays_to_lose(state: State, team: Team) -> int:
    """Rules 5 and 7."""
    return len(team.players) + (2 if is_chase(state) else 0)


def is_chase(state: State) -> bool:
    return state.terms.contest == "chase" and bool(len(state.teams) > 1 or bests.standing(state))


def stray(state: State, team: Team, time: float, at: Point | None = None) -> list[Event]:
    strayed = Strayed(time=time, team=team.name, count=state.run.strays_of(team) + 1, at=at)
    if state.run.result or strayed.count < strays_to_lose(state, team):
        return [strayed]
    return [strayed, lose(state, team, "strays", time)]


def finish(state: State, team: Team, time: float) -> list[Event]:
    """Rules 5 to 7."""
    arrived = Arrived(time=time, team=team.name)
    if state.run.result:
        return [arrived]

    def win(after: State) -> list[Event]:
        over = _over(after, team, "finished", time)
        if len(after.teams) > 1:
            return [over]
        ours, standing = bests.of_this_run(after), bests.standing(after)
        if not standing:
            return [ours, over.model_copy(update={"best": "first"})]
        beaten = bests.rank(ours) < bests.rank(standing)
        news = {"best": "beaten" if beaten else "standing", "best_seconds": standing.seconds}
        return [*([ours] if beaten else []), over.model_copy(update=news)]

    return then(state, [arrived], win)


def lose(state: State, team: Team, reason: Ending, time: float) -> RunOver:
    """Any other team wins by it."""
    return _over(state, next((t for t in state.teams if t != team), None), reason, time)


def chasers_are_off(state: State, time: float) -> bool:
    return time - state.run.began >= HEAD_START - _SLACK


def may_carry_on(state: State) -> bool:
    lost = state.step is Step.OVER and not state.run.arrived
    return lost and state.on_screen


def carry_on(state: State) -> list[Event]:
    return [CarriedOn(time=now(state))]


def time_passes(state: State, heard_to: float) -> list[Event]:
    """What falls due. A run is not lost until all that was said in time has been heard."""
    run = state.run
    if run.result:
        return []
    if (end := _deadline(state)) and heard_to >= run.began + end[0] - _SLACK:
        return [_over(state, None, end[1], run.began + end[0])]
    rival = rival_progress(state)
    if is_chase(state) and state.on_screen and rival > state.shown_trail.progress(run.pen):
        return [lose(state, state.team, "caught", now(state))]
    since, until = (time - run.began + _SLACK for time in (state.last_beat, state.clock))
    return [event for seconds, event in _announcements(state) if since < seconds <= until]


def next_due(state: State) -> float | None:
    """Seconds until `time_passes` has news. It is negative while a deadline waits to be heard."""
    if state.run.result:
        return None
    times = [at for at, _ in _announcements(state) if at > state.elapsed + _SLACK]
    times += [end[0]] if (end := _deadline(state)) else []
    return min(times) - state.elapsed if times else None


def rival_progress(state: State) -> float:
    rival = state.run.rival
    return bests.progress(rival, state.elapsed - _rivals_start(state)) if rival else 0.0


def now(state: State, ago: float = 0) -> float:
    return round(state.clock - ago, 6)


def _rivals_start(state: State) -> float:
    return HEAD_START if state.terms.contest == "chase" else 0


def _deadline(state: State) -> tuple[float, Ending] | None:
    ends: list[tuple[float, Ending]] = [(state.terms.limit, "time")] if state.terms.limit else []
    if rival := state.run.rival:
        ends.append(
            (_rivals_start(state) + rival.seconds, "caught" if is_chase(state) else "outrun")
        )
    return min(ends, default=None)


def _announcements(state: State) -> list[tuple[float, Event]]:
    limit = state.terms.limit
    due: list[tuple[float, Event]] = [(HEAD_START, ChaseBegan())] if is_chase(state) else []
    return due + [(limit - left, TimeLeft(seconds=left)) for left in _WARNINGS if limit >= 2 * left]


def _over(state: State, winner: Team | None, reason: Ending, time: float) -> RunOver:
    name, seconds = winner.name if winner else None, round(time - state.run.began, 2)
    return RunOver(time=time, winner=name, won=bool(winner), reason=reason, seconds=seconds)


def _rounded(point: Point) -> Point:
    return round(point[0], 5), round(point[1], 5)
