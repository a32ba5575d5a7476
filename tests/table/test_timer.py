from tests.timeline import events_on
from voicehost.table.inputs import Mended, Played, SpeechBegan, SpeechDropped, Trouble, Utterance


def times_of(name, *inputs):
    happened = events_on("never-guess", "Ana,Ben", inputs, card="rabbit")
    return [time for time, event in happened if event.event == name]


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


def test_the_game_carries_on_with_a_whole_turn_when_the_microphone_is_back():
    lost = (0, Played()), (5, Trouble("Gone.", pauses=True)), (6, Played())
    back = (40, Mended("Back.")), (42, Played())
    assert times_of("resumed", *lost, *back) == [40]
    assert times_of("stumped", *lost, *back) == [52]


def test_a_pause_that_was_asked_for_outlasts_the_trouble():
    paused = (1, Utterance("pause", typed=True)), (5, Trouble("Gone.", pauses=True))
    assert times_of("resumed", *paused, (9, Mended("Back."))) == []


def test_chatter_without_a_pause_holds_it_for_a_few_seconds_only():
    assert times_of("stumped", (0, Played()), (9, SpeechBegan(9)), (29, SpeechDropped())) == [16]
