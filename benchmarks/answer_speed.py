"""The time from a question's words to its ruling, with the originality check, in a game.

The baseline is the built-in deck and a long game's log. Each size runs in a fresh process with the
models loaded, and is asked each question once.
"""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random
from statistics import median, quantiles
from time import perf_counter

from benchmarks.guesses import dealt
from benchmarks.labelled import OURS, answered
from voicehost.games.never_guess.events import Answered
from voicehost.games.never_guess.game import NeverGuess
from voicehost.games.never_guess.state import Logged
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.originality import repeated
from voicehost.knowledge.questions import read_question
from voicehost.language.guesses import Spellings, could_be_an_answer
from voicehost.language.lexicon import real_words
from voicehost.table.game import Said

LOG = 35
"""Five rounds of seven questions."""


def box_of(times):
    """The further cards are copies of the built-in ones, under other real words."""
    cards = builtin_cards()
    spare = {w.upper() for w in real_words() if len(w) == 6 and could_be_an_answer(w)}
    words = Random(1).sample(sorted(spare - {c.word for c in cards}), len(cards) * (times - 1))
    copies = zip(cards * (times - 1), words, strict=True)
    cards += tuple(card.model_copy(update={"word": word, "aliases": ()}) for card, word in copies)
    return NeverGuess(cards, Spellings({card.word.lower(): card.aliases for card in cards}))


def log_of(times):
    prompts = {card.word.lower(): card.prompt for card in builtin_cards()}
    asked = Random(1).sample(answered(OURS / "practice.tsv"), LOG * times)
    return tuple(
        Logged(Answered(player="Ana", question=q, echo=q, verdict=a, counts=True), 0, prompts[word])
        for word, q, a in asked
    )


def milliseconds(times):
    box, log, taken = box_of(times), log_of(times), []
    box.warm_up()
    asked = [read_question(entry.answer.question, entry.prompt) for entry in log]
    for place, question in enumerate(asked):  # as each was checked when it was asked
        repeated(question, asked[:place])
    for word, text, _ in answered(OURS / "fresh.tsv"):
        game = dealt(box, word)
        game = replace(game, state=replace(game.state, log=log))
        started = perf_counter()
        game.read(Said(text, typed=True))
        taken.append((perf_counter() - started) * 1000)
    return median(taken), quantiles(taken, n=20)[-1]


def main():
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        usual, tenfold = pool.map(milliseconds, (1, 10))
    for times, (middle, slow) in ((1, usual), (10, tenfold)):
        print(
            f"{len(builtin_cards()) * times} cards and {LOG * times} logged questions: "
            f"median {middle:.1f} ms ({middle / usual[0]:.2f}), "
            f"95th percentile {slow:.0f} ms ({slow / usual[1]:.2f})"
        )


if __name__ == "__main__":
    main()
