"""Subtracts the host's echo and leaves a player's voice whole: a Kalman filter in each frequency.

WebRTC's canceller has such a stage too, but gives only what is left after it has muffled whatever
else was there, and a recogniser loses half of those words.
"""

import numpy as np

from voicehost.speech.audio import FRAME, Samples

_FRAMES = 20
"""The longest echo that it learns."""
_STAYS = 0.98
"""How much of the room is the same from one frame to the next."""


class Subtractor:
    def __init__(self) -> None:
        self._played = np.zeros((_FRAMES, FRAME + 1), complex)
        self._room = np.zeros_like(self._played)
        self._doubt = np.ones(self._room.shape)
        self._others = np.zeros(FRAME + 1)
        """The power of all that is not echo. It stops the learning while a player speaks."""
        self._last = np.zeros(FRAME, np.float32)

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0], self._last = np.fft.rfft(np.concatenate([self._last, played])), played
        left = heard - np.fft.irfft((self._played * self._room).sum(axis=0))[FRAME:]
        error, power = np.fft.rfft(np.pad(left, (FRAME, 0))), np.abs(self._played) ** 2
        self._others = (self._others + np.abs(error) ** 2) / 2
        step = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._others + 1e-9)
        taps = np.fft.irfft(self._room + step * self._played.conj() * error)[:, :FRAME]
        self._room = np.fft.rfft(taps, 2 * FRAME)
        # The floor keeps it ready for an echo that appears later, or elsewhere.
        changed = (1 - _STAYS) * (np.abs(self._room) ** 2 + 1e-3)
        self._doubt = _STAYS * (1 - step * power / 2) * self._doubt + changed
        return np.asarray(left, np.float32)
