"""Talk that only begins like an answer to the host."""

import pytest

from voicehost.games import GAMES
from voicehost.table.inputs import Utterance
from voicehost.table.lobby import Choice, Lobby


def test_a_remark_that_starts_with_yes_confirms_nothing(table):
    game = table("never-guess", card="rabbit").table
    game.hear(Utterance("Quit."))
    assert game.hear(Utterance("Yes, I told him so yesterday.")) == []
    game.hear(Utterance("Yes, let's stop there."))
    assert game.finished


def test_a_remark_that_starts_with_no_does_not_end_the_evening():
    lobby = Lobby(GAMES, "again", Choice("never-guess", ("Ana",)))
    assert lobby.hear(Utterance("No, the blue mug is mine.")) == []
    assert not lobby.finished


@pytest.mark.parametrize("talk", ["I left my coat in the car.", "Is there any more pizza left?"])
def test_chatter_is_not_seated(talk):
    lobby = Lobby(GAMES, "players", Choice("never-guess"))
    assert lobby.hear(Utterance(talk)) == []
    (asked,) = lobby.hear(Utterance("We are Will, Rose and Mark."))
    assert asked.say.startswith("Will, Rose and Mark.")


def test_a_command_said_twice_is_the_command(table):
    (line,) = table("never-guess", card="rabbit").table.hear(Utterance("Score. Score."))
    assert line.event.topic == "score"


def test_a_presenters_yes_counts_only_once_the_question_has_been_heard(table):
    game = table("never-guess", players="Ana", guesser="hard")
    game.say("An animal")
    assert game.table.hear(Utterance("Yes.", interrupts=True)) == []
    assert game.table.hear(Utterance("Yes."))
