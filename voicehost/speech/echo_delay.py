"""Finds the host's own voice in what was heard, by sliding what was played along it."""

from collections.abc import Sequence

import numpy as np

from voicehost.speech.audio import FRAME, FRAME_SECONDS, Samples
from voicehost.speech.listener import TimedFrame

LONGEST_DELAY = 1.0
_BAND_EDGES = np.geomspace(8, 160, 13).astype(int)
"""Bins of a frame's spectrum, from 250 Hz to 5 kHz."""


def find_echo(
    played: Sequence[TimedFrame], heard: Sequence[TimedFrame], fewest: int
) -> tuple[float, float]:
    """The delay at which the two are most alike for `fewest` frames or more, and how alike."""
    if min(len(played), len(heard)) < fewest:
        return 0, 0
    heard_times, heard_changes = _changes(heard)
    played_times, played_changes = _changes(played)
    likeness = {}
    for delay in np.arange(0, LONGEST_DELAY, FRAME_SECONDS):
        sources = np.searchsorted(played_times, heard_times - delay - FRAME_SECONDS / 2)
        source = played_changes[sources.clip(max=len(played_changes) - 1)]
        if (during := source.any(axis=1)).sum() >= fewest:
            a, b = source[during], heard_changes[during]
            likeness[float(delay)] = (a * b).sum() / (np.sqrt((a * a).sum() * (b * b).sum()) + 1e-9)
    return max(likeness.items(), key=lambda found: found[1], default=(0, 0))


def _changes(history: Sequence[TimedFrame]) -> tuple[Samples, Samples]:
    """How each band's level moves, which survives any volume, speaker and room."""
    times, frames = zip(*history, strict=True)
    power = np.abs(np.fft.rfft(np.array(frames) * np.hanning(FRAME))) ** 2
    bands = np.add.reduceat(power, _BAND_EDGES, axis=1)[:, :-1]
    levels = np.log(bands + 0.01 * bands.mean(axis=0) + 1e-12)
    return np.array(times[2:]), levels[2:] - levels[:-2]
