"""The host instructs."""

import os
import pty
import subprocess
import termios

import pytest

from tests.masked import Hand, masked_run
from tests.virtual_room import VOICEHOST, Host
from tests.way2go.strokes import ALONG_A, OFF, OWN_CODE
from voicehost.games.way2go.codes import PLAIN

SPOKEN = dict(zip(PLAIN.words, (0.34, 0.34, 0.25, 0.34, 0.36), strict=True))


def named(events, name):
    return [event for event in events if event.event == name]


def test_a_program_plays_through_the_command(voicehost):
    typed = "\n".join(["ready", OFF, *ALONG_A, "next trail"])
    rows = voicehost("play way2go --players Ana --trail A --text --json", typed=typed).rows
    first, second = (row for row in rows if row["event"] == "trail")
    assert (first["points"][0], first["width"], "say" in first) == ([0.12, 0.86], 0.12, False)
    assert second["name"] == "B"
    called = [row["value"] for row in rows if row["event"] == "direction"]
    assert called == ["up", "stop", "up", "right", "down", "right", "up", "right", "down"]
    assert [(r["count"], r["at"]) for r in rows if r["event"] == "stray"] == [(1, [0.12, 0.86])]
    assert [(r["won"], r["winner"]) for r in rows if r["event"] == "game-over"] == [(True, "Ana")]
    assert sum(row["event"] == "ready" for row in rows) == len(typed.splitlines()) + 1


def test_the_pen_waits_for_ready(way2go):
    game = way2go()
    assert game.say(OFF).refusal == "illegal"
    assert game.say("are you ready for pizza", "/wait 100").events == ["ignored"]
    assert game.say("I'm ready").directions == ["up"]


def test_two_strays_lose_and_the_run_can_be_carried_on(way2go):
    game = way2go()
    assert game.say("ready", OFF).won is None
    assert game.say(OFF).won is False
    assert game.say("carry on", OFF).last("stray").count == 3
    ending = game.say(*ALONG_A)
    assert "finish" in ending.events
    assert not {"game-over", "best"} & set(ending.events)


def test_a_masked_player_chooses_what_comes_next(way2go):
    game = way2go(trail="easy")
    first = game.opening.last("trail")
    assert not game.say("ready", OFF, OFF, "again").all("trail")
    assert game.say("ready").directions
    other = game.say("next trail").last("trail")
    assert (other.grade, other.points != first.points) == ("easy", True)
    assert game.say("undo", "next trail").last("trail") == other
    harder = [game.say("harder").last("trail").grade for _ in range(3)]
    assert harder == ["medium", "hard", "expert"]
    assert "weaker hand" in game.say("harder").words
    assert game.say("trail B").last("trail").name == "B"


def test_the_trail_is_not_described_to_its_pathfinder_until_the_run_is_over(way2go):
    game = way2go()
    assert "up" not in game.say("describe the trail", "where am I").words
    assert "up, right, down" in game.say("ready", *ALONG_A, "describe the trail").words


def test_a_hidden_trail_is_not_sent_to_the_page_until_the_run_is_over(way2go):
    game = way2go()
    game.say("hide the trail", "ready")
    assert game.table.view()["trail"] is None
    game.say(*ALONG_A)
    assert game.table.view()["trail"]["width"] == 0.12


def test_in_code_it_says_the_code_word(way2go):
    game = way2go(code=OWN_CODE)
    assert "Pepper means left" in game.opening.words
    reply = game.say("ready")
    assert (reply.words, reply.directions) == ("Go! Castle.", ["up"])


def test_in_a_run_stop_is_no_pause_but_pause_is(way2go):
    game = way2go()
    assert game.say("ready", "stop").events[-1] == "ignored"
    assert game.say("/wait 3", "pause", "/wait 100", OFF).refusal == "paused"
    assert game.say("ready").directions == ["up"]
    assert "3 seconds gone" in game.say("time").words
    assert game.say("again", "which way?").words == "Up. Up."


def test_a_pen_that_never_moves_is_reminded_helped_and_then_waited_for(way2go):
    game = way2go()
    idle = game.say("ready", "/wait 100000")
    assert idle.directions == ["up"] * 4
    assert "arrow keys" in idle.words
    assert idle.events[-1] == "paused"
    assert game.say("yes", "/wait 20").events[:2] == ["resumed", "direction"]
    assert not game.table.view()["paused"]


@pytest.mark.parametrize(
    ("strokes", "fault"),
    [
        (["/pen .12 .3"], "You overshot the first turn."),
        (["/pen .12 .6", "/pen .3 .44"], "on the first stretch"),
        (["/pen .12 .44", "/pen 0 .44"], "You went left at the first turn, where it goes right."),
        (
            ["/pen .12 .44", "/pen .2 .41", "/pen .3 .37"],
            "drifted over the top edge after the first",
        ),
    ],
)
def test_after_a_run_it_says_where_it_went_wrong(way2go, strokes, fault):
    assert fault in way2go().say("ready", *strokes, "I give up").words


@pytest.mark.parametrize("hand", [Hand(forgetful=True), Hand(word_seconds=SPOKEN)])
@pytest.mark.parametrize("trail", ["easy", "D"])
def test_a_simulated_pathfinder_is_talked_to_the_finish(trail, hand):
    events = masked_run(hand, seed=3, trail=trail)
    assert named(events, "game-over")[0].won


def test_the_faster_the_pen_the_earlier_the_turn_is_called():
    def distance_to_the_turn(speed):
        events = masked_run(Hand(speed=(speed, speed), drift=0), seed=0, trail="A")
        called = events.index(named(events, "direction")[1])
        return named(events[:called], "pen")[-1].at[1] - 0.44

    assert distance_to_the_turn(0.05) == pytest.approx(0.02, abs=0.006)
    assert distance_to_the_turn(0.12) == pytest.approx(0.048, abs=0.01)


def test_a_fast_pen_is_stopped_at_corners_and_slowed_after_a_stray():
    quick = masked_run(Hand(speed=(0.17, 0.17), drift=0), seed=0, trail="A")
    assert [call.value for call in named(quick, "direction")[:3]] == ["up", "stop", "right"]
    wild = masked_run(Hand(speed=(0.5, 0.5), word_seconds=SPOKEN), seed=0, trail="A")
    assert named(wild, "pace")[0].pace <= -5
    assert named(wild, "game-over")[0].won


def test_it_learns_how_slowly_this_player_reacts():
    events = masked_run(Hand(reaction=(0.8, 0.8), drift=0), seed=0, trail="B")
    measured = [call.reaction for call in named(events, "direction") if call.reaction]
    assert measured[-1] == pytest.approx(0.8, abs=0.06)
    assert not named(events, "stray")


def test_the_terminals_arrow_keys_are_a_pen_and_typing_still_works():
    keyboard, terminal = pty.openpty()
    before = termios.tcgetattr(terminal)
    command = [VOICEHOST, "play", "way2go", "--players=Ana", "--trail=A", "--text", "--json"]
    with subprocess.Popen(command, stdin=terminal, stdout=subprocess.PIPE) as process:
        host = Host(process)
        host.wait_for("turn")
        os.write(keyboard, "readé\x7fy\n".encode())
        assert host.wait_for("direction")["value"] == "up"
        os.write(keyboard, b"\x1b[A")
        assert host.wait_for("pen")["at"] == [0.12, 0.85]
        os.write(keyboard, b"qu\x1bOCit\n")
        assert host.wait_for("pen")["at"] == [0.13, 0.85]
        host.wait_for("quit")
    assert termios.tcgetattr(terminal) == before
