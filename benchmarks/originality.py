"""How many repeats `voicehost same` catches, and how many new questions it refuses.

The baseline is plain rapidfuzz, at a usual cut-off and at the best one for these very pairs.
"""

import argparse
from pathlib import Path
from statistics import mean

from rapidfuzz import fuzz, utils

from benchmarks.answers import run
from benchmarks.labelled import OURS, rows

USUAL_CUT_OFF = 85
MOST_REFUSED = 0.02


def score(pairs, refusals):
    """The shares refused of the repeats, and of the new questions."""
    rulings = list(zip((pair["ruling"] for pair in pairs), refusals, strict=True))
    return [mean(refused for r, refused in rulings if r == side) for side in ("repeat", "new")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=OURS / "fresh-pairs.tsv")
    parser.add_argument("--misses", action="store_true", help="list them")
    flags = parser.parse_args()
    pairs = rows(flags.file)
    lines = [(pair["first"], pair["second"], pair["prompt"]) for pair in pairs]
    ours = [row["repeat"] for row in run("same", lines)]
    for pair, refused in zip(pairs, ours, strict=True):
        if flags.misses and refused != (pair["ruling"] == "repeat"):
            print(*pair.values(), sep="\t")
    ratios = [fuzz.token_sort_ratio(a, b, processor=utils.default_process) for a, b, _ in lines]
    fuzzy = {cut: score(pairs, [ratio >= cut for ratio in ratios]) for cut in range(102)}
    best = next(cut for cut, (_, refused) in fuzzy.items() if refused <= MOST_REFUSED)
    results = {
        "voicehost": score(pairs, ours),
        "voicehost, with no prompt": score(
            pairs, [row["repeat"] for row in run("same", [line[:2] for line in lines])]
        ),
        f"rapidfuzz at {USUAL_CUT_OFF}": fuzzy[USUAL_CUT_OFF],
        f"rapidfuzz at {best}": fuzzy[best],
    }
    for name, (caught, refused) in results.items():
        print(f"{name}: {caught:.1%} of repeats caught, {refused:.1%} of new questions refused")


if __name__ == "__main__":
    main()
