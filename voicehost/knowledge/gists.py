"""What is left of a meaning without the differences that do not make a new question."""

from collections.abc import Hashable
from functools import lru_cache

from voicehost.knowledge.english import table
from voicehost.knowledge.meanings import (
    AllOf,
    AnyOf,
    Comparison,
    Ever,
    Fact,
    Meaning,
    Named,
    Not,
    Senses,
    positive,
)
from voicehost.knowledge.questions import Question
from voicehost.knowledge.things import atlas


def same_meaning(first: Meaning, second: Meaning) -> bool:
    return not gists(first).isdisjoint(gists(second))


def is_denial(question: Question) -> bool:
    meaning, denied = next(iter(question.meanings), None), False
    while isinstance(meaning, Not | Ever):
        meaning, denied = meaning.part, denied != isinstance(meaning, Not)
    return denied


@lru_cache(maxsize=4096)
def positive_sentence(question: Question) -> str:
    """Without a "not" that denies the whole of it."""
    said = question.sentence.split()
    denial = next((word for word in said if word in ("not", "never", "no")), None)
    if denial and is_denial(question):
        said.remove(denial)
    return " ".join(said)


@lru_cache(maxsize=16384)
def gists(meaning: Meaning) -> frozenset[Hashable]:
    """One for each of its senses."""
    meaning = positive(meaning)
    return frozenset(map(_gist, meaning.facts if isinstance(meaning, Senses) else [meaning]))


def _gist(meaning: Meaning) -> Hashable:
    match meaning:
        case AllOf(parts) | AnyOf(parts):
            signed = frozenset((gists(part), isinstance(part, Not)) for part in parts)
            return isinstance(meaning, AllOf), signed
        case Named(name, inside=True) if name in atlas():
            return _gist(Fact("found in", name))
        case Named(name):
            return _gist(Fact("a", name))
        case Fact(relation, value):
            fact = f"{relation} {value}"
            return table("same facts").get(fact, fact)
        case Comparison(measure, test, float(amount)):
            return measure, test, f"{amount:.3g}"
        case _:
            return meaning
