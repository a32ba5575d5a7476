"""Fits what tells a question for the host from table talk, for `benchmarks.calibrate`.

The wording is fitted first, to every question that we have. It then becomes one clue among
several, and for that each example is scored by a fit that never saw it.
"""

import re
import zlib
from collections import Counter
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.labelled import OURS, answered, families, lines, rows
from voicehost.knowledge import table_talk
from voicehost.knowledge.bank import bank
from voicehost.knowledge.clauses import Clause, read_clause, trim
from voicehost.knowledge.decks import builtin_cards
from voicehost.knowledge.english import spoken_words
from voicehost.knowledge.forms import Form
from voicehost.knowledge.interpretation import interpret
from voicehost.knowledge.prompts import Role, read_prompt, topics_of
from voicehost.knowledge.questions import read_question
from voicehost.knowledge.restating import restate
from voicehost.models.sentences import Encoder

PROMPT_OF = {card.word.lower(): card.prompt for card in builtin_cards()}
PROMPTS = sorted(set(PROMPT_OF.values()))
A_DECKS_OWN = "What am I?"
FOLDS = 4
SELDOM = 4
"""A run of words in fewer sentences than this gets no weight."""
SHARED, OWN, RUNS = 3.5, 2.0, 0.8
"""How freely the direction of all prompts, a prompt's own and the runs of words may each grow."""
WEIGHTS = {"talk": 0.4, "meant": 0.5, "common": 0.5, "practice": 1, "taught": 1, "made up": 0.3}
"""What is said under every prompt counts for less under each."""
WITH_CLUES = ("talk", "meant", "common", "practice")
"""The rest are in the bank or helped to grow it, and so would flatter its clues."""


class Example(NamedTuple):
    source: str
    text: str
    prompt: str
    clause: Clause
    sentence: str


def in_character(question):
    """As it is put to a Presenter who plays the secret, if it has no "you" already."""
    if "you" in question:
        return question
    for plain, played in (("is", "are"), ("does", "do"), ("has", "have")):
        question = re.sub(f"^{plain} it", f"{played} you", question.lower())
    return re.sub(r"\bit\b", "you", re.sub(r"\bits\b", "your", question))


def made_up():
    chance = Random(1)
    for group in bank():
        suited = sorted({c.prompt for c in builtin_cards() if table_talk.may_hold(group, c)})
        for prompt in chance.sample(suited, min(len(suited), 2)):
            yield chance.choice(group.sentences), prompt
        for prompt in (each for each in suited if read_prompt(each).role is Role.SECRET):
            yield from ((in_character(sentence), prompt) for sentence in group.sentences[:2])
    for family in families():
        yield chance.choice(chance.choice(family)), A_DECKS_OWN
    for row in rows(OURS / "practice-pairs.tsv"):
        yield from ((row[column], row["prompt"]) for column in ("first", "second"))


def common():
    """Play is mostly plain questions, of which the practice questions have too few."""
    chance = Random(1)
    for prompt in [*PROMPTS, A_DECKS_OWN]:
        for question in (topic.question for topic in topics_of(prompt)):
            under = PROMPTS if prompt == A_DECKS_OWN else [prompt, chance.choice(PROMPTS)]
            yield from product([question], under)
            yield re.sub("^(Is it|Does it have) ", "", question), under[0]
            if read_prompt(prompt).role is Role.SECRET:
                # Players go on asking "do you have fur?" when the prompt has changed.
                yield from product([in_character(question)], [*PROMPTS, A_DECKS_OWN])
    for word, prompt in PROMPT_OF.items():
        setting = read_prompt(prompt)
        verb = "in" if setting.role is Role.VISITOR else "".join(setting.verbs[:1])
        yield chance.choice([f"Is it a {word}?", f"Are you {verb} a {word}?"]), prompt


def examples():
    sources = {
        "talk": product(lines("talk.txt"), [*PROMPTS, A_DECKS_OWN]),
        "meant": [
            (row["question"], prompt)
            for row in rows(OURS / "meant.tsv")
            for prompt in ([row["prompt"]] if row["prompt"] else [*PROMPTS, A_DECKS_OWN])
        ],
        "common": common(),
        "made up": made_up(),
    }
    for name in ("practice", "taught"):
        sources[name] = [
            (text, PROMPT_OF[word]) for word, text, _ in answered(OURS / f"{name}.tsv")
        ]
    for source, pairs in sources.items():
        for text, prompt in sorted(set(pairs)):
            # What has not even the form of a question is never weighed in play.
            if source in WITH_CLUES and read_question(text, prompt).form is Form.TALK:
                continue
            if said := trim(spoken_words(text)).said:
                clause = read_clause(said)
                yield Example(source, text, prompt, clause, restate(clause, read_prompt(prompt)))


class Wording:
    """Logistic regression on MiniLM's vector and the runs of words."""

    def __init__(self, found):
        sentences = sorted({each.sentence for each in found})
        vectors = dict(zip(sentences, Encoder().encode([f"{s}?" for s in sentences]), strict=True))
        self.vectors = np.array([vectors[each.sentence] for each in found])
        self.under = np.array([[each.prompt == p for p in PROMPTS] for each in found], np.float32)
        uses = Counter(
            r for said in {e.clause.words for e in found} for r in table_talk.runs_of(said)
        )
        self.runs = sorted(run for run in uses if uses[run] >= SELDOM)
        column = {run: place for place, run in enumerate(self.runs)}
        places = [
            (row, column[run])
            for row, each in enumerate(found)
            for run in table_talk.runs_of(each.clause.words)
            if run in column
        ]
        self.holds = sparse.csr_array((np.ones(len(places)), tuple(zip(*places, strict=True))))
        self.truths = np.array([each.source != "talk" for each in found])

    def odds(self, shared, own, runs):
        by_prompt = ((self.vectors @ own.T) * self.under).sum(axis=1)
        return self.vectors @ shared + by_prompt + self.holds @ runs

    def fit(self, weights):
        """`weights` is how much each example counts."""
        width = self.vectors.shape[1]
        cuts = [width, width * (1 + len(PROMPTS))]

        def parts(free):
            shared, own, runs = np.split(free.astype(np.float32), cuts)
            return SHARED * shared, OWN * own.reshape(-1, width), RUNS * runs

        def loss(free):
            odds = self.odds(*parts(free))
            misfit = weights @ np.logaddexp(0, np.where(self.truths, -odds, odds))
            slopes = ((expit(odds) - self.truths) * weights).astype(np.float32)
            own = (self.under.T * slopes) @ self.vectors
            pulls = [SHARED * slopes @ self.vectors, OWN * own.ravel(), RUNS * slopes @ self.holds]
            return misfit + free @ free / 2, np.concatenate(pulls) + free

        start = np.zeros(cuts[-1] + len(self.runs))
        return parts(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 120}).x)


def write(path, heading, weights):
    table = ("\t".join([name, *(f"{w:.2f}" for w in row)]) for name, row in weights.items())
    path.write_text("\n".join([f"# {heading}", *table, ""]), encoding="utf-8")


def clues_of(example):
    prompt = read_prompt(example.prompt)
    fitted = interpret(example.clause, prompt) is not None
    return table_talk.talk_clues(example.clause, example.sentence, prompt, fitted=fitted)


def fit_wording(heading):
    """Writes its two files, and gives each example that has clues, with those clues."""
    found = list(examples())
    wording, weights = Wording(found), np.array([WEIGHTS[each.source] for each in found])
    folds = np.array([zlib.crc32(" ".join(each.clause.words).encode()) % FOLDS for each in found])
    unseen = sum(
        wording.odds(*wording.fit(weights * (folds != n))) * (folds == n) for n in range(FOLDS)
    )
    shared, own, runs = wording.fit(weights)
    directions = {table_talk.ANY_PROMPT: shared} | dict(zip(PROMPTS, shared + own, strict=True))
    write(table_talk.DIRECTIONS, heading, directions)
    telling = {run: [w] for run, w in zip(wording.runs, runs, strict=True) if abs(w) >= 0.05}
    write(table_talk.PHRASES, heading, telling)
    return [
        (each, {"wording": odds, **clues_of(each)})
        for each, odds in zip(found, unseen, strict=True)
        if each.source in WITH_CLUES
    ]
