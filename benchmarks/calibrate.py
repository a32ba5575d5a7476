"""Fits the weights in grammars/questions/ to the practice questions, pairs and table talk.

Run it after changing a clue, or much of the bank. It never reads the sets that are reported on.
Name some of matches, votes, repeats and talk to fit only those.
"""

import sys
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks import talk_weights
from benchmarks.labelled import OURS, answered, rows
from voicehost import folders
from voicehost.knowledge import likeness, oracle, originality
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.loose_reading import meaning_of
from voicehost.knowledge.meanings import Resembles
from voicehost.knowledge.nearness import Clues
from voicehost.knowledge.oracle import Verdict, evaluate
from voicehost.knowledge.questions import read_question
from voicehost.knowledge.repeat_clues import nearness, repeat_clues
from voicehost.knowledge.voting import FLOOR, vote_clues

HEADING = "Written by `python -m benchmarks.calibrate`."
CARDS = {card.word.lower(): card for card in builtin_cards()}
BYSTANDERS = 1200
SHRINK = 0.1
"""Keeps a weight small where the practice questions say little about it."""


def fit_clues(clues, truths, counts=1):
    """Logistic regression. `counts` is how much each example counts."""
    table, truths = np.array([[*found.values(), 1] for found in clues], float), np.array(truths)

    def loss(weights):
        odds = table @ weights
        misfit = (counts * np.logaddexp(0, np.where(truths, -odds, odds))).sum()
        slope = table.T @ (counts * (expit(odds) - truths))
        return misfit + SHRINK * weights @ weights, slope + 2 * SHRINK * weights

    weights = minimize(loss, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B").x
    return dict(zip([*clues[0], "bias"], weights, strict=True))


def resembling():
    """The practice questions that only a vote can answer."""
    for word, text, truth in answered(OURS / "practice.tsv"):
        meaning, *_ = read_question(text, CARDS[word].prompt).meanings or [None]
        if isinstance(meaning, Resembles):
            yield CARDS[word], meaning.sentence, truth == "yes"


def fit_matches():
    """No match is labelled, so the best weights are those whose votes come out right."""
    clues, votes, signs = [], [], []
    for card, sentence, truth in resembling():
        near = likeness.index().near(sentence)
        clues.append([(*each, 1) for _, each in near])
        votes.append([evaluate(card, meaning_of(group)).verdict for group, _ in near])
        signs.append(1 if truth else -1)
    clues, votes, signs = np.array(clues, float), np.array(votes), np.array(signs)
    middle = np.append(clues.mean(axis=(0, 1))[:-1], 0)
    clues, yeses, noes = clues - middle, votes == Verdict.YES, votes == Verdict.NO

    def loss(weights):
        *match, for_yes, for_no, bias = weights
        odds = np.exp(clues @ match)
        chances = odds / (1 + odds.sum(axis=1, keepdims=True))
        yes, no = (np.log((chances * side).sum(axis=1) + FLOOR) for side in (yeses, noes))
        log_odds = for_yes * yes + for_no * no + bias
        return np.logaddexp(0, -signs * log_odds).sum() + SHRINK * weights @ weights

    match = minimize(loss, [*np.ones(len(middle)), 1, -1, 0], method="L-BFGS-B").x[:-3]
    match[-1] -= middle @ match
    return {"match": dict(zip((*Clues._fields, "bias"), match, strict=True))}


def fit_votes():
    plain, leaning, truths = [], [], []
    for card, sentence, truth in resembling():
        plain.append(vote_clues(oracle.votes_on(card, sentence)))
        leaning.append(plain[-1] | oracle.leaning_on(card, sentence))
        truths.append(truth)
    return {"vote": fit_clues(plain, truths), "leaning vote": fit_clues(leaning, truths)}


def near_pairs():
    for row in rows(OURS / "practice-pairs.tsv"):
        pair = [read_question(row[column], row["prompt"]) for column in ("first", "second")]
        yield pair, row["ruling"] == "repeat"


def bystanders():
    """What play mostly meets: a new question, and the nearest of a long log."""
    texts = {text: CARDS[word].prompt for word, text, _ in answered(OURS / "taught.tsv")}
    questions, random = list(texts.items()), Random(1)
    for _ in range(BYSTANDERS):
        question, *log = (read_question(*each) for each in random.sample(questions, 36))
        yield [log[np.argmax(nearness(question, log))], question], False


def fit_pairs(clues_of, labelled):
    in_doubt = [(pair, same) for pair, same in labelled if originality.plainly_same(*pair) is None]
    return fit_clues([clues_of(*pair) for pair, _ in in_doubt], [same for _, same in in_doubt])


def fit_repeats():
    """The quick clues turn the bystanders away, so the judge's weights need not."""
    return {
        "repeat": fit_pairs(repeat_clues, [*near_pairs(), *bystanders()]),
        "judged repeat": fit_pairs(originality.judged_clues, near_pairs()),
    }


def fit_talk():
    examples, clues = zip(*talk_weights.fit_wording(HEADING), strict=True)
    truths = [each.source != "talk" for each in examples]
    counts = np.array([talk_weights.WEIGHTS[each.source] for each in examples])
    return {"about the secret": fit_clues(clues, truths, counts)}


def main():
    weights = likeness.weights()
    steps = {"matches": fit_matches, "votes": fit_votes, "repeats": fit_repeats, "talk": fit_talk}
    for name in sys.argv[1:] or steps:  # the rest build on the first
        weights.update(steps[name]())
        likeness.matches.cache_clear()
        read_question.cache_clear()
    written = [f"# Log odds for each clue. {HEADING}\n"]
    for judgement, own in weights.items():
        written.append(f"{judgement}:\n")
        written += [f"  {name.replace('_', ' ')}: {weight:.2f}\n" for name, weight in own.items()]
    (folders.shipped("grammars") / "questions" / "weights.yaml").write_text("".join(written))
    print(*written, sep="")


if __name__ == "__main__":
    main()
