"""The real listener on streams of synthetic players and real speakers, beside three others.

    python -m benchmarks.room FOLDER [--plot docs/ears.png]

FOLDER holds speech/ (transcripts.tsv, with `file` and `text`, and the recordings) and room/
(cafe.flac and living-room-impulse.flac). It needs the `benchmarks` dependency group.
"""

import argparse
from pathlib import Path

from benchmarks.room import real, synthetic
from benchmarks.room.acoustics import LivingRoom
from benchmarks.room.contenders import CONTENDERS
from benchmarks.room.lines import VOICES, lines
from voicehost.games import warm_up

PARTS = ("moves", "hesitations", "words", "talk", "noise")
PEERS = ("Moonshine", "pocketsphinx")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--side", choices=VOICES, default="report", help="Tune only on `tune`.")
    parser.add_argument("--count", type=int, default=80, help="How many open questions.")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--ears", nargs="+", choices=CONTENDERS, default=list(CONTENDERS))
    parser.add_argument("--plot", type=Path)
    asked = parser.parse_args()

    warm_up("never-guess")
    room, speech = LivingRoom(asked.folder / "room"), asked.folder / "speech"
    listeners = {name: CONTENDERS[name]() for name in asked.ears}
    # The larger model is slow, and is offered for accents.
    usual = {name: each for name, each in listeners.items() if name != "whisper-small"}
    whispers = {name: listeners[name] for name in listeners if name not in PEERS}
    ours = {name: each for name, each in listeners.items() if name == "voicehost"}
    script = list(lines(asked.side, asked.count))
    if "moves" in asked.parts:
        outcomes = synthetic.moves(script, room, usual)
        if asked.plot:
            from benchmarks.room.plot import plot

            plot(outcomes, asked.plot)
    if "hesitations" in asked.parts:
        synthetic.hesitations(script, ours)
    if "words" in asked.parts:
        real.direction_words(speech, usual)
    if "talk" in asked.parts:
        real.table_talk(speech, whispers)
    if "noise" in asked.parts:
        real.noise(room, ours)


if __name__ == "__main__":
    main()
