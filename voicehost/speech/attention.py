"""For loud rooms: the host attends only after a wake word, or after a key."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from voicehost.language.sounds import sound_gap
from voicehost.language.text import words
from voicehost.speech.ears import Ears
from voicehost.speech.listener import Listener, TimedFrame
from voicehost.table.inputs import (
    Expectation,
    Input,
    Patience,
    SpeechBegan,
    SpeechDropped,
    Utterance,
)

_ATTENDS_FOR = 6.0
"""Seconds in which to begin."""


class PushToTalk(Listener):
    """Recognises nothing but the utterance after a `push`, and calls, which cannot wait for one."""

    def __init__(self, ears: Ears) -> None:
        super().__init__(ears)
        self._until: float | None = None

    def push(self, now: float) -> None:
        """An `Utterance` or `SpeechDropped` follows, as after `SpeechBegan`."""
        self._until = now + _ATTENDS_FOR

    def feed(self, frames: Sequence[TimedFrame], expectation: Expectation) -> list[Input]:
        until = self._until
        if not (self.is_hearing_speech or expectation.calls.heard):
            if until is None:
                return []
            if frames[-1][0] > until:
                self._until = None
                return [SpeechDropped()]
        inputs = super().feed(frames, expectation)
        if until == self._until and any(isinstance(heard, Utterance) for heard in inputs):
            self._until = None
        return inputs


class WakeWord(Listener):
    """Takes what comes with the word, or straight after it. Calls need no wake word."""

    def __init__(self, ears: Ears, word: str) -> None:
        super().__init__(ears)
        self._word = word
        self._until = -math.inf
        self._awake = False

    def feed(self, frames: Sequence[TimedFrame], expectation: Expectation) -> list[Input]:
        if expectation.calls.heard:
            return super().feed(frames, expectation)

        def patience(text: str) -> Patience:
            if meant := self._meant(text):
                return expectation.patience(meant)
            return Patience.COMPLETE if meant is None else Patience.TRAILING_OFF

        waiting = Expectation(
            patience,
            primer=f"{self._word.capitalize()}, {expectation.primer}",
            calls=expectation.calls,
            soundalikes=lambda text: [
                f"{self._word.capitalize()}, {move[0].lower()}{move[1:]}"
                for move in expectation.soundalikes(self._meant(text) or "")
            ],
            opening=lambda text: expectation.opening(self._meant(text) or ""),
        )
        return [self._sift(happened, frames) for happened in super().feed(frames, waiting)]

    def _sift(self, happened: Input, frames: Sequence[TimedFrame]) -> Input:
        if isinstance(happened, SpeechBegan):
            self._awake = happened.at < self._until
            return replace(happened, aside=not self._awake)
        if not isinstance(happened, Utterance):
            return happened
        meant = self._meant(happened.text)
        self._until = frames[-1][0] + _ATTENDS_FOR if meant == "" else -math.inf
        return replace(happened, text=meant, onsets=()) if meant else replace(happened, aside=True)

    def _meant(self, text: str) -> str | None:
        """What follows the word, or else what it ends. None if the words are not for the host."""
        wanted, pieces = words(self._word), text.split()
        for start in range(len(pieces)):
            end = start + len(self._word.split())
            heard = words(" ".join(pieces[start:end]))
            # A recogniser's slip is forgiven only where a name would stand: "Most, is it big?"
            slips = int(start == 0 and re.search(r"\W$", " ".join(pieces[:end])) is not None)
            gap = 0 if heard == wanted else sound_gap(heard, wanted)
            if heard and gap is not None and gap <= slips:
                rest = " ".join(pieces[end:]) or " ".join(pieces[:start]).rstrip(",")
                return rest if set(words(rest)) - {"hey", "ok", "okay"} else ""
        return text if self._awake else None
