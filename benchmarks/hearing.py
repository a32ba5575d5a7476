"""The word error rate of `voicehost hear` on real speakers, beside the baseline's recogniser.

    python -m benchmarks.hearing FOLDER

FOLDER holds transcripts.tsv (`file`, `text`), and 16 kHz mono recordings in subfolders.
"""

import argparse
import csv
import json
import subprocess
from pathlib import Path

import jiwer
import soundfile

from benchmarks.baseline import FullWindowEars
from tests.virtual_room import VOICEHOST
from voicehost.language.text import words

_DIGITS = "zero one two three four five six seven eight nine ten"
_NUMBER = {str(number): word for number, word in enumerate(_DIGITS.split())}


def error_rate(references: list[str], heard: list[str]) -> float:
    """Without case, punctuation or hesitation sounds, and with 0 to 10 written as words."""

    def plain(texts: list[str]) -> list[str]:
        return [" ".join(_NUMBER.get(word, word) for word in words(text)) for text in texts]

    return jiwer.wer(plain(references), plain(heard))


def heard_both_ways(folder: Path, game: str) -> list[dict]:
    with (folder / "transcripts.tsv").open(encoding="utf-8") as table:
        clips = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    paths = [folder / clip["file"] for clip in clips]

    command = [VOICEHOST, "hear", "--game", game, "--json", *paths]
    output = subprocess.run(command, capture_output=True, check=True, text=True).stdout
    ears = FullWindowEars()
    for clip, path, line in zip(clips, paths, output.splitlines(), strict=True):
        clip["set"] = path.parent.name
        clip["heard"] = json.loads(line)
        clip["baseline"] = ears.transcribe(soundfile.read(path, dtype="float32")[0]).text
    return clips


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    clips = heard_both_ways(parser.parse_args().folder, "never-guess")
    print("| Set | Clips | voicehost | Baseline | Ratio | Taken for a move or command |")
    print("|---|---|---|---|---|---|")
    for name in [*dict.fromkeys(clip["set"] for clip in clips), "all"]:
        chosen = [clip for clip in clips if name in (clip["set"], "all")]
        references = [clip["text"] for clip in chosen]
        ours = error_rate(references, [clip["heard"]["text"] for clip in chosen])
        usual = error_rate(references, [clip["baseline"] for clip in chosen])
        moves = sum(clip["heard"]["intent"] != "none" for clip in chosen)
        print(
            f"| {name} | {len(chosen)} | {ours:.1%} | {usual:.1%} | {ours / usual:.2f} | {moves} |"
        )


if __name__ == "__main__":
    main()
