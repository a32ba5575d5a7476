"""Two ways of cancelling echo, fed from two streams that keep their own time."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np
from pywebrtc_audio import EchoCanceller

from voicehost.speech.audio import FRAME, FRAME_SECONDS, RATE, Samples, silence
from voicehost.speech.listener import TimedFrame
from voicehost.speech.subtractor import Subtractor

_BLOCK = RATE // 100
_HELD_BACK = 128
"""Samples, by the library."""
_REACH = (0.03, 0.46)
"""The seconds of delay that the library finds by itself. It fails near 0.6."""
_SLACK = 0.15
_RESTS_AFTER = 1.5


class Cancelled(NamedTuple):
    """One stretch of sound, which is `Canceller.LATE`."""

    raw: Samples
    subtracted: Samples
    """Good only while the echo's path holds still."""
    suppressed: Samples
    """By WebRTC, which leaves little of any echo, and not much of a player who is under it."""


class Canceller:
    LATE = (_BLOCK + _HELD_BACK) / RATE

    def __init__(self) -> None:
        self._library, self._subtractor = EchoCanceller(RATE), Subtractor()
        self._played: deque[TimedFrame] = deque()
        self._pending = np.zeros((2, 0), np.float32)
        self._cleaned = silence(_BLOCK / RATE)
        self._raw = silence(self.LATE)
        self._lag, self._sounded_at = 0.0, -math.inf

    def played(self, time: float, frame: Samples) -> None:
        self._played.append((time, frame))

    def retune(self, delay: float) -> bool:
        """Holds back what was played, if the echo is out of reach. True if it must learn anew."""
        shortest, longest = _REACH
        lag = max(delay - longest / 2, 0)
        if shortest <= delay - self._lag <= longest or lag == self._lag:
            return False
        self._lag = lag
        self._library, self._subtractor = EchoCanceller(RATE), Subtractor()
        return True

    def clean(self, time: float, frame: Samples) -> Cancelled:
        raw, source = np.concatenate([self._raw, frame]), self._source(time - self._lag)
        raw, self._raw = raw[:FRAME], raw[FRAME:]
        if source.any():
            self._sounded_at = time
        if time > self._sounded_at + _RESTS_AFTER:
            return Cancelled(raw, raw, raw)
        pending = np.concatenate([self._pending, np.array([frame, source], np.float32)], axis=1)
        whole = pending.shape[1] // _BLOCK * _BLOCK
        self._pending = pending[:, whole:]
        heard, played = np.ascontiguousarray(pending[:, :whole])
        cleaned = np.concatenate([self._cleaned, self._library.process(heard, played)])
        self._cleaned = cleaned[FRAME:]
        return Cancelled(raw, self._subtractor.subtract(raw, source), cleaned[:FRAME])

    def _source(self, due: float) -> Samples:
        """One played frame for each heard. Their times jitter, so only a real gap moves them."""
        played = self._played
        if played and played[0][0] < due - _SLACK:
            while played and played[0][0] < due - 2 * FRAME_SECONDS:
                played.popleft()
        if not played or played[0][0] > due + 2 * FRAME_SECONDS:
            return silence(FRAME_SECONDS)
        return played.popleft()[1]
