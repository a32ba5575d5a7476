"""The labelled questions and pairs that the benchmarks read. Ours are model-labelled."""

import csv
from pathlib import Path

OURS = Path(__file__).with_name("questions")


def lines(name: str) -> list[str]:
    return (OURS / name).read_text(encoding="utf-8").splitlines()


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def answered(path: Path) -> list[tuple[str, str, str]]:
    """Each word, question and answer. A file has those columns, or `question`, `yes` and `no`."""
    found = rows(path)
    if "word" in found[0]:
        return [(row["word"], row["question"], row["answer"]) for row in found]
    sides = ((row, answer) for row in found for answer in ("yes", "no"))
    return [(word, row["question"], side) for row, side in sides for word in row[side].split()]


def families() -> list[list[list[str]]]:
    """A line each. `|` parts wordings of one question, and `||` parts near misses."""
    return [[group.split(" | ") for group in line.split(" || ")] for line in lines("families.txt")]
