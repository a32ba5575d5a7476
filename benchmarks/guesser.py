"""How often, and how soon, the host finds a card when one answer in each round is flipped.

Games are five rounds long, with the originality log kept. The simulated Presenter answers as the
oracle would. The baselines learn only from the letters and from their own wrong guesses.
"""

import argparse
import os
import tempfile
from contextlib import ExitStack
from random import Random
from statistics import mean
from unittest.mock import patch

from tests.presenter import present
from tests.seated import Seated
from voicehost.games.never_guess.guessing import guesser
from voicehost.games.never_guess.rules import QUESTIONS_ALONE
from voicehost.knowledge.decks import builtin_cards

ROUNDS = 5
FLIPS = {"the first answer": (1,), "one of the first three": (1, 2, 3)}


def _any_question(view, odds, question):
    return 0


def _likeliest_yes(view, odds, question):
    return sum(guesser._yeses(view, odds, question).values())


PLAYERS = {
    "hard": ("hard", None),
    "easy": ("easy", None),
    "letters only": ("hard", _any_question),
    "letters only, asking for a yes": ("hard", _likeliest_yes),
}


def questions_needed(level, worth, flips, games):
    """For each round. One that is lost counts as one more than is allowed."""
    needed = []
    with ExitStack() as patches:
        if worth:
            patches.enter_context(patch.object(guesser, "_likelihood", lambda own, heard: 1))
            patches.enter_context(patch.object(guesser, "_worth", worth))
        for seed in range(games):
            random = Random(seed)
            game = Seated.at("never-guess", players="Ana", guesser=level, spaces=99, seed=seed)
            reply = game.opening
            for card in random.sample(builtin_cards(), ROUNDS):
                end, events = present(game, reply, card, random.choice(flips))
                asked = sum(event.event == "host-asks" for event in events)
                needed.append(asked if end.mover == "Host" else QUESTIONS_ALONE + 1)
                reply = game.say("next")
            game.table.journal.close()
    return needed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as os.environ["VOICEHOST_HOME"]:
        for flipped, flips in FLIPS.items():
            results = {name: questions_needed(*how, flips, games) for name, how in PLAYERS.items()}
            for name, needed in results.items():
                print(
                    f"Flipping {flipped}, {name}: "
                    f"{mean(n <= QUESTIONS_ALONE for n in needed):.1%} found, {mean(needed):.2f} "
                    f"questions ({mean(needed) / mean(results['letters only']):.2f})"
                )


if __name__ == "__main__":
    main()
