"""WebRTC's echo canceller, fed from two streams that keep their own time."""

from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller

from voicehost.speech.audio import FRAME, FRAME_SECONDS, RATE, Samples, silence
from voicehost.speech.listener import TimedFrame

_BLOCK = RATE // 100
_REACH = (0.03, 0.46)
"""The seconds of delay that the library finds by itself. It fails near 0.6."""
_SLACK = 0.15


class Canceller:
    def __init__(self) -> None:
        self._library = EchoCanceller(RATE)
        self._played: deque[TimedFrame] = deque()
        self._pending = np.zeros((2, 0), np.float32)
        self._cleaned = silence(_BLOCK / RATE)
        self._lag = 0.0

    def played(self, time: float, frame: Samples) -> None:
        self._played.append((time, frame))

    def retune(self, delay: float) -> bool:
        """Holds back what was played, if the echo is out of reach. True if it must learn anew."""
        shortest, longest = _REACH
        lag = max(delay - longest / 2, 0)
        if shortest <= delay - self._lag <= longest or lag == self._lag:
            return False
        self._lag = lag
        self._library.reset()
        return True

    def clean(self, time: float, frame: Samples) -> Samples:
        pair = np.array([frame, self._source(time - self._lag)], np.float32)
        pending = np.concatenate([self._pending, pair], axis=1)
        whole = pending.shape[1] // _BLOCK * _BLOCK
        self._pending = pending[:, whole:]
        heard, played = np.ascontiguousarray(pending[:, :whole])
        cleaned = np.concatenate([self._cleaned, self._library.process(heard, played)])
        self._cleaned = cleaned[FRAME:]
        return cleaned[:FRAME]

    def _source(self, due: float) -> Samples:
        """One played frame for each heard. Their times jitter, so only a real gap moves them."""
        played = self._played
        if played and played[0][0] < due - _SLACK:
            while played and played[0][0] < due - 2 * FRAME_SECONDS:
                played.popleft()
        if not played or played[0][0] > due + 2 * FRAME_SECONDS:
            return silence(FRAME_SECONDS)
        return played.popleft()[1]
