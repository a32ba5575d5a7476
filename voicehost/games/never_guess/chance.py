"""The die and the shuffle.

Each is a function of the seed and of how far the game has got, so undo meets the same chance.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from voicehost.games.never_guess.state import State
from voicehost.knowledge.cards import Card


def roll(state: State) -> int:
    if state.rolls_made < len(state.loaded_rolls):
        return state.loaded_rolls[state.rolls_made]
    return Random(f"{state.seed} roll {state.rolls_made}").randint(1, 6)


def draw(state: State, deck: Sequence[Card]) -> Card:
    """No card returns until all have been used."""
    uses = Counter(played.card.word for played in state.rounds)
    fewest = min(uses[card.word] for card in deck)
    fresh = [card for card in deck if uses[card.word] == fewest]
    return Random(f"{state.seed} card {len(state.rounds)}").choice(fresh)
