"""The host's own echo, and synthetic players who talk over it, through a virtual sound card.

python -m benchmarks.talking_over

The echo is as loud as the speaker, and so about as loud as the players.
"""

import itertools
import time

import numpy as np

from audio_fixtures.voices import speak
from benchmarks.room.lines import VOICES
from benchmarks.tables import table
from benchmarks.tape import TapedRoom, start_of
from tests.virtual_room import RATE, VOICEHOST, Host

GAME = "never-guess --players Ana,Ben --card rabbit --rolls 2,1 --spaces 1 --timer 0"
TYPED_GAME = ("help", "are you a bird", "do you have fur", "no guess", "can you hop", "rabbit")
OVER_THE_RULES = (
    *(("What's the score?", "score"), ("Whose turn is it?", "turn")),
    *(("What are the letters?", "letters"), ("Who's winning?", "score")),
)
TRIES = 8
_LOWERED = 0.2
"""Of the host's loudest sample."""


def own_voice(milliseconds: int) -> list[str]:
    """The moves are typed, so whatever is heard is the host."""
    with TapedRoom() as room:
        room.echo(milliseconds)
        host = room.play([VOICEHOST], GAME)
        for line in TYPED_GAME:
            host.wait_for("listening")
            time.sleep(1.5)
            host.type(line)
        host.wait_for("game-over")
    heard = sum(event["event"] == "heard" and not event["typed"] for event in host.events)
    ignored = sum(event["event"] == "ignored" for event in host.events)
    repeats = sum(event.get("topic") == "missed" for event in host.events)
    return [str(heard - ignored), str(ignored), str(repeats)]


def interruptions(milliseconds: int) -> list[str]:
    lowered, stopped = [], 0
    speakers = zip(itertools.cycle(VOICES["report"]), itertools.cycle(OVER_THE_RULES))
    with TapedRoom() as room:
        if milliseconds:
            room.echo(milliseconds)
        host = room.play([VOICEHOST], GAME)
        host.wait_for("listening")
        for place, (voice, (text, topic)) in enumerate(itertools.islice(speakers, TRIES)):
            speech, before = speak(voice, text), len(host.events)
            with room.taping() as tracks:
                host.type("rules")
                time.sleep(1.5 + 0.13 * place)
                room.say(speech)
                time.sleep(0.5)
            _until_quiet(host)
            stopped += any(event.get("topic") == topic for event in host.events[before:])
            lowered.append(_time_to_lower(speech, *tracks))
    in_time = sum(seconds <= 0.3 for seconds in lowered)
    return [f"{np.median(lowered) * 1000:.0f} ms", f"{in_time} of {TRIES}", f"{stopped} of {TRIES}"]


def _until_quiet(host: Host) -> None:
    host.wait_for("listening")
    time.sleep(1)


def _time_to_lower(speech: np.ndarray, speaker: np.ndarray, air: np.ndarray) -> float:
    """To its last loud sample before the player ends. A pause of its own can flatter this."""
    begins = start_of(speech, air)
    loud = np.abs(speaker[begins:][: len(speech)]) > _LOWERED * np.abs(speaker).max()
    return np.flatnonzero(loud).max(initial=0) / RATE


def main() -> None:
    rows = {f"{ms} ms": own_voice(ms) for ms in (50, 300, 600)}
    table("Its own echo", ["Moves", "Taken for talk", "News said again"], rows)
    rows = {f"{ms} ms" if ms else "None": interruptions(ms) for ms in (0, 50, 300)}
    table("Echo", ["Lowers its voice, median", "Within 300 ms", "Stops and answers"], rows)


if __name__ == "__main__":
    main()
