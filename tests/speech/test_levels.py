"""What a microphone's sound says about it, and how its channels and its name are read."""

import numpy as np
import pytest

from voicehost.speech.audio import FRAME, RATE, Framer, read_frames, silence
from voicehost.speech.device_names import aloud, same_device
from voicehost.speech.levels import CLIPPING, TOO_QUIET, Loudness, Muting


@pytest.fixture(scope="module")
def lines(recordings):
    names = ("bird", "fur", "denver", "rabbit", "names", "pizza")
    return [np.concatenate(list(read_frames(recordings / f"{name}.flac"))) for name in names]


def hiss(seconds, level=0.002):
    return np.random.default_rng(1).normal(0, level, round(seconds * RATE)).astype(np.float32)


def times_muted(*sounds):
    samples, muting = np.concatenate(sounds), Muting()
    states = [0]
    for frame in samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME):
        muting.take(frame)
        states.append(int(muting.is_muted))
    return np.count_nonzero(np.diff(states) == 1)


def complaints(stretches):
    return list(filter(None, map(Loudness().complaint, stretches)))


def test_silence_after_a_noise_floor_is_muting(lines):
    assert times_muted(hiss(4), lines[0] + hiss(len(lines[0]) / RATE), silence(3)) == 1
    assert times_muted(hiss(4), silence(3), hiss(4), silence(3)) == 2


def test_a_muted_converter_may_flicker_about_an_offset():
    assert times_muted(hiss(4), 0.01 + np.sign(hiss(3)) / 32768) == 1


def test_a_quiet_room_a_dropout_and_a_noise_gate_are_not_muting(lines):
    assert times_muted(hiss(4), hiss(10, level=0.0001)) == 0
    assert times_muted(hiss(4), silence(1), hiss(4)) == 0
    gated = [part for line in lines for part in (line, hiss(1), silence(5))]
    assert times_muted(silence(30), *gated) == 0


def test_a_gate_that_was_taken_for_muting_is_not_taken_so_again(lines):
    assert times_muted(hiss(4), silence(3), lines[0], silence(5), lines[1], silence(5)) == 1


def test_clipping_and_faintness_are_each_named_once(lines):
    assert complaints(np.clip(line * 10, -1, 1) for line in lines) == [CLIPPING]
    assert complaints(line / 100 for line in lines) == [TOO_QUIET]


def test_ordinary_speech_a_shout_bangs_and_asides_draw_no_complaint(lines):
    assert complaints(line / np.abs(line).max() for line in lines) == []
    assert complaints(line / 10 for line in lines) == []
    assert complaints([lines[0], np.clip(lines[1] * 10, -1, 1), *lines[2:]]) == []
    bang = np.clip(hiss(0.1, level=3), -1, 1)
    assert complaints(np.concatenate([bang, line]) for line in lines) == []
    assert complaints([lines[0], *(line / 100 for line in lines)]) == []


@pytest.mark.parametrize("gains", [[1], [1, 1], [1, -1], [0, 1], [0, 0, -1, 0, 0, 1, 0, 0]])
def test_a_voice_keeps_its_level_among_hissing_channels(lines, gains):
    voice, framer = lines[0], Framer(RATE)
    noise = np.random.default_rng(1).normal(0, 0.001, (len(voice), len(gains)))
    blocks = np.array_split((np.outer(voice, gains) + noise).astype(np.float32), 100)
    mixed = np.concatenate([frame for block in blocks for frame in framer.frames(block)])
    assert mixed.std() == pytest.approx(voice.std(), rel=0.15)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Yeti: USB Audio (hw:1,0)", "Yeti: USB Audio (hw:2,0)"),
        ("Microphone (Yeti)", "Microphone (2- Yeti)"),
    ],
)
def test_a_device_is_known_again_in_another_socket(before, after):
    assert same_device(before, ["Webcam: USB Audio (hw:1,0)", after]) == after
    assert same_device(before, ["Webcam: USB Audio (hw:1,0)"]) is None
    assert aloud(before) == aloud(after)
