"""How late and how loud the host's voice comes back, from the levels in a dozen bands."""

from collections import deque
from collections.abc import Sequence
from itertools import islice

import numpy as np

from voicehost.speech.audio import FRAME, FRAME_SECONDS, Samples

LONGEST_DELAY = 1.0
MEMORY_FRAMES = round(12 / FRAME_SECONDS)

_BAND_EDGES = np.geomspace(8, 160, 13).astype(int)
"""Bins of a frame's spectrum, from 250 Hz to 5 kHz."""
_WINDOW = np.hanning(FRAME)
_ALIKE = 0.3
"""The least correlation that is taken for an echo."""
_EARLY, _DECAY = 1.5 * FRAME_SECONDS, 0.6
"""How far out a delay may be, and how much of a room's echo is left after each frame."""

Levels = tuple[float, Samples]
"""The power in each band of a frame, after the time at which it ended."""


def bands(frame: Samples) -> Samples:
    power = np.abs(np.fft.rfft(frame * _WINDOW)) ** 2
    return np.asarray(np.add.reduceat(power, _BAND_EDGES)[:-1])


class EchoPath:
    def __init__(self) -> None:
        self.delay = 0.0
        self.gains: Samples | None = None
        """None until an echo has been found."""
        self._played: deque[Levels] = deque(maxlen=MEMORY_FRAMES)
        self._ringing: deque[Levels] = deque(maxlen=MEMORY_FRAMES)
        self._heard: deque[Levels] = deque(maxlen=MEMORY_FRAMES)

    def played(self, time: float, levels: Samples) -> None:
        self._played.append((time, levels))
        recent = [each for _, each in islice(reversed(self._played), 4)]
        fading = [self._ringing[-1][1] * _DECAY] if self._ringing else []
        self._ringing.append((time, np.max([*recent, *fading], axis=0)))

    def heard(self, time: float, levels: Samples) -> None:
        self._heard.append((time, levels))

    def expected(self, time: float) -> Samples:
        """The most that the echo should add to each band."""
        assert self.gains is not None
        due = time - self.delay + _EARLY
        source = next((each for at, each in reversed(self._ringing) if at <= due), None)
        return self.gains * (0 if source is None else source)

    def measure(self) -> bool:
        """False if there is no echo to be found."""
        delay, likeness = self.find_in(self._heard, fewest=15)
        if likeness < _ALIKE:
            return False
        heard_times, heard = map(np.array, zip(*self._heard, strict=True))
        times, ringing = map(np.array, zip(*self._ringing, strict=True))
        source = ringing[(np.searchsorted(times, heard_times - delay + _EARLY) - 1).clip(0)]
        # Where the host was loudest, a player or the room's noise matters least.
        loud = source >= np.maximum(np.percentile(source, 70, axis=0), 0.03 * source.max(axis=0))
        ratios = np.where(loud, heard / (source + 1e-12), np.nan)
        self.delay, self.gains = delay, np.nanpercentile(ratios, 80, axis=0)
        return True

    def find_in(self, heard: Sequence[Levels], fewest: int) -> tuple[float, float]:
        """The delay at which `fewest` frames or more are most like those played, and how like."""
        if min(len(self._played), len(heard)) < fewest:
            return 0, 0
        heard_times, heard_changes = _changes(heard)
        played_times, played_changes = _changes(self._played)
        likeness = {}
        for delay in np.arange(0, LONGEST_DELAY, FRAME_SECONDS):
            sources = np.searchsorted(played_times, heard_times - delay - FRAME_SECONDS / 2)
            source = played_changes[sources.clip(max=len(played_changes) - 1)]
            if (during := source.any(axis=1)).sum() >= fewest:
                a, b = source[during], heard_changes[during]
                size = np.sqrt((a * a).sum() * (b * b).sum())
                likeness[float(delay)] = (a * b).sum() / (size + 1e-9)
        return max(likeness.items(), key=lambda found: found[1], default=(0, 0))


def _changes(history: Sequence[Levels]) -> tuple[Samples, Samples]:
    """How each band's level moves, which survives any volume, speaker and room."""
    times, power = map(np.array, zip(*history, strict=True))
    levels = np.log(power + 0.01 * power.mean(axis=0) + 1e-12)
    return times[2:], levels[2:] - levels[:-2]
