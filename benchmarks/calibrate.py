"""Fits the weights in grammars/questions/ to the practice questions, pairs and table talk.

Run it after changing a clue, or much of the bank. It never reads the sets that are reported on.
"""

from itertools import cycle

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.labelled import OURS, answered, lines, rows
from voicehost import folders
from voicehost.knowledge import likeness, oracle, originality, table_talk
from voicehost.knowledge.clauses import read_clause, trim
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.english import spoken_words
from voicehost.knowledge.forms import Form, form_of
from voicehost.knowledge.loose_reading import meaning_of
from voicehost.knowledge.meanings import Resembles
from voicehost.knowledge.nearness import Clues
from voicehost.knowledge.oracle import Verdict, evaluate
from voicehost.knowledge.prompts import read_prompt
from voicehost.knowledge.questions import read_question
from voicehost.knowledge.repeat_clues import repeat_clues
from voicehost.knowledge.voting import FLOOR, vote_clues

HEADING = "Written by `python -m benchmarks.calibrate`."
CARDS = {card.word.lower(): card for card in builtin_cards()}
SHRINK = 0.1
"""Keeps a weight small where the practice questions say little about it."""


def fit_clues(clues, truths):
    """Logistic regression."""
    table, truths = np.array([[*found.values(), 1] for found in clues], float), np.array(truths)

    def loss(weights):
        odds = table @ weights
        misfit = np.logaddexp(0, np.where(truths, -odds, odds)).sum() + SHRINK * weights @ weights
        return misfit, table.T @ (expit(odds) - truths) + 2 * SHRINK * weights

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


def fit_talk():
    questions = answered(OURS / "practice.tsv") + answered(OURS / "taught.tsv")
    asked = {(text, CARDS[word].prompt) for word, text, _ in questions}
    talk = zip(lines("talk.txt"), cycle(sorted({prompt for _, prompt in asked})))
    clues, truths = [], []
    for text, prompt in [*sorted(asked), *talk]:
        question, said = read_question(text, prompt), trim(spoken_words(text)).said
        if said and (clause := read_clause(said)).inverted:
            form = form_of(clause, read_prompt(prompt), understood=question.understood, marked=True)
            vector = dict(enumerate(likeness.index().vector(" ".join(clause.words))))
            clues.append(vector | table_talk.talk_clues(question.sentence, form is Form.YES_NO))
            truths.append((text, prompt) in asked)
    weights = fit_clues(clues, truths)
    direction = [weights.pop(place) for place in vector]
    np.savetxt(table_talk.DIRECTION, direction, "%.2f", header=HEADING)
    return {"about the secret": {"subject": 1} | weights}


def main():
    weights = likeness.weights()
    for step in (fit_matches, fit_votes, fit_repeats, fit_talk):  # the rest build on the first
        weights.update(step())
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
