"""Ends a game that nobody can reach: standard input is closed, and the microphone stays away."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from voicehost.errors import HostError, command
from voicehost.table.inputs import Closed, Input

if TYPE_CHECKING:
    from voicehost.speech.sound_card import Microphone

PATIENCE = 300.0
"""Seconds: time enough to find another cable."""


class Vigil:
    def __init__(self) -> None:
        self.microphone: Microphone | None = None
        self._gave_up = False

    def after(self, lines: Iterable[str], report: Callable[[Input], None]) -> Iterator[str]:
        """The typed lines. The vigil begins when they end."""
        yield from lines
        if self.microphone:
            threading.Thread(target=self._keep, args=(self.microphone, report), daemon=True).start()

    def check(self) -> None:
        if self._gave_up:
            raise HostError(f"The microphone has not come back. {command('doctor')} will say why.")

    def _keep(self, microphone: "Microphone", report: Callable[[Input], None]) -> None:
        while microphone.gone_for < PATIENCE:
            time.sleep(0.5)
        self._gave_up = True
        report(Closed())
