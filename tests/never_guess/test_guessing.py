import re

import pytest

from voicehost.games.never_guess.game import _PRIMERS
from voicehost.knowledge.decks import builtin_cards
from voicehost.language.letters import with_example


@pytest.fixture
def guessing(table):
    def at_a_guess(card):
        game = table("never-guess", card=card, rolls=[1])
        assert game.say(f"Does it start with {card[0]}?").verdict == "yes"
        return game

    return at_a_guess


@pytest.mark.parametrize(
    ("card", "guess"),
    [
        ("rabbit", "RABBIT!"),
        ("rabbit", "um, is it, like, a rabbit"),
        ("rabbit", "I think it's a rabbit"),
        ("rabbit", "Oh, I know! You're a rabbit!"),
        ("rabbit", "I'm going to say rabbit"),
        ("rabbit", "rabbit, rabbit!"),
        ("rabbit", "Rabbit, final answer"),
        ("rabbit", "It's probably a rabbit, I think"),
        ("rabbit", "I've got it! Rabbit"),
        ("rabbit", "Kitten, no, rabbit"),
        ("rabbit", "Is the secret word rabbit"),
        ("rabbit", "bunny rabbit"),
        ("rabbit", "Is it R-A-B-B-I-T?"),
        ("rabbit", "is it a R A B B I T"),
        ("guitar", "is it an electric guitar"),
        ("denver", "Denver, Colorado"),
        ("rabbit", "rabbits"),
        ("rabbit", "rabbet"),
        ("rabbit", "rabit"),
        ("rabbit", "R-A-B-B-I-T"),
        ("rabbit", "r, a, double b, i, t"),
        ("rabbit", "are a bee bee eye tea"),
        ("rabbit", "my guess is R as in river, A, B for bicycle, B, I, T"),
        ("rabbit", "rabbit, r a b b i t"),
        ("carrot", "carat"),
        ("carrot", "karat"),
        ("carrot", "Care it."),
        ("carrot", "you're eating a carrot"),
        ("jacket", "jack it"),
        ("monkey", "munkey"),
        ("monkey", "m oh n k e y"),
        ("hammer", "hamer"),
        ("denver", "are you in Denver, Colorado?"),
        ("denver", "You're in Denver"),
        ("denver", "denvor"),
    ],
)
def test_a_guess_may_be_bare_wrapped_spelled_or_a_slip(guessing, card, guess):
    assert guessing(card).say(guess).correct is True
    assert guessing(card).speak(guess).correct is True


@pytest.mark.parametrize(
    ("card", "guess"),
    [
        ("carrot", "parrot"),
        ("parrot", "I think it's a carrot"),
        ("donkey", "monkey"),
        ("monkey", "D O N K E Y"),
        ("butter", "button"),
        ("jacket", "packet"),
        ("hammer", "hamper"),
        ("rabbit", "is it a horse"),
        ("rabbit", "tiger"),
        ("denver", "New York"),
        ("rabbit", "my guess is happiness"),
    ],
)
def test_a_different_real_word_is_wrong(guessing, card, guess):
    assert guessing(card).say(guess).correct is False
    assert guessing(card).speak(guess).correct is False


@pytest.mark.parametrize("heard", ["Harret.", "rabid", "Dender", "flurble"])
def test_a_doubtful_sound_is_met_the_same_way_whatever_the_secret(guessing, heard):
    replies = [guessing(card).speak(heard) for card in ("carrot", "rabbit", "denver", "jacket")]
    assert {reply.refusal for reply in replies} == {"spell-it"}
    assert len({reply.words for reply in replies}) == 1


def test_spelling_settles_a_doubtful_guess(guessing):
    game = guessing("carrot")
    game.speak("Harret.")
    assert game.speak("C-A-R-R-O-T").correct is True


@pytest.mark.parametrize(
    "talk",
    [
        "Wow",
        "Really?",
        "Ugh!",
        "Louder!",
        "You're joking",
        "What about you",
        "Guess what",
        "Guess who",
        "New game",
        "Hmm, thinking",
        "Come on",
        "My guess is as good as yours",
        "Nice jacket!",
        "That's true.",
        "Ha ha ha",
        "Thank you.",
        "oh I see",
        "Is there any more pizza?",
        "I think it might be a rabbit, what do you reckon?",
        "I think we should open a window",
        "Yes. That's right.",
    ],
)
def test_table_talk_is_no_move(table, guessing, talk):
    assert guessing("rabbit").speak(talk).events == []
    assert table("never-guess", card="rabbit").speak(talk).events == []


@pytest.mark.parametrize(
    "words",
    [
        "Which letter?",
        "What could it be?",
        "Can I guess?",
        "Yes",
        "Is it my guess",
        "wait",
        "go on",
    ],
)
def test_thinking_aloud_does_not_cost_the_guess(guessing, words):
    game = guessing("rabbit")
    game.speak(words)
    assert game.say("carry on", "rabbit").mover == "Ana"


@pytest.mark.parametrize(
    "words",
    ["Is it hungry", "is it in a garden", "is it bigger than a monkey", "is it not a monkey"],
)
def test_a_question_that_holds_a_word_is_not_always_a_guess(guessing, words):
    assert guessing("rabbit").speak(words).events[:3] == ["declined", "turn", "answer"]


def test_a_mutter_is_no_stump(table):
    game = table("never-guess", card="rabbit")
    assert game.speak("I don't know.").events == game.speak("No idea.").events == []
    assert game.speak("I don't know, can it fly?").turn == "Ben"


def test_repair_never_turns_an_open_question_into_a_closed_one(table):
    assert table("never-guess", card="rabbit").speak("Where do you live?").refusal == "not-yes-no"


@pytest.mark.parametrize(
    "said",
    [
        ["Our question: does it have fur"],
        ["Our question is whether it has fur."],
        ["Right, I agree, our next question is, has it got fur?"],
        ["I have no idea", "I can't think of anything", "Our question is...", "Does it have fur?"],
    ],
)
def test_a_team_announces_its_question_in_its_own_way(table, said):
    game = table("never-guess", players="Ana+Ben,Cy+Di", card="rabbit")
    *talk, reply = map(game.speak, said)
    assert (reply.verdict, [words for t in talk for words in t.events]) == ("yes", [])
    assert game.say("no idea", "Our guess is", "rabbit").mover == "Ana+Ben"


def test_calling_a_player_is_no_guess(table):
    game = table("never-guess", players="Hannah,Sanjay", card="rabbit")
    game.say("Can you hop?")
    assert game.speak("Hannah?").events == game.speak("Sanjay!").events == []


def test_a_hunch_before_any_yes_gets_help_that_gives_nothing_away(table):
    game = table("never-guess", card="rabbit")
    right, wrong = game.say("It's a rabbit!"), game.say("It's a monkey!")
    assert (right.refusal, right.words) == ("not-yes-no", wrong.lines[0].say)


def test_a_recognisers_homophone_is_repaired(table):
    game = table("never-guess", card="rabbit")
    assert game.speak("Do you have for?").words.startswith("Fur? Yes")
    assert game.speak("Paws.").events == ["paused"]


def test_a_move_may_follow_a_remark(table):
    assert table("never-guess", card="rabbit").speak("That's hard. Can it fly?").verdict == "no"


def test_no_stock_word_of_the_hosts_is_a_card():
    stock = " ".join([*map(with_example, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), *_PRIMERS.values()])
    cards = {card.word for card in builtin_cards()}
    assert not cards & set(re.findall(r"\w+", stock.upper()))
