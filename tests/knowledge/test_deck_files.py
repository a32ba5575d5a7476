import codecs

import pytest

from voicehost.errors import InputError
from voicehost.knowledge.cards import Card
from voicehost.knowledge.decks import MAX_CARDS, read_deck
from voicehost.knowledge.sheets import MAX_BYTES

HEAD = "version: 1\nprompt: What animal am I?\ncards:\n"
WOMBAT = HEAD + "  - word: wombat\n    kind: mammal\n"


@pytest.fixture
def read(tmp_path):
    def from_content(content: str | bytes) -> tuple[Card, ...]:
        path = tmp_path / "mine.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deck(path)

    return from_content


def test_the_version_1_sample_still_reads(sample):
    cards = read_deck(sample)
    assert [(card.word, card.prompt, card.grade) for card in cards] == [
        ("WOMBAT", "What animal am I?", "easy"),
        ("PUFFIN", "What animal am I?", "hard"),
        ("POODLE", "What animal am I?", "easy"),
        ("ZURICH", "Where am I?", "easy"),
        ("ECLAIR", "What am I baking?", "easy"),
    ]
    assert cards[1].kinds == ("seabird", "bird", "animal")
    assert cards[1].measure("size") == (0.28, 0.3)
    assert {card.deck for card in cards} == {"Zoë's deck"}


@pytest.mark.parametrize(
    ("word", "question", "verdict"),
    [
        ("wombat", "Is it a wombat?", "yes"),
        ("wombat", "Is it a mammal?", "yes"),
        ("wombat", "Is it alive?", "yes"),
        ("wombat", "Does it have feathers?", "no"),
        ("wombat", "Is it a fruit?", "no"),
        ("wombat", "Is it a rabbit?", "no"),
        ("wombat", "Is it a dog?", "unsure"),
        ("wombat", "Is it a marsupial?", "unsure"),
        ("wombat", "Can it dig?", "unsure"),
        ("wombat", "Is it bigger than a cat?", "unsure"),
        ("wombat", "Does it have four legs?", "unsure"),
        ("wombat", "Does it start with W?", "yes"),
        ("poodle", "Is it a dog?", "yes"),
        ("poodle", "Is it a cat?", "no"),
        ("puffin", "Can it swim?", "yes"),
        ("puffin", "Is it a seabird?", "yes"),
        ("puffin", "Does it dig?", "sometimes"),
        ("puffin", "Does it have teeth?", "no"),
        ("puffin", "Does it have orange feet?", "yes"),
        ("puffin", "Is it bigger than a dog?", "no"),
        ("zurich", "Are you in Zurich?", "yes"),
        ("zurich", "Is it in Europe?", "yes"),
        ("zurich", "Is it in Texas?", "no"),
        ("zurich", "Is it in France?", "no"),
        ("eclair", "Are you baking an eclair?", "yes"),
        ("eclair", "Is it healthy?", "no"),
    ],
)
def test_a_users_card_answers_what_it_says_and_no_more(ask, word, question, verdict):
    assert ask(word, question) == verdict


def test_a_users_card_does_not_inherit_what_is_merely_usual(read):
    (auklet,) = read(HEAD + "  - {word: auklet, kind: bird}\n")
    assert (auklet.fact("can", "fly"), auklet.fact("has", "feather")) == (None, "yes")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("  ", "\xa0 ").encode(),
        lambda text: text.replace("word: wombat", "Word: WOMBAT").replace("mammal", "Mammals"),
        lambda text: text.replace("What animal am I?", "WHAT ANIMAL AM I"),
    ],
)
def test_however_it_was_saved_it_reads_the_same(sample, read, saved):
    assert read(saved(sample.read_text(encoding="utf-8"))) == read_deck(sample)


def test_yes_and_no_are_words(read):
    assert read("name: no\n" + WOMBAT)[0].deck == "no"


@pytest.mark.parametrize(
    ("content", "line", "cause", "cure"),
    [
        ("", 1, "empty", "version: 1"),
        ("wombat\n", 1, "named fields", "name: value"),
        ("version: 2\nshapes: []\n", 1, "version '2'", "Update voicehost"),
        ("version: one\n", 1, "not a version", "version: 1"),
        ("version: 1\n", 1, "no cards", "cards:"),
        (HEAD + "  - wombat\n", 4, "named fields", "name: value"),
        (HEAD + "  - word: cat\n    kind: mammal\n", 4, "six letters", "exactly six"),
        (HEAD + "  - word: wombat\n", 4, "no kind", "kind: mammal"),
        (WOMBAT.replace("mammal", "mamal"), 5, "no kind 'mamal'", "Did you mean 'mammal'"),
        (WOMBAT + "    wieght: 2 kg\n", 6, "no field 'wieght'", "Did you mean 'weight'"),
        (WOMBAT + "    size: 30\n", 6, "no unit", "2 m"),
        (WOMBAT + "    size: 1,500 m\n", 6, "not a size", "1.5"),
        (WOMBAT + "    size: 3 to 1 m\n", 6, "not a possible size", "1.5 to 3"),
        (WOMBAT + "    has: fur, no fur\n", 6, "two answers", "only one"),
        (WOMBAT + "    is: yes\n", 6, "not a fact", "Name the fact"),
        (WOMBAT + "    grade: tricky\n", 6, "not allowed", "easy or hard"),
        (WOMBAT + "    kind: bird\n", 6, "given twice", "only one"),
        (WOMBAT + "  - {word: Wombat, kind: bird}\n", 6, "in the deck twice", "Remove"),
        (WOMBAT + "\thas: fur\n", 6, "not valid YAML", "spaces"),
        (WOMBAT + "    has: \x07\n", 6, "control character", "plain text"),
        (WOMBAT + "    has: &x [fur]\n    can: *x\n", 7, "aliases", "through a kind"),
        (WOMBAT + "    has: " + "[" * 20 + "]" * 20 + "\n", 6, "nested", "Flatten"),
        (WOMBAT + "---\nversion: 1\n", 7, "second document", "Remove"),
        (WOMBAT + "kinds:\n  pal: {kind: pal}\n", 7, "no kind 'pal'", "further up"),
        (HEAD + "  - {word: x}\n" * (MAX_CARDS + 1), 3, "5001 cards", "5000"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_problem_is_told_with_file_line_cause_and_cure(read, content, line, cause, cure):
    with pytest.raises(InputError) as raised:
        read(content)
    message = str(raised.value)
    assert f"mine.yaml, line {line}: " in message
    assert cause in message
    assert cure in message


def test_a_huge_or_missing_file_is_refused(read, tmp_path):
    with pytest.raises(InputError, match="over 2 MB"):
        read(b"#" * (MAX_BYTES + 1))
    with pytest.raises(InputError, match=r"absent\.yaml cannot be read"):
        read_deck(tmp_path / "absent.yaml")
