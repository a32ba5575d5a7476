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
        "en_US-john-medium",
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
    "kristin": models.piper_voice(
        "en_US-kristin-medium",
        "5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4",
        "5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c",
    ),
}
MORE_PIPER = {
    "norman": models.piper_voice(
        "en_US-norman-medium",
        "b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71",
        "6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d",
    ),
    "cori": models.piper_voice(
        "en_GB-cori-high",
        "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
        "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
    ),
}
"""For the benchmarks alone."""


def speak(voice: str, text: str) -> Samples:
    """At 16 kHz, with no silence at either end. A voice that is not Piper's is espeak-ng's."""
    if voice in PIPER | MORE_PIPER:
        sound = _piper(voice).render(text)
    else:
        command = ["espeak-ng", "-v", voice, "-s", "150", "--stdout", text]
        wave = subprocess.run(command, capture_output=True, check=True).stdout
        sound = Sound(*soundfile.read(io.BytesIO(wave), dtype="float32"))
    level = 0.5 / np.abs(sound.samples).max()
    return Sound(sound.samples * level, sound.rate).trimmed().at(RATE)


@cache
def _piper(voice: str) -> PiperVoice:
    (model := (PIPER | MORE_PIPER)[voice]).get()
    # Without its noise, Piper says a line the same way every time.
    return PiperVoice(model, noise_scale=0, noise_w_scale=0, length_scale=1.1)
