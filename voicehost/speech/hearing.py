"""Listens to the microphone on its own thread, and reports what is not the host's own voice."""

import threading
from collections.abc import Callable

from voicehost.errors import HostError, command
from voicehost.speech.echo import EchoGuard
from voicehost.speech.listener import Listener, TimedFrame
from voicehost.speech.mouth import Mouth
from voicehost.speech.sound_card import Microphone
from voicehost.table.inputs import Expectation, Input, SpeechDropped, Trouble, Utterance

_STALLED = 5.0
"""Seconds without a sample, after which the microphone is taken to be gone."""


class Hearing:
    def __init__(
        self,
        microphone: Microphone,
        listener: Listener,
        mouth: Mouth | None,
        report: Callable[[Input], None],
    ) -> None:
        self.is_working = True
        self._microphone = microphone
        self._listener = listener
        self._guard = EchoGuard()
        self._mouth = mouth
        self._report = report
        self._closed = False
        self._thread = threading.Thread(target=self._listen, daemon=True)

    def expect(self, expectation: Expectation) -> None:
        """The first call starts the listening."""
        self._expectation = expectation
        if self._thread.ident is None:
            self._microphone.frames()  # drops what was said while the host was starting
            self._thread.start()

    def close(self) -> None:
        self._closed = True
        if self._thread.is_alive():
            self._thread.join()
        self._microphone.close()

    def _listen(self) -> None:
        if self._mouth:
            self._mouth.speaker.keeps_frames = True
        try:
            while not self._closed:
                frames = self._microphone.frames(wait=_STALLED)
                if not frames:
                    raise HostError("I've lost the microphone.")
                for happened in self._take(frames):
                    self._report(happened)
        except Exception as error:  # whatever happens to the ears, the game is not lost
            cause = error if isinstance(error, HostError) else "My ears have failed."
            cure = f"Type your moves, or quit, check the microphone and run {command('resume')}."
            self._report(SpeechDropped())
            self._report(Trouble(f"{cause} {cure}", pauses=True))
            self.is_working = False
            if self._mouth:
                self._mouth.speaker.keeps_frames = False

    def _take(self, frames: list[TimedFrame]) -> list[Input]:
        mouth = self._mouth
        if not mouth:
            return self._listener.feed(frames, self._expectation)
        for time, frame in mouth.speaker.frames():
            self._guard.played(time, frame)
        speaking = mouth.is_speaking
        calls = self._expectation.calls
        # A link that stopped listening to pass one word on would miss the next.
        overlaps = calls.overlap_safely and mouth.last_said in calls.made
        clear = [f for f in frames if self._guard.admits(*f, host_is_speaking=speaking) or overlaps]
        inputs = self._listener.reset() if len(clear) < len(frames) else []
        for heard in self._listener.feed(clear, self._expectation):
            is_echo = isinstance(heard, Utterance) and (
                calls.are_own(heard.text)
                if overlaps
                else self._guard.is_echo(heard.text, heard.began, mouth.last_said)
            )
            inputs.append(SpeechDropped() if is_echo else heard)
        return inputs
