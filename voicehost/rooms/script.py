"""Typed play from a pipe or a file. Time stands still until `/wait` moves it on."""

import math
from collections.abc import Callable, Iterable

from voicehost.language.text import printable
from voicehost.table.inputs import Closed, Expectation, Input, Trouble, Utterance


class ScriptRoom:
    def __init__(self, lines: Iterable[str], on_ready: Callable[[], None]) -> None:
        """`on_ready` is called when all that follows from the opening, or from a line, is done."""
        self._lines = iter(lines)
        self._on_ready = on_ready
        self._now = self._waiting_until = 0.0
        self._ended = False

    def now(self) -> float:
        return self._now

    def next(self, deadline: float | None) -> Input | None:
        while True:
            # The allowance lets ten waits of a tenth of a second make one second.
            if deadline is not None and deadline <= self._waiting_until + 1e-6:
                self._now = deadline
                return None
            self._now = self._waiting_until
            self._on_ready()
            line = next(self._lines, None)
            if line is None:
                self._ended = True
                return Closed()
            text = printable(line)
            if text.startswith("/"):
                if not self._wait(text):
                    return Trouble("A line that starts with / should be like /wait 10.")
            elif text:
                return Utterance(text, typed=True)

    def expect(self, expectation: Expectation) -> None:
        pass

    def say(self, words: str) -> bool:
        return False

    def close(self, *, politely: bool) -> None:
        if politely and not self._ended:
            self._on_ready()

    def _wait(self, directive: str) -> bool:
        name, _, argument = directive.partition(" ")
        try:
            seconds = float(argument)
        except ValueError:
            return False
        if name.lower() != "/wait" or not 0 <= seconds < math.inf:
            return False
        self._waiting_until += seconds
        return True
