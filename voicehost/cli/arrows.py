"""The terminal's arrow keys as a pen, so that Way2Go needs no window.

A terminal holds keys back until Enter. While a pen is wanted it is told not to, and so the echo
and the backspace key become ours to do.
"""

import os
import re
import sys
import time
from collections.abc import Callable

from voicehost.table.inputs import PenMoved

_KEY = re.compile(rb"\x1b(?:\[[0-9;]*|O)?([A-Za-z~]?)|[\xc0-\xff][\x80-\xbf]*|.", re.DOTALL)
_WAYS = {b"A": (0, -1), b"B": (0, 1), b"C": (1, 0), b"D": (-1, 0)}
_SPEED = 0.08
"""Of the board a second, while a key is held and repeats."""
_TAP = 0.01


class Arrows:
    def __init__(self, read: Callable[[], bytes], report: Callable[[PenMoved], None]) -> None:
        self._read = read
        self._report = report
        self._wanted = False
        self._line: list[bytes] = []
        self._last_key, self._last_time = b"", 0.0

    def want(self, wanted: bool) -> None:
        if wanted == self._wanted or sys.platform == "win32":
            return
        import termios

        try:
            modes = termios.tcgetattr(0)
            by_line = termios.ICANON | termios.ECHO
            modes[3] = modes[3] & ~by_line if wanted else modes[3] | by_line
            termios.tcsetattr(0, termios.TCSANOW, modes)
        except termios.error:
            return  # the terminal has gone
        self._wanted = wanted

    def read(self) -> bytes:
        """The next of what was typed, without the arrow keys. Nothing means the end."""
        while chunk := self._read():
            if not self._wanted:
                begun, self._line = b"".join(self._line), []
                return begun + chunk
            if chunk == b"\x04" and not self._line:
                break
            if lines := b"".join(map(self._press, _KEY.finditer(chunk))):
                return lines
        return b""

    def _press(self, key: re.Match[bytes]) -> bytes:
        if key[1] in _WAYS:
            self._move(key[1])
        elif key[0] in (b"\n", b"\r"):
            os.write(2, b"\n")
            line, self._line = b"".join(self._line), []
            return line + b"\n"
        elif key[0] in (b"\x7f", b"\x08"):
            os.write(2, b"\b \b" * bool(self._line))
            self._line = self._line[:-1]
        elif key[0] >= b" ":
            os.write(2, key[0])
            self._line.append(key[0])
        return b""

    def _move(self, key: bytes) -> None:
        now = time.monotonic()
        fresh = key != self._last_key or now - self._last_time > 1
        step = _TAP if fresh else min(_SPEED * (now - self._last_time), _TAP)
        self._last_key, self._last_time = key, now
        x, y = _WAYS[key]
        self._report(PenMoved(((x * step, y * step),), fresh))
