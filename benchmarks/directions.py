"""Direction words from real speakers, through `voicehost hear`, beside the baseline's recogniser.

    python -m benchmarks.directions FOLDER

FOLDER holds transcripts.tsv (`file`, `text`), and 16 kHz mono recordings in subfolders.
"""

import argparse
from pathlib import Path

from benchmarks.hearing import heard_both_ways
from voicehost.games.way2go.directions import DIRECTIONS
from voicehost.language.text import words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    clips = heard_both_ways(parser.parse_args().folder, "way2go")
    for clip in clips:
        clip["ours"] = clip["heard"]["value"] if clip["heard"]["intent"] == "direction" else None
        clip["usual"] = next((d for d in DIRECTIONS if words(clip["baseline"]) == [d]), None)
    directions = [clip for clip in clips if clip["text"] in DIRECTIONS]
    others = [clip for clip in clips if clip not in directions]
    rows = {
        "Direction words, right": (directions, lambda clip, way: way == clip["text"]),
        "Direction words, taken for another": (
            directions,
            lambda clip, way: way not in (None, clip["text"]),
        ),
        "Other words, taken for directions": (
            [clip for clip in others if " " not in clip["text"]],
            lambda _, way: way is not None,
        ),
        "Sentences, taken for directions": (
            [clip for clip in others if " " in clip["text"]],
            lambda _, way: way is not None,
        ),
    }
    print("| | Clips | voicehost | Baseline | Ratio |\n|---|---|---|---|---|")
    for name, (chosen, counts) in rows.items():
        ours, usual = (
            sum(counts(c, c[by]) for c in chosen) / len(chosen) for by in ("ours", "usual")
        )
        ratio = f"{ours / usual:.2f}" if usual else ""
        print(f"| {name} | {len(chosen)} | {ours:.1%} | {usual:.1%} | {ratio} |")


if __name__ == "__main__":
    main()
