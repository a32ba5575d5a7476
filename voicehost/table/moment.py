"""All that reading an utterance depends on: the game, and what the table is in the middle of."""

from dataclasses import dataclass
from typing import Literal

from voicehost.language.grammar import grammar
from voicehost.language.names import seat_of
from voicehost.language.text import MAX_UTTERANCE
from voicehost.table.events import Paused
from voicehost.table.game import COMMAND, TALK, Game, Reading, Said
from voicehost.table.inputs import Expectation, Patience

COMMANDS = ("repeat", "help", "turn", "score", "undo", "misheard", "pause", "resume", "quit")


@dataclass(frozen=True)
class Moment:
    game: Game
    pause: Paused | None = None
    confirming: Literal["quit", "undo"] | None = None
    after_talk: str = ""
    """See `Said.after_talk`."""

    @property
    def dozing(self) -> bool:
        """The host paused by itself, so any move wakes it."""
        return self.pause is not None and self.pause.reason == "silence"

    def read(self, text: str, typed: bool = False) -> Reading:
        if len(text) > MAX_UTTERANCE:
            return Reading(TALK)
        name, colon, rest = text.partition(":")
        seat = seat_of(name, self.game.seats) if colon else None
        text = rest.strip() if seat else text
        if command := grammar("table").match_by_sound(text, self._commands):
            # "Wait... can it fly?" is a question.
            patience = Patience.UNSURE if command.intent == "pause" else Patience.COMPLETE
            return Reading(COMMAND, command.intent, patience=patience)
        return self.game.read(Said(text, typed, seat, self.after_talk))

    def expectation(self) -> Expectation:
        return Expectation(lambda text: self.read(text).patience, self._phrases, self.game.primer)

    @property
    def _commands(self) -> tuple[str, ...]:
        asked_yes_or_no = self.confirming or self.dozing
        return (*COMMANDS, "disagree", "agree") if asked_yes_or_no else COMMANDS

    def _phrases(self) -> tuple[str, ...]:
        own = self.game.phrases(paused=bool(self.confirming or (self.pause and not self.dozing)))
        return own and own + grammar("table").phrases(self._commands)
