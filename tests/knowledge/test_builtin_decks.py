"""The labels are checked against each other, and the vocabulary against the reader."""

import json
from collections import Counter
from itertools import combinations

import pytest

from voicehost.knowledge.bank import bank
from voicehost.knowledge.cards import Card
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.english import base_forms, table
from voicehost.knowledge.kinds import builtin_kinds
from voicehost.knowledge.loose_reading import meaning_of
from voicehost.knowledge.meanings import Banked, Fact
from voicehost.knowledge.oracle import Verdict, answer, evaluate
from voicehost.knowledge.phrasebook import phrasebook
from voicehost.knowledge.questions import read_question
from voicehost.knowledge.things import atlas, everyday_things
from voicehost.knowledge.vocabulary import expand, relations

CARDS = builtin_cards()


def having(fact: str, *verdicts: Verdict) -> set[str]:
    meaning = Fact(*fact.split(": "))
    return {card.word for card in CARDS if evaluate(card, meaning).verdict in verdicts}


def test_every_prompt_has_many_different_cards_of_both_grades():
    counts = Counter(card.prompt for card in CARDS)
    assert len(counts) == 6
    assert min(counts.values()) >= 25
    assert len({card.word for card in CARDS}) == len(CARDS) >= 320
    assert len({(card.prompt, card.grade) for card in CARDS}) == 12


def test_each_wording_of_the_bank_is_in_one_group_that_can_be_answered():
    sentences = Counter(sentence for group in bank() for sentence in set(group.sentences))
    assert not [sentence for sentence, count in sentences.items() if count > 1]
    for group in bank():
        if group.labels:
            group.verdict(CARDS[0])  # refuses a name that is no card or kind
        else:
            assert not isinstance(meaning_of(group), Banked), group.wordings


def test_no_card_is_a_word_that_the_host_says():
    assert not {card.word for card in CARDS} & {"LETTER", "ANSWER", "NUMBER", "PLAYER", "ANIMAL"}


def test_a_card_goes_into_a_saved_game_whole_and_small():
    for card in CARDS:
        saved = json.dumps(card.model_dump(mode="json"))
        assert Card.model_validate(json.loads(saved)) == card
        assert len(saved) < 3000


def test_naming_a_card_is_yes_for_it_and_for_what_is_a_kind_of_it():
    for named in CARDS:
        word, question = named.word.lower(), read_question(f"Is it a {named.word}?", named.prompt)
        assert question.named == word
        yeses = [card for card in CARDS if answer(card, question).verdict == "yes"]
        kinds_of_it = [card for card in yeses if card.fact("a", word) or word in card.synonyms]
        assert [card for card in yeses if card not in kinds_of_it] == [named]


def test_any_two_cards_differ_in_some_fact():
    yeses = {card.word: {(r, v) for r in relations() for v in card.values(r)} for card in CARDS}
    assert all(len(yeses[a] ^ yeses[b]) >= 3 for a, b in combinations(yeses, 2))


def test_every_fact_is_one_that_a_player_can_ask_for():
    for card in CARDS:
        for _, relation, values in card.facts:
            askable = relations()[relation].traits.keys() | phrasebook().things.keys()
            assert set(values.split(",")) <= askable, (card.word, relation)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("a: fish", "has: fur"),
        ("has: feather", "has: scale"),
        ("a: herbivore", "eats: meat"),
        ("a: vertebrate", "a: invertebrate"),
        ("can: lay egg", "can: give birth"),
        ("is: warm blooded", "is: cold blooded"),
        ("is: alive", "is: man made"),
        ("is: big", "is: small"),
        ("is: heavy", "is: light"),
        ("is: hard", "is: soft"),
        ("is: wet", "is: dry"),
        ("is: fast", "is: slow"),
        ("is: loud", "is: quiet"),
        ("is: cheap", "is: expensive"),
        ("is: tight", "is: loose"),
        ("is: formal", "is: casual"),
        ("is: portable", "is: fixed"),
        ("is: nocturnal", "is: diurnal"),
        ("is: vegan", "contains: milk"),
        ("a: place", "is: portable"),
        ("worn on: above the waist", "worn on: below the waist"),
    ],
)
def test_nothing_is_both(one, other):
    first, second = having(one, Verdict.YES), having(other, Verdict.YES)
    assert first
    assert second
    assert not first & second


@pytest.mark.parametrize(
    ("fact", "consequence"),
    [
        ("can: fly", "has: wing"),
        ("can: walk", "has: leg"),
        ("has: long tail", "has: tail"),
        ("has: long ear", "has: ear"),
        ("has: sharp tooth", "has: tooth"),
        ("has: long sleeve", "has: sleeve"),
        ("has: battery", "is: electric"),
        ("has: cord", "is: electric"),
        ("has: door", "is: man made"),
        ("a: carnivore", "eats: meat"),
        ("a: herbivore", "eats: plant"),
        ("a: food", "is: edible"),
        ("a: clothing", "is: wearable"),
        ("is: tiny", "is: small"),
        ("is: spherical", "is: round"),
        ("is: electronic", "is: electric"),
        ("is: palm sized", "is: handheld"),
        ("is: handheld", "is: portable"),
        ("a: fish", "can: swim"),
        ("is: vegan", "is: vegetarian"),
        ("a: container", "can: hold things"),
        ("found in: sea", "found in: water"),
    ],
)
def test_what_follows_from_a_fact_is_never_denied(fact, consequence):
    cards = having(fact, Verdict.YES)
    assert cards
    assert not cards & having(consequence, Verdict.NO)


def test_what_is_carried_in_a_hand_is_light_enough():
    handheld = having("is: handheld", Verdict.YES)
    weights = {card.word: card.measure("weight") for card in CARDS if card.word in handheld}
    assert not [word for word, weight in weights.items() if weight and weight.low > 3]


def test_things_and_places_hang_on_the_tree_and_the_map():
    assert {thing.kind for thing in everyday_things().values()} <= builtin_kinds().keys()
    assert {place.within for place in atlas().values()} <= {None, *atlas()}
    assert not everyday_things().keys() & {card.word.lower() for card in CARDS}


def test_no_phrase_is_out_of_the_readers_reach():
    """The reader turns "eaten" into "you eat" first, so a template with "eaten" is dead."""
    book = phrasebook()
    keys = [*book.asks, *book.denies, *book.nouns, *(k for v in book.values.values() for k in v)]
    assert not [key for key in keys if not key or set(key) & table("participles").keys()]


def test_no_word_names_two_traits_of_one_relation():
    book = phrasebook()
    for relation, known in relations().items():
        for name, trait in known.traits.items():
            for phrase in (name, *trait.words):
                assert book.values[relation][book.plain(tuple(phrase.split()))].value == name


def test_no_template_hides_a_base_form():
    """A template that said "wings" would stop the reader from reducing it to "wing"."""
    book = phrasebook()
    hiding = {word for word in book.words if any(base in book.words for base in base_forms(word))}
    meant = """americas brussels bathing bedding being bowling childrens clothing crisps earring
        electronics evening fries glasses gloves greens herring inches mens outwards packaging
        rockies seasoning shorts states stuffing thing tights topping using womens woods"""
    names = {name for card in CARDS for name in (card.word.lower(), *card.synonyms)}
    assert hiding - table("synonyms").keys() - names <= set(meant.split())


def test_a_template_lists_its_phrases():
    phrases = {" ".join(phrase.split()) for phrase in expand("(live|dig [down]) in [a] hole")}
    verbs = ("live", "dig", "dig down")
    assert phrases == {f"{verb} in {end}" for verb in verbs for end in ("hole", "a hole")}
