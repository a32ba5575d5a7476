from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.oracle import Verdict, answer
from voicehost.knowledge.originality import same_question
from voicehost.knowledge.questions import Form, known_words, read_question

ANIMAL, EATING, WHERE = "What animal am I?", "What am I eating?", "Where am I?"
PROMPTS = (ANIMAL, EATING, WHERE, "What am I driving?", None)
overheard = partial(read_question, overheard=True)


@pytest.mark.parametrize("prompt", PROMPTS)
@pytest.mark.parametrize(
    ("form", "texts"),
    [
        (Form.YES_NO, "is it red|can it fly a kite|alive?|a rabbit|it's big, right|it has fur?"),
        (Form.YES_NO, "is it something a baby would wear|can you tell me if it juggles"),
        (
            Form.OPEN,
            "what colour is it|how big are you|tell me the first letter|is it big or small",
        ),
        (Form.TALK, "is there any more pizza|did you feed the cat|can you pass the salt"),
        (Form.TALK, "I think it might be a rabbit, what do you reckon|what time is it"),
        (Form.TALK, "yes|right|cool|okay|good|nice one||um|is it my turn|maybe it's a dog"),
        (Form.TALK, "biscuit anyone?|are you sure|is it raining"),
        (Form.TALK, "we already asked is it red|the dog is on the sofa|can I have some water"),
    ],
)
def test_forms(prompt, form, texts):
    assert [text for text in texts.split("|") if overheard(text, prompt).form != form] == []


@pytest.mark.parametrize(
    "text",
    ["is it", "is it bigger than a", "does it have", "is it red or", "does it live in", "is it a"],
)
def test_words_that_trail_off_are_unfinished(text):
    question = read_question(text, ANIMAL)
    assert (question.unfinished, question.form) == (True, Form.TALK)


@pytest.mark.parametrize(
    "text", ["do you plug it in", "is it something you dig with", "does it start with a", "the"]
)
def test_other_endings_are_not(text):
    assert not read_question(text, EATING).unfinished


@pytest.mark.parametrize(
    ("prompt", "text", "echo"),
    [
        (ANIMAL, "Do you have fur?", "Fur"),
        (ANIMAL, "Can you hop?", "Can it hop"),
        (ANIMAL, "um, is it, like, bigger than a dog", "Bigger than a dog"),
        (ANIMAL, "is it not alive", "Not alive"),
        (ANIMAL, "isn't it alive", "Alive"),
        (ANIMAL, "it doesn't fly, does it", "Flies"),
        (ANIMAL, "does it have a shell", "Has a shell"),
        (ANIMAL, "do you live in water", "Lives in water"),
        (ANIMAL, "can it fly a kite", "Can it fly a kite"),
        (ANIMAL, "does it start with b", "Starts with B"),
        (ANIMAL, "would I see you in a park", "You would see it in a park"),
        (ANIMAL, "did it exist long ago", "Did it exist long ago"),
        (EATING, "are you eating a fruit", "A fruit"),
        (EATING, "do I need a fork", "You need a fork"),
        (WHERE, "Is it a city?", "A city"),
        (WHERE, "is it in the united states", "In the United States"),
    ],
)
def test_echoes(prompt, text, echo):
    assert read_question(text, prompt).echo == echo


@pytest.mark.parametrize(
    ("prompt", "text", "named", "noun"),
    [
        (ANIMAL, "is it a rabbit", "rabbit", None),
        (ANIMAL, "are they rabbits", "rabbit", None),
        (ANIMAL, "a horse?", "horse", None),
        (ANIMAL, "is it a bunny", "bunny", None),
        (ANIMAL, "is it a rabit", None, "rabit"),
        (ANIMAL, "is it a sea slater", None, "sea slater"),
        (ANIMAL, "is it a mammal", None, None),
        (ANIMAL, "is it not a rabbit", None, None),
        (ANIMAL, "is it a rabbit or a horse", None, None),
        (ANIMAL, "does it eat carrots", None, None),
        (ANIMAL, "does it live in the forest", None, None),
        (EATING, "is it orange", None, None),
        (EATING, "is it in the fridge", None, None),
        (EATING, "are you eating an orange", "orange", None),
        (WHERE, "are you in Denver", "denver", None),
        (WHERE, "is it in Canada", "canada", None),
        (WHERE, "is it in Europe", None, None),
        (WHERE, "are you in a city", None, None),
        (WHERE, "are you in Denvor", None, "denvor"),
    ],
)
def test_what_a_question_names(prompt, text, named, noun):
    question = read_question(text, prompt)
    assert (question.named, question.noun) == (named, noun)


def test_a_question_that_only_suits_another_prompt_is_table_talk():
    assert overheard("Is the door usually locked?", ANIMAL).form is Form.TALK
    assert overheard("Is the door usually locked?", "What am I opening?").form is Form.YES_NO


def test_fragments_and_spelling_are_marked():
    assert read_question("a rabbit", ANIMAL).fragment
    assert not read_question("is it a rabbit", ANIMAL).fragment
    assert read_question("does it rhyme with habit", ANIMAL).about_spelling
    assert not read_question("does it have a bee in it", ANIMAL).about_spelling


def test_known_words_include_plurals_and_small_words():
    assert {"fur", "wings", "does", "bigger", "denver", "three", "kilos"} <= known_words()
    assert "rabit" not in known_words()


GRAMMAR = "is it do does you not a an the or and than like in of have with there letter 2 1.5 ?"
WORDS = st.one_of(st.sampled_from(GRAMMAR.split()), st.sampled_from(sorted(known_words())))
OPENINGS = st.sampled_from(["", "is it", "does it have", "can you", "is the first letter", "are"])
BABBLE = st.builds(
    lambda start, rest: " ".join([start, *rest]), OPENINGS, st.lists(WORDS, max_size=7)
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.one_of(BABBLE, st.text()), st.sampled_from(PROMPTS), st.sampled_from(builtin_cards()))
def test_anything_can_be_read_and_answered(text, prompt, card):
    question = read_question(text, prompt)
    found = answer(card, question)
    assert found.because
    if question.form is Form.YES_NO:
        assert question.echo
        assert same_question(question, question)
    else:
        assert found.verdict is Verdict.UNSURE


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(["alive", "red", "a pet", "bigger than a cat", "made of wood", "in Europe"]),
    st.sampled_from(builtin_cards()),
)
def test_not_turns_the_verdict_over(phrase, card):
    plain, denied = (
        answer(card, read_question(f"is it {words}", card.prompt)).verdict
        for words in (phrase, f"not {phrase}")
    )
    assert denied is plain.negated()
