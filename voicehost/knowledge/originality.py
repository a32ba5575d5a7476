"""Whether a question has been asked before. In doubt, it has not.

Each step is slower than the last and sees fewer pairs, so a long log costs hardly more than a
short one: what is plain from the meanings, then the quick clues, then the judge.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from voicehost.knowledge.gists import positive_sentence
from voicehost.knowledge.likeness import chance_of, index, judge
from voicehost.knowledge.meanings import AllOf, AnyOf
from voicehost.knowledge.prompts import Topic, topics_of
from voicehost.knowledge.questions import Question, read_question
from voicehost.knowledge.repeat_clues import is_computed, nearness, read_alike, repeat_clues
from voicehost.language.text import words

SURE = 0.8
"""The calibrated chance of a repeat, below which the question is allowed."""
WORTH_JUDGING = 0.08
"""The chance by the quick clues, below which the judge is not asked."""
UNRELATED = 0.25
"""A cosine below which no more is worked out."""
_MOST_WEIGHED, _MOST_JUDGED, _USUAL_LOG = 4, 2, 50


def repeated(question: Question, earlier: Sequence[Question]) -> int | None:
    """Which earlier question it repeats: the same meaning in any words, or its plain negation."""
    in_doubt = []
    for place in reversed(range(len(earlier))):
        settled = plainly_same(earlier[place], question)
        if settled:
            return place
        if settled is None:
            in_doubt.append(place)
    alike = [place for place in in_doubt if read_alike(earlier[place], question)]
    if not in_doubt or not index():
        return next(iter(alike), None)
    cosines = dict(zip(in_doubt, nearness(question, [earlier[p] for p in in_doubt]), strict=True))
    related = sorted((p for p in in_doubt if cosines[p] >= UNRELATED), key=lambda p: -cosines[p])
    chances = {p: _by_clues(earlier[p], question) for p in [*alike, *related[:_MOST_WEIGHED]]}
    # The longer the log, the less likely it is that any one of its questions is the one repeated.
    worth_judging = WORTH_JUDGING * max(1, len(earlier) / _USUAL_LOG) ** 0.5
    for place in sorted(chances, key=lambda place: -chances[place])[:_MOST_JUDGED]:
        if chances[place] >= worth_judging and _by_judge(earlier[place], question) >= SURE:
            return place
    return None


def same_question(first: Question, second: Question) -> bool:
    return repeated(second, [first]) is not None


def is_fresh(question: str, prompt: str, asked: Sequence[Question]) -> bool:
    return repeated(read_question(question, prompt), asked) is None


def fresh_topics(prompt: str, asked: Sequence[Question]) -> Iterator[Topic]:
    """The common questions that are not used up. The secret plays no part."""
    return (topic for topic in topics_of(prompt) if is_fresh(topic.question, prompt, asked))


def plainly_same(first: Question, second: Question) -> bool | None:
    """None if it takes a model to tell."""
    if not _wordings(first).isdisjoint(_wordings(second)):
        return True
    if not (first.sentence and second.sentence):
        return False
    if _is_joined(second) and read_alike(first, second):
        return True
    if is_computed(second) and is_computed(first):
        return read_alike(first, second)  # a model would blur letters and numbers
    return None


def judged_clues(first: Question, second: Question) -> dict[str, float]:
    """The judge's ruling depends a little on the order, so the order is fixed."""
    found = judge()
    assert found
    sameness = found.sameness(*sorted(map(positive_sentence, (first, second))))
    return repeat_clues(first, second) | {"sameness": sameness}


@lru_cache(maxsize=4096)
def _wordings(question: Question) -> frozenset[str]:
    """As it was said too, since under another prompt the same words may be restated otherwise."""
    said = " ".join(words(question.text)) or question.text
    return frozenset([f"said: {said}", positive_sentence(question)]) - {""}


@lru_cache(maxsize=4096)
def _is_joined(question: Question) -> bool:
    return any(isinstance(meaning, AllOf | AnyOf) for meaning in question.meanings[:1])


@lru_cache(maxsize=16384)
def _by_clues(first: Question, second: Question) -> float:
    return chance_of("repeat", repeat_clues(first, second))


@lru_cache(maxsize=4096)
def _by_judge(first: Question, second: Question) -> float:
    if not judge():
        return _by_clues(first, second)
    return chance_of("judged repeat", judged_clues(first, second))
