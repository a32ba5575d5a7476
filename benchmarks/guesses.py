"""Whether any card is accepted as a guess for another, over every pair of cards.

The baseline is plain rapidfuzz, at a cut-off that would forgive one slip in six letters.
"""

from functools import reduce

from rapidfuzz import fuzz

from voicehost.games.never_guess.events import Guessed, MayGuess
from voicehost.games.never_guess.game import NeverGuess
from voicehost.table.game import Said, Setup

CUT_OFF = 80


def dealt(box, word):
    opening = box.begin(Setup(("Ana", "Ben"), seed=0, options={"card": word}))
    return reduce(NeverGuess.after, opening, box)


def wins(game, text):
    return any(isinstance(e, Guessed) and e.correct for e in game.read(Said(text)).events)


def main():
    box = NeverGuess.boxed(None)
    words = [card.word for card in box.deck]
    wrongly, missed = [], []
    for secret in words:
        asking = dealt(box, secret)
        guessing = asking.after(MayGuess(player="Ana"))
        for word in words:
            tries = [
                (guessing, word.lower()),
                (guessing, f"I think it's {word.lower()}"),
                (asking, f"Is it a {word.lower()}?"),
            ]
            for game, text in tries:
                if wins(game, text) != (word == secret):
                    (missed if word == secret else wrongly).append(f"{secret}: {text}")
    fuzzy = sum(fuzz.ratio(a, b) >= CUT_OFF for a in words for b in words if a != b)
    print(*wrongly, *missed, sep="\n")
    print(
        f"{len(words) * (len(words) - 1)} pairs, each in three ways: {len(wrongly)} accepted. "
        f"Right guesses turned down: {len(missed)}. rapidfuzz at {CUT_OFF} accepts {fuzzy}."
    )


if __name__ == "__main__":
    main()
