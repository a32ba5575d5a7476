"""A virtual room whose microphone and speaker are recorded together, sample for sample."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import soundfile
from scipy.signal import correlate

from tests.virtual_room import RATE, Host, VirtualRoom
from voicehost.speech.audio import Samples


class TapedRoom(VirtualRoom):
    """The speaker is one channel of a sink, and the air that the microphone hears is the other."""

    def __enter__(self):
        super().__enter__()
        self._load("module-null-sink", "sink_name=tape", "norewinds=1")
        for name, side in (("out", "front-left"), ("air", "front-right")):
            channel = ("channels=1", "channel_map=mono", f"master_channel_map={side}", "remix=no")
            self._load("module-remap-sink", f"sink_name={name}", "master=tape", *channel)
        self.run("pactl", "set-default-sink", "out")
        self.run("pactl", "set-default-source", "air.monitor")
        self.environment["VOICEHOST_HOME"] = str(self.folder)
        return self

    def echo(self, milliseconds):
        self._load(
            "module-loopback", "source=out.monitor", "sink=air", f"latency_msec={milliseconds}"
        )

    def play(self, command: Sequence[str], flags: str) -> Host:
        arguments = (*command, "play", *flags.split(), "--no-page", "--json")
        return Host(self.start(*arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE))

    def say(self, speech: Samples) -> None:
        soundfile.write(path := self.folder / "speech.wav", speech, RATE)
        self.run("paplay", "-d", "air", "--latency-msec=40", str(path))

    @contextmanager
    def taping(self) -> Iterator[list[Samples]]:
        """Yields a list, which holds the speaker and then the air once the block ends."""
        tracks: list[Samples] = []
        with self.recording("tape.monitor", channels=2) as taken:
            yield tracks
        tracks += list(taken[0][: len(taken[0]) // 2 * 2].reshape(-1, 2).T)

    def _load(self, *module: str) -> None:
        self.run("pactl", "load-module", *module)


def start_of(speech: Samples, air: Samples) -> int:
    return int(np.argmax(correlate(air, speech, mode="valid")))
