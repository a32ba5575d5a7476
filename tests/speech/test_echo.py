from pathlib import Path

import numpy as np
import pytest
import soundfile

from voicehost.speech.audio import FRAME, FRAME_SECONDS, RATE, silence
from voicehost.speech.echo import EchoGuard
from voicehost.speech.listener import Listener
from voicehost.table.inputs import SpeechBegan, Utterance

SAID = "Is there any more pizza? We are Anna and Ben. What's the score? Are you a bird?"


def clip(name):
    path = Path(__file__).parents[2] / "audio_fixtures" / f"{name}.flac"
    return soundfile.read(path, dtype="float32")[0][RATE // 5 : -RATE // 5]


HOST = np.concatenate([clip(name) for name in ("pizza", "names", "score", "bird")])
STOPS = len(HOST) / RATE


def echo_of(played, delay, gain=1.0):
    random = np.random.default_rng(1)
    room = random.normal(0, 0.02, RATE // 4) * np.exp(-np.arange(RATE // 4) / (0.05 * RATE))
    room[0] = 1
    heard = gain * np.convolve(np.concatenate([silence(delay), played]), room)[: len(played)]
    return (heard + random.normal(0, 0.001, len(heard))).astype(np.float32)


def with_a_player(heard, name, at):
    heard[round(at * RATE) :][: len(clip(name))] += clip(name)
    return heard


@pytest.fixture
def listen(table, whisper):
    """The guard, the times at which speech was noticed, and the utterances that got past."""

    def run(played, heard):
        guard, listener = EchoGuard(), Listener(whisper)
        expectation = table("never-guess", card="rabbit").table.expectation()
        noticed, texts = [], []
        for start in range(0, len(played) - FRAME, FRAME):
            time = start / RATE + FRAME_SECONDS
            guard.played(time, played[start : start + FRAME])
            frame = guard.clean(time, heard[start : start + FRAME])
            for got in listener.feed([(time, frame)], expectation):
                if isinstance(got, SpeechBegan):
                    noticed.append(time)
                elif isinstance(got, Utterance) and not guard.is_echo(got.text, got.began, SAID):
                    texts.append(got.text)
        return guard, noticed, texts

    return run


PLAYED = np.concatenate([HOST, silence(3.5)])


@pytest.mark.parametrize("gain", [1, 0.05])
@pytest.mark.parametrize("delay", [0.05, 0.33, 0.6, 0.9])
def test_the_host_never_hears_itself_but_hears_who_says_its_last_words(listen, delay, gain):
    heard = with_a_player(echo_of(PLAYED, delay, gain), "bird", at=STOPS + delay + 0.5)
    assert listen(PLAYED, heard)[2] == ["Are you a bird?"]


@pytest.mark.parametrize(("delay", "gain"), [(0.05, 0.5), (0.3, 0.5), (0.3, 0)])
def test_a_player_is_noticed_at_once_over_the_host(listen, delay, gain):
    at, played = STOPS - 0.9, PLAYED.copy()
    played[round((at + 0.2) * RATE) :] *= 0.12  # the host lowers its voice
    _, noticed, texts = listen(played, with_a_player(echo_of(played, delay, gain), "fur", at))
    assert at < noticed[0] < at + 0.2
    assert texts == ["Do you have fur?"]


def test_an_echo_that_cannot_be_cancelled_makes_the_host_take_turns(listen):
    """Its delay keeps jumping, as on a failing wireless link."""
    played = np.concatenate([HOST, HOST, silence(2)])
    turns = np.arange(len(played)) // (3 * RATE // 4) % 3
    guard, _, texts = listen(
        played, np.choose(turns, [echo_of(played, d) for d in (0.6, 0.1, 0.35)])
    )
    assert texts == []
    assert guard.takes_turns


def test_an_echo_that_begins_in_the_middle_of_a_game_is_no_move(listen):
    """As when a Bluetooth speaker takes over from headphones."""
    played = np.concatenate([HOST, silence(2), HOST, silence(2)])
    switch = len(HOST) + RATE
    heard = np.concatenate([echo_of(played, 0.05, 0)[:switch], echo_of(played, 0.8)[switch:]])
    guard, noticed, texts = listen(played, heard)
    assert noticed, "nothing leaked, so this shows nothing"
    assert texts == []
    assert guard.delay == pytest.approx(0.8, abs=0.07)


def test_its_own_last_words_are_dropped_but_not_a_player_who_says_one(listen):
    guard, _, _ = listen(PLAYED, echo_of(PLAYED, 0, gain=0))
    now = STOPS + 0.2
    assert not guard.is_echo("have a guess", now + 2, "Pass, or have a guess.")
    assert not guard.is_echo("No guess.", now, "Any guess?")
    assert not guard.is_echo("Next.", now, "When you are ready, say next.")
    assert not guard.takes_turns
    assert guard.is_echo("have a guess", now, "Pass, or have a guess.")
    assert guard.takes_turns
