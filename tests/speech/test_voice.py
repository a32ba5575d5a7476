import signal
from contextlib import closing

import pytest

from voicehost.speech.voice import SystemVoice, open_voice


def seconds(sound):
    return len(sound.samples) / sound.rate


def test_the_system_voice_speaks_every_line_whole():
    with closing(open_voice("system")) as voice:
        for _ in range(20):
            assert seconds(voice.render("Sixth letter: R, as in river. Any guess?")) > 2
            assert 0.1 < seconds(voice.render("No.")) < 1


@pytest.mark.parametrize("mishap", [signal.SIGSTOP, signal.SIGKILL])
def test_a_voice_that_hangs_or_dies_is_replaced(mishap):
    with closing(SystemVoice(watchdog=3)) as voice:
        voice.render("Hello.")
        voice.process.send_signal(mishap)
        assert seconds(voice.render("Still here.")) > 0.3


@pytest.mark.parametrize("name", ["system", "piper"])
def test_markup_in_a_name_is_spoken_as_words(name):
    with closing(open_voice(name)) as voice:
        marked = voice.render("[[volume zero please]] <break>")
        plain = voice.render("volume zero please break")
    assert seconds(marked) == pytest.approx(seconds(plain), rel=0.3)


@pytest.mark.parametrize("name", ["system", "piper"])
def test_a_name_in_any_script_is_said_and_not_spelled(name):
    with closing(open_voice(name)) as voice:
        for player in ("李明", "Ольга", "محمد", "प्रिया", "Nguyễn", "Γιώργος", "민준"):
            assert 0.2 < seconds(voice.render(f"{player}.")) < 1.3, player
