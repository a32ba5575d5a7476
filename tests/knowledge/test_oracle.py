import subprocess
import sys

import pytest

from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.oracle import answer
from voicehost.knowledge.questions import read_question


def cases(lines: str) -> pytest.MarkDecorator:
    rows = [tuple(line.split(maxsplit=2)) for line in lines.strip().splitlines()]
    return pytest.mark.parametrize(("word", "verdict", "question"), rows)


@cases("""
    denver yes Is it a city?
    denver yes Are you in a city
    denver yes Is it in the United States?
    denver yes is it in the US
    denver yes Is it in the U.S.?
    denver yes is it in the usa
    denver yes Is it in America?
    denver no  Is it on the east coast?
    denver yes Does it have cold winters?
    denver yes Are the winters cold
    denver yes Cold winters?
    denver yes Is it Denver, Colorado?
    denver no  Are you in Paris, France?
    rabbit yes Do you have fur?
    rabbit yes Can you hop?
""")
def test_the_examples_of_the_rules(ask, word, verdict, question):
    assert ask(word, question) == verdict


@cases("""
    parrot yes Can it fly a kite?
    rabbit yes Does it have a fur hat?
    banana yes Is it a sweet?
    rabbit yes Is it bigger than a zither?
    python yes Is it like a mouse?
    potato yes Is it brown inside?
    butter no  Do you put it on things?
    cherry yes Is it a fruit basket?
    canada no  Is it outside the tropics?
    hawaii yes Is it in Europe?
    boston no  Is it known for its universities?
    alpaca yes Is it a kind of stand?
    denver no  Did it exist a hundred years ago?
""")
def test_a_question_is_not_taken_for_another_in_like_words(ask, word, verdict, question):
    assert ask(word, question) != verdict


@cases("""
    rabbit unsure Is it blorptastic?
    rabbit unsure Is it the colour of my socks?
    rabbit unsure Is there one in this room?
    carrot unsure Have I eaten one today?
    denver unsure Is it far from here?
""")
def test_what_cannot_be_known_is_not_guessed_at(ask, word, verdict, question):
    assert ask(word, question) == verdict


@cases("""
    beaver yes Would it gnaw its way through a tree trunk?
    kettle yes Would I want it for making a cup of tea?
    prison yes Are the people there locked up for their crimes?
    toffee no  Would a rabbit nibble it in a vegetable patch?
    tuxedo no  Would you put it on to go for a swim?
""")
def test_a_question_that_no_template_fits_is_answered_by_meaning(ask, word, verdict, question):
    assert ask(word, question) == verdict


@cases("""
    rabbit no        Does it have wings?
    wombat unsure    Does it have whiskers?
    rabbit sometimes Is it white?
    rabbit yes       Can it be white?
    rabbit no        Is it always white?
    beetle sometimes Can it fly?
    tomato unsure    Is it a vegetable?
""")
def test_a_missing_fact_is_no_only_where_it_was_checked(ask, word, verdict, question):
    assert ask(word, question) == verdict


@cases("""
    rabbit yes Is it a mammal or a bird?
    rabbit no  Does it have fur and feathers?
    parrot yes Does it have fur or feathers?
    beaver yes Does it have a tail and can it swim?
    rabbit yes Is it a small furry animal?
    salmon no  Is it an animal that flies?
    hammer yes Is it not alive?
    hammer no  Isn't it alive?
    python yes Does it have no legs?
    python yes Is it an animal without legs?
    canada yes Is it outside of Europe?
    parrot yes It has wings, doesn't it?
    parrot yes It's not a bird, is it?
    parrot yes alive?
    parrot yes Feathers?
    cheese yes Can you eat or drink it?
    hammer no  Made of glass, is it?
    parrot yes Feathers, does it have them?
    casino yes At night, is it open?
    python yes Is it unable to fly?
    jumper yes Is it pocketless?
    carrot yes Is it caffeine free?
""")
def test_and_or_not_tags_and_fragments(ask, word, verdict, question):
    assert ask(word, question) == verdict


@cases("""
    rabbit no        um, okay, is it, like, bigger than a dog
    donkey yes       is it like bigger than a dog
    cherry yes       so is it, is it red
    rabbit yes       I'd like to know if it has fur
    salmon yes       is it a bird no wait is it a fish
    donkey yes       does it look like a horse
    rabbit yes       DOES IT HAVE A TAIL
""")
def test_speech_as_it_is_spoken(ask, word, verdict, question):
    assert ask(word, question) == verdict


@cases("""
    donkey no     Do you eat meat?
    donkey no     Do you eat animals?
    donkey yes    Can people ride you?
    kitten yes    Can you pet it?
    kitten yes    Am I furry?
    cereal yes    Do you need a spoon?
    cereal yes    Are you eating with a spoon?
    museum yes    Are you inside?
    fridge yes    Is there food inside?
    carrot yes    Are you eating a vegetable?
    carrot yes    Are you a vegetable?
    jacket yes    Are you wearing it on your upper body?
    market yes    Can you eat there?
    market yes    Is it a place where you can eat?
    market no     Can you eat it?
    bikini yes    Can you swim?
    cheese yes    Does it have milk in it?
    carton yes    Does it have milk in it?
""")
def test_who_you_is_depends_on_the_prompt(ask, word, verdict, question):
    assert ask(word, question) == verdict


@cases("""
    rabbit yes       Is it a bunny?
    rabbit no        Is it a horse?
    kitten yes       Is it a cat?
    carrot yes       Is it orange?
    carrot no        Is it an orange?
    parrot no        Is it a fly?
    hammer yes       Are you holding a hammer?
    hammer yes       Is it a household item?
    denver no        Is it Paris?
    church no        Are you in Paris?
    museum yes       Are you at the museum?
    london yes       Are you in England?
""")
def test_naming_things(ask, word, verdict, question):
    assert ask(word, question) == verdict


@cases("""
    rabbit yes       Is it smaller than a dog?
    walrus yes       Is it heavier than a person?
    rabbit no        Is it taller than me?
    marlin yes       Is it longer than a person?
    turtle sometimes Is it bigger than a cat?
    carrot unsure    Is it bigger than an apple?
    hammer no        Would it fit in a matchbox?
    fridge yes       Does it weigh more than 20kg?
    rabbit no        Does it weigh over twenty five pounds?
    walrus yes       Does it weigh more than half a ton?
    guitar yes       Is it more than two feet long?
    shovel no        Is it longer than 1.5 m?
    spider yes       Does it have more than six legs?
    parrot no        Does it have four legs?
    kitten yes       Does it have four feet?
    hammer no        Does it have four legs?
    laptop yes       Does it cost more than $100?
    london yes       Does it have more than two million people?
""")
def test_comparisons(ask, word, verdict, question):
    assert ask(word, question) == verdict


@cases("""
    denver no        Is it in Europe?
    denver no        Is it in Texas?
    denver yes       Is it west of the Mississippi?
    london yes       Is it further north than New York?
    sydney yes       Is it south of the equator?
    canada yes       Is it north of the United States?
    canada no        Is it in Toronto?
    brazil yes       Is it bigger than France?
    sydney yes       Is it on the coast?
    sydney yes       Are you in a big city?
    london yes       Is it on a river?
    museum sometimes Is it in Europe?
    alaska yes       Is it a US state?
    london no        Do fewer than a million people live there?
    boston yes       Is it known for its universities?
""")
def test_geography(ask, word, verdict, question):
    assert ask(word, question) == verdict


@cases("""
    rabbit yes Does it start with R?
    rabbit yes does it start with are
    rabbit no  Does it begin with a vowel?
    rabbit yes Is the second letter an A?
    rabbit yes Is the last letter T?
    rabbit no  Is there an E in it?
    rabbit yes Does it have a double letter?
    rabbit no  Is the first letter in the first half of the alphabet?
    hammer yes Does it end in ER?
    banana yes Does it have more than two vowels?
    banana yes Does it have three syllables?
    cheese yes Does it start with CH?
""")
def test_spelling(ask, word, verdict, question):
    assert ask(word, question) == verdict


def test_a_verdict_has_a_reason():
    rabbit = next(card for card in builtin_cards() if card.word == "RABBIT")
    found = answer(rabbit, read_question("Is it heavier than a dog?", rabbit.prompt))
    assert found.because == "Its weight is 1 to 3 kilos, against 20 kilos for the dog."


def test_the_rules_load_no_audio_model_or_network():
    code = "import sys, voicehost.games; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"numpy", "sounddevice", "requests"} & set(loaded.stdout.split())
