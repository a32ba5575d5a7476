"""Whether a question has been asked before. In doubt, it has not."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache

from voicehost.knowledge.english import Words, stem, table
from voicehost.knowledge.likeness import index, matches, weighed
from voicehost.knowledge.loose_reading import meaning_of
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
)
from voicehost.knowledge.measures import numbers
from voicehost.knowledge.prompts import Topic, topics_of
from voicehost.knowledge.questions import Question, read_question
from voicehost.knowledge.things import atlas
from voicehost.knowledge.wordings import is_negative, opposed, subject_of, telling_words
from voicehost.language.text import words

SURE = 0.8
"""The calibrated chance of a repeat, below which the question is allowed."""
_UNRELATED = 0.35
"""A cosine below which no more is worked out."""


def same_question(first: Question, second: Question) -> bool:
    """The same meaning in any words, or its plain negation."""
    if first.text == second.text or words(first.text) == words(second.text) != []:
        return True
    if not (first.sentence and second.sentence):
        return False
    settled = plainly_same(first, second)
    if settled is not None:
        return settled
    clues = repeat_clues(first, second)
    return clues is not None and weighed("repeat", clues) >= math.log(SURE / (1 - SURE))


def same_meaning(first: Meaning, second: Meaning) -> bool:
    return not _gists(first).isdisjoint(_gists(second))


def is_denial(question: Question) -> bool:
    meaning, denied = next(iter(question.meanings), None), False
    while isinstance(meaning, Not | Ever):
        meaning, denied = meaning.part, denied != isinstance(meaning, Not)
    return denied


def fresh_topics(prompt: str, asked: Sequence[Question]) -> list[Topic]:
    """The common questions that are not used up. The secret plays no part."""
    return [
        topic
        for topic in topics_of(prompt)
        if not any(same_question(read_question(topic.question, prompt), used) for used in asked)
    ]


def plainly_same(first: Question, second: Question) -> bool | None:
    """None if it takes the model to tell."""
    if not (first.meanings and second.meanings):
        return None
    if first.about_spelling and second.about_spelling:
        return same_meaning(first.meanings[0], second.meanings[0])
    mine, theirs = _positive(first.meanings[0]), _positive(second.meanings[0])
    if isinstance(mine, Comparison) and isinstance(theirs, Comparison):
        return same_meaning(mine, theirs)
    if _asked(first) == _asked(second):
        return True
    return None


def repeat_clues(first: Question, second: Question) -> dict[str, float] | None:
    found = index()
    if not found:
        return None
    one, other = _asked(first), _asked(second)
    cosine = float(found.vector(one) @ found.vector(other))
    if cosine < _UNRELATED:
        return None
    overlaps = found.overlaps(one, other)
    said, other_said = telling_words(one), telling_words(other)
    mine, theirs = _chances(first), _chances(second)
    shared = sum(min(chance, theirs.get(gist, 0)) for gist, chance in mine.items())
    known = min(sum(mine.values()), sum(theirs.values()))
    return {
        "cosine": cosine,
        "same_meaning": same_meaning(first.meanings[0], second.meanings[0]) if first.meanings and second.meanings else False,
        "less_found": min(overlap.share for overlap in overlaps),
        "more_found": max(overlap.share for overlap in overlaps),
        "greater_gap": max(overlap.worst_gap for overlap in overlaps),
        "lesser_gap": min(overlap.worst_gap for overlap in overlaps),
        "same_in_bank": shared,
        "apart_in_bank": known - shared,
        "same_subject": subject_of(one) == subject_of(other),
        "one_is_negative": is_negative(said) != is_negative(other_said),
        "opposite_word": opposed(said, other_said),
        "other_number": _numbers(one) != _numbers(other),
        **_edits(one, other),
    }


def _edits(one: str, other: str) -> dict[str, float]:
    """A player who rewords changes the sentence. One who swaps or adds a word means to."""
    mine, theirs = (tuple(map(stem, telling_words(s))) for s in (one, other))
    only_mine, only_theirs = set(mine) - set(theirs), set(theirs) - set(mine)
    said, other_said = one.split(), other.split()
    swaps = sum(a != b for a, b in zip(said, other_said, strict=False))
    same_words = not only_mine and not only_theirs
    return {
        "same_words": same_words,
        "reordered": sorted(said) == sorted(other_said) and said != other_said,
        "word_swapped": len(said) == len(other_said) and swaps == 1 and not same_words,
        "words_added": bool(only_mine) != bool(only_theirs),
        "same_opening": said[:3] == other_said[:3] and not same_words,
    }


def _numbers(sentence: str) -> Words:
    return tuple(
        w for w in sentence.split() if w[0].isdigit() or (w != "one" and w in numbers().words)
    )


def _positive(meaning: Meaning) -> Meaning:
    return _positive(meaning.part) if isinstance(meaning, Not | Ever) else meaning


def _asked(question: Question) -> str:
    """Without a "not" that denies the whole of it."""
    said = question.sentence.split()
    denial = next((word for word in said if word in ("not", "never", "no")), None)
    if denial and is_denial(question):
        said.remove(denial)
    return " ".join(said)


@lru_cache(maxsize=4096)
def _chances(question: Question) -> dict[Hashable, float]:
    """How likely the question is to be each of those that the host knows."""
    chances: dict[Hashable, float] = {}
    for match in matches(_asked(question)):
        gist = _gist(_positive(meaning_of(match.group)))
        chances[gist] = chances.get(gist, 0) + match.chance
    return chances


@lru_cache(maxsize=16384)
def _gists(meaning: Meaning) -> frozenset[Hashable]:
    """Each sense of the meaning, without the differences that do not make a new question."""
    meaning = _positive(meaning)
    return frozenset(map(_gist, meaning.facts if isinstance(meaning, Senses) else [meaning]))


def _gist(meaning: Meaning) -> Hashable:
    match meaning:
        case AllOf(parts) | AnyOf(parts):
            signed = frozenset((_gists(part), isinstance(part, Not)) for part in parts)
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
