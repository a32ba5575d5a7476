"""Puts a voice in a living room, with a café's noise around it."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from scipy.signal import fftconvolve

from audio_fixtures.voices import speak
from voicehost.speech.audio import RATE, Samples, Sound, silence

BEFORE, AFTER = 1.5, 2.0
"""Seconds of the room alone, around each utterance."""
_NOISE_DECIBELS = -10


def said(voice: str, text: str, stretch: float = 1) -> Samples:
    return soxr.resample(speak(voice, text), RATE, RATE * stretch)


def recorded(path: Path) -> Samples:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return Sound(samples.mean(axis=1), rate).at(RATE)


def clean(speech: Samples) -> Samples:
    return np.concatenate([silence(BEFORE), speech, silence(AFTER)])


class LivingRoom:
    def __init__(self, folder: Path) -> None:
        impulse = recorded(folder / "living-room-impulse.flac")
        self._impulse = impulse[max(np.abs(impulse).argmax() - 16, 0) :]
        self._cafe = recorded(folder / "cafe.flac")
        self._random = np.random.default_rng(1)

    def echoing(self, samples: Samples) -> Samples:
        """As loud as it was."""
        wet = fftconvolve(samples, self._impulse)[: len(samples)]
        return (wet * samples.std() / wet.std()).astype(np.float32)

    def noise(self, length: int, level: float) -> Samples:
        looped = np.resize(np.roll(self._cafe, self._random.integers(len(self._cafe))), length)
        return looped * level / looped.std()

    def noisy(self, speech: Samples) -> Samples:
        stream = self.echoing(clean(speech))
        return stream + self.noise(len(stream), speech.std() * 10 ** (_NOISE_DECIBELS / 20))
