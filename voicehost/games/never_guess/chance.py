"""The die and the shuffle.

Each is a function of the seed and of how far the game has got, so undo meets the same chance.
"""

from collections.abc import Sequence
from random import Random

from voicehost.games.never_guess.state import State
from voicehost.knowledge.cards import Card


def roll(state: State) -> int:
    if state.rolls_made < len(state.loaded_rolls):
        return state.loaded_rolls[state.rolls_made]
    return Random(f"{state.seed} roll {state.rolls_made}").randint(1, 6)


def draw(state: State, deck: Sequence[Card]) -> Card:
    """No card returns until all have been used, on this evening or any other."""
    deck = [card for card in deck if card.grade == state.rules.cards] or deck
    words = {card.word for card in deck}
    used: set[str] = set()
    last = None
    for last in filter(words.__contains__, (*state.dealt_before, *state.dealt)):
        used = set() if len(used) == len(words) else used
        used.add(last)
    fresh = [card for card in deck if card.word not in used]
    # A new time through the deck does not open with the card that closed the old one.
    fresh = fresh or [card for card in deck if card.word != last] or list(deck)
    return Random(f"{state.seed} card {len(state.rounds)}").choice(fresh)
