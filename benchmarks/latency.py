"""The time from a player's last sample to the host's first, through a virtual sound card.

Synthetic players and the host all play into the sink that the microphone hears. The silence
between them is read off one recording of that sink, so it includes the sound card both ways.

    python -m benchmarks.latency
"""

import argparse
import itertools
import queue
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import psutil
import soundfile

from audio_fixtures.voices import PIPER, speak
from tests.virtual_room import RATE, VOICEHOST, Host, VirtualRoom
from voicehost.speech.audio import AUDIBLE

CARD = "rabbit"
QUESTIONS = [
    "Is it a mammal?",
    "Can you fly?",
    "Is it bigger than a dog?",
    "Um, okay, does it live in the water?",
    "Do you have a tail?",
    "What's the score?",
    "Are you dangerous?",
    "Does it eat meat?",
    "Can you keep it as a pet?",
    "Do you lay eggs?",
    "Does it enjoy the opera?",
    "Does it have four legs?",
    "What are the letters?",
    "Is it heavier than a horse?",
    "Does it have feathers?",
    "What colour is it?",
    "Do you have long ears?",
    "Does it have horns?",
    "Whose turn is it?",
    "Is it a reptile?",
    "Can it jump?",
    "Does it have stripes?",
]
GUESSES = ["No guess yet.", "I think it's a monkey.", "I'll pass.", "My guess is donkey."]


@dataclass
class Result:
    gaps: list[float] = field(default_factory=list)
    unanswered: int = 0
    peak_bytes: int = 0


def measure(command: Sequence[str]) -> Result:
    result = Result()
    with VirtualRoom() as room:
        room.run("pactl", "set-default-sink", "room")
        room.environment["VOICEHOST_HOME"] = str(room.folder)
        host = Host(room.start(*command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE))
        host.wait_for("listening")
        voices, guesses = itertools.cycle(PIPER), itertools.cycle(GUESSES)
        for question in QUESTIONS:
            before = len(host.events)
            _exchange(room, host, speak(next(voices), question), result)
            if any(event["event"] == "may-guess" for event in host.events[before:]):
                _exchange(room, host, speak(next(voices), next(guesses)), result)
        process = psutil.Process(host.process.pid)
        result.peak_bytes = sum(map(_peak_memory, [process, *process.children()]))
    return result


def _exchange(room: VirtualRoom, host: Host, speech: np.ndarray, result: Result) -> None:
    path = room.folder / "speech.wav"
    soundfile.write(path, speech, RATE)
    try:
        with room.recording("room.monitor") as taken:
            time.sleep(0.6)
            room.speak(path)
            answered = host.wait_for("listening", "ignored", seconds=30)["event"] == "listening"
    except queue.Empty:
        answered = False
    if not answered:
        result.unanswered += 1
        return
    loud = np.flatnonzero(np.abs(taken[0]) > AUDIBLE)
    spoken = np.flatnonzero(np.abs(speech) > AUDIBLE)
    last_sample = loud[0] + spoken[-1] - spoken[0]
    first_of_reply = loud[loud > last_sample + RATE // 20][0]
    result.gaps.append((first_of_reply - last_sample) / RATE)


def _peak_memory(process: psutil.Process) -> int:
    with Path(f"/proc/{process.pid}/status").open() as status:
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voice", choices=["system", "piper"], default="system")
    voice = parser.parse_args().voice
    flags = f"--players Ana,Ben --card {CARD} --seed 1 --timer 0 --voice {voice} --json"
    results = {
        "voicehost": measure([VOICEHOST, "play", "never-guess", *flags.split()]),
        "baseline": measure([sys.executable, "-m", "benchmarks.baseline", CARD, voice]),
    }
    print("| | Replies | No reply | Median | 95th percentile | Peak memory |")
    print("|---|---|---|---|---|---|")
    for name, result in results.items():
        median, slow = np.percentile(result.gaps, [50, 95]) * 1000
        print(
            f"| {name} | {len(result.gaps)} | {result.unanswered} | {median:.0f} ms "
            f"| {slow:.0f} ms | {result.peak_bytes / 1e6:.0f} MB |"
        )
    ratio = np.median(results["voicehost"].gaps) / np.median(results["baseline"].gaps)
    print(f"\nRatio of medians: {ratio:.2f}")
    return int(ratio > 0.6 or results["voicehost"].peak_bytes >= 1e9)


if __name__ == "__main__":
    sys.exit(main())
