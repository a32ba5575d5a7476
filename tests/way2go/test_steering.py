"""The host is the pathfinder, or a link."""

import numpy as np
import pytest
import soundfile

from audio_fixtures.voices import speak
from tests.way2go.strokes import OWN_CODE, SHORT_TRAIL
from voicehost.speech.audio import RATE, silence


def pen(game):
    return pytest.approx(game.table.view()["pen"], abs=0.003)


def test_a_direction_holds_until_the_next(way2go):
    game = way2go(role="pathfinder", trail=SHORT_TRAIL)
    assert game.say("ready", "/wait 5", "up", "/wait 2", "stop", "/wait 60").words == "Go!"
    assert pen(game) == (0.2, 0.7)
    assert game.say("go up", "/wait 3", "and right", "/wait 60").last(
        "game-over"
    ).seconds == pytest.approx(73, abs=0.1)


def test_several_words_act_one_by_one(way2go):
    reply = way2go(role="pathfinder").say("ready", "Left, left, stop!")
    assert reply.directions == ["left", "left", "stop"]


@pytest.mark.parametrize("talk", ["that's right", "all right", "hurry up", "who left it", "no"])
def test_talk_is_no_direction(way2go, talk):
    assert not way2go(role="pathfinder").say("ready", talk).directions


def test_a_recognisers_slips_are_forgiven(way2go):
    assert way2go(role="pathfinder").say("ready", "write", "lift stop").directions == [
        "right",
        "stop",
    ]
    coded = way2go(role="pathfinder", code=OWN_CODE)
    assert coded.say("ready", "peppers", "win dough", "left", "castles").directions == [
        "left",
        "right",
        "up",
    ]


def test_faster_and_slower_set_the_pace(way2go):
    game = way2go(role="pathfinder")
    game.say("ready", "faster", "up", "/wait 2", "slow down", "slower", "/wait 2.6", "stop")
    assert pen(game) == (0.12, 0.86 - 0.13 - 0.1)


def test_after_a_stray_it_waits_on_the_trail(way2go):
    game = way2go(role="pathfinder")
    reply = game.say("ready", "up", "/wait 1000")
    assert [stray.at for stray in reply.all("stray")] == [(0.12, 0.44)]
    assert reply.words.endswith("Which way?")
    assert "goes right for 5 seconds, and turns down" in game.say("where's the pen").words


def test_its_weaker_hand_wobbles(way2go):
    game = way2go(role="pathfinder", level=2)
    game.say("ready", "up", "/wait 6")
    assert 0.002 < abs(game.table.view()["pen"][0] - 0.12) < 0.05


def recorded(path, *lines):
    """Each is a time in seconds, and the words that begin then, with no pause between them."""
    samples = silence(lines[-1][0] + 4)
    for time, said in lines:
        sound = np.concatenate([speak("ljspeech", f"{word}.") for word in said.split()])
        samples[round(time * RATE) :][: len(sound)] += sound
    soundfile.write(path, samples, RATE)
    return path


def test_a_stop_counts_from_when_it_was_said(voicehost, tmp_path):
    # The edge is reached at 4.2 s, after "stop" has begun and before it can be recognised.
    path = recorded(tmp_path / "stop.wav", (0.5, "Ready"), (3, "Left"), (4.05, "Stop"))
    rows = voicehost(
        "play way2go --players Ana --role pathfinder --trail A --json --audio", path
    ).rows
    assert [row["value"] for row in rows if row["event"] == "direction"] == ["left", "stop"]
    assert not [row for row in rows if row["event"] == "stray"]
    assert [r["at"] for r in rows if r["event"] == "pen"][-1][0] == pytest.approx(0.0675, abs=0.006)


def test_words_run_together_act_before_the_speaker_has_finished(voicehost, tmp_path):
    path = recorded(tmp_path / "run.wav", (0.5, "Ready"), (3, "Left Left Stop"))
    command = "play way2go --players Ana --role pathfinder --json --trail"
    rows = voicehost(command, SHORT_TRAIL, "--audio", path).rows
    called = [row for row in rows if row["event"] == "direction"]
    assert [row["value"] for row in called] == ["left", "left", "stop"]
    assert sum(row["event"] == "heard" for row in rows) > 2
    apart = 2 * len(speak("ljspeech", "Left.")) / RATE
    assert called[2]["time"] - called[0]["time"] == pytest.approx(apart, abs=0.15)


def test_hear_takes_directions_and_not_other_words(voicehost, tmp_path):
    said = ["Left", "Right", "Up", "Down", "Stop", "Wait", "Ouch", "Sorry", "Pizza", "Yes"]
    files = [recorded(tmp_path / f"{word}.wav", (0.3, word)) for word in said]
    rows = voicehost("hear --game way2go --json", *files).rows
    heard = [row["value"] if row["intent"] == "direction" else None for row in rows]
    assert heard == ["left", "right", "up", "down", "stop", *[None] * 5]


@pytest.mark.parametrize(
    ("level", "given", "passed_on", "not_for_it"),
    [(2, "left", "Pepper.", "window"), (3, "pepper", "Left.", "right")],
)
def test_a_link_translates_one_way(way2go, level, given, passed_on, not_for_it):
    game = way2go("Ana,Ben", role="link", board="paper", level=level, code=OWN_CODE)
    game.say("ready")
    reply = game.say(given)
    assert (reply.words, reply.directions) == (passed_on, ["left"])
    assert game.say(not_for_it).events == ["ignored"]
    assert game.say("gone off the trail", "finished").won
