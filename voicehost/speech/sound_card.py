"""The microphone and the speaker. Their callbacks only copy samples."""

import queue
import time
from collections import deque
from collections.abc import Callable

from voicehost.speech.audio import FRAME_SECONDS, Framer, Samples, Sound
from voicehost.speech.connection import Connection
from voicehost.speech.device_names import Kind, aloud
from voicehost.speech.levels import Loudness, Muting
from voicehost.speech.listener import TimedFrame
from voicehost.table.inputs import Input, Mended, Trouble

Report = Callable[[Input], None]

_MUTED = "The microphone seems to be muted. Unmute it, and we'll carry on."
_UNMUTED = "I can hear again."
_NEVER_SOUNDED = "I've heard nothing yet. Is the microphone muted, or barred to this program?"
_LOST_MICROPHONE = "I've lost the microphone. Plug it in again, or type your moves."
_LOST_SPEAKER = "I've lost the speaker. Plug it in again. Until then I'll print what I say."

_HINT_SECONDS = 30.0
"""Of silence from the host too: longer than players would leave a game that can hear them."""
_REPLY_SECONDS = 2.0
"""By which the host has begun to answer, if it is going to."""
_WAKING_SECONDS = 0.5


class _Stream(Connection):
    """A device at its own rate, and a copy of what has passed through it."""

    def __init__(self, kind: Kind, name: str | None, report: Report) -> None:
        self._report = report
        self._blocks: queue.SimpleQueue[tuple[float, Samples, int]] = queue.SimpleQueue()
        self._framers: dict[tuple[int, int], Framer] = {}
        super().__init__(kind, name)
        self.rate = self._stream_rate
        """That of the first opening. It stays, even if the device comes back at another."""
        self._watcher.start()

    def frames(self, wait: float = 0) -> list[TimedFrame]:
        """All that have passed since the last call, after waiting up to `wait` for a block."""
        timed: list[TimedFrame] = []
        try:
            while True:
                ended, block, rate = self._blocks.get(timeout=0 if timed else wait)
                frames = self._framer(rate, block.shape[1]).frames(block)
                timed += [
                    (ended - (len(frames) - 1 - place) * FRAME_SECONDS, frame)
                    for place, frame in enumerate(frames)
                ]
        except queue.Empty:
            return timed

    def close(self) -> None:
        super().close()
        self._framers.clear()  # soxr complains on standard error of any stream that outlives Python

    def _framer(self, rate: int, channels: int) -> Framer:
        if not (framer := self._framers.get((rate, channels))):
            framer = self._framers[rate, channels] = Framer(rate)
        return framer

    def _on_block(self, block: Samples, rate: int) -> None:
        self._blocks.put((time.monotonic(), block.copy(), rate))


class Microphone(_Stream):
    """Reports its own `Trouble` and `Mended`. While it is gone, `frames` gives none."""

    def __init__(self, name: str | None = None, report: Report = lambda _: None) -> None:
        self._muting = Muting()
        self._loudness = Loudness()
        self._complaint: str | None = None
        self._judged_at = 0.0
        self._unheard_for: float | None = 0.0
        """None once there is no call for a hint."""
        super().__init__("microphone", name, report)

    @property
    def holds_the_game(self) -> bool:
        return bool(self.gone_for) or self._muting.is_muted

    def frames(self, wait: float = 0) -> list[TimedFrame]:
        timed = super().frames(wait)
        muting = self._muting
        was_muted = muting.is_muted
        for _, frame in timed:
            muting.take(frame)
        if muting.is_muted != was_muted and not self.gone_for:
            self._report(Trouble(_MUTED, pauses=True) if muting.is_muted else Mended(_UNMUTED))
        host_is_speaking = any(other.is_sounding for other in self.all_open)
        self._hint(len(timed) * FRAME_SECONDS, host_is_speaking)
        # Said any sooner, it would make the host take the move for one that came too late.
        replied = host_is_speaking or time.monotonic() > self._judged_at + _REPLY_SECONDS
        if self._complaint and replied:
            self._report(Trouble(self._complaint))
            self._complaint = None
        return timed

    def judge_speech(self, samples: Samples) -> None:
        """Takes each stretch of a player's speech, once, as `frames` gave it.

        A complaint is reported from a later call of `frames`, so that it follows the move.
        """
        self._judged_at = time.monotonic()
        self._complaint = self._complaint or self._loudness.complaint(samples)

    def _hint(self, seconds: float, host_is_speaking: bool) -> None:
        if self._unheard_for is None or self._muting.has_sounded:
            self._unheard_for = None
        elif self._unheard_for < _HINT_SECONDS:
            self._unheard_for = 0.0 if host_is_speaking else self._unheard_for + seconds
        else:
            self._unheard_for = None
            self._report(Trouble(_NEVER_SOUNDED))

    def _on_gone(self) -> None:
        self._lost_name = self.name
        self._report(Trouble(_LOST_MICROPHONE, pauses=True))

    def _on_back(self) -> None:
        self._muting = Muting()  # it may be another microphone, with a noise gate
        same = aloud(self.name) == aloud(self._lost_name)
        news = "The microphone is back." if same else f"I'm listening with {aloud(self.name)} now."
        self._report(Mended(news))


class Speaker(_Stream):
    """Stays open between replies, because an idle output swallows the start of the next.

    While it is gone, it discards what it is given.
    """

    def __init__(self, name: str | None = None, report: Report = lambda _: None) -> None:
        self.keeps_frames = False
        """Set by whatever will collect them."""
        self.gain = 1.0
        """Takes effect at once, even on what is waiting to be played."""
        self._waiting: deque[Sound] = deque()
        self._stalled_in: int | None = None
        """The generation whose stream is dead."""
        self._open_for = self._sounded_at = 0.0
        super().__init__("speaker", name, report)

    @property
    def waiting(self) -> float:
        """Seconds of sound that have yet to go to the device."""
        if self._discards:
            return 0.0
        return sum(len(sound.samples) / sound.rate for sound in self._waiting.copy())

    @property
    def is_sounding(self) -> bool:
        return bool(self.waiting) or time.monotonic() < self._sounded_at + self.latency

    def play(self, samples: Samples) -> None:
        """Takes them at `rate`."""
        if len(samples) and not self._discards:
            sound, rate = Sound(samples, self.rate), self._stream_rate
            self._waiting.append(sound if rate == self.rate else Sound(sound.at(rate), rate))

    def cut(self) -> None:
        """Drops all that has yet to be played."""
        self._waiting = deque()

    def drain(self, unless: Callable[[], bool] = bool) -> None:
        """Returns once all has been heard, or the device has gone."""
        while self.waiting:
            time.sleep(0.01)
        heard = time.monotonic() + self.latency
        while time.monotonic() < heard and not unless():
            time.sleep(0.01)

    @property
    def _discards(self) -> bool:
        return self._closed.is_set() or self._stalled_in == self.generation

    def _on_block(self, block: Samples, rate: int) -> None:
        block.fill(0)
        filled, waiting = 0, self._waiting
        # An output that has just been opened is still waking, like an idle one.
        while waiting and filled < len(block) and self._open_for >= _WAKING_SECONDS:
            sound = waiting[0]
            # What was queued before the device changed its rate would be played off pitch.
            part = sound.samples[: len(block) - filled if sound.rate == rate else 0]
            block[filled : filled + len(part)] = part[:, None] * self.gain
            filled += len(part)
            if 0 < len(part) < len(sound.samples):
                waiting[0] = Sound(sound.samples[len(part) :], rate)
            else:
                waiting.popleft()
        self._open_for += len(block) / rate
        if filled:
            self._sounded_at = time.monotonic()
        if self.keeps_frames:
            super()._on_block(block[:, :1], rate)

    def _on_opening(self) -> None:
        self._open_for = 0.0

    def _on_stall(self) -> None:
        self._stalled_in = self.generation
        self.cut()

    def _on_gone(self) -> None:
        self._report(Trouble(_LOST_SPEAKER))

    def _on_back(self) -> None:
        self._stalled_in = None
        # `Mended` would also end a pause that is the microphone's.
        held = any(isinstance(o, Microphone) and o.holds_the_game for o in self.all_open)
        self._report((Trouble if held else Mended)("The speaker is back."))
