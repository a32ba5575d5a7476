"""The quick signs that one question rewords another. `weights.yaml` says what each is worth."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from voicehost.knowledge.english import Words, stem
from voicehost.knowledge.gists import gists, positive_sentence
from voicehost.knowledge.likeness import index, matches
from voicehost.knowledge.loose_reading import meaning_of
from voicehost.knowledge.meanings import Comparison, Resembles, Spelling, positive
from voicehost.knowledge.measures import numbers
from voicehost.knowledge.questions import Question
from voicehost.knowledge.wordings import is_negative, opposed, subject_of, telling_words


def nearness(question: Question, others: Sequence[Question]) -> list[float]:
    found = index()
    assert found
    return found.cosines(positive_sentence(question), map(positive_sentence, others))


def read_alike(first: Question, second: Question) -> bool:
    return not _senses(first).isdisjoint(_senses(second))


@lru_cache(maxsize=4096)
def is_computed(question: Question) -> bool:
    return any(isinstance(positive(each), Comparison | Spelling) for each in question.meanings)


def repeat_clues(first: Question, second: Question) -> dict[str, float]:
    found = index()
    assert found
    one, other = positive_sentence(first), positive_sentence(second)
    overlaps = found.overlaps(one, other)
    said, other_said = telling_words(one), telling_words(other)
    mine, theirs = _chances(one), _chances(other)
    shared = sum(min(chance, theirs.get(gist, 0)) for gist, chance in mine.items())
    known = min(sum(mine.values()), sum(theirs.values()))
    return {
        "cosine": found.cosines(one, [other])[0],
        "read_alike": read_alike(first, second),
        "read_apart": _is_read(first) and _is_read(second) and not read_alike(first, second),
        "one_is_computed": is_computed(first) != is_computed(second),
        "one_names": bool(first.named) != bool(second.named),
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


@lru_cache(maxsize=4096)
def _senses(question: Question) -> frozenset[Hashable]:
    return frozenset(gist for meaning in question.meanings for gist in gists(meaning))


def _is_read(question: Question) -> bool:
    return any(not isinstance(positive(each), Resembles) for each in question.meanings[:1])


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


@lru_cache(maxsize=4096)
def _chances(sentence: str) -> dict[Hashable, float]:
    """How likely the sentence is to be each of the questions that the host knows."""
    chances: dict[Hashable, float] = {}
    for match in matches(sentence):
        gist = gists(meaning_of(match.group))
        chances[gist] = chances.get(gist, 0) + match.chance
    return chances
