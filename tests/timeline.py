"""The real loop and table, in a room where the test sets the clock."""

import math

from voicehost.cli.evening import Plan, new_table
from voicehost.games import GAMES
from voicehost.language.names import written_seats
from voicehost.table.inputs import Closed
from voicehost.table.loop import Loop


class Timeline:
    noticing, call_seconds = 0, ()

    def __init__(self, inputs, speech_takes_time):
        self.time, self.inputs = 0, list(inputs)
        self.speech_takes_time = speech_takes_time

    def now(self):
        return self.time

    def next(self, deadline, sharp=False):
        if (math.inf if deadline is None else deadline) < self.inputs[0][0]:
            self.time = max(self.time, deadline)
            return None
        self.time, happened = self.inputs.pop(0)
        return happened

    def expect(self, expectation):
        pass

    def say(self, words, cutting_in):
        return self.speech_takes_time


def events_on(game, players, inputs, speech_takes_time=True, **options):
    """Each with its time, in a sitting of 100 seconds."""
    room, happened = Timeline([*inputs, (100, Closed())], speech_takes_time), []
    table = new_table(GAMES[game].boxed(None), written_seats(players), Plan(1, options=options))
    Loop(room, lambda lines: happened.extend((room.time, x.event) for x in lines)).run(table)
    return happened
