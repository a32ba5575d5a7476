"""From words to a move, at each step of a sitting."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from voicehost.games.way2go import (
    arranging,
    drill,
    pathfinder,
    refereeing,
    rules,
    running,
    spotting,
)
from voicehost.games.way2go.codes import PLAIN, Code, difference
from voicehost.games.way2go.events import Directed, DrillOver, Hidden, Paced, SetUp
from voicehost.games.way2go.seating import Impossible
from voicehost.games.way2go.state import State, Step, then
from voicehost.games.way2go.trail import GRADES
from voicehost.games.way2go.trail_files import LETTERS
from voicehost.knowledge.measures import numbers
from voicehost.language.grammar import Match, grammar
from voicehost.language.letters import one_letter
from voicehost.language.text import listed
from voicehost.table.events import Event, PackedAway, Refused, Report
from voicehost.table.game import COMMAND, TALK, Reading, Said
from voicehost.table.inputs import Patience

REPORTS = (
    "time",
    "where",
    "describe",
    "cards",
    "best",
    "review",
    "rules",
    "options",
    "words",
    "codes",
)
_ANY_TIME = (
    *REPORTS,
    "faster",
    "slower",
    "hide",
    "show",
    "restart",
    "next-trail",
    "harder",
    "easier",
)
_BETWEEN_RUNS = (
    *("ready", "again", "level-up", "level-down", "plain", "teach", "other-code", "use-code"),
    *("instructor", "pathfinder", "link", "referee", "paper", "screen", "swap", "race", "chase"),
    *("no-contest", "no-limit", "leave", "level", "limit", "named-code", "trail"),
)
_TALK = Reading(TALK, patience=Patience.UNSURE)
_HOMOPHONES = {"won": "one", "to": "two", "too": "two", "for": "four", "a": "one", "an": "one"}
_UNITS = {"second": 1, "sec": 1, "minute": 60, "min": 60, "hour": 3600}


def expected(state: State) -> tuple[str, ...]:
    if state.step is Step.RUN:
        return (*_ANY_TIME, "give-up", "again", "coaching")
    drilling = ("no-idea", "enough") if state.step is Step.DRILL else ()
    return (
        *drilling,
        *(("carry-on",) if rules.may_carry_on(state) else ()),
        *_ANY_TIME,
        *_BETWEEN_RUNS,
    )


def read(state: State, codes: Mapping[str, Code], said: Said) -> Reading:
    heard = None
    if state.step is Step.RUN:
        heard = _directions(state, said) or (
            None if state.on_screen else refereeing.read(state, said)
        )
    elif state.step is Step.DRILL:
        heard = _drill_answer(state, said)
    match = None if heard else grammar("way2go").match_by_sound(said.text, expected(state))
    if not match:
        return heard or _TALK
    if match.intent in REPORTS:
        return Reading(COMMAND, match.intent, [Report(topic=match.intent)])
    if state.step is Step.RUN and match.intent in ("again", "coaching"):
        return _coaching(state, match)
    try:
        events = _moves(state, codes, match)[match.intent]()
    except Impossible as reason:
        events = [Refused(reason="illegal", detail=str(reason))]
    intent = "ready" if match.intent == "ready" else "set-up"
    return Reading(intent, match.intent, events) if events else _TALK


def start(state: State) -> list[Event]:
    return then(state, rules.ready(state), running.instruct)


def carry_on(state: State) -> list[Event]:
    return then(state, rules.carry_on(state), running.instruct) if rules.may_carry_on(state) else []


def _directions(state: State, said: Said) -> Reading | None:
    """Those that are not meant for the host come to nothing, and so do not pause it either."""
    code, languages = state.host_hears, (PLAIN, state.terms.code) if state.uses_code else (PLAIN,)
    found = spotting.directions(said.text, code or PLAIN, languages)
    if found is None:
        return None
    events: list[Event] = []
    for place, direction in found if code else ():
        time = rules.now(state, said.ago[place] if place < len(said.ago) else 0)
        if state.terms.role == "link":
            events.append(Directed(time=rules.now(state), value=direction))
        else:
            events = then(
                state, events, partial(pathfinder.obey, direction=direction, said_at=time)
            )
    return Reading("direction", found[-1][1] if found else None, events, Patience.AT_ONCE)


def _coaching(state: State, match: Match) -> Reading:
    """Alone with the host, a pathfinder who says such things means them as commands."""
    if state.terms.role == "instructor":
        return Reading(COMMAND, "repeat") if match.intent == "again" else _TALK
    return Reading("coaching")


def _drill_answer(state: State, said: Said) -> Reading | None:
    assert state.quizzed
    code = state.terms.code if state.quizzed.wants == "code" else PLAIN
    # "Tiger is left" may hold the question as well as the answer.
    text = " ".join(
        w for w in said.text.split() if w.lower() not in ("is", "it's", "means", "that's")
    )
    if found := spotting.directions(text, code, (PLAIN, state.terms.code)):
        return Reading("direction", found[-1][1], drill.answer(state, found[-1][1]))
    return None


def _moves(
    state: State, codes: Mapping[str, Code], match: Match
) -> dict[str, Callable[[], Sequence[Event]]]:
    change = partial(arranging.change, state)
    names = list(codes)
    following = names[
        (names.index(state.terms.code.name) + 1) % len(names)
        if state.terms.code.name in names
        else 0
    ]
    return {
        "ready": partial(start, state),
        "again": partial(arranging.again, state),
        "restart": partial(arranging.again, state),
        "next-trail": partial(arranging.next_trail, state),
        "harder": partial(arranging.step_trail, state, 1),
        "easier": partial(arranging.step_trail, state, -1),
        "level-up": partial(arranging.step_level, state, 1),
        "level-down": partial(arranging.step_level, state, -1),
        "level": partial(_level, state, match.words),
        "trail": partial(_trail, state, match.words),
        "plain": partial(arranging.use_code, state, None),
        "use-code": partial(arranging.use_code, state, state.terms.code),
        "other-code": partial(arranging.use_code, state, codes[following]),
        "named-code": partial(_named_code, state, codes, match.words),
        "teach": partial(_teach, state),
        "instructor": partial(arranging.take_role, state, "instructor"),
        "pathfinder": partial(arranging.take_role, state, "pathfinder"),
        "link": partial(arranging.take_role, state, "link"),
        "referee": partial(arranging.take_role, state, "referee"),
        "paper": partial(arranging.use_paper, state),
        "screen": partial(change, board="screen"),
        "swap": partial(arranging.swap, state),
        "race": partial(change, contest="race"),
        "chase": partial(change, contest="chase"),
        "no-contest": partial(change, contest="none"),
        "no-limit": partial(change, limit=0),
        "limit": partial(_limit, state, match.words),
        "hide": lambda: [Hidden(hidden=True)],
        "show": lambda: [Hidden(hidden=False)],
        "leave": lambda: [PackedAway()],
        "faster": partial(_pace, state, 1),
        "slower": partial(_pace, state, -1),
        "give-up": lambda: [rules.lose(state, state.team, "gave-up", rules.now(state))],
        "carry-on": partial(carry_on, state),
        "no-idea": partial(drill.answer, state, None),
        "enough": lambda: [DrillOver(learned=False)],
    }


def _pace(state: State, by: int) -> list[Event]:
    if not state.on_screen:
        return []
    if state.pace + by not in rules.PACES:
        raise Impossible(f"That's as {'fast' if by > 0 else 'slow'} as the pen goes.")
    return [Paced(pace=state.pace + by, change="faster" if by > 0 else "slower")]


def _teach(state: State) -> list[Event]:
    closing = [*arranging.reopening(state), SetUp()] if state.step is Step.OVER else []
    return then(state, closing, drill.ask)


def _level(state: State, text: str) -> list[Event]:
    level, rest = _number(text)
    return arranging.change(state, level=int(level)) if level is not None and not rest else []


def _limit(state: State, text: str) -> list[Event]:
    seconds, rest = 0.0, text.replace("half a minute", "30 seconds").split()
    while rest:
        count, rest = _number(" ".join(rest[1:] if rest[0] == "and" else rest))
        unit = _UNITS.get(rest[0].removesuffix("s")) if rest else None
        if count is None or not (unit or seconds):
            return []
        if count == 1.5 and not unit:  # "a minute and a half"
            count = 30
        seconds, rest = seconds + count * (unit or 1), rest[1:]
    return arranging.set_limit(state, seconds)


def _trail(state: State, text: str) -> list[Event]:
    letter = (one_letter(text) or "").upper()
    name = letter if letter in LETTERS else text if text in GRADES else None
    return arranging.choose_trail(state, name) if name else []


def _named_code(state: State, codes: Mapping[str, Code], text: str) -> list[Event]:
    name = min(codes, key=lambda name: difference(text, name))
    if difference(text, name) <= 0.34:
        return arranging.use_code(state, codes[name])
    if len(text.split()) > 1:
        return []
    raise Impossible(f"My codes are {listed(list(codes))}.")


def _number(text: str) -> tuple[float | None, list[str]]:
    count, rest = numbers().read([_HOMOPHONES.get(word, word) for word in text.split()])
    return count, list(rest)
