"""Typed play from a pipe or a file. Time stands still until `/wait` moves it on."""

import queue
import threading
from collections.abc import Callable, Iterable

from voicehost.rooms.directives import Wait, read_line
from voicehost.table.inputs import Closed, Expectation, Input


class ScriptRoom:
    noticing, call_seconds = 0.0, ()

    def __init__(self, lines: Iterable[str], on_ready: Callable[[], None]) -> None:
        """`on_ready` is called when all that follows from the opening, or from a line, is done."""
        self._on_ready = on_ready
        self._inputs: queue.Queue[str | Input] = queue.Queue(maxsize=100)
        self._now = self._waiting_until = 0.0
        self._owes_ready = True
        threading.Thread(target=self._read, args=(lines,), daemon=True).start()

    def report(self, happened: Input) -> None:
        """Takes an input from the page, between lines."""
        self._inputs.put(happened)

    def now(self) -> float:
        return self._now

    def next(self, deadline: float | None, *, sharp: bool = False) -> Input | None:
        while True:
            # The allowance lets ten waits of a tenth of a second make one second.
            if deadline is not None and deadline <= self._waiting_until + 1e-6:
                self._now = deadline
                return None
            self._now = max(self._now, self._waiting_until)
            self._ready()
            if not isinstance(line := self._inputs.get(), str):
                return line
            self._owes_ready = True
            if isinstance(happened := read_line(line), Wait):
                self._waiting_until += happened.seconds
            elif happened:
                return happened

    def expect(self, expectation: Expectation) -> None:
        pass

    def say(self, words: str, *, cutting_in: bool = False) -> bool:
        return False

    def lower_voice(self, lowered: bool) -> None:
        pass

    def close(self, *, politely: bool) -> None:
        if politely:
            self._ready()

    def _ready(self) -> None:
        if self._owes_ready:
            self._owes_ready = False
            self._on_ready()

    def _read(self, lines: Iterable[str]) -> None:
        try:
            for line in lines:
                self._inputs.put(line)
        finally:
            self._inputs.put(Closed())
