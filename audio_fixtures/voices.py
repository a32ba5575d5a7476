"""Synthetic players, for the fixtures and the benchmarks. Needs the piper extra and espeak-ng."""

import io
import subprocess
from functools import cache

import numpy as np
import soundfile

from voicehost.speech import models
from voicehost.speech.audio import RATE, Samples, Sound
from voicehost.speech.voice import PiperVoice

PIPER = {
    "ljspeech": models.PIPER,
    "john": models.piper_voice(
        "john",
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
    "kristin": models.piper_voice(
        "kristin",
        "5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4",
        "5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c",
    ),
}


def speak(voice: str, text: str) -> Samples:
    """At 16 kHz, with no silence at either end. A voice that is not Piper's is espeak-ng's."""
    if voice in PIPER:
        sound = _piper(voice).render(text)
    else:
        command = ["espeak-ng", "-v", voice, "-s", "150", "--stdout", text]
        wave = subprocess.run(command, capture_output=True, check=True).stdout
        sound = Sound(*soundfile.read(io.BytesIO(wave), dtype="float32"))
    level = 0.5 / np.abs(sound.samples).max()
    return Sound(sound.samples * level, sound.rate).trimmed().at(RATE)


@cache
def _piper(voice: str) -> PiperVoice:
    PIPER[voice].get()
    # Without its noise, Piper says a line the same way every time.
    return PiperVoice(PIPER[voice], noise_scale=0, noise_w_scale=0, length_scale=1.1)
