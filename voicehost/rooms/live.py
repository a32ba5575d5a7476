"""A room in real time, with whichever of a keyboard, a mouth and a microphone it has."""

import queue
import threading
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from voicehost.errors import HostError, command
from voicehost.language.text import printable
from voicehost.table.inputs import NOTICING, Closed, Expectation, Input, Utterance

if TYPE_CHECKING:
    from voicehost.speech.hearing import Hearing
    from voicehost.speech.mouth import Mouth


class LiveRoom:
    def __init__(self) -> None:
        self.mouth: Mouth | None = None
        self.hearing: Hearing | None = None
        self._inputs: queue.SimpleQueue[Input] = queue.SimpleQueue()
        self._keyboard: threading.Thread | None = None

    def report(self, happened: Input) -> None:
        """Takes an input from any thread."""
        self._inputs.put(happened)

    def read_keyboard(self, lines: Iterable[str]) -> None:
        def read() -> None:
            for text in filter(None, map(printable, lines)):
                self.report(Utterance(text, self.now(), typed=True))
            if not self.hearing:
                self.report(Closed())

        self._keyboard = threading.Thread(target=read, daemon=True)
        self._keyboard.start()

    def now(self) -> float:
        return time.monotonic()

    def next(self, deadline: float | None) -> Input | None:
        while True:
            # Short waits, because on Windows Ctrl-C cannot interrupt one.
            left = 0.5 if deadline is None else deadline + NOTICING - self.now()
            try:
                return self._inputs.get(timeout=min(max(left, 0), 0.5))
            except queue.Empty:
                if left <= 0:
                    return None
            typing = self._keyboard and self._keyboard.is_alive()
            if self.hearing and not self.hearing.is_working and not typing:
                raise HostError(f"I can no longer hear you. {command('doctor')} will say why.")

    def expect(self, expectation: Expectation) -> None:
        if self.hearing:
            self.hearing.expect(expectation)

    def say(self, words: str) -> bool:
        if self.mouth:
            self.mouth.say(words)
        return self.mouth is not None

    def close(self, *, politely: bool) -> None:
        try:
            if self.mouth and politely:
                self.mouth.finish()
        finally:
            if self.hearing:
                self.hearing.close()
            if self.mouth:
                self.mouth.close()
