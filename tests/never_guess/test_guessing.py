"""A person presents, and the host asks and guesses."""

from itertools import combinations

import pytest

from tests.presenter import present
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.originality import same_question
from voicehost.knowledge.questions import read_question

CARDS = {card.word.lower(): card for card in builtin_cards()}


@pytest.mark.parametrize("flip", [None, 1, 2])
@pytest.mark.parametrize("word", ["rabbit", "garlic", "helmet", "violin", "wallet", "denver"])
def test_the_hard_host_finds_the_card_even_after_a_wrong_answer(table, word, flip):
    game = table("never-guess", players="Ana", guesser="hard")
    reply, events = present(game, game.opening, CARDS[word], flip)
    assert reply.mover == "Host"
    assert "secret" not in [event.event for event in events]


def test_the_hard_host_needs_fewer_questions_than_the_easy_one(table):
    def questions(level):
        games = [table("never-guess", guesser=level, seed=seed) for seed in range(16)]
        for game, word in zip(games, list(CARDS)[::20], strict=False):
            present(game, game.opening, CARDS[word])
        return sum(len(game.table.game.state.log) for game in games)

    assert questions("hard") < questions("easy")


def test_the_host_repeats_no_question_of_its_own_or_of_the_tables(table):
    game = table("never-guess", card="rabbit", spaces=9)
    game.say("Does it have a tail?", "no", "Has it got bones?", "no", "we give up")
    for word in ("beaver", "falcon", "salmon", "spider"):
        present(game, game.say("you guess"), CARDS[word], flip=1)
    log = [entry for entry in game.table.game.state.log if not entry.answer.names]
    asked = [read_question(entry.answer.question, entry.prompt) for entry in log]
    assert len(asked) > 6
    assert not [pair for pair in combinations(asked, 2) if same_question(*pair)]


def test_a_yes_earns_the_host_a_letter_and_a_guess_that_fits_it(table):
    game = table("never-guess", guesser="hard", rolls=[1])
    game.say("it's an animal")
    assert "What's the first letter?" in game.say("yes, I do").words
    reply = game.say("W as in water")
    assert reply.clue == (1, "W")
    assert reply.lines[-1].event.word in ("WALRUS", "WEASEL")
    assert game.say("you got it").mover == "Host"


@pytest.mark.parametrize(
    ("word", "mover", "words"),
    [("it was a rabbit", "Ana", "You beat me, Ana"), ("wombat", None, "isn't one of my cards")],
)
def test_after_seven_questions_the_host_asks_for_the_word(table, word, mover, words):
    game = table("never-guess", guesser="hard")
    assert "What was your word?" in game.say("animal", *["not sure"] * 7).words
    reply = game.say(word)
    assert (reply.mover, reply.events[0]) == (mover, "round-over")
    assert words in reply.words
    assert game.say("next").words.startswith("Ben, you present.")


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("Yeah.", "yes"),
        ("I do", "yes"),
        ("Nope, never", "no"),
        ("Definitely not!", "no"),
        ("it doesn't", "no"),
        ("No idea", "unsure"),
        ("um, it depends", "sometimes"),
        ("Yes, sometimes", "sometimes"),
        ("No wait, yes", "yes"),
        ("Yes, actually no", "no"),
        ("No, sorry", "no"),
        ("Sorry, I meant yes", None),
        ("Is there any more pizza?", None),
    ],
)
def test_a_presenter_answers_in_their_own_words(table, said, verdict):
    game = table("never-guess", guesser="easy")
    game.say("I'm eating it")
    assert game.speak(said).verdict == verdict


@pytest.mark.parametrize("said", ["B", "bee.", "It's a B", "D as in bicycle", "b for ball"])
def test_a_letter_may_be_said_in_many_ways(table, said):
    game = table("never-guess", guesser="easy", rolls=[3])
    game.say("a place", "yes")
    assert game.speak(said).clue == (3, "B")


def test_a_misheard_letter_is_taken_back(table):
    game = table("never-guess", guesser="hard", rolls=[3])
    game.say("a place", "yes", "D")
    words = game.say("that's not what I said").words
    assert "taken back the letter D" in words
    assert "What's the third letter?" in words


def test_the_cards_of_a_prompt_can_be_heard(table):
    words = table("never-guess", guesser="easy").say("list the animal cards").words
    assert "Rabbit" in words
    assert "Carrot" not in words


def test_only_the_presenter_answers(table):
    game = table("never-guess", guesser="easy")
    assert game.say("animal", "Ben: yes").refusal == "out-of-turn"


def test_the_host_guesses_a_users_bare_cards_by_their_letters(table, tmp_path):
    deck = tmp_path / "mine.csv"
    deck.write_text(
        "word,prompt,kind\neclair,What am I baking?,food\nscones,What am I baking?,food"
    )
    game = table("never-guess", deck=deck, guesser="hard", rolls=[1])
    assert "My guess is Scones" in game.say("got one", "yes", "S").words
