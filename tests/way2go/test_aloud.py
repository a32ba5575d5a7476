"""The installed command, with synthetic players on the virtual sound card."""

import sys
import time

import numpy as np
import pytest
import soundfile

from audio_fixtures.voices import speak
from tests.virtual_room import RATE
from tests.way2go.strokes import SHORT_TRAIL
from voicehost.games.way2go.codes import PLAIN, code_called
from voicehost.language.text import words
from voicehost.speech.audio import Sound


@pytest.fixture
def saying(room):
    """Renders the words now, so that saying them later takes no longer than they do."""

    def prepare(text):
        path = room.folder / f"{'-'.join(words(text))}.wav"
        soundfile.write(path, np.pad(speak("ljspeech", text), RATE // 10), RATE)
        return lambda: room.speak(path)

    return prepare


def start(host, say_ready=None):
    """Typed, "ready" cuts the briefing short."""
    if say_ready:
        host.wait_for("listening")
        time.sleep(0.3)
        say_ready()
    else:
        host.type("ready")
    host.wait_for("go")
    host.wait_for("listening")
    time.sleep(0.3)  # a player lets the sound in the room finish


@pytest.mark.parametrize("code", [None, "animals"])
def test_speech_steers_the_hosts_pen_to_the_finish(room, saying, code):
    language = code_called(code) if code else PLAIN
    up, stop, right = (saying(f"{language.word(way)}.") for way in ("up", "stop", "right"))
    flags = ["--players=Ana", "--role=pathfinder", f"--trail={SHORT_TRAIL}"]
    host = room.host("play", "way2go", *flags, *([f"--code={code}"] if code else []))
    start(host, None if code else saying("Ready."))
    up()
    while host.wait_for("pen")["at"][1] > 0.6:
        pass
    stop()
    assert host.wait_for("direction")["value"] == "stop"
    right()
    assert host.wait_for("game-over")["won"]
    assert [e["value"] for e in host.events if e["event"] == "direction"] == ["up", "stop", "right"]
    assert not [e for e in host.events if e["event"] == "stray"]


def test_a_link_passes_each_word_on_and_does_not_answer_its_own_echo(room, saying, whisper):
    room.echo(50)
    code, said = (
        code_called("animals"),
        {way: saying(f"{way}.") for way in ("left", "down", "stop")},
    )
    flags = ["--players=Ana,Ben", "--role=link", "--board=paper", "--code=animals", "--no-page"]
    host, finished = room.host("play", "way2go", *flags), saying("Finished!")
    start(host)
    with room.recording() as speaker:
        for direction, say in said.items():
            say()
            assert host.wait_for("direction")["value"] == direction
            host.wait_for("listening")
            time.sleep(0.5)  # a word that runs on from the host's echo can be missed
    finished()
    assert host.wait_for("direction", "game-over")["won"]
    passed_on = words(whisper.decode_full_window(speaker[0]).text)
    assert passed_on == [code.word(direction) for direction in said]


def test_a_direction_cuts_off_what_the_host_was_saying(room):
    script = (
        "import time\n"
        "from voicehost.speech.mouth import Mouth\n"
        "from voicehost.speech.sound_card import Speaker\n"
        "from voicehost.speech.voice import open_voice\n"
        "mouth = Mouth(open_voice('system'), Speaker(), print)\n"
        "mouth.say('This goes on and on. ' * 40)\n"
        "time.sleep(1)\n"
        "mouth.say('Stop.', cutting_in=True)\n"
        "mouth.finish(); time.sleep(0.3); mouth.close()\n"
    )
    with room.recording() as speaker:
        played = room.run(sys.executable, "-c", script).stdout
    speech = Sound(speaker[0], RATE).trimmed().samples
    assert played.startswith("Played(lost=('This goes on and on.',")
    assert played.endswith("Played(lost=())\n")
    assert len(speech) < 10 * RATE, "a minute of talk was not cut short"
