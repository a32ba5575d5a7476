"""Fits grammars/questions/weights.yaml to the practice questions and pairs.

Run it after changing a clue, or much of the bank. It never reads the sets that are reported on.
"""

import numpy as np
from scipy.optimize import minimize

from benchmarks.labelled import OURS, answered, rows
from voicehost import folders
from voicehost.knowledge import likeness, originality
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.loose_reading import meaning_of
from voicehost.knowledge.meanings import Resembles
from voicehost.knowledge.nearness import Clues
from voicehost.knowledge.oracle import Verdict, evaluate
from voicehost.knowledge.questions import read_question
from voicehost.knowledge.repeat_clues import repeat_clues
from voicehost.knowledge.voting import FLOOR

HEADING = "# Log odds for each clue. Written by `python -m benchmarks.calibrate`.\n"
SHRINK = 1e-4
"""Keeps a weight small where the practice questions say little about it."""


def fit(log_odds, truths, start):
    signs = np.where(truths, 1, -1)

    def loss(weights):
        return np.logaddexp(0, -signs * log_odds(weights)).mean() + SHRINK * weights @ weights / 10

    return minimize(loss, start, method="L-BFGS-B").x


def fit_answers():
    cards = {card.word.lower(): card for card in builtin_cards()}
    clues, votes, truths = [], [], []
    for word, text, truth in answered(OURS / "practice.tsv"):
        meaning, *_ = read_question(text, cards[word].prompt).meanings or [None]
        if isinstance(meaning, Resembles):
            near = likeness.index().near(meaning.sentence)
            clues.append([(*each, 1) for _, each in near])
            votes.append([evaluate(cards[word], meaning_of(group)).verdict for group, _ in near])
            truths.append(truth == "yes")
    clues, votes = np.array(clues, float), np.array(votes)
    middle = np.append(clues.mean(axis=(0, 1))[:-1], 0)
    clues, yeses, noes = clues - middle, votes == Verdict.YES, votes == Verdict.NO

    def log_odds(weights):
        *match, for_yes, for_no, bias = weights
        odds = np.exp(clues @ match)
        chances = odds / (1 + odds.sum(axis=1, keepdims=True))
        yes, no = (np.log((chances * side).sum(axis=1) + FLOOR) for side in (yeses, noes))
        return for_yes * yes + for_no * no + bias

    *match, for_yes, for_no, bias = fit(log_odds, truths, [*np.ones(len(middle)), 1, -1, 0])
    match[-1] -= middle @ match
    return {
        "match": dict(zip((*Clues._fields, "bias"), match, strict=True)),
        "vote": {"yes": for_yes, "no": for_no, "bias": bias},
    }


def fit_clues(clues, truths):
    table = np.array([[*found.values(), 1] for found in clues], float)
    weights = fit(lambda weights: table @ weights, truths, np.zeros(table.shape[1]))
    return dict(zip([*clues[0], "bias"], weights, strict=True))


def fit_repeats():
    pairs, truths = [], []
    for row in rows(OURS / "practice-pairs.tsv"):
        pair = [read_question(row[column], row["prompt"]) for column in ("first", "second")]
        if originality.plainly_same(*pair) is None:
            pairs.append(pair)
            truths.append(row["ruling"] == "repeat")
    return {
        "repeat": fit_clues([repeat_clues(*pair) for pair in pairs], truths),
        "judged repeat": fit_clues([originality.judged_clues(*pair) for pair in pairs], truths),
    }


def main():
    weights = likeness.weights()
    for step in (fit_answers, fit_repeats):  # the second builds on the first
        weights.update(step())
        likeness.matches.cache_clear()
        read_question.cache_clear()
    lines = [HEADING]
    for judgement, own in weights.items():
        lines.append(f"{judgement}:\n")
        lines += [f"  {name.replace('_', ' ')}: {weight:.2f}\n" for name, weight in own.items()]
    (folders.shipped("grammars") / "questions" / "weights.yaml").write_text("".join(lines))
    print(*lines, sep="")


if __name__ == "__main__":
    main()
