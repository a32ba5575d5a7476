"""The offer of another game, during which the table may still talk over the last one."""

from dataclasses import replace

from voicehost.table.events import Line
from voicehost.table.inputs import Beat, Expectation, Utterance
from voicehost.table.lobby import Lobby
from voicehost.table.table import Table
from voicehost.table.view import View


class Afterwards:
    wakes = None

    def __init__(self, table: Table, lobby: Lobby) -> None:
        self._table = table
        self._lobby = lobby

    @property
    def finished(self) -> bool:
        return self._lobby.finished

    @property
    def seconds(self) -> float | None:
        return self._lobby.seconds

    def expectation(self) -> Expectation:
        expected = self._lobby.expectation()
        return replace(expected, primer=f"{self._table.game.primer} {expected.primer}")

    def view(self) -> View:
        return {**self._table.view(), "choices": self._lobby.view()["choices"]}

    def open(self) -> list[Line]:
        return self._lobby.open()

    def beat(self, beat: Beat) -> list[Line]:
        return []

    def hear(self, utterance: Utterance) -> list[Line]:
        if not self._table.looks_back(utterance):
            return self._lobby.hear(utterance)
        lines = self._table.hear(utterance)
        return lines if self._table.game.cue() else [*lines, *self._lobby.open()]

    def time_up(self) -> list[Line]:
        return self._lobby.time_up()

    def hold(self) -> list[Line]:
        return self._lobby.hold()

    def release(self) -> list[Line]:
        return self._lobby.release()
