"""How often table talk costs a turn or draws a reply, and how often a real question gets none.

Every line is said at a real table, under each prompt, when a question is due and when a guess is.
It is typed as written, and then heard with no capitals or punctuation. The baseline takes what has
the grammar of a question for one, as `voicehost ask` does.
"""

import argparse
import os
import re
import tempfile
from collections import defaultdict
from contextlib import nullcontext
from functools import cache, partial
from itertools import cycle, product
from pathlib import Path
from statistics import mean
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.labelled import OURS, answered, rows
from voicehost.games.never_guess import reading
from voicehost.games.never_guess.events import MayGuess
from voicehost.games.never_guess.game import NeverGuess
from voicehost.knowledge.questions import read_question
from voicehost.table.events import Paused, Prompt, Quit, Undone, spoken
from voicehost.table.game import Setup
from voicehost.table.history import Move
from voicehost.table.inputs import Utterance
from voicehost.table.journal import Journal
from voicehost.table.table import Table

BOX = NeverGuess.boxed(None)
DUE = ("question", "guess")


class Outcome(NamedTuple):
    cost: bool
    reply: str


class Unsaved(Journal):
    def _append(self, entry):
        pass


@cache
def moves_until(due, word):
    """Someone has moved, so that there is something to undo."""
    moves, game = [], BOX
    for step in range(2):
        events = (
            game.time_up() if step else game.begin(Setup(("Ana", "Ben"), 0, None, {"card": word}))
        )
        moves.append(
            Move(game, [*events, MayGuess(player="Ben")] if step and due == "guess" else events)
        )
        game = moves[-1].after
    return moves


def outcome(text, word, due, typed):
    table = Table(Unsaved(Path("unsaved")), list(moves_until(due, word)), resumed=True)
    before = table.game
    text = text if typed else re.sub(r"[^\w\s']", "", text.lower())
    lines = table.hear(Utterance(text, typed=typed))
    upset = any(isinstance(line.event, Paused | Prompt | Quit | Undone) for line in lines)
    # An "I don't know" is noted for the review, but leaves the player their turn.
    counted = any(getattr(line.event, "counts", True) for line in lines)
    return Outcome(upset or (counted and table.game != before), spoken(lines))


def by_grammar(text, prompt, **_):
    return read_question(text, prompt)


def shares(outcomes):
    return mean(each.cost for each in outcomes), mean(bool(each.reply) for each in outcomes)


def report_talk(name, texts, readers, misses):
    cards = defaultdict(list)
    for card in BOX.deck:
        cards[card.prompt].append(card.word)
    print(f"\n{name}, {len(texts)} lines: cost a turn / drew a reply")
    for (reader, reading_so), due, typed in product(readers.items(), DUE, (True, False)):
        with reading_so():
            found = {
                prompt: [outcome(t, w, due, typed) for t, w in zip(texts, cycle(words))]
                for prompt, words in cards.items()
            }
        costs, replies = zip(*map(shares, found.values()), strict=True)
        print(
            f"  {reader}, {due} due, {'typed' if typed else 'heard'}: "
            f"{mean(costs):.1%} / {mean(replies):.1%}; "
            f"under the worst prompt {max(costs):.1%} / {max(replies):.1%}",
            flush=True,
        )
        for text, *each in zip(texts, *found.values(), strict=True) if misses else ():
            if said := [one for one in each if one.reply]:
                print(f"\t{sum(one.cost for one in each)}/{len(said)}\t{text}\t{said[0].reply:.40}")


def report_questions(path, readers, misses):
    questions = answered(path)
    print(f"\n{path.name}, {len(questions)} real questions: met with silence")
    for (reader, reading_so), due, typed in product(readers.items(), DUE, (True, False)):
        with reading_so():
            silent = [t for w, t, _ in questions if not outcome(t, w, due, typed).reply]
        share = len(silent) / len(questions)
        print(f"  {reader}, {due} due, {'typed' if typed else 'heard'}: {share:.1%}", flush=True)
        for text in silent if misses else ():
            print(f"\t{text}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", nargs="?", type=Path, help="a folder with a transcripts.tsv")
    parser.add_argument("--talk", type=Path, default=OURS / "fresh-talk.txt")
    parser.add_argument("--questions", type=Path, default=OURS / "fresh.tsv")
    parser.add_argument("--misses", action="store_true", help="list them, for practice files only")
    flags = parser.parse_args()
    if flags.misses and (flags.speech or "fresh" in flags.talk.name + flags.questions.name):
        parser.error("The sets that are reported on must not be learned from.")
    readers = {"voicehost": nullcontext}
    if not flags.misses:
        readers["baseline"] = partial(patch.object, reading, "read_question", by_grammar)
    talk = flags.talk.read_text(encoding="utf-8").splitlines()
    report_talk(flags.talk.name, talk, readers, flags.misses)
    if flags.speech:
        texts = {row["text"] for row in rows(flags.speech / "transcripts.tsv")}
        report_talk("Sentences read aloud", sorted(t for t in texts if " " in t), readers, False)
    report_questions(flags.questions, readers, flags.misses)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, VOICEHOST_HOME=empty):
        main()
