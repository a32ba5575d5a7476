"""Measures how near one sentence is to another, and to each question of the bank.

MiniLM finds sentences on the same subject, but hardly tells "eats birds" from "eaten by birds".
So the words are also lined up, and each measure is only a clue for `likeness` to weigh.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from voicehost.knowledge.bank import Group, bank
from voicehost.knowledge.english import Words, stem
from voicehost.knowledge.wordings import is_negative, opposed, subject_of, telling_words
from voicehost.models.kept import kept
from voicehost.models.memory import unmap_pages
from voicehost.models.sentences import MINILM, Encoder, Vectors, unit

CANDIDATES = 16
_SHORT_LIST = 64

_UNRELATED, _SYNONYMOUS = 0.2, 0.9
"""The cosines between which one word counts for more and more of another."""


class Overlap(NamedTuple):
    """How well one sentence's words are found in another's, the rare ones counting most."""

    share: float
    worst_gap: float


class Clues(NamedTuple):
    nearest_wording: float
    whole_group: float
    found_in_group: float
    gap_in_group: float
    found_in_wording: float
    wording_found: float
    gap_in_wording: float
    any_wording_found: float
    same_subject: float
    one_is_negative: float
    opposite_word: float


class Index:
    def __init__(self, warn: Callable[[], None]) -> None:
        """`warn` is called if the bank's vectors have to be worked out, which takes a while."""
        self._encoder = Encoder()
        self._groups = bank()
        self._sentences = [sentence for group in self._groups for sentence in group.sentences]
        sizes = [len(group.wordings) for group in self._groups]
        self._starts = np.cumsum([0, *sizes])
        said = [{w for s in group.sentences for w in s.split()} for group in self._groups]
        self._groups_with = Counter(word for words in said for word in words)
        vocabulary = sorted(self._groups_with)
        texts = [f"{sentence}?" for sentence in self._sentences] + vocabulary

        def encode() -> Vectors:
            warn()
            wordings, words = np.split(self._encoder.encode(texts), [len(self._sentences)])
            centres = unit(np.add.reduceat(wordings, self._starts[:-1]))
            mean_word = words.mean(axis=0)
            return np.vstack([wordings, unit(words - mean_word), mean_word, centres])

        vectors = kept("meanings", [*MINILM.files.values(), str(sizes), *texts], encode)
        self._vectors, self._mean_word = vectors[: len(texts)], vectors[len(texts)]
        self._word_rows = {word: row for row, word in enumerate(vocabulary, len(self._sentences))}
        self.centres = np.asarray(vectors[len(texts) + 1 :], np.float32)
        self.vector = lru_cache(maxsize=2048)(self._vector)
        self.to_centres = lru_cache(maxsize=16)(self._to_centres)
        self._word = lru_cache(maxsize=4096)(self._word_vector)
        self._telling = lru_cache(maxsize=4096)(self._weigh)

    def near(self, sentence: str) -> list[tuple[Group, Clues]]:
        """The groups' centres make a short list, so that most wordings are never looked at."""
        vector, whole = self.vector(sentence), self.to_centres(sentence)
        cosines = {
            row: self._vectors[self._starts[row] : self._starts[row + 1]] @ vector
            for row in np.argpartition(-whole, _SHORT_LIST)[:_SHORT_LIST].tolist()
        }
        rows = sorted(cosines, key=lambda row: -cosines[row].max() - whole[row])[:CANDIDATES]
        found = [
            (self._groups[row], self._clues(sentence, row, cosines[row], float(whole[row])))
            for row in rows
        ]
        unmap_pages(self._vectors)
        return found

    def cosines(self, sentence: str, others: Iterable[str]) -> list[float]:
        return list((np.array([*map(self.vector, others)]) @ self.vector(sentence)).tolist())

    def overlaps(self, first: str, second: str) -> tuple[Overlap, Overlap]:
        grid = self._grid(first, second)
        return self._overlap(first, grid.max(axis=1)), self._overlap(second, grid.max(axis=0))

    def _clues(self, sentence: str, row: int, cosines: Vectors, whole: float) -> Clues:
        wordings = self._groups[row].sentences
        grids = [self._grid(sentence, wording) for wording in wordings]
        found = [grid.max(axis=1) for grid in grids]
        in_group = self._overlap(sentence, np.max(found, axis=0))
        mine = [self._overlap(sentence, each) for each in found]
        theirs = [
            self._overlap(w, grid.max(axis=0)) for w, grid in zip(wordings, grids, strict=True)
        ]
        best = int(
            np.argmax([a.share * b.share for a, b in zip(mine, theirs, strict=True)] + cosines)
        )
        said = telling_words(sentence)
        return Clues(
            nearest_wording=float(cosines.max()),
            whole_group=whole,
            found_in_group=in_group.share,
            gap_in_group=in_group.worst_gap,
            found_in_wording=mine[best].share,
            wording_found=theirs[best].share,
            gap_in_wording=theirs[best].worst_gap,
            any_wording_found=max(overlap.share for overlap in theirs),
            same_subject=subject_of(sentence) == subject_of(wordings[best]),
            one_is_negative=is_negative(said) != is_negative(telling_words(wordings[best])),
            opposite_word=opposed(said, [word for w in wordings for word in telling_words(w)]),
        )

    def _vector(self, sentence: str) -> Vectors:
        return np.asarray(self._encoder.encode([f"{sentence}?"])[0])

    def _to_centres(self, sentence: str) -> Vectors:
        return self.centres @ self.vector(sentence)

    def _word_vector(self, word: str) -> Vectors:
        if word in self._word_rows:
            return np.asarray(self._vectors[self._word_rows[word]], np.float32)
        return unit(self._encoder.encode([word])[0] - self._mean_word)

    def _weigh(self, sentence: str) -> tuple[Words, Vectors, Vectors]:
        """The stem, vector and rarity of each telling word."""
        said = telling_words(sentence) or ("it",)
        uses = [self._groups_with[word] + self._groups_with[f"{word}s"] for word in said]
        rarity = [1 - math.log(1 + n, 2 * len(self._groups)) for n in uses]
        vectors = np.array([self._word(word) for word in said])
        return tuple(map(stem, said)), vectors, np.array(rarity, np.float32)

    def _grid(self, first: str, second: str) -> Vectors:
        """How much each word of the first stands for each of the second, from 0 to 1."""
        (mine, my_vectors, _), (theirs, their_vectors, _) = map(self._telling, (first, second))
        alike = (my_vectors @ their_vectors.T - _UNRELATED) / (_SYNONYMOUS - _UNRELATED)
        return np.asarray(
            np.maximum(np.minimum(alike, 1), [[a == b for b in theirs] for a in mine])
        )

    def _overlap(self, sentence: str, found: Vectors) -> Overlap:
        rarity = self._telling(sentence)[2]
        return Overlap(float(found @ rarity / rarity.sum()), float(((1 - found) * rarity).max()))
