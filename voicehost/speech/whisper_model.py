"""Whisper on CTranslate2, with a window cut to the utterance."""

import math
import os
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from voicehost.language.text import words
from voicehost.models.memory import give_back, opens_by_name
from voicehost.speech.audio import RATE, Samples

FULL_WINDOW = 30
_SHORTEST_WINDOW = 10
"""Seconds. The encoder's time goes with the window, but below this the decoder starts to loop."""
_SILENCE_AFTER = 4
_TOKENS_A_SECOND = 7
_STEP, _ALIGNED_EARLY = 0.02, 0.2
"""Seconds: the grain of an alignment, and how far it puts a word before its sound."""
_FFT, _HOP = 400, 160
_START = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")


@dataclass(frozen=True)
class Encoded:
    features: ctranslate2.StorageView
    length: int
    """In samples."""


@dataclass(frozen=True)
class Decoded:
    text: str
    score: float
    """The mean log-probability of a token."""
    looped: bool
    no_speech: float


@dataclass(frozen=True)
class Timed:
    word: str
    begins: float
    ends: float
    scores: tuple[float, ...]
    """The log-probability of each token."""


class WhisperModel:
    def __init__(self, folder: Path) -> None:
        with ExitStack() as opened:
            names = () if opens_by_name(folder) else ("model.bin", "config.json", "vocabulary.json")
            files = {name: opened.enter_context((folder / name).open("rb")) for name in names}
            self._model = ctranslate2.models.Whisper(
                folder.name if files else str(folder),
                files=files or None,
                compute_type="int8",
                intra_threads=min(4, os.cpu_count() or 1),
            )
        tokenizer = (folder / "tokenizer.json").read_text(encoding="utf-8")
        self._tokenizer = Tokenizer.from_str(tokenizer).compile()
        self._filters = np.load(folder / "mel_filters.npy")
        give_back()

    def encode(self, samples: Samples, window: int | None = None) -> Encoded:
        fitted = max(_SHORTEST_WINDOW, math.ceil(len(samples) / RATE) + _SILENCE_AFTER)
        features = ctranslate2.StorageView.from_array(self._spectrogram(samples, window or fitted))
        return Encoded(self._model.encode(features), len(samples))

    def decode(self, sound: Encoded, primer: str = "") -> Decoded:
        return self.hypotheses(sound, primer, 1)[0]

    def hypotheses(self, sound: Encoded, primer: str, count: int) -> list[Decoded]:
        prompt = [self._tokenizer.token_to_id(token) for token in _START]
        if primer:
            prompt = [self._tokenizer.token_to_id("<|startofprev|>"), *self._ids(primer), *prompt]
        most = 12 + round(sound.length / RATE * _TOKENS_A_SECOND)
        (result,) = self._model.generate(
            sound.features,
            [prompt],
            beam_size=count,
            num_hypotheses=count,
            max_length=max(2 * most, len(prompt) + most),  # it generates at most half of this
            return_scores=True,
            return_no_speech_prob=True,
        )
        found = []
        for tokens, score in zip(result.sequences_ids, result.scores, strict=True):
            text = self._tokenizer.decode(tokens).strip()
            looped = len(tokens) >= most or _repeats_itself(text)
            found.append(Decoded(text, score, looped, result.no_speech_prob))
        return found

    def fit(self, sound: Encoded, text: str) -> float:
        """The log-probability of these words, with no primer."""
        return float(_logs(self._align(sound, self._ids(text))).sum())

    def line_up(self, sound: Encoded, said: list[str]) -> list[Timed]:
        """With no primer."""
        pieces = [self._ids(word) for word in (said[0].capitalize(), *said[1:])]
        lined_up = self._align(sound, list(chain(*pieces)))
        first_step, scores = dict(reversed(lined_up.alignments)), _logs(lined_up)
        edges = list(accumulate(map(len, pieces), initial=0))
        times = {edge: first_step.get(edge, math.inf) * _STEP + _ALIGNED_EARLY for edge in edges}
        return [
            Timed(word, times[a], min(times[b], sound.length / RATE), tuple(scores[a:b]))
            for word, (a, b) in zip(said, pairwise(edges), strict=True)
        ]

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def _align(self, sound: Encoded, tokens: list[int]) -> Any:
        start = [self._tokenizer.token_to_id(token) for token in _START[:-1]]
        return self._model.align(sound.features, start, [tokens], sound.length // _HOP)[0]

    def _spectrogram(self, samples: Samples, window: int) -> Samples:
        """Whisper's log-mel features. Only the part that holds sound is computed."""
        columns = min(window, FULL_WINDOW) * RATE // _HOP
        padded = np.pad(np.pad(samples, (0, _FFT)), _FFT // 2, mode="reflect")
        frames = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP][:columns]
        power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1])) ** 2
        mel = np.zeros((len(self._filters), columns))
        # Not a matrix product: BLAS would leave threads spinning on the cores that Whisper needs.
        mel[:, : len(power)] = np.einsum("mf,tf->mt", self._filters, power)
        level = np.log10(np.maximum(mel, 1e-10))
        return np.array([(np.maximum(level, level.max() - 8) + 4) / 4], dtype=np.float32)


def _logs(lined_up: Any) -> Samples:
    return np.asarray(np.log(np.maximum(lined_up.text_token_probs, 1e-12)))


def _repeats_itself(text: str) -> bool:
    said = words(text)
    return any(
        len(said) >= 3 * size and said[-size:] * 3 == said[-3 * size :] for size in range(1, 8)
    )
