"""Speaks replies in order, on its own thread, starting each before all of it is rendered."""

import itertools
import queue
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from voicehost.errors import HostError
from voicehost.language.text import sentences
from voicehost.speech.audio import Samples, silence
from voicehost.speech.sound_card import Speaker
from voicehost.speech.voice import Voice
from voicehost.table.inputs import Input, Played, Trouble

_BREATH = 0.25
"""Seconds between sentences."""
_USUAL_CALL = 0.45


@dataclass(frozen=True, order=True)
class _Job:
    only_rehearsed: bool
    """Such a job waits until there is nothing to say."""
    number: int
    words: str = field(compare=False)
    awaited: bool = field(compare=False, default=False)


class Mouth:
    def __init__(self, voice: Voice, speaker: Speaker, report: Callable[[Input], None]) -> None:
        self.speaker = speaker
        self.last_said = ""
        self._voice = voice
        self._report = report
        self._jobs: queue.PriorityQueue[_Job] = queue.PriorityQueue()
        self._numbers = itertools.count(1)
        self._asked = self._done = self._cut_before = 0
        self._cutting = threading.Lock()
        self._calls: Sequence[str] = ()
        self._lengths: dict[str, float] = {}
        self._working = True
        self._rendered = lru_cache(maxsize=100)(self._render)
        threading.Thread(target=self._speak, daemon=True).start()

    @property
    def is_speaking(self) -> bool:
        return self._done < self._asked

    @property
    def call_seconds(self) -> tuple[float, ...]:
        delay = self.speaker.latency
        return tuple(self._lengths.get(word, _USUAL_CALL) + delay for word in self._calls)

    def say(self, words: str, *, cutting_in: bool = False) -> None:
        """`Played` follows, even if the voice fails or a later call cuts it off."""
        self.last_said = words
        self._asked = next(self._numbers)
        if cutting_in:
            with self._cutting:
                self._cut_before = self._asked
                self.speaker.cut()
        self._jobs.put(_Job(False, self._asked, words, awaited=True))

    def say_and_wait(self, words: str) -> None:
        """For when no loop is running to take a `Played`."""
        self._asked = next(self._numbers)
        self._jobs.put(_Job(False, self._asked, words))
        self.finish()

    def rehearse(self, calls: Sequence[str]) -> None:
        """Renders them ahead, since a call cannot wait."""
        if calls != self._calls:
            self._calls = calls
            for word in calls:
                self._jobs.put(_Job(True, next(self._numbers), word))

    def finish(self) -> None:
        self._jobs.join()

    def close(self) -> None:
        self._working = False
        self.speaker.close()
        self._voice.close()

    def _speak(self) -> None:
        while True:
            job = self._jobs.get()
            try:
                if self._working:
                    self._rehearse(job.words) if job.only_rehearsed else self._play(job)
            except Exception as error:  # whatever happens to the voice, the game goes on
                cause = error if isinstance(error, HostError) else "My voice has failed."
                if self._working:
                    self._report(Trouble(f"{cause} I'll carry on in print."))
                self._working = False
            if not job.only_rehearsed:
                self._done = job.number
            self._jobs.task_done()
            if job.awaited:
                self._report(Played())

    def _rehearse(self, words: str) -> None:
        self._lengths[words] = len(self._rendered(words)) / self.speaker.rate

    def _play(self, job: _Job) -> None:
        def is_stale() -> bool:
            return job.number < self._cut_before or not self._working

        for place, sentence in enumerate(sentences(job.words)):
            if is_stale():
                return
            samples = self._rendered(sentence)
            with self._cutting:
                if not is_stale():
                    self.speaker.play(silence(_BREATH * bool(place), self.speaker.rate))
                    self.speaker.play(samples)
        self.speaker.drain(unless=is_stale)

    def _render(self, sentence: str) -> Samples:
        return self._voice.render(sentence).at(self.speaker.rate)
