"""The microphone and the speaker. Their callbacks only copy samples."""

import queue
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from voicehost.errors import HostError
from voicehost.speech.audio import FRAME_SECONDS, Framer, Samples
from voicehost.speech.listener import TimedFrame
from voicehost.table.inputs import Input

Report = Callable[[Input], None]

NO_MICROPHONE = "I can't find a microphone. Plug one in, and allow this program to use it."
NO_SPEAKER = "I can't find a speaker. Plug one in, or choose one in the sound settings."

_BLOCK_SECONDS = 0.02
_LATENCY = 0.06
"""Seconds of buffer: enough to ride out Whisper using every core."""


class _Stream:
    """A default device at its own rate, and a copy of what has passed through it."""

    def __init__(self, kind: str, missing: str) -> None:
        self.generation = 0
        """Goes up whenever the device is reopened."""
        try:
            import sounddevice
        except OSError as error:
            raise HostError(
                "PortAudio is missing, so I can't use a microphone or speaker. "
                "On Debian or Ubuntu: sudo apt install libportaudio2."
            ) from error
        self._blocks: queue.SimpleQueue[tuple[float, Samples]] = queue.SimpleQueue()
        try:
            device = sounddevice.query_devices(kind=kind)
            self.name: str = device["name"]
            self.rate = int(device["default_samplerate"])
            stream = sounddevice.InputStream if kind == "input" else sounddevice.OutputStream
            self._stream = stream(
                samplerate=self.rate,
                channels=min(2, device[f"max_{kind}_channels"]),
                blocksize=round(self.rate * _BLOCK_SECONDS),
                dtype="float32",
                latency=_LATENCY,
                callback=self._on_block,
            )
            self._framer = Framer(self.rate)
            self._stream.start()
        except (sounddevice.PortAudioError, ValueError) as error:
            raise HostError(missing) from error

    def frames(self, wait: float = 0) -> list[TimedFrame]:
        """All that have passed since the last call, after waiting up to `wait` for a block."""
        timed: list[TimedFrame] = []
        try:
            while True:
                ended, block = self._blocks.get(timeout=0 if timed else wait)
                frames = self._framer.frames(block)
                timed += [
                    (ended - (len(frames) - 1 - place) * FRAME_SECONDS, frame)
                    for place, frame in enumerate(frames)
                ]
        except queue.Empty:
            return timed

    def close(self) -> None:
        self._stream.abort()
        self._stream.close()
        del self._framer  # soxr complains on standard error of any stream that outlives Python

    def _on_block(self, block: Samples, *_: Any) -> None:
        self._blocks.put((time.monotonic(), block.copy()))


class Microphone(_Stream):
    """Reports its own `Trouble` and `Mended`. While it is gone, `frames` gives none."""

    def __init__(self, name: str | None = None, report: Report = lambda _: None) -> None:
        super().__init__("input", NO_MICROPHONE)

    def judge_speech(self, samples: Samples) -> None:
        """Takes each stretch of a player's speech, once, as `frames` gave it.

        A complaint is reported from a later call of `frames`, so that it follows the move.
        """


class Speaker(_Stream):
    """Stays open between replies, because an idle output swallows the start of the next."""

    def __init__(self, name: str | None = None, report: Report = lambda _: None) -> None:
        self.keeps_frames = False
        """Set by whatever will collect them."""
        self.gain = 1.0
        """Takes effect at once, even on what is waiting to be played."""
        self._waiting: deque[Samples] = deque()
        super().__init__("output", NO_SPEAKER)

    @property
    def latency(self) -> float:
        return float(self._stream.latency)

    @property
    def waiting(self) -> float:
        """Seconds of sound that have yet to go to the device."""
        return sum(map(len, self._waiting.copy())) / self.rate

    def play(self, samples: Samples) -> None:
        self._waiting.append(samples)

    def cut(self) -> None:
        """Drops all that has yet to be played."""
        self._waiting = deque()

    def drain(self, unless: Callable[[], bool] = bool) -> None:
        """Returns once all has been heard, or the device has gone."""
        due = time.monotonic() + self.waiting
        while self._waiting:
            if time.monotonic() > due + 3:
                self.cut()
                return
            time.sleep(0.01)
        heard = time.monotonic() + self.latency
        while time.monotonic() < heard and not unless():
            time.sleep(0.01)

    def _on_block(self, block: Samples, *_: Any) -> None:
        block.fill(0)
        filled, waiting = 0, self._waiting
        while waiting and filled < len(block):
            part = waiting[0][: len(block) - filled]
            block[filled : filled + len(part)] = part[:, None] * self.gain
            filled += len(part)
            waiting[0] = waiting[0][len(part) :]
            if not len(waiting[0]):
                waiting.popleft()
        if self.keeps_frames:
            super()._on_block(block)
