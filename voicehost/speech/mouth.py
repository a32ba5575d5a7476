"""Speaks replies in order, on its own thread, starting each before all of it is rendered."""

import queue
import threading
from collections.abc import Callable
from functools import lru_cache

from voicehost.errors import HostError
from voicehost.language.text import sentences
from voicehost.speech.audio import Samples, silence
from voicehost.speech.sound_card import Speaker
from voicehost.speech.voice import Voice
from voicehost.table.inputs import Input, Played, Trouble

_BREATH = 0.25
"""Seconds between sentences."""


class Mouth:
    def __init__(self, voice: Voice, speaker: Speaker, report: Callable[[Input], None]) -> None:
        self.speaker = speaker
        self.last_said = ""
        self._voice = voice
        self._report = report
        self._replies: queue.Queue[tuple[str, bool]] = queue.Queue()
        self._working = True
        self._rendered = lru_cache(maxsize=100)(self._render)
        threading.Thread(target=self._speak, daemon=True).start()

    @property
    def is_speaking(self) -> bool:
        return self._replies.unfinished_tasks > 0

    def say(self, words: str) -> None:
        """`Played` follows, even if the voice fails."""
        self.last_said = words
        self._replies.put((words, True))

    def say_and_wait(self, words: str) -> None:
        """For when no loop is running to take a `Played`."""
        self._replies.put((words, False))
        self.finish()

    def finish(self) -> None:
        self._replies.join()

    def close(self) -> None:
        self._working = False
        self.speaker.close()
        self._voice.close()

    def _speak(self) -> None:
        while True:
            words, awaited = self._replies.get()
            try:
                self._play(words)
            except Exception as error:  # whatever happens to the voice, the game goes on
                cause = error if isinstance(error, HostError) else "My voice has failed."
                if self._working:
                    self._report(Trouble(f"{cause} I'll carry on in print."))
                self._working = False
            self._replies.task_done()
            if awaited:
                self._report(Played())

    def _play(self, words: str) -> None:
        for place, sentence in enumerate(sentences(words)):
            if not self._working:
                return
            if place:
                self.speaker.play(silence(_BREATH, self.speaker.rate))
            self.speaker.play(self._rendered(sentence))
        self.speaker.drain()

    def _render(self, sentence: str) -> Samples:
        return self._voice.render(sentence).at(self.speaker.rate)
