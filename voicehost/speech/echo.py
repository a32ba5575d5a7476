"""Keeps the host from hearing itself, by taking turns.

The microphone is ignored while the host speaks and until its echo has passed. How long that
takes depends on the equipment (a Bluetooth speaker may add half a second), so the delay is
measured after each reply, by sliding what was played along what was heard.
"""

import math
from collections import deque

import numpy as np
from rapidfuzz import fuzz

from voicehost.language.text import words
from voicehost.speech.audio import AUDIBLE, FRAME, FRAME_SECONDS, Samples

LONGEST_DELAY = 1.0
_REVERBERATION = 0.15
_MEMORY_FRAMES = round(12 / FRAME_SECONDS)
_ALIKE = 0.2
"""The least correlation that is taken for an echo."""
_BAND_EDGES = np.geomspace(8, 160, 13).astype(int)
"""Bins of a frame's spectrum, from 250 Hz to 5 kHz."""

_History = deque[tuple[float, Samples]]


class EchoGuard:
    def __init__(self) -> None:
        self.delay = 0.0
        self._played: _History = deque(maxlen=_MEMORY_FRAMES)
        self._heard: _History = deque(maxlen=_MEMORY_FRAMES)
        self._last_sound = -math.inf
        self._measured = True

    def played(self, time: float, frame: Samples) -> None:
        self._played.append((time, frame))
        if np.abs(frame).max() > AUDIBLE:
            self._last_sound, self._measured = time, False

    def admits(self, time: float, frame: Samples, *, host_is_speaking: bool) -> bool:
        """Whether a frame from the microphone is clear of the host's voice."""
        self._heard.append((time, frame))
        if host_is_speaking or time < self._last_sound + _REVERBERATION:
            return False
        if not self._measured:
            self._measured = True
            self._measure()
        return time >= self._last_sound + self.delay + _REVERBERATION

    def is_echo(self, text: str, began: float, last_said: str) -> bool:
        """For an echo too faint to measure: words that the host has only just finished on.

        One word is never enough, since a player may well say the host's last word.
        """
        heard = words(text)
        if len(heard) < 2 or began > self._last_sound + self.delay + 3 * _REVERBERATION:
            return False
        return fuzz.ratio(" ".join(heard), " ".join(words(last_said)[-len(heard) :])) >= 85

    def _measure(self) -> None:
        if min(len(self._played), len(self._heard)) < 2 * LONGEST_DELAY / FRAME_SECONDS:
            return
        heard_times, heard = _changes(self._heard)
        played_times, played = _changes(self._played)
        likeness = {}
        for delay in np.arange(0, LONGEST_DELAY, FRAME_SECONDS):
            sources = np.searchsorted(played_times, heard_times - delay - FRAME_SECONDS / 2)
            source = played[sources.clip(max=len(played) - 1)]
            during = source.any(axis=1)
            a, b = source[during], heard[during]
            likeness[float(delay)] = (a * b).sum() / (np.sqrt((a * a).sum() * (b * b).sum()) + 1e-9)
        best = max(likeness, key=likeness.__getitem__)
        if likeness[best] >= _ALIKE:
            self.delay = best


def _changes(history: _History) -> tuple[Samples, Samples]:
    """How each band's level moves, which survives any volume, speaker and room."""
    times, frames = zip(*history, strict=True)
    power = np.abs(np.fft.rfft(np.array(frames) * np.hanning(FRAME))) ** 2
    bands = np.add.reduceat(power, _BAND_EDGES, axis=1)[:, :-1]
    levels = np.log(bands + 0.01 * bands.mean(axis=0) + 1e-12)
    return np.array(times[2:]), levels[2:] - levels[:-2]
