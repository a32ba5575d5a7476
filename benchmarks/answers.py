"""How many questions `voicehost ask` decides, and how many of those it gets wrong.

Yes and no weigh the same, and "sometimes" is undecided. The baseline is the same command without
MiniLM: the templates, and the bank's exact wordings.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean

from benchmarks.labelled import OURS, answered


def run(command, lines, *, with_model=True):
    """The installed command's rows, in an empty home so that no correction counts."""
    with tempfile.TemporaryDirectory() as empty:
        folders = {"VOICEHOST_HOME": empty} | ({} if with_model else {"VOICEHOST_MODELS": empty})
        done = subprocess.run(
            [Path(sys.executable).with_name("voicehost"), command, "--json"],
            input="".join("\t".join(line) + "\n" for line in lines),
            env=os.environ | folders,
            capture_output=True,
            text=True,
            check=True,
        )
    if with_model and done.stderr:
        print(done.stderr, end="", file=sys.stderr)
    return [json.loads(line) for line in done.stdout.splitlines()]


def score(truths, verdicts):
    """The shares that are decided, and wrong of those decided."""
    sides = [[v for t, v in zip(truths, verdicts, strict=True) if t == s] for s in ("yes", "no")]
    decided = mean(mean(verdict in ("yes", "no") for verdict in side) for side in sides)
    wrong = mean(side.count(v) / len(side) for side, v in zip(sides, ("no", "yes"), strict=True))
    return decided, wrong / decided


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=[OURS / "fresh.tsv"])
    parser.add_argument("--misses", action="store_true", help="list them")
    flags = parser.parse_args()
    for path in flags.files:
        questions = answered(path)
        lines, truths = [row[:2] for row in questions], [row[2] for row in questions]
        ours, plain = run("ask", lines), run("ask", lines, with_model=False)
        (decided, wrong), (plain_decided, plain_wrong) = (
            score(truths, [row["verdict"] for row in rows]) for rows in (ours, plain)
        )
        for truth, row in zip(truths, ours, strict=True):
            if flags.misses and row["verdict"] != truth:
                print(f"not {truth}", *row.values(), sep="\t")
        print(
            f"{path.name}, {len(lines)} questions: {decided:.1%} decided, {wrong:.1%} of those "
            f"wrong. Baseline: {plain_decided:.1%} and {plain_wrong:.1%}. "
            f"Ratio decided: {decided / plain_decided:.2f}"
        )


if __name__ == "__main__":
    main()
