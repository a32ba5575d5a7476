"""The usual pipeline: wait for 0.8 s of silence, run Whisper base on a 30 s window, then speak.

Run as a module, it hosts a game that way, with everything else the same as voicehost.
"""

import sys

from voicehost.cli.console import Console
from voicehost.cli.evening import Plan, new_table
from voicehost.games import GAMES
from voicehost.language.lexicon import real_words
from voicehost.rooms.live import LiveRoom
from voicehost.speech import models
from voicehost.speech.audio import Samples
from voicehost.speech.ears import Transcript
from voicehost.speech.hearing import Hearing
from voicehost.speech.listener import Listener
from voicehost.speech.mouth import Mouth
from voicehost.speech.sound_card import Microphone, Speaker
from voicehost.speech.voice import open_voice
from voicehost.speech.whisper import WhisperEars
from voicehost.table.inputs import Expectation
from voicehost.table.loop import Loop

SILENCE = 0.8


class FullWindowEars:
    def __init__(self) -> None:
        self._whisper = WhisperEars(models.WHISPER.find())

    def transcribe(self, samples: Samples, expectation: Expectation | None = None) -> Transcript:
        return Transcript(self._whisper.decode_full_window(samples).text)


def main(card: str, voice: str) -> None:
    real_words()
    room = LiveRoom()
    room.mouth = Mouth(open_voice(voice), Speaker(), room.report)
    listener = Listener(FullWindowEars(), first_pause=SILENCE)
    room.hearing = Hearing(Microphone(), listener, room.mouth, room.report)
    plan = Plan(seed=1, options={"card": card, "timer": 0})
    table = new_table(GAMES["never-guess"].boxed(None), ("Ana", "Ben"), plan)
    Loop(room, Console(as_json=True).show).run(table)


if __name__ == "__main__":
    main(*sys.argv[1:])
