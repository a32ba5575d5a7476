"""How often the host talks a simulated pathfinder to the finish with at most one stray.

    python -m benchmarks.pathfinder

The baseline is the same instructor with no foresight: it calls for where the pen is now.
"""

import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from unittest.mock import patch

from tests.masked import Hand, masked_run
from voicehost.games.way2go.codes import PLAIN, code_called
from voicehost.games.way2go.instructor import Instructor
from voicehost.games.way2go.trail_files import LETTERS
from voicehost.games.way2go.wording import call
from voicehost.speech.voice import open_voice

RUNS = {"easy": 200} | dict.fromkeys(LETTERS, 50)
CODE = "animals"


def word_seconds(voice_name: str) -> dict[str, float]:
    voice = open_voice(voice_name)
    sounds = {word: voice.render(call(word)) for word in (*PLAIN.words, *code_called(CODE).words)}
    voice.close()
    return {word: len(sound.samples) / sound.rate for word, sound in sounds.items()}


def finishes(hand: Hand, options: dict[str, str], foresight: bool, seed: int) -> bool:
    blind = patch.object(Instructor, "_when_answering", lambda self, _: self.state.run.pen)
    with tempfile.TemporaryDirectory() as home, nullcontext() if foresight else blind:
        os.environ["VOICEHOST_HOME"] = home
        events = masked_run(hand, seed, **options)
    # Alone with the host, the second stray loses.
    return any(event.event == "game-over" and event.won for event in events)


def main() -> None:
    system, piper = (Hand(word_seconds=word_seconds(name)) for name in ("system", "piper"))
    ways = {
        "Typed: speech takes no time": (Hand(), {}, True),
        "Typed, to a hand that drops a direction when the next comes": (
            Hand(forgetful=True),
            {},
            True,
        ),
        "The system's voice": (system, {}, True),
        "The system's voice, in code": (system, {"code": CODE}, True),
        "Piper": (piper, {}, True),
        "Baseline, with the system's voice": (system, {}, False),
    }
    print(f"| The host | {' | '.join(f'{trail} ({runs})' for trail, runs in RUNS.items())} |")
    print("|---" * (len(RUNS) + 1) + "|")
    with ProcessPoolExecutor() as pool:
        for name, (hand, options, foresight) in ways.items():
            shares = []
            for trail, runs in RUNS.items():
                flags = options | {"trail": trail}
                done = [pool.submit(finishes, hand, flags, foresight, n) for n in range(runs)]
                shares.append(f"{sum(run.result() for run in done) / runs:.1%}")
            print(f"| {name} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main()
