import sys

import numpy as np
import pytest
import soundfile

from voicehost.rooms.recording import RecordingRoom
from voicehost.speech.audio import FRAME, RATE, silence
from voicehost.table.inputs import Patience

PLAY = "play never-guess --players Ana,Ben --card rabbit --json --audio"


@pytest.fixture
def clip(recordings):
    return lambda name: soundfile.read(recordings / f"{name}.flac", dtype="float32")[0]


@pytest.fixture
def utterances(table, whisper):
    """Each utterance in the samples, with the time at which the listener gave it up."""

    def listen(*parts):
        samples = np.concatenate(parts)
        room = RecordingRoom(samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME), whisper)
        expectation = table("never-guess", card="rabbit").table.expectation()
        return [(text, room.now()) for text in room.utterances(expectation)]

    return listen


def test_a_complete_move_is_taken_sooner_than_other_words(utterances, clip):
    def wait_after(name):
        ((_, taken),) = utterances(clip(name), silence(3))
        return taken - (len(clip(name)) / RATE - 0.2)

    assert wait_after("fur") < Patience.UNSURE.value <= wait_after("pizza") + 0.1


def test_a_question_that_trails_off_is_heard_out(utterances, clip):
    ((text, _),) = utterances(clip("hesitation"))
    assert text.startswith("Is it bigger than a ho")


def test_silence_noise_and_hum_make_no_words(utterances):
    noise = np.random.default_rng(1).normal(0, 0.05, 10 * RATE)
    hum = 0.2 * np.sin(np.arange(5 * RATE) * 2 * np.pi * 100 / RATE)
    assert utterances(silence(5), noise.astype(np.float32), hum.astype(np.float32)) == []


def test_a_microphone_muted_mid_sentence_freezes_nothing(utterances, clip):
    cut_short = clip("pizza")[: round(0.8 * RATE)]
    assert utterances(cut_short, silence(3), clip("fur"))[-1][0] == "Do you have fur?"


def test_timers_follow_the_recording_and_hold_for_a_question(voicehost, clip, tmp_path):
    def events(seconds):
        soundfile.write(tmp_path / "a.wav", np.concatenate([silence(seconds), clip("fur")]), RATE)
        rows = voicehost(PLAY, tmp_path / "a.wav").rows
        return [(r["event"], r["player"]) for r in rows if r["event"] in ("stumped", "answer")]

    assert events(9.6) == [("answer", "Ana")]
    assert events(10.5) == [("stumped", "Ana"), ("answer", "Ben")]


def test_play_opens_no_connection(voicehost, recordings):
    forbid_sockets = (
        "import os, sys;"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and os._exit(9));"
        "from voicehost.cli.main import main; main()"
    )
    played = voicehost(
        PLAY, recordings / "fur.flac", launcher=(sys.executable, "-c", forbid_sockets)
    )
    assert played.returncode == 0
    assert "answer" in [row["event"] for row in played.rows]
