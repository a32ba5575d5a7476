import pytest

from voicehost.knowledge.decks import builtin_cards

YES = [
    "Do you have fur?",
    "Can you hop?",
    "Are you a mammal?",
    "Do you have a tail?",
    "Is it alive?",
]
NO = [
    "Can you fly?",
    "Do you lay eggs?",
    "Are you a fish?",
    "Do you have feathers?",
    "Are you bigger than a horse?",
    "Do you have horns?",
    "Are you a reptile?",
]
UNKNOWN = "Is it my favourite animal?"


@pytest.fixture
def rabbit(table):
    return lambda **flags: table("never-guess", **{"card": "rabbit"} | flags)


def test_a_no_passes_the_turn_clockwise(rabbit):
    game = rabbit(players="Ana,Ben,Cy", first="ben")
    assert game.opening.turn == "Ben"
    assert [game.say(question).turn for question in NO[:3]] == ["Cy", "Ana", "Ben"]


def test_sometimes_ends_the_turn_without_a_letter(rabbit):
    reply = rabbit().say("Are you white?")
    assert (reply.verdict, reply.clue, reply.turn) == ("sometimes", None, "Ben")


def test_a_question_that_is_not_yes_or_no_is_refused_and_costs_nothing(rabbit):
    game = rabbit()
    assert game.say("What colour are you?").refusal == "not-yes-no"
    assert game.say(NO[0]).turn == "Ben"


def test_a_number_rolled_twice_gives_no_new_letter(rabbit):
    game = rabbit(rolls=[2, 2, 3])
    assert game.say("Do you have fur?").clue == (2, "A")
    game.say("No guess yet")
    assert game.say("Can you hop?").clue is None
    assert game.say("Pass", "Are you a mammal?").clue == (3, "B")
    assert game.say("Rabbit!").mover == "Ana"


@pytest.mark.parametrize(("hard", "letters"), [(False, 4), (True, 3)])
def test_after_the_last_letter_a_yes_brings_only_the_guess(rabbit, hard, letters):
    game = rabbit(rolls=[1, 2, 3, 4, 5], hard=hard)
    for question in YES[:letters]:
        assert game.say(question).clue
        game.say("pass")
    assert game.say(YES[letters]).events == ["answer", "may-guess"]


def test_a_wrong_guess_is_echoed_and_ends_the_turn(rabbit):
    reply = rabbit().say(YES[0], "Monkey")
    assert (reply.correct, reply.turn) == (False, "Ben")
    assert reply.words.startswith("Monkey? No")


def test_only_the_player_who_got_the_yes_may_guess(rabbit):
    game = rabbit()
    assert game.say("Ben: can you hop?").refusal == "out-of-turn"
    assert game.say("ana: can you hop?", "Ben: rabbit").refusal == "out-of-turn"
    assert game.say("Ana: rabbit").mover == "Ana"


@pytest.mark.parametrize(
    "words", ["No", "pass", "no guess yet", "um, not yet, thanks", "no idea", "I'll wait", "next"]
)
def test_declining_a_guess_is_no_stump(rabbit, words):
    game = rabbit()
    assert game.say(YES[0], words).events == ["declined", "turn"]
    assert game.say("pass").events == ["stumped", "turn"]


def test_silence_declines_a_guess(rabbit):
    game = rabbit()
    game.say(YES[0])
    assert game.wait().events == ["declined", "turn"]


def test_a_question_in_place_of_a_guess_is_the_next_players(rabbit):
    reply = rabbit(players="Ana,Ben,Cy").say(YES[0], NO[0])
    assert (reply.verdict, reply.turn) == ("no", "Cy")
    assert reply.words.startswith("That question is yours, Ben.")


@pytest.mark.parametrize(
    "words", ["Is it a rabbit?", "are you a rabit", "Rabbit", "I guess rabbit"]
)
def test_naming_the_answer_is_a_yes_and_a_right_guess(rabbit, words):
    reply = rabbit().say(words)
    assert reply.events == ["answer", "guess", "round-over", "waiting"]
    assert (reply.verdict, reply.correct, reply.mover) == ("yes", True, "Ana")


@pytest.mark.parametrize("words", ["Is it a monkey?", "is it a horse"])
def test_naming_something_else_gets_a_no(rabbit, words):
    reply = rabbit().say(words)
    assert (reply.events, reply.verdict) == (["answer", "turn"], "no")


def test_naming_a_card_is_a_repeat_only_within_the_round(rabbit):
    game = rabbit()
    assert game.say("Is it a monkey?", "Are you a monkey?").refusal == "repeated"
    assert game.say("We give up", "next", "Is it a monkey?").verdict


@pytest.mark.parametrize(
    "again", ["Is it furry?", "are you covered in fur", "Do you not have fur?"]
)
def test_a_repeat_is_refused_with_this_rounds_answer(rabbit, again):
    reply = rabbit().say(YES[0], "pass", again)
    assert (reply.refusal, reply.turn) == ("repeated", None)
    assert "Fur? Yes." in reply.words


def test_a_question_stays_used_in_later_rounds(rabbit):
    reply = rabbit().say("Is it alive?", "rabbit", "next", "Is it alive?")
    assert reply.refusal == "repeated"
    assert "earlier round" in reply.words


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("scope", ["prompt", "round"])
def test_originality_can_last_less_long(rabbit, scope, seed):
    game = rabbit(originality=scope, seed=seed)
    same_prompt = "What animal am I?" in game.say("Is it alive?", "rabbit", "next").words
    refused = game.say("Is it alive?").refusal == "repeated"
    assert refused == (scope == "prompt" and same_prompt)


def test_when_the_host_does_not_know_the_player_asks_another(rabbit):
    game = rabbit()
    reply = game.say(UNKNOWN)
    assert (reply.verdict, reply.turn) == ("unsure", None)
    assert game.say(UNKNOWN).verdict == "unsure"  # it was not logged


def test_strict_play_ends_the_turn_when_the_host_does_not_know(rabbit):
    game = rabbit(strict=True)
    assert game.say(UNKNOWN).turn == "Ben"
    assert game.say(UNKNOWN).refusal == "repeated"


def test_two_misses_bring_a_topic_that_does_not_depend_on_the_secret(table):
    hints = set()
    for card in ("rabbit", "parrot", "donkey"):
        game = table("never-guess", card=card)
        assert "could ask" not in game.say("What colour is it?").words
        hints.add(game.say(UNKNOWN).lines[-1].say)
    assert len(hints) == 1
    assert hints.pop().startswith("You could ask")


def test_a_house_rule_bars_spelling(rabbit):
    assert rabbit().say("Does it start with R?").verdict == "yes"
    assert rabbit(spelling=False).say("Does it start with R?").refusal == "spelling"


def test_two_stumps_in_a_row_move_the_host(rabbit):
    game = rabbit(players="Ana,Ben,Cy")
    assert game.say("pass", NO[0], "I'm stumped").mover is None
    reply = game.wait()
    assert (reply.stumped, reply.mover) == ("Ana", "Host")
    assert "Rabbit" in reply.words


def test_the_host_takes_no_round_from_an_empty_room(rabbit):
    game = rabbit(players="Ana,Ben,Cy")
    game.wait()
    assert game.wait().events == ["stumped", "paused"]
    assert game.table.seconds is None
    assert game.say("yes").turn == "Cy"
    assert game.wait().events == ["stumped", "turn"]


def test_a_question_wakes_a_host_that_paused_by_itself(rabbit):
    game = rabbit()
    game.wait(), game.wait()
    assert game.say(NO[0]).events == ["resumed", "answer", "turn"]


def test_the_host_waits_for_next_and_the_first_asker_moves_on(rabbit):
    game = rabbit(players="Ana,Ben,Cy")
    assert game.say(NO[0], NO[1], "Is it a rabbit?").mover == "Cy"
    assert game.table.seconds is None
    assert game.say(NO[2]).refusal == "illegal"
    assert game.say("next").turn == "Ben"


def test_the_host_can_win_and_the_finish_is_three_spaces_away(rabbit):
    game = rabbit()
    assert game.say("We give up", "next", "We give up").winner is None
    assert game.say("next", "We give up").winner == "Host"
    assert game.table.finished


def test_no_card_returns_until_all_have_been_used(table):
    game, count = table("never-guess", spaces=10_000), len(builtin_cards())
    words = []
    for _ in range(count):
        words.append(game.say("we give up").lines[0].event.word)
        game.say("next")
    assert len(set(words)) == count


def test_one_person_has_seven_questions_and_refusals_use_none(rabbit):
    game = rabbit(players="Ana")
    reply = game.say(*NO[:4], NO[0], "What is it?", UNKNOWN, "pass", "pass")
    assert (reply.mover, reply.words) == (None, "Stumped. Last question, Ana.")
    assert game.say(NO[4]).mover == "Host"


@pytest.mark.parametrize(("last", "mover"), [("rabbit", "Ana"), ("monkey", "Host"), ("no", "Host")])
def test_a_yes_to_the_seventh_question_earns_its_roll_and_guess(rabbit, last, mover):
    game = rabbit(players="Ana", rolls=[1])
    assert game.say(*NO[:6], YES[0]).clue == (1, "R")
    assert game.say(YES[1]).refusal == "illegal"
    assert game.say(last).mover == mover


def test_a_team_confers_for_twenty_seconds_and_announces_its_move(rabbit):
    game = rabbit(players="Ana+Ben,Cy+Di")
    assert game.table.seconds == 20
    assert game.say("do you have fur").events == []
    assert game.say("Okay, our question is: do you have fur?").verdict == "yes"
    for conferring in ("Is it a monkey?", "no", "I don't know", "rabbit"):
        assert game.say(conferring).events == []
    assert game.say("Cy: our guess is rabbit").refusal == "out-of-turn"
    assert game.say("Ben: our guess is a rabbit").mover == "Ana+Ben"


def test_a_team_may_answer_any_guess_with_no(rabbit):
    game = rabbit(players="Ana+Ben,Cy+Di")
    assert game.say("our question is can you hop", "no").turn == "Cy+Di"


def test_the_host_keeps_the_grid(rabbit):
    game = rabbit(rolls=[1, 4])
    game.say(YES[0], "monkey", NO[0], YES[1])
    assert game.say("what are the letters").words.startswith("R, blank, blank, B, blank, blank.")
    known = game.say("What do we know?").words
    assert all(fact in known for fact in ("Fur? Yes.", "ly? No.", "It isn't Monkey."))
    assert game.say("rabbit").mover == "Ana"


def test_an_open_question_does_not_use_up_the_guess(table):
    game = table("never-guess", card="rabbit")
    assert game.say("Do you have fur?", "What colour are you?").events == []
    assert game.say("rabbit").correct


def test_the_host_suggests_only_what_a_users_deck_can_answer(table, tmp_path):
    deck = tmp_path / "mine.csv"
    deck.write_text("word,prompt,kind\nwombat,What animal am I?,mammal")
    game = table("never-guess", deck=deck)
    hint = game.say("Do you have a pouch?", "Are you bigger than a cat?").lines[-1].say
    assert game.say(hint.replace("You could ask", "Tell me")).verdict in ("yes", "no")
