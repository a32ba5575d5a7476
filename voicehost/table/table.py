"""A game in progress, with the commands that every game shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Literal

from voicehost.language.grammar import grammar
from voicehost.language.text import MAX_UTTERANCE, listed
from voicehost.table.events import (
    Event,
    GameOver,
    Line,
    Notice,
    Paused,
    Prompt,
    Quit,
    Refused,
    Report,
    Resumed,
    Turn,
    Undone,
    spoken,
)
from voicehost.table.game import COMMAND, TALK, Game
from voicehost.table.inputs import Expectation, Utterance
from voicehost.table.journal import Journal
from voicehost.table.lobby import UNDO_A_SECRET
from voicehost.table.moment import COMMANDS, Moment
from voicehost.table.notebook import Notebook

_SECONDS_TO_CONFIRM = 15
_HOW_TO_RESUME = 'Say "carry on" to get back to the game.'
_PAUSES = {
    "asked": f"Paused. {_HOW_TO_RESUME}",
    "silence": "Are you still playing? I'll pause until I hear from you.",
    "trouble": "I've paused the game.",
}
_CONFIRMATIONS = {
    "quit": "I'll keep the game for later. Shall we leave it there?",
    "undo": UNDO_A_SECRET,
}


@dataclass(frozen=True)
class Move:
    before: Game
    events: Sequence[Event]

    @property
    def after(self) -> Game:
        return reduce(lambda game, event: game.after(event), self.events, self.before)


def _ends_game(move: Move) -> bool:
    return any(isinstance(event, GameOver) for event in move.events)


class Table:
    def __init__(self, journal: Journal, moves: Sequence[Move], *, resumed: bool) -> None:
        """`moves` starts with the opening, which is all that a new game has."""
        self.finished = False
        self.game_over = False
        self.journal = journal
        self._resumed = resumed
        self._moves = list(moves) if resumed else []
        self._opening = moves[0]
        self._now = Moment(moves[-1].after if resumed else moves[0].before)
        self._last_words = ""
        self._misses = 0
        self._just_moved = False
        self._asked_again = False

    @property
    def game(self) -> Game:
        return self._now.game

    @property
    def seconds(self) -> float | None:
        if self._now.confirming:
            return _SECONDS_TO_CONFIRM
        return None if self._now.pause else self.game.seconds

    def expectation(self) -> Expectation:
        return self._now.expectation()

    def open(self) -> list[Line]:
        """Opening a finished game again takes back its last move."""
        if self.game_over:
            self.finished = self.game_over = False
            return self._remember(self._undo())
        if self._resumed:
            welcome = Line(Resumed(), f"Welcome back to {self.game.title}.")
            return self._remember([welcome, *self._tell(Report(topic="recap"), *self.game.cue())])
        return self._remember(self._play(self._opening.events))

    def hear(self, utterance: Utterance) -> list[Line]:
        reading = self._now.read(utterance.text, utterance.typed)
        if reading.intent == TALK:
            self._now = replace(self._now, after_talk=utterance.text[:MAX_UTTERANCE])
            return []
        if utterance.doubtful and not self._asked_again:
            self._asked_again = True
            return [Line(Refused(reason="unclear"), "Sorry, once more?")]
        self._asked_again = False
        if reading.intent == COMMAND and reading.value == "repeat":
            return [Line(Report(topic="repeat"), self._last_words)]
        confirming = self._now.confirming
        self._now = replace(self._now, confirming=None)
        if reading.intent != COMMAND:
            return self._remember(self._move(reading.events))
        if reading.events:
            return self._remember(self._tell(*reading.events))
        return self._remember(self._obey(str(reading.value), confirming, utterance.typed))

    def looks_back(self, utterance: Utterance) -> bool:
        """Whether the finished game has a reply, or something since its end is to be undone."""
        reading = self._now.read(utterance.text, utterance.typed)
        since = not _ends_game(self._moves[-1])
        return bool(reading.events) or (since and reading.value in ("undo", "misheard"))

    def time_up(self) -> list[Line]:
        if self._now.confirming:  # no answer is a no, and costs nobody their turn
            self._now = replace(self._now, confirming=None)
            return self._remember(self._carry_on())
        return self._remember(self._play(self.game.time_up()))

    def hold(self) -> list[Line]:
        return self._pause(Paused(reason="trouble"))

    def _obey(self, command: str, confirming: str | None, typed: bool) -> list[Line]:
        if confirming and command in ("agree", confirming):
            return self._quit() if confirming == "quit" else self._undo()
        commands: dict[str, Callable[[], list[Line]]] = {
            "help": self._help,
            "turn": partial(self._tell, Report(topic="turn")),
            "score": partial(self._tell, Report(topic="score")),
            "undo": self._ask_to_undo,
            "misheard": self._ask_to_undo if self._just_moved else self._apologise,
            "pause": partial(self._pause, Paused(reason="asked")),
            "resume": self._carry_on if confirming else self._resume,
            # Chatter can sound like "quit", and then someone has to touch the laptop.
            "quit": self._quit if typed else partial(self._confirm, "quit"),
            "agree": self._resume,
            "disagree": self._carry_on if confirming else partial(self._confirm, "quit"),
        }
        return commands[command]()

    def _move(self, events: Sequence[Event]) -> list[Line]:
        pause = self._now.pause
        if pause and not self._now.dozing:
            return [Line(Refused(reason="paused"), f"We're paused. {_HOW_TO_RESUME}")]
        self._now = replace(self._now, pause=None)
        return [Line(Resumed()), *self._play(events)] if pause else self._play(events)

    def _play(self, events: Sequence[Event]) -> list[Line]:
        before = game = self.game
        lines, missed = [], False
        for event in events:
            previous, game = game, game.after(event)
            missed = game == previous and not isinstance(event, Turn)  # alone, a turn is no change
            if isinstance(event, Paused):
                lines += self._pause(event)
            else:
                lines.append(Line(event, game.say(event)))
            if isinstance(event, GameOver):
                self.finished = self.game_over = True
        self._now = replace(self._now, game=game)
        self._just_moved = game != before
        if self._just_moved:
            self._misses = 0
            self._moves.append(Move(before, events))
            lines += self._save(partial(self.journal.record, events)) or self._take_notes(before)
        if missed and not self.finished:
            self._misses += 1
            if hint := game.hint(self._misses):
                lines.append(Line(Report(topic="hint"), hint))
        return lines

    def _save(self, write: Callable[[], None]) -> list[Line]:
        already_told = not self.journal.is_saved and len(self._moves) > 1
        try:
            write()
        except OSError as error:
            if not already_told:
                warning = (
                    f"I can't save this game: {error.strerror}. We'll play on, and I'll keep "
                    f"trying. Check the folder {self.journal.path.parent}."
                )
                return [Line(Notice(), warning)]
        return []

    def _take_notes(self, before: Game) -> list[Line]:
        notebook, notes = Notebook(self.game.name), self.game.notes
        try:
            if notes != before.notes and self.journal.is_saved:
                notebook.write(self.journal.path.stem, notes)
        except OSError as error:
            cure = f"Check the folder {notebook.path.parent}."
            return [Line(Notice(), f"I can't note that for other days: {error.strerror}. {cure}")]
        return []

    def _ask_to_undo(self) -> list[Line]:
        if len(self._moves) == 1:
            return [Line(Refused(reason="illegal"), "There's nothing to take back yet.")]
        if self.game.reveals_secret(self._moves[-1].events):
            return self._confirm("undo")
        return self._undo()

    def _undo(self) -> list[Line]:
        move = self._moves[-1]
        trouble = self._save(self.journal.record_undo)
        self._moves.pop()
        self._now = replace(self._now, game=move.before)
        trouble = trouble or self._take_notes(move.after)
        self._misses, self._just_moved = 0, False
        undone = Line(Undone(), f"I've taken back {move.before.describe(move.events)}.")
        return [undone, *self._carry_on(), *trouble]

    def _apologise(self) -> list[Line]:
        return [Line(Report(topic="misheard"), "Sorry! I didn't count that."), *self._carry_on()]

    def _help(self) -> list[Line]:
        now = f"We're paused. {_HOW_TO_RESUME}" if self._now.pause else None
        commands = listed(grammar("table").taught(COMMANDS))
        help_ = Report(topic="help")
        return [Line(help_, f"{now or self.game.say(help_)} {commands.capitalize()} always work.")]

    def _pause(self, pause: Paused) -> list[Line]:
        self._now = replace(self._now, pause=pause)
        return [Line(pause, _PAUSES[pause.reason])]

    def _resume(self) -> list[Line]:
        if not self._now.pause and (events := self.game.carry_on()):
            return self._play(events)
        self._now = replace(self._now, pause=None)
        return [Line(Resumed(), "On we go."), *self._carry_on()]

    def _carry_on(self) -> list[Line]:
        if self._now.pause:
            return [Line(self._now.pause, f"We're still paused. {_HOW_TO_RESUME}")]
        return self._tell(*self.game.cue())

    def _confirm(self, what: Literal["quit", "undo"]) -> list[Line]:
        self._now = replace(self._now, confirming=what)
        return [Line(Prompt(about=what), _CONFIRMATIONS[what])]

    def _quit(self) -> list[Line]:
        self.finished = True
        kept = "The game is saved." if self.journal.is_saved else "I couldn't save the game."
        return [Line(Quit(), f"{kept} Goodbye!")]

    def _tell(self, *events: Event) -> list[Line]:
        return [Line(event, self.game.say(event)) for event in events]

    def _remember(self, lines: list[Line]) -> list[Line]:
        self._last_words = spoken(lines)
        self._now = replace(self._now, after_talk="")
        return lines
