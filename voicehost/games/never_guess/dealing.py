"""Who presents the next round."""

from collections.abc import Sequence

from voicehost.games.never_guess import chance, rules
from voicehost.games.never_guess.guessing.rules import invite
from voicehost.games.never_guess.state import State
from voicehost.knowledge.cards import Card
from voicehost.table.events import Event

SWAPS = ("you-guess-easy", "you-guess", "you-present")


def next_round(state: State, deck: Sequence[Card], intent: str = "next") -> list[Event]:
    """`intent` is "next", for the house rule, or a swap, for this round alone."""
    level = state.rules.guesser
    if intent == "you-guess-easy":
        return invite(state, "easy")
    if intent == "you-guess" or (level and intent != "you-present"):
        return invite(state, level or "hard")
    return rules.deal(state, chance.draw(state, deck))
