"""Prints the pairs that `benchmarks.tune` learns from, worded as the judge will see them."""

import json
import random
from itertools import combinations
from unittest.mock import patch

from benchmarks.labelled import families
from voicehost.knowledge import likeness
from voicehost.knowledge.gists import positive_sentence
from voicehost.knowledge.questions import read_question


def examples(chance):
    """Every pair of rewordings, two near misses for each two groups, and one unrelated pair."""
    with patch.object(likeness, "index", lambda: None):  # the wording needs no model
        read = [
            [[positive_sentence(read_question(text, None)) for text in group] for group in family]
            for family in families()
        ]
    pairs = []
    for family, stranger in zip(read, chance.sample(read, len(read)), strict=True):
        pairs += [(*pair, True) for group in family for pair in combinations(group, 2)]
        others = [*combinations(family, 2)] * 2 + [(family[0], stranger[-1])]
        pairs += [(chance.choice(one), chance.choice(other), False) for one, other in others]
    return sorted({(*sorted(pair), same) for *pair, same in pairs if len({*pair} - {""}) > 1})


if __name__ == "__main__":
    print(json.dumps(examples(random.Random(1))))
