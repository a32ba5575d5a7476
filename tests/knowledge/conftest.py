from collections.abc import Callable
from pathlib import Path

import pytest

from voicehost.knowledge.decks import builtin_cards, read_deck
from voicehost.knowledge.oracle import answer
from voicehost.knowledge.questions import read_question


@pytest.fixture(scope="session")
def sample() -> Path:
    return Path(__file__).with_name("sample-v1.yaml")


@pytest.fixture(scope="session")
def ask(sample: Path) -> Callable[[str, str], str]:
    """The verdict on a built-in card or one of the sample deck, under its own prompt."""
    cards = {card.word.lower(): card for card in (*builtin_cards(), *read_deck(sample))}

    def verdict(word: str, text: str) -> str:
        return answer(cards[word], read_question(text, cards[word].prompt)).verdict.value

    return verdict
