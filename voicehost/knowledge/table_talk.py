"""Whether a question that no template fits is about the secret, or meant for a neighbour.

"Would a hiker pack one?" and "Would anyone like one?" have the same grammar, so it goes by what
they are about: a direction among MiniLM's vectors, fitted by `benchmarks.calibrate`.
"""

from functools import cache

from voicehost import folders
from voicehost.knowledge.clauses import Clause
from voicehost.knowledge.likeness import chance_of, familiarity, index

DIRECTION = folders.shipped("grammars") / "questions" / "talk-direction.txt"
_LIKELY = 0.4
"""Below a half, since a real question met with silence is the worse slip."""


def is_about_secret(clause: Clause, sentence: str, by_grammar: bool) -> bool:
    """A word or two may be a slip of the ear, and are too little to go by."""
    if len(clause.rest) <= 2 or not (found := index()):
        return by_grammar
    subject = float(found.vector(" ".join(clause.words)) @ _direction())
    clues = {"subject": subject, **talk_clues(sentence, by_grammar)}
    return chance_of("about the secret", clues) >= _LIKELY


def talk_clues(sentence: str, by_grammar: bool) -> dict[str, float]:
    return {"familiarity": familiarity(sentence), "by_grammar": by_grammar}


@cache
def _direction() -> list[float]:
    return [float(line) for line in DIRECTION.read_text(encoding="utf-8").splitlines()[1:]]
