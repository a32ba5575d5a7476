"""Players who talk over the host, or who have not finished when it begins."""

from tests.timeline import sitting
from voicehost.table.inputs import Lull, Played, SpeechBegan, SpeechDropped, Utterance, WentOn

CLUE = "Second letter: A, as in apple."
ASKED = (0, Played()), (1, Utterance("Do you have fur?", began=0.5))


def after_the_opening(*inputs):
    """The names of the events, and what the voice did."""
    happened, voice = sitting("never-guess", "Ana,Ben", inputs, card="rabbit", rolls=(2,), timer=0)
    return [event.event for _, event in happened], [entry[1:] for entry in voice[1:]]


def over_the_clue(text):
    return *ASKED, (2, SpeechBegan(2)), (3, Utterance(text, began=2))


def test_a_move_lowers_the_voice_and_then_cuts_it_off():
    _, voice = after_the_opening(*over_the_clue("No guess"))
    assert voice[1:] == [("lowered",), ("Your question, Ben.", "cutting in"), ("raised",)]


def test_a_clue_lost_to_table_talk_is_said_again_once():
    talk = over_the_clue("Is there any more pizza?")
    more = (6, SpeechBegan(6)), (7, SpeechDropped()), (8, Played(lost=(CLUE,)))
    _, voice = after_the_opening(*talk, (5, Played(lost=(CLUE, "Any guess, Ana?"))), *more)
    assert voice[1:] == [("lowered",), ("raised",), (f"In case you missed it. {CLUE}", "in turn")]


def test_it_waits_for_the_talk_to_end_first():
    talking = *ASKED, (2, SpeechBegan(2)), (4, Played(lost=(CLUE,)))
    assert CLUE not in after_the_opening(*talking)[1][-1][0]
    assert CLUE in after_the_opening(*talking, (6, SpeechDropped()))[1][-1][0]


def test_a_clue_cut_off_by_a_move_follows_the_reply_unless_the_round_is_over():
    ends = (3.1, Played(lost=(CLUE,))), (5, Played())
    assert CLUE in after_the_opening(*over_the_clue("No guess"), *ends)[1][-1][0]
    assert after_the_opening(*over_the_clue("Rabbit!"), *ends)[1][-1] == ("raised",)


def test_a_cheer_or_a_groan_at_the_verdict_is_no_move():
    for cry in ("Yes!", "No!"):
        assert after_the_opening(*over_the_clue(cry))[0][-1] == "ignored"


def test_the_echo_is_said_in_the_lull_and_not_again():
    asking = (0, Played()), (1, SpeechBegan(1)), (2, Lull("Fur?"))
    events, voice = after_the_opening(*asking, (2.4, Utterance("Do you have fur?", began=1)))
    assert voice[0] == ("Fur?", "in turn")
    assert voice[1][0].startswith(f"Yes! {CLUE}")
    assert events.count("answer") == 1


def test_a_player_who_goes_on_stops_the_echo_and_is_heard_out():
    asking = (0, Played()), (1, SpeechBegan(1)), (2, Lull("Fur?")), (2.2, WentOn())
    rest = (2.3, Played()), (2.3, Played()), (4, Utterance("Do you have fur or feathers?", began=1))
    events, voice = after_the_opening(*asking, *rest)
    assert voice[1] == ("", "cutting in")
    assert voice[2][0].startswith("Fur or feathers?")
    assert events.count("listening") == 1
