"""Words that take time to say and to recognise, on the real loop with the test's clock."""

import pytest

from tests.timeline import events_on
from tests.way2go.strokes import SHORT_TRAIL
from voicehost.table.inputs import Played, SpeechBegan, Utterance


def spoken(text, began, heard, *onsets):
    utterance = Utterance(text, began, onsets=onsets or (began,) * len(text.split()))
    return (began, SpeechBegan(began)), (heard, utterance)


def typed(text, time):
    return ((time, Utterance(text, typed=True)),)


def play(name, *said, players="Ana", **options):
    inputs = [*typed("ready", 0), *(part for parts in said for part in parts)]
    happened = events_on("way2go", players, inputs, speech_takes_time=False, **options)
    return [event for _, event in happened if event.event == name]


def steering(name, *said, **options):
    return play(name, *said, role="pathfinder", trail=SHORT_TRAIL, **options)


@pytest.mark.parametrize("began", [49.6, 59.6])
def test_finished_counts_if_it_began_before_a_warning_or_the_limit(began):
    (over,) = play("game-over", spoken("finished", began, began + 1), players="Ana,Ben", limit=60)
    assert (over.won, over.seconds) == (True, began)


def test_a_pause_stops_the_hosts_pen_from_when_it_was_asked_for():
    said = typed("up", 1), spoken("pause", 6, 9), typed("carry on", 20)
    assert steering("pen", *said)[-1].at == pytest.approx((0.2, 0.55))


def test_talk_does_not_change_when_the_pen_arrived():
    said = typed("up", 0), typed("right", 5), spoken("what a lovely day", 6, 19)
    assert steering("game-over", *said)[0].seconds == pytest.approx(8, abs=0.01)
    assert steering("game-over", *said, limit=7)[0].reason == "time"


def test_words_after_the_finish_come_too_late():
    said = typed("up", 0), spoken("right right right stop", 5, 11, 5, 9, 9.5, 10)
    assert len(steering("finish", *said)) == 1


@pytest.mark.parametrize(("board", "seconds"), [("screen", 10), ("paper", 14)])
def test_on_screen_the_clock_waits_while_the_host_talks(board, seconds):
    said = [(1, Played()), *typed("ready", 2), (2, Played()), *typed("rules", 5), (9, Played())]
    happened = events_on("way2go", "Ana,Ben", [*said, *typed("I give up", 16)], board=board)
    assert [event.seconds for _, event in happened if event.event == "game-over"] == [seconds]
