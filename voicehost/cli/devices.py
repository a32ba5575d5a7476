"""Opens the room that the flags ask for, or the best that this machine can give."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from voicehost.cli.console import Console, complain, keyboard_is_a_terminal, typed_lines
from voicehost.errors import HostError, InputError
from voicehost.games import warm_up
from voicehost.rooms.live import LiveRoom
from voicehost.rooms.script import ScriptRoom
from voicehost.table.events import Line, Notice
from voicehost.table.loop import Room


def _once_warm(lines: Iterable[str]) -> Iterator[str]:
    """The models load while the players read the opening."""
    warm_up()
    yield from lines


@dataclass(frozen=True)
class Devices:
    text: bool = False
    audio: Path | None = None
    ears: str = "whisper"
    voice: str = "system"

    def open(self, console: Console) -> Room:
        if self.text and self.audio:
            raise InputError("--text and --audio are two kinds of input. Choose one.")
        if self.audio:
            return self._recording(self.audio)
        if self.text and not keyboard_is_a_terminal():
            return ScriptRoom(typed_lines(), console.ready)
        room = LiveRoom()
        if self.text:
            complain("Type your moves. For more time to type, start a game with --timer 0.")
        else:
            self._add_sound(room, console)
        room.read_keyboard(_once_warm(typed_lines()))
        return room

    def _recording(self, path: Path) -> Room:
        from voicehost.rooms.recording import RecordingRoom
        from voicehost.speech.audio import read_frames
        from voicehost.speech.ears import open_ears

        return RecordingRoom(read_frames(path), open_ears(self.ears))

    def _add_sound(self, room: LiveRoom, console: Console) -> None:
        from voicehost.speech.ears import open_ears
        from voicehost.speech.hearing import Hearing
        from voicehost.speech.listener import Listener
        from voicehost.speech.mouth import Mouth
        from voicehost.speech.sound_card import Microphone, Speaker
        from voicehost.speech.voice import open_voice

        warm_up()  # before any sound, which loading would make stutter
        mute = deaf = None
        try:
            voice = open_voice(self.voice)
            try:
                room.mouth = Mouth(voice, Speaker(), room.report)
            except HostError:
                voice.close()
                raise
        except HostError as error:
            mute = str(error)
        try:
            listener = Listener(open_ears(self.ears))
            room.hearing = Hearing(Microphone(), listener, room.mouth, room.report)
        except HostError as error:
            deaf = str(error)

        causes = " ".join(dict.fromkeys(filter(None, [deaf, mute])))
        if not causes:
            return
        if not deaf:
            way_on = "Until then I'll listen, and print what I say. --text is for typed play."
        elif keyboard_is_a_terminal():
            way_on = "Until then, you can type your moves here."
        else:
            message = f"{causes} Or add --text, and type your moves."
            room.say(message)
            room.close(politely=True)
            raise HostError(message)
        console.show([Line(Notice(), f"{causes} {way_on}")])
        if room.mouth:
            room.mouth.say_and_wait(f"{causes} {way_on}")
