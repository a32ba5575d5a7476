"""PortAudio's devices and streams, by name. A name of None is the system's default.

Run as a program, it exits 0 if one of the named devices passes sound.
"""

import atexit
import faulthandler
import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import Any

from voicehost.errors import HostError
from voicehost.speech.device_names import Kind, same_device

_BLOCK_SECONDS = 0.02
_LATENCY = 0.06
"""Seconds of buffer: enough to ride out Whisper using every core."""
_USUAL_RATES = (48_000, 44_100, 16_000)
_ANY_CHANNELS = 32
"""A device that claims so many is a sound server, which converts to whatever is asked for."""
_SURROUND = 8
_TRIAL_SECONDS = 10


@dataclass(frozen=True)
class Device:
    kind: Kind
    index: int
    """Good only until `rescan`."""
    name: str
    rate: int
    channels: int
    is_default: bool


def devices(kind: Kind) -> list[Device]:
    """As they were at the last `rescan`."""
    library, way = _library(), "input" if kind == "microphone" else "output"
    try:
        # Windows lists every device once for each of its sound systems.
        system = library.query_hostapis(library.default.hostapi)
        found = [library.query_devices(index) for index in system["devices"]]
    except library.PortAudioError:
        return []
    return [
        Device(
            kind,
            device["index"],
            device["name"],
            int(device["default_samplerate"]),
            device[f"max_{way}_channels"],
            is_default=device["index"] == system[f"default_{way}_device"],
        )
        for device in found
        if device[f"max_{way}_channels"]
    ]


def find(kind: Kind, name: str | None) -> Device | None:
    present = devices(kind)
    if name is None:
        return next((device for device in present if device.is_default), None)
    now_called = same_device(name, [device.name for device in present])
    return next((device for device in present if device.name == now_called), None)


def start(device: Device, on_block: Callable[[Any, int], None], *, raw: bool = False) -> Any | None:
    """A running stream, in the first form that the device accepts.

    `on_block` is given each block, to read or to fill, and its rate.
    """
    library = _library()
    if device.kind == "microphone":
        opener = library.RawInputStream if raw else library.InputStream
        # Every channel, since the system's own mix may drop or cancel the one with the voice.
        most = device.channels if device.channels < _ANY_CHANNELS else _SURROUND
    else:
        opener = library.RawOutputStream if raw else library.OutputStream
        most = min(2, device.channels)
    rates = dict.fromkeys([device.rate, *_USUAL_RATES])
    for rate, channels in product(rates, dict.fromkeys([most, min(2, most), 1])):
        stream = None
        try:
            stream = opener(
                device=device.index,
                samplerate=rate,
                channels=channels,
                blocksize=round(rate * _BLOCK_SECONDS),
                dtype="float32",
                latency=_LATENCY,
                callback=lambda block, *_, rate=rate: on_block(block, rate),
            )
            stream.start()
            return stream
        except (library.PortAudioError, ValueError):
            if stream:
                stop(stream)
    return None


def stop(stream: Any) -> None:
    stream.abort(ignore_errors=True)
    stream.close(ignore_errors=True)


def rescan() -> None:
    """PortAudio sees new devices only when it starts afresh. No stream may be open."""
    library = _library()
    with suppress(library.PortAudioError):
        library._terminate()
    with suppress(library.PortAudioError):
        library._initialize()


def hush() -> None:
    """PortAudio and ALSA write lines of their source to standard error when a device goes.

    Python's own standard error moves to another descriptor, and still reaches the player.
    """
    if sys.platform == "linux" and sys.stderr and sys.stderr is sys.__stderr__:
        sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, encoding="utf-8", errors="replace")
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 2)
        os.close(nowhere)


def abandon() -> None:
    """For when a driver has hung: tidying up after it would stop Python from exiting."""
    atexit.unregister(_library()._exit_handler)


def is_back(kind: Kind, names: Sequence[str | None]) -> bool:
    """Asks another process, since a `rescan` here would interrupt the devices that still work."""
    trial = [sys.executable, "-P", "-m", __name__, json.dumps([kind, names])]
    nothing = subprocess.DEVNULL
    try:
        return subprocess.call(trial, stdin=nothing, stdout=nothing, stderr=nothing) == 0
    except OSError:
        return False


def _library() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise HostError(
            "PortAudio is missing, so I can't use a microphone or speaker. "
            "On Debian or Ubuntu: sudo apt install libportaudio2."
        ) from error
    except Exception as error:  # its own error class is lost with the failed import
        raise HostError(
            "The sound system won't start, so I can't use a microphone or speaker. "
            "Log out and in again."
        ) from error
    return sounddevice


def _passes_sound(kind: Kind, name: str | None) -> bool:
    passed = threading.Event()

    def on_block(block: Any, _rate: int) -> None:
        block[:] = bytes(len(block))
        passed.set()

    device = find(kind, name)
    if not device or not (stream := start(device, on_block, raw=True)):
        return False
    passed.wait(_TRIAL_SECONDS / 3)
    stop(stream)
    return passed.is_set()


if __name__ == "__main__":
    # Ends the trial even if a driver hangs, or the host has quit meanwhile.
    faulthandler.dump_traceback_later(_TRIAL_SECONDS, exit=True)
    wanted, called = json.loads(sys.argv[1])
    os._exit(0 if any(_passes_sound(wanted, name) for name in called) else 1)
