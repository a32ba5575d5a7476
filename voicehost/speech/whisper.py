"""Whisper on CTranslate2, with a window cut to the utterance."""

import math
import os
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise
from pathlib import Path

import ctranslate2
import numpy as np
from rapidfuzz import fuzz
from tokenizers import Tokenizer

from voicehost.language.text import words
from voicehost.models.memory import give_back, opens_by_name
from voicehost.speech.audio import RATE, Samples
from voicehost.speech.ears import Transcript
from voicehost.table.inputs import Expectation, Patience

_FULL_WINDOW = 30
_SHORTEST_WINDOW = 10
"""Seconds. The encoder's time goes with the window, but below this the decoder starts to loop."""
_SILENCE_AFTER = 4
_TOKENS_A_SECOND = 7
_DOUBTFUL = -1.0
"""Mean log-probability of a token."""
_AGREES = 50
"""The least rapidfuzz ratio between a primed and an unprimed transcript."""
_PLAUSIBLE = -5.5
"""Mean log-probability of a call's tokens, unprimed. Set on synthetic near misses."""
_SHORTEST_CALL = 0.16
_STEP, _ALIGNED_EARLY = 0.02, 0.2
"""Seconds: the grain of an alignment, and how far it puts a word before its sound."""
_FFT, _HOP = 400, 160
_START = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")


@dataclass(frozen=True)
class Decoded:
    text: str
    score: float
    looped: bool


class WhisperEars:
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

    def transcribe(self, samples: Samples, expectation: Expectation) -> Transcript:
        window = max(_SHORTEST_WINDOW, math.ceil(len(samples) / RATE) + _SILENCE_AFTER)
        encoded = self._encode(samples, window)
        decoded = self._decode(encoded, len(samples), expectation.primer)
        heard = " ".join(words(decoded.text))
        if _are_calls(heard, expectation):
            if calls := self._borne_out(encoded, len(samples), heard):
                return calls
            decoded = self._decode(encoded, len(samples))
            if _are_calls(decoded.text, expectation):  # "left, left, left" is no loop
                return self._borne_out(encoded, len(samples), decoded.text) or Transcript("")
        elif heard and heard in " ".join(words(expectation.primer)):
            # Whisper recites its primer when it cannot make out the words.
            unprimed = self._decode(encoded, len(samples))
            if fuzz.ratio(heard, " ".join(words(unprimed.text))) < _AGREES:
                decoded = unprimed
        if decoded.looped:
            decoded = self.decode_full_window(samples)
        if decoded.looped:
            return Transcript("")
        return Transcript(decoded.text, doubtful=decoded.score < _DOUBTFUL)

    def decode_full_window(self, samples: Samples) -> Decoded:
        """Whisper as it is usually run."""
        return self._decode(self._encode(samples, _FULL_WINDOW), len(samples))

    def _borne_out(
        self, encoded: ctranslate2.StorageView, length: int, text: str
    ) -> Transcript | None:
        """Lines the calls up with the sound, with no primer.

        A primer bends any short word into a call, and such a call is implausible without it. It
        also adds calls that nobody made, and there is no time left for those.
        """
        said = words(text)
        spelled = [said[0].capitalize(), *said[1:]]
        pieces = [self._tokenizer.encode(f" {w}", add_special_tokens=False).ids for w in spelled]
        start = [self._tokenizer.token_to_id(token) for token in _START[:-1]]
        (lined_up,) = self._model.align(encoded, start, [list(chain(*pieces))], length // _HOP)
        first_step = dict(reversed(lined_up.alignments))
        edges = list(accumulate(map(len, pieces), initial=0))
        times = [first_step.get(edge, math.inf) * _STEP + _ALIGNED_EARLY for edge in edges]
        kept = [
            place
            for place, (begins, ends) in enumerate(pairwise(times))
            if not place or min(ends, length / RATE) - begins >= _SHORTEST_CALL
        ]
        chances = [p for n in kept for p in lined_up.text_token_probs[edges[n] : edges[n + 1]]]
        if np.log(np.maximum(chances, 1e-12)).mean() < _PLAUSIBLE:
            return None
        starts = tuple(times[place] for place in kept)
        return Transcript(" ".join(said[place] for place in kept), starts=starts)

    def _encode(self, samples: Samples, window: int) -> ctranslate2.StorageView:
        features = self._spectrogram(samples, window)
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def _decode(self, encoded: ctranslate2.StorageView, length: int, primer: str = "") -> Decoded:
        prompt = [self._tokenizer.token_to_id(token) for token in _START]
        if primer:
            primed = self._tokenizer.encode(f" {primer}", add_special_tokens=False).ids
            prompt = [self._tokenizer.token_to_id("<|startofprev|>"), *primed, *prompt]
        most = 12 + round(length / RATE * _TOKENS_A_SECOND)
        (result,) = self._model.generate(
            encoded,
            [prompt],
            beam_size=1,
            max_length=max(2 * most, len(prompt) + most),  # it generates at most half of this
            return_scores=True,
        )
        (tokens,) = result.sequences_ids
        text = self._tokenizer.decode(tokens).strip()
        return Decoded(text, result.scores[0], len(tokens) >= most or _repeats_itself(text))

    def _spectrogram(self, samples: Samples, window: int) -> Samples:
        """Whisper's log-mel features. Only the part that holds sound is computed."""
        columns = min(window, _FULL_WINDOW) * RATE // _HOP
        padded = np.pad(np.pad(samples, (0, _FFT)), _FFT // 2, mode="reflect")
        frames = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP][:columns]
        power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1])) ** 2
        mel = np.zeros((len(self._filters), columns))
        # Not a matrix product: BLAS would leave threads spinning on the cores that Whisper needs.
        mel[:, : len(power)] = np.einsum("mf,tf->mt", self._filters, power)
        level = np.log10(np.maximum(mel, 1e-10))
        return np.array([(np.maximum(level, level.max() - 8) + 4) / 4], dtype=np.float32)


def _are_calls(text: str, expectation: Expectation) -> bool:
    return bool(expectation.calls.heard) and expectation.patience(text) is Patience.AT_ONCE


def _repeats_itself(text: str) -> bool:
    said = words(text)
    return any(
        len(said) >= 3 * size and said[-size:] * 3 == said[-3 * size :] for size in range(1, 8)
    )
