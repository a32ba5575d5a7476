import pytest

from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.oracle import Verdict, answer
from voicehost.knowledge.originality import fresh_topics, is_fresh, same_question
from voicehost.knowledge.prompts import topics_of
from voicehost.knowledge.questions import read_question
from voicehost.language.text import words

ANIMAL, HOLDING, WHERE = "What animal am I?", "What am I holding?", "Where am I?"
PROMPTS = sorted({card.prompt for card in builtin_cards()})


def same(first: str, second: str, prompt: str | None) -> bool:
    one, other = read_question(first, prompt), read_question(second, prompt)
    assert same_question(one, other) == same_question(other, one)
    return same_question(one, other)


@pytest.mark.parametrize("prompt", [ANIMAL, None])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Is it furry?", "Do you have fur?"),
        ("Is it covered in fur?", "Is it hairy?"),
        ("Is it alive?", "Is it not a living thing?"),
        ("Can you fly?", "Is it able to fly?"),
        ("Is it bigger than a dog?", "um, is it larger than a dog"),
        ("Is it man-made?", "Is it natural?"),
        ("Is it edible?", "Can you eat it?"),
        ("Is it red or green?", "Is it green or red?"),
        ("Does it weigh over 1 kg?", "Is it heavier than a thousand grams?"),
        ("Does it eat meat?", "Is it a carnivore?"),
        ("Can it juggle?", "Do you juggle?"),
        ("Does it have a large kazoo?", "Has it got big kazoos?"),
        ("Does it start with B?", "Is the first letter B?"),
        ("Does it rhyme with habit?", "Do you rhyme with habit?"),
    ],
)
def test_the_same_meaning_in_other_words_is_a_repeat(first, second, prompt):
    assert same(first, second, prompt)


@pytest.mark.parametrize("prompt", [ANIMAL, None])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Is it bigger than a dog?", "Is it smaller than a dog?"),
        ("Is it bigger than a dog?", "Is it bigger than a cat?"),
        ("Is it in Europe?", "Is it on the far side of the Atlantic?"),
        ("Does it eat cats?", "Do cats eat it?"),
        ("Does it eat people?", "Do people eat it?"),
        ("Is it a fish?", "Does it eat fish?"),
        ("Can it fly?", "Can it fly a kite?"),
        ("Can it fly?", "Is it a fly?"),
        ("Does it have a brain?", "Does it have a heart?"),
        ("Does it live in rivers?", "Does it live in lakes?"),
        ("Is it a kazoo?", "Does it have a kazoo?"),
        ("Is it red and green?", "Is it red or green?"),
        ("Does it have two legs?", "Does it have four legs?"),
        ("Does it start with B?", "Does it end with B?"),
        ("Does it rhyme with a?", "Does it rhyme with I?"),
    ],
)
def test_a_different_meaning_in_nearly_the_same_words_is_new(first, second, prompt):
    assert not same(first, second, prompt)


def test_a_question_stays_used_under_a_later_prompt():
    asked = read_question("Are you bigger than a dog?", ANIMAL)
    assert same_question(asked, read_question("Is it bigger than a dog?", HOLDING))
    asked = read_question("Do you eat meat?", ANIMAL)
    assert same_question(asked, read_question("do you eat meat", HOLDING))
    asked = read_question("Do you live in Europe?", ANIMAL)
    assert same_question(asked, read_question("Is it found in Europe?", WHERE))


def test_to_be_in_a_city_is_to_be_a_city():
    assert same("Are you in a city?", "Is it a city?", WHERE)


@pytest.mark.parametrize("prompt", PROMPTS)
def test_each_topic_is_answerable_and_gives_no_card_away(prompt):
    cards = [card for card in builtin_cards() if card.prompt == prompt]
    topics = topics_of(prompt)
    assert len(topics) >= 40
    for topic in topics:
        question = read_question(f"Tell me {topic.suggestion}", prompt)
        assert question.understood, topic
        assert not any(card.is_spelled(word) for card in cards for word in words(topic.question))
        assert any(answer(card, question).verdict is Verdict.YES for card in cards), topic
        assert not is_fresh(topic.question, prompt, [question])


def test_a_decks_own_prompt_has_topics_too():
    assert next(fresh_topics("What am I driving?", [])).suggestion == "whether it is alive"
