"""The one loop: it takes inputs from a room in order, and owns the state and the timer."""

from collections.abc import Callable, Sequence
from typing import Protocol

from voicehost.table.events import Heard, Ignored, Line, Listening, Notice, spoken
from voicehost.table.inputs import (
    Closed,
    Expectation,
    Input,
    Played,
    SpeechBegan,
    SpeechDropped,
    Trouble,
    Utterance,
)


class Room(Protocol):
    """Where the players are: a microphone, a keyboard, a recording or a script."""

    def now(self) -> float: ...

    def next(self, deadline: float | None) -> Input | None:
        """The next input, or None if the deadline comes first."""

    def expect(self, expectation: Expectation) -> None: ...

    def say(self, words: str) -> bool:
        """Starts to speak. True if that takes time, and `Played` will follow."""

    def close(self, *, politely: bool) -> None:
        """Politely, it lets the host finish speaking first."""


class Conversation(Protocol):
    """The set-up, or a game. It does no input or output and has no clock."""

    @property
    def finished(self) -> bool: ...

    @property
    def seconds(self) -> float | None:
        """How long to wait, once the host has finished speaking, before `time_up`."""

    def expectation(self) -> Expectation: ...

    def open(self) -> list[Line]: ...

    def hear(self, utterance: Utterance) -> list[Line]:
        """The reply, which is empty for table talk."""

    def time_up(self) -> list[Line]: ...

    def hold(self) -> list[Line]:
        """Stops the clock, because the players can no longer be heard."""


class Loop:
    def __init__(self, room: Room, show: Callable[[Sequence[Line]], None]) -> None:
        self._room = room
        self._show = show
        self._lines_playing = 0
        self._replied_at = 0.0
        self._deadline: float | None = None
        self._speech_began: float | None = None

    def run(self, conversation: Conversation) -> None:
        """Until the conversation finishes or the input ends."""
        self._reply(conversation, conversation.open())
        while not conversation.finished:
            match self._room.next(None if self._timer_is_held() else self._deadline):
                case None:
                    self._deadline = None
                    self._reply(conversation, conversation.time_up())
                case SpeechBegan(at):
                    self._speech_began = at
                case SpeechDropped():
                    self._speech_began = None
                case Utterance() as utterance:
                    self._hear(conversation, utterance)
                case Played():
                    self._lines_playing -= 1
                    self._start_timer(conversation)
                    self._show([] if self._lines_playing else [Line(Listening())])
                case Trouble(message, pauses):
                    held = conversation.hold() if pauses else []
                    self._reply(conversation, [Line(Notice(), message), *held])
                case Closed():
                    return

    def _hear(self, conversation: Conversation, utterance: Utterance) -> None:
        if not utterance.typed:
            self._speech_began = None
        # Speech that began before the host's last reply was meant for an earlier phase.
        stale = not utterance.typed and utterance.began < self._replied_at
        reply = [] if stale else conversation.hear(utterance)
        heard = Line(Heard(text=utterance.text, typed=utterance.typed))
        self._reply(conversation, [heard, *(reply or [Line(Ignored(text=utterance.text))])])

    def _reply(self, conversation: Conversation, lines: list[Line]) -> None:
        self._room.expect(conversation.expectation())
        if words := spoken(lines):
            self._replied_at = self._room.now()
            self._lines_playing += self._room.say(words)
            self._start_timer(conversation)
        self._show(lines)

    def _start_timer(self, conversation: Conversation) -> None:
        seconds = None if self._lines_playing else conversation.seconds
        self._deadline = None if seconds is None else self._room.now() + seconds

    def _timer_is_held(self) -> bool:
        began, deadline = self._speech_began, self._deadline
        return began is not None and deadline is not None and began <= deadline
