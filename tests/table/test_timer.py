"""The real loop and table, in a room where the test sets the clock."""

import math

from voicehost.cli.evening import Plan, new_table
from voicehost.games import GAMES
from voicehost.table.inputs import Closed, Played, SpeechBegan, SpeechDropped, Trouble, Utterance
from voicehost.table.loop import Loop


class Timeline:
    noticing, call_seconds = 0, ()

    def __init__(self, inputs):
        self.time, self.inputs = 0, list(inputs)

    def now(self):
        return self.time

    def next(self, deadline):
        if (math.inf if deadline is None else deadline) < self.inputs[0][0]:
            self.time = max(self.time, deadline)
            return None
        self.time, happened = self.inputs.pop(0)
        return happened

    def expect(self, expectation):
        pass

    def say(self, words, cutting_in):
        return True


def times_of(event, *inputs):
    room, times = Timeline([*inputs, (100, Closed())]), []

    def show(lines):
        times.extend(room.time for line in lines if line.event.event == event)

    plan = Plan(seed=1, options={"card": "rabbit"})
    Loop(room, show).run(new_table(GAMES["never-guess"].boxed(None), ("Ana", "Ben"), plan))
    return times


def test_the_timer_starts_when_the_host_has_finished_speaking():
    assert times_of("stumped", (14, Played())) == [24]


def test_it_holds_while_the_player_is_asking():
    asking = (0, Played()), (9.9, SpeechBegan(9.9)), (13, Utterance("can you fly", began=9.9))
    assert times_of("stumped", *asking) == []
    assert times_of("answer", *asking) == [13]


def test_noise_and_table_talk_neither_restart_it_nor_hold_it_for_ever():
    talk = (2, SpeechBegan(2)), (4, Utterance("pass the crisps", began=2))
    assert times_of("stumped", (0, Played()), *talk) == [10]
    assert times_of("stumped", (0, Played()), (9, SpeechBegan(9)), (11, SpeechDropped())) == [11]


def test_it_waits_for_the_last_of_several_replies():
    score = (1, Utterance("score", typed=True))
    assert times_of("stumped", score, (3, Played()), (20, Played())) == [30]


def test_speech_begun_before_the_last_reply_is_not_a_move_in_the_new_phase():
    typed, late = Utterance("can you fly", typed=True), Utterance("can you hop", began=1)
    assert times_of("answer", (0, Played()), (1, SpeechBegan(1)), (2, typed), (3, late)) == [2]


def test_losing_the_microphone_stops_the_clock():
    lost = (0, Played()), (5, Trouble("Gone.", pauses=True)), (6, Played())
    assert times_of("paused", *lost) == [5]
    assert times_of("stumped", *lost) == []
