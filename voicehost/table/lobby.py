"""The spoken set-up: whether to resume, which game, and who is playing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from voicehost.errors import InputError
from voicehost.language import names
from voicehost.language.grammar import grammar
from voicehost.language.text import MAX_UTTERANCE, as_said, listed, words
from voicehost.table.events import Line, Prompt, Quit, Refused
from voicehost.table.inputs import Expectation, Patience, Utterance

Step = Literal["resume", "game", "players", "confirm", "again"]

_COMMANDS = ("repeat", "help", "undo", "misheard", "resume", "quit", "agree", "disagree")
_PRIMERS: dict[Step, str] = {"players": "The players, by name:", "game": "You'll Never Guess."}
_AGAIN_SECONDS = 20
_HELP: dict[Step, str] = {
    "players": (
        "Say everyone's first name, going clockwise. "
        'For teams, put "against" between one team and the next.'
    ),
}


@dataclass(frozen=True)
class Choice:
    game: str = ""
    seats: tuple[str, ...] = ()
    resume: bool = False


class Lobby:
    def __init__(self, titles: Mapping[str, str], step: Step, so_far: Choice) -> None:
        """`titles` names each game that can be played."""
        self.finished = False
        self.choice: Choice | None = None
        """Stays None if the table leaves."""
        self._titles = titles
        self._step = step
        self._game = so_far.game or next(iter(titles))
        self._seats = so_far.seats

    @property
    def seconds(self) -> float | None:
        return _AGAIN_SECONDS if self._step == "again" else None

    def expectation(self) -> Expectation:
        step = self._step

        def patience(text: str) -> Patience:
            if self._intent(text):
                return Patience.COMPLETE
            # People stop to think between names.
            return Patience.TRAILING_OFF if step == "players" else Patience.UNSURE

        return Expectation(patience, primer=_PRIMERS.get(step, "Ready? Yes. Sure? No."))

    def open(self) -> list[Line]:
        return self._ask(self._step, "" if self._step == "again" else "Hello! ")

    def hear(self, utterance: Utterance) -> list[Line]:
        if len(utterance.text) > MAX_UTTERANCE:
            return []
        match self._step, self._intent(utterance.text):
            case (_, "quit") | ("again", "disagree"):
                return self.time_up()
            case step, "repeat":
                return self._ask(step)
            case step, "help":
                return self._ask(step, _HELP.get(step, "Answer yes or no, or say quit.") + " ")
            case "resume", "agree" | "resume":
                return self._choose(Choice(resume=True))
            case "resume", "disagree" | "new-game":
                return self._ask("game")
            case ("confirm" | "again", "agree") | ("again", "again"):
                return self._choose(Choice(self._game, self._seats))
            case "confirm", "disagree" | "undo" | "misheard":
                return self._ask("players", "Let's try again. ")
            case (_, "other-game") | ("game", "disagree"):
                return self._ask("game", "I don't have any others. Say quit if you'd rather not. ")
            case "game", "agree":
                return self._ask("players")
            case _, str(game) if game in self._titles:
                self._game = game
                return self._ask("players")
            case "players", None:
                return self._hear_names(utterance)
            case step, None if len(words(utterance.text)) > 4 and not utterance.typed:
                return []
            case step, _:
                return self._ask(step, "Sorry? ")
        raise AssertionError("the last case matches everything")

    def time_up(self) -> list[Line]:
        self.finished = True
        return [Line(Quit(), "Goodbye!")]

    def hold(self) -> list[Line]:
        return []

    def _intent(self, text: str) -> str | None:
        own = (*self._titles, "other-game", "new-game", "again")
        match = grammar("set-up").match(text, own) or grammar("table").match(text, _COMMANDS)
        return match.intent if match else None

    def _hear_names(self, utterance: Utterance) -> list[Line]:
        phrases = grammar("set-up")
        match = phrases.match(" ".join(phrases.bare(utterance.text)), ["players"])
        if not match:
            return []
        text = as_said(match.words, utterance.text)
        if words(text) in (["me"], ["us"]):
            return self._ask("players", "I'll need a name to call you by. ")
        try:
            self._seats = names.spoken_seats(text)
        except InputError as error:
            return [Line(Refused(reason="illegal"), str(error)), *self._ask("players")]
        return self._ask("confirm")

    def _choose(self, choice: Choice) -> list[Line]:
        self.finished, self.choice = True, choice
        return [Line(Prompt(about="done"))]

    def _ask(self, step: Step, lead: str = "") -> list[Line]:
        self._step = step
        seats = [names.spoken(seat) for seat in self._seats]
        games = listed(list(self._titles.values()), "or")
        teams = any("+" in seat for seat in self._seats)
        questions: dict[Step, str] = {
            "resume": "We have an unfinished game. Shall we pick it up?",
            "game": f"Which game would you like? Shall we play {games}?",
            "players": "Who's playing? Say your names, going clockwise.",
            "confirm": f"{', against '.join(seats) if teams else listed(seats)}. Did I get that?",
            "again": "Would you like another game?",
        }
        return [Line(Prompt(about=step), lead + questions[step])]
