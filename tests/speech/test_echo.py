import numpy as np
import pytest
import soundfile

from voicehost.speech.audio import FRAME, FRAME_SECONDS, RATE, silence
from voicehost.speech.echo import EchoGuard


def after_the_host_speaks(recordings, delay, gain):
    """The guard, the time at which the host stopped, and that at which it listened again."""
    lines = [soundfile.read(recordings / f"{n}.flac")[0] for n in ("pizza", "names", "score")]
    speech = np.concatenate(lines)[: -RATE // 5]
    played = np.concatenate([speech, silence(2)])
    random = np.random.default_rng(1)
    room = random.normal(0, 0.03, RATE // 4) * np.exp(-np.arange(RATE // 4) / (0.05 * RATE))
    room[0] = 1
    heard = gain * np.convolve(np.concatenate([silence(delay), played]), room)[: len(played)]
    heard += random.normal(0, 0.002, len(heard))
    guard, stopped = EchoGuard(), len(speech) / RATE
    for start in range(0, len(played) - FRAME, FRAME):
        time = start / RATE + FRAME_SECONDS
        guard.played(time, played[start : start + FRAME])
        if guard.admits(time, heard[start : start + FRAME], host_is_speaking=time < stopped):
            return guard, stopped, time
    raise AssertionError("the host never listened again")


@pytest.mark.parametrize("gain", [1, 0.05])
@pytest.mark.parametrize("delay", [0.05, 0.33, 0.6, 0.9])
def test_the_host_listens_again_just_after_its_echo(recordings, delay, gain):
    _, stopped, listening = after_the_host_speaks(recordings, delay, gain)
    assert stopped + delay < listening < stopped + delay + 0.3


def test_with_headphones_it_listens_at_once(recordings):
    _, stopped, listening = after_the_host_speaks(recordings, delay=0.6, gain=0)
    assert listening < stopped + 0.25


def test_its_own_last_words_are_dropped_but_not_a_player_who_says_one(recordings):
    guard, _, now = after_the_host_speaks(recordings, delay=0, gain=0)
    assert guard.is_echo("have a guess", now, "Pass, or have a guess.")
    assert not guard.is_echo("have a guess", now + 2, "Pass, or have a guess.")
    assert not guard.is_echo("No guess.", now, "Any guess?")
    assert not guard.is_echo("Next.", now, "When you are ready, say next.")
